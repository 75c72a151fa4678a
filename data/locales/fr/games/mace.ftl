### The mace.

## Commands and options

about-mace = Que fait une attaque de masse, et de quelle hauteur tue-t-elle ?
name-mace_formula = Formule de la masse
    .also = formule masse
opt-mace_formula = Ce que multiplie le critique de la masse
name-height = Hauteur
opt-height = Blocs de chute au moment du coup
name-wind_burst = Rafale de vent
    .also = rafale
opt-wind_burst = Niveau de Rafale de vent
name-critical = Critique
opt-critical = Le coup est-il critique ? (par défaut : dès que vous tombez)
opt-mace-target = Un joueur, une armure ou un mob
opt-mace-loadout = Un équipement de masse enregistré, ou none (par défaut : le vôtre)
opt-mace-absorption = L'absorption de la cible, en PV
opt-mace-resistance = Votre propre niveau de Résistance, pour un raté
opt-mace-protection_points = Votre propre Protection, pour un raté : IV sur chaque pièce, ou 16 points
name-feather_falling = Chute amortie
opt-feather_falling = Votre niveau de Chute amortie, pour un raté
name-target_resistance = Résistance de la cible
    .also = résistance cible
opt-target_resistance = Le niveau de Résistance de la cible
name-target_kind = Type de cible
    .also = type cible
opt-target_kind = Le type de la cible, pour Châtiment et Fléau
name-density = Densité
opt-density = Niveau de Densité

## Answers

mace-kills = One-shot : { $damage } dégâts depuis { $height }
mace-wounds = { $damage } dégâts depuis { $height } : { $hits } coups pour tuer
mace-wounds-bouncing = { $damage } dégâts depuis { $height } : { $hits } coups pour tuer avec Rafale de vent
mace-harmless = Aucun dégât depuis { $height }
mace-blocks = { $height } { $height ->
        [one] bloc
       *[other] blocs
    }
mace-blocks-under-two = { $height } bloc
mace-raw = Avant armure : **{ $raw }**. { $other }
mace-raw-alone = Avant armure : **{ $raw }**.
mace-target = { $name } ({ $health } PV)
mace-target-protected = { $name } ({ $health } PV, { $protection })
mace-no-protection = sans Protection
mace-protection-level = Protection { $level } = { $points } points
mace-protection-points = { $points } { $points ->
        [one] point
       *[other] points
    } de Protection
mace-lethal = { $target } : { $lethal }
mace-lethal-from = one-shot dès **{ $height }**
mace-lethal-any = **toute attaque écrasante** suffit (plus de 1,5 bloc)
mace-lethal-ground = un **coup simple** suffit
mace-lethal-jump = un **critique en sautant** suffit
mace-lethal-never = **aucune hauteur** ne suffit
mace-miss = Un raté vous coûte { $damage } PV de chute.
mace-gliding = Pas d'attaque écrasante en planant avec des élytres.
mace-breach-wins = Brèche IV bat Densité V en dessous de { $height } sur cette cible.
mace-density-wins = Densité V bat Brèche IV à toute hauteur sur cette cible.
mace-wind-burst = Rafale de vent vous relance d'environ { $height }, pour un coup suivant de { $damage } dégâts.
mace-by-guide = Certains guides disent { $figure }.
mace-by-game = En jeu : { $figure }.
mace-two-rules = En jeu, le critique multiplie toute l'attaque écrasante. Certains guides ne multiplient que les 6 de base.
mace-table = Dégâts bruts, puis ce que votre masse inflige à de la netherite Protection IV :
mace-table-target = Dégâts subis par cette cible :
mace-no-density = Sans Densité
mace-density = Densité { $level }
mace-breach = Brèche { $level }
mace-smite = Châtiment { $level }
mace-bane = Fléau { $level }
mace-against = Cible : { $target }.
mace-cell-jump = saut
score-lethal = one-shot dès { $height }
score-lethal-any = one-shot à toute attaque écrasante
score-lethal-jump = one-shot d'un critique en sautant
score-lethal-ground = one-shot d'un coup simple
turn-any-height = quelle que soit la hauteur
decider-swing = la chute et la charge du coup
assumed-java = édition Java
assumed-armor-for-breach = une cible en armure (Brèche ne fait rien sans elle)
assumed-critical = coup critique
assumed-not-critical = sans critique
assumed-full-charge = charge complète
assumed-no-elite = hors élites d'EliteMobs (sur qui la hauteur n'ajoute rien)
column-taken = Dégâts
column-lethal = Tue dès
column-fall = Chute
column-plain = Sans
column-yours = Vous
column-density = Dens.V
column-breach = Br.IV
column-netherite = Neth.P4
chart-mace = Dégâts subis : { $target }
chart-fall = Hauteur de chute (blocs)
chart-your-mace = Votre masse
chart-lethal = Mortel : { $health } PV
chart-damage-taken = Dégâts subis

## Warnings

warn-no_effect-kind = { $option } n'ajoute rien contre ce type de cible.
warn-no_effect-unarmored = { $option } n'ajoute rien contre une cible sans armure.
warn-no_effect-weakness = Avec autant de Faiblesse, le coup ne porte pas, même en attaque écrasante.
warn-no_smash = Une chute de 1,5 bloc ou moins donne un coup normal, sans bonus.

## Problems

bad-mace-enchantments = Une masse ne peut pas avoir { $first } et { $second } : Densité, Brèche, Châtiment et Fléau s'excluent.

## Labels

mace_formula-game = le jeu : toute l'attaque
    .also = jeu
mace_formula-guide = le guide : les 6 de base
target-player = Joueur sans armure
    .also = joueur
target-leather = Joueur en cuir
    .also = cuir
target-copper = Joueur en cuivre
    .also = cuivre
target-golden = Joueur en or
    .also = or
target-chainmail = Joueur en mailles
    .also = mailles
target-iron = Joueur en fer
    .also = fer
target-diamond = Joueur en diamant
    .also = diamant
target-netherite = Joueur en netherite
target-warden = Warden
target-wither = Wither
target-ender_dragon = Ender Dragon, tête
target-ender_dragon_body = Ender Dragon, corps
target-iron_golem = Golem de fer
target-ravager = Ravageur
target-elder_guardian = Grand gardien
target-piglin_brute = Piglin barbare
target-enderman = Enderman
target-hoglin = Hoglin
target-zoglin = Zoglin
target-breeze = Breeze
target-guardian = Gardien
target-shulker = Shulker
target-closed_shulker = Shulker fermé
target-witch = Sorcière
target-evoker = Évocateur
target-pillager = Pillard
target-vindicator = Vindicateur
target-zombie = Zombie
target-husk = Zombie momifié
target-drowned = Noyé
target-zombie_villager = Zombie-villageois
target-zombified_piglin = Piglin zombifié
target-skeleton = Squelette
target-stray = Vagabond
target-wither_skeleton = Wither squelette
target-phantom = Phantom
target-creeper = Creeper
target-blaze = Blaze
target-bogged = Embourbé
target-piglin = Piglin
target-spider = Araignée
target-cave_spider = Araignée venimeuse
target-ghast = Ghast
target-silverfish = Poisson d'argent
target-endermite = Endermite
target-illusioner = Illusionniste
target-camel_husk = Dromadaire momifié
target-polar_bear = Ours blanc
target-villager = Villageois
target-parched = Desséché
target-skeleton_horse = Cheval-squelette
target-zombie_nautilus = Nautile-zombie
target-vex = Vex
target-bee = Abeille
target-slime = Grand slime
    .also = gros slime
target-medium_slime = Slime moyen
target-small_slime = Petit slime
target-magma_cube = Grand cube de magma
    .also = cube de magma
target-medium_magma_cube = Cube de magma moyen
target-small_magma_cube = Petit cube de magma
mace_enchantment-density = Densité
mace_enchantment-breach = Brèche
mace_enchantment-smite = Châtiment
mace_enchantment-bane = Fléau des arthropodes
    .also = Fléau

## Steps

step-mace_attack = Masse avec potions
step-no_hit = Trop faible pour toucher
step-charged_attack = À cette charge
step-fall_bonus = Bonus de chute
step-density = Avec Densité
step-smash = Attaque écrasante
step-with_slayer = Avec Châtiment ou Fléau
step-dragon_body = Hors de la tête
step-bounce_hits = Coups pour tuer, avec Rafale de vent
step-miss = Chute en cas de raté
step-miss_taken = Dégâts de chute subis
