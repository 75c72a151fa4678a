### /help, buttons and menus.

## Commands and options

about-help = Les commandes, avec des exemples
name-command = Commande
opt-command = La commande à expliquer
name-option = Option
opt-option = L'option à expliquer
name-all_options = Toutes les options
opt-all_options = Lister les options qui se tapent dans more
opt-origin-crit_chance = Votre taux de critique sur l'écran des statistiques, en pourcentage
opt-modpack-crit_chance = Votre attribut de chance de critique, en pourcentage ; il peut dépasser 100 %
opt-modpack-attack_speed = Votre attribut de vitesse d'attaque, en attaques par seconde
opt-crit-crit_chance = Votre chance de critique en pourcentage, telle que votre jeu l'affiche
opt-mace-smite = Le niveau de Châtiment de la masse
opt-mace-bane = Le niveau de Fléau des arthropodes de la masse
opt-mace-breach = Le niveau de Brèche de la masse

## Buttons and menus

button-explain = Expliquer
button-hide-steps = Masquer le calcul
button-chart = Graphique
button-hide-chart = Masquer le graphique
button-level-down = Niveau -1
button-level-up = Niveau +1
button-boss-down = Boss -1
button-boss-up = Boss +1
button-join = Rejoindre
button-leave = Quitter
button-open-form = Ouvrir le formulaire
button-fix-form = Corriger
button-own-numbers = Avec mes chiffres
button-set-up = Créer mon personnage
button-try = Essayer
button-all-options = Toutes les options
button-help = Toutes les commandes
button-back = Retour
menu-commands = Toutes les commandes
menu-options = Que signifie une option ?
menu-what-if = Et avec…
example-title = Exemple · { $title }
example-intro = *Ces chiffres sont inventés. Appuyez sur **Avec mes chiffres** pour poser votre propre question.*
example-intro-no-form = *Ces chiffres sont inventés. Tapez* `/{ $command }` *pour poser votre propre question.*
form-own-numbers = /{ $command } avec vos chiffres

## Help

help-title = bossmath répond à vos questions de combat
help-start = Appuyez une fois sur **Créer mon personnage** : toutes les réponses seront calculées pour vous. Ou appuyez sur une question pour voir un exemple.
help-rest = Le reste est dans le menu : XP, masse, autres jeux et outils du staff.
help-embeds = -# Aucune réponse ci-dessous ? Activez **Afficher les intégrations et les aperçus des liens** dans les paramètres de discussion de Discord.
help-sync-first = **Commencez par configurer ce serveur :** donnez à `/settings sync` un zip ou un .tar.gz de `plugins/EliteMobs`, et je connaîtrai ses règles, ses boss et ses donjons. N'y mettez ni `Database.yml` ni le dossier `data`, qui contiennent un mot de passe et les données de vos joueurs.
help-start-with = Décrivez votre personnage une fois avec `{ $call }` : toutes les réponses seront calculées pour vous.
help-tap = Appuyez pour commencer la saisie : { $commands }
help-question = { $question } `{ $example }`
help-try = Essayez `{ $example }`
help-command = `{ $name }` : { $about }
help-command-title = { $name } : { $about }
help-main-option = { $option } : { $about }
help-details = Indiquez { $option } pour les exemples et les options d'une commande.
help-option-details = Indiquez { $option } pour savoir ce qu'une option signifie et accepte.
help-more = Dans { $more }, sous la forme `nom:valeur` (les noms français marchent aussi, comme `niveau_arme:30`) : { $names }
help-in-more = À taper dans { $more }, sous la forme `{ $option }:valeur`.
help-rules = les règles d'EliteMobs enregistrées dans /settings
help-flags = Options : { $names }
help-option-title = { $name } ({ $command } { $option })
help-option = { $about }.
help-option-meanings = { $name } ({ $option }) a plusieurs sens
help-option-in = **{ $owner } :** { $about }. { $usage }
help-choices = Liste complète : { $names }
ask-win = Puis-je battre ce boss ?
ask-farm = Où farmer ?
ask-party = Et en groupe ?
ask-time = Temps pour le tuer ?
ask-survive = Combien de coups j'encaisse ?
ask-drop = Ce drop est-il meilleur ?
ask-improve = Quoi améliorer ?
ask-bonuses = Quels bonus ?
ask-weapon = Hache ou épée ?
ask-xp = Prochain niveau ?
ask-enrage = Avant l'enrage ?
ask-crit = Que valent mes critiques ?
ask-mace = Masse : quelle hauteur ?
ask-modpack = Modpack : mon armure ?
ask-origin = Origin : mon coup ?
ask-tune = Staff : régler un boss

## Problems

bad-askers-button = Ce bouton est réservé à la personne qui a posé la question, car il modifie son équipement. Posez la même question pour avoir le vôtre.
bad-joined-already = Vous êtes déjà dans ce groupe.
bad-not-joined = Vous n'êtes pas dans ce groupe.
bad-join-full = Ce groupe est complet : { $most } joueurs au maximum.
file-too-large = **{ $file } est trop gros pour Discord** et n'est pas joint. Le terminal peut l'écrire.

## Labels

command-fight = /fight
command-bonuses = /bonuses
command-upgrade = /upgrade
command-privacy = /privacy
command-hits = /hits
command-boss-damage = /boss-damage
command-gear = /gear
command-compare = /compare
command-xp = /xp
command-crit = /crit
command-mace = /mace
command-enrage = /enrage
command-modpack = /modpack
command-origin = /origin
command-loadout = /loadout
command-boss = /boss
command-audit = /audit
command-tune = /tune
command-settings = /settings
command-help = /help
