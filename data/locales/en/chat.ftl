### /help, buttons and menus.

## Commands and options

about-help = The commands, with examples
opt-command = The command to explain
opt-option = The option to explain

## Answers

button-explain = Explain
button-hide-steps = Hide steps
button-chart = Chart
button-hide-chart = Hide chart
button-level-down = Level -1
button-level-up = Level +1
button-boss-down = Boss -1
button-boss-up = Boss +1
menu-what-if = What if…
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

## Problems

file-too-large = **{ $file } is too large for Discord**, so it is not attached. The terminal can write it.

## Labels

command-fight = /fight
command-bonuses = /bonuses
command-upgrade = /upgrade
command-privacy = /privacy
command-hits = /hits
command-boss-damage = /boss-damage
command-gear = /gear
command-compare = /compare
command-xp = /xp
command-crit = /crit
command-mace = /mace
command-enrage = /enrage
command-modpack = /modpack
command-origin = /origin
command-loadout = /loadout
command-boss = /boss
command-audit = /audit
command-tune = /tune
command-settings = /settings
command-help = /help
