# Seven Deadly Sins: Origin debuffs, as measured by the community in August 2026.

# 2 % a stack, at the full ten stacks.
- { key: forest_mark, damage_taken: 0.2 }
# Only on a bleeding target.
- { key: deep_wound, damage_taken: 0.25 }
# The weapon passive at its lowest and highest tiers.
- { key: initiative, damage_taken: 0.2 }
- { key: initiative_max, damage_taken: 0.5 }
- { key: electromagnet, crit_resistance_removed: 0.2 }
