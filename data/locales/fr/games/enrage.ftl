### Enrage timers.

## Commands and options

about-enrage = Le boss tombe-t-il avant l'enrage ?
opt-enrage-health = La vie du boss, par exemple 800k ou 2,5M. Omettez-la pour savoir combien il en faut
opt-enrage-boss = Un boss EliteMobs, à la place de la vie
opt-enrage-loadout = Un équipement EliteMobs, à la place du dps
name-timer = Minuteur
    .also = chrono
opt-timer = Le temps avant l'enrage, par exemple 5m, 5:30 ou 10 tours
name-roster = DPS de chacun
    .also = effectif
opt-roster = Le DPS de chaque joueur, par exemple 60k 50k 28,6k
name-wiped_at = Vie restante au wipe
    .also = vie restante
opt-wiped_at = La vie restante du boss au moment du wipe, par exemple 12 % ou 2,5M
name-wiped_health = PV restants au wipe
opt-wiped_health = La vie restante du boss au moment du wipe, en PV
name-wiped_after = Moment du wipe
    .also = wipe après
opt-wiped_after = La durée de cet essai (par défaut : le temps avant l'enrage)
name-healing = Soins
opt-healing = Les soins du boss : 500 par seconde, ou 5 par tour
name-reduction = Réduction
opt-reduction = La réduction de dégâts du boss, en pourcentage
name-attacks_per_second = Attaques par seconde
opt-attacks_per_second = Attaques par seconde de chaque joueur, pour les dégâts par coup
name-uptime = Temps actif
opt-uptime = La part du combat passée à attaquer, en pourcentage
name-phases = Phases
opt-phases = vie/durée/soins pour chacune, par exemple 2M/90s; 3M/2m/5k
name-game_type = Type de jeu
    .also = type jeu
opt-game_type = Le jeu de table répond en tours de 6 secondes
name-dps = DPS
opt-dps = Les dégâts de chaque joueur actif, pour un verdict : 1100 par seconde, ou 12 par tour
name-margin = Marge
opt-margin = Une marge de sécurité, en pourcentage

## Answers

enrage-title = Il vous faut { $rate } pour gagner en { $timer }
enrage-title-each = Il vous faut { $rate } par joueur pour gagner en { $timer }
enrage-beaten = Ça passe : le boss tombe en { $time }, avec { $gap } d'avance
enrage-just-beaten = Ça passe : le boss tombe juste à temps
enrage-late = À ce rythme, il tomberait en { $time }, soit { $gap } trop tard.
enrage-phase-late = À ce rythme, cette phase prend { $time }, soit { $gap } de trop.
enrage-never = À ce rythme, il ne tombe jamais : ses soins compensent vos dégâts.
enrage-need-alone = Il vous faut **{ $rate }**, et vous faites { $have }.
enrage-need-each = Il faut **{ $rate }** par joueur, et chacun fait { $have }.
enrage-need-together = À { $players }, il vous faut **{ $rate }** en tout, et vous faites { $have }.
enrage-margin-short = Pour votre marge de sécurité de { $margin }, visez { $more }.
enrage-margin-met = Votre marge de sécurité de { $margin } est couverte.
enrage-dealt = { $players ->
        [one] Vous faites
       *[other] À { $players }, vous faites
    } **{ $rate }** sur ses { $health } PV.
enrage-dps = { $damage } DPS
enrage-per-round = { $damage } dégâts par tour
enrage-rounds = { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }
enrage-short = Trop lent : il vous faut { $more } de DPS
enrage-short-tabletop = Trop lent : il vous faut { $more } de dégâts
enrage-no-damage = Vous n'infligez aucun dégât au boss
enrage-untimed = Le boss tombe en { $time }
enrage-sized = Un boss de { $health } PV tient { $time }
enrage-outhealed = Le boss ne tombe jamais : ses soins compensent vos dégâts
enrage-left = Il reste **{ $left }** de sa vie au boss quand il enrage.
enrage-in-phase = Le boss enrage en phase { $phase }, avec encore **{ $left }** de sa vie totale.
enrage-total = Au total : **{ $damage }** dégâts.
enrage-total-group = Au total : **{ $damage }** dégâts, et **{ $rate }** à { $players } joueurs.
enrage-healing = Il a { $health } PV, et en régénère { $healed } pendant ce temps.
enrage-reduction = Cela tient compte des { $reduction } de dégâts qu'il ignore.
enrage-per-hit = Chaque coup doit infliger **{ $damage }** en moyenne.
enrage-uptime = En n'attaquant que { $uptime } du temps, il faut { $more } de dégâts pendant vos attaques.
enrage-hardest = La phase { $phase } est la plus dure : c'est elle qui fixe ce seuil.
enrage-phase = Phase { $phase }
enrage-whole = Combat entier
enrage-elite = { $boss } a { $health } PV, et vos coups font { $damage } en moyenne.
enrage-elite-health = { $boss } a { $health } PV.
enrage-elite-damage = Sur { $boss }, vos coups font { $damage } en moyenne.
enrage-elite-phases = Ses { $count } phases, avec les coups perdus entre elles, valent { $health } PV.
assumed-no-downtime = aucun temps mort
assumed-wiped-at-enrage = wipe au moment de l'enrage
assumed-steady-pace = rythme constant, boss sans soins
assumed-margin = marge de sécurité de { $margin }
assumed-no-margin = aucune marge de sécurité
column-limit = Limite
column-dps-each = DPS/j.
column-phase-number = N°
column-per-round = Par tour
chart-boss-health = Vie du boss
chart-seconds = Secondes
chart-rounds = Tours
chart-your-group = Votre groupe
chart-needed-pace = Le rythme nécessaire
chart-enrage = Enrage à { $time }
chart-enrage-untimed = Enrage
chart-boss-health-share = Vie du boss (%)
chart-timer-share = Temps (% du timer)

## Warnings

warn-no_effect-roster = Le wipe donne votre DPS réel : { $option } ne sert qu'à compter les joueurs.

## Problems

bad-enrage-health = Indiquez la vie du boss ({ $health }, par exemple 2,5M), ses { $phases } ou un { $boss } EliteMobs. Après un wipe, { $wiped_at } suffit.
bad-wiped-health = Avec { $left } PV restants, indiquez la vie totale du boss ({ $health }), au moins égale. Ou indiquez la part restante, par exemple 12 %.
bad-phase = { $option } ne peut pas contenir « { $text } ». Écrivez jusqu'à { $most } phases comme vie/durée ou vie/durée/soins : `2M/90s; 3M/2m/5k`.

## Labels

game_type-video = Jeu vidéo
game_type-tabletop = Jeu de table
    .also = JDR | JDR sur table | table | tour par tour

## Steps

step-healed_health = Vie avec les soins
step-raw_needed = Avant sa réduction
step-group_dps = DPS du groupe
step-margin = Avec la marge
step-player_dps = DPS par joueur, en action
step-damage_per_hit = Par coup
step-dealt_dps = DPS qui passe
step-net_dps = Moins ses soins
step-wipe_dps = DPS par joueur, d'après le wipe
step-done_by_enrage = Part de vie retirée à l'enrage
step-health_left = Part de vie restante
step-extra_needed = Supplément nécessaire
