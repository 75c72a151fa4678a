## Lieux enregistrés

bad-no-places = Aucun donjon ni aucune arène n'est enregistré ici. Un gestionnaire peut les ajouter avec `/settings sync`.
bad-place = { $option } : aucun donjon ni aucune arène ne s'appelle « { $name } ». Choisissez par exemple : { $places }.
bad-boss-is-place = { $name } est un lieu, pas un boss. Donnez-le à `/fight` dans `dungeon`, ou voyez ses boss avec `/boss list`.
bad-place-limit = Cela dépasserait la limite de { $most } donjons et arènes enregistrés : rien n'a été enregistré.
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
