### The words that people type in a value, and what is said of how a value was read.

## Words

word-yes = oui | vrai
word-no = non | faux
word-none = aucun | aucune
word-and = et
word-of = de
word-to = à
word-thousand = mille | millier | milliers
word-million = million | millions | mio
word-billion = md | mds | milliard | milliards
# French counts in the long scale.
word-trillion = billion | billions
word-quintillion = trillion | trillions
word-hours = heure | heures
word-minutes = mn | minute | minutes
word-rounds = tour | tours
word-seconds = seconde | secondes
word-ticks = tick | ticks
word-milliseconds = ms
word-level = niveau | niv | nv
word-protection = protection | prot
word-full_set = complet | complète | armure | avec | en
word-points = points | point
word-health = pv | pdv | vie | point de vie | points de vie | dégât | dégâts
word-hearts = cœur | cœurs
word-blocks = bloc | blocs
word-a_second = /seconde | par seconde | par sec | à la seconde
word-a_round = /tour | par tour | par round | à chaque tour

## Warnings

warn-read_as-added = { $option } : { $before } + { $more } = **{ $value }**.
warn-read_as-appended = { $option } : { $more } s'ajoute à { $before }.
warn-read_as-replaced = { $option } : « { $text } » remplace { $before }, car un `+` ne s'ajoute qu'à un pourcentage. Indiquez le total.

## Problems

bad-unit = { $option } ne se compte pas en « { $unit } ». Il faut { $accepted }.
accepts-health = des PV ou des cœurs, par exemple 16 ou 8 cœurs, de { $min } à { $max } PV
accepts-blocks = un nombre de blocs de { $min } à { $max }
accepts-rate = un rythme tel que 12/s ou 12 par tour, de { $min } à { $max } par seconde
accepts-place = un donjon ou une arène enregistrés
