### Criticals, in any game.

## Commands and options

about-crit = What are my criticals worth?
opt-crit-loadout = A saved loadout of that game, or none (default: your own)
name-game = Game
opt-game = The game whose criticals /crit uses

## Answers

crit-title = { $game } criticals: { $average } on average ({ $gain })
crit-sometimes = **{ $chance }** of hits are critical, for **{ $most }**.
crit-always = Every hit is critical, for **{ $most }**.
crit-chained = Every hit gets **{ $least }**, and { $chance } of them **{ $most }**.
crit-only-chance = Crit damage is fixed, so only **chance** pays: 10 more points give { $chance }, against up to { $sharpness } for a level of Sharpness.
crit-neither = Neither 10 more points of chance nor of crit damage adds anything here.
crit-even = Chance and crit damage pay the same: { $chance } for 10 points.
crit-more-chance = **More chance** pays better: { $chance } for 10 points, against { $damage } for crit damage.
crit-more-damage = **More crit damage** pays better: { $damage } for 10 points, against { $chance } for chance.
assumed-crit-chance = { $chance } crit chance
chart-average-multiplier = Average damage multiplier
chart-crit-chance = Crit chance (%)
chart-your-crits = Your criticals
chart-more-crit-damage = With { $more } crit damage
chart-crit-cap = Your cap: { $cap }

## Warnings

warn-no_effect-game = Only for { $owner }: { $options }. Set { $game } to that game.
warn-no_effect-crit-loadout = { $option } changes nothing here: no critical figure comes from { $name }.

## Labels

game-elitemobs = EliteMobs
game-apotheosis = Apotheosis
    .also = modpack
game-origin = Origin
    .also = 7DS
