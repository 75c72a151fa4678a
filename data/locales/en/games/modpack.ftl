### The modpack.

## Commands and options

about-modpack = Cisco's Fantasy Medieval RPG (Apotheosis): attributes, defence, weapons and spells
about-modpack-attribute = How do these bonuses add up?
about-modpack-defense = How much of a hit gets through?
about-modpack-attack = What does my weapon or bow deal?
about-modpack-spell = Spell power, mana, cooldown and cast time
name-crit_stacking = Critical stacking
opt-crit_stacking = How Apotheosis chains criticals
name-armor_formula = Armor formula
opt-armor_formula = The modpack's armor formula: apothic as in the game, or vanilla as in its guide
name-soft_cap_knee = Start of the soft cap
opt-soft_cap_knee = Where the soft cap starts: 1.75, or 1.5 in later builds
opt-modpack-loadout = A saved modpack loadout, or none (default: your own)
name-base = Base
opt-base = The attribute's base value
name-add = Additions
opt-add = Flat bonuses, such as 2 3
name-base_percent = Base percentages
opt-base_percent = Percentages of base, which add up
name-total_percent = Total percentages
opt-total_percent = Percentages of total, which multiply
name-damage = Damage
opt-damage = The hit's raw damage
name-armor = Armor
opt-armor = Your armor points
name-toughness = Armor toughness
opt-toughness = Your armor toughness
name-armor_pierce = Armor Pierce
opt-armor_pierce = Armor points that the attacker ignores
name-armor_shred = Armor Shred
opt-armor_shred = Armor that the attacker ignores, in percent
name-protection_pierce = Protection Pierce
opt-protection_pierce = Protection points that the attacker ignores
name-protection_shred = Protection Shred
opt-protection_shred = Protection that the attacker ignores, in percent
name-evasion_points = Evasion points
opt-evasion_points = Evasion points from the skill tree
name-block_points = Block points
opt-block_points = Blocking points from the skill tree
name-dodge = Dodge chance
opt-dodge = Apotheosis dodge chance, in percent
name-weapon_damage = Weapon damage
opt-weapon_damage = The weapon's or bow's damage
name-attack_bonus = Attack bonus
opt-attack_bonus = Flat attack damage bonus
name-fire = Fire damage
opt-fire = Fire damage added to each hit
name-cold = Cold damage
opt-cold = Cold damage added to each hit
name-arrow_damage = Arrow damage
opt-arrow_damage = For a bow: your Arrow Damage, such as 120% or +20%
name-draw_time = Draw time
opt-draw_time = For a bow: the time to draw it
name-draw_speed = Draw speed
opt-draw_speed = For a bow: your Draw Speed, such as 120% or +20%
opt-modpack-base_power = The spell's power at level 1
name-power_per_level = Power per level
opt-power_per_level = Power added by each spell level
name-spell_level = Spell level
opt-spell_level = The spell's level
name-school_power = School power
opt-school_power = Your power in the spell's school, such as 120% or +20%
name-pack_multiplier = Pack multiplier
opt-pack_multiplier = The pack's multiplier for this spell
name-max_mana = Max mana
opt-max_mana = Your max mana
name-mana_regen = Mana regeneration
opt-mana_regen = Your Mana Regeneration, such as 120% or +20%
name-mana_cost = Mana cost
opt-mana_cost = The spell's mana cost, or its mana a second if it is channelled
name-cooldown_reduction = Cooldown reduction
opt-cooldown_reduction = Your Cooldown Reduction, such as +20%
name-cast_speed = Cast speed
opt-cast_speed = Your cast speed, such as 120% or +20%
name-channelled = Channelled
opt-channelled = A channelled spell, which cast speed lengthens
name-origin = Origin
opt-origin = An origin that changes damage taken
name-spell_power = Spell power
opt-spell_power = Your Spell Power, such as 120% or +20%
name-cooldown = Cooldown
opt-cooldown = The spell's base cooldown
name-cast_time = Cast time
opt-cast_time = The spell's base cast time
name-crit_multiplier = Critical multiplier
opt-crit_multiplier = Apotheosis crit damage, such as 210% or 2.1

## Answers

attribute-title = { $base } becomes { $value }
attribute-next = The next bonus would add: **{ $flat }** for +1, **{ $base }** for +10% of base, **{ $total }** for +10% of total.
defense-title = A hit of { $damage } deals { $taken }
defense-armor = Armor stops **{ $share }** and leaves { $left }.
defense-avoid = You avoid **{ $chance }** of attacks altogether.
defense-effective = Your { $health } HP is worth **{ $effective }** against hits of this size.
defense-next = Five more points would give: health { $health }, armor { $armor }, evasion { $evasion }.
attack-title = { $dps } DPS, { $average } a hit on average
attack-hits = A normal hit deals **{ $hit }**, { $rate } times a second.
attack-hits-target = The target takes **{ $taken }** of a normal hit's { $hit }, { $rate } times a second.
attack-criticals = Criticals ({ $chance }) are worth { $average } on average, and up to **{ $best }** raw.
attack-penetration = What you ignore of its defences is worth **{ $gain }**.
attack-next = Next: 5 Armor Pierce gives { $pierce }, 10% Armor Shred { $shred }, 1 damage { $damage }.
spell-power = Spell power: **{ $power }**
spell-cooldown = Cooldown: { $time }
spell-cast = Cast time: { $time }
spell-time = **{ $time }**
spell-time-changed = **{ $time }**, instead of { $base }
spell-mana = Mana: **{ $mana }** a second
spell-mana-short = Mana sets the pace: one cast every { $time }, so a shorter cooldown buys only burst.
spell-mana-enough = A cast's mana is back in { $time }, so more regeneration buys nothing for this spell alone.
modpack-toughest = { $name } lasts longest: { $score }.
score-effective-health = { $health } effective HP
turn-armor = { $armor } target armor
turn-any-armor = whatever the target's armor
turn-hit-size = { $damage } damage a hit
turn-any-hit-size = whatever the size of the hit
decider-hit = damage per hit
decider-speed = attack speed
decider-through-armor = getting through armor
decider-health = health
decider-reductions = Protection and other reductions
decider-avoidance = avoiding hits
assumed-crit-damage = { $multiplier } crit damage
assumed-criticals-multiply = criticals that multiply (Apothic Attributes up to 2.8.0)
assumed-criticals-add = criticals that add up (Apothic Attributes from 2.8.1)
assumed-unclamped = the pack does not limit this attribute
assumed-health = { $health } HP
assumed-shield = a shield in the off hand
assumed-vanilla-armor = vanilla's armor formula
assumed-apothic-armor = Apothic Attributes' armor formula
assumed-sword-speed = 1.6 attacks a second
assumed-unarmored = a target with no armor
assumed-mana = { $mana } max mana
assumed-defence-only = ranked on defence, since not all have a weapon
column-effective-health = EHP
chart-dps = DPS
chart-target-armor = The target's armor
chart-effective-health = Effective health
chart-hit-size = Damage of the hit
modpack-by-guide = The pack's guide says { $figure } a hit, but the pack does not use vanilla's armor.
spell-too-costly = You cannot cast this: it costs more than your { $mana } max mana
spell-channel = At { $rate } mana a second, the whole channel costs **{ $total }**.
spell-channel-dry = A full mana bar runs out after **{ $time }**, before the channel ends.
spell-channel-untimed = A channelled spell is paid by the second: give { $option } for its whole cost.

## Warnings

warn-stat_capped = At their cap against this hit: { $options }. More health or evasion still helps.
warn-soft_cap = Past the soft cap at { $knee }, each point buys less and less: { $options }.

## Problems

bad-needs-hit = Which armor is better depends on the size of the hit. Give { $option }, as in `more: damage:20`.

## Labels

crit_stacking-multiplicative = multiplicative (through 2.8.0)
crit_stacking-additive = additive (from 2.8.1)
armor_formula-vanilla = vanilla
armor_formula-apothic = Apothic
    .also = Apotheosis
origin-none = None
origin-hubris = Hubris
origin-berserkergang = Berserkergang
origin-athena = Athena, after the dragon
origin-vishnu = Vishnu

## Steps

step-sure_criticals = Sure criticals
step-lucky_criticals = With one more
step-toughness_cap = Toughness cap
step-armor_left = Armor after shred and pierce
step-protection_left = Protection after shred and pierce
step-origin = With the origin
step-evasion = Evasion
step-block = Blocking
step-avoid_chance = Chance to avoid
step-effective_health = Effective health
step-attribute_flat = Base and additions
step-attribute_base_percent = Percentages of base
step-attribute = Value
step-flat_damage = Flat damage
step-physical_damage = Without fire and cold
step-hit_taken = Hit taken
step-average_taken = Taken on average
step-dps = DPS
step-spell_base = At this level
step-spell_power = Power
step-mana_per_second = Mana a second
step-channel_mana = Mana for the whole channel
step-time_factor = Time factor
step-soft_cap = Time factor, past the soft cap
step-cooldown = Cooldown
step-cast_time = Cast time
