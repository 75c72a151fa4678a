### The plugin's versions, and its classes.

opt-plugin_version = The EliteMobs version, or guide for the wiki's tables (default: 10.9)
opt-in_dungeon = The fight is in a dungeon or another world of the plugin (default: if combat is normalized)
opt-class = Your active class, from EliteMobs 10.9
opt-class_level = Your class's level (default: the lower of your weapon and armor skills)
name-plugin_version = EliteMobs version
    .also = version
name-in_dungeon = In a dungeon
name-class = Class
name-class_level = Class level
plugin_version-10_8 = 10.8
    .also = v10.8
plugin_version-10_9 = 10.9
    .also = v10.9
plugin_version-guide = guide
    .also = wiki
situation-class_controls = class controls on

step-advanced_health = With Advanced Combat
step-outside_health = Your health outside dungeons
step-class_passives = Class passives
step-class_weapon = This weapon, for your class
step-with_class = With your class

assumed-version = EliteMobs { $version }
assumed-inside = in a dungeon
assumed-outside = outside dungeons
assumed-class = { $classes }, class abilities not counted
assumed-class-level = level { $level } { $class }
finding-class_weapon = not the class's weapon
warn-class_weapon = This weapon ({ $weapon }) deals { $factor } for your class, { $class }. Its own deal { $own }: { $weapons }.
warn-class_weapon-thrown = A thrown trident gets no class factor, since the plugin reads what you hold when it lands.
warn-no_effect-class = Your class ({ $class }) is not counted: { $reason }.
warn-no_effect-class_level = { $level } does nothing without { $class }.
inactive-version = EliteMobs { $version } has no classes
inactive-advanced-combat = Advanced Combat is off
inactive-outside = outside dungeons, only its weapon factor can apply, if { $option } says “{ $habit }”
factor-class = your class
decider-class = the class
