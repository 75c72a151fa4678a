# EliteMobs 10.8.0's skill bonuses (staves and wands: the version after), at the default configuration.
#
# family    the weapon whose skill owns the bonus; absent for the armor skill
# unlock    the skill level that it needs
# value     [base, per skill level, cap]; `chance` and `recharge` have the same shape
# stacks    how many times `value` applies at best
# only      what the hit must be for the bonus to apply at all
# recharge  a factor on attack speed that shortens the swing and leaves its damage alone

- { key: battle_hardened, unlock: 10, timing: passive, effect: reduce, value: [0.2, 0.004, 0.8] }
- { key: evasion, unlock: 10, timing: proc, effect: negate, chance: [0.1, 0.002, 1] }
- { key: iron_stance, unlock: 10, timing: conditional, effect: reduce, value: [0.3, 0.006, 0.8] }
- { key: adrenaline_surge, unlock: 25, timing: cooldown, effect: reduce, value: [0.2, 0] }
- { key: retaliation, unlock: 25, timing: proc, effect: extra }
- { key: fortify, unlock: 50, timing: stacking, effect: reduce, value: [0.05, 0.001, 0.16], stacks: 5 }
- { key: grit, unlock: 50, timing: conditional, effect: reduce, value: [0.25, 0.005, 0.8] }
- { key: second_wind, unlock: 50, timing: cooldown, effect: heal }
- { key: last_stand, unlock: 75, timing: cooldown, effect: negate }
- { key: reactive_shielding, unlock: 75, timing: cooldown, effect: reduce, value: [0.75, 0.005, 0.8] }

- { key: devastating_blow, family: axe, unlock: 10, timing: proc, effect: add, value: [0.5, 0.01], chance: [0.08, 0.002, 1] }
- { key: wound, family: axe, unlock: 10, timing: proc, effect: extra }
- { key: executioner, family: axe, unlock: 25, timing: conditional, effect: add, value: [0.4, 0.008] }
- { key: stagger, family: axe, unlock: 25, timing: proc, effect: weaken }
- { key: momentum, family: axe, unlock: 50, timing: stacking, effect: add, value: [0.03, 0.0004, 0.08], stacks: 8 }
- { key: timber, family: axe, unlock: 75, timing: passive, effect: add, value: [0.1, 0.002] }

- { key: frostbite, family: bow, unlock: 10, timing: proc, effect: add, value: [0.4, 0.008], chance: [0.15, 0.002, 1] }
- { key: pack_hunter, family: bow, unlock: 10, timing: conditional, effect: add, value: [0.2, 0.004] }
- { key: hunters_mark, family: bow, unlock: 25, timing: proc, effect: mark, value: [0.11, 0.002], chance: [0.25, 0.002, 1] }
- { key: multishot, family: bow, unlock: 25, timing: proc, effect: extra }
- { key: overdraw, family: bow, unlock: 25, timing: conditional, effect: add, value: [0.1, 0.003] }
- { key: barrage, family: bow, unlock: 50, timing: stacking, effect: add, value: [0.05, 0.0006], stacks: 5 }
- { key: ricochet, family: bow, unlock: 50, timing: proc, effect: splash }
- { key: wind_runner, family: bow, unlock: 50, timing: passive, effect: utility }
- { key: dead_eye, family: bow, unlock: 75, timing: cooldown, effect: add, value: [2.3, 0.05], only: critical }
- { key: rangers_focus, family: bow, unlock: 75, timing: stacking, effect: add, value: [0.03, 0.0004], stacks: 8 }

- { key: quick_reload, family: crossbow, unlock: 10, timing: passive, effect: utility }
- { key: steady_aim, family: crossbow, unlock: 10, timing: conditional, effect: add, value: [0.25, 0.003] }
- { key: explosive_tip, family: crossbow, unlock: 25, timing: proc, effect: splash }
- { key: hunters_prey, family: crossbow, unlock: 25, timing: conditional, effect: add, value: [0.45, 0.006] }
- { key: heavy_bolts, family: crossbow, unlock: 50, timing: passive, effect: add, value: [0.1, 0.002] }
- { key: suppressing_fire, family: crossbow, unlock: 50, timing: proc, effect: weaken }
- { key: arrow_rain, family: crossbow, unlock: 75, timing: cooldown, effect: extra }
- { key: first_blood, family: crossbow, unlock: 75, timing: conditional, effect: add, value: [0.83, 0.01] }

- { key: grim_reach, family: hoe, unlock: 10, timing: passive, effect: add, value: [0.5, 0.01, 10] }
- { key: reapers_harvest, family: hoe, unlock: 10, timing: conditional, effect: add, value: [1, 0.02, 10] }
- { key: soul_drain, family: hoe, unlock: 10, timing: proc, effect: heal }
- { key: death_mark, family: hoe, unlock: 25, timing: proc, effect: mark, value: [0.5, 0.01, 10], chance: [0.25, 0.002, 1] }
- { key: harvester, family: hoe, unlock: 25, timing: passive, effect: add, value: [0.1, 0.001] }
- { key: soul_siphon, family: hoe, unlock: 25, timing: stacking, effect: add, value: [0.003, 0.00006], stacks: 10 }
- { key: reap_what_you_sow, family: hoe, unlock: 50, timing: conditional, effect: add, value: [0.5, 0.01, 10] }
- { key: scythe_sweep, family: hoe, unlock: 50, timing: proc, effect: splash }
- { key: deaths_embrace, family: hoe, unlock: 75, timing: cooldown, effect: negate }
- { key: spectral_scythe, family: hoe, unlock: 75, timing: cooldown, effect: extra }

- { key: concussion, family: mace, unlock: 10, timing: proc, effect: weaken }
- { key: crushing_blow, family: mace, unlock: 10, timing: proc, effect: add, value: [0.34, 0.008], chance: [0.12, 0.002, 1] }
- { key: righteous_fury, family: mace, unlock: 10, timing: stacking, effect: add, value: [0.03, 0.001], stacks: 5 }
- { key: divine_shield, family: mace, unlock: 25, timing: cooldown, effect: negate }
- { key: judgment, family: mace, unlock: 25, timing: proc, effect: mark, value: [0.4, 0.005, 10], chance: [0.2, 0.002, 1] }
- { key: shatter, family: mace, unlock: 25, timing: cooldown, effect: extra }
- { key: consecration, family: mace, unlock: 50, timing: cooldown, effect: extra }
- { key: stunning_force, family: mace, unlock: 50, timing: passive, effect: utility }
- { key: avatar_of_judgment, family: mace, unlock: 75, timing: cooldown, effect: add, value: [1, 0.03, 9] }
- { key: hammer_of_wrath, family: mace, unlock: 75, timing: cooldown, effect: add, value: [2, 0.05, 9] }

- { key: first_strike, family: spear, unlock: 10, timing: conditional, effect: add, value: [0.3, 0.005, 10] }
- { key: long_reach, family: spear, unlock: 10, timing: passive, effect: utility }
- { key: precision_thrust, family: spear, unlock: 10, timing: proc, effect: add, value: [0.5, 0.01, 2], chance: [0.1, 0.002, 1] }
- { key: impaling_strike, family: spear, unlock: 25, timing: proc, effect: extra }
- { key: phalanx, family: spear, unlock: 25, timing: passive, effect: reduce, value: [0.15, 0.002, 0.8] }
- { key: vortex_thrust, family: spear, unlock: 25, timing: cooldown, effect: utility }
- { key: legions_discipline, family: spear, unlock: 50, timing: stacking, effect: add, value: [0.025, 0.00015], stacks: 10 }
- { key: vanguard, family: spear, unlock: 50, timing: cooldown, effect: extra }
- { key: impaler, family: spear, unlock: 75, timing: cooldown, effect: add, value: [3, 0.05, 9] }
- { key: polearm_mastery, family: spear, unlock: 75, timing: passive, effect: add, value: [0.2, 0.003, 10], recharge: [1.4, 0.005] }

- { key: battlemages_guard, family: staff, unlock: 10, timing: passive, effect: reduce, value: [0.1, 0.001, 0.8] }
- { key: concussive_blast, family: staff, unlock: 10, timing: proc, effect: utility }
- { key: smolder, family: staff, unlock: 10, timing: proc, effect: extra }
- { key: repel, family: staff, unlock: 25, timing: proc, effect: utility }
- { key: stoke_the_flames, family: staff, unlock: 25, timing: stacking, effect: add, value: [0.05, 0.0006], stacks: 5 }
- { key: wildfire, family: staff, unlock: 25, timing: conditional, effect: add, value: [0.1, 0.001], stacks: 4 }
- { key: immolate, family: staff, unlock: 50, timing: conditional, effect: add, value: [0.45, 0.006] }
- { key: scorched_earth, family: staff, unlock: 50, timing: proc, effect: extra }
- { key: phoenix_mantle, family: staff, unlock: 75, timing: cooldown, effect: negate }
- { key: sunfall, family: staff, unlock: 75, timing: cooldown, effect: add, value: [1.5, 0.01] }

- { key: lacerate, family: sword, unlock: 10, timing: proc, effect: extra }
- { key: poise, family: sword, unlock: 10, timing: passive, effect: utility }
- { key: swift_strikes, family: sword, unlock: 10, timing: passive, effect: utility }
- { key: expose_weakness, family: sword, unlock: 25, timing: proc, effect: mark, value: [0.1, 0.002], chance: [0.2, 0.002, 1] }
- { key: flurry, family: sword, unlock: 25, timing: stacking, effect: speed, value: [0.065, 0.001], stacks: 5 }
- { key: riposte, family: sword, unlock: 25, timing: cooldown, effect: multiply, value: [1.83, 0.01, 3] }
- { key: duelist, family: sword, unlock: 50, timing: conditional, effect: add, value: [0.45, 0.006] }
- { key: finishing_flourish, family: sword, unlock: 50, timing: conditional, effect: add, value: [0.5, 0.01] }
- { key: parry, family: sword, unlock: 50, timing: conditional, effect: reduce, value: [0.3, 0.005, 0.6], only: blocking }
- { key: vorpal_strike, family: sword, unlock: 75, timing: cooldown, effect: multiply, value: [1.45, 0.006, 2.5], only: critical }

- { key: impale, family: trident, unlock: 10, timing: proc, effect: add, value: [0.79, 0.01], chance: [0.2, 0.002, 1] }
- { key: snare, family: trident, unlock: 10, timing: proc, effect: utility }
- { key: poseidons_favor, family: trident, unlock: 25, timing: passive, effect: add, value: [0.1, 0.002, 1] }
- { key: storm_caller, family: trident, unlock: 25, timing: proc, effect: extra }
- { key: tidal_surge, family: trident, unlock: 25, timing: cooldown, effect: splash }
- { key: returning_haste, family: trident, unlock: 50, timing: stacking, effect: add, value: [0.0506, 0.000012], stacks: 5, only: thrown }
- { key: riptide_mastery, family: trident, unlock: 50, timing: conditional, effect: add, value: [0.51, 0.007], stacks: 1.5 }
- { key: undertow, family: trident, unlock: 50, timing: proc, effect: utility }
- { key: depth_charge, family: trident, unlock: 75, timing: conditional, effect: add, value: [0.3, 0.0025] }
- { key: leviathan_wrath, family: trident, unlock: 75, timing: cooldown, effect: add, value: [2, 0.04] }

- { key: arcane_ward, family: wand, unlock: 10, timing: passive, effect: reduce, value: [0.1, 0.001, 0.8], only: projectile_taken }
- { key: chilling_bolt, family: wand, unlock: 10, timing: proc, effect: utility }
- { key: hex_brand, family: wand, unlock: 10, timing: proc, effect: mark, value: [0.11, 0.002], chance: [0.15, 0.002, 0.45] }
- { key: arcing_bolt, family: wand, unlock: 25, timing: proc, effect: splash }
- { key: duelists_focus, family: wand, unlock: 25, timing: conditional, effect: add, value: [0.25, 0.003] }
- { key: spellweave, family: wand, unlock: 25, timing: stacking, effect: add, value: [0.03, 0.0004], stacks: 8 }
- { key: echo_bolt, family: wand, unlock: 50, timing: proc, effect: extra }
- { key: unravel, family: wand, unlock: 50, timing: proc, effect: mark, value: [0.1, 0.001], chance: [0.1, 0.002, 0.4] }
- { key: spell_mirror, family: wand, unlock: 75, timing: cooldown, effect: negate }
- { key: starfall_volley, family: wand, unlock: 75, timing: cooldown, effect: extra }
