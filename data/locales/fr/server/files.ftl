## Lieux enregistrés

bad-no-places = Aucun donjon ni aucune arène n'est enregistré ici. Un gestionnaire peut les ajouter avec `/settings sync`.
bad-place = { $option } : aucun donjon ni aucune arène ne s'appelle « { $name } ». Choisissez par exemple : { $places }.
bad-boss-is-place = { $name } est un lieu, pas un boss. Donnez-le à `/fight` dans `dungeon`, ou voyez ses boss avec `/boss list`.
bad-place-limit = Cela dépasserait la limite de { $most } donjons et arènes enregistrés : rien n'a été enregistré.
bad-item-limit = Cela dépasserait la limite de { $most } objets enregistrés : rien n'a été enregistré.
bad-spawn-entry-limit = Cela dépasserait la limite de { $most } boss répartis dans les donjons et les vagues : rien n'a été enregistré.
bad-spawn-limit = { $name } dépasse la limite de { $most } apparitions par lieu : rien n'a été enregistré.
route-place = Donjons et arènes
route-challenge = Défis d'enchantement
route-shrine = Apparitions uniques
route-hub = Hub
route-not_installed = Non installés
route-event = Événements
route-mimic = Mimiques
route-phase = Phases suivantes
route-summon = Renforts
route-mount = Montures
route-nowhere = Dans aucun lieu
route-disabled = Désactivés

## Ce que le plugin ne chargera pas

warn-never_spawns-regional = { $file } : n'apparaît jamais, car `spawnLocations` ne compte qu'avec `isRegionalBoss: true`.
warn-never_spawns-reinforcement = { $file } : n'apparaît jamais, car `reinforcement: true` désactive ses `spawnLocations` et rien ne l'invoque.
warn-never_spawns-instance = { $file } : n'apparaît jamais, car il est `instanced` et aucun paquet de donjon instancié n'a le monde { $world }.
warn-never_spawns-not-instanced = { $file } : n'apparaît jamais, car { $world } est un donjon instancié, où seuls les boss avec `instanced: true` apparaissent.
warn-never_spawns-point = { $file } : la vague { $wave } nomme le point d'apparition { $point }, absent de `spawnPoints` : ce monstre n'apparaît jamais.
warn-disabled_file = { $file } : { $kind } { $name } a `isEnabled: false`, et ne compte donc pas.
warn-empty_summon = { $file } : une invocation de `powers` n'a pas de `filename`, et n'invoque donc rien.
warn-empty_summon-old = { $file } : à la première utilisation, le plugin réécrit une entrée `summon:` sans son fichier, et elle n'invoque plus rien. Écrivez-la avec `summonType` et `filename`.
named-as-phase = la phase
named-as-objective = l'objectif
named-as-mimic = la mimique
finding-never_spawns = Boss qui n'apparaissent jamais
finding-disabled_file = Fichiers désactivés
finding-empty_summon = Invocations vides

## Imports et synchronisations

boss-imported-places = Avec eux, { $count } { $count ->
    [one] donjon ou arène
   *[other] donjons et arènes
}.
boss-use-sync = L'envoi contient aussi des réglages ; `/settings sync` prend tout le dossier d'un coup.
settings-use-sync = L'envoi contient aussi { $count } { $count ->
    [one] fichier
   *[other] fichiers
} de boss ; `/settings sync` prend tout le dossier d'un coup, et `/boss import` les boss seuls.
upload-before-version-10 = Ces fichiers semblent dater d'EliteMobs 9 ou d'avant. Les chiffres sont ce qu'en ferait la version 10.
about-settings-sync = Lire règles, boss et donjons dans une archive de plugins/EliteMobs (Gérer le serveur)
about-settings-place = Afficher un donjon ou une arène aux membres, ou le masquer (Gérer le serveur)
opt-settings-place-name = Le donjon ou l'arène
opt-listed = Si les membres le voient, ainsi que les boss qui ne sont que là
name-listed = Affiché
settings-place-shown = Les membres voient maintenant { $name }
settings-place-hidden = { $name } est maintenant masqué aux membres
settings-place-lasts = Il en va de même des boss qu'on ne rencontre que là. Une prochaine synchronisation garde ce choix.
sync-done = Synchronisé : { $bosses } boss, { $places } { $places ->
    [one] lieu
   *[other] lieux
}
sync-same = Rien n'a changé : { $bosses } boss, { $places } { $places ->
    [one] lieu
   *[other] lieux
}
sync-places-added = **Lieux ajoutés :** { $names }.
sync-places-changed = **Lieux modifiés :** { $names }.
sync-places-removed = **Lieux retirés :** { $names }.
sync-bosses-added = **Boss ajoutés :** { $names }.
sync-bosses-changed = **Boss modifiés :** { $names }.
sync-bosses-removed = **Boss retirés :** { $names }.
sync-kept-by-hand = Boss enregistrés à la main, conservés bien qu'un fichier porte leur nom : { $names }. Pour suivre le fichier, utilisez `/boss delete` puis synchronisez de nouveau.
sync-kept-earlier = Boss d'un ancien import, conservés bien qu'aucun fichier ne porte leur nom : { $names }. `/boss delete` les retire.
sync-kept-unreadable = **Illisibles**, donc ce qui en était enregistré reste tel quel : { $names }.
sync-places-hidden = **Masqués aux membres :** { $names }. Un lieu soumis à une `permission` est masqué tant que `/settings place` ne l'affiche pas.
sync-for-you-alone = Ceci a été enregistré **pour vous seul**, car le bot n'est pas installé sur un serveur ici. Pour que vos joueurs en profitent, ajoutez le bot à votre serveur et synchronisez-y.
sync-known-warnings = { $count } { $count ->
        [one] avertissement est inchangé
       *[other] avertissements sont inchangés
    } depuis la dernière synchronisation. `/audit` avec le dossier les donne tous.
sync-unconfirmed = Rien n'a changé, car cette synchronisation retirerait { $lost }. Cause probable : { $causes }. Envoyez tout le dossier ou, si c'est voulu, recommencez avec { $confirm }.
sync-loses-places = { $count } { $count ->
        [one] lieu
       *[other] lieux
    } ({ $names })
sync-loses-bosses = { $count } des { $all } boss importés ({ $names })
sync-cause-packages = le dossier `content_packages` (ou `dungeonpackages`) manque
sync-cause-arenas = le dossier `customarenas` manque
sync-cause-folder = des fichiers de boss manquent dans le dossier { $folder }
sync-cause-unknown = il manque le fichier d'un paquet, d'une arène ou d'un boss, ou ses `spawnLocations`
opt-settings-sync-confirm = Synchroniser même si cela retire un lieu, ou plus d'un dixième des boss
upload-what-to-send = Dans le gestionnaire de fichiers de votre panel, ouvrez plugins/EliteMobs, sélectionnez tout sauf `Database.yml`, `data`, `world_blueprints` et `resource_pack`, et archivez cela (.zip ou .tar.gz).
warn-secret_file = Cet envoi contient { $files } : le mot de passe de votre base de données ou les données de vos joueurs. Rien n'en a été lu ni gardé, mais si d'autres ont pu voir l'envoi, supprimez-le et changez ce mot de passe. { upload-what-to-send }
sync-next = Les joueurs peuvent demander à `/fight` où aller, ou l'interroger sur un donjon avec `dungeon`.
sync-again = Pour les gestionnaires : ce serveur a été enregistré par une ancienne version de bossmath. Un nouveau `/settings sync` ajouterait la cadence, les renforts et le butin de chaque boss, les difficultés des donjons et l'attente entre les vagues des arènes.
sync-no-rules = La synchronisation prend tout le dossier plugins/EliteMobs, et il n'y a pas ici de MobCombatSettings.yml utilisable. Pour les boss seuls, utilisez `/boss import`. Rien n'a changé. { upload-what-to-send }
sync-no-bosses = La synchronisation prend tout le dossier plugins/EliteMobs, et il n'y a ici aucun boss dans un dossier `custombosses`. Pour les réglages seuls, utilisez `/settings import`. Rien n'a changé. { upload-what-to-send }
sync-loose-bosses = La synchronisation prend tout le dossier plugins/EliteMobs, et il n'y a pas ici de dossier `custombosses`. Pour quelques boss, utilisez `/boss import`, et pour les réglages, `/settings import`. Rien n'a changé. { upload-what-to-send }
sync-is-export = Ceci est un export, que `/settings import` restaure. Rien n'a changé.
sync-with-cause = { $refusal } { $cause }
warn-missing_file-difficulties = { $file } : le renfort { $name } n'existe pas, pas plus que { $others ->
    [one] celui d'une autre difficulté
   *[other] ceux de { $others } autres difficultés
}.{ $hint }
warn-old_key = { $file } : la version 10 ignore `{ $key }`: { $value }. { $advice }
old-key-now = Elle lit `{ $key }` à la place.
old-key-now-two = Elle lit `{ $first }` et `{ $second }` à la place.
old-key-by-mode = Elle lit `{ $key }` à la place, et `{ $normalized }` dans les donjons.
old-key-share = Elle lit `{ $key }` à la place, qui est une proportion (0.2 par défaut) : ne recopiez pas la valeur.
old-key-idle = La clé qui lui succède, `{ $key }`, ne change rien pour les joueurs.
old-key-nothing = Rien ne la remplace.

## Boss enregistrés

boss-met-in = Lieu : **{ $place }**
boss-drops = Butin : { $list }.
boss-drop = { $name } ({ $chance })
boss-drop-on = { $name } ({ $chance } en { $difficulty })
boss-page = Page { $page } sur { $pages }. `search` trouve un boss ou un lieu.
boss-of-another = + { $name }
bad-delete-part = Aucun boss ne s'appelle exactement « { $text } ». Pour supprimer { $name }, donnez son nom entier.
button-previous-page = Précédente
button-next-page = Suivante
button-list-bosses = Les lister
opt-boss-list-search = Une partie du nom d'un boss, de son donjon ou de son arène
opt-settings-sync-file = plugins/EliteMobs en .zip ou .tar.gz, sans Database.yml, data, world_blueprints ni resource_pack
opt-boss-list-page = La page d'une longue liste
suggest-level = niveau { $level }
role-phase = phase suivante
role-summon = renfort
role-mount = monture
role-disabled = désactivé
