# Seven Deadly Sins: Origin targets, as measured by the community in August 2026.

- { key: normal, crit_resistance: 0.1 }
# Elites and field bosses at world levels 3 and 4.
- { key: elite, crit_resistance: 0.15 }
# Dungeon tiers run from 15 % to 20 %; this is the upper end.
- { key: dungeon, crit_resistance: 0.2 }
- { key: taranis, crit_resistance: 0.1, crit_damage_resistance: 2.224 }
- { key: golem, crit_resistance: 0.1, defense_bonus: 0.8 }
