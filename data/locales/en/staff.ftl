### /audit, /tune, /boss, /settings and uploaded files.

## Commands and options

about-boss = This server's bosses
about-boss-save = Save a boss, or change some of its options (Manage Server)
about-boss-import = Import EliteMobs boss files (Manage Server)
about-boss-show = Show a boss
about-boss-list = List the saved bosses
about-boss-delete = Delete a boss (Manage Server)
about-audit = Check a dungeon's boss files
about-tune = Find the multipliers for the fight that you want
about-settings = This server's rules and language
about-settings-show = Show the settings
about-settings-set = Change settings (Manage Server)
about-settings-reset = Put settings back to their defaults (Manage Server)
about-settings-import = Read settings from the server's files or an export (Manage Server)
about-settings-export = Download the settings and bosses as one file
opt-only = Settings to reset, by name (default: all)
opt-search = Part of a boss's name
opt-boss-name = The boss's name
opt-boss-save-boss = A preset or saved boss to start from
opt-audit-level = The players' level (default: matched to each boss)
opt-tune-level = The players' level (default: the boss's)
opt-fight_time = How long the fight should last, such as 90s
opt-hits_to_kill = How many hits the boss should take, from everyone together
opt-hits_to_die = In how many hits a player should die

## Answers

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
dynamic-short = dyn.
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
assumed-dynamic-level = dynamic bosses at level { $level } or their summoner's
assumed-no-powers = no powers or scripts
column-to-kill = To kill
column-from = From
column-health-multiplier = ×HP
column-damage-multiplier = ×Damage
column-boss = Boss
column-level = Lv
column-health = HP
column-tier = Tier
chart-audit = Hits to kill: the toughest bosses
chart-audit-actual = In the game
chart-audit-uncapped = Without the health cap

## Warnings

warn-health_cap-tune = Under the { $cap } health cap, no multiplier gives more than { $hits } hits. Set the cap in spigot.yml to at least **{ $needed }** as well.
warn-health_cap-audit = { $file }: the health cap flattens it to { $effect }.{ $since } It needs `maxHealth.max` at { $needed } in spigot.yml.
warn-health_cap-dynamic = { $file }: the health cap flattens this dynamic boss from level { $level }. Up to level 100, it needs `maxHealth.max` at { $needed } in spigot.yml.
warn-arrow_immune-audit = { $file }: immune to this weapon's projectiles.
warn-one_shot_cap-tune = The one-shot cap leaves players 1 HP, so they last at least { $hits } hits whatever the multiplier.
warn-one_shot_cap-audit = { $file }: its hit of { $uncapped } is at the one-shot cap of a player with { $health } HP.
warn-ignored_setting-mode = { $file }: its `normalizedCombat` is overruled, and it fights in { $mode } combat.
warn-broken_file = { $file }, line { $line }: not valid YAML, so the file was skipped. Look there for a tab, bad indentation, an open quote, a non-breaking space or a pasted code fence.
warn-broken_file-empty = { $file } is empty, so it was skipped.
warn-broken_file-unreadable = { $file }: could not be read (damaged, encrypted or oddly compressed), so it was skipped.
warn-broken_file-large = { $file }: over the limit of { $most } MiB for one YAML file, so it was skipped.
warn-broken_file-complex = { $file }, line { $line }: over the limit on aliases, on values or on nesting ({ $depth } deep), so the file was skipped.
warn-misread = { $file }: the plugin reads `{ $key }`: { $written } as **{ $read }**. Write `{ $key }`: { $fix } instead.
warn-misread-key = { $file }: the plugin ignores the key { $typed }. Spell it `{ $key }`.
warn-misread-list = { $file }: the plugin reads `{ $key }` only as a list of texts, such as `- { $example }`.
warn-misread-entry = { $file }: the plugin skips “{ $entry }” in `{ $key }`. Write one exact item in capitals, with no spaces: `{ $example }`.
warn-misread-phases = { $file }: “{ $entry }” in `phases` switches every phase off. Write each as `{ $example }`, { $most } at most.
warn-out_of_range = { $file }: `{ $key }` is out of range, and counts as { $kept }.
warn-missing_phase = { $file }: its phase file { $phase } is not in the upload, so that phase is left out. Send them together in a zip.
warn-duplicate_file = { $file }: an earlier file has the same name, and is the one that counts.
warn-tough_reinforcement = { $file }: its reinforcement { $reinforcement } is tougher than it is, with { $health } HP against { $own }.
warn-too_old = { $file } is from before EliteMobs 7, too old to use. Start version 10 once and send the file that it writes.
warn-old_keys = { $file } has old keys that version 10 ignores: { $keys }.

## Problems

bad-boss-limit = That would pass the limit of { $most } saved bosses, so nothing was saved.
bad-preset-delete = { $name } is a preset, which cannot be deleted.
bad-nothing-to-set = Give at least one setting, such as { $example }.
bad-no-target = Give at least one target: { $options }.
bad-tune-health = No health multiplier gives that many hits: these players deal no damage, or far too much.
bad-tune-health-floor = No health multiplier is low enough: even at the least, these players need { $hits } hits.
bad-tune-damage = No damage multiplier can hurt these players, because of Resistance, a shield or a multiplier of 0.
upload-too-large = The file is over the limit of { $most } MiB. Zip only the .yml files.
upload-unpacks-too-large = The YAML files come to more than the limit of { $most } MiB unpacked. Send fewer at a time.
upload-too-many = That is over the limit of { $most } files. Send fewer at a time.
upload-bad-zip = { $file } is not a zip that can be opened. Zip the files again.
upload-other-archive = { $file } is an archive of a kind that cannot be opened here. Send the same files as a .zip.
upload-zip-index = { $file } is cut short, or its list of files is over the limit of { $most } MiB. Zip fewer files, and send it again.
bad-boss-room = With their phases and powers, these bosses are over the limit on what one server can keep, so nothing was saved. Import fewer.
upload-unreadable = Could not read { $file }: { $cause }.
upload-nothing-usable = Nothing could be used. { $cause }
upload-no-boss = There is no EliteMobs boss file in this. Send .yml files from the `custombosses` folder, alone or in one zip.
upload-passed-over = Left out, with no boss keys: { $count } { $count ->
        [one] file
       *[other] files
    }, such as { $file }.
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
