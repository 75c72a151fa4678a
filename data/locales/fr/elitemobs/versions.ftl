### Les versions du plugin, et ses classes.

opt-plugin_version = La version d'EliteMobs, ou guide pour les tableaux du wiki (par défaut : 10.9)
opt-in_dungeon = Le combat a lieu en donjon ou dans un autre monde du plugin (par défaut : s'il est normalisé)
opt-class = Votre classe active, depuis EliteMobs 10.9
opt-class_level = Votre niveau de classe (par défaut : la plus basse de vos compétences d'arme et d'armure)
name-plugin_version = Version d'EliteMobs
name-in_dungeon = En donjon
name-class = Classe
name-class_level = Niveau de classe
plugin_version-10_8 = 10.8
    .also = v10.8
plugin_version-10_9 = 10.9
    .also = v10.9
plugin_version-guide = guide
    .also = wiki
situation-class_controls = commandes de classe actives

step-advanced_health = Avec le combat avancé
step-outside_health = Votre vie hors donjon
step-class_passives = Passifs de classe
step-class_weapon = Cette arme, pour votre classe
step-with_class = Avec votre classe

assumed-version = EliteMobs { $version }
assumed-inside = en donjon
assumed-outside = hors donjon
assumed-class = { $classes }, sans compter les capacités de classe
assumed-class-level = { $class } de niveau { $level }
finding-class_weapon = arme étrangère à la classe
warn-class_weapon = Cette arme ({ $weapon }) inflige { $factor } avec votre classe, { $class }. Les siennes infligent { $own } : { $weapons }.
warn-class_weapon-thrown = Un trident lancé n'a pas de facteur de classe : le plugin regarde ce que vous tenez à l'impact.
warn-no_effect-class = Votre classe ({ $class }) n'est pas comptée : { $reason }.
warn-no_effect-class_level = { $level } est sans effet sans { $class }.
inactive-version = EliteMobs { $version } n'a pas de classes
inactive-advanced-combat = le combat avancé est désactivé
inactive-outside = hors donjon, seul son facteur d'arme peut s'appliquer, si { $option } indique « { $habit } »
factor-class = votre classe
decider-class = la classe
