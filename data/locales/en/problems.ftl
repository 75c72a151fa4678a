bad-value = { $option } cannot be “{ $value }”. It takes { $accepted }.
bad-missing = { $option } is needed. It takes { $accepted }.
bad-with-suggestion = { $problem } Did you mean { $name }?
bad-in-option = In { $option }: { $problem }
bad-exclusive = Give { $first } or { $second }, not both.
bad-twice = { $option } is given twice, with different values.
bad-too-long = { $option } is over the limit of { $most } characters.
bad-more = “{ $text }” has no option name. Write options as `name:value`, such as `sharpness:5 strength:2`.
bad-unknown-option = There is no option “{ $name }” here; `/help` lists them.
bad-unknown-command = There is no command “{ $name }”; `/help` lists them. If it was just updated, reload Discord.
bad-permission = Only members with the Manage Server permission can change this.
bad-stale-button = This button no longer works. Ask the question again.
bad-no-output = This command has nothing for { $option }.
bad-stored = The saved value of { $option } is not valid: it takes { $accepted }. Save it again.
bad-stored-boss = The saved phases or modifiers of { $name } are not valid. Import it again.
bad-boss = { $option }: no boss is called “{ $name }”. Pick a saved one, or a preset: { $presets }.
bad-loadout = { $option }: no loadout is called “{ $name }”. `/loadout list` shows them.
bad-ambiguous = Several are called “{ $name }”. Pick one: { $names }.
bad-not-yours = { $name } is another member's loadout. You can change only your own.
bad-reserved-name = “{ $name }” means no loadout, so it cannot be a name.
bad-loadout-limit = You have reached the limit of { $most } loadouts. Delete one first.
bad-server-loadout-limit = This server has reached its limit of { $most } loadouts.
bad-boss-limit = That would pass the limit of { $most } saved bosses, so nothing was saved.
bad-preset-delete = { $name } is a preset, which cannot be deleted.
bad-nothing-to-set = Give at least one setting, such as { $example }.
bad-attack = { $option } cannot be projectile with this weapon ({ $weapon }). Bows, crossbows and tridents shoot.
bad-bonus-count = A skill has at most { $most } active bonuses, and these belong to one skill: { $names }.
bad-mace-enchantments = A mace cannot have both { $first } and { $second }: Density, Breach, Smite and Bane exclude each other.
bad-target-level = { $option } must be above the skill's level, { $skill }.
bad-phase = { $option } cannot hold “{ $text }”. Write up to { $most } phases as health/duration or health/duration/healing: `2M/90s; 3M/2m/5k`.
bad-no-target = Give at least one target: { $options }.
bad-tune-health = No health multiplier gives that many hits: these players deal no damage, or far too much.
bad-tune-health-floor = No health multiplier is low enough: even at the least, these players need { $hits } hits.
bad-tune-damage = No damage multiplier can hurt these players, because of Resistance, a shield or a multiplier of 0.
slow-down = Slow down: that is a lot of charts or files at once. Try again in { $wait }.
fault = Something went wrong on our side. It has been logged; please try again.
cannot-write = Could not write { $file }: { $cause }.
file-too-large = **{ $file } is too large for Discord**, so it is not attached. The terminal can write it.

## What an option accepts

accepts-whole = a whole number from { $min } to { $max }
accepts-decimal = a number from { $min } to { $max }
accepts-percent = a percentage from { $min } to { $max }
accepts-duration = a duration such as 90s, 5m or 5:30, from { $min } to { $max }
accepts-flag = true or false
accepts-choice = one of { $choices }
accepts-either = { $number }, or one of { $choices }
accepts-list = up to { $most } values with spaces between, each { $each }
accepts-text = text
accepts-name = 1 to { $most } letters, digits, dashes or underscores
accepts-boss = a saved boss or a preset
accepts-loadout = a saved loadout
accepts-contender = a saved loadout, `name:value` options, or a loadout and then options
accepts-file = a .yml or .zip file

## Uploads

upload-too-large = The file is over the limit of { $most } MiB. Zip only the .yml files.
upload-unpacks-too-large = The YAML files come to more than the limit of { $most } MiB unpacked. Send fewer at a time.
upload-too-many = That is over the limit of { $most } files. Send fewer at a time.
upload-bad-zip = { $file } is not a zip that can be opened. Zip the files again.
upload-unreadable = Could not read { $file }: { $cause }.
upload-download-failed = The file could not be downloaded ({ $cause }). Nothing changed; send it again.
upload-nothing-usable = Nothing could be used. { $cause }
upload-no-boss = There is no EliteMobs boss file in this. Send .yml files from the `custombosses` folder, alone or in one zip.
upload-passed-over = Left out, with no boss keys: { $count } { $count ->
        [one] file
       *[other] files
    }, such as { $file }.
upload-no-settings = There is no settings file in this. Send MobCombatSettings.yml, spigot.yml, skills.yml, ItemSettings.yml, a zip of them, or an export.
upload-bad-export = This export has a section, a boss name or a phase that is not as bossmath writes it. Nothing changed.
upload-newer-export = This export comes from a newer bossmath. Nothing changed.

## Saved data

store-unreadable = The saved data ({ $file }) cannot be read: { $cause }. Tell whoever hosts the bot.
store-unwritable = Not saved: { $file } cannot be written ({ $cause }). Tell whoever hosts the bot.
store-damaged = The saved data ({ $file }) is damaged near line { $line }, and was left untouched. Whoever hosts the bot can mend or remove it.
store-newer = The saved data ({ $file }) is in format { $version }, from a newer bossmath, and was left untouched. The bot needs an upgrade.
store-too-large = The saved data ({ $file }) would be over its limit of { $most } MiB. Nothing changed.
store-slow = The saved data is still loading. Ask again in a moment.
