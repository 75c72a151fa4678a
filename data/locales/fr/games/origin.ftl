### The Seven Deadly Sins: Origin.

## Commands and options

about-origin = Combien inflige un coup dans Seven Deadly Sins: Origin ?
name-crit_damage = Dégâts critiques
opt-crit_damage = Dégâts critiques tels que le jeu les affiche : 140 % dans Origin, 210 % dans Apotheosis
name-crit_resistance = Résistance critique
opt-crit_resistance = Résistance critique de la cible d'Origin, en pourcentage (par défaut : 10)
name-crit_damage_resistance = Résistance aux dégâts critiques
    .also = résistance dégâts critiques
opt-crit_damage_resistance = Résistance aux dégâts critiques de la cible d'Origin, en pourcentage
name-debuffs = Debuffs
    .also = malus
opt-debuffs = Debuffs d'Origin sur la cible, par leur nom
name-atk = Attaque
    .also = atq
opt-atk = Votre attaque
name-elemental_atk = Attaque élémentaire
opt-elemental_atk = Votre attaque élémentaire
name-skill = Compétence
opt-skill = Le multiplicateur de la compétence, en pourcentage
name-defense_constant = Constante de défense
    .also = constante défense
opt-defense_constant = La défense qui divise un coup par deux ; 5128 ou 5600 selon les sources
opt-origin-loadout = Un équipement d'Origin enregistré, ou none (par défaut : le vôtre)
name-potential = Potentiel
opt-potential = Le bonus de dégâts de votre palier de potentiel, en pourcentage
name-atk_bonus = Bonus d'attaque en %
    .also = bonus atk | bonus atq
opt-atk_bonus = Tout votre ATK %, si l'attaque indiquée ne le compte pas
name-damage_taken = Dégâts subis
opt-damage_taken = Autres effets « dégâts subis » sur la cible, en pourcentage
name-weakness_points = Points de faiblesse
    .also = points faiblesse
opt-weakness_points = La faiblesse de la cible : 2000 vaut +20 %, négatif pour une résistance
name-elemental_resistance = Résistance élémentaire
opt-elemental_resistance = La résistance élémentaire de la cible, en pourcentage
name-defense = Défense
opt-defense = La défense de la cible
name-distance = Distance
opt-distance = La distance à la cible, en unités du jeu

## Answers

origin-title = { $average } par coup en moyenne
origin-hits = Un coup normal inflige **{ $normal }**, et un critique **{ $critical }**.
origin-debuffs-alone = Les debuffs valent **{ $gain }**.
origin-chance = **{ $effective }** des coups sont critiques : vos { $chance }, moins les { $resistance } de résistance de la cible.
origin-next = 10 points de plus donneraient : ATK % **{ $atk }**, taux critique **{ $chance }**, dégâts critiques **{ $damage }**.
origin-debuffs = Les { $sum } des debuffs valent en réalité **{ $gain }**, car ils s'ajoutent à vos { $own } dans une même somme.
turn-crit-resistance = { $resistance } de résistance critique
turn-any-crit-resistance = quelle que soit la résistance critique
decider-atk = l'ATK
decider-atk-bonus = l'ATK %
decider-potential = le palier de potentiel
decider-elemental = l'ATK élémentaire
decider-origin-skill = le multiplicateur de la compétence
decider-damage-bonus = les bonus de dégâts et les debuffs
decider-target = la faiblesse et les défenses de la cible
assumed-crit-resistance = { $resistance } de résistance critique
assumed-no-crit-damage = aucun dégât critique
assumed-no-defense = aucune défense
assumed-defense-constant = constante de défense { $constant }
assumed-community-model = le modèle du jeu établi par la communauté
column-normal = Normal
column-average = Moyenne
chart-average-hit = Coup moyen
chart-crit-resistance = Résistance critique de la cible (%)
origin-title-undefended = { $average } par coup en moyenne, avant la défense
origin-next-atk-unknown = 10 points de plus donneraient : taux critique **{ $chance }**, dégâts critiques **{ $damage }**. L'ATK % donne { $atk } au plus, et moitié moins si vous avez déjà +100 %.
score-damage-undefended = { $damage } dégâts avant la défense

## Warnings

warn-read_as-percent = { $option } est un pourcentage, et a été lu comme **{ $value }**. Écrivez-le comme le jeu l'affiche, par exemple `140%`.
warn-no_effect-defense = Cette cible a { $bonus } de défense, ce qui ne compte que si vous indiquez { $option }.
warn-crit_floor = Les critiques valent un coup normal tant que vos dégâts critiques ne dépassent pas les { $resistance } de résistance de la cible.
warn-suspected_crit_cap = Le serveur du jeu plafonne peut-être le taux critique effectif à { $cap } ; ce n'est pas confirmé.
warn-distance = Au-delà de { $range } unités, la distance réduit ce coup à { $factor }.

## Labels

origin_target-normal = Mob ordinaire
origin_target-elite = Élite ou boss de zone
origin_target-dungeon = Haut palier de donjon
    .also = donjon
origin_target-taranis = Taranis
origin_target-golem = Golem de jonction
debuff-forest_mark = Marque de la forêt (King)
    .also = Marque de la forêt
debuff-deep_wound = Blessure profonde (Slader)
    .also = Blessure profonde
debuff-initiative = Initiative (premier palier)
debuff-initiative_max = Initiative (dernier palier)
debuff-electromagnet = Electromagnet (Daisy)

## Steps

step-total_atk = Attaque
step-atk_bonus = Avec l'ATK %
step-potential = Potentiel
step-distance = Distance
step-buffed_defense = Sa défense renforcée
step-defense = Défense
step-elemental_resistance = Résistance élémentaire
step-weakness_points = Faiblesse
step-crit_rate = Taux critique
step-crit_multiplier = Multiplicateur critique
step-crit_floor = Jamais sous ×1
step-critical_damage = Coup critique
