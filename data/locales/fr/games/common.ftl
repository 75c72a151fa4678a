### What several games say alike.

## Commands and options

name-target = Cible
opt-target = Une cible connue d'Origin
name-damage_bonus = Bonus de dégâts
    .also = bonus dégâts
opt-damage_bonus = Votre bonus de dégâts, en pourcentage
name-breach = Brèche
opt-breach = Niveau de Brèche de l'attaquant
name-target_health = Vie de la cible
    .also = vie cible
opt-target_health = La vie de la cible, en PV
name-target_armor = Armure de la cible
    .also = armure cible
opt-target_armor = Les points d'armure de la cible
name-target_toughness = Robustesse de la cible
    .also = robustesse cible
opt-target_toughness = La robustesse d'armure de la cible
name-target_protection = Protection de la cible
    .also = protection cible
opt-target_protection = Protection de la cible : IV pour un niveau sur chaque pièce, ou 16 pour un total de points
name-health = Vie
    .also = pv
opt-health = Votre vie maximale, en PV
name-protection_points = Points de Protection
    .also = points protection
opt-protection_points = Votre Protection : IV pour un niveau sur chaque pièce, ou 16 pour un total de points

## Answers

kill-never = Ses { $health } PV ne baissent jamais.
kill-hits = **{ $hits } { $hits ->
        [one] coup
       *[other] coups
    }**
kill-in = { $hits } ({ $time })
kill-takes = Pour { $health } PV, il faut { $hits }.
kill-takes-about = Pour { $health } PV, il faut environ { $hits }, ou { $most } sans critique.
score-damage = { $damage } dégâts
turn-from = à partir de **{ $point }**
turn-below = en dessous de **{ $point }**
turn-between = de **{ $from }** à moins de **{ $point }**
turn-ahead = { $name } passe devant { $stretches }.
turn-and = { $first }, et { $second }
turn-never = { $name } ne passe jamais devant, { $anywhere }.
turn-always = À conditions égales, { $name } est devant, { $anywhere }.
column-kill-hits = Coups
column-dps = DPS

## Warnings

warn-read_as-bonus = { $option } « { $text } » a été lu comme **{ $value }**. Écrivez un bonus avec son signe, par exemple `+20%`.
warn-read_as-level = { $option } « { $text } » a été lu comme un total de **{ $value }** en points. Pour un niveau sur chaque pièce, écrivez par exemple `IV`.
warn-read_as-several = { $option } « { $text } » a été lu comme un seul nombre, **{ $value }**. Pour plusieurs joueurs, utilisez `roster` en les séparant par des espaces.

## Problems

accepts-multiplier = un multiplicateur comme 1,2, 120 % ou +20 %, de { $min } à { $max }
accepts-protection = un niveau sur chaque pièce, comme IV, ou de { $min } à { $max } points en tout
accepts-per-player = le DPS d'un joueur, de { $min } à { $max } ; `roster` en prend un par joueur

## Steps

step-armor_points = Points d'armure effectifs
step-armor_cap = Plafond d'armure
step-armor_share = Part arrêtée par l'armure
step-breach = Avec Brèche
step-after_armor = Après l'armure
step-protection_cap = Plafond de Protection
step-protection = Protection
step-damage_taken = Dégâts subis
step-average_multiplier = Multiplicateur moyen
step-hit = Coup
step-median_hits = Coups qui suffisent une fois sur deux
step-whole_hits = Coups pour tuer
