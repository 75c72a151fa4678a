### /audit, /tune, /boss, /settings and uploaded files.

## Commands and options

about-boss = Les boss de ce serveur
about-boss-save = Enregistrer un boss, ou en modifier des options (Gérer le serveur)
about-boss-import = Importer des fichiers de boss EliteMobs (Gérer le serveur)
about-boss-show = Afficher un boss
about-boss-list = Lister les boss enregistrés
about-boss-delete = Supprimer un boss (Gérer le serveur)
about-audit = Vérifier les boss, donjons et arènes d'un serveur, ou un journal de /em debug
about-tune = Obtenir les multiplicateurs, ou les fichiers modifiés, du combat voulu
about-settings = Les règles et la langue de ce serveur
about-settings-show = Afficher les réglages
about-settings-set = Modifier des réglages (Gérer le serveur)
about-settings-reset = Rétablir les réglages par défaut (Gérer le serveur)
about-settings-import = Lire les réglages des fichiers du serveur ou d'un export (Gérer le serveur)
about-settings-export = Télécharger les réglages, les boss et les lieux en un fichier (Gérer le serveur)
name-only = Seulement
opt-only = Réglages à rétablir, par leur nom (par défaut : tous)
name-search = Recherche
opt-search = Une partie du nom d'un boss
opt-boss-name = Le nom du boss
opt-boss-save-boss = Un préréglage ou un boss enregistré comme point de départ
opt-audit-level = Le niveau des joueurs (par défaut : celui de chaque boss ou donjon)
opt-audit-boss_level = Le niveau des boss dynamiques (par défaut : celui des joueurs, sinon 20)
opt-audit-file = Le .yml d'un boss, le dossier EliteMobs archivé sans Database.yml ni data, ou un log de /em debug
opt-audit-dungeon = Un seul donjon ou une seule arène, par son nom ou son monde
name-before = Avant
opt-before = Les mêmes fichiers avant votre modification, pour voir ce qu'elle change
opt-tune-level = Le niveau des joueurs (par défaut : celui du boss ou du donjon)
opt-tune-boss_level = Le niveau du boss ; avec un fichier, le nouveau niveau de son boss le plus haut
opt-tune-boss = Un boss enregistré, à régler sur toutes ses phases
opt-tune-file = Le .yml d'un boss, ou l'archive d'un donjon (jamais avec Database.yml ni data), à recevoir modifié
name-dungeon = Donjon
opt-dungeon = Le donjon, l'arène ou le fichier de boss à régler, dans le fichier ou sur le serveur synchronisé
opt-tune-server = Régler les multiplicateurs du serveur (MobCombatSettings.yml) plutôt que ceux d'un boss
name-fight_time = Durée du combat
    .also = durée combat
opt-fight_time = La durée voulue du combat ou du donjon entier, par exemple 90s
name-hits_to_kill = Coups pour tuer
opt-hits_to_kill = Le nombre de coups pour tuer le boss, tous joueurs réunis
name-hits_to_die = Coups pour mourir
opt-hits_to_die = En combien de ses plus gros coups ordinaires un joueur doit mourir

## Answers

tune-title = Réglez { $list }
tune-title-phases = Reportez ces valeurs dans les fichiers de ses { $count } phases
tune-mode = Votre serveur met un boss d'instance en combat { $mode } : le réglage en tient compte.
tune-key = { $key } sur { $value }
tune-health = Vérifié : il faut **{ $hits }** { $hits ->
        [one] coup
       *[other] coups
    } pour ses **{ $health }** PV, soit environ { $time } à { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }. Palier le plus proche : { $tier }.
tune-damage = Vérifié : il inflige **{ $damage }** sur { $health } PV, donc les joueurs meurent en **{ $hits }** coups.
tune-files-title = { $count ->
        [0] Rien à modifier
        [one] 1 fichier rééquilibré
       *[other] { $count } fichiers rééquilibrés
    }
tune-files-checked = Vérifié : niveau **{ $level }**, durée **{ $time }**, coups pour mourir **{ $hits }**.
tune-files-factors = Vie { $health } et dégâts { $damage } dans chaque fichier : les proportions sont conservées.
tune-files-usage = Décompressez le zip par-dessus les fichiers envoyés, puis lancez `/em reload`.
tune-verdict = Pour ces joueurs, le combat est alors **{ $verdict }**.
tune-verdict-hardest = Pour ces joueurs, le combat le plus dur est alors **{ $verdict }**.
tune-synced-title = { $count ->
        [0] Rien à changer
        [one] 1 fichier à rééquilibrer
       *[other] { $count } fichiers à rééquilibrer
    }
tune-of-synced = Ceci est calculé d'après le serveur synchronisé, et rien n'a été modifié. Pour recevoir les fichiers modifiés, redemandez avec le dossier dans { $file }. { upload-what-to-send }
tune-for-version-10 = Ces fichiers semblent dater d'EliteMobs 9 ou d'avant. Ces lignes et ces chiffres sont pour la version 10, et ne donneront pas ce combat avant elle.
warn-tune-raw = { $file } : son pouvoir { $power } ne suit pas les niveaux, et tue désormais un joueur en une utilisation. Remplacez-le ou retirez-le.
warn-tune-lethal = { $file } : son pouvoir { $power } tue désormais un joueur en une utilisation.
audit-of-synced = Ceci est le serveur synchronisé. Pour les erreurs dans les fichiers eux-mêmes, redemandez avec le dossier dans { $file }, sans `Database.yml` ni `data`.
bad-synced-is-staffs = Seul un gestionnaire (Gérer le serveur) peut demander cela du serveur synchronisé. Pour vos propres fichiers, donnez { $file }.
bad-nothing-synced = Aucun serveur n'est synchronisé ici. Donnez { $file }, ou lancez une fois `/settings sync`. { upload-what-to-send }
tune-title-left = { $done }, { $count } { $count ->
        [one] retouche
       *[other] retouches
    } à faire vous-même
tune-place-moved = Les niveaux de { $path } suivent aussi.
tune-xp = XP par victoire : **{ $kill }**.
tune-xp-clear = XP par victoire : **{ $kill }** pour { $name }, et { $clear } pour l'ensemble.
tune-left = **À modifier vous-même :**
tune-left-line = • { $path } : { $text }.
edit-item = son niveau, { $level }, ne suit pas le boss, et des boutiques ou d'autres butins peuvent le partager
edit-chest = son `chestTier`, { $tier }, fixe en dizaines le niveau de ses mimiques et de son butin fixe
edit-quest = son `questLevel`, { $level }, en dizaines, correspond à ces boss
edit-text = `{ $key }` indique encore { $level }
edit-content-level = `contentLevel` vaut { $level }, ce qui n'était pas le niveau de ses boss
edit-currency = le `currencyAmount` des récompenses ne change pas
edit-mythic = le `level` de ses MythicMobs ne change pas
edit-unread = son YAML n'est pas valide, donc ses niveaux n'ont pas été vérifiés
edit-translation = il remplace le nom et les textes du lieu, niveaux compris
tune-server-checked = Relu et vérifié : durée **{ $time }**, coups pour mourir **{ $hits }**.
tune-server-normalized = Cela touche tous les boss en combat normalisé : ceux des donjons et des arènes. Pour les élites sauvages, redemandez avec `mode` scaled.
tune-server-standard = Cela touche tous les boss en combat standard. Ceux des donjons et des arènes sont en normalized, et les élites sauvages en scaled : redemandez avec ce `mode`.
tune-server-scaled = Cela touche toutes les élites en combat à l'échelle, comme les élites sauvages. Pour les donjons et les arènes, redemandez avec `mode` normalized.
tune-server-usage = Remplacez ces lignes dans MobCombatSettings.yml, puis lancez `/em reload`.
from-to = { $before }→{ $after }
and-more = { $list } et { $count } { $count ->
        [one] autre
       *[other] autres
    }
audit-title = { $count } { $count ->
        [one] problème
       *[other] problèmes
    } dans { $bosses } boss
audit-clean = Aucun problème dans { $bosses ->
        [one] ce boss
       *[other] ces { $bosses } boss
    }
audit-no-boss = Aucun fichier de boss à vérifier, et aucun problème dans les réglages
audit-time = **{ $time }**
audit-time-capped = **{ $time }** (écourté par le plafond de vie)
audit-lead = { $fights } { $players ->
        [one] en solo
       *[other] à { $players } joueurs
    }. { $problems }
audit-all-fair = Aucun combat injuste
audit-fair-under-cap = Sous le plafond de vie, aucun combat injuste
audit-deadly = { $deadly } { $deadly ->
        [one] combat mortel
       *[other] combats mortels
    }
audit-hard = { $hard } { $hard ->
        [one] combat difficile
       *[other] combats difficiles
    }
audit-deadly-and-hard = { audit-deadly } et { audit-hard }
audit-settings-title = { $count } { $count ->
        [one] problème
       *[other] problèmes
    } dans les réglages, et aucun fichier de boss à vérifier
audit-unfair = Trop dur : { $list }.
audit-unfair-company = Non comptés, car personne n'est obligé de les tuer : { $list }.
audit-mount-of = **{ $name }** (monture de { $owner }, { $verdict })
audit-summon-of = **{ $name }** (renfort de { $owner }, { $verdict })
audit-worst-only = Le tableau donne les { $shown } pires combats sur { $count }, et audit.csv les donne tous.
audit-worst-only-terminal = Le tableau donne les { $shown } pires combats sur { $count }. `--output audit.csv` les écrit tous.
audit-most-dangerous = Le plus dangereux : { $list }.
audit-fight = **{ $name }** (niveau { $level }, { $verdict }, danger { $danger })
audit-fight-sudden = **{ $name }** (niveau { $level }, { $verdict }, tue en { $hits })
audit-fight-endless = **{ $name }** (niveau { $level }, { $verdict }, impossible à blesser)
audit-danger-means = Le danger est le nombre de barres de vie perdues si chaque attaque touche : facile dès 0,25, équilibré dès 1, difficile dès 5 et mortel dès 10. Un boss qui tue en un ou deux coups, ou d'un seul pouvoir, est classé plus haut.
audit-hidden-by-cap = Difficile ou mortel si le plafond de vie ne les abrégeait pas : { $list }.
audit-wave-of = { $arena }, vague { $wave }
audit-power-hits = Pouvoirs les plus violents, en part de la vie d'un joueur : { $list }.
audit-volleys = Coups répétés, sur un joueur qui reste dedans : { $list }.
audit-power = **{ $share }** ({ $boss }, { $power })
audit-power-capped = **{ $share }** ({ $boss }, { $power }, au plafond anti-one-shot)
audit-dungeon = **{ $name }** : { $levels }. { $spawns } { $spawns ->
        [one] apparition
       *[other] apparitions
    }, nettoyé en { $time } au niveau { $level } ; son pire combat est { $verdict }.
audit-arena = **{ $name }** : { $levels }. { $waves } { $waves ->
        [one] vague
       *[other] vagues
    }, en { $time }. La plus dure est la vague **{ $hardest }** : combat { $verdict }.
audit-any-level = tous niveaux
audit-one-level = niveau **{ $highest }**
audit-levels = niveaux **{ $lowest } à { $highest }**
audit-spikes = { $count ->
        [one] Pic
       *[other] Pics
    } de difficulté : { $list }.
audit-boss-in = { $name } ({ $place })
audit-unknown-spawns = Apparitions non comptées, faute de fichier : { $count }.
audit-sentences = { $first } { $second }
audit-joined = { $first } ; { $second }
audit-challenges = Défis d'enchantement
audit-gaps = Aucun donjon ni aucune arène ne rapporte aux niveaux { $list }.
audit-route = Vos lieux mènent un joueur seul du niveau { $from } au niveau **{ $to }** en **{ $time }** environ, au mieux.
audit-route-locked = Un nouveau joueur n'a aucun lieu à farmer en continu : entre deux verrouillages, il progresse sur les élites sauvages.
audit-useless = Impossible à finir { $list }.
audit-useless-in = avec { $weapons } : { $places }
audit-not-installed = Non installé, donc fermé aux joueurs : { $list }.
audit-shrines = Seulement des boss qui ne réapparaissent pas, donc rien à farmer : { $list }.
audit-closed = non installé
audit-changes-broken = { audit-changes }, { $broken } { $broken ->
        [one] illisible
       *[other] illisibles
    } d'un côté
audit-now = À présent : { $verdict }.
audit-now-only-new = À présent : { $verdict }. { $count ->
        [0] Aucun n'est nouveau.
       *[other] Seuls les nouveaux sont listés.
    }
audit-laid-over = { $part } ne contient que { $count } des fichiers de { $whole }, avec des modifications : il a donc été appliqué par-dessus.
audit-more-in-file = … et { $count } de plus, dans { $file }.
audit-place-changed = **{ $name }** : { $figures }.
audit-place-added = **{ $name }**, nouveau lieu : { $figures }.
audit-place-removed = **{ $name }** n'existe plus. Auparavant : { $figures }.
audit-place-figures = niveau { $level }, apparitions { $spawns }, durée { $time }, { $verdict }
audit-place-figures-capped = { audit-place-figures } (écourté par le plafond de vie)
audit-boss-differs = • { $file } : { $differs }.
differs-added = ajouté
differs-removed = supprimé
differs-was-broken = était illisible, et ne l'est plus
differs-is-broken = est devenu illisible
differs-enabled = `isEnabled` { $change }
differs-level = niveau { $change }
differs-health = vie ×{ $change }
differs-damage = dégâts ×{ $change }
differs-mode = combat { $change }
differs-spawns = apparitions { $change }
differs-mount = monture { $change }
differs-worlds = mondes { $change }
differs-waves = vagues { $change }
differs-phases = phases { $change }
differs-powers = pouvoirs et renforts { $change }
differs-modifiers = modificateurs de dégâts { $change }
differs-scripts = scripts modifiés
differs-time = durée { $change }
differs-to-die = coups pour mourir { $change }
differs-hardest-hit = plus gros coup { $change }
differs-verdict = { $change }
differs-slightly = chiffres ou pouvoirs légèrement différents
audit-flattened-hits = { $hits } coups au lieu de { $intended }
audit-flattened-health = { $health } PV
audit-flattened-from = dès le niveau { $level }
audit-changes = { $changed } boss { $changed ->
        [one] modifié
       *[other] modifiés
    }, { $added } { $added ->
        [one] ajouté
       *[other] ajoutés
    }, { $removed } { $removed ->
        [one] supprimé
       *[other] supprimés
    }
audit-unchanged = Aucun boss n'a changé
powers-line = Pouvoirs : { $list }.
powers-hardest-hit = Plus gros coup : { $hit }.
powers-hit = **{ $damage }** ({ $source }), { $hits ->
        [one] qui tue net
       *[other] qui tue en { $hits } coups
    }
powers-hit-harmless = **{ $damage }**
powers-ordinary-hit = un coup ordinaire
powers-phase = phase { $number }
powers-only-on = { $what } en { $difficulties }
power-arrow_immune = immunisé contre les flèches
power-amplifies = frappe { $factor } au-delà du plafond anti-one-shot
power-strikes = { $name } : un coup { $factor }
power-strikes-again = { $name } : coups en plus
power-strikes-times = { $name } : un coup { $factor }, { $times } fois
power-strikes-endless = { $name } : un coup { $factor }, à répétition
power-capped = { $power } (au plafond anti-one-shot)
powers-at-cap = au plafond anti-one-shot
power-lava = pose de la lave
power-raw = { $name } : { $raw } de dégâts bruts par contact ({ $inside } en donjon)
power-raw-total = { $name } : jusqu'à { $raw } de dégâts bruts ({ $inside } en donjon)
power-harms = Dégâts instantanés : { $amount } avant Protection
power-weakens = vous affaiblit
power-takes = peut subir { $factor } les dégâts
power-heals = se soigne de { $amount } PV
power-invulnerable = devient invulnérable
power-shields = lève des boucliers
power-unread = { $name } : non lu
power-summons = appelle des renforts
power-heals_others = soigne les autres élites
power-blasts = lance des boules de feu
power-shoots = tire des projectiles
power-lightning = appelle la foudre
power-withers = vous inflige Wither
power-poisons = vous empoisonne
power-burns = vous enflamme
power-vanilla = { $name } : dégâts vanilla
dynamic-short = dyn.
boss-saved = Boss { $name } enregistré
boss-deleted = Boss { $name } supprimé
boss-title = Boss { $name }
boss-preset = Préréglage : { $name }
boss-known-as = En jeu : **{ $title }**
boss-dynamic = Pas de niveau fixe : il prend celui du joueur.
boss-regional = Tant que { $option } est activé, un boss régional se bat en combat normalisé plutôt que standard.
boss-modifiers = Dégâts subis : { $list }
boss-modifier = { $item } { $factor }
boss-hardest-hit = Plus gros coup sur un joueur de niveau { $level } : { $hit }.
boss-imported = { $count } boss { $count ->
        [one] importé
       *[other] importés
    }{ $replaced ->
        [0] { "" }
       *[other] { " " }(remplacés : { $replaced })
    }
boss-list = { $count } boss { $count ->
        [one] enregistré
       *[other] enregistrés
    }
boss-presets = Préréglages, toujours disponibles : { $presets }.
settings-title = { $count ->
        [0] Tous les réglages sont par défaut
        [one] 1 réglage défini
       *[other] { $count } réglages définis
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
assumed-party-at-its-level = { $players } { $players ->
        [one] joueur
       *[other] joueurs
    } de ce niveau
assumed-ordinary-mob = un mob ordinaire, aux multiplicateurs de 1
assumed-rough-tuning = chiffres à quelques pour cent près, le hasard n'étant simulé que brièvement
assumed-party-at-both = { $players } { $players ->
        [one] joueur
       *[other] joueurs
    } au niveau de chaque boss, donjon ou vague
assumed-dynamic-at = boss dynamiques au niveau { $level }
assumed-hitting-only = temps de frappe seul (sans pouvoirs, renforts ni trajets)
assumed-rough-times = durées à 2 % près environ, vu leur nombre
assumed-dynamic-level = boss dynamiques au niveau { $level } ou à celui de leur invocateur
column-to-kill = Coups
column-from = Dès
column-health-multiplier = ×PV
column-damage-multiplier = ×Dégâts
column-boss = Boss
column-level = Niv
column-health = PV
column-tier = Palier
column-hardest-hit = Coup max
column-audit-verdict = Verdict
column-audit-danger = Danger
column-dungeon = Lieu
column-wave = Vague
column-spawns = Mobs
column-clear = Durée
column-file = Fichier
chart-audit = Les combats les plus dangereux
chart-audit-danger = Barres de vie perdues
chart-audit-dungeon = { $name } : danger par niveau
chart-audit-waves = Danger de chaque vague, à son niveau
chart-audit-grade = { $verdict }
chart-audit-progression = Où aller, selon le niveau
chart-audit-largest = Les { $shown } plus grands lieux sur { $count }, par niveau
chart-audit-level = Niveau des boss
chart-audit-gap = Nulle part où aller
chart-audit-uncapped = Sans le plafond de vie
chart-audit-boss = { $level } { $name }

## Warnings

warn-health_cap-tune = Sous le plafond de { $cap } PV, aucun multiplicateur ne donne plus de { $hits } coups. Montez aussi le plafond de spigot.yml à **{ $needed }** au moins.
warn-health_cap-tune-assumed = Il faut un plafond de vie d'au moins **{ $needed }** dans spigot.yml : vérifiez le vôtre. Celui par défaut, { $cap }, permet { $hits } coups au plus.
warn-health_cap-audit = { $file } : le plafond de vie l'écrase ({ $how }). Mettez `maxHealth.max` à { $needed } dans spigot.yml.
warn-health_cap-server = Le plafond de { $cap } PV raccourcit { $count } { $count ->
        [one] combat
       *[other] combats
    } ({ $files }). Mettez `maxHealth.max` à **{ $needed }** dans spigot.yml.
warn-cap_unknown-upload = Votre plafond de vie est inconnu : ces chiffres utilisent celui par défaut, { $cap }, qui raccourcirait { $count } { $count ->
        [one] combat
       *[other] combats
    } ({ $files }). Ajoutez spigot.yml à l'envoi, ou indiquez { $option }.
warn-cap_unknown-raised = Votre plafond de vie est inconnu, et donc supposé relevé. Celui par défaut, { $cap }, raccourcirait { $count } { $count ->
        [one] combat
       *[other] combats
    } ({ $files }). Ajoutez spigot.yml à l'envoi, ou réglez { $option }.
warn-arrow_immune-audit = { $file } : immunisé contre les projectiles de cette arme.
warn-one_shot_cap-tune = Le plafond anti-one-shot laisse 1 PV aux joueurs : ils tiennent au moins { $hits } coups, quel que soit le multiplicateur.
warn-one_shot_cap-audit = { $file } : son coup de { $uncapped } atteint le plafond anti-one-shot d'un joueur à { $health } PV.
warn-one_shot_cap-many = { $count } boss frappent si fort que seul le plafond anti-one-shot laisse 1 PV au joueur : { $files }.
warn-ignored_setting-audit = Aucun de ces boss n'est en combat { $mode } : { $option } n'en change donc aucun. Pour le combat { $in_use }, réglez { $meant }.
warn-ignored_setting-mode = { $file } : son `normalizedCombat` est ignoré, et il se bat en combat { $mode }.
warn-broken_file = { $file }, ligne { $line } : YAML invalide, fichier ignoré. Cherchez-y une tabulation, une mauvaise indentation, un guillemet ouvert, une espace insécable ou un bloc de code collé.
warn-broken_file-empty = { $file } est vide, donc ignoré.
warn-broken_file-unreadable = { $file } : illisible, donc ignoré.
warn-broken_file-large = { $file } : dépasse la limite de { $most } Mio par fichier YAML, donc ignoré.
warn-broken_file-complex = { $file }, ligne { $line } : dépasse la limite d'alias, de valeurs ou d'imbrication ({ $depth } niveaux), fichier ignoré.
warn-misread = { $file } : le plugin lit `{ $key }`: { $written } comme **{ $read }**. Écrivez plutôt `{ $key }`: { $fix }
warn-misread-unclear = { $file } : le plugin lit `{ $key }`: { $written } comme **{ $read }**, car cette valeur n'est pas valide.
warn-misread-key = { $file } : le plugin ignore la clé { $typed }. Écrivez-la `{ $key }`.
warn-misread-list = { $file } : le plugin ne lit `{ $key }` que comme une liste de textes, par exemple `- { $example }`.
warn-misread-entry = { $file } : le plugin saute « { $entry } » dans `{ $key }`. Écrivez un objet précis en majuscules, sans espace : `{ $example }`.
warn-misread-phases = { $file } : « { $entry } » dans `phases` désactive toutes les phases. Écrivez chacune comme `{ $example }`, { $most } au plus.
warn-out_of_range = { $file } : `{ $key }` est hors limites, et compte comme { $kept }.
warn-missing_phase = { $file } : son fichier de phase { $phase } manque ou est illisible, cette phase n'est donc pas comptée. Envoyez-les ensemble dans un zip.{ $hint }
warn-missing_phase-absent = { $file } : son fichier de phase { $phase } n'existe pas, cette phase n'est donc pas comptée.{ $hint }
warn-missing_file = { $file } : { $kind } { $name } n'existe pas.{ $hint }
missing-hint = { " " }Vouliez-vous dire { $name } ?
warn-duplicate_file = { $first } et { $second } portent le même nom, et le plugin peut charger l'un ou l'autre. Renommez-en un, ou supprimez-le.
warn-duplicate_file-settings = { $used } et { $other } pourraient tous deux être celui du serveur. Le premier a été lu.
warn-duplicate_file-saved = { $file } n'a pas été enregistré : il aurait le même nom que { $first }.
warn-not_patched = { $path } n'est pas dans le zip : { $why }.
warn-shared_file = { $file } : sert aussi dans { $places }, où le changement s'applique également. Pour les séparer, donnez à ce lieu une copie sous un autre nom.
warn-shared_file-built-in = { $file } : un pouvoir intégré l'invoque, donc le changement vaut pour toutes les élites qui ont ce pouvoir.
warn-more-alike = { $kind } : { $count } de plus.
warn-tough_reinforcement = { $file } : son renfort { $reinforcement } est plus solide que lui, avec { $health } PV contre { $own }.
warn-too_old = { $file } date d'avant EliteMobs 7, il est trop ancien. Lancez une fois la version 10 et envoyez le fichier qu'elle écrit.

## Problems

bad-boss-limit = Cela dépasserait la limite de { $most } boss enregistrés : rien n'a été enregistré.
bad-preset-delete = { $name } est un préréglage, qui ne peut pas être supprimé.
bad-nothing-to-set = Donnez au moins un réglage, par exemple { $example }.
bad-no-target = Donnez au moins un objectif : { $options }.
bad-tune-health = Aucun multiplicateur de vie ne donne ce nombre de coups : ces joueurs ne font aucun dégât, ou beaucoup trop.
bad-tune-health-floor = Aucun multiplicateur de vie n'est assez bas : même au minimum, il faut à ces joueurs { $hits } coups, soit { $time }.
bad-tune-damage = Aucun multiplicateur ne peut blesser ces joueurs, à cause de Résistance, d'un bouclier ou d'un multiplicateur nul.
bad-tune-which = Il y a plusieurs donjons ou arènes. Nommez-en un avec { $option } : { $list }.
bad-tune-no-place = « { $name } » ne désigne aucun fichier de boss, ni un seul de ces donjons et arènes : { $list }.
bad-audit-no-places = Il n'y a ici ni donjon ni arène : « { $name } » n'en désigne donc aucun.
bad-audit-no-place = « { $name } » n'est aucun de ces donjons et arènes : { $list }.
bad-audit-which = « { $name } » peut désigner plusieurs lieux : { $list }.
bad-tune-too-many = Cela dépasse la limite de { $most } fichiers et phases réglés à la fois, ou de { $fights } sur l'ensemble des vagues d'une arène. Envoyez un donjon à la fois.
bad-tune-no-boss = Il n'y a aucun fichier de boss nommé « { $name } », et aucun donjon.
bad-tune-unpatchable = Aucun combat ne peut être réglé. { $cause }
bad-tune-zip = Les fichiers modifiés dépasseraient la limite de { $most } Mio. Réglez-en moins à la fois.
upload-too-large = Le fichier dépasse la limite de { $most } Mio. { upload-what-to-send }
upload-unpacks-too-large = Les fichiers YAML dépassent la limite de { $most } Mio une fois décompressés. Envoyez-en moins à la fois.
upload-too-many = Cela dépasse la limite de { $most } fichiers. Envoyez-en moins à la fois.
upload-too-many-phases = Ces boss ont plus de { $most } phases suivantes en tout, la limite d'un envoi : rien n'a été enregistré. Envoyez-en moins à la fois.
sync-too-many-phases = Ces boss ont plus de { $most } phases suivantes en tout, la limite d'une synchronisation : rien n'a été enregistré. Envoyez-les avec `/boss import`.
upload-too-many-waves = Ces arènes ont plus de { $most } vagues en tout, la limite d'un envoi : rien n'a été enregistré.
upload-too-complex = Ces fichiers citent plus de phases, de pouvoirs, de butin et d'apparitions, ou contiennent plus d'erreurs, que la limite d'un envoi. Envoyez-en moins à la fois.
upload-bad-zip = { $file } n'est pas un zip lisible. Recréez le zip.
upload-other-archive = { $file } est une archive d'un type qui ne s'ouvre pas ici. Envoyez les mêmes fichiers en .zip ou en .tar.gz.
upload-zip-index = { $file } est tronqué, ou sa liste de fichiers dépasse la limite de { $most } Mio. Zippez moins de fichiers, puis renvoyez-le.
bad-boss-room = Avec leurs phases et leurs pouvoirs, ces boss dépassent la limite de ce qu'un serveur peut garder : rien n'a été enregistré. Importez-en moins.
upload-unreadable = Impossible de lire { $file } : { $cause }.
upload-nothing-usable = Rien n'est utilisable. { $cause }
upload-perhaps-skipped = { $refusal } Par ailleurs : { $cause }
upload-no-boss = Il n'y a là aucun fichier de boss EliteMobs. Envoyez des .yml du dossier `custombosses`, seuls ou dans un zip.
upload-passed-over = Sans clé de boss, donc de côté : { $count } { $count ->
        [one] fichier
       *[other] fichiers
    }, dont { $file }.
upload-backups = Seconde copie de `custombosses`, laissée de côté : { $count } { $count ->
        [one] fichier
       *[other] fichiers
    }.
upload-no-settings = Il n'y a là aucun fichier de réglages. Envoyez MobCombatSettings.yml, spigot.yml, skills.yml, ItemSettings.yml, un zip de ceux-ci, ou un export.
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
finding-cap_unknown = Plafond de vie inconnu
finding-missing_file = Noms sans fichier
finding-shared_file = Fichiers partagés avec d'autres lieux
finding-not_patched = Fichiers non modifiés
named-as-summon = le renfort
named-as-mount = la monture
named-as-loot = l'objet de butin
named-as-power = le pouvoir
named-as-wave = le boss
unsafe-quoted = un multiplicateur y est entre guillemets, et le plugin ne le lit pas. Retirez-les, puis renvoyez-le
unsafe-tagged = une valeur à modifier porte une balise, comme `!!str`. Retirez-la et renvoyez le fichier
unsafe-shape = une valeur à modifier est partagée avec une autre clé, ou n'est pas un simple nombre
unsafe-same_name = un autre fichier porte son nom, et a été modifié à sa place
