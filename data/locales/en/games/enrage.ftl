### Enrage timers.

## Commands and options

about-enrage = Do we beat the enrage timer?
opt-enrage-health = The boss's health, such as 800k or 2.5M. Leave it out to find what lasts the timer
opt-enrage-boss = An EliteMobs boss, in place of health
opt-enrage-loadout = An EliteMobs loadout, in place of dps
name-timer = Timer
opt-timer = Time until it enrages, such as 5m, 5:30 or 10 rounds
name-roster = Each player's DPS
opt-roster = Every player's own DPS, such as 60k 50k 28.6k
name-wiped_at = Health left at the wipe
opt-wiped_at = The boss's health left when you wiped, such as 12% or 2.5M
name-wiped_health = HP left at the wipe
opt-wiped_health = The boss's health left when you wiped, in HP
name-wiped_after = Time of the wipe
opt-wiped_after = How long that attempt lasted (default: the timer)
name-healing = Healing
opt-healing = What the boss heals: 500 a second, or 5 a round
name-reduction = Reduction
opt-reduction = The boss's damage reduction, in percent
name-attacks_per_second = Attacks a second
opt-attacks_per_second = Each player's attacks a second, for damage per hit
name-uptime = Uptime
opt-uptime = The share of the fight spent attacking, in percent
name-phases = Phases
opt-phases = health/duration/healing for each, such as 2M/90s; 3M/2m/5k
name-game_type = Kind of game
opt-game_type = Tabletop answers in rounds of 6 seconds
name-dps = DPS
opt-dps = Each player's damage while active, for a verdict: 1100 a second, or 12 a round
name-margin = Margin
opt-margin = A safety margin, in percent

## Answers

enrage-title = You need { $rate } to win in { $timer }
enrage-title-each = Each of you needs { $rate } to win in { $timer }
enrage-beaten = Fast enough: the boss dies in { $time }, with { $gap } to spare
enrage-just-beaten = Fast enough: the boss dies just in time
enrage-late = At this pace the kill takes { $time }: { $gap } too long.
enrage-phase-late = At this pace that phase takes { $time }: { $gap } too long.
enrage-never = At this pace it never dies: it heals as fast as you hurt it.
enrage-need-alone = You need **{ $rate }**, and have { $have }.
enrage-need-each = Each player needs **{ $rate }**, and has { $have }.
enrage-need-together = The { $players } of you need **{ $rate }** together, and have { $have }.
enrage-margin-short = For your { $margin } safety margin, aim at { $more }.
enrage-margin-met = Your { $margin } safety margin is covered.
enrage-dealt = { $players ->
        [one] You deal
       *[other] The { $players } of you deal
    } **{ $rate }** to its { $health } HP.
enrage-dps = { $damage } DPS
enrage-per-round = { $damage } damage a round
enrage-rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
enrage-short = Too slow: you need { $more } DPS
enrage-short-tabletop = Too slow: you need { $more } damage
enrage-no-damage = You deal no damage to the boss
enrage-untimed = The boss dies in { $time }
enrage-sized = A boss of { $health } HP lasts { $time }
enrage-outhealed = The boss never dies: it heals as fast as you hurt it
enrage-left = The boss enrages with **{ $left }** of its health left.
enrage-in-phase = The boss enrages in phase { $phase }, with **{ $left }** of its total health left.
enrage-total = In all: **{ $damage }** damage.
enrage-total-group = In all: **{ $damage }** damage, and **{ $rate }** from { $players } players.
enrage-healing = It has { $health } HP, and heals { $healed } in that time.
enrage-reduction = That counts the { $reduction } of damage that it ignores.
enrage-per-hit = Each hit must deal **{ $damage }** on average.
enrage-uptime = Attacking { $uptime } of the time takes { $more } damage while active.
enrage-hardest = Phase { $phase } is the hardest, and sets that need.
enrage-phase = Phase { $phase }
enrage-whole = Whole fight
enrage-elite = { $boss } has { $health } HP, and your hits average { $damage }.
enrage-elite-health = { $boss } has { $health } HP.
enrage-elite-damage = On { $boss }, your hits average { $damage }.
enrage-elite-phases = Its { $count } phases, with the hits lost between them, come to { $health } HP.
assumed-no-downtime = no downtime
assumed-wiped-at-enrage = the wipe came at the enrage
assumed-steady-pace = a steady pace, no healing
assumed-margin = a { $margin } safety margin
assumed-no-margin = no safety margin
column-limit = Limit
column-dps-each = DPS each
column-phase-number = #
column-per-round = A round
chart-boss-health = Boss health
chart-seconds = Seconds
chart-rounds = Rounds
chart-your-group = Your group
chart-needed-pace = The pace needed
chart-enrage = Enrage at { $time }
chart-enrage-untimed = Enrage
chart-boss-health-share = Boss health (%)
chart-timer-share = Time (% of the timer)

## Warnings

warn-no_effect-roster = The wipe gives your real DPS, so { $option } only counts the players.

## Problems

bad-enrage-health = Give the boss's { $health }, such as 2.5M, or its { $phases }, or an EliteMobs { $boss }. After a wipe, { $wiped_at } is enough.
bad-wiped-health = With { $left } HP left, give the boss's whole { $health }, which must be at least that. Or give the share left, such as 12%.
bad-phase = { $option } cannot hold “{ $text }”. Write up to { $most } phases as health/duration or health/duration/healing: `2M/90s; 3M/2m/5k`.

## Labels

game_type-video = Video game
    .also = MMO | MMORPG | RPG | action | raid | other
game_type-tabletop = Tabletop
    .also = TTRPG | DnD | turn-based

## Steps

step-healed_health = Health with healing
step-raw_needed = Before its reduction
step-group_dps = Group DPS
step-margin = With the margin
step-player_dps = DPS each, while active
step-damage_per_hit = Per hit
step-dealt_dps = DPS that gets through
step-net_dps = Less its healing
step-wipe_dps = DPS each, from the wipe
step-done_by_enrage = Share of health removed by the enrage
step-health_left = Share of health left
step-extra_needed = Extra needed
