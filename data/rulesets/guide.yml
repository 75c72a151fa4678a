# The plugin's damage documentation, with what 10.8.0's code adds to it. No server runs exactly this.
# Its skill bonuses are those of skill_bonuses.yml.

version: guide
constants:
  # A standard mob's health at level 0, and the levels in which it doubles.
  mob_health: 2.1875
  levels_to_double_health: 5
  legacy_health_per_level: 6
  # In an instance, from two players.
  health_per_party_member: 0.75

  # A matched fight, and the gap in skill that doubles a hit either way.
  hits_to_kill: 3
  hits_to_die: 5
  levels_to_double_damage: 7.5

  # Armor and weapons share one curve.
  gear_matched: 0.5
  gear_per_extra_level: 0.025
  gear_cap: 0.75
  # Elite gear up to this level needs no skill.
  free_gear_level: 20

  # One level of Sharpness, Power, Smite or Bane.
  damage_per_enchantment: 0.025
  damage_per_thorns_level: 0.02
  # When false, Smite and Bane count only above V and Thorns above III, and `useEliteEnchantments`
  # chooses between them.
  counts_every_enchantment_level: false
  sweep_share: 0.25
  # What a fireball loses from the centre of its blast to the edge.
  blast_falloff: 0.65

  player_health: 20
  health_per_armor_level: 2
  max_reduction_each: 0.8
  min_share_taken: 0.15

  # The default of `useAttributeScaling`, which makes elite weapons faster as their level rises.
  attribute_scaling: false
  advanced_combat: { is_default: false, health: 30, follows_the_place: false }
