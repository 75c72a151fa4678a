### /fight.

about-fight = Puis-je battre ce boss ou ce donjon EliteMobs ? Sans rien : où farmer ?
opt-fight-party = Joueurs séparés par ; : mention, équipement ou options comme level:30 weapon:axe
opt-fight-timer = Temps dont vous disposez pour tuer le boss, comme 90s ou 5m

verdict-trivial = trivial
verdict-easy = facile
verdict-fair = équilibré
verdict-hard = difficile
verdict-deadly = mortel

## Un boss

fight-title = { $boss } : { $verdict } pour { $whom }
fight-title-slow = Hors délai. { $title }
fight-time = Environ **{ $time }** de combat. Il attaque environ **{ $attacks }** fois, et { $can_take }.
fight-endless = Le combat est sans fin, et { $can_take }.
fight-no-danger = il ne peut pas vous tuer
fight-timer-beaten = Vous le tuez dans les { $timer }, avec { $spare } d'avance.
fight-timer-close = Vous le tuez dans les { $timer } en moyenne, mais un combat malchanceux dure { $time }.
fight-timer-missed = Pour le tuer en { $timer }, il vous faut **{ $more }** de DPS en plus.
fight-rule-never = Un boss impossible à blesser compte comme mortel.
fight-member = { $weapon } { $level } (n° { $number })
column-who = Qui
column-share = Dégâts
column-lasts = Encaisse
explain-attack = Vos coups
explain-defence = Ses coups, sur le premier à tomber
explain-verdict = Le verdict
assumed-members = le niveau du boss pour tout ce qu'un membre ne précise pas

## Tous les boss

farm-title = À farmer en priorité : { $boss }
farm-title-hard = Rien n'est encore à votre portée. Le meilleur des difficiles : { $boss }
farm-all-deadly = Tous les boss d'ici sont mortels pour vous
farm-no-xp = Aucun boss à votre portée ne vous donne d'XP
farm-best = **{ $xp }** XP pour environ **{ $time }** de combat ; il vous tue en **{ $hits }** { $hits ->
        [one] coup
       *[other] coups
    }.
farm-count = À votre portée : { $fair } sur { $all }, classés en premier.
farm-choice = { $boss } : { $verdict }
farm-all-fair = Ils sont tous à votre portée.
column-foe = Boss
column-verdict = Pour vous
column-xp-a-minute = XP/min
chart-farm = Où farmer
chart-xp-a-minute = XP d'arme par minute de combat
assumed-only-hitting = aucun coup raté ni temps entre deux kills

## Problèmes

bad-party-size = { $party } accepte de 1 à { $most } membres séparés par `;`, et en compte { $count }.
bad-party-option = { $option } vaut pour tout le monde : indiquez-le en dehors de { $party }.
bad-nobody-to-rank-for = Pour classer les boss, indiquez votre { $level } ou créez votre personnage avec `/loadout edit`. Pour un seul boss, indiquez { $boss }.
bad-ranking-size = Avec autant de boss, un classement accepte un groupe de { $most } au plus. Indiquez { $boss } pour un seul boss.
warn-health_cap-farm = Ceux-ci ne tombent vite qu'à cause du plafond de { $cap } PV, et rapportent moins par minute sur un serveur qui l'a relevé : { $names }.
fight-whom = { $players ->
        [one] vous
       *[other] votre groupe de { $players }
    }
fight-whom-typical = { $players ->
        [one] un joueur type de son niveau
       *[other] { $players } joueurs types de son niveau
    }
fight-time-brief = Environ **{ $time }** de combat. Il attaque une fois au plus, et { $can_take }.
fight-can-take = { $players ->
        [one] vous pouvez
       *[other] chacun peut
    } encaisser **{ $hits }** { $hits ->
        [one] coup
       *[other] coups
    }
fight-member-can-take = { $name } peut encaisser **{ $hits }** { $hits ->
        [one] coup
       *[other] coups
    }
fight-two-hits = Deux coups suffisent à tuer : aucun droit à l'erreur.
fight-power = Esquivez **{ $power }** : une seule utilisation peut vous tuer, même à pleine vie.
fight-power-member = Esquivez **{ $power }** : une seule utilisation peut tuer { $name }, même à pleine vie.
fight-carried = { $names } { $count ->
        [one] fait peu de dégâts, et devrait
       *[other] font peu de dégâts, et devraient
    } rester en retrait.
fight-slips = Des coups aussi faibles passent à travers la fenêtre d'invulnérabilité du boss. Un groupe un peu plus fort perd cet avantage, et va moins vite.
fight-no-longer-slips = La fenêtre d'invulnérabilité du boss vous limite à 2 coups par seconde. Des coups plus faibles passent à travers : un groupe un peu plus faible peut aller plus vite.
fight-scale = Danger { $danger } : les barres de vie perdues si chaque attaque touche. C'est facile dès { $easy }, équilibré dès { $fair }, difficile dès { $hard } et mortel dès { $deadly }.
assumed-gear-matches = un équipement au niveau de vos compétences
step-attacks = Attaques du boss
step-danger = Danger

## Ce qui le rend équilibré

fight-time-no-attack = Environ **{ $time }** à frapper. Il n'a pas d'attaque ordinaire, seulement ses pouvoirs.
fight-title-cap = { $boss } : { $raised } pour { $whom }, ou { $verdict } si le serveur plafonne sa vie
