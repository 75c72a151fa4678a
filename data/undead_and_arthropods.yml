# The entity types on which EliteMobs 10.8.0 counts Smite or Bane of Arthropods.
# It checks a few Java classes, not Minecraft's own categories.
- { key: zombie, kind: undead }
- { key: husk, kind: undead }
- { key: drowned, kind: undead }
- { key: zombie_villager, kind: undead }
- { key: zombified_piglin, kind: undead }
- { key: skeleton, kind: undead }
- { key: wither, kind: undead }
- { key: skeleton_horse, kind: undead }
- { key: zombie_horse, kind: undead }
- { key: spider, kind: arthropod }
- { key: cave_spider, kind: arthropod }
- { key: silverfish, kind: arthropod }
