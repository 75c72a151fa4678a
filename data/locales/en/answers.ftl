## Shared

yes = yes
no = no
armor = armor
assumed = Assumed: { $list }.
more-warnings = … and { $count } more { $count ->
        [one] warning
       *[other] warnings
    }; an audit's CSV lists them all.
more-rows = … and { $count } more
everything-up = With everything up
boss-unnamed = Elite
boss-with-level = { $name } (level { $level })
boss-scaled = { $name } (scaled to you)
button-explain = Explain
button-hide-steps = Hide steps
button-chart = Chart
button-hide-chart = Hide chart
button-level-down = Level -1
button-level-up = Level +1
button-boss-down = Boss -1
button-boss-up = Boss +1
menu-what-if = What if…

## /hits

hits-title = { $boss }: { $hits } { $hits ->
        [one] hit
       *[other] hits
    }, about { $time }
hits-never = { $boss }: you cannot hurt it
hits-damage = You deal **{ $damage }** a hit to **{ $health }** HP.
hits-ratio = That is { $hits } hits' worth of health, at { $dps } DPS.
hits-criticals = Criticals ({ $chance }) deal { $critical }, so a hit averages **{ $average }**.
hits-procs = With procs at their chance, a hit averages **{ $average }**.
hits-odds = Dead half the time by hit { $half }, 95% by { $most }, always by { $worst }.
hits-odds-about = Dead half the time by about hit { $half }, 95% by about { $most }, always by { $worst }.
hits-party = { $players } players share the hits: { $each } each.
hits-party-instanced = { $players } players share the hits, { $each } each; the instance gives it { $factor } health.
hits-phases = { $count } phases on one bar, in hits: { $hits }. The hit that ends a phase loses its overflow.
hits-best = With everything up on every hit: **{ $hits }** { $hits ->
        [one] hit
       *[other] hits
    } of { $damage }, about { $time }.
hits-thorns = Thorns deals { $damage } each time it triggers, on top.
factor-worst = Holding you back most: { $factor } ({ $times }).
factor-best = Helping you most: { $factor } ({ $times }).
factor-skill = weapon skill { $skill } against level { $mob }
factor-weapon = a level { $level } weapon against level { $mob }
factor-delivery = the attack's charge or power
factor-potions = potions
factor-enchantments = enchantments
factor-modifier = the boss's modifier for this weapon
factor-server = the server's multiplier
factor-bonuses = skill bonuses
factor-armor-skill = armor skill { $skill } against level { $mob }
factor-gear = gear score { $score } against level { $mob }
factor-boss = the boss's damage multiplier

## /boss-damage

blow-title = { $boss }: you die in { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
blow-harmless = { $boss }: it cannot hurt you
blow-blocked = { $boss }: your shield stops the projectile
blow-unblocked = Unblocked, it would deal **{ $damage }** to your **{ $health }** HP.
blow-damage = It deals **{ $damage }** a hit to your **{ $health }** HP.
blow-ratio = That is { $hits } hits' worth of health, with { $reduction } gear reduction.
blow-absorption = Your { $absorption } absorption is spent first.
blow-evasion = You evade { $chance } of its attacks; the count includes them.
blow-reduction-cap = Your bonuses are at their 85% cap: more reduction changes nothing.
blow-best = With everything up on every hit: **{ $hits }** hits of { $damage }.
blow-phase = Phase { $phase } hits hardest: { $damage }, so { $hits } hits.

## /gear

gear-enough = Your gear is up to level { $mob } (score { $score })
gear-behind = Your gear is behind level { $mob } (score { $score })
gear-armor = Armor: **{ $reduction }** reduction, so { $adjustment } damage taken; { $distance }.
gear-weapon = Weapon: **{ $adjustment }** damage; { $distance }.
gear-short = { $matched } short of matched, { $cap } of the cap
gear-matched = { $cap } short of the cap
gear-capped = at the cap
gear-armor-heading = Armor
gear-weapon-heading = Weapon
gear-best-attack = Best next attack upgrade: **{ $step }**, { $time } faster ({ $share }).
gear-best-defence = Best next defence upgrade: **{ $step }**, { $hits } more hits ({ $share }).
gear-worthless = none: capped
gear-locked = { $gain } (skill first)
gear-to-survive = To survive { $hits } { $hits ->
        [one] hit
       *[other] hits
    }: { $verdict }.
gear-to-kill = To kill in { $time }: { $verdict }.
gear-level = level **{ $level }**
gear-unreachable = no level up to 500 is enough, because of the damage floor or what the boss ignores
gear-unreachable-scaled = no level is enough, since a scaled boss rises with you
gear-unreachable-swing = out of reach, since the swings alone take longer

## /compare

compare-name = { $letter } ({ $what })
compare-winner = { $winner } wins: { $time } against { $other }
compare-narrow = { $winner } edges it, though both kill in { $time }
compare-tie = A tie: { $first } and { $second } kill in { $time }
compare-nobody = None of these can kill it
compare-against = Against { $boss }, with **{ $health }** HP.
compare-decider = What decides it: **{ $factor }**, { $times } over { $other }.
compare-break-even = { $name } kills faster only from skill **{ $skill }** (now { $now }).
compare-never = No skill level makes { $name } faster.
compare-toughest = { $name } lasts longest: { $hits } hits.
decider-skill = weapon skill
decider-weapon = weapon level
decider-pace = the weapon's pace
decider-criticals = criticals

## /xp

xp-title = Level { $from } to { $to }: { $kills } { $kills ->
        [one] kill
       *[other] kills
    }
xp-never = Level { $from } to { $to }: not on this boss
xp-per-kill = { $boss } gives **{ $weapon }** weapon XP and **{ $armor }** armor XP.
xp-next = The next level costs **{ $next }** XP.
xp-needed = You need **{ $total }** XP, of which { $next } for the next level.

## /crit

crit-title = { $game } criticals: { $average } on average ({ $gain })
crit-sometimes = **{ $chance }** of hits are critical, for **{ $most }**.
crit-always = Every hit is critical, for **{ $most }**.
crit-chained = Every hit gets **{ $least }**, and { $chance } of them **{ $most }**.
crit-only-chance = Crit damage is fixed, so only **chance** pays: 10 more points give { $chance }, against up to { $sharpness } for a level of Sharpness.
crit-neither = Neither 10 more points of chance nor of crit damage adds anything here.
crit-even = Chance and crit damage pay the same: { $chance } for 10 points.
crit-more-chance = **More chance** pays better: { $chance } for 10 points, against { $damage } for crit damage.
crit-more-damage = **More crit damage** pays better: { $damage } for 10 points, against { $chance } for chance.

## /mace

mace-kills = { $damage } damage from { $height } { $height ->
        [one] block
       *[other] blocks
    }: it dies
mace-wounds = { $damage } damage from { $height } { $height ->
        [one] block
       *[other] blocks
    }: { $left } HP left
mace-raw = The smash deals **{ $raw }** raw, and **{ $taken }** gets through.
mace-lethal = { $target } ({ $health } HP): { $lethal }
mace-lethal-from = lethal from **{ $height }** blocks
mace-lethal-any = **any smash** kills (over 1.5 blocks)
mace-lethal-ground = a **plain hit** kills
mace-lethal-never = **no height** kills
mace-miss = A miss costs you { $damage } HP of fall damage.
mace-breach-wins = Breach IV beats Density V below { $height } blocks on this target.
mace-density-wins = Density V beats Breach IV at every height on this target.
mace-wind-burst = Wind Burst throws you up about { $height } blocks, for a next smash of { $damage }.
mace-by-guide = By the guide's rule (critical on the base 6 only): { $figure }.
mace-by-game = By the game's rule (critical on the whole smash): { $figure }.
mace-other-raw = { $raw } raw
mace-elites = Fall height adds nothing against EliteMobs elites.
mace-table = Raw damage by height, then yours through netherite with Protection IV:
mace-no-density = No Density
mace-density = Density { $level }
mace-breach = Breach IV

## /enrage

enrage-title = You need { $rate } to win in { $timer }
enrage-title-each = Each of you needs { $rate } to win in { $timer }
enrage-beaten = You beat the timer: dead in { $time }, { $gap } to spare
enrage-late = It enrages first: the kill takes { $time }, { $gap } too long
enrage-phase-late = It enrages in phase { $phase }
enrage-never = It never dies: your damage does not outpace its healing
enrage-dps = { $damage } DPS
enrage-per-round = { $damage } damage a round
enrage-rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
enrage-need = Each player needs **{ $rate }**, and has { $have }.
enrage-short = Winning takes **{ $more }** damage.
enrage-inside-margin = Your safety margin would take { $more } damage.
enrage-total = In all: **{ $damage }** damage, or **{ $rate }** from { $players } { $players ->
        [one] player
       *[other] players
    }.
enrage-healing = It has { $health } HP, and heals { $healed } in that time.
enrage-reduction = That counts the { $reduction } of damage that it ignores.
enrage-per-hit = Each hit must deal **{ $damage }** on average.
enrage-uptime = Attacking { $uptime } of the time takes { $more } damage while active.
enrage-hardest = Phase { $phase } is the hardest: **{ $rate }** each.
enrage-phase = Phase { $phase }
enrage-whole = Whole fight
enrage-elite = { $boss } has { $health } HP, and your hits average { $damage }.
enrage-elite-phases = Its { $count } phases, with the hits lost between them, come to { $health } HP.

## /modpack

attribute-title = { $base } becomes { $value }
attribute-next = The next bonus would add: **{ $flat }** for +1, **{ $base }** for +10% of base, **{ $total }** for +10% of total.
defense-title = A hit of { $damage } deals { $taken }
defense-armor = Armor stops **{ $share }** and leaves { $left }.
defense-avoid = You avoid **{ $chance }** of attacks altogether.
defense-effective = Your { $health } HP is worth **{ $effective }** against hits of this size.
defense-next = Five more points would give: health { $health }, armor { $armor }, evasion { $evasion }.
attack-title = { $dps } DPS, { $average } a hit on average
attack-hits = A hit deals **{ $hit }**, or up to **{ $best }** with criticals, { $rate } times a second.
attack-criticals = { $chance } crit chance is worth { $average } on average.
spell-power = Spell power: **{ $power }**
spell-cooldown = Cooldown: **{ $time }**, from { $base }
spell-cast = Cast time: **{ $time }**, from { $base }
spell-mana = Mana: **{ $mana }** a second
spell-mana-short = Mana sets the pace: one cast every { $time }, so a shorter cooldown buys only burst.
spell-mana-enough = A cast's mana is back in { $time }, so more regeneration buys nothing for this spell alone.

## /origin

origin-title = { $average } a hit on average
origin-hits = A normal hit deals **{ $normal }**, and a critical ({ $chance }) **{ $critical }**.
origin-debuffs = The debuffs' { $sum } is really worth **{ $gain }**, since it joins your own { $own } in one sum.

## /tune

tune-title = Set { $list }
tune-key = { $key } to { $value }
tune-health = Checked: **{ $health }** HP falls in **{ $hits }** { $hits ->
        [one] hit
       *[other] hits
    }, about { $time } for { $players } { $players ->
        [one] player
       *[other] players
    }. Nearest tier: { $tier }.
tune-damage = Checked: it deals **{ $damage }** to { $health } HP, so players die in **{ $hits }** hits.

## /audit

audit-title = { $count } { $count ->
        [one] problem
       *[other] problems
    } in { $bosses } { $bosses ->
        [one] boss
       *[other] bosses
    }
audit-clean = No problem found in { $bosses } { $bosses ->
        [one] boss
       *[other] bosses
    }
audit-no-boss = No boss file to check, and no problem in the settings
audit-summary = **{ $kind }: { $count }** ({ $files })
audit-since = { " " }The cap bites from level { $level }.

## Saved things

saved-option = { $option } { $value }
saved-nothing = no options
deleted-held = It held: { $options }.
dynamic-short = dyn.
loadout-saved = Loadout { $name } saved
loadout-deleted = Loadout { $name } deleted
loadout-title = Loadout { $name }
loadout-title-of = Loadout { $name }, by { $owner }
loadout-empty = No options: a player matched to the boss.
loadout-is-default = This is your default: questions use it unless you name another, or `none`.
loadout-usage = Name it in { $option }, or save it with { $default } to use it every time.
loadout-list = You have { $count } { $count ->
        [one] loadout
       *[other] loadouts
    } of { $most }
loadout-none = Save one with `/loadout save`.
loadout-yours = Yours: { $names }
loadout-default = Default: **{ $name }**
loadout-others = Other members' ({ $count }), for comparisons: { $names }
boss-saved = Boss { $name } saved
boss-deleted = Boss { $name } deleted
boss-title = Boss { $name }
boss-known-as = In the game: **{ $title }**
boss-dynamic = No fixed level: it takes the player's.
boss-regional = While { $option } is on, a regional boss fights in normalized combat rather than standard.
boss-modifiers = Damage taken: { $list }
boss-modifier = { $item } { $factor }
boss-imported = { $count } { $count ->
        [one] boss
       *[other] bosses
    } imported ({ $replaced } replaced)
boss-settings-left = The upload has settings files too; `/settings import` takes those.
boss-list = { $count } saved { $count ->
        [one] boss
       *[other] bosses
    }
boss-presets = Presets, always there: { $presets }.
settings-title = Settings: { $count } set
settings-defaults = **At their defaults:** { $list }
settings-changed = { $count } { $count ->
        [one] setting
       *[other] settings
    } changed
settings-change = { $option } { $old } → **{ $new }**
settings-rest-kept = Bosses and loadouts are kept.
settings-read = Read: { $files }. Only the combat rules were kept.
settings-restored = Restored the export's settings and its { $count } { $count ->
        [one] boss
       *[other] bosses
    }.
settings-bosses-left = The upload has { $count } boss { $count ->
        [one] file
       *[other] files
    } too; `/boss import` takes those.
settings-exported = Exported { $settings } { $settings ->
        [one] setting
       *[other] settings
    } and { $bosses } { $bosses ->
        [one] boss
       *[other] bosses
    }
settings-export-usage = `/settings import` restores this file, here or on another server.

## /help

help-title = bossmath answers combat questions
help-try = Try `{ $example }`
help-command = **{ $name }**: { $about }
help-command-title = { $name }: { $about }
help-details = Give { $option } for a command's examples and options.
help-option-details = Give { $option } for what one option means and accepts.
help-more = In { $more }, as `name:value`: { $names }
help-rules = the EliteMobs rules that /settings keeps
help-flags = Options: { $names }
help-option-title = { $command } { $option }
help-option = { $about }.
help-choices = All of them: { $names }
usage = Takes { $accepted }.
usage-default = Takes { $accepted }. Default: { $default }.

## Assumptions

assumed-loadout = loadout { $name }
assumed-settings = this server's settings
assumed-uploaded-settings = the upload's { $files }
assumed-boss-level = a boss at your level
assumed-mode = { $mode } combat
assumed-skill = skill { $level }
assumed-weapon = level { $level } { $weapon }
assumed-full-swings = full swings
assumed-full-draws = shots back to back
assumed-one-a-second = one attack a second
assumed-base-power = base power 1
assumed-armor-skill = armor skill { $level }
assumed-armor = level { $level } elite armor
assumed-no-bonuses = no skill bonuses
assumed-unsaid = skills at your level and items at your skill unless given
assumed-combat-level = combat level { $level } throughout
assumed-solo = you deal all the damage
assumed-not-instanced = no party health (not instanced)
assumed-party = { $players } { $players ->
        [one] player
       *[other] players
    } of level { $level }
assumed-matched-party = { $players } { $players ->
        [one] player
       *[other] players
    } matched to each boss
assumed-dynamic-level = dynamic bosses at level { $level } or their summoner's
assumed-no-powers = no powers or scripts
assumed-crit-chance = { $chance } crit chance
assumed-apotheosis = { $multiplier } crit damage, { $stacking }
assumed-crit-resistance = { $resistance } crit resistance
assumed-no-crit-damage = no crit damage
assumed-no-defense = no defence
assumed-defense-constant = defence constant { $constant }
assumed-community-model = a community model, since the game's server keeps its formula
assumed-java = Java Edition
assumed-critical = a critical hit
assumed-not-critical = no critical
assumed-full-charge = full charge
assumed-no-downtime = no downtime
assumed-margin = a { $margin } safety margin
assumed-no-margin = no safety margin
assumed-unclamped = the pack does not limit this attribute
assumed-health = { $health } HP
assumed-shield = a shield in the off hand
assumed-vanilla-armor = vanilla's armor formula
assumed-apothic-armor = Apothic Attributes' armor formula
assumed-sword-speed = 1.6 attacks a second
assumed-unarmored = before the target's armor
assumed-mana = { $mana } max mana

## Table headings, kept short for phones

column-damage-type = Damage
column-score = Score
column-reduction = Reduction
column-attack = Attack
column-time-saved = Time saved
column-defence = Defence
column-hits-gained = More hits
column-loadout = Loadout
column-hit = Hit
column-to-kill = To kill
column-to-die = To die
column-time = Time
column-fall = Fall
column-plain = Plain
column-yours = Yours
column-density = Dens.V
column-netherite = Neth.P4
column-phase = Phase
column-limit = Limit
column-dps-each = DPS each
column-per-round = A round
column-from = From
column-health-multiplier = ×HP
column-damage-multiplier = ×Damage
column-boss = Boss
column-level = Lv
column-health = HP
column-tier = Tier

## Charts

chart-logarithmic = { $title } (log scale)
chart-hits-to-kill = Hits to kill
chart-hits-to-die = Hits to die
chart-boss-level = Boss level
chart-you = You
chart-matched = A player matched to the boss
chart-health-cap = Health cap from { $level }
chart-ceiling = One-shot cap from { $level }
chart-gear = Hits by item level
chart-item-level = Level of the weapon, or of all the armor
chart-gear-cap = Cap at { $level }
chart-seconds-to-kill = Seconds to kill
chart-weapon-skill = Weapon skill, with the same items
chart-average-multiplier = Average damage multiplier
chart-crit-chance = Crit chance (%)
chart-your-crits = Your criticals
chart-more-crit-damage = With { $more } crit damage
chart-crit-cap = Your cap: { $cap }
chart-mace = Damage taken: { $target }
chart-fall = Fall height (blocks)
chart-your-mace = Your mace
chart-lethal = Lethal: { $health } HP
chart-boss-health = Boss health
chart-seconds = Seconds
chart-rounds = Rounds
chart-your-group = Your group
chart-needed-pace = The pace needed
chart-enrage = Enrage at { $time }
chart-audit = Hits to kill: the toughest bosses
chart-audit-actual = In the game
chart-audit-uncapped = Without the health cap
