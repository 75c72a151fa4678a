# What EliteMobs 10.9 changes, read from one of its builds and never run.

version: "10.9"
constants:
  advanced_combat: { is_default: true, health: 30, follows_the_place: true }
  class_factors: { own_weapon: 1.1, other_weapon: 0.8, least_passives: 0.25, most_passives: 3 }
