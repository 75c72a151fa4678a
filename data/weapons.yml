# Minecraft Java's weapons. `speed` is attacks per second (a spear's is 1 over its jab time),
# `vanilla_damage` is a full swing without the plugin, and `vanilla_level` is the level that EliteMobs
# gives a plain, non-elite one. A family stands for the item in `material`.

- { key: sword, family: sword, speed: 1.6, vanilla_damage: 7, vanilla_level: 7, material: diamond_sword }
- { key: axe, family: axe, speed: 1, vanilla_damage: 9, vanilla_level: 6, material: diamond_axe }
- { key: mace, family: mace, speed: 0.6, vanilla_damage: 6, vanilla_level: 0 }
- { key: hoe, family: hoe, speed: 4, vanilla_damage: 1, vanilla_level: 0, material: diamond_hoe }
- { key: trident, family: trident, speed: 1.1, vanilla_damage: 9, vanilla_level: 6 }
- { key: spear, family: spear, speed: 0.9523809523809523, vanilla_damage: 4, vanilla_level: 0, material: diamond_spear }
- { key: bow, family: bow, speed: 4, vanilla_damage: 1, vanilla_level: 4 }
- { key: crossbow, family: crossbow, speed: 4, vanilla_damage: 1, vanilla_level: 0 }
- { key: staff, family: staff, speed: 4, vanilla_damage: 1, vanilla_level: 0 }
- { key: wand, family: wand, speed: 4, vanilla_damage: 1, vanilla_level: 0 }
- { key: unarmed, family: unarmed, speed: 4, vanilla_damage: 1, vanilla_level: 0, material: air }

- { key: wooden_sword, family: sword, speed: 1.6, vanilla_damage: 4, vanilla_level: 4 }
- { key: golden_sword, family: sword, speed: 1.6, vanilla_damage: 4, vanilla_level: 4 }
- { key: stone_sword, family: sword, speed: 1.6, vanilla_damage: 5, vanilla_level: 5 }
- { key: copper_sword, family: sword, speed: 1.6, vanilla_damage: 5, vanilla_level: 5 }
- { key: iron_sword, family: sword, speed: 1.6, vanilla_damage: 6, vanilla_level: 6 }
- { key: diamond_sword, family: sword, speed: 1.6, vanilla_damage: 7, vanilla_level: 7 }
- { key: netherite_sword, family: sword, speed: 1.6, vanilla_damage: 8, vanilla_level: 8 }

- { key: wooden_axe, family: axe, speed: 0.8, vanilla_damage: 7, vanilla_level: 0 }
- { key: golden_axe, family: axe, speed: 1, vanilla_damage: 7, vanilla_level: 4 }
- { key: stone_axe, family: axe, speed: 0.8, vanilla_damage: 9, vanilla_level: 4 }
- { key: copper_axe, family: axe, speed: 0.8, vanilla_damage: 9, vanilla_level: 4 }
- { key: iron_axe, family: axe, speed: 0.9, vanilla_damage: 9, vanilla_level: 5 }
- { key: diamond_axe, family: axe, speed: 1, vanilla_damage: 9, vanilla_level: 6 }
- { key: netherite_axe, family: axe, speed: 1, vanilla_damage: 10, vanilla_level: 6 }

- { key: wooden_hoe, family: hoe, speed: 1, vanilla_damage: 1, vanilla_level: 0 }
- { key: golden_hoe, family: hoe, speed: 1, vanilla_damage: 1, vanilla_level: 0 }
- { key: stone_hoe, family: hoe, speed: 2, vanilla_damage: 1, vanilla_level: 0 }
- { key: copper_hoe, family: hoe, speed: 2, vanilla_damage: 1, vanilla_level: 0 }
- { key: iron_hoe, family: hoe, speed: 3, vanilla_damage: 1, vanilla_level: 0 }
- { key: diamond_hoe, family: hoe, speed: 4, vanilla_damage: 1, vanilla_level: 0 }
- { key: netherite_hoe, family: hoe, speed: 4, vanilla_damage: 1, vanilla_level: 0 }

- { key: wooden_spear, family: spear, speed: 1.5384615384615383, vanilla_damage: 1, vanilla_level: 0 }
- { key: golden_spear, family: spear, speed: 1.0526315789473684, vanilla_damage: 1, vanilla_level: 0 }
- { key: stone_spear, family: spear, speed: 1.3333333333333333, vanilla_damage: 2, vanilla_level: 0 }
- { key: copper_spear, family: spear, speed: 1.1764705882352942, vanilla_damage: 2, vanilla_level: 0 }
- { key: iron_spear, family: spear, speed: 1.0526315789473684, vanilla_damage: 3, vanilla_level: 0 }
- { key: diamond_spear, family: spear, speed: 0.9523809523809523, vanilla_damage: 4, vanilla_level: 0 }
- { key: netherite_spear, family: spear, speed: 0.8695652173913044, vanilla_damage: 5, vanilla_level: 0 }
