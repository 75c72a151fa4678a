### /audit, /tune, /boss, /settings and uploaded files.

## Commands and options

about-boss = This server's bosses
about-boss-save = Save a boss, or change some of its options (Manage Server)
about-boss-import = Import EliteMobs boss files (Manage Server)
about-boss-show = Show a boss
about-boss-list = List the saved bosses
about-boss-delete = Delete a boss (Manage Server)
about-audit = Check a server's boss files, dungeons and arenas, or a log of /em debug
about-tune = Get the multipliers, or the edited files, for the fight that you want
about-settings = This server's rules and language
about-settings-show = Show the settings
about-settings-set = Change settings (Manage Server)
about-settings-reset = Put settings back to their defaults (Manage Server)
about-settings-import = Read settings from the server's files or an export (Manage Server)
about-settings-export = Download the settings, bosses and places as one file (Manage Server)
name-only = Only
opt-only = Settings to reset, by name (default: all)
name-search = Search
opt-search = Part of a boss's name
opt-boss-name = The boss's name
opt-boss-save-boss = A preset or saved boss to start from
opt-audit-level = The players' level (default: matched to each boss, or to each dungeon)
opt-audit-boss_level = The level of dynamic bosses (default: the players', else 20)
opt-audit-file = A boss's .yml, the EliteMobs folder archived without Database.yml and data, or a log of /em debug
opt-audit-dungeon = One dungeon or arena, by its name or its world
name-before = Before
opt-before = The same files before your edit, to see what it changed
opt-tune-level = The players' level (default: the boss's, or the dungeon's)
opt-tune-boss_level = The boss's level; with a file, the new level of its highest boss
opt-tune-boss = A saved boss to tune through all its phases
opt-tune-file = A boss's .yml, or an archive of a dungeon (never with Database.yml or data), to get back edited
name-dungeon = Dungeon
opt-dungeon = The dungeon, arena or boss file to tune, in the file or else on the synced server
opt-tune-server = Change the server's multipliers in MobCombatSettings.yml, not a boss's file
name-fight_time = Fight time
opt-fight_time = How long the fight, or the whole dungeon, should last, such as 90s
name-hits_to_kill = Hits to kill
opt-hits_to_kill = How many hits the boss should take, from everyone together
name-hits_to_die = Hits to die
opt-hits_to_die = In how many of its hardest ordinary hits a player should die

## Answers

tune-title = Set { $list }
tune-title-phases = Set these in the files of its { $count } phases
tune-mode = Your server puts an instanced boss in { $mode } combat, so this is tuned for that.
tune-key = { $key } to { $value }
tune-health = Checked: **{ $health }** HP falls in **{ $hits }** { $hits ->
        [one] hit
       *[other] hits
    }, about { $time } for { $players } { $players ->
        [one] player
       *[other] players
    }. Nearest tier: { $tier }.
tune-damage = Checked: it deals **{ $damage }** to { $health } HP, so players die in **{ $hits }** hits.
tune-files-title = { $count ->
        [0] Nothing to change
        [one] 1 file rebalanced
       *[other] { $count } files rebalanced
    }
tune-files-checked = Checked: level **{ $level }**, time **{ $time }**, hits to die **{ $hits }**.
tune-files-factors = Health { $health } and damage { $damage } in every file, so their proportions stay.
tune-files-usage = Unpack the zip over the files that you sent, then run `/em reload`.
tune-verdict = For these players, the fight is then **{ $verdict }**.
tune-verdict-hardest = For these players, the hardest fight is then **{ $verdict }**.
tune-synced-title = { $count ->
        [0] Nothing to change
        [one] 1 file to rebalance
       *[other] { $count } files to rebalance
    }
tune-of-synced = This is worked out from the synced server, and nothing was changed. To get the files back edited, ask again with the folder as { $file }. { upload-what-to-send }
tune-for-version-10 = These files look like EliteMobs 9 or earlier. The lines and figures here are for version 10, and will not give this fight before it.
warn-tune-raw = { $file }: its { $power } does not scale with levels, and now kills a player in one use. Replace or remove that power.
warn-tune-lethal = { $file }: its { $power } now kills a player in one use.
audit-of-synced = This is the synced server. For mistakes in the files themselves, ask again with the folder as { $file }, less `Database.yml` and `data`.
bad-synced-is-staffs = Only a manager (Manage Server) can ask this of the synced server. To ask about files of your own, give { $file }.
bad-nothing-synced = No server is synced here. Give { $file }, or run `/settings sync` once. { upload-what-to-send }
tune-title-left = { $done }, { $count } { $count ->
        [one] edit
       *[other] edits
    } left to you
tune-place-moved = The levels in { $path } move too.
tune-xp = XP a kill: **{ $kill }**.
tune-xp-clear = XP a kill: **{ $kill }** for { $name }, and { $clear } for a whole clear.
tune-left = **Left for you to edit:**
tune-left-line = • { $path }: { $text }.
edit-item = its level of { $level } does not follow the boss, and shops and other loot may share it
edit-chest = its `chestTier` of { $tier } sets the level of its mimics and fixed loot, in tens
edit-quest = its `questLevel` of { $level }, in tens, is for these bosses
edit-text = `{ $key }` still says { $level }
edit-content-level = `contentLevel` is { $level }, which was not its bosses' level
edit-currency = the rewards' `currencyAmount` stays as it was
edit-mythic = the `level` of its MythicMobs stays as it was
edit-unread = it is not valid YAML, so any level in it was not checked
edit-translation = it overrides the place's name and texts, with any level in them
tune-server-checked = Read back and checked: time **{ $time }**, hits to die **{ $hits }**.
tune-server-normalized = This changes every boss in normalized combat: those of dungeons and arenas. For wild elites, ask with `mode` scaled.
tune-server-standard = This changes every boss in standard combat. Those of dungeons and arenas are normalized, and wild elites scaled: ask with that `mode`.
tune-server-scaled = This changes every elite in scaled combat, as wild ones are. For dungeons and arenas, ask with `mode` normalized.
tune-server-usage = Replace these lines in MobCombatSettings.yml, then run `/em reload`.
from-to = { $before }→{ $after }
and-more = { $list } and { $count } more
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
audit-time = **{ $time }**
audit-time-capped = **{ $time }** (cut short by the health cap)
audit-lead = { $fights } { $players ->
        [one] for one player
       *[other] for { $players } players
    }. { $problems }
audit-all-fair = No unfair fight
audit-fair-under-cap = Under the health cap, no unfair fight
audit-deadly = { $deadly } deadly { $deadly ->
        [one] fight
       *[other] fights
    }
audit-hard = { $hard } hard { $hard ->
        [one] fight
       *[other] fights
    }
audit-deadly-and-hard = { audit-deadly } and { audit-hard }
audit-settings-title = { $count } { $count ->
        [one] problem
       *[other] problems
    } in the settings, and no boss file to check
audit-unfair = Unfair: { $list }.
audit-unfair-company = Not counted, since nobody has to kill them: { $list }.
audit-mount-of = **{ $name }** (the mount of { $owner }, { $verdict })
audit-summon-of = **{ $name }** (summoned by { $owner }, { $verdict })
audit-worst-only = The table has the { $shown } worst of { $count } fights, and audit.csv has them all.
audit-worst-only-terminal = The table has the { $shown } worst of { $count } fights. `--output audit.csv` writes them all.
audit-most-dangerous = Most dangerous: { $list }.
audit-fight = **{ $name }** (level { $level }, { $verdict }, danger { $danger })
audit-fight-sudden = **{ $name }** (level { $level }, { $verdict }, kills in { $hits })
audit-fight-endless = **{ $name }** (level { $level }, { $verdict }, cannot be hurt)
audit-danger-means = Danger is the number of health bars lost if every attack lands: easy from 0.25, fair from 1, hard from 5 and deadly from 10. A boss that kills in one or two hits, or with one use of a power, is rated harder.
audit-hidden-by-cap = Hard or deadly if the health cap did not cut them short: { $list }.
audit-wave-of = Wave { $wave } of { $arena }
audit-power-hits = Hardest powers, as a share of a player's health: { $list }.
audit-volleys = Repeated hits, on a player who stands in them: { $list }.
audit-power = **{ $share }** ({ $boss }, { $power })
audit-power-capped = **{ $share }** ({ $boss }, { $power }, at the one-shot cap)
audit-dungeon = **{ $name }**: { $levels }. { $spawns } { $spawns ->
        [one] spawn
       *[other] spawns
    }, cleared in { $time } at level { $level }, and { $verdict } at worst.
audit-arena = **{ $name }**: { $levels }. { $waves } { $waves ->
        [one] wave
       *[other] waves
    }, cleared in { $time }. The hardest is wave **{ $hardest }**: { $verdict }.
audit-any-level = any level
audit-one-level = level **{ $highest }**
audit-levels = levels **{ $lowest } to { $highest }**
audit-spikes = { $count ->
        [one] Difficulty spike
       *[other] Difficulty spikes
    }: { $list }.
audit-boss-in = { $name } ({ $place })
audit-unknown-spawns = Spawns left out, with no file here: { $count }.
audit-sentences = { $first } { $second }
audit-joined = { $first }; { $second }
audit-challenges = Enchantment challenges
audit-gaps = No dungeon or arena pays at levels { $list }.
audit-route = Your places take a lone player from level { $from } to **{ $to }** in about **{ $time }** at best.
audit-route-locked = A new player has no place to farm by the hour: between lock-outs, they level on wild elites.
audit-useless = Cannot be cleared { $list }.
audit-useless-in = with { $weapons }: { $places }
audit-not-installed = Not installed, so no place for players: { $list }.
audit-shrines = Only bosses that never respawn, so no place to farm: { $list }.
audit-closed = not installed
audit-changes-broken = { audit-changes }, { $broken } broken on one side
audit-now = Now: { $verdict }.
audit-now-only-new = Now: { $verdict }. { $count ->
        [0] None of them is new.
       *[other] Only what is new is listed.
    }
audit-laid-over = { $part } holds only { $count } of the files of { $whole }, with changes, so it was laid over them.
audit-more-in-file = … and { $count } more, in { $file }.
audit-place-changed = **{ $name }**: { $figures }.
audit-place-added = **{ $name }** is new: { $figures }.
audit-place-removed = **{ $name }** is gone. It had { $figures }.
audit-place-figures = level { $level }, spawns { $spawns }, clear { $time }, { $verdict }
audit-place-figures-capped = { audit-place-figures } (cut short by the health cap)
audit-boss-differs = • { $file }: { $differs }.
differs-added = added
differs-removed = removed
differs-was-broken = could not be read before, and can now
differs-is-broken = cannot be read any more
differs-enabled = `isEnabled` { $change }
differs-level = level { $change }
differs-health = health ×{ $change }
differs-damage = damage ×{ $change }
differs-mode = combat { $change }
differs-spawns = spawns { $change }
differs-mount = mount { $change }
differs-worlds = worlds { $change }
differs-waves = waves { $change }
differs-phases = phases { $change }
differs-powers = powers and summons { $change }
differs-modifiers = damage modifiers { $change }
differs-scripts = scripts edited
differs-time = time { $change }
differs-to-die = hits to die { $change }
differs-hardest-hit = hardest hit { $change }
differs-verdict = { $change }
differs-slightly = figures or powers slightly different
audit-flattened-hits = { $hits } hits instead of { $intended }
audit-flattened-health = { $health } HP
audit-flattened-from = from level { $level }
audit-changes = { $changed } { $changed ->
        [one] boss
       *[other] bosses
    } changed, { $added } added, { $removed } removed
audit-unchanged = No boss has changed
powers-line = Powers: { $list }.
powers-hardest-hit = Hardest hit: { $hit }.
powers-hit = **{ $damage }** ({ $source }), { $hits ->
        [one] which kills outright
       *[other] which kills in { $hits } hits
    }
powers-hit-harmless = **{ $damage }**
powers-ordinary-hit = an ordinary one
powers-phase = phase { $number }
powers-only-on = { $what } on { $difficulties }
power-arrow_immune = immune to arrows
power-amplifies = hits { $factor } past the one-shot cap
power-strikes = { $name }: a hit { $factor }
power-strikes-again = { $name }: extra hits
power-strikes-times = { $name }: a hit { $factor }, { $times } times
power-strikes-endless = { $name }: a hit { $factor }, over and over
power-capped = { $power } (at the one-shot cap)
powers-at-cap = at the one-shot cap
power-lava = places lava
power-raw = { $name }: { $raw } raw a touch ({ $inside } in a dungeon)
power-raw-total = { $name }: up to { $raw } raw ({ $inside } in a dungeon)
power-harms = Instant Damage: { $amount } before Protection
power-weakens = weakens you
power-takes = can take { $factor } damage
power-heals = heals { $amount } HP
power-invulnerable = turns invulnerable
power-shields = raises shields
power-unread = { $name }: not read
power-summons = calls reinforcements
power-heals_others = heals other elites
power-blasts = throws fireballs
power-shoots = shoots projectiles
power-lightning = calls lightning
power-withers = withers you
power-poisons = poisons you
power-burns = sets you on fire
power-vanilla = { $name }: vanilla damage
dynamic-short = dyn.
boss-saved = Boss { $name } saved
boss-deleted = Boss { $name } deleted
boss-title = Boss { $name }
boss-preset = Preset: { $name }
boss-known-as = In the game: **{ $title }**
boss-dynamic = No fixed level: it takes the player's.
boss-regional = While { $option } is on, a regional boss fights in normalized combat rather than standard.
boss-modifiers = Damage taken: { $list }
boss-modifier = { $item } { $factor }
boss-hardest-hit = Hardest hit on a level { $level } player: { $hit }.
boss-imported = { $count } { $count ->
        [one] boss
       *[other] bosses
    } imported{ $replaced ->
        [0] { "" }
       *[other] { " " }({ $replaced } replaced)
    }
boss-list = { $count } saved { $count ->
        [one] boss
       *[other] bosses
    }
boss-presets = Presets, always there: { $presets }.
settings-title = { $count ->
        [0] All settings are at their defaults
       *[other] Settings: { $count } set
    }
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
settings-exported = Exported { $settings } { $settings ->
        [one] setting
       *[other] settings
    } and { $bosses } { $bosses ->
        [one] boss
       *[other] bosses
    }
settings-export-usage = `/settings import` restores this file, here or on another server.
assumed-uploaded-settings = the upload's { $files }
assumed-not-instanced = no party health (not instanced)
assumed-party = { $players } { $players ->
        [one] player
       *[other] players
    } of level { $level }
assumed-matched-party = { $players } { $players ->
        [one] player
       *[other] players
    } matched to each boss
assumed-party-at-its-level = { $players } { $players ->
        [one] player
       *[other] players
    } at that level
assumed-ordinary-mob = an ordinary mob, with multipliers of 1
assumed-rough-tuning = figures to within a few percent, as luck is only played out briefly
assumed-party-at-both = { $players } { $players ->
        [one] player
       *[other] players
    } matched to each boss, dungeon or wave
assumed-dynamic-at = dynamic bosses at level { $level }
assumed-hitting-only = times of hitting only (no powers, reinforcements or travel)
assumed-rough-times = times to within about 2%, as there are so many
assumed-dynamic-level = dynamic bosses at level { $level } or their summoner's
column-to-kill = To kill
column-from = From
column-health-multiplier = ×HP
column-damage-multiplier = ×Damage
column-boss = Boss
column-level = Lv
column-health = HP
column-tier = Tier
column-hardest-hit = Hardest
column-audit-verdict = Verdict
column-audit-danger = Danger
column-dungeon = Place
column-wave = Wave
column-spawns = Spawns
column-clear = Clear
column-file = File
chart-audit = The most dangerous fights
chart-audit-danger = Health bars lost
chart-audit-dungeon = { $name }: danger by boss level
chart-audit-waves = Danger of each wave, at its level
chart-audit-grade = { $verdict }
chart-audit-progression = Where players can go, by level
chart-audit-largest = The { $shown } largest of { $count } places, by level
chart-audit-level = Boss level
chart-audit-gap = Nowhere to go
chart-audit-uncapped = Without the health cap
chart-audit-boss = { $level } { $name }

## Warnings

warn-health_cap-tune = Under the { $cap } health cap, no multiplier gives more than { $hits } hits. Set the cap in spigot.yml to at least **{ $needed }** as well.
warn-health_cap-tune-assumed = This needs a health cap of at least **{ $needed }** in spigot.yml: check yours. The default of { $cap } allows { $hits } hits at most.
warn-health_cap-audit = { $file }: the health cap flattens it ({ $how }). Set `maxHealth.max` to { $needed } in spigot.yml.
warn-health_cap-server = The health cap of { $cap } shortens { $count } { $count ->
        [one] fight
       *[other] fights
    } ({ $files }). Set `maxHealth.max` to **{ $needed }** in spigot.yml.
warn-cap_unknown-upload = Your health cap is unknown, so these figures use the default of { $cap }, which would shorten { $count } { $count ->
        [one] fight
       *[other] fights
    } ({ $files }). Add spigot.yml to the upload, or give { $option }.
warn-cap_unknown-raised = Your health cap is unknown, so it is taken as raised. The default of { $cap } would shorten { $count } { $count ->
        [one] fight
       *[other] fights
    } ({ $files }). Add spigot.yml to the upload, or set { $option }.
warn-arrow_immune-audit = { $file }: immune to this weapon's projectiles.
warn-one_shot_cap-tune = The one-shot cap leaves players 1 HP, so they last at least { $hits } hits whatever the multiplier.
warn-one_shot_cap-audit = { $file }: its hit of { $uncapped } is at the one-shot cap of a player with { $health } HP.
warn-one_shot_cap-many = { $count } bosses hit so hard that only the one-shot cap leaves a player 1 HP: { $files }.
warn-ignored_setting-audit = None of these bosses is in { $mode } combat, so { $option } changes none of them. For { $in_use } combat, set { $meant }.
warn-ignored_setting-mode = { $file }: its `normalizedCombat` is overruled, and it fights in { $mode } combat.
warn-broken_file = { $file }, line { $line }: not valid YAML, so the file was skipped. Look there for a tab, bad indentation, an open quote, a non-breaking space or a pasted code fence.
warn-broken_file-empty = { $file } is empty, so it was skipped.
warn-broken_file-unreadable = { $file }: could not be read, so it was skipped.
warn-broken_file-large = { $file }: over the limit of { $most } MiB for one YAML file, so it was skipped.
warn-broken_file-complex = { $file }, line { $line }: over the limit on aliases, on values or on nesting ({ $depth } deep), so the file was skipped.
warn-misread = { $file }: the plugin reads `{ $key }`: { $written } as **{ $read }**. Write `{ $key }`: { $fix } instead.
warn-misread-unclear = { $file }: the plugin reads `{ $key }`: { $written } as **{ $read }**, since that is no valid value.
warn-misread-key = { $file }: the plugin ignores the key { $typed }. Spell it `{ $key }`.
warn-misread-list = { $file }: the plugin reads `{ $key }` only as a list of texts, such as `- { $example }`.
warn-misread-entry = { $file }: the plugin skips “{ $entry }” in `{ $key }`. Write one exact item in capitals, with no spaces: `{ $example }`.
warn-misread-phases = { $file }: “{ $entry }” in `phases` switches every phase off. Write each as `{ $example }`, { $most } at most.
warn-out_of_range = { $file }: `{ $key }` is out of range, and counts as { $kept }.
warn-missing_phase = { $file }: its phase file { $phase } is missing or unreadable, so that phase is left out. Send them together in a zip.{ $hint }
warn-missing_phase-absent = { $file }: its phase file { $phase } does not exist, so that phase is left out.{ $hint }
warn-missing_file = { $file }: the { $kind } { $name } does not exist.{ $hint }
missing-hint = { " " }Did you mean { $name }?
warn-duplicate_file = { $first } and { $second } have the same name, and the plugin may load either. Rename or remove one.
warn-duplicate_file-settings = { $used } and { $other } could each be the server's. The first was read.
warn-duplicate_file-saved = { $file } was not saved: it would have the same name as { $first }.
warn-not_patched = { $path } is not in the zip: { $why }.
warn-shared_file = { $file }: also met in { $places }, and changes there too. To keep them apart, give this place a copy under another name.
warn-shared_file-built-in = { $file }: a built-in power summons it, so it changes for every elite that has that power.
warn-more-alike = { $kind }: { $count } more.
warn-tough_reinforcement = { $file }: its reinforcement { $reinforcement } is tougher than it is, with { $health } HP against { $own }.
warn-too_old = { $file } is from before EliteMobs 7, too old to use. Start version 10 once and send the file that it writes.

## Problems

bad-boss-limit = That would pass the limit of { $most } saved bosses, so nothing was saved.
bad-preset-delete = { $name } is a preset, which cannot be deleted.
bad-nothing-to-set = Give at least one setting, such as { $example }.
bad-no-target = Give at least one target: { $options }.
bad-tune-health = No health multiplier gives that many hits: these players deal no damage, or far too much.
bad-tune-health-floor = No health multiplier is low enough: even at the least, these players need { $hits } hits, or { $time }.
bad-tune-damage = No damage multiplier can hurt these players, because of Resistance, a shield or a multiplier of 0.
bad-tune-which = There are several dungeons or arenas. Name one with { $option }: { $list }.
bad-tune-no-place = “{ $name }” names no boss file, and not one of the dungeons and arenas: { $list }.
bad-audit-no-places = There is no dungeon or arena here, so “{ $name }” names none.
bad-audit-no-place = “{ $name }” is none of the dungeons and arenas: { $list }.
bad-audit-which = “{ $name }” could be any of these: { $list }.
bad-tune-too-many = That is over the limit of { $most } files and phases tuned at once, or { $fights } over all of an arena's waves. Send one dungeon at a time.
bad-tune-no-boss = There is no boss file called “{ $name }”, and no dungeon.
bad-tune-unpatchable = No fight can be tuned. { $cause }
bad-tune-zip = The edited files would pass the limit of { $most } MiB. Tune fewer at a time.
upload-too-large = The file is over the limit of { $most } MiB. { upload-what-to-send }
upload-unpacks-too-large = The YAML files come to more than the limit of { $most } MiB unpacked. Send fewer at a time.
upload-too-many = That is over the limit of { $most } files. Send fewer at a time.
upload-too-many-phases = These bosses have over { $most } later phases in all, the limit for one upload, so nothing was saved. Send fewer at a time.
sync-too-many-phases = These bosses have over { $most } later phases in all, the limit for a sync, so nothing was saved. Send them with `/boss import`.
upload-too-many-waves = These arenas have over { $most } waves in all, the limit for one upload, so nothing was saved.
upload-too-complex = These files name more phases, powers, loot and spawns, or hold more mistakes, than the limit for one upload. Send fewer at a time.
upload-bad-zip = { $file } is not a zip that can be opened. Zip the files again.
upload-other-archive = { $file } is an archive of a kind that cannot be opened here. Send the same files as a .zip or .tar.gz.
upload-zip-index = { $file } is cut short, or its list of files is over the limit of { $most } MiB. Zip fewer files, and send it again.
bad-boss-room = With their phases and powers, these bosses are over the limit on what one server can keep, so nothing was saved. Import fewer.
upload-unreadable = Could not read { $file }: { $cause }.
upload-nothing-usable = Nothing could be used. { $cause }
upload-perhaps-skipped = { $refusal } Also: { $cause }
upload-no-boss = There is no EliteMobs boss file in this. Send .yml files from the `custombosses` folder, alone or in one zip.
upload-passed-over = Left out, with no boss keys: { $count } { $count ->
        [one] file
       *[other] files
    }, such as { $file }.
upload-backups = Left out, as a second copy of `custombosses`: { $count } { $count ->
        [one] file
       *[other] files
    }.
upload-no-settings = There is no settings file in this. Send MobCombatSettings.yml, spigot.yml, skills.yml, ItemSettings.yml, a zip of them, or an export.
upload-bad-export = This export has a section, a boss name or a phase that is not as bossmath writes it. Nothing changed.
upload-newer-export = This export comes from a newer bossmath. Nothing changed.

## Labels

finding-broken_file = Unreadable files
finding-missing_phase = Missing phase files
finding-health_cap = Flattened by the health cap
finding-misread = Misread by the plugin
finding-one_shot_cap = At the one-shot cap
finding-tough_reinforcement = Reinforcements tougher than their boss
finding-ignored_setting = Settings that the mode ignores
finding-out_of_range = Values out of range
finding-duplicate_file = Files with the same name
finding-too_old = Files too old to use
finding-arrow_immune = Immune to this weapon
finding-cap_unknown = Unknown health cap
finding-missing_file = Names with no file
finding-shared_file = Files that other places use
finding-not_patched = Files left unedited
named-as-summon = reinforcement
named-as-mount = mount
named-as-loot = loot item
named-as-power = power
named-as-wave = boss
unsafe-quoted = a multiplier is in quotes, where the plugin does not read it. Remove them and send it again
unsafe-tagged = a value to change has a tag, such as `!!str`. Remove the tag and send it again
unsafe-shape = a value to change is shared with another key, or is not a plain number
unsafe-same_name = another file has its name, and was edited in its place
