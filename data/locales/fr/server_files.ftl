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
