bad-value = { $option } ne peut pas valoir « { $value } ». Il faut { $accepted }.
bad-missing = Il manque { $option } : { $accepted }.
bad-with-suggestion = { $problem } Voulais-tu dire { $name } ?
bad-in-option = Dans { $option } : { $problem }
bad-exclusive = Donne { $first } ou { $second }, pas les deux.
bad-twice = { $option } est donné deux fois, avec des valeurs différentes.
bad-too-long = { $option } dépasse la limite de { $most } caractères.
bad-more = « { $text } » n'a pas de nom d'option. Écris les options sous la forme `nom:valeur`, par exemple `sharpness:5 strength:2`.
bad-unknown-option = Il n'y a pas d'option « { $name } » ici ; `/help` les liste.
bad-unknown-command = Il n'y a pas de commande « { $name } » ; `/help` les liste. Après une mise à jour, recharge Discord.
bad-permission = Seuls les membres ayant la permission Gérer le serveur peuvent modifier cela.
bad-stale-button = Ce bouton ne fonctionne plus. Repose la question.
bad-no-output = Cette commande n'a rien pour { $option }.
bad-stored = La valeur enregistrée de { $option } est invalide : il faut { $accepted }. Enregistre-la de nouveau.
bad-stored-boss = Les phases ou modificateurs enregistrés de { $name } sont invalides. Importe-le de nouveau.
bad-boss = { $option } : aucun boss ne s'appelle « { $name } ». Choisis un boss enregistré, ou un préréglage : { $presets }.
bad-loadout = { $option } : aucun équipement ne s'appelle « { $name } ». `/loadout list` les affiche.
bad-ambiguous = Plusieurs s'appellent « { $name } ». Choisis : { $names }.
bad-not-yours = { $name } appartient à un autre membre. Tu ne peux modifier que tes équipements.
bad-reserved-name = « { $name } » signifie aucun équipement, et ne peut donc pas servir de nom.
bad-loadout-limit = Tu as atteint la limite de { $most } équipements. Supprimes-en un d'abord.
bad-server-loadout-limit = Ce serveur a atteint sa limite de { $most } équipements.
bad-boss-limit = Cela dépasserait la limite de { $most } boss enregistrés : rien n'a été enregistré.
bad-preset-delete = { $name } est un préréglage, qui ne peut pas être supprimé.
bad-nothing-to-set = Donne au moins un réglage, par exemple { $example }.
bad-attack = { $option } ne peut pas valoir projectile avec cette arme ({ $weapon }). Les arcs, arbalètes et tridents tirent.
bad-bonus-count = Une compétence a au plus { $most } bonus actifs, et ceux-ci sont de la même : { $names }.
bad-mace-enchantments = Une masse ne peut pas avoir { $first } et { $second } : Densité, Brèche, Châtiment et Fléau s'excluent.
bad-target-level = { $option } doit dépasser le niveau de la compétence, { $skill }.
bad-phase = { $option } ne peut pas contenir « { $text } ». Écris jusqu'à { $most } phases comme vie/durée ou vie/durée/soins : `2M/90s; 3M/2m/5k`.
bad-no-target = Donne au moins un objectif : { $options }.
bad-tune-health = Aucun multiplicateur de vie ne donne ce nombre de coups : ces joueurs ne font aucun dégât, ou beaucoup trop.
bad-tune-health-floor = Aucun multiplicateur de vie n'est assez bas : même au minimum, il faut { $hits } coups à ces joueurs.
bad-tune-damage = Aucun multiplicateur ne peut blesser ces joueurs, à cause de Résistance, d'un bouclier ou d'un multiplicateur nul.
slow-down = Ralentis : cela fait beaucoup de graphiques ou de fichiers à la fois. Réessaie dans { $wait }.
fault = Une erreur s'est produite de notre côté. Elle est consignée ; réessaie.
cannot-write = Impossible d'écrire { $file } : { $cause }.
file-too-large = **{ $file } est trop gros pour Discord** et n'est pas joint. Le terminal peut l'écrire.

## Ce qu'une option accepte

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
accepts-contender = un équipement enregistré, des options `nom:valeur`, ou un équipement suivi d'options
accepts-file = un fichier .yml ou .zip

## Envois

upload-too-large = Le fichier dépasse la limite de { $most } Mio. Ne zippe que les fichiers .yml.
upload-unpacks-too-large = Les fichiers YAML dépassent la limite de { $most } Mio une fois décompressés. Envoies-en moins à la fois.
upload-too-many = Cela dépasse la limite de { $most } fichiers. Envoies-en moins à la fois.
upload-bad-zip = { $file } n'est pas un zip lisible. Recrée le zip.
upload-unreadable = Impossible de lire { $file } : { $cause }.
upload-download-failed = Le fichier n'a pas pu être téléchargé ({ $cause }). Rien n'a changé ; renvoie-le.
upload-nothing-usable = Rien n'est utilisable. { $cause }
upload-no-boss = Il n'y a là aucun fichier de boss EliteMobs. Envoie des .yml du dossier `custombosses`, seuls ou dans un zip.
upload-passed-over = Sans clé de boss, donc de côté : { $count } { $count ->
        [one] fichier
       *[other] fichiers
    }, dont { $file }.
upload-no-settings = Il n'y a là aucun fichier de réglages. Envoie MobCombatSettings.yml, spigot.yml, skills.yml, ItemSettings.yml, un zip de ceux-ci, ou un export.
upload-bad-export = Cet export contient une section, un nom de boss ou une phase que bossmath n'écrit pas ainsi. Rien n'a changé.
upload-newer-export = Cet export vient d'un bossmath plus récent. Rien n'a changé.

## Données enregistrées

store-unreadable = Les données enregistrées ({ $file }) sont illisibles : { $cause }. Préviens la personne qui héberge le bot.
store-unwritable = Non enregistré : impossible d'écrire { $file } ({ $cause }). Préviens la personne qui héberge le bot.
store-damaged = Les données enregistrées ({ $file }) sont endommagées vers la ligne { $line }, et restent intactes. La personne qui héberge le bot peut les réparer ou les retirer.
store-newer = Les données enregistrées ({ $file }) sont au format { $version }, d'un bossmath plus récent, et restent intactes. Le bot doit être mis à jour.
store-too-large = Les données enregistrées ({ $file }) dépasseraient leur limite de { $most } Mio. Rien n'a changé.
store-slow = Les données enregistrées sont en cours de chargement. Redemande dans un instant.
