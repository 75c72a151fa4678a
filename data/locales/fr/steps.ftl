steps-title = Pas à pas
steps-heading = **{ $name }**
steps-line = { $label } : { $formula } = **{ $value }**
steps-value = { $label } : **{ $value }**

## EliteMobs

step-base_health = Vie à son niveau
step-health_cap = Plafond de vie
step-boss_health = Avec son multiplicateur
step-health_floor = Au moins 1 PV
step-party_health = Pour le groupe
step-base_damage = Dégâts de base
step-speed_factor = Vitesse d'attaque
step-skill_adjustment = Compétence
step-weapon_bonus = Niveau de l'arme
step-weapon_adjustment = Ajustement d'arme
step-gear_cap = Plafond d'équipement
step-charge = Charge
step-launch = Vitesse de tir
step-skill_arrow = Flèche de compétence
step-sweep = Balayage
step-magic_power = Puissance magique
step-potions = Potions
step-sharpness = Tranchant et Puissance
step-slayer = Châtiment ou Fléau
step-arrow_immune = Immunisé aux projectiles
step-formula_damage = Dégâts
step-rescale = Ramené à sa vraie vie
step-modified_damage = Avec les multiplicateurs
step-rounding = Arrondi du jeu
step-raw_damage = Dégâts bruts
step-bonus_sum = Somme des bonus
step-with_bonuses = Avec les bonus
step-crit_chance_cap = Plafond de chance critique
step-average_damage = Coup moyen
step-hits = Coups
step-phase_hits = Coups d'une phase
step-recharge_speed = Vitesse de recharge
step-swing_ticks = Ticks par coup
step-hit_rate = Coups par seconde
step-seconds = Secondes
step-autoclicker = Avec les pénalités d'autoclic
step-thorns = Épines
step-skill_health = Ta vie
step-player_health = Avec la vie en plus
step-gear_score = Score d'équipement
step-gear_reduction = Réduction d'équipement
step-gear_adjustment = Ajustement d'équipement
step-falloff = Distance à l'explosion
step-damage_floor = Au moins 1
step-boss_potions = Potions du boss
step-resistance = Résistance
step-one_shot_ceiling = Plafond par coup
step-blocked_projectile = Projectile bloqué
step-shield = Bouclier
step-reduction_cap = Plafond d'un bonus
step-after_bonuses = Après les bonus
step-total_reduction_cap = Plafond global des bonus
step-absorption = Avec l'absorption
step-negation = Avec les coups annulés
step-xp_curve = XP du niveau suivant
step-xp_soft_cap = Plafond progressif
step-xp_window = Fenêtre de niveaux
step-xp_worth = Multiplicateurs du boss
step-xp_pool = XP de la victoire
step-xp_share = Ta part
step-xp_weapon_share = Part de cette arme
step-xp_armor = XP d'armure
step-xp_perks = Avec les avantages
step-kills = Victoires

## Vanilla et la masse

step-mace_attack = Masse avec potions
step-no_hit = Trop faible pour toucher
step-charged_attack = À cette charge
step-fall_bonus = Bonus de chute
step-density = Avec Densité
step-smash = Attaque écrasante
step-with_slayer = Avec Châtiment ou Fléau
step-dragon_body = Hors de la tête
step-armor_points = Points d'armure effectifs
step-armor_cap = Plafond d'armure
step-armor_share = Part arrêtée par l'armure
step-breach = Avec Brèche
step-after_armor = Après l'armure
step-protection_cap = Plafond de Protection
step-protection = Protection
step-damage_taken = Dégâts subis
step-miss = Chute en cas de raté
step-miss_taken = Dégâts de chute subis

## Le modpack

step-sure_criticals = Critiques garantis
step-lucky_criticals = Avec un de plus
step-average_multiplier = Multiplicateur moyen
step-toughness_cap = Plafond de robustesse
step-armor_left = Armure après déchirement et perforation
step-protection_left = Protection après déchirement et perforation
step-origin = Origine
step-evasion = Esquive
step-block = Blocage
step-avoid_chance = Chance d'éviter
step-effective_health = Vie effective
step-attribute_flat = Base et ajouts
step-attribute_base_percent = Pourcentages de base
step-attribute = Valeur
step-flat_damage = Dégâts fixes
step-hit = Coup
step-dps = DPS
step-spell_base = À ce niveau
step-spell_power = Puissance
step-mana_per_second = Mana par seconde
step-time_factor = Facteur de durée
step-soft_cap = Facteur de durée, après le plafond doux
step-cooldown = Recharge
step-cast_time = Incantation

## Origin

step-total_atk = Attaque
step-distance = Distance
step-buffed_defense = Sa défense renforcée
step-defense = Défense
step-elemental_resistance = Résistance élémentaire
step-weakness_points = Faiblesse
step-crit_rate = Taux critique
step-crit_multiplier = Multiplicateur critique
step-crit_floor = Jamais sous ×1
step-critical_damage = Coup critique

## Enrage

step-healed_health = Vie avec les soins
step-raw_needed = Avant sa réduction
step-group_dps = DPS du groupe
step-margin = Avec la marge
step-player_dps = DPS par joueur, en action
step-damage_per_hit = Par coup
step-dealt_dps = DPS qui passe
step-net_dps = Moins ses soins
