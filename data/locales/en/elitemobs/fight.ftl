### /fight.

about-fight = Can I beat this EliteMobs boss or dungeon? With neither: where should I farm?
opt-fight-party = Players separated by ; each a mention, a loadout or options such as level:30 weapon:axe
opt-fight-timer = Time in which the boss must die, such as 90s or 5m

verdict-trivial = trivial
verdict-easy = easy
verdict-fair = fair
verdict-hard = hard
verdict-deadly = deadly

## One boss

fight-title = { $boss }: { $verdict } for { $whom }
fight-title-slow = Over the timer. { $title }
fight-time = About **{ $time }** of hitting. It attacks some **{ $attacks }** times, and { $can_take }.
fight-endless = The fight never ends. Of its attacks, { $can_take }.
fight-no-danger = none can kill you
fight-timer-beaten = You beat the { $timer } timer with { $spare } to spare.
fight-timer-close = You beat the { $timer } timer on average, but an unlucky fight takes { $time }.
fight-timer-missed = You miss the { $timer } timer: it takes **{ $more }** more damage a second.
fight-rule-never = A boss that cannot be hurt counts as deadly.
fight-member = { $weapon } { $level } (#{ $number })
column-who = Who
column-share = Damage
column-lasts = Takes
explain-attack = Your hits
explain-defence = Its hits, on whoever dies first
explain-verdict = The verdict
assumed-members = the boss's level for whatever a member leaves unsaid

## Every boss

farm-title = Best to farm: { $boss }
farm-title-hard = Nothing is fair for you yet. The best of the hard ones: { $boss }
farm-all-deadly = Every boss here is deadly for you
farm-no-xp = No boss that you can beat fairly gives you XP
farm-best = **{ $xp }** XP for about **{ $time }** of hitting; it kills you in **{ $hits }** { $hits ->
        [one] hit
       *[other] hits
    }.
farm-count = Fair or easier for you: { $fair } of { $all }. Those come first.
farm-choice = { $boss }: { $verdict }
farm-all-fair = All of them are fair or easier for you.
column-foe = Boss
column-verdict = For you
column-xp-a-minute = XP/min
chart-farm = Where to farm
chart-xp-a-minute = Weapon XP a minute of hitting
assumed-only-hitting = no misses and no time between kills

## Problems

bad-party-size = { $party } takes 1 to { $most } members separated by `;`, and has { $count }.
bad-party-option = { $option } is the same for everyone: give it outside { $party }.
bad-nobody-to-rank-for = To rank the bosses for you, give your { $level } or set up your character with `/loadout edit`. To ask about one boss, give { $boss }.
bad-ranking-size = With this many bosses, a ranking takes a party of { $most } at most. Give { $boss } to ask about one.
warn-health_cap-farm = These die early only because health is capped at { $cap }, and pay less a minute on a server that has raised it: { $names }.
fight-whom = { $players ->
        [one] you
       *[other] your party of { $players }
    }
fight-whom-typical = { $players ->
        [one] a typical player of its level
       *[other] { $players } typical players of its level
    }
fight-time-brief = About **{ $time }** of hitting. It attacks once at most, and { $can_take }.
fight-can-take = { $players ->
        [one] you
       *[other] each of you
    } can take **{ $hits }**
fight-member-can-take = { $name } can take **{ $hits }**
fight-two-hits = Two hits kill, so there is no room for a slip.
fight-carried = { $names } { $count ->
        [one] adds
       *[other] add
    } little damage ({ $reason }), and should stay back.
fight-slips = Hits this weak slip through the boss's invulnerability window. A slightly stronger party loses that, and is slower.
fight-no-longer-slips = The boss's invulnerability window holds you to 2 hits a second. Weaker hits slip through it, so a slightly weaker party can be faster.
fight-scale = Danger { $danger }: the health bars lost if every attack lands. It is easy from { $easy }, fair from { $fair }, hard from { $hard } and deadly from { $deadly }.
assumed-gear-matches = gear at your skills' levels
step-attacks = The boss's attacks
step-danger = Danger
fight-time-no-attack = About **{ $time }** of hitting. It has no ordinary attack, only its powers.
fight-title-cap = { $boss }: { $raised } for { $whom }, or { $verdict } if the server caps its health
brief-arrows = It is **immune to arrows** and thrown tridents.
brief-immune = It is **immune** to this weapon: { $weapon }.
brief-resists = It takes only **{ $share }** damage from this weapon: { $weapon }.
brief-power = Its **{ $power }** can kill you from full health. { $tell }
brief-power-member = Its **{ $power }** can kill { $name } from full health. { $tell }
brief-unread = This verdict leaves out { $count ->
        [one] a Lua power
       *[other] Lua powers
    } that we cannot read: { $names }.
brief-unread-many = This verdict leaves out { $count } Lua powers that we cannot read.
tell-flamethrower = It stands still for 2 s, then fires a straight line of flame: step aside.
tell-flame_pyre = It stands still for 2 s, then a ring of fire spreads round it: get 6 blocks away.
tell-photon_ray = A beam trails one player for 3 s: keep running.
tell-gold_shotgun = After 3 s it fires gold nuggets at where you stood: move, or raise a shield.
tell-shockwave = Once it lands, a wave runs along the ground: find the gap in it.
tell-amplifies = It boosts an ordinary hit past the one-shot cap: do not get hit.
tell-repeats = It hits again and again: get out of it at the first hit.
tell-script = It is one of this server's scripts, so watch for its wind-up.
carried-resisted = it resists their weapon
carried-skill = their weapon skill is far behind
carried-weapon = their weapon is weak or slow
fight-crowded = A boss takes at most 2 hits a second from everyone together, so more players share its attacks but barely speed the kill.
fight-crowded-instance = A boss takes at most 2 hits a second from everyone together, and an instance gives it { $factor } health for this party, so more players do not speed the kill.
fight-instance = An instance gives it { $factor } health for this party, so more players barely speed the kill.
fight-if-raised = With its full health, it takes about **{ $time }** of hitting. The rest is for the default cap of { $cap } HP.
