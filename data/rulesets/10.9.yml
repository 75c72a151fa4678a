# What EliteMobs 10.9 changes, read from one of its builds and never run.

version: "10.9"
constants:
  # These two are from upstream's commit 241635e, probably released in 10.9.15.
  counts_every_enchantment_level: true
  damage_per_thorns_level: 0.025
  advanced_combat: { is_default: true, health: 30, follows_the_place: true }
  class_factors: { own_weapon: 1.1, other_weapon: 0.8, least_passives: 0.25, most_passives: 3 }

# Each row replaces the one of skill_bonuses.yml. A bonus that serves both halves of a fight has two.
bonuses:
  - { key: second_wind, unlock: 50, timing: cooldown,
      effect: !save heal_after, value: [0.3, 0.002, 1], when: !leaves_at_most 0.25, cooldown: !shrinking 60 }

  # The value is the level of Weakness, rounded down.
  - { key: stagger, family: axe, unlock: 25, timing: proc,
      effect: !counter { gives: weakness, ticks: 40, ticks_per_level: 0.1, holder: everyone }, value: [1, 0.02, 2], chance: [0.1, 0.002, 1] }
  - { key: suppressing_fire, family: crossbow, unlock: 50, timing: proc,
      effect: !counter { gives: weakness, ticks: 80, holder: everyone }, value: [1, 0.033334, 3], chance: [0.2, 0.002, 1] }
  - { key: concussion, family: mace, unlock: 10, timing: proc,
      effect: !counter { gives: weakness, ticks: 60, holder: everyone }, value: [1, 0.04, 3], chance: [0.15, 0.002, 1] }

  - { key: multishot, family: bow, unlock: 25, timing: proc,
      effect: !side { of: arrow, after: 10, together: [2, 0.025], shares_critical: true }, value: [0.5, 0], when: !said boss_stays_put, chance: [0.2, 0.002, 1] }
  - { key: arrow_rain, family: crossbow, unlock: 75, timing: cooldown,
      effect: !side { of: arrow, after: 5, times: 5, every: 5, together: [3, 0], shares_critical: true }, value: [0.12, 0.0018, 0.3], when: !said boss_stays_put, cooldown: !shrinking 30 }

  # Three times the old value, which it reaches after 4.5 s.
  - { key: steady_aim, family: crossbow, unlock: 10, timing: conditional,
      effect: !factor add, value: [0.75, 0.009], when: !said standing_still }

  # The plugin reads the player's health. One who says that they are low is taken to be at a quarter.
  - { key: reap_what_you_sow, family: hoe, unlock: 50, timing: conditional,
      effect: !factor add, value: [0.5, 0.01, 10], when: !wounded 0.25 }
  - { key: deaths_embrace, family: hoe, unlock: 75, timing: passive,
      effect: !factor add, value: [0.05, 0.001] }
  - { key: deaths_embrace, family: hoe, unlock: 75, timing: cooldown,
      effect: !save rescue_to_share, value: [0.1, 0], cooldown: !less [120, [0, 0.4, 60]] }

  - { key: riposte, family: sword, unlock: 25, timing: cooldown,
      effect: !factor multiply_after_block, value: [1.83, 0.01, 3], when: !said blocking, cooldown: !shrinking 10, rearms: true }
