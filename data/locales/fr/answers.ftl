## Commun

yes = oui
no = non
armor = armure
assumed = Hypothèses : { $list }.
more-warnings = … et { $count } { $count ->
        [one] autre avertissement
       *[other] autres avertissements
    } ; le CSV d'un audit les donne tous.
more-rows = … et { $count } de plus
everything-up = Tous bonus actifs
boss-unnamed = Élite
boss-with-level = { $name } (niveau { $level })
boss-scaled = { $name } (à ton niveau)
button-explain = Expliquer
button-hide-steps = Masquer le calcul
button-chart = Graphique
button-hide-chart = Masquer le graphique
button-level-down = Niveau -1
button-level-up = Niveau +1
button-boss-down = Boss -1
button-boss-up = Boss +1
menu-what-if = Et avec…

## /hits

hits-title = { $boss } : { $hits } { $hits ->
        [one] coup
       *[other] coups
    }, environ { $time }
hits-never = { $boss } : tu ne peux pas le blesser
hits-damage = Tu infliges **{ $damage }** par coup sur **{ $health }** PV.
hits-ratio = Sa vie vaut { $hits } de tes coups, à { $dps } DPS.
hits-criticals = Les critiques ({ $chance }) font { $critical }, soit **{ $average }** par coup en moyenne.
hits-procs = Avec les procs selon leur chance, un coup fait **{ $average }** en moyenne.
hits-odds = Mort une fois sur deux au coup { $half }, à 95 % au coup { $most }, toujours au coup { $worst }.
hits-odds-about = Mort une fois sur deux vers le coup { $half }, à 95 % vers le coup { $most }, toujours au coup { $worst }.
hits-party = { $players } joueurs se partagent les coups : { $each } chacun.
hits-party-instanced = { $players } joueurs se partagent les coups, { $each } chacun ; l'instance lui donne { $factor } de vie.
hits-phases = { $count } phases sur une seule barre, en coups : { $hits }. Le coup qui termine une phase perd son surplus.
hits-best = Tous bonus actifs à chaque coup : **{ $hits }** { $hits ->
        [one] coup
       *[other] coups
    } de { $damage }, environ { $time }.
hits-thorns = Épines inflige en plus { $damage } à chaque déclenchement.
factor-worst = Ce qui te pénalise le plus : { $factor } ({ $times }).
factor-best = Ce qui t'aide le plus : { $factor } ({ $times }).
factor-skill = compétence d'arme { $skill } contre niveau { $mob }
factor-weapon = arme de niveau { $level } contre niveau { $mob }
factor-delivery = la charge ou la puissance de l'attaque
factor-potions = les potions
factor-enchantments = les enchantements
factor-modifier = le modificateur du boss pour cette arme
factor-server = le multiplicateur du serveur
factor-bonuses = les bonus de compétence
factor-armor-skill = compétence d'armure { $skill } contre niveau { $mob }
factor-gear = score d'équipement { $score } contre niveau { $mob }
factor-boss = le multiplicateur de dégâts du boss

## /boss-damage

blow-title = { $boss } : tu meurs en { $hits } { $hits ->
        [one] coup
       *[other] coups
    }
blow-harmless = { $boss } : il ne peut pas te blesser
blow-blocked = { $boss } : ton bouclier arrête le projectile
blow-unblocked = Sans bloquer, il infligerait **{ $damage }** sur tes **{ $health }** PV.
blow-damage = Il inflige **{ $damage }** par coup sur tes **{ $health }** PV.
blow-ratio = Ta vie vaut { $hits } de ses coups, avec { $reduction } de réduction d'équipement.
blow-absorption = Tes { $absorption } points d'absorption partent en premier.
blow-evasion = Tu esquives { $chance } de ses attaques ; le compte les inclut.
blow-reduction-cap = Tes bonus sont à leur plafond de 85 % : plus de réduction ne change rien.
blow-best = Tous bonus actifs à chaque coup : **{ $hits }** coups de { $damage }.
blow-phase = La phase { $phase } frappe le plus fort : { $damage }, soit { $hits } coups.

## /gear

gear-enough = Ton équipement tient le niveau { $mob } (score { $score })
gear-behind = Ton équipement est en retard sur le niveau { $mob } (score { $score })
gear-armor = Armure : **{ $reduction }** de réduction, soit { $adjustment } de dégâts subis ; { $distance }.
gear-weapon = Arme : **{ $adjustment }** de dégâts ; { $distance }.
gear-short = à { $matched } du niveau adapté, à { $cap } du plafond
gear-matched = à { $cap } du plafond
gear-capped = au plafond
gear-armor-heading = Armure
gear-weapon-heading = Arme
gear-best-attack = Meilleure amélioration d'attaque : **{ $step }**, { $time } de gagné ({ $share }).
gear-best-defence = Meilleure amélioration de défense : **{ $step }**, { $hits } coup de plus ({ $share }).
gear-worthless = rien : plafond
gear-locked = { $gain } (compét. avant)
gear-to-survive = Pour survivre à { $hits } { $hits ->
        [one] coup
       *[other] coups
    } : { $verdict }.
gear-to-kill = Pour tuer en { $time } : { $verdict }.
gear-level = niveau **{ $level }**
gear-unreachable = aucun niveau jusqu'à 500 ne suffit, à cause du plancher de dégâts ou de ce que le boss ignore
gear-unreachable-scaled = aucun niveau ne suffit, car un boss mis à l'échelle monte avec toi
gear-unreachable-swing = hors d'atteinte, car les coups seuls prennent plus de temps

## /compare

compare-name = { $letter } ({ $what })
compare-winner = { $winner } l'emporte : { $time } contre { $other }
compare-narrow = { $winner } l'emporte de peu, les deux tuant en { $time }
compare-tie = Égalité : { $first } et { $second } tuent en { $time }
compare-nobody = Aucun ne peut le tuer
compare-against = Contre { $boss }, qui a **{ $health }** PV.
compare-decider = Ce qui fait la différence : **{ $factor }**, { $times } sur { $other }.
compare-break-even = { $name } ne tue plus vite qu'à partir de la compétence **{ $skill }** (contre { $now }).
compare-never = Aucun niveau de compétence ne rend { $name } plus rapide.
compare-toughest = { $name } tient le plus longtemps : { $hits } coups.
decider-skill = la compétence d'arme
decider-weapon = le niveau de l'arme
decider-pace = la cadence de l'arme
decider-criticals = les critiques

## /xp

xp-title = Du niveau { $from } au { $to } : { $kills } { $kills ->
        [one] victoire
       *[other] victoires
    }
xp-never = Du niveau { $from } au { $to } : pas avec ce boss
xp-per-kill = { $boss } donne **{ $weapon }** XP d'arme et **{ $armor }** XP d'armure.
xp-next = Le niveau suivant coûte **{ $next }** XP.
xp-needed = Il te faut **{ $total }** XP, dont { $next } pour le niveau suivant.

## /crit

crit-title = Critiques { $game } : { $average } en moyenne ({ $gain })
crit-sometimes = **{ $chance }** des coups sont critiques, à **{ $most }**.
crit-always = Chaque coup est critique, à **{ $most }**.
crit-chained = Chaque coup fait **{ $least }**, et { $chance } d'entre eux **{ $most }**.
crit-only-chance = Les dégâts critiques sont fixes, seule la **chance** compte : 10 points de plus donnent { $chance }, contre { $sharpness } au plus pour un niveau de Tranchant.
crit-neither = Ni 10 points de chance ni 10 points de dégâts critiques n'apportent quoi que ce soit ici.
crit-even = Chance et dégâts critiques se valent : { $chance } pour 10 points.
crit-more-chance = **Plus de chance** rapporte davantage : { $chance } pour 10 points, contre { $damage } pour les dégâts critiques.
crit-more-damage = **Plus de dégâts critiques** rapporte davantage : { $damage } pour 10 points, contre { $chance } pour la chance.

## /mace

mace-kills = { $damage } dégâts depuis { $height } { $height ->
        [one] bloc
       *[other] blocs
    } : la cible meurt
mace-wounds = { $damage } dégâts depuis { $height } { $height ->
        [one] bloc
       *[other] blocs
    } : il reste { $left } PV
mace-raw = L'attaque écrasante fait **{ $raw }** bruts, dont **{ $taken }** passent.
mace-lethal = { $target } ({ $health } PV) : { $lethal }
mace-lethal-from = mortel dès **{ $height }** blocs
mace-lethal-any = **toute attaque écrasante** tue (plus de 1,5 bloc)
mace-lethal-ground = un **coup simple** suffit
mace-lethal-never = **aucune hauteur** ne tue
mace-miss = Un raté te coûte { $damage } PV de chute.
mace-breach-wins = Brèche IV bat Densité V sous { $height } blocs sur cette cible.
mace-density-wins = Densité V bat Brèche IV à toute hauteur sur cette cible.
mace-wind-burst = Rafale de vent te relance d'environ { $height } blocs, pour une attaque suivante de { $damage }.
mace-by-guide = Selon le guide (critique sur les 6 de base seuls) : { $figure }.
mace-by-game = Selon le jeu (critique sur toute l'attaque) : { $figure }.
mace-other-raw = { $raw } bruts
mace-elites = La hauteur de chute n'ajoute rien contre les élites d'EliteMobs.
mace-table = Dégâts bruts selon la hauteur, puis les tiens contre netherite Protection IV :
mace-no-density = Sans Densité
mace-density = Densité { $level }
mace-breach = Brèche IV

## /enrage

enrage-title = Il faut { $rate } pour gagner en { $timer }
enrage-title-each = Il faut à chacun { $rate } pour gagner en { $timer }
enrage-beaten = Vous battez le minuteur : mort en { $time }, { $gap } d'avance
enrage-late = Il enrage avant : il faut { $time }, soit { $gap } de trop
enrage-phase-late = Il enrage en phase { $phase }
enrage-never = Il ne meurt jamais : vos dégâts ne dépassent pas ses soins
enrage-dps = { $damage } DPS
enrage-per-round = { $damage } dégâts par tour
enrage-rounds = { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    }
enrage-need = Il faut **{ $rate }** par joueur, et chacun a { $have }.
enrage-short = Pour gagner, il faut **{ $more }** de dégâts.
enrage-inside-margin = Votre marge de sécurité demanderait { $more } de dégâts.
enrage-total = Au total : **{ $damage }** dégâts, soit **{ $rate }** à { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }.
enrage-healing = Il a { $health } PV, et en soigne { $healed } pendant ce temps.
enrage-reduction = Cela tient compte des { $reduction } de dégâts qu'il ignore.
enrage-per-hit = Chaque coup doit infliger **{ $damage }** en moyenne.
enrage-uptime = Attaquer { $uptime } du temps demande { $more } de dégâts en action.
enrage-hardest = La phase { $phase } est la plus dure : **{ $rate }** par joueur.
enrage-phase = Phase { $phase }
enrage-whole = Combat entier
enrage-elite = { $boss } a { $health } PV, et tes coups font { $damage } en moyenne.
enrage-elite-phases = Ses { $count } phases, avec les coups perdus entre elles, valent { $health } PV.

## /modpack

attribute-title = { $base } devient { $value }
attribute-next = Le prochain bonus ajouterait : **{ $flat }** pour +1, **{ $base }** pour +10 % de base, **{ $total }** pour +10 % total.
defense-title = Un coup de { $damage } inflige { $taken }
defense-armor = L'armure arrête **{ $share }** et laisse { $left }.
defense-avoid = Tu évites entièrement **{ $chance }** des attaques.
defense-effective = Tes { $health } PV en valent **{ $effective }** contre des coups de cette taille.
defense-next = Cinq points de plus donneraient : vie { $health }, armure { $armor }, esquive { $evasion }.
attack-title = { $dps } DPS, { $average } par coup en moyenne
attack-hits = Un coup inflige **{ $hit }**, jusqu'à **{ $best }** avec les critiques, { $rate } fois par seconde.
attack-criticals = { $chance } de chance de critique vaut { $average } en moyenne.
spell-power = Puissance du sort : **{ $power }**
spell-cooldown = Recharge : **{ $time }**, au lieu de { $base }
spell-cast = Incantation : **{ $time }**, au lieu de { $base }
spell-mana = Mana : **{ $mana }** par seconde
spell-mana-short = Le mana fixe le rythme : un sort toutes les { $time }, donc moins de recharge ne sert qu'en rafale.
spell-mana-enough = Le mana d'un sort revient en { $time }, donc plus de régénération n'apporte rien pour ce sort seul.

## /origin

origin-title = { $average } par coup en moyenne
origin-hits = Un coup normal inflige **{ $normal }**, et un critique ({ $chance }) **{ $critical }**.
origin-debuffs = Les { $sum } des debuffs valent en réalité **{ $gain }**, car ils rejoignent tes { $own } dans une même somme.

## /tune

tune-title = Règle { $list }
tune-key = { $key } à { $value }
tune-health = Vérifié : **{ $health }** PV tombent en **{ $hits }** { $hits ->
        [one] coup
       *[other] coups
    }, environ { $time } à { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }. Palier le plus proche : { $tier }.
tune-damage = Vérifié : il inflige **{ $damage }** sur { $health } PV, donc les joueurs meurent en **{ $hits }** coups.

## /audit

audit-title = { $count } { $count ->
        [one] problème
       *[other] problèmes
    } sur { $bosses } boss
audit-clean = Aucun problème sur { $bosses } boss
audit-no-boss = Aucun fichier de boss à vérifier, et aucun problème dans les réglages
audit-summary = **{ $kind } : { $count }** ({ $files })
audit-since = { " " }Le plafond agit dès le niveau { $level }.

## Éléments enregistrés

saved-option = { $option } { $value }
saved-nothing = aucune option
deleted-held = Il contenait : { $options }.
dynamic-short = dyn.
loadout-saved = Équipement { $name } enregistré
loadout-deleted = Équipement { $name } supprimé
loadout-title = Équipement { $name }
loadout-title-of = Équipement { $name }, de { $owner }
loadout-empty = Aucune option : un joueur adapté au boss.
loadout-is-default = C'est ton équipement par défaut : les questions l'utilisent sauf si tu en nommes un autre, ou `none`.
loadout-usage = Nomme-le dans { $option }, ou enregistre-le avec { $default } pour l'utiliser à chaque fois.
loadout-list = Tu as { $count } { $count ->
        [one] équipement
       *[other] équipements
    } sur { $most }
loadout-none = Enregistres-en un avec `/loadout save`.
loadout-yours = Les tiens : { $names }
loadout-default = Par défaut : **{ $name }**
loadout-others = Ceux des autres membres ({ $count }), pour comparer : { $names }
boss-saved = Boss { $name } enregistré
boss-deleted = Boss { $name } supprimé
boss-title = Boss { $name }
boss-known-as = En jeu : **{ $title }**
boss-dynamic = Pas de niveau fixe : il prend celui du joueur.
boss-regional = Tant que { $option } est activé, un boss régional se bat en combat normalisé plutôt que standard.
boss-modifiers = Dégâts subis : { $list }
boss-modifier = { $item } { $factor }
boss-imported = { $count } boss { $count ->
        [one] importé
       *[other] importés
    } (remplacés : { $replaced })
boss-settings-left = L'envoi contient aussi des fichiers de réglages ; `/settings import` les prend.
boss-list = { $count } boss { $count ->
        [one] enregistré
       *[other] enregistrés
    }
boss-presets = Préréglages, toujours disponibles : { $presets }.
settings-title = Réglages : { $count } { $count ->
        [one] défini
       *[other] définis
    }
settings-defaults = **Par défaut :** { $list }
settings-changed = { $count } { $count ->
        [one] réglage modifié
       *[other] réglages modifiés
    }
settings-change = { $option } { $old } → **{ $new }**
settings-rest-kept = Les boss et les équipements sont conservés.
settings-read = Lu : { $files }. Seules les règles de combat sont conservées.
settings-restored = Réglages de l'export restaurés, avec { $count } boss.
settings-bosses-left = L'envoi contient aussi { $count } { $count ->
        [one] fichier
       *[other] fichiers
    } de boss ; `/boss import` les prend.
settings-exported = Export de { $settings } { $settings ->
        [one] réglage
       *[other] réglages
    } et { $bosses } boss
settings-export-usage = `/settings import` restaure ce fichier, ici ou sur un autre serveur.

## /help

help-title = bossmath répond aux questions de combat
help-try = Essaie `{ $example }`
help-command = **{ $name }** : { $about }
help-command-title = { $name } : { $about }
help-details = Indique { $option } pour les exemples et les options d'une commande.
help-option-details = Indique { $option } pour savoir ce qu'une option signifie et accepte.
help-more = Dans { $more }, sous la forme `nom:valeur` : { $names }
help-rules = les règles d'EliteMobs que garde /settings
help-flags = Options : { $names }
help-option-title = { $command } { $option }
help-option = { $about }.
help-choices = Liste complète : { $names }
usage = Accepte { $accepted }.
usage-default = Accepte { $accepted }. Par défaut : { $default }.

## Hypothèses

assumed-loadout = équipement { $name }
assumed-settings = réglages de ce serveur
assumed-uploaded-settings = { $files } de l'envoi
assumed-boss-level = boss à ton niveau
assumed-mode = combat { $mode }
assumed-skill = compétence { $level }
assumed-weapon = { $weapon } de niveau { $level }
assumed-full-swings = coups chargés
assumed-full-draws = tirs enchaînés
assumed-one-a-second = une attaque par seconde
assumed-base-power = puissance de base 1
assumed-armor-skill = compétence d'armure { $level }
assumed-armor = armure d'élite de niveau { $level }
assumed-no-bonuses = aucun bonus de compétence
assumed-unsaid = compétences à ton niveau et objets à ta compétence sauf mention
assumed-combat-level = niveau de combat { $level } tout du long
assumed-solo = tu infliges tous les dégâts
assumed-not-instanced = sans vie de groupe (hors instance)
assumed-party = { $players } { $players ->
        [one] joueur
       *[other] joueurs
    } de niveau { $level }
assumed-matched-party = { $players } { $players ->
        [one] joueur adapté
       *[other] joueurs adaptés
    } à chaque boss
assumed-dynamic-level = boss dynamiques au niveau { $level } ou à celui de leur invocateur
assumed-no-powers = sans pouvoirs ni scripts
assumed-crit-chance = { $chance } de chance de critique
assumed-apotheosis = dégâts critiques { $multiplier }, { $stacking }
assumed-crit-resistance = { $resistance } de résistance critique
assumed-no-crit-damage = aucun dégât critique
assumed-no-defense = aucune défense
assumed-defense-constant = constante de défense { $constant }
assumed-community-model = modèle communautaire, la formule restant sur le serveur du jeu
assumed-java = édition Java
assumed-critical = coup critique
assumed-not-critical = sans critique
assumed-full-charge = charge complète
assumed-no-downtime = aucun temps mort
assumed-margin = marge de sécurité de { $margin }
assumed-no-margin = aucune marge de sécurité
assumed-unclamped = le pack ne borne pas cet attribut
assumed-health = { $health } PV
assumed-shield = bouclier en main secondaire
assumed-vanilla-armor = formule d'armure vanilla
assumed-apothic-armor = formule d'armure d'Apothic Attributes
assumed-sword-speed = 1,6 attaque par seconde
assumed-unarmored = avant l'armure de la cible
assumed-mana = { $mana } de mana max

## En-têtes de tableau, courts pour les téléphones

column-damage-type = Dégâts
column-score = Score
column-reduction = Réduction
column-attack = Attaque
column-time-saved = Temps gagné
column-defence = Défense
column-hits-gained = Coups en plus
column-loadout = Équipement
column-hit = Coup
column-to-kill = Tuer
column-to-die = Mourir
column-time = Temps
column-fall = Chute
column-plain = Sans
column-yours = Toi
column-density = Dens.V
column-netherite = Neth.P4
column-phase = Phase
column-limit = Limite
column-dps-each = DPS/joueur
column-per-round = Par tour
column-from = Dès
column-health-multiplier = ×PV
column-damage-multiplier = ×Dégâts
column-boss = Boss
column-level = Niv
column-health = PV
column-tier = Palier

## Graphiques

chart-logarithmic = { $title } (échelle log)
chart-hits-to-kill = Coups pour tuer
chart-hits-to-die = Coups pour mourir
chart-boss-level = Niveau du boss
chart-you = Toi
chart-matched = Un joueur adapté au boss
chart-health-cap = Plafond de vie dès { $level }
chart-ceiling = Plafond par coup dès { $level }
chart-gear = Coups selon le niveau des objets
chart-item-level = Niveau de l'arme, ou de toute l'armure
chart-gear-cap = Plafond à { $level }
chart-seconds-to-kill = Secondes pour tuer
chart-weapon-skill = Compétence d'arme, à objets égaux
chart-average-multiplier = Multiplicateur de dégâts moyen
chart-crit-chance = Chance de critique (%)
chart-your-crits = Tes critiques
chart-more-crit-damage = Avec { $more } de dégâts critiques
chart-crit-cap = Ton plafond : { $cap }
chart-mace = Dégâts subis : { $target }
chart-fall = Hauteur de chute (blocs)
chart-your-mace = Ta masse
chart-lethal = Mortel : { $health } PV
chart-boss-health = Vie du boss
chart-seconds = Secondes
chart-rounds = Tours
chart-your-group = Votre groupe
chart-needed-pace = Le rythme nécessaire
chart-enrage = Enrage à { $time }
chart-audit = Coups pour tuer : les boss les plus solides
chart-audit-actual = En jeu
chart-audit-uncapped = Sans le plafond de vie
