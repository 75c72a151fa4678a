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
