### What several commands say, and the terminal's own flags.

## Commands and options

about-program = Un calculateur de combat. Sans commande, lance le bot Discord.
about-health = Réussit tant que le bot en marche est connecté à Discord
about-completions = Affiche le script de complétion d'un shell
flags-output = Sortie
flag-json = Afficher un objet JSON
flag-explain = Afficher chaque étape du calcul
flag-chart = Écrire le graphique dans ce fichier PNG
flag-output = Écrire ici le fichier de la réponse : CSV d'un audit, zip de fichiers ajustés ou export
flag-guild = Utiliser les données de ce serveur Discord
flag-with = Répondre comme si ce dossier ou cette archive EliteMobs venait d'être synchronisé, sans rien enregistrer
bad-with-save = { $option } n'enregistre rien, et ne peut donc pas accompagner une commande qui enregistre.
flag-fail-on-warning = Sortir avec le code 1 si la réponse contient un avertissement
name-more = Plus
    .also = autres
opt-more = Toute autre option, sous la forme nom:valeur (voir /help)
name-private = Privé
opt-private = Ne montrer la réponse qu'à vous
name-file = Fichier
opt-file = Un fichier .yml, ou un .zip ou .tar.gz de plusieurs
name-unset = Retirer
opt-unset = Options enregistrées à retirer, par leur nom
name-language = Langue
opt-language = La langue des réponses : auto, en ou fr
name-private_replies = Réponses privées
opt-private_replies = Ne montrer les réponses qu'à la personne qui demande

## Answers

yes = oui
no = non
armor = armure
assumed = Hypothèses : { $list }.
more-warnings = … et { $count } { $count ->
        [one] autre avertissement
       *[other] autres avertissements
    }.
more-rows = … et { $count } de plus
hits-title = { $boss } : { $hits } { $hits ->
        [one] coup
       *[other] coups
    }, environ { $time }
factor-potions = les potions
factor-enchantments = les enchantements
factor-modifier = le modificateur du boss pour cette arme
factor-bonuses = les bonus de compétence
saved-option = { $option } { $value }
saved-nothing = aucune option
deleted-held = Il contenait : { $options }.
usage = Accepte { $accepted }.
usage-default = Accepte { $accepted }. Par défaut : { $default }.
column-to-die = Survie
column-time = Temps
column-phase = Phase
chart-logarithmic = { $title } (échelle log)

## Warnings

warn-read_as = { $option } « { $text } » a été lu comme **{ $value }**.
warn-rounding_sliver = Le jeu arrondit chaque coup à deux décimales : { $fewer } { $fewer ->
        [one] coup laisse
       *[other] coups laissent
    } { $left } PV, et il en faut { $hits }.
warn-arrow_immune = Ce boss est immunisé contre les flèches et les tridents lancés, dans une phase au moins.
warn-crit_cap = Au-delà de { $cap }, la chance de critique n'apporte rien.
warn-unused = Sans effet sur cette question : { $options }.
warn-loadout-game = { $option } { $name } n'est pas utilisé : il sert à un autre jeu que celui de cette question ({ $game }).

## Problems

bad-value = { $option } ne peut pas valoir « { $value } ». Il faut { $accepted }.
bad-missing = Il manque { $option } : { $accepted }.
bad-with-suggestion = { $problem } Vouliez-vous dire { $name } ?
bad-exclusive = Donnez { $first } ou { $second }, pas les deux.
bad-twice = { $option } est donné deux fois, avec des valeurs différentes.
bad-too-long = { $option } dépasse la limite de { $most } caractères.
bad-more = « { $text } » n'a pas de nom d'option. Écrivez les options sous la forme `nom:valeur`, par exemple `sharpness:5 strength:2`.
bad-unknown-option = Il n'y a pas d'option « { $name } » ici ; `/help` les liste.
bad-unknown-command = Il n'y a pas de commande « { $name } » ; `/help` les liste. Après une mise à jour, rechargez Discord.
bad-permission = Seuls les membres ayant la permission Gérer le serveur peuvent modifier cela.
bad-no-output = Cette réponse n'a rien pour { $option }.
bad-stored = La valeur enregistrée de { $option } est invalide : il faut { $accepted }. Enregistrez-la de nouveau.
bad-stored-boss = Les phases ou modificateurs enregistrés de { $name } sont invalides. Importez-le de nouveau.
bad-boss = { $option } : aucun boss ne s'appelle « { $name } ». Choisissez un boss enregistré, ou un préréglage : { $presets }.
bad-loadout = { $option } : aucun équipement ne s'appelle « { $name } ». `/loadout list` les affiche.
bad-ambiguous = Plusieurs s'appellent « { $name } ». Choisissez : { $names }.
bad-loadout-game = { $name } est un équipement d'un autre jeu que celui de cette question ({ $game }).
bad-which-game = Ces options conviennent à plusieurs jeux ({ $games }). Précisez lequel avec { $option }.
bad-no-default-own = Vous n'avez pas encore d'équipement par défaut pour ce jeu. Créez-en un avec `/loadout edit`.
bad-no-default = { $member } n'a pas d'équipement par défaut pour ce jeu. Il lui suffit d'en créer un avec `/loadout edit`.
bad-no-default-unknown = Un membre que vous avez mentionné n'a pas d'équipement ici. Il lui suffit d'en créer un avec `/loadout edit`.
bad-member = Aucun membre nommé « { $name } » n'a d'équipement ici. `/loadout list` montre qui en a.
bad-output-is-input = { $option } désigne un fichier en cours de lecture. Choisissez un autre nom, pour qu'il reste intact.
bad-with-cause = { $cause } { $problem }
bad-or-set-up = { $problem } Ou décrivez votre personnage une fois pour toutes avec `/loadout edit`.
fault = Une erreur s'est produite de notre côté. Elle est consignée ; réessayez.
cannot-write = Impossible d'écrire { $file } : { $cause }.
accepts-whole = un nombre entier de { $min } à { $max }
accepts-decimal = un nombre de { $min } à { $max }
accepts-percent = un pourcentage de { $min } à { $max }
accepts-duration = une durée comme 90s, 5m ou 5:30, de { $min } à { $max }
accepts-flag = oui ou non
accepts-choice = une valeur parmi { $choices }
accepts-either = { $number }, ou une valeur parmi { $choices }
accepts-list = jusqu'à { $most } valeurs séparées par des espaces, chacune étant { $each }
accepts-text = du texte
accepts-name = de 1 à { $most } lettres, chiffres, tirets ou tirets bas
accepts-boss = un boss enregistré ou un préréglage
accepts-loadout = un équipement enregistré
accepts-contender = un équipement enregistré ou une mention, des options `nom:valeur`, ou les deux
accepts-file = un fichier .yml, .zip ou .tar.gz
accepts-loadout-name = de 1 à { $most } lettres, chiffres, espaces, tirets ou tirets bas

## Labels

language-auto = Celle de la personne
language-en = Anglais
language-fr = Français

## Steps

steps-title = Pas à pas
steps-heading = **{ $name }**
steps-line = { $label } : { $formula } = **{ $value }**
steps-value = { $label } : **{ $value }**
output-not-written = Ajoutez { $option } { $file } pour enregistrer les fichiers.

## Options that each command describes in its own way

name-name = Nom
name-confirm = Confirmer
name-server = Serveur
name-user = Utilisateur
name-party = Groupe
    .also = équipe
