### What several games say alike.

## Commands and options

name-target = Target
opt-target = A known Origin target
name-damage_bonus = Damage bonus
opt-damage_bonus = Your damage bonus, in percent
name-breach = Breach
opt-breach = The attacker's Breach level
name-target_health = Target's health
opt-target_health = The target's health, in HP
name-target_armor = Target's armor
opt-target_armor = The target's armor points
name-target_toughness = Target's toughness
opt-target_toughness = The target's armor toughness
name-target_protection = Target's Protection
opt-target_protection = The target's Protection: IV for a level on each piece, or 16 for points in all
name-health = Health
opt-health = Your max health, in HP
name-protection_points = Protection points
opt-protection_points = Your Protection: IV for a level on each piece, or 16 for points in all

## Answers

kill-never = Its { $health } HP never runs out.
kill-hits = **{ $hits } { $hits ->
        [one] hit
       *[other] hits
    }**
kill-in = { $hits } ({ $time })
kill-takes = { $health } HP takes { $hits }.
kill-takes-about = { $health } HP takes about { $hits }, or { $most } with no critical.
score-damage = { $damage } damage
turn-from = from **{ $point }** up
turn-below = below **{ $point }**
turn-between = from **{ $from }** to under **{ $point }**
turn-ahead = { $name } is ahead { $stretches }.
turn-and = { $first }, and { $second }
turn-never = { $name } is never ahead, { $anywhere }.
turn-always = On equal terms { $name } is ahead, { $anywhere }.
column-kill-hits = Hits
column-dps = DPS

## Warnings

warn-read_as-bonus = { $option } “{ $text }” was read as **{ $value }**. Write a bonus with its sign, such as `+20%`.
warn-read_as-level = { $option } “{ $text }” was read as **{ $value }** points in all. For a level on each piece, write it as `IV`.
warn-read_as-several = { $option } “{ $text }” was read as one number, **{ $value }**. For several players, give `roster` with spaces between them.

## Problems

accepts-multiplier = a multiplier such as 1.2, 120% or +20%, from { $min } to { $max }
accepts-protection = a level on each piece, such as IV, or { $min } to { $max } points in all
accepts-per-player = a player's DPS from { $min } to { $max }; `roster` takes one for each player

## Steps

step-armor_points = Armor points that hold
step-armor_cap = Armor cap
step-armor_share = Share stopped by armor
step-breach = With Breach
step-after_armor = After armor
step-protection_cap = Protection cap
step-protection = Protection
step-damage_taken = Damage taken
step-average_multiplier = Average multiplier
step-hit = Hit
step-median_hits = Hits by which half of the kills are done
step-whole_hits = Hits to kill
