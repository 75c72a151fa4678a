### The words that people type in a value, and what is said of how a value was read.

## Words
## Each lists its spellings, with ` | ` between them. Case, accents and spaces are ignored, and
## every language's are accepted from everyone.

word-yes = true | yes | on
word-no = false | no | off
word-none = none
word-and = and
word-of = of
word-to = to
word-thousand = k | thousand | thousands
word-million = m | kk | mil | mill | million | millions
word-billion = b | kkk | bn | g | bil | bill | billion | billions
word-trillion = t | trillion | trillions
word-quintillion = quintillion | quintillions
word-hours = h | hr | hrs | hour | hours
word-minutes = m | min | mins | minute | minutes
word-rounds = r | round | rounds | turn | turns
word-seconds = s | sec | secs | second | seconds
word-ticks = tick | ticks
word-milliseconds = ms
word-level = level | lvl | lv
word-protection = protection | prot | p
word-full_set = full | set | armor | armour | with | in | +
word-points = points | point | pts
word-health = hp | health | health points | hit points | damage | dmg
word-hearts = heart | hearts | ❤ | ♥
word-blocks = block | blocks | m
word-a_second = /s | /sec | /second | a second | per second | per sec | each second | dps | hps
word-a_round = /r | /round | /turn | a round | per round | each round | a turn | per turn | dpr

## Warnings

warn-read_as-added = { $option }: { $before } + { $more } = **{ $value }**.
warn-read_as-appended = { $option }: { $more } comes on top of { $before }.
warn-read_as-replaced = { $option }: “{ $text }” replaces { $before }, since a `+` adds only to a percentage. Give the total.

## Problems

bad-unit = { $option } is not counted in “{ $unit }”. It takes { $accepted }.
accepts-health = HP or hearts, such as 16 or 8 hearts, from { $min } to { $max } HP
accepts-blocks = a number of blocks from { $min } to { $max }
accepts-rate = a rate such as 12/s or 12 a round, from { $min } to { $max } a second
accepts-place = a saved dungeon or arena
