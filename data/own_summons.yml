# The boss files that EliteMobs 10.8.0's built-in powers summon, by the power's key.
# inherits_level: whether they take their summoner's level, whatever their own file says.
- { key: summon_embers, files: [ember.yml], inherits_level: true }
- { key: summon_the_returned, files: [the_returned.yml], inherits_level: true }
- { key: zombie_friends, files: [zombie_friends_friend.yml], inherits_level: true }
- { key: zombie_parents, files: [zombie_parents_mom.yml, zombie_parents_dad.yml], inherits_level: true }
- { key: zombie_necronomicon, files: [necronomicon_zombie.yml, necronomicon_skeleton.yml], inherits_level: true }
- key: ender_dragon_endermite_bombardment
  files: [binder_of_worlds_phase_1_endermite_reinforcement.yml]
  inherits_level: false
