### The Seven Deadly Sins: Origin.

## Commands and options

about-origin = What does a hit deal in Seven Deadly Sins: Origin?
name-crit_damage = Critical damage
opt-crit_damage = Crit damage as the game shows it, such as 140% in Origin or 210% in Apotheosis
name-crit_resistance = Critical resistance
opt-crit_resistance = The Origin target's crit resistance, in percent (default: 10)
name-crit_damage_resistance = Critical damage resistance
opt-crit_damage_resistance = The Origin target's crit damage resistance, in percent
name-debuffs = Debuffs
opt-debuffs = Origin debuffs on the target, by name
name-atk = ATK
opt-atk = Your attack
name-elemental_atk = Elemental ATK
opt-elemental_atk = Your elemental attack
name-skill = Skill
opt-skill = The skill's multiplier, in percent
name-defense_constant = Defence constant
opt-defense_constant = The defence that halves a hit; sources give 5128 or 5600
opt-origin-loadout = A saved Origin loadout, or none (default: your own)
name-potential = Potential
opt-potential = Your potential tier's damage bonus, in percent
name-atk_bonus = ATK bonus
opt-atk_bonus = All of your ATK %, if the attack that you gave is before it
name-damage_taken = Damage taken
opt-damage_taken = Other "damage taken" effects on the target, in percent
name-weakness_points = Weakness points
opt-weakness_points = The target's weakness: 2000 is +20%, and negative resists
name-elemental_resistance = Elemental resistance
opt-elemental_resistance = The target's elemental resistance, in percent
name-defense = Defence
opt-defense = The target's defence
name-distance = Distance
opt-distance = Distance to the target, in game units

## Answers

origin-title = { $average } a hit on average
origin-hits = A normal hit deals **{ $normal }**, and a critical **{ $critical }**.
origin-debuffs-alone = The debuffs are worth **{ $gain }**.
origin-chance = **{ $effective }** of hits are critical: your { $chance }, less the target's { $resistance } resistance.
origin-next = 10 more points would give: ATK % **{ $atk }**, crit chance **{ $chance }**, crit damage **{ $damage }**.
origin-debuffs = The debuffs' { $sum } is really worth **{ $gain }**, since it joins your own { $own } in one sum.
turn-crit-resistance = { $resistance } crit resistance
turn-any-crit-resistance = whatever the crit resistance
decider-atk = ATK
decider-atk-bonus = ATK %
decider-potential = the potential tier
decider-elemental = elemental ATK
decider-origin-skill = the skill's multiplier
decider-damage-bonus = damage bonuses and debuffs
decider-target = the target's weakness and defences
assumed-crit-resistance = { $resistance } crit resistance
assumed-no-crit-damage = no crit damage
assumed-no-defense = no defence
assumed-defense-constant = defence constant { $constant }
assumed-community-model = the community's model of the game
column-normal = Normal
column-average = Average
chart-average-hit = Average hit
chart-crit-resistance = The target's crit resistance (%)
origin-title-undefended = { $average } a hit on average, before defence
origin-next-atk-unknown = 10 more points would give: crit chance **{ $chance }**, crit damage **{ $damage }**. ATK % gives at most { $atk }, and half of that if you already have +100%.
score-damage-undefended = { $damage } damage before defence

## Warnings

warn-read_as-percent = { $option } is a percentage, and was read as **{ $value }**. Write it as the game shows it, such as `140%`.
warn-no_effect-defense = This target has { $bonus } defence, which counts only once you give { $option }.
warn-crit_floor = Criticals are worth a normal hit until your crit damage passes the target's { $resistance } resistance.
warn-suspected_crit_cap = The game's server may cap the effective crit rate at { $cap }; nobody has confirmed it.
warn-distance = Beyond { $range } units, distance cuts this hit to { $factor }.

## Labels

origin_target-normal = Ordinary mob
    .also = base
origin_target-elite = Elite or field boss
origin_target-dungeon = High dungeon tier
origin_target-taranis = Taranis
origin_target-golem = Junction Golem
debuff-forest_mark = Forest Mark (King)
    .also = King
debuff-deep_wound = Deep Wound (Slader)
    .also = Slader
debuff-initiative = Initiative (lowest tier)
debuff-initiative_max = Initiative (highest tier)
debuff-electromagnet = Electromagnet (Daisy)
    .also = Daisy

## Steps

step-total_atk = Attack
step-atk_bonus = With ATK %
step-potential = Potential
step-distance = Distance
step-buffed_defense = Its buffed defence
step-defense = Defence
step-elemental_resistance = Elemental resistance
step-weakness_points = Weakness
step-crit_rate = Crit rate
step-crit_multiplier = Crit multiplier
step-crit_floor = Never under ×1
step-critical_damage = Critical hit
