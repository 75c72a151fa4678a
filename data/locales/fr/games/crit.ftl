### Criticals, in any game.

## Commands and options

about-crit = Que valent mes coups critiques ?
opt-crit-loadout = Un équipement enregistré de ce jeu, ou none (par défaut : le vôtre)
name-game = Jeu
opt-game = Le jeu dont /crit utilise les critiques

## Answers

crit-title = Critiques { $game } : { $average } en moyenne ({ $gain })
crit-sometimes = **{ $chance }** des coups sont critiques, à **{ $most }**.
crit-always = Chaque coup est critique, à **{ $most }**.
crit-chained = Chaque coup fait **{ $least }**, et { $chance } d'entre eux **{ $most }**.
crit-only-chance = Les dégâts critiques sont fixes, seule la **chance** compte : 10 points de plus donnent { $chance }, contre { $sharpness } au plus pour un niveau de Tranchant.
crit-neither = Ni 10 points de chance ni 10 points de dégâts critiques n'apportent quoi que ce soit ici.
crit-even = Chance et dégâts critiques se valent : { $chance } pour 10 points.
crit-more-chance = **La chance de critique** rapporte plus : { $chance } pour 10 points, contre { $damage } pour les dégâts critiques.
crit-more-damage = **Les dégâts critiques** rapportent plus : { $damage } pour 10 points, contre { $chance } pour la chance.
assumed-crit-chance = { $chance } de chance de critique
chart-average-multiplier = Multiplicateur de dégâts moyen
chart-crit-chance = Chance de critique (%)
chart-your-crits = Vos critiques
chart-more-crit-damage = Avec { $more } de dégâts critiques
chart-crit-cap = Votre plafond : { $cap }

## Warnings

warn-no_effect-game = Réservé à { $owner } : { $options }. Choisissez ce jeu avec { $game }.
warn-no_effect-crit-loadout = { $option } ne change rien ici : aucune valeur de critique ne vient de { $name }.

## Labels

game-elitemobs = EliteMobs
game-apotheosis = Apotheosis
game-origin = Origin
