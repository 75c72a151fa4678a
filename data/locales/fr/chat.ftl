### /help, buttons and menus.

## Commands and options

about-help = Les commandes, avec des exemples
opt-command = La commande à expliquer
opt-option = L'option à expliquer

## Answers

button-explain = Expliquer
button-hide-steps = Masquer le calcul
button-chart = Graphique
button-hide-chart = Masquer le graphique
button-level-down = Niveau -1
button-level-up = Niveau +1
button-boss-down = Boss -1
button-boss-up = Boss +1
menu-what-if = Et avec…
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

## Problems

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
