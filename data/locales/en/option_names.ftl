### What each option is called, in the game's words. `more` accepts each name, and those in its `.also`.

## Every command

name-more = More
name-private = Private
name-language = Language
name-private_replies = Private replies
name-file = File
name-unset = Remove
name-name = Name
name-default = Default
name-command = Command
name-option = Option
name-all_options = All options
name-page = Page
name-kind = Game of the loadout
name-confirm = Confirm
name-server = Server
name-user = User

## An EliteMobs player

name-loadout = Loadout
name-level = Level
name-weapon = Weapon
name-attack = Attack
name-weapon_skill = Weapon skill
name-sword_skill = Swords
name-axe_skill = Axes
name-mace_skill = Maces
name-hoe_skill = Hoes
name-trident_skill = Tridents
name-spear_skill = Spears
name-bow_skill = Bows
name-crossbow_skill = Crossbows
name-staff_skill = Staves
name-wand_skill = Wands
name-weapon_level = Weapon level
name-vanilla_weapon = Vanilla weapon
name-sharpness = Sharpness and Power
    .also = sharp | power
name-smite = Smite
name-bane = Bane of Arthropods
name-crit_chance = Critical chance
    .also = crit | crit rate
name-critical_strikes = Critical Strikes
name-strength = Strength
name-weakness = Weakness
name-attack_speed = Attack speed
name-ticks = Ticks between hits
name-hits_per_second = Hits a second
name-launch_velocity = Launch speed
name-arrow_multiplier = Arrow multiplier
name-base_power = Base power
name-blast_distance = Distance from the blast
name-bonus_damage = Damage bonuses
name-raw_hit = Ability damage
name-thorns = Thorns
name-armor_skill = Armor skill
name-armor_level = Armor level
name-armor_material = Armor material
name-gear_score = Melee armor
name-helmet = Helmet
name-chestplate = Chestplate
name-leggings = Leggings
name-boots = Boots
name-protection = Protection
    .also = prot
name-type_protection = Matching Protection
name-projectile_protection = Projectile Protection
name-blast_protection = Blast Protection
name-fire_protection = Fire Protection
name-hand_protection = Protection in hand
name-damage_type = Damage type
name-resistance = Resistance
name-blocking = Blocking
name-bonus_reduction = Defensive bonuses
name-extra_health = Extra health
name-absorption = Absorption
name-bonuses = Bonuses
name-weapon_bonuses = Weapon bonuses
name-armor_bonuses = Armor bonuses
name-skills_excluded = World without skills

## An EliteMobs boss

name-boss = Boss
name-boss_level = Boss level
name-health_multiplier = Health multiplier
name-damage_multiplier = Damage multiplier
name-mode = Combat mode
name-legacy_health = Old linear health
name-players = Players
name-party = Party
name-instanced = Instanced
name-regional = Regional
name-damage_modifier = Damage modifier
name-arrow_immune = Immune to projectiles
name-special_multiplier = Power multiplier
name-boss_strength = Boss's Strength
name-boss_weakness = Boss's Weakness
name-situation = Situation
name-other_elites = Other elites
name-boss_interval = Time between the boss's hits
name-boss_kind = Kind of boss
name-drops_xp = Gives XP
name-raw_damage = Raw damage
name-explosion_distance = Distance from the explosion
name-explosion_radius = Explosion radius

## An EliteMobs server's rules

name-max_health_cap = Health cap
name-normalized_to_boss = Damage to normalized bosses
name-normalized_to_player = Damage from normalized bosses
name-standard_to_boss = Damage to standard elites
name-standard_to_player = Damage from standard elites
name-scaled_to_boss = Damage to scaled elites
name-scaled_to_player = Damage from scaled elites
name-armor_health_bonus = Health from armor skill
name-advanced_combat = Advanced combat
name-crit_cap = Critical chance cap
name-blocking_reduction = Shield reduction
name-strength_per_level = Strength per level
name-weakness_per_level = Weakness per level
name-resistance_per_level = Resistance per level
name-elite_enchantments = Elite enchantments
name-normalize_regional = Normalize regional bosses
name-skill_system = Skill system
name-gear_restriction = Gear restriction
name-autoclicker_throttle = Autoclicker throttle
name-autoclicker_limit = Autoclicker limit
name-autoclicker_penalty = Autoclicker penalty
name-farming_protection = Farming protection
name-xp_window = XP level range
name-invulnerability_window = Invulnerability window
name-attribute_scaling = Attribute scaling

## Questions about EliteMobs

name-a = First
name-b = Second
name-c = Third
name-d = Fourth
name-item = Item
name-item_level = Item level
name-survive_hits = Hits to survive
name-kill_time = Time to kill
name-skill_level = Skill level
name-target_level = Target level
name-combat_level = Combat level
name-damage_share = Share of the damage
name-weapon_share = This weapon's share
name-xp_bonus = XP bonus
name-only = Only
name-search = Search
name-dungeon = Dungeon
name-before = Before
name-fight_time = Fight time
name-hits_to_kill = Hits to kill
name-hits_to_die = Hits to die

## Criticals and Origin

name-game = Game
name-crit_stacking = Critical stacking
name-crit_multiplier = Critical multiplier
name-crit_damage = Critical damage
name-crit_resistance = Critical resistance
name-crit_damage_resistance = Critical damage resistance
name-target = Target
name-debuffs = Debuffs
name-atk = ATK
name-elemental_atk = Elemental ATK
name-atk_bonus = ATK bonus
name-potential = Potential
name-skill = Skill
name-damage_bonus = Damage bonus
name-damage_taken = Damage taken
name-weakness_points = Weakness points
name-elemental_resistance = Elemental resistance
name-defense = Defence
name-defense_constant = Defence constant
name-distance = Distance

## The mace

name-mace_formula = Mace formula
name-height = Height
name-density = Density
name-breach = Breach
name-wind_burst = Wind Burst
name-critical = Critical
name-feather_falling = Feather Falling
name-target_health = Target's health
name-target_armor = Target's armor
name-target_toughness = Target's toughness
name-target_protection = Target's Protection
name-target_resistance = Target's Resistance
name-target_kind = Kind of target

## Enrage timers

name-health = Health
name-timer = Timer
name-dps = DPS
name-roster = Each player's DPS
name-wiped_at = Health left at the wipe
name-wiped_after = Time of the wipe
name-healing = Healing
name-reduction = Reduction
name-attacks_per_second = Attacks a second
name-uptime = Uptime
name-margin = Margin
name-phases = Phases
name-game_type = Kind of game

## The modpack

name-armor_formula = Armor formula
name-soft_cap_knee = Start of the soft cap
name-base = Base
name-add = Additions
name-base_percent = Base percentages
name-total_percent = Total percentages
name-damage = Damage
name-armor = Armor
name-toughness = Armor toughness
name-protection_points = Protection points
name-armor_pierce = Armor Pierce
name-armor_shred = Armor Shred
name-protection_pierce = Protection Pierce
name-protection_shred = Protection Shred
name-evasion_points = Evasion points
name-block_points = Block points
name-dodge = Dodge chance
name-origin = Origin
name-weapon_damage = Weapon damage
name-attack_bonus = Attack bonus
name-fire = Fire damage
name-cold = Cold damage
name-arrow_damage = Arrow damage
name-draw_time = Draw time
name-draw_speed = Draw speed
name-power_per_level = Power per level
name-spell_level = Spell level
name-spell_power = Spell power
name-school_power = School power
name-pack_multiplier = Pack multiplier
name-max_mana = Max mana
name-mana_regen = Mana regeneration
name-mana_cost = Mana cost
name-cooldown = Cooldown
name-cooldown_reduction = Cooldown reduction
name-cast_time = Cast time
name-cast_speed = Cast speed
name-channelled = Channelled
