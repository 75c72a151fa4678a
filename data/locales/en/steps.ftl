steps-title = Step by step
steps-heading = **{ $name }**
steps-line = { $label }: { $formula } = **{ $value }**
steps-value = { $label }: **{ $value }**

## EliteMobs

step-base_health = Health for its level
step-health_cap = Health cap
step-boss_health = With its multiplier
step-health_floor = At least 1 HP
step-party_health = For the party
step-base_damage = Base damage
step-speed_factor = Attack speed
step-skill_adjustment = Skill
step-weapon_bonus = Weapon level
step-weapon_adjustment = Weapon adjustment
step-gear_cap = Gear cap
step-charge = Charge
step-launch = Launch speed
step-skill_arrow = Skill arrow
step-sweep = Sweep
step-magic_power = Spell power
step-potions = Potions
step-sharpness = Sharpness and Power
step-slayer = Smite or Bane
step-arrow_immune = Immune to projectiles
step-formula_damage = Damage
step-rescale = Rescaled to its real health
step-modified_damage = With multipliers
step-rounding = The game's rounding
step-raw_damage = Raw damage
step-bonus_sum = Bonuses, added up
step-with_bonuses = With bonuses
step-crit_chance_cap = Crit chance cap
step-average_damage = Average hit
step-hits = Hits
step-phase_hits = Hits for a phase
step-recharge_speed = Recharge speed
step-swing_ticks = Ticks per swing
step-hit_rate = Hits a second
step-seconds = Seconds
step-autoclicker = With autoclicker penalties
step-thorns = Thorns
step-skill_health = Your health
step-player_health = With extra health
step-gear_score = Gear score
step-gear_reduction = Gear reduction
step-gear_adjustment = Gear adjustment
step-falloff = Distance from the blast
step-damage_floor = At least 1
step-boss_potions = The boss's potions
step-resistance = Resistance
step-one_shot_ceiling = One-shot cap
step-blocked_projectile = Projectile blocked
step-shield = Shield
step-reduction_cap = Cap on one bonus
step-after_bonuses = After bonuses
step-total_reduction_cap = Cap on all bonuses
step-absorption = With absorption
step-negation = With cancelled hits
step-xp_curve = XP for the next level
step-xp_soft_cap = Soft cap
step-xp_window = Level window
step-xp_worth = The boss's multipliers
step-xp_pool = XP for the kill
step-xp_share = Your share
step-xp_weapon_share = This weapon's share
step-xp_armor = Armor XP
step-xp_perks = With perks
step-kills = Kills

## Vanilla and the mace

step-mace_attack = Mace with potions
step-no_hit = Too weak to hit
step-charged_attack = At this charge
step-fall_bonus = Fall bonus
step-density = With Density
step-smash = Smash
step-with_slayer = With Smite or Bane
step-dragon_body = Away from the head
step-armor_points = Armor points that hold
step-armor_cap = Armor cap
step-armor_share = Share stopped by armor
step-breach = With Breach
step-after_armor = After armor
step-protection_cap = Protection cap
step-protection = Protection
step-damage_taken = Damage taken
step-miss = Fall damage on a miss
step-miss_taken = Fall damage taken

## The modpack

step-sure_criticals = Sure criticals
step-lucky_criticals = With one more
step-average_multiplier = Average multiplier
step-toughness_cap = Toughness cap
step-armor_left = Armor after shred and pierce
step-protection_left = Protection after shred and pierce
step-origin = Origin
step-evasion = Evasion
step-block = Blocking
step-avoid_chance = Chance to avoid
step-effective_health = Effective health
step-attribute_flat = Base and additions
step-attribute_base_percent = Percentages of base
step-attribute = Value
step-flat_damage = Flat damage
step-hit = Hit
step-dps = DPS
step-spell_base = At this level
step-spell_power = Power
step-mana_per_second = Mana a second
step-time_factor = Time factor
step-soft_cap = Time factor, past the soft cap
step-cooldown = Cooldown
step-cast_time = Cast time

## Origin

step-total_atk = Attack
step-distance = Distance
step-buffed_defense = Its buffed defence
step-defense = Defence
step-elemental_resistance = Elemental resistance
step-weakness_points = Weakness
step-crit_rate = Crit rate
step-crit_multiplier = Crit multiplier
step-crit_floor = Never under ×1
step-critical_damage = Critical hit

## Enrage

step-healed_health = Health with healing
step-raw_needed = Before its reduction
step-group_dps = Group DPS
step-margin = With the margin
step-player_dps = DPS each, while active
step-damage_per_hit = Per hit
step-dealt_dps = DPS that gets through
step-net_dps = Less its healing
