### /fight, over dungeons and arenas.

opt-fight-dungeon = A saved dungeon or arena: how far in can I go, and what does it pay?
opt-between_kills = Time to reach the next mob, such as 10s; in an arena, it replaces the wait between waves
name-between_kills = Time between kills
opt-difficulty = The dungeon's difficulty, such as hard (default: its first)
name-difficulty = Difficulty

## Shared

visit-levels = { $name } (levels { $low } to { $high })
visit-wave = wave { $wave }
visit-and-others = { $names } and others
visit-lockout = It then pays you nothing for { $time }.
visit-way-arena = To play it: /em arena { $file }
visit-way-listed = To get there: Teleports in /em, or /em dungeontp { $file }
visit-way-hidden = To get there: /em dungeontp { $file }
visit-way-on-foot = It has no teleport. To get there, go to { $at }.
visit-way-permission = { $way } (it takes a permission)
visit-choose-level = Choose level **{ $level }**.
visit-skills = skills and gear of level **{ $level }**
visit-skills-lagging = { visit-skills } (your Armor gets there at about weapon skill { $weapon })
visit-second-weapon = { $name } follows your combat level, { $combat }, so it pays nothing to a weapon skill of { $skill }. **Train a second weapon** to raise it.
visit-too-few = { $name } takes at least **{ $least }** players.
visit-too-many = { $name } takes at most **{ $most }** { $most ->
        [one] player
       *[other] players
    }.
visit-method-dungeon = XP is for your weapon's skill, at a rate that can be kept up. It counts the fights that are fair or easier, each as often as it respawns, and a fair one at most once an hour. A dungeon counts once half of its spawns are fair or easier.
visit-method-lockout = XP is for your weapon's skill. A dungeon with a lock-out has no hourly rate: each fight that is fair or easier counts once. A dynamic one is judged at the highest level on offer at which all of it is fair, or else at the lowest.
visit-method-arena = XP is for your weapon's skill. A wave's danger is the sum over its mobs, and the hourly rate is that of playing up to the first wave that is worse than fair, then restarting.
visit-not-counted = Summons, misses and other players after the same mobs are not counted, and a dungeon's mobs are fought one at a time.
visit-members = Whatever a member leaves unsaid is at the party's level.
assumed-between-kills = { $time } between kills
assumed-between-waves = { $time } between waves and 2 s to reach each mob
assumed-difficulty = the difficulty { $name }
assumed-xp-of-first = the first member's XP

## Every place

visit-hour = About **{ $xp }** XP an hour.
visit-short-hour = About **{ $xp }** XP an hour. That takes only **{ $time }** of play, as its mobs are slow to respawn.
visit-run = A run pays about **{ $xp }** XP in **{ $time }**.
visit-locked = Also, once each lock-out: { $list }.
visit-locked-one = **{ $name }** ({ $xp } XP every { $time })
visit-kill = Kill { $names }.
visit-leave = Leave alone { $names }.
visit-leave-from = Leave alone everything from level **{ $level }** up.
visit-leave-both = Leave alone everything from level **{ $level }** up, and { $names }.
visit-restart = Play up to wave **{ $last }**, then restart: wave { $stop } is { $verdict }.
visit-every-wave = Play it to the end, wave **{ $last }**, then restart.
visit-none-pays = No dungeon or arena is worth farming for you right now
visit-wild = Hunt **wild elites**, which scale to you: { $pay }.
visit-wild-beside = In between, hunt wild elites: { $pay }.
visit-wild-pay = { $xp } XP each
visit-wild-pay-capped = { $xp } XP each, and at most { $most } an hour
visit-wild-title = Best to farm: wild elites
visit-wild-try = To see how you would fare against one, ask again with { $boss } wild.
visit-no-server = Once a manager runs `/settings sync`, this will rank the server's dungeons and arenas for you, with their XP and the way there.
visit-no-place = None of this server's bosses is in a dungeon or an arena that you can go to.
visit-next = Next: **{ $name }** opens up with { $skills }.
warn-visit-immune = Some mobs are immune to your weapon. With another, you would get further in: { $names }.
column-where = Place
column-xp-an-hour = XP/h
chart-xp-an-hour = Weapon XP an hour
chart-xp-a-clear = Weapon XP a run, once each lock-out

## One place

visit-title-slow = Over the { $timer } timer. { $title }
visit-whom-typical = { $players ->
        [one] a typical player
       *[other] { $players } typical players
    } of level { $level }
visit-title-all = { $place }: { $whom } can go all the way
visit-title-waves = { $place }: { $whom } can get through wave { $reached } of { $all }
visit-title-no-wave = { $place }: even its first wave is too much for { $whom }
visit-title-some = { $place }: { $whom } can take { $reached } of its { $all } spawns
visit-title-but-boss = { visit-title-some }, but not its boss
visit-title-none = { $place }: none of its fights is fair yet for { $whom }
visit-title-shut = { $place }: { $whom } cannot go in
visit-hardest = The hardest fight is { $fight }, which is { $verdict }.
visit-harder = On **{ $difficulty }**, { $boss } is immune to arrows: bring another weapon.
visit-unread = This leaves out powers that cannot be read, such as Lua ones, on: { $names }.
visit-skills-excluded = Skills are off in its world: each counts as level 1, and it pays **no XP**.
visit-in-time = That is within the { $timer } timer.
visit-stop = What stops you is **{ $fight }**, which is { $verdict }.
visit-plan = To beat it:
visit-worst = The worst is { $fight }.
visit-all-fair = All of it is fair with { $skills }.
visit-cannot-hurt = { $verdict }: your weapon cannot finish it
visit-two-hits = { $verdict }: two hits kill
visit-clear = A full clear takes about **{ $time }** and pays **{ $xp }** XP.
visit-clear-unpaid = A full clear takes about **{ $time }**, and pays you no XP.
visit-farmed = Farming what you can take pays about **{ $xp }** XP an hour.
visit-farmed-once = What you can take pays about **{ $xp }** XP.
visit-opens = It is worth farming with { $skills }.
visit-both = { $first } { $second }
assumed-chosen-level = dynamic bosses at level { $level }
warn-visit-unknown = { $count } of its spawns { $count ->
        [one] is
       *[other] are
    } not counted, for lack of an EliteMobs file: it may be harder than this.
warn-visit-fixed = { $option } changes nothing here: every boss of this place has a level of its own.
warn-visit-no-difficulty = { $option } changes nothing here: this place has only one.
chart-visit = { $name }: danger
chart-visit-boss = { $level } · { $name }
chart-visit-marked = ! { $name }
chart-visit-bars-lost = Health bars lost if every attack lands
chart-visit-bars-lost-marked = Health bars lost (! worse than it looks: two hits kill)
chart-visit-waves = waves { $first } to { $last }

## Problems

bad-empty-place = None of the bosses of { $name } is saved. Run `/settings sync` again.
bad-difficulty = “{ $name }” is not a difficulty of this dungeon. It has: { $list }.
bad-too-many-foes = There are too many bosses and phases here to judge them all. Give { $boss } to ask about one.
bad-nobody-to-visit = The bosses of { $name } take your level: give your { $level }, or set up your character with `/loadout edit`.
