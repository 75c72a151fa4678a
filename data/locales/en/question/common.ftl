### What several commands say, and the terminal's own flags.

## Commands and options

about-program = A combat calculator. With no command, runs the Discord bot.
about-health = Succeeds while the running bot is connected to Discord
about-completions = Prints a shell's completion script
flags-output = Output
flag-json = Print one JSON object
flag-explain = Show each step of the calculation
flag-chart = Write the chart to this PNG file
flag-output = Write the answer's file here: an audit's CSV, tuned files as a zip, or an export
flag-guild = Use this Discord server's saved data
flag-with = Answer as if this EliteMobs folder or archive had just been synced, and save nothing
bad-with-save = { $option } saves nothing, so it cannot go with a command that saves.
flag-fail-on-warning = Exit with status 1 if the answer has a warning
name-more = More
opt-more = Any other option, as name:value name:value (see /help)
name-private = Private
opt-private = Show the answer to you alone
name-file = File
opt-file = A .yml file, or a .zip or .tar.gz of them
name-unset = Remove
opt-unset = Saved options to remove, by name
name-language = Language
opt-language = The language of answers: auto, en or fr
name-private_replies = Private replies
opt-private_replies = Show answers to the asker alone

## Answers

yes = yes
no = no
armor = armor
assumed = Assumed: { $list }.
more-warnings = … and { $count } more { $count ->
        [one] warning
       *[other] warnings
    }.
more-rows = … and { $count } more
hits-title = { $boss }: { $hits } { $hits ->
        [one] hit
       *[other] hits
    }, about { $time }
factor-potions = potions
factor-enchantments = enchantments
factor-modifier = the boss's modifier for this weapon
factor-bonuses = skill bonuses
saved-option = { $option } { $value }
saved-nothing = no options
deleted-held = It held: { $options }.
usage = Takes { $accepted }.
usage-default = Takes { $accepted }. Default: { $default }.
column-to-die = To die
column-time = Time
column-phase = Phase
chart-logarithmic = { $title } (log scale)

## Warnings

warn-read_as = { $option } “{ $text }” was read as **{ $value }**.
warn-rounding_sliver = The game rounds each hit to two decimals, so { $fewer } { $fewer ->
        [one] hit leaves
       *[other] hits leave
    } { $left } HP and the kill takes { $hits }.
warn-arrow_immune = This boss is immune to arrows and thrown tridents, in at least one phase.
warn-crit_cap = Crit chance past { $cap } buys nothing.
warn-unused = Not used in this question: { $options }.
warn-loadout-game = { $option } { $name } is not used: it is for another game than this question's ({ $game }).

## Problems

bad-value = { $option } cannot be “{ $value }”. It takes { $accepted }.
bad-missing = { $option } is needed. It takes { $accepted }.
bad-with-suggestion = { $problem } Did you mean { $name }?
bad-exclusive = Give { $first } or { $second }, not both.
bad-twice = { $option } is given twice, with different values.
bad-too-long = { $option } is over the limit of { $most } characters.
bad-more = “{ $text }” has no option name. Write options as `name:value`, such as `sharpness:5 strength:2`.
bad-unknown-option = There is no option “{ $name }” here; `/help` lists them.
bad-unknown-command = There is no command “{ $name }”; `/help` lists them. If it was just updated, reload Discord.
bad-permission = Only members with the Manage Server permission can change this.
bad-no-output = This answer has nothing for { $option }.
bad-stored = The saved value of { $option } is not valid: it takes { $accepted }. Save it again.
bad-stored-boss = The saved phases or modifiers of { $name } are not valid. Import it again.
bad-boss = { $option }: no boss is called “{ $name }”. Pick a saved one, or a preset: { $presets }.
bad-loadout = { $option }: no loadout is called “{ $name }”. `/loadout list` shows them.
bad-ambiguous = Several are called “{ $name }”. Pick one: { $names }.
bad-loadout-game = { $name } is a loadout for another game than this question's ({ $game }).
bad-which-game = These options fit several games ({ $games }). Say which with { $option }.
bad-no-default-own = You have no default loadout for this game yet. Set one up with `/loadout edit`.
bad-no-default = { $member } has no default loadout for this game. They can set one up with `/loadout edit`.
bad-no-default-unknown = A member that you mentioned has no loadout here. They can set one up with `/loadout edit`.
bad-member = No member called “{ $name }” has loadouts here. `/loadout list` shows who has.
bad-output-is-input = { $option } names a file that is being read. Pick another name, so that it stays as it is.
bad-with-cause = { $cause } { $problem }
bad-or-set-up = { $problem } Or set up your character once with `/loadout edit`.
fault = Something went wrong on our side. It has been logged; please try again.
cannot-write = Could not write { $file }: { $cause }.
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
accepts-contender = a saved loadout or a mention, `name:value` options, or both
accepts-file = a .yml, .zip or .tar.gz file
accepts-loadout-name = 1 to { $most } letters, digits, spaces, dashes or underscores

## Labels

language-auto = The asker's
language-en = English
    .also = en-US | en-GB
language-fr = French
    .also = fr-FR

## Steps

steps-title = Step by step
steps-heading = **{ $name }**
steps-line = { $label }: { $formula } = **{ $value }**
steps-value = { $label }: **{ $value }**
output-not-written = Add { $option } { $file } to save the files.

## Options that each command describes in its own way

name-name = Name
name-confirm = Confirm
name-server = Server
name-user = User
name-party = Party
