### /hits and /boss-damage.

## Commands and options

about-hits = En combien de temps un boss EliteMobs meurt-il ?
about-boss-damage = Combien un boss EliteMobs m'inflige-t-il ?

## Answers

boss-unnamed = Élite
boss-with-level = { $name } (niveau { $level })
boss-scaled = { $name } (à votre niveau)
hits-never = { $boss } : vous ne pouvez pas le blesser
hits-damage = Vous infligez **{ $damage }** par coup sur ses **{ $health }** PV.
hits-ratio = Il faut { $hits } coups, à { $dps }.
hits-criticals = Les critiques ({ $chance }) font { $critical }, soit **{ $average }** par coup en moyenne.
hits-odds = Il tombe une fois sur deux au coup { $half }, à 95 % au coup { $most }, toujours au coup { $worst }.
hits-odds-about = Il tombe une fois sur deux vers le coup { $half }, à 95 % vers le coup { $most }, toujours au coup { $worst }.
hits-party = { $players } joueurs se partagent les coups : { $each } chacun.
hits-party-instanced = { $players } joueurs se partagent les coups, { $each } chacun ; l'instance lui donne { $factor } de vie.
hits-phases = { $count } phases sur une seule barre, en coups : { $hits }. Le coup qui termine une phase perd son surplus.
hits-thorns = Épines inflige en plus { $damage } à chaque déclenchement.
hits-whole-fight = Sur tout le combat, un coup fait **{ $damage }** en moyenne sur ses **{ $health }** PV, soit { $dps }.
hits-shares = Part des dégâts : { $shares }.
hits-share = { $name } { $share }
hits-spread = Neuf combats sur dix durent de { $low } à { $high }.
hits-bleeds = Les dégâts sur la durée sont perdus à moins d'une demi-seconde d'un coup : de **{ $best }** s'ils passent tous, à **{ $time }** si vous frappez sans pause.
hits-phases-count = { $count } phases sur une seule barre. Le coup qui termine une phase perd son surplus.
hits-dps = { $dps } { $players ->
        [one] DPS
       *[other] DPS chacun
    }
hits-no-share = Presque sans effet sur les dégâts ici : { $names }.
factor-worst = Ce qui vous pénalise le plus : { $factor } ({ $times }).
factor-best = Ce qui vous aide le plus : { $factor } ({ $times }).
factor-skill = compétence d'arme { $skill } contre niveau { $mob }
factor-weapon = arme de niveau { $level } contre niveau { $mob }
factor-delivery = la charge ou la puissance de l'attaque
factor-server = le multiplicateur du serveur
factor-armor-skill = compétence d'armure { $skill } contre niveau { $mob }
factor-gear = score d'équipement { $score } contre niveau { $mob }
factor-boss = le multiplicateur de dégâts du boss
blow-title = { $boss } : il vous tue en { $hits } { $hits ->
        [one] coup
       *[other] coups
    }
blow-harmless = { $boss } : il ne peut pas vous blesser
blow-blocked = { $boss } : votre bouclier arrête le projectile
blow-unblocked = Sans bloquer, vous perdriez **{ $damage }** de vos **{ $health }** PV.
blow-damage = Il inflige **{ $damage }** par coup sur vos **{ $health }** PV.
blow-ratio = Vous encaissez { $hits } coups, avec { $reduction } de réduction due à l'armure.
blow-absorption = Vos { $absorption } points d'absorption partent en premier.
blow-evasion = Vous esquivez { $chance } de ses attaques ; le compte les inclut.
blow-reduction-cap = Vos bonus sont à leur plafond de 85 % : plus de réduction ne change rien.
blow-phase = La phase { $phase } frappe le plus fort : { $damage }, soit { $hits } coups.
blow-outhealed = { $boss } : vous tenez plus de mille de ses coups
blow-bonuses = Avec { $names }, cela monte à **{ $hits }**.
assumed-loadout = équipement { $name }
assumed-settings = réglages de ce serveur
assumed-boss-level = boss à votre niveau
assumed-mode = combat { $mode }
assumed-skill = compétence { $level }
assumed-weapon = { $weapon } de niveau { $level }
assumed-full-swings = coups chargés, aucun raté
assumed-full-draws = tirs enchaînés, aucun raté
assumed-one-a-second = un lancer par seconde, aucun raté
assumed-base-power = puissance de base { $power }
assumed-armor-skill = compétence d'armure { $level }
assumed-armor = armure d'élite de niveau { $level }
assumed-no-bonuses = aucun bonus de compétence
assumed-casts = sorts enchaînés, aucun raté
assumed-no-misses = aucun coup raté
assumed-lone-boss = aucun autre élite à proximité
assumed-ally = un allié à moins de 10 blocs
assumed-facing = face au boss
assumed-close = le boss à moins de 4 blocs
assumed-habit = « { $habit } »
assumed-interval = une attaque du boss toutes les { $time }
chart-hits-to-kill = Coups pour tuer
chart-hits-to-die = Coups encaissés avant de mourir
chart-boss-level = Niveau du boss
chart-you = Vous
chart-matched = Un joueur du niveau du boss
chart-health-cap = Plafond de vie dès { $level }
chart-ceiling = Plafond par coup dès { $level }
chart-gear = Coups selon le niveau des objets
chart-item-level = Niveau de l'arme, ou de toute l'armure
chart-gear-cap = Plafond à { $level }
chart-health = Vie du boss, en %
chart-health-seconds = Secondes de combat
chart-health-minutes = Minutes de combat
chart-usual-fight = Un combat typique
chart-spread = Neuf combats sur dix
chart-phase = Phase { $number }
chart-timer = Minuteur : { $time }

## Warnings

warn-health_cap-frozen = Le plafond de { $cap } PV limite sa vie, sans changer le nombre de coups. Sa vie entière demande `settings.attribute.maxHealth.max` à { $needed } dans spigot.yml.
flattened-hits = { $hits } coups au lieu de { $intended }
flattened-health = { $health } PV au lieu de { $intended }
warn-bow_melee = Un arc ou une arbalète en mêlée compte comme un poing nu : compétence 1, objet de niveau 0.
warn-cannot_equip = La compétence { $skill } ne permet pas d'équiper ceci ({ $item } de niveau { $level }) : après le niveau 20, un objet d'élite exige une compétence de son niveau.
warn-autoclicker = Plus de { $limit } coups par seconde déclenche le limiteur d'autoclic, qui annule les coups pendant { $penalty }. À ce rythme, il faudrait en fait environ { $time }.
warn-uncharged_pace = C'est plus rapide que la recharge de cette arme ({ $speed } par seconde), mais chaque coup compte comme chargé. Indiquez { $ticks } pour des coups affaiblis.
warn-invulnerability_window = Un boss encaisse au plus 2 coups par seconde, tous joueurs confondus : { $meaning }. Sans cette limite, il faudrait { $time }.
warn-blocked_projectile = Un projectile bloqué n'atteint jamais la formule d'EliteMobs, donc la réduction du bouclier ne s'applique pas. Le blocage de Minecraft décide, et arrête normalement tout.
warn-one_shot_cap = Un seul de ses coups vous laisse **{ $left }** PV. Sans l'anti one-shot il ferait { $uncapped }, et cela ne vous protège qu'à pleine vie.
warn-raw_damage = Les dégâts bruts d'un script ignorent l'équipement, les potions, le bouclier et le plafond par coup.
warn-scaled_skill = En combat mis à l'échelle, le boss monte avec votre compétence : plus de compétence à équipement égal peut faire moins bien.
warn-scaled_skill-behind = En combat mis à l'échelle, le boss monte avec votre compétence, et votre équipement est en retard : plus de compétence seule fait moins bien.
warn-ignored_setting = { $option } est sans effet en combat { $mode }.
warn-ignored_setting-multiplier = { $option } est sans effet en combat { $mode }, qui utilise { $own }.
warn-no_effect-type = { $option } ne compte que si { $kind } vaut projectile, explosion ou feu.
warn-no_effect-armor = { $option } n'est pas utilisé : chaque pièce a son propre niveau ou matériau.
warn-no_effect-level = L'équipement fixe { $skill }, que { $level } ne modifie pas.
warn-no_effect-slayer-old = { $smite } et { $bane } ne comptent qu'au-delà du niveau V, contre le bon type de mob ({ $kind }), sur un serveur sans enchantements d'élite.
warn-no_effect-thorns = { $thorns } ne compte qu'au-delà du niveau III, sur un serveur avec les enchantements d'élite.
warn-bonus_not_counted = Non compté ({ $reason }) : { $names }.
warn-health_cap-player = Le plafond de { $cap } PV de ce serveur raccourcit le combat : { $effect }.
warn-health_cap-player-assumed = Le plafond par défaut de { $cap } PV raccourcit le combat, sauf si ce serveur l'a relevé : { $effect }.
warn-distance-blast = Vous êtes hors du rayon de l'explosion ({ $radius }) : elle inflige son minimum, quelle que soit votre armure.
warn-imprecise = Cette estimation est moins précise que d'habitude : il y avait trop à simuler.
bonus-needing = { $name } demande la compétence { $level }
bonus-of = { $name } ({ $weapon })
uncounted-offensive = offensif, voir `/hits`
uncounted-defensive = défensif, voir `/boss-damage`
uncounted-locked = pas encore débloqué
uncounted-weapon = pour une autre arme
uncounted-skills-off = compétences désactivées ici
uncounted-critical = demande de la chance de critique
uncounted-thrown = lancers seulement
uncounted-projectile = seulement contre les projectiles
uncounted-splash = ne touche que les autres créatures, jamais le boss
uncounted-weaken = les coups d'un boss ignorent la Faiblesse dans EliteMobs 10.8
uncounted-utility = déplacement ou portée, sans effet sur les dégâts
uncounted-unsaid = sauf si { $option } indique « { $habit } »
uncounted-said = vous avez dit « { $habit } »
uncounted-alone = le boss est seul, sauf si vous indiquez { $option }
uncounted-not-alone = d'autres élites sont proches
uncounted-fireball = boules de feu seulement
uncounted-melee-boss = bloquer un projectile ne l'active pas
uncounted-raw = un coup brut ne déclenche aucun bonus

## Problems

bad-attack = { $option } ne peut pas valoir projectile avec cette arme ({ $weapon }). Les arcs, arbalètes et tridents tirent.
bad-bonus-count = Une compétence a au plus { $most } bonus actifs, et ceux-ci sont de la même : { $names }.
window-full = au-delà de { $enough } { $enough ->
        [one] joueur
       *[other] joueurs
    } avec cette arme ({ $weapon }), un de plus n'ajoute aucun coup
window-party = { $lost } des coups du groupe sont perdus, mieux vaut donc des armes lentes et lourdes
window-solo = vous perdez { $lost } de vos coups
window-side-damage = une partie des dégâts de vos bonus est perdue
explain-sources = Part des dégâts, en %
warn-no_effect-slayer = { $smite } ne compte que contre les morts-vivants, et { $bane } contre les arthropodes ({ $kind }). Les sorts n'en profitent pas.
warn-no_effect-weapon = { $name } ne compte que sur cette arme : { $weapon }.
assumed-matched = un joueur de niveau { $level }
wiki-hits-speed = Le wiki annonce { $hits } { $hits ->
        [one] coup
       *[other] coups
    } : en jeu, les armes d'élite frappent un peu plus vite et moins fort.
wiki-hits-slayer = Le wiki annonce { $hits } { $hits ->
        [one] coup
       *[other] coups
    } : depuis la 10.9, chaque niveau de Châtiment et de Fléau compte.
wiki-die-inside = Le wiki annonce { $hits } { $hits ->
        [one] coup
       *[other] coups
    } : depuis la 10.9, vous avez 30 PV de plus en donjon.
wiki-die-outside = Le wiki annonce { $hits } { $hits ->
        [one] coup
       *[other] coups
    } : depuis la 10.9, vous n'avez que 20 PV hors des donjons.
hits-sliver = Après { $fewer } { $fewer ->
        [one] coup
       *[other] coups
    }, il lui reste { $left } PV : il en faut un de plus. Cela fait { $dps }.
blow-sliver = Après { $fewer } { $fewer ->
        [one] coup
       *[other] coups
    }, il vous reste { $left } PV : il en faut un de plus.
warn-health_cap-raise = Pour lever le plafond de { $cap } PV, mettez `settings.attribute.maxHealth.max` à { $needed } au moins dans spigot.yml.
warn-unknown_skill = Votre compétence { $skill } est inconnue : elle compte pour 1. Donnez-la avec { $option }.
assumed-combat-level = niveau de combat { $level } (donnez { $option } si vous avez une seconde arme)
assumed-best-bonuses = les meilleurs bonus ({ $names })
