## Saved places

bad-no-places = No dungeon or arena is saved here. A manager can add them with `/settings sync`.
bad-place = { $option }: no dungeon or arena is called “{ $name }”. Pick one, such as: { $places }.
bad-boss-is-place = { $name } is a place, not a boss. Ask `/fight` with it as `dungeon`, or see its bosses with `/boss list`.
bad-place-limit = That would pass the limit of { $most } saved dungeons and arenas, so nothing was saved.
bad-spawn-entry-limit = That would pass the limit of { $most } bosses listed in dungeons and waves, so nothing was saved.
bad-spawn-limit = { $name } is over the limit of { $most } spawns in one place, so nothing was saved.
route-place = Dungeons and arenas
route-challenge = Enchantment challenges
route-shrine = One-off spawns
route-hub = Hub
route-not_installed = Not installed
route-event = Events
route-mimic = Mimics
route-phase = Later phases
route-summon = Summons
route-mount = Mounts
route-nowhere = In no place
route-disabled = Disabled

## What the plugin will not load

warn-never_spawns-regional = { $file }: it never spawns, since `spawnLocations` count only with `isRegionalBoss: true`.
warn-never_spawns-reinforcement = { $file }: it never spawns, since `reinforcement: true` switches off its `spawnLocations` and nothing summons it.
warn-never_spawns-instance = { $file }: it never spawns, since it is `instanced` and no instanced dungeon's package has the world { $world }.
warn-disabled_file = { $file }: the { $kind } { $name } has `isEnabled: false`, so it is left out.
warn-empty_summon = { $file }: a summon in `powers` has no `filename`, so it summons nothing.
warn-empty_summon-old = { $file }: on first use, the plugin rewrites a `summon:` entry without its file, after which it summons nothing. Write it with `summonType` and `filename`.
named-as-phase = phase
named-as-objective = objective
named-as-mimic = mimic
finding-never_spawns = Bosses that never spawn
finding-disabled_file = Disabled files
finding-empty_summon = Empty summons

## Imports and syncs

boss-imported-places = With them, { $count } { $count ->
    [one] dungeon or arena
   *[other] dungeons and arenas
}.
