### /fight.

about-fight = Puis-je battre ce boss EliteMobs ? Sans boss : où farmer ?
opt-fight-party = Joueurs séparés par ; : mention, équipement ou options comme level:30 weapon:axe
opt-fight-timer = Temps dont vous disposez pour tuer le boss, comme 90s ou 5m

verdict-trivial = trivial
verdict-easy = facile
verdict-fair = équilibré
verdict-hard = difficile
verdict-deadly = mortel

## Un boss

fight-title = { $boss } : { $verdict } pour { $players ->
        [one] vous
       *[other] votre groupe de { $players }
    }
fight-title-member = { $boss } : mortel pour { $name }
fight-title-slow = { $title }, hors délai
fight-time = Environ **{ $time }** de combat ; { $danger }.
fight-endless = Le combat est sans fin, et { $danger }.
fight-danger = il { $players ->
        [one] vous tue
       *[other] tue chacun de vous
    } en **{ $hits }** { $hits ->
        [one] coup
       *[other] coups
    }
fight-dies-first = le premier à tomber est { $name }, en **{ $hits }** { $hits ->
        [one] coup
       *[other] coups
    }
fight-no-danger = il ne peut pas vous tuer
fight-timer-beaten = Vous le tuez dans les { $timer }, avec { $spare } d'avance.
fight-timer-close = Vous le tuez dans les { $timer } en moyenne, mais un combat malchanceux dure { $time }.
fight-timer-missed = Pour le tuer en { $timer }, il vous faut **{ $more }** de DPS en plus.
fight-fair-from = Équilibré dès le niveau **{ $level }**, avec un équipement de ce niveau.
fight-fair-same-gear = Équilibré dès le niveau **{ $level }**, avec le même équipement.
fight-weakest-item = Prochain objet à viser : { $item } de niveau { $level }.
fight-rule-gap = Comme { $stands }, sans bonus (équilibré à { $fair } niveaux près ; mortel au-delà de { $deadly }).
fight-gap-under = avec { $levels } { $levels ->
        [one] niveau
       *[other] niveaux
    } de retard
fight-gap-over = avec { $levels } { $levels ->
        [one] niveau
       *[other] niveaux
    } d'avance
fight-gap-none = un joueur de son niveau
fight-rule-one-shot = Un coup qui atteint l'anti one-shot, ou qui tue net, rend tout combat mortel.
fight-rule-never = Un boss impossible à blesser compte comme mortel.
fight-member = { $weapon } { $level } (n° { $number })
fight-rule-harmless = Un boss qui ne peut pas vous tuer compte comme trivial.
column-who = Qui
column-share = Dégâts
column-lasts = Tué en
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
assumed-presets = les types de boss habituels à votre niveau, car ce serveur n'en a enregistré aucun
assumed-only-hitting = aucun coup raté ni temps entre deux kills
assumed-first-member = l'XP et les coups du premier membre

## Problèmes

bad-party-size = { $party } accepte de 1 à { $most } membres séparés par `;`, et en compte { $count }.
bad-party-option = { $option } vaut pour tout le monde : indiquez-le en dehors de { $party }.
bad-nobody-to-rank-for = Pour classer les boss, indiquez votre { $level } ou créez votre personnage avec `/loadout edit`. Pour un seul boss, indiquez { $boss }.
bad-ranking-size = Avec autant de boss, un classement accepte un groupe de { $most } au plus. Indiquez { $boss } pour un seul boss.
warn-health_cap-farm = Ceux-ci ne tombent vite qu'à cause du plafond de { $cap } PV, et rapportent moins par minute sur un serveur qui l'a relevé : { $names }.
