### /help, buttons and menus.

## Commands and options

about-help = The commands, with examples
name-command = Command
opt-command = The command to explain
name-option = Option
opt-option = The option to explain
name-all_options = All options
opt-all_options = List the options that go in more
opt-origin-crit_chance = Your crit rate on the stat screen, in percent
opt-modpack-crit_chance = Your Crit Chance attribute, in percent; it may pass 100%
opt-modpack-attack_speed = Your Attack Speed attribute, in attacks a second
opt-crit-crit_chance = Your critical chance in percent, as your game shows it
opt-mace-smite = The mace's Smite level
opt-mace-bane = The mace's Bane of Arthropods level
opt-mace-breach = The mace's Breach level

## Buttons and menus

button-explain = Explain
button-hide-steps = Hide steps
button-chart = Chart
button-hide-chart = Hide chart
button-level-down = Level -1
button-level-up = Level +1
button-boss-down = Boss -1
button-boss-up = Boss +1
button-join = Join
button-leave = Leave
button-open-form = Open the form
button-fix-form = Fix it
button-own-numbers = Use my numbers
button-set-up = Set up my character
button-try = Try it
button-all-options = All options
button-help = All commands
button-back = Back
menu-commands = All the commands
menu-options = What does an option mean?
menu-what-if = What if…
example-title = Example · { $title }
example-intro = *These numbers are made up. Tap **Use my numbers** to ask about yourself.*
example-intro-no-form = *These numbers are made up. Type* `/{ $command }` *to ask your own question.*
form-own-numbers = /{ $command } with your numbers

## Help

help-title = bossmath answers your combat questions
help-start = Tap **Set up my character** once, and every answer is about you. Or tap a question to see an example.
help-rest = The menu has the rest: XP, the mace, other games, and tools for staff.
help-embeds = -# See no answer below? Turn on **Show embeds and preview website links** in Discord's Chat settings.
help-sync-first = **First, set this server up:** give `/settings sync` a zip or .tar.gz of `plugins/EliteMobs`, and I will know its rules, bosses and dungeons. Leave out `Database.yml` and the `data` folder, which hold a password and your players' data.
help-start-with = Describe your character once with `{ $call }`, and every answer is about you.
help-tap = Tap to start typing: { $commands }
help-question = { $question } `{ $example }`
help-try = Try `{ $example }`
help-command = `{ $name }`: { $about }
help-command-title = { $name }: { $about }
help-main-option = { $option }: { $about }
help-details = Give { $option } for a command's examples and options.
help-option-details = Give { $option } for what one option means and accepts.
help-more = In { $more }, as `name:value`: { $names }
help-in-more = Type it in { $more }, as `{ $option }:value`.
help-rules = the EliteMobs rules that /settings keeps
help-flags = Options: { $names }
help-option-title = { $name } ({ $command } { $option })
help-option = { $about }.
help-option-meanings = { $name } ({ $option }) has several meanings
help-option-in = **{ $owner }:** { $about }. { $usage }
help-choices = All of them: { $names }
ask-win = Can I beat this boss?
ask-farm = Where do I farm?
ask-party = Can my party win?
ask-time = How long to kill?
ask-survive = How many hits can I take?
ask-drop = Is this drop better?
ask-improve = What do I improve?
ask-bonuses = Which bonuses?
ask-weapon = Axe or sword?
ask-xp = Kills to next level?
ask-enrage = Before the enrage?
ask-crit = What are crits worth?
ask-mace = Mace: how high?
ask-modpack = Modpack: my armor?
ask-origin = Origin: my hit?
ask-tune = Staff: tune a boss

## Problems

bad-askers-button = That button is for the member who asked, since it changes their loadout. Ask the same question to get your own.
bad-joined-already = You are in this party already.
bad-not-joined = You are not in this party.
bad-join-full = This party is full: it holds { $most } players at most.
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
