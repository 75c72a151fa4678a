### /fight, over dungeons and arenas.

opt-fight-dungeon = A saved dungeon or arena: how far in can I go, and what does it pay?
opt-between_kills = Time to reach the next mob, or between an arena's waves, such as 10s
name-between_kills = Time between kills

## Shared

visit-levels = { $name } (levels { $low } to { $high })
visit-wave = wave { $wave }
visit-xp-an-hour = **{ $xp }** XP an hour
visit-xp-first-hour = **{ $xp }** XP in a first hour
visit-and-others = { $names } and others
visit-lockout = Lock-out: once killed, a boss pays you nothing for { $time }.
visit-way-arena = To play it: /em arena { $file }
visit-way-listed = To get there: Teleports in /em, or /em dungeontp { $file }
visit-way-hidden = To get there: /em dungeontp { $file }
visit-way-permission = { $way } (it takes a permission)
visit-too-few = { $name } takes at least **{ $least }** players.
visit-too-many = { $name } takes at most **{ $most }** { $most ->
        [one] player
       *[other] players
    }.
visit-method-dungeon = XP is for your weapon's skill, in a first hour. It counts the fights that are fair or easier, each as often as it respawns, and a fair one only once. A dungeon counts once half of its spawns are fair or easier.
visit-method-arena = XP is for your weapon's skill. A wave's danger is the sum over its mobs, and the hourly rate is that of playing up to the first wave that is worse than fair, then restarting.
visit-not-counted = Summons, misses and other players after the same mobs are not counted, and a dungeon's mobs are fought one at a time.
visit-members = Whatever a member leaves unsaid is at the party's level.
assumed-between-kills = { $time } between kills
assumed-between-waves = { $time } between waves
assumed-xp-of-first = the first member's XP
warn-visit-cap = The default health cap of { $cap } shortens some of these fights. If this server has raised it, they are harder.

## Every place

visit-hour = About { $xp }.
visit-short-hour = About { $xp }, which takes only **{ $time }** of play: it then runs out.
visit-short-hour-wild = About { $xp }, which takes only **{ $time }** of play. Spend the rest on wild elites, which scale to you.
visit-kill = Kill { $names }.
visit-leave = Leave alone { $names }.
visit-leave-from = Leave alone everything from level **{ $level }** up.
visit-leave-both = Leave alone everything from level **{ $level }** up, and { $names }.
visit-restart = Play up to wave **{ $last }**, then restart: wave { $stop } is { $verdict }.
visit-every-wave = Play it to the end, wave **{ $last }**, then restart.
visit-none-pays = No dungeon or arena is worth farming for you right now
visit-wild = Hunt **wild elites**: they scale to your level, so they always pay.
visit-next = Next: **{ $name }** opens up with skills and gear of level **{ $level }**.
warn-visit-immune = Some mobs are immune to your weapon. With another, you would get further in: { $names }.
column-where = Place
column-xp-an-hour = XP/h
chart-xp-an-hour = Weapon XP in a first hour

## One place

visit-title-typical = For { $players ->
        [one] a typical player
       *[other] { $players } typical players
    } of level { $level }, { $place } is { $verdict }
visit-title-slow = Over the { $timer } timer. { $title }
visit-in-time = That is within the { $timer } timer.
visit-all-the-way = You can go all the way. The hardest fight is { $fight }.
visit-to-wave = You get through wave **{ $wave }** of { $last }.
visit-no-wave = Even its first wave is too much.
visit-to-level = You can take **{ $fair }** of its { $all } spawns, and everything up to level **{ $level }**.
visit-some = You can take **{ $fair }** of its { $all } spawns.
visit-nothing = None of its fights is fair yet.
visit-stop = What stops you is **{ $fight }**, which is { $verdict }.
visit-worst = The worst is { $fight }.
visit-all-fair = All of it is fair with skills and gear of level **{ $level }**.
visit-cannot-hurt = { $verdict }: your weapon cannot finish it
visit-two-hits = { $verdict }: two hits kill
visit-clear = A full clear takes about **{ $time }** and pays **{ $xp }** XP.
visit-clear-unpaid = A full clear takes about **{ $time }**, and pays you no XP.
visit-farmed = Farming what you can take pays about { $xp }.
visit-opens = It is worth farming with skills and gear of level **{ $level }**.
visit-both = { $first } { $second }
assumed-chosen-level = dynamic bosses at level { $level }
warn-visit-unknown = { $count } of its spawns { $count ->
        [one] is
       *[other] are
    } not counted, for lack of an EliteMobs file: it may be harder than this.
warn-visit-fixed = { $option } changes nothing here: every boss of this place has a level of its own.
chart-visit = { $name }: danger
chart-visit-boss = { $level } · { $name }
chart-visit-marked = ! { $name }
chart-visit-bars-lost = Health bars lost if every attack lands
chart-visit-bars-lost-marked = Health bars lost (! worse than it looks: two hits kill)
chart-visit-hard = Hard
chart-visit-wave = Wave
chart-visit-level = Boss level
chart-visit-rank = Its bosses, from the easiest

## Problems

bad-empty-place = None of the bosses of { $name } is saved. Run `/settings sync` again.
bad-too-many-foes = There are too many bosses and phases here to judge them all. Give { $boss } to ask about one.
bad-nobody-to-visit = The bosses of { $name } take your level: give your { $level }, or set up your character with `/loadout edit`.
