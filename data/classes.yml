# EliteMobs 10.9's classes, read from its source and never run.
#
# parent    the class whose passives it also gets; Adventurer passes on none
# levels    its first and last class level; the deepest classes have no last
# weapons   the families that it favours, which are not inherited
# unlocked_by  the weapon skills that unlock it, where those are not its weapons; one alone goes with the armor skill
# passives  shares added to the damage dealt to elites and taken from them, each as [base, per level],
#           while everything in `when` holds; src/calc/elitemobs/class.rs describes those conditions

- { key: adventurer, levels: [1, 10], weapons: [sword, axe, bow, crossbow, trident, hoe, mace, spear, staff, wand], unlocked_by: [sword], passives: [
    { taken: [-0.05, 0] }] }

- { key: paladin, levels: [1, 30], weapons: [sword, mace], unlocked_by: [sword], passives: [
    { dealt: [-0.012, 0], taken: [-0.025, -0.00035] }] }
- { key: guardian, parent: paladin, levels: [31, 60], weapons: [spear], passives: [
    { dealt: [-0.012, 0], taken: [-0.025, -0.00035] }] }
- { key: aegis, parent: guardian, levels: [61, 90], weapons: [sword], passives: [
    { dealt: [-0.012, 0], taken: [-0.025, -0.00035] }] }
- { key: bulwark, parent: aegis, levels: [91], weapons: [mace], passives: [
    { dealt: [-0.012, 0], taken: [-0.025, -0.00035] },
    { when: [standing], taken: [-0.084, -0.0012] }] }
- { key: shieldbearer, parent: aegis, levels: [91], weapons: [sword], passives: [
    { dealt: [-0.0365, -0.00035], taken: [-0.025, -0.00035] }] }
- { key: justicar, parent: guardian, levels: [61, 90], weapons: [mace], passives: [
    { dealt: [-0.01, 0], taken: [-0.015, -0.00025] }] }
- { key: templar, parent: justicar, levels: [91], weapons: [mace], passives: [
    { dealt: [-0.0275, -0.00025], taken: [-0.015, -0.00025] }] }
- { key: inquisitor, parent: justicar, levels: [91], weapons: [sword, mace], passives: [
    { dealt: [0.035, 0.0004], taken: [0.012, 0.00015] },
    { when: [target_alone], dealt: [0.07, 0.001] }] }
- { key: warlord, parent: paladin, levels: [31, 60], weapons: [sword, spear], passives: [
    { dealt: [0.01, 0.0002], taken: [0.005, 0] },
    { when: [in_party], dealt: [0.028, 0.0004], taken: [0.014, 0.0002] }] }
- { key: marshal, parent: warlord, levels: [61, 90], weapons: [spear], passives: [
    { dealt: [0.01, 0.0002], taken: [0.005, 0] },
    { when: [in_party], dealt: [0.042, 0.0006], taken: [-0.035, -0.0005] },
    { when: [solo], dealt: [-0.028, -0.0004], taken: [0.028, 0.0004] }] }
- { key: bannerlord, parent: marshal, levels: [91], weapons: [spear], passives: [
    { dealt: [-0.0145, -0.00015], taken: [0.005, 0] }] }
- { key: strategist, parent: marshal, levels: [91], weapons: [sword, spear], passives: [
    { dealt: [0.01, 0.0002], taken: [0.005, 0] }] }
- { key: conqueror, parent: warlord, levels: [61, 90], weapons: [sword, axe], passives: [
    { dealt: [0.025, 0.00035], taken: [0.018, 0.0002] },
    { when: [target_controlled], dealt: [0.07, 0.001] }] }
- { key: tyrant, parent: conqueror, levels: [91], weapons: [axe], passives: [
    { dealt: [0.035, 0.0004], taken: [0.012, 0.00015] },
    { when: [target_controlled], dealt: [0.112, 0.0016] },
    { when: [target_free], dealt: [-0.056, -0.0008] }] }
- { key: champion, parent: conqueror, levels: [91], weapons: [sword, axe], passives: [
    { dealt: [0.025, 0.00035], taken: [0.018, 0.0002] }] }

- { key: berserker, levels: [1, 30], weapons: [axe, mace], passives: [
    { dealt: [0.025, 0.00035], taken: [0.018, 0.0002] }] }
- { key: bloodrager, parent: berserker, levels: [31, 60], weapons: [axe, mace], passives: [
    { dealt: [0.025, 0.00035], taken: [0.018, 0.0002] },
    { when: [health_under_75], dealt: [0.028, 0.0004], taken: [0.021, 0.0003] },
    { when: [health_under_50], dealt: [0.042, 0.0006], taken: [0.028, 0.0004] },
    { when: [health_under_25], dealt: [0.07, 0.001], taken: [0.042, 0.0006] }] }
- { key: reaver, parent: bloodrager, levels: [61, 90], weapons: [axe], passives: [
    { dealt: [0.025, 0.00035], taken: [0.018, 0.0002] },
    { when: [health_under_50], dealt: [0.028, 0.0004], taken: [0.014, 0.0002] }] }
- { key: bloodstorm, parent: reaver, levels: [91], weapons: [axe, hoe], passives: [
    { dealt: [0.025, 0.00035], taken: [0.018, 0.0002] },
    { when: [target_boss, target_alone], dealt: [-0.042, -0.0006] }] }
- { key: deathless, parent: reaver, levels: [91], weapons: [axe], passives: [
    { dealt: [0.01, 0.00015], taken: [-0.018, -0.00025] },
    { when: [health_under_25], dealt: [0.028, 0.0004], taken: [-0.112, -0.0016] }] }
- { key: slayer, parent: bloodrager, levels: [61, 90], weapons: [axe, sword], passives: [
    { dealt: [0.035, 0.0004], taken: [0.012, 0.00015] },
    { when: [target_under_half], dealt: [0.084, 0.0012] }] }
- { key: headsman, parent: slayer, levels: [91], weapons: [axe, sword], passives: [
    { dealt: [0.035, 0.0004], taken: [0.012, 0.00015] },
    { when: [target_under_half, target_boss], dealt: [0.126, 0.0018] },
    { when: [target_in_pack], dealt: [-0.084, -0.0012] }] }
- { key: harvester, parent: slayer, levels: [91], weapons: [axe, hoe], passives: [
    { dealt: [0.035, 0.0004], taken: [0.012, 0.00015] },
    { when: [target_under_half], dealt: [0.07, 0.001] },
    { when: [target_in_pack], dealt: [0.056, 0.0008] },
    { when: [target_in_pack, just_killed], dealt: [0.07, 0.001] },
    { when: [target_over_half, target_boss], dealt: [-0.084, -0.0012] }] }
- { key: juggernaut, parent: berserker, levels: [31, 60], weapons: [mace], passives: [
    { dealt: [0.01, 0.00015], taken: [-0.018, -0.00025] }] }
- { key: crusher, parent: juggernaut, levels: [61, 90], weapons: [mace, axe], passives: [
    { dealt: [0.01, 0.00015], taken: [-0.018, -0.00025] },
    { when: [close], dealt: [0.07, 0.001], taken: [-0.07, -0.001] }] }
- { key: siegebreaker, parent: crusher, levels: [91], weapons: [mace, axe], passives: [
    { dealt: [-0.035, -0.00025] }] }
- { key: titanbane, parent: crusher, levels: [91], weapons: [mace, spear], passives: [
    { dealt: [0.035, 0.0004], taken: [0.012, 0.00015] },
    { when: [target_boss], dealt: [0.112, 0.0016] },
    { when: [target_ordinary], dealt: [-0.042, -0.0006] },
    { when: [target_in_pack], dealt: [-0.084, -0.0012] }] }
- { key: dreadnought, parent: juggernaut, levels: [61, 90], weapons: [mace], passives: [
    { dealt: [0.01, 0.00015], taken: [-0.018, -0.00025] },
    { when: [critical], dealt: [-0.07, -0.001] }] }
- { key: warmonger, parent: dreadnought, levels: [91], weapons: [axe], passives: [
    { dealt: [0.025, 0.00035], taken: [0.018, 0.0002] },
    { when: [target_in_pack], dealt: [0.084, 0.0012] },
    { when: [target_alone], dealt: [-0.056, -0.0008] }] }
- { key: colossus, parent: dreadnought, levels: [91], weapons: [mace], passives: [
    { dealt: [0.01, 0.00015], taken: [-0.018, -0.00025] },
    { when: [standing], dealt: [0.084, 0.0012], taken: [-0.084, -0.0012] },
    { when: [moving], dealt: [-0.056, -0.0008], taken: [0.035, 0.0005] }] }

- { key: ranger, levels: [1, 30], weapons: [bow, crossbow], passives: [
    { dealt: [0.015, 0.0002], taken: [0.012, 0.0001] },
    { when: [just_hit], taken: [0.021, 0.0003] }] }
- { key: sniper, parent: ranger, levels: [31, 60], weapons: [bow, crossbow], passives: [
    { dealt: [0.03, 0.00035], taken: [0.01, 0.0001] },
    { when: [far], dealt: [0.07, 0.001] }] }
- { key: bowmaster, parent: sniper, levels: [61, 90], weapons: [bow, spear], passives: [
    { dealt: [0.03, 0.00035], taken: [0.01, 0.0001] },
    { when: [far], dealt: [0.091, 0.0013] },
    { when: [close], dealt: [-0.063, -0.0009] }] }
- { key: deadeye, parent: bowmaster, levels: [91], weapons: [bow, crossbow], passives: [
    { dealt: [0.03, 0.00035], taken: [0.01, 0.0001] },
    { when: [critical], dealt: [0.126, 0.0018] }] }
- { key: raincaller, parent: bowmaster, levels: [91], weapons: [bow, hoe], passives: [
    { dealt: [0.03, 0.00035], taken: [0.01, 0.0001] },
    { when: [target_in_pack], dealt: [0.07, 0.001] },
    { when: [target_alone], dealt: [-0.056, -0.0008] }] }
- { key: arbalist, parent: sniper, levels: [61, 90], weapons: [crossbow], passives: [
    { dealt: [0.03, 0.00035], taken: [0.01, 0.0001] }] }
- { key: artillerist, parent: arbalist, levels: [91], weapons: [crossbow, mace], passives: [
    { dealt: [-0.026, -0.00045], taken: [0.01, 0.0001] }] }
- { key: dragonslayer, parent: arbalist, levels: [91], weapons: [crossbow, spear], passives: [
    { dealt: [0.03, 0.00035], taken: [0.01, 0.0001] },
    { when: [target_boss], dealt: [0.126, 0.0018] },
    { when: [target_ordinary], dealt: [-0.07, -0.001] }] }
- { key: skirmisher, parent: ranger, levels: [31, 60], weapons: [bow, crossbow], passives: [
    { dealt: [0.015, 0.0002], taken: [0.012, 0.0001] },
    { when: [just_hit], taken: [0.028, 0.0004] }] }
- { key: windrunner, parent: skirmisher, levels: [61, 90], weapons: [bow, spear], passives: [
    { dealt: [0.015, 0.0002], taken: [0.012, 0.0001] },
    { when: [moving], dealt: [0.084, 0.0012] },
    { when: [standing], dealt: [-0.056, -0.0008] }] }
- { key: pathfinder, parent: windrunner, levels: [91], weapons: [bow, spear], passives: [
    { dealt: [-0.027, -0.0004], taken: [0.012, 0.0001] }] }
- { key: tempest_archer, parent: windrunner, levels: [91], weapons: [bow, trident], passives: [
    { dealt: [0.015, 0.0002], taken: [0.012, 0.0001] },
    { when: [moving, target_in_pack], dealt: [0.084, 0.0012] },
    { when: [just_hit], taken: [0.063, 0.0009] }] }
- { key: saboteur, parent: skirmisher, levels: [61, 90], weapons: [crossbow, hoe], passives: [
    { dealt: [0.008, 0.0001], taken: [0.008, 0.0001] },
    { when: [trap_ability], dealt: [0.098, 0.0014] },
    { when: [projectile], dealt: [-0.049, -0.0007] }] }
- { key: trapper, parent: saboteur, levels: [91], weapons: [crossbow, hoe], passives: [
    { dealt: [-0.041, -0.0006], taken: [0.008, 0.0001] }] }
- { key: demolitionist, parent: saboteur, levels: [91], weapons: [crossbow, mace], passives: [
    { dealt: [0.008, 0.0001], taken: [0.008, 0.0001] },
    { when: [blast_ability], dealt: [0.112, 0.0016] },
    { when: [close], taken: [0.07, 0.001] }] }

- { key: cleric, levels: [1, 30], weapons: [mace, trident], passives: [
    { dealt: [-0.025, 0] }] }
- { key: priest, parent: cleric, levels: [31, 60], weapons: [mace], passives: [
    { dealt: [-0.025, 0] }] }
- { key: hierophant, parent: priest, levels: [61, 90], weapons: [mace], passives: [
    { dealt: [-0.025, 0] }] }
- { key: saint, parent: hierophant, levels: [91], weapons: [trident], passives: [
    { dealt: [-0.067, -0.0006] }] }
- { key: exorcist, parent: hierophant, levels: [91], weapons: [mace, sword], passives: [
    { dealt: [0.047, 0.00065], taken: [0.01, 0.0001] }] }
- { key: oracle, parent: priest, levels: [61, 90], weapons: [trident, spear], passives: [
    { dealt: [-0.015, 0], taken: [-0.036, -0.0005] }] }
- { key: fateweaver, parent: oracle, levels: [91], weapons: [trident, spear], passives: [
    { dealt: [-0.015, 0], taken: [-0.008, -0.0001] }] }
- { key: seraph, parent: oracle, levels: [91], weapons: [spear], passives: [
    { dealt: [-0.015, 0], taken: [-0.008, -0.0001] },
    { when: [in_party], taken: [-0.028, -0.0004] }] }
- { key: shaman, parent: cleric, levels: [31, 60], weapons: [hoe, trident], passives: [
    { dealt: [-0.015, 0], taken: [0.008, 0.00008] }] }
- { key: lifewarden, parent: shaman, levels: [61, 90], weapons: [hoe, trident], passives: [
    { dealt: [-0.015, 0], taken: [0.008, 0.00008] }] }
- { key: grovekeeper, parent: lifewarden, levels: [91], weapons: [hoe], passives: [
    { dealt: [-0.015, 0], taken: [0.008, 0.00008] },
    { when: [standing], taken: [-0.042, -0.0006] },
    { when: [moving], taken: [0.028, 0.0004] }] }
- { key: shepherd, parent: lifewarden, levels: [91], weapons: [hoe, spear], passives: [
    { dealt: [-0.015, 0], taken: [0.008, 0.00008] }] }
- { key: spiritcaller, parent: shaman, levels: [61, 90], weapons: [hoe, mace], passives: [
    { dealt: [-0.015, 0], taken: [0.034, 0.0005] }] }
- { key: mistweaver, parent: spiritcaller, levels: [91], weapons: [hoe, trident], passives: [
    { dealt: [0.033, 0.00045], taken: [0.01, 0.0001] }] }
- { key: soulwarden, parent: spiritcaller, levels: [91], weapons: [hoe, mace], passives: [
    { dealt: [-0.015, 0], taken: [-0.008, -0.0001] },
    { when: [in_party], taken: [-0.056, -0.0008] },
    { when: [solo], taken: [0.028, 0.0004] }] }

- { key: spellcaster, levels: [1, 30], weapons: [staff, wand], passives: [
    { dealt: [0.015, 0.0002], taken: [0.008, 0] }] }
- { key: mage, parent: spellcaster, levels: [31, 60], weapons: [staff, wand], passives: [
    { taken: [0.012, 0.0001] },
    { when: [spell], dealt: [0.028, 0.0004] }] }
- { key: elementalist, parent: mage, levels: [61, 90], weapons: [staff, wand], passives: [
    { when: [area_ability], dealt: [0.02695, 0.000385] },
    { when: [close], taken: [0.056, 0.0008] }] }
- { key: pyromancer, parent: elementalist, levels: [91], weapons: [staff, wand], passives: [
    { taken: [0.015, 0.0001] },
    { when: [spell], dealt: [0.035, 0.0005] }] }
- { key: cryomancer, parent: elementalist, levels: [91], weapons: [staff, wand], passives: [
    { taken: [-0.015, -0.0001] },
    { when: [spell], dealt: [-0.007, -0.0001] }] }
- { key: battlemage, parent: mage, levels: [61, 90], weapons: [staff, wand], passives: [
    { dealt: [0.01, 0.00015], taken: [-0.018, -0.0002] },
    { when: [close], dealt: [0.028, 0.0004], taken: [-0.042, -0.0006] },
    { when: [far], dealt: [-0.021, -0.0003], taken: [0.021, 0.0003] }] }
- { key: spellblade, parent: battlemage, levels: [91], weapons: [staff, wand], passives: [
    { dealt: [0.03, 0.0003], taken: [0.005, 0] }] }
- { key: arcane_knight, parent: battlemage, levels: [91], weapons: [staff, wand], passives: [
    { dealt: [-0.01, 0], taken: [-0.03, -0.00025] }] }
- { key: occultist, parent: spellcaster, levels: [31, 60], weapons: [staff, wand], passives: [
    { dealt: [0.02, 0.00025] }] }
- { key: necromancer, parent: occultist, levels: [61, 90], weapons: [staff, wand], passives: [
    { dealt: [0.015, 0.0002] }] }
- { key: lich, parent: necromancer, levels: [91], weapons: [staff, wand], passives: [
    { dealt: [0.058, 0.00075] },
    { when: [ward_broken], taken: [0.056, 0.0008] }] }
- { key: plaguebringer, parent: necromancer, levels: [91], weapons: [staff, wand], passives: [
    { dealt: [0.053, 0.0007] }] }
- { key: summoner, parent: occultist, levels: [61, 90], weapons: [staff, wand], passives: [
    { taken: [-0.012, -0.0001] },
    { when: [spell], dealt: [-0.014, -0.0002] }] }
- { key: demonologist, parent: summoner, levels: [91], weapons: [staff, wand], passives: [
    { dealt: [0.101, 0.0012], taken: [0.081, 0.001] }] }
- { key: spiritbinder, parent: summoner, levels: [91], weapons: [staff, wand], passives: [
    { taken: [-0.008, 0] },
    { when: [spell], dealt: [-0.0385, -0.00055] }] }
