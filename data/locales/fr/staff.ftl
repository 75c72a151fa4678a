### /audit, /tune, /boss, /settings and uploaded files.

## Commands and options

about-boss = Les boss de ce serveur
about-boss-save = Enregistrer un boss, ou en modifier des options (Gérer le serveur)
about-boss-import = Importer des fichiers de boss EliteMobs (Gérer le serveur)
about-boss-show = Afficher un boss
about-boss-list = Lister les boss enregistrés
about-boss-delete = Supprimer un boss (Gérer le serveur)
about-audit = Vérifier les fichiers de boss d'un donjon
about-tune = Trouver les multiplicateurs du combat voulu
about-settings = Les règles et la langue de ce serveur
about-settings-show = Afficher les réglages
about-settings-set = Modifier des réglages (Gérer le serveur)
about-settings-reset = Rétablir les réglages par défaut (Gérer le serveur)
about-settings-import = Lire les réglages des fichiers du serveur ou d'un export (Gérer le serveur)
about-settings-export = Télécharger les réglages et les boss en un fichier
opt-only = Réglages à rétablir, par leur nom (par défaut : tous)
opt-search = Une partie du nom d'un boss
opt-boss-name = Le nom du boss
opt-boss-save-boss = Un préréglage ou un boss enregistré comme point de départ
opt-audit-level = Le niveau des joueurs (par défaut : adapté à chaque boss)
opt-tune-level = Le niveau des joueurs (par défaut : celui du boss)
opt-fight_time = La durée voulue du combat, par exemple 90s
opt-hits_to_kill = Le nombre de coups pour tuer le boss, tous joueurs réunis
opt-hits_to_die = En combien de coups un joueur doit mourir

## Answers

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
audit-title = { $count } { $count ->
        [one] problème
       *[other] problèmes
    } sur { $bosses } boss
audit-clean = Aucun problème sur { $bosses } boss
audit-no-boss = Aucun fichier de boss à vérifier, et aucun problème dans les réglages
audit-summary = **{ $kind } : { $count }** ({ $files })
audit-since = { " " }Le plafond agit dès le niveau { $level }.
dynamic-short = dyn.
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
assumed-uploaded-settings = { $files } de l'envoi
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
column-to-kill = Tuer
column-from = Dès
column-health-multiplier = ×PV
column-damage-multiplier = ×Dégâts
column-boss = Boss
column-level = Niv
column-health = PV
column-tier = Palier
chart-audit = Coups pour tuer : les boss les plus solides
chart-audit-actual = En jeu
chart-audit-uncapped = Sans le plafond de vie

## Warnings

warn-health_cap-tune = Sous le plafond de { $cap } PV, aucun multiplicateur ne donne plus de { $hits } coups. Mets aussi le plafond de spigot.yml à **{ $needed }** au moins.
warn-health_cap-audit = { $file } : le plafond de vie l'écrase à { $effect }.{ $since } Il lui faut `maxHealth.max` à { $needed } dans spigot.yml.
warn-health_cap-dynamic = { $file } : le plafond de vie écrase ce boss dynamique dès le niveau { $level }. Jusqu'au niveau 100, il lui faut `maxHealth.max` à { $needed } dans spigot.yml.
warn-arrow_immune-audit = { $file } : immunisé contre les projectiles de cette arme.
warn-one_shot_cap-tune = Le plafond anti-mort en un coup laisse 1 PV aux joueurs : ils tiennent au moins { $hits } coups, quel que soit le multiplicateur.
warn-one_shot_cap-audit = { $file } : son coup de { $uncapped } atteint le plafond anti-mort en un coup d'un joueur à { $health } PV.
warn-ignored_setting-mode = { $file } : son `normalizedCombat` est ignoré, et il se bat en combat { $mode }.
warn-broken_file = { $file }, ligne { $line } : YAML invalide, fichier ignoré. Cherches-y une tabulation, une mauvaise indentation, un guillemet ouvert, une espace insécable ou un bloc de code collé.
warn-broken_file-empty = { $file } est vide, donc ignoré.
warn-broken_file-unreadable = { $file } : illisible (endommagé, chiffré ou compression inconnue), donc ignoré.
warn-broken_file-large = { $file } : dépasse la limite de { $most } Mio par fichier YAML, donc ignoré.
warn-broken_file-complex = { $file }, ligne { $line } : dépasse la limite d'alias, de valeurs ou d'imbrication ({ $depth } niveaux), fichier ignoré.
warn-misread = { $file } : le plugin lit `{ $key }`: { $written } comme **{ $read }**. Écris plutôt `{ $key }`: { $fix }
warn-misread-key = { $file } : le plugin ignore la clé { $typed }. Écris-la `{ $key }`.
warn-misread-list = { $file } : le plugin ne lit `{ $key }` que comme une liste de textes, par exemple `- { $example }`.
warn-misread-entry = { $file } : le plugin saute « { $entry } » dans `{ $key }`. Écris un objet précis en majuscules, sans espace : `{ $example }`.
warn-misread-phases = { $file } : « { $entry } » dans `phases` désactive toutes les phases. Écris chacune comme `{ $example }`, { $most } au plus.
warn-out_of_range = { $file } : `{ $key }` est hors limites, et compte comme { $kept }.
warn-missing_phase = { $file } : son fichier de phase { $phase } manque à l'envoi, cette phase n'est donc pas comptée. Envoie-les ensemble dans un zip.
warn-duplicate_file = { $file } : un fichier précédent porte le même nom, et c'est lui qui compte.
warn-tough_reinforcement = { $file } : son renfort { $reinforcement } est plus solide que lui, avec { $health } PV contre { $own }.
warn-too_old = { $file } date d'avant EliteMobs 7, il est trop ancien. Lance une fois la version 10 et envoie le fichier qu'elle écrit.
warn-old_keys = { $file } contient d'anciennes clés que la version 10 ignore : { $keys }.

## Problems

bad-boss-limit = Cela dépasserait la limite de { $most } boss enregistrés : rien n'a été enregistré.
bad-preset-delete = { $name } est un préréglage, qui ne peut pas être supprimé.
bad-nothing-to-set = Donne au moins un réglage, par exemple { $example }.
bad-no-target = Donne au moins un objectif : { $options }.
bad-tune-health = Aucun multiplicateur de vie ne donne ce nombre de coups : ces joueurs ne font aucun dégât, ou beaucoup trop.
bad-tune-health-floor = Aucun multiplicateur de vie n'est assez bas : même au minimum, il faut { $hits } coups à ces joueurs.
bad-tune-damage = Aucun multiplicateur ne peut blesser ces joueurs, à cause de Résistance, d'un bouclier ou d'un multiplicateur nul.
upload-too-large = Le fichier dépasse la limite de { $most } Mio. Ne zippe que les fichiers .yml.
upload-unpacks-too-large = Les fichiers YAML dépassent la limite de { $most } Mio une fois décompressés. Envoies-en moins à la fois.
upload-too-many = Cela dépasse la limite de { $most } fichiers. Envoies-en moins à la fois.
upload-bad-zip = { $file } n'est pas un zip lisible. Recrée le zip.
upload-other-archive = { $file } est une archive d'un type impossible à ouvrir ici. Envoyez les mêmes fichiers en .zip.
upload-zip-index = { $file } est tronqué, ou sa liste de fichiers dépasse la limite de { $most } Mio. Zippez moins de fichiers, puis renvoyez-le.
bad-boss-room = Avec leurs phases et leurs pouvoirs, ces boss dépassent la limite de ce qu'un serveur peut garder : rien n'a été enregistré. Importez-en moins.
upload-unreadable = Impossible de lire { $file } : { $cause }.
upload-nothing-usable = Rien n'est utilisable. { $cause }
upload-no-boss = Il n'y a là aucun fichier de boss EliteMobs. Envoie des .yml du dossier `custombosses`, seuls ou dans un zip.
upload-passed-over = Sans clé de boss, donc de côté : { $count } { $count ->
        [one] fichier
       *[other] fichiers
    }, dont { $file }.
upload-no-settings = Il n'y a là aucun fichier de réglages. Envoie MobCombatSettings.yml, spigot.yml, skills.yml, ItemSettings.yml, un zip de ceux-ci, ou un export.
upload-bad-export = Cet export contient une section, un nom de boss ou une phase que bossmath n'écrit pas ainsi. Rien n'a changé.
upload-newer-export = Cet export vient d'un bossmath plus récent. Rien n'a changé.

## Labels

finding-broken_file = Fichiers illisibles
finding-missing_phase = Fichiers de phase manquants
finding-health_cap = Écrasés par le plafond de vie
finding-misread = Mal lus par le plugin
finding-one_shot_cap = Au plafond par coup
finding-tough_reinforcement = Renforts plus solides que leur boss
finding-ignored_setting = Réglages que le mode ignore
finding-out_of_range = Valeurs hors limites
finding-duplicate_file = Fichiers de même nom
finding-too_old = Fichiers trop anciens
finding-arrow_immune = Immunisés contre cette arme
