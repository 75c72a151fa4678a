# The multipliers that the EliteMobs documentation recommends for normalized combat.

- { key: reinforcement, health_multiplier: 0.25, damage_multiplier: 0.6 }
- { key: trash, health_multiplier: 0.7, damage_multiplier: 0.5 }
- { key: standard, health_multiplier: 1, damage_multiplier: 1 }
- { key: miniboss, health_multiplier: 3, damage_multiplier: 1.2 }
- { key: boss, health_multiplier: 7, damage_multiplier: 1.4 }
- { key: world-boss, health_multiplier: 40, damage_multiplier: 1.5 }

# A natural elite.
- { key: wild, health_multiplier: 1, damage_multiplier: 1, is_wild: true }
