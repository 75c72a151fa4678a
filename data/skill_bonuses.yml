# EliteMobs 10.8.0's skill bonuses (staves and wands: the version after), at the default configuration.
# Each is an effect behind up to three gates: `when`, `chance` and `cooldown`. Times are in ticks, but for cooldowns.
#
# family    the weapon whose skill owns the bonus; absent for the armor skill
# unlock    the skill level that it needs
# timing    its type in the plugin's menu
# value     [base, per skill level, cap]; `chance`, `recharge` and `together` have the same shape
# cooldown  in seconds; a shrinking one loses 0.5 % a level, down to half
#           `!less` takes a curve, rounded down, off its seconds
# recharge  a factor on attack speed that shortens the swing and leaves its damage alone
# pins      how long it holds off the same bonus for every player
# draw      how long each shot must take
# rearms    each block starts its time anew
# invulnerable  how long nothing hurts the player that it has rescued
#
# src/calc/elitemobs/bonuses/table.rs describes each effect, and condition.rs each condition.

- { key: battle_hardened, unlock: 10, timing: passive,
    effect: !factor reduce, value: [0.2, 0.004, 0.8] }
- { key: evasion, unlock: 10, timing: proc,
    effect: !save evade, chance: [0.1, 0.002, 1] }
- { key: iron_stance, unlock: 10, timing: conditional,
    effect: !factor reduce, value: [0.3, 0.006, 0.8], when: !said standing_still }
- { key: adrenaline_surge, unlock: 25, timing: cooldown,
    effect: !counter { gives: surge, ticks: 140, ticks_per_level: 0.8 }, value: [0.2, 0], when: !leaves_at_most 0.3, cooldown: !shrinking 45 }
- { key: retaliation, unlock: 25, timing: proc,
    effect: !side { of: hit_taken }, value: [0.5, 0], when: !said taking_hits, chance: [0.25, 0.002, 1] }
- { key: fortify, unlock: 50, timing: stacking,
    effect: !counter { gives: reduction, stacks: 5, ticks: 200 }, value: [0.05, 0.001, 0.16] }
- { key: grit, unlock: 50, timing: conditional,
    effect: !factor reduce_when_low, value: [0.25, 0.005, 0.8] }
- { key: second_wind, unlock: 50, timing: cooldown,
    effect: !save heal, value: [0.3, 0.002, 1], when: !leaves_at_most 0.25, cooldown: !shrinking 60 }
- { key: last_stand, unlock: 75, timing: cooldown,
    effect: !save rescue, value: [2, 0], cooldown: !shrinking 120 }
- { key: reactive_shielding, unlock: 75, timing: cooldown,
    effect: !counter { gives: shield, ticks: 100 }, value: [0.75, 0.005, 0.8], when: !hit_at_least 0.1, cooldown: !shrinking 30 }

- { key: devastating_blow, family: axe, unlock: 10, timing: proc,
    effect: !factor add, value: [0.5, 0.01], chance: [0.08, 0.002, 1], cooldown: !fixed 1.5 }
- { key: wound, family: axe, unlock: 10, timing: proc,
    effect: !side { of: hit_without_crit, times: 4, every: 20, replaces: true }, value: [0.1, 0.0015], chance: [0.12, 0.002, 1] }
- { key: executioner, family: axe, unlock: 25, timing: conditional,
    effect: !factor add, value: [0.4, 0.008], when: !boss_at_most 0.4 }
- { key: stagger, family: axe, unlock: 25, timing: proc,
    effect: !counter { gives: weakness, ticks: 40, ticks_per_level: 0.1, holder: everyone }, chance: [0.1, 0.002, 1] }
- { key: momentum, family: axe, unlock: 50, timing: stacking,
    effect: !counter { stacks: 8, ticks: 40, fades: true }, value: [0.03, 0.0004, 0.08] }
- { key: timber, family: axe, unlock: 75, timing: passive,
    effect: !factor add, value: [0.1, 0.002] }

- { key: frostbite, family: bow, unlock: 10, timing: proc,
    effect: !factor add, value: [0.4, 0.008], chance: [0.15, 0.002, 1] }
- { key: pack_hunter, family: bow, unlock: 10, timing: conditional,
    effect: !factor add, value: [0.2, 0.004], when: ally_near }
- { key: hunters_mark, family: bow, unlock: 25, timing: proc,
    effect: !counter { ticks: 200, holder: one_owner }, value: [0.11, 0.002], chance: [0.25, 0.002, 1] }
- { key: multishot, family: bow, unlock: 25, timing: proc,
    effect: !side { of: arrow, after: 10, together: [2, 0.025] }, value: [0.5, 0], when: !said boss_stays_put, chance: [0.2, 0.002, 1] }
- { key: overdraw, family: bow, unlock: 25, timing: conditional,
    effect: !factor add, value: [0.1, 0.003], when: !said long_draws, draw: 30 }
- { key: barrage, family: bow, unlock: 50, timing: stacking,
    effect: !counter { stacks: 5, ticks: 50 }, value: [0.05, 0.0006] }
- { key: ricochet, family: bow, unlock: 50, timing: proc,
    effect: !nothing splash, value: [0.55, 0.005], chance: [0.15, 0.002, 1] }
- { key: wind_runner, family: bow, unlock: 50, timing: passive,
    effect: !nothing movement }
- { key: dead_eye, family: bow, unlock: 75, timing: cooldown,
    effect: !factor add, value: [2.3, 0.05], when: critical, cooldown: !shrinking 45 }
- { key: rangers_focus, family: bow, unlock: 75, timing: stacking,
    effect: !counter { stacks: 8, ticks: 60, holder: target }, value: [0.03, 0.0004] }

- { key: quick_reload, family: crossbow, unlock: 10, timing: passive,
    effect: !nothing movement }
- { key: steady_aim, family: crossbow, unlock: 10, timing: conditional,
    effect: !factor add, value: [0.25, 0.003], when: !said standing_still }
- { key: explosive_tip, family: crossbow, unlock: 25, timing: proc,
    effect: !nothing splash, value: [0.55, 0.005], chance: [0.15, 0.002, 1] }
- { key: hunters_prey, family: crossbow, unlock: 25, timing: conditional,
    effect: !factor add, value: [0.45, 0.006], when: !boss_under 0.5 }
- { key: heavy_bolts, family: crossbow, unlock: 50, timing: passive,
    effect: !factor add, value: [0.1, 0.002] }
- { key: suppressing_fire, family: crossbow, unlock: 50, timing: proc,
    effect: !counter { gives: weakness, ticks: 80, holder: everyone }, chance: [0.2, 0.002, 1] }
- { key: arrow_rain, family: crossbow, unlock: 75, timing: cooldown,
    effect: !side { of: arrow, after: 5, times: 5, every: 5, together: [3, 0] }, value: [0.12, 0.0018, 0.3], when: !said boss_stays_put, cooldown: !shrinking 30 }
- { key: first_blood, family: crossbow, unlock: 75, timing: conditional,
    effect: !factor add, value: [0.83, 0.01], when: !boss_at_least 0.99 }

- { key: grim_reach, family: hoe, unlock: 10, timing: passive,
    effect: !factor add, value: [0.5, 0.01, 10] }
- { key: reapers_harvest, family: hoe, unlock: 10, timing: conditional,
    effect: !factor add, value: [1, 0.02, 10], when: !boss_under 0.25 }
- { key: soul_drain, family: hoe, unlock: 10, timing: proc,
    effect: !save drain, value: [1, 0], chance: [0.2, 0.002, 1] }
- { key: death_mark, family: hoe, unlock: 25, timing: proc,
    effect: !counter { ticks: 300, holder: one_owner }, value: [0.5, 0.01, 10], chance: [0.25, 0.002, 1] }
- { key: harvester, family: hoe, unlock: 25, timing: passive,
    effect: !factor add, value: [0.1, 0.001] }
- { key: soul_siphon, family: hoe, unlock: 25, timing: stacking,
    effect: !counter { stacks: 10, ticks: 240, holder: kills }, value: [0.003, 0.00006], when: !said chain_kills }
- { key: reap_what_you_sow, family: hoe, unlock: 50, timing: conditional,
    effect: !factor add, value: [0.5, 0.01, 10], when: !said low_health }
- { key: scythe_sweep, family: hoe, unlock: 50, timing: proc,
    effect: !nothing splash, value: [0.45, 0.006], chance: [0.3, 0.002, 1] }
- { key: deaths_embrace, family: hoe, unlock: 75, timing: cooldown,
    effect: !save rescue_to_share, value: [0.2, 0], cooldown: !shrinking 60 }
- { key: spectral_scythe, family: hoe, unlock: 75, timing: cooldown,
    effect: !side { of: flat, after: 4 }, value: [2, 0.04], when: !said boss_stays_put, cooldown: !shrinking 25 }

- { key: concussion, family: mace, unlock: 10, timing: proc,
    effect: !counter { gives: weakness, ticks: 60, holder: everyone }, chance: [0.15, 0.002, 1] }
- { key: crushing_blow, family: mace, unlock: 10, timing: proc,
    effect: !factor add, value: [0.34, 0.008], chance: [0.12, 0.002, 1] }
- { key: righteous_fury, family: mace, unlock: 10, timing: stacking,
    effect: !counter { stacks: 5, ticks: 50 }, value: [0.03, 0.001] }
- { key: divine_shield, family: mace, unlock: 25, timing: cooldown,
    effect: !save rescue, value: [4, 0], cooldown: !shrinking 120, invulnerable: 40 }
- { key: judgment, family: mace, unlock: 25, timing: proc,
    effect: !counter { ticks: 200, holder: one_owner }, value: [0.4, 0.005, 10], chance: [0.2, 0.002, 1] }
- { key: shatter, family: mace, unlock: 25, timing: cooldown,
    effect: !side { of: vanilla_attack }, value: [0.7, 0.015], when: !said boss_stays_put, cooldown: !shrinking 15 }
- { key: consecration, family: mace, unlock: 50, timing: cooldown,
    effect: !side { of: flat, times: 5, every: 20 }, value: [1.4, 0.02], when: !said boss_stays_put, cooldown: !shrinking 25 }
- { key: stunning_force, family: mace, unlock: 50, timing: passive,
    effect: !nothing movement }
- { key: avatar_of_judgment, family: mace, unlock: 75, timing: cooldown,
    effect: !counter { ticks: 200, holds_last_tick: true }, value: [1, 0.03, 9], cooldown: !shrinking 90 }
- { key: hammer_of_wrath, family: mace, unlock: 75, timing: cooldown,
    effect: !factor add, value: [2, 0.05, 9], when: !boss_at_most 0.3, cooldown: !shrinking 30 }

- { key: first_strike, family: spear, unlock: 10, timing: conditional,
    effect: !factor add, value: [0.3, 0.005, 10], when: !boss_at_least 1 }
- { key: long_reach, family: spear, unlock: 10, timing: passive,
    effect: !nothing movement }
- { key: precision_thrust, family: spear, unlock: 10, timing: proc,
    effect: !factor add, value: [0.5, 0.01, 2], chance: [0.1, 0.002, 1] }
- { key: impaling_strike, family: spear, unlock: 25, timing: proc,
    effect: !side { of: hit_without_crit, times: 5, every: 20, replaces: true }, value: [0.08, 0.0014, 0.15], chance: [0.15, 0.002, 1] }
- { key: phalanx, family: spear, unlock: 25, timing: passive,
    effect: !factor reduce, value: [0.15, 0.002, 0.8], when: facing }
- { key: vortex_thrust, family: spear, unlock: 25, timing: cooldown,
    effect: !nothing movement, cooldown: !shrinking 18 }
- { key: legions_discipline, family: spear, unlock: 50, timing: stacking,
    effect: !counter { stacks: 10, ticks: 50 }, value: [0.025, 0.00015] }
- { key: vanguard, family: spear, unlock: 50, timing: cooldown,
    effect: !side { of: vanilla_attack, after: 1 }, value: [1, 0.033], when: !said boss_stays_put, cooldown: !shrinking 20 }
- { key: impaler, family: spear, unlock: 75, timing: cooldown,
    effect: !factor add, value: [3, 0.05, 9], cooldown: !shrinking 45, pins: 60 }
- { key: polearm_mastery, family: spear, unlock: 75, timing: passive,
    effect: !factor add, value: [0.2, 0.003, 10], recharge: [1.4, 0.005] }

- { key: battlemages_guard, family: staff, unlock: 10, timing: passive,
    effect: !factor reduce, value: [0.1, 0.001, 0.8], when: close }
- { key: concussive_blast, family: staff, unlock: 10, timing: proc,
    effect: !nothing movement, chance: [0.1, 0.002, 0.4] }
- { key: smolder, family: staff, unlock: 10, timing: proc,
    effect: !side { of: hit_without_crit, after: 20, times: 4, every: 20, replaces: true }, value: [0.15, 0.001], chance: [0.15, 0.002, 0.45] }
- { key: repel, family: staff, unlock: 25, timing: proc,
    effect: !nothing movement, chance: [0.25, 0.002, 0.55] }
- { key: stoke_the_flames, family: staff, unlock: 25, timing: stacking,
    effect: !counter { stacks: 5, ticks: 120 }, value: [0.05, 0.0006] }
- { key: wildfire, family: staff, unlock: 25, timing: conditional,
    effect: !factor add, value: [0.1, 0.001], when: !each_other_elite 4 }
- { key: immolate, family: staff, unlock: 50, timing: conditional,
    effect: !factor add, value: [0.45, 0.006], when: !boss_under 0.3 }
- { key: scorched_earth, family: staff, unlock: 50, timing: proc,
    effect: !side { of: hit_without_crit, after: 20, times: 4, every: 20 }, value: [0.15, 0.002], when: !said boss_stays_put, chance: [0.1, 0.002, 0.4] }
- { key: phoenix_mantle, family: staff, unlock: 75, timing: cooldown,
    effect: !save rescue, value: [2, 0], cooldown: !fixed 120 }
- { key: sunfall, family: staff, unlock: 75, timing: cooldown,
    effect: !factor add, value: [1.5, 0.01], cooldown: !fixed 20 }

- { key: lacerate, family: sword, unlock: 10, timing: proc,
    effect: !side { of: hit_without_crit, times: 5, every: 20, replaces: true }, value: [0.08, 0.001], chance: [0, 0.002, 1] }
- { key: poise, family: sword, unlock: 10, timing: passive,
    effect: !nothing movement }
- { key: swift_strikes, family: sword, unlock: 10, timing: passive,
    effect: !nothing movement }
- { key: expose_weakness, family: sword, unlock: 25, timing: proc,
    effect: !counter { ticks: 100, holder: everyone }, value: [0.1, 0.002], chance: [0.2, 0.002, 1] }
- { key: flurry, family: sword, unlock: 25, timing: stacking,
    effect: !counter { gives: speed, stacks: 5, ticks: 60, fades: true }, value: [0.065, 0.001] }
- { key: riposte, family: sword, unlock: 25, timing: cooldown,
    effect: !factor multiply_after_block, value: [1.83, 0.01, 3], when: !said blocking, cooldown: !shrinking 10 }
- { key: duelist, family: sword, unlock: 50, timing: conditional,
    effect: !factor add, value: [0.45, 0.006], when: boss_alone }
- { key: finishing_flourish, family: sword, unlock: 50, timing: conditional,
    effect: !factor add, value: [0.5, 0.01], when: !boss_at_most 0.3 }
- { key: parry, family: sword, unlock: 50, timing: conditional,
    effect: !factor reduce, value: [0.3, 0.005, 0.6], when: !said blocking }
- { key: vorpal_strike, family: sword, unlock: 75, timing: cooldown,
    effect: !factor multiply_last, value: [1.45, 0.006, 2.5], when: critical, cooldown: !shrinking 30 }

- { key: impale, family: trident, unlock: 10, timing: proc,
    effect: !factor add, value: [0.79, 0.01], chance: [0.2, 0.002, 1] }
- { key: snare, family: trident, unlock: 10, timing: proc,
    effect: !nothing movement, chance: [0.25, 0.002, 1] }
- { key: poseidons_favor, family: trident, unlock: 25, timing: passive,
    effect: !factor add, value: [0.1, 0.002, 1] }
- { key: storm_caller, family: trident, unlock: 25, timing: proc,
    effect: !side { of: hit, before_window: true }, value: [0.5, 0.01], chance: [0.15, 0.002, 1] }
- { key: tidal_surge, family: trident, unlock: 25, timing: cooldown,
    effect: !nothing splash, value: [0.3, 0.006], cooldown: !shrinking 20 }
- { key: returning_haste, family: trident, unlock: 50, timing: stacking,
    effect: !counter { stacks: 5, ticks: 60 }, value: [0.0506, 0.000012], when: thrown }
- { key: riptide_mastery, family: trident, unlock: 50, timing: conditional,
    effect: !factor add, value: [0.51, 0.007], when: wet }
- { key: undertow, family: trident, unlock: 50, timing: proc,
    effect: !nothing movement, chance: [0.2, 0.002, 1] }
- { key: depth_charge, family: trident, unlock: 75, timing: conditional,
    effect: !factor add, value: [0.3, 0.0025], when: !said boss_in_water }
- { key: leviathan_wrath, family: trident, unlock: 75, timing: cooldown,
    effect: !factor add, value: [2, 0.04], cooldown: !shrinking 60 }

- { key: arcane_ward, family: wand, unlock: 10, timing: passive,
    effect: !factor reduce, value: [0.1, 0.001, 0.8], when: projectile_taken }
- { key: chilling_bolt, family: wand, unlock: 10, timing: proc,
    effect: !nothing movement, chance: [0.03, 0.0004, 0.1] }
- { key: hex_brand, family: wand, unlock: 10, timing: proc,
    effect: !counter { ticks: 120, holder: target }, value: [0.11, 0.002], chance: [0.15, 0.002, 0.45] }
- { key: arcing_bolt, family: wand, unlock: 25, timing: proc,
    effect: !nothing splash, value: [0.55, 0.005], chance: [0.15, 0.002, 0.45] }
- { key: duelists_focus, family: wand, unlock: 25, timing: conditional,
    effect: !factor add, value: [0.25, 0.003], when: boss_alone }
- { key: spellweave, family: wand, unlock: 25, timing: stacking,
    effect: !counter { stacks: 8, ticks: 60, holder: target }, value: [0.03, 0.0004] }
- { key: echo_bolt, family: wand, unlock: 50, timing: proc,
    effect: !side { of: hit, after: 10 }, value: [1, 0], chance: [0.1, 0.002, 0.4] }
- { key: unravel, family: wand, unlock: 50, timing: proc,
    effect: !counter { ticks: 100, holder: everyone }, value: [0.1, 0.001], chance: [0.1, 0.002, 0.4] }
- { key: spell_mirror, family: wand, unlock: 75, timing: cooldown,
    effect: !save reflect, value: [2, 0], cooldown: !fixed 15 }
- { key: starfall_volley, family: wand, unlock: 75, timing: cooldown,
    effect: !side { of: hit, times: 8, every: 2, targets: 4 }, value: [0.7, 0.004], cooldown: !fixed 20 }
