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
fight-carried = { $names } { $count ->
        [one] inflige peu de dégâts ({ $reason }) et devrait
       *[other] infligent peu de dégâts ({ $reason }) et devraient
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
brief-arrows = Il est **insensible aux flèches** et aux tridents lancés.
brief-immune = Il est **insensible** à cette arme : { $weapon }.
brief-resists = Il ne subit que **{ $share }** des dégâts de cette arme : { $weapon }.
brief-power = Son pouvoir **{ $power }** peut vous tuer à pleine vie. { $tell }
brief-power-member = Son pouvoir **{ $power }** peut tuer { $name } à pleine vie. { $tell }
brief-unread = Ce verdict ignore { $count ->
        [one] un pouvoir Lua illisible
       *[other] des pouvoirs Lua illisibles
    } pour nous : { $names }.
brief-unread-many = Ce verdict ignore { $count } pouvoirs Lua illisibles pour nous.
tell-flamethrower = Il se fige 2 s, puis crache une ligne droite de flammes : écartez-vous.
tell-flame_pyre = Il se fige 2 s, puis un cercle de feu s'étend autour de lui : reculez de 6 blocs.
tell-photon_ray = Un rayon poursuit un joueur pendant 3 s : ne cessez pas de courir.
tell-gold_shotgun = Après 3 s, il tire des pépites d'or là où vous étiez : bougez, ou levez un bouclier.
tell-shockwave = Une fois posé, une onde parcourt le sol : trouvez-en la brèche.
tell-amplifies = Il porte un coup ordinaire au-delà du plafond anti one-shot : ne vous faites pas toucher.
tell-repeats = Il frappe à répétition : sortez-en dès le premier coup.
tell-script = C'est un script de ce serveur : guettez sa préparation.
carried-resisted = il résiste à leur arme
carried-skill = leur compétence d'arme est loin derrière
carried-weapon = leur arme est faible ou lente
fight-crowded = Un boss encaisse au plus 2 coups par seconde en tout : plus de joueurs se partagent ses attaques, mais ne le tuent guère plus vite.
fight-crowded-instance = Un boss encaisse au plus 2 coups par seconde en tout, et une instance lui donne { $factor } de vie pour ce groupe : plus de joueurs ne le tuent pas plus vite.
fight-instance = Une instance lui donne { $factor } de vie pour ce groupe : plus de joueurs ne le tuent guère plus vite.
fight-if-raised = À pleine vie, il demande environ **{ $time }** de combat. La suite vaut pour le plafond par défaut de { $cap } PV.
