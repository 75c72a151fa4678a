## Saved places

bad-no-places = No dungeon or arena is saved here. A manager can add them with `/settings sync`.
bad-place = { $option }: no dungeon or arena is called “{ $name }”. Pick one, such as: { $places }.
bad-boss-is-place = { $name } is a place, not a boss. Ask `/fight` with it as `dungeon`, or see its bosses with `/boss list`.
bad-place-limit = That would pass the limit of { $most } saved dungeons and arenas, so nothing was saved.
bad-item-limit = That would pass the limit of { $most } saved items, so nothing was saved.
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
warn-never_spawns-not-instanced = { $file }: it never spawns, since { $world } is an instanced dungeon, where only bosses with `instanced: true` appear.
warn-never_spawns-point = { $file }: wave { $wave } names the spawn point { $point }, which is not in `spawnPoints`, so that mob never spawns.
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
boss-use-sync = The upload has settings files too; `/settings sync` takes the whole folder at once.
settings-use-sync = The upload has { $count } boss { $count ->
    [one] file
   *[other] files
} too; `/settings sync` takes the whole folder at once, and `/boss import` only bosses.
upload-before-version-10 = These files look like EliteMobs 9 or earlier. The figures are what version 10 would do with them.
about-settings-sync = Set up rules, bosses and dungeons from an archive of plugins/EliteMobs (Manage Server)
about-settings-place = Show a dungeon or an arena to members, or hide it (Manage Server)
opt-settings-place-name = The dungeon or arena
opt-listed = Whether members see it, and the bosses that are only there
name-listed = Listed
settings-place-shown = Members now see { $name }
settings-place-hidden = { $name } is now hidden from members
settings-place-lasts = The same goes for the bosses that are met only there. A later sync keeps this.
sync-done = Synced: { $bosses } { $bosses ->
    [one] boss
   *[other] bosses
}, { $places } { $places ->
    [one] place
   *[other] places
}
sync-same = Nothing has changed: { $bosses } { $bosses ->
    [one] boss
   *[other] bosses
}, { $places } { $places ->
    [one] place
   *[other] places
}
sync-places-added = **Places added:** { $names }.
sync-places-changed = **Places changed:** { $names }.
sync-places-removed = **Places removed:** { $names }.
sync-bosses-added = **Bosses added:** { $names }.
sync-bosses-changed = **Bosses changed:** { $names }.
sync-bosses-removed = **Bosses removed:** { $names }.
sync-kept-by-hand = Kept as saved by hand, though a file has that name: { $names }. To follow the file, use `/boss delete` and sync again.
sync-kept-earlier = Kept from an earlier import, though no file has that name: { $names }. `/boss delete` removes one.
sync-kept-unreadable = **Could not be read**, so what was saved from them stays as it was: { $names }.
sync-places-hidden = **Hidden from members:** { $names }. A place behind a `permission` is hidden until `/settings place` shows it.
sync-for-you-alone = This was saved **for you alone**, since the bot is not installed on a server here. For your players to use it, add the bot to your server and sync there.
sync-known-warnings = { $count } { $count ->
        [one] warning is
       *[other] warnings are
    } the same as at the last sync. `/audit` with the folder lists them all.
sync-unconfirmed = Nothing changed, because this sync would remove { $lost }. The likely cause: { $causes }. Send the whole folder, or if you meant it, sync again with { $confirm }.
sync-loses-places = { $count } { $count ->
        [one] place
       *[other] places
    } ({ $names })
sync-loses-bosses = { $count } of the { $all } imported bosses ({ $names })
sync-cause-packages = the folder `content_packages` (or `dungeonpackages`) is missing
sync-cause-arenas = the folder `customarenas` is missing
sync-cause-folder = boss files are missing from the folder { $folder }
sync-cause-unknown = a package's, an arena's or a boss's file is missing, or its `spawnLocations` are
opt-settings-sync-confirm = Sync even if it removes a place, or over a tenth of the bosses
upload-what-to-send = In your panel's file manager, open plugins/EliteMobs, select everything except `Database.yml`, `data`, `world_blueprints` and `resource_pack`, and archive that (.zip or .tar.gz).
warn-secret_file = This upload holds { $files }: your database's password or your players' data. It was not read or kept, but if others could see the upload, delete it and change that password. { upload-what-to-send }
sync-next = Players can now ask `/fight` where to go, or about one `dungeon`.
sync-again = For managers: this server was saved by an older bossmath. A new `/settings sync` would add each boss's attack rate, summons and drops, dungeons' difficulties, and arenas' waits between waves.
sync-no-rules = A sync takes the whole plugins/EliteMobs folder, and this has no usable MobCombatSettings.yml. For bosses alone, use `/boss import`. Nothing changed. { upload-what-to-send }
sync-no-bosses = A sync takes the whole plugins/EliteMobs folder, and this has no boss in a `custombosses` folder. For settings alone, use `/settings import`. Nothing changed. { upload-what-to-send }
sync-loose-bosses = A sync takes the whole plugins/EliteMobs folder, and this has no `custombosses` folder. For some boss files, use `/boss import`, and for settings, `/settings import`. Nothing changed. { upload-what-to-send }
sync-is-export = This is an export, which `/settings import` restores. Nothing changed.
sync-with-cause = { $refusal } { $cause }
warn-missing_file-difficulties = { $file }: the reinforcement { $name } does not exist, nor { $others ->
    [one] does that of another difficulty
   *[other] do those of { $others } other difficulties
}.{ $hint }
warn-old_key = { $file }: version 10 ignores `{ $key }`: { $value }. { $advice }
old-key-now = It reads `{ $key }` instead.
old-key-now-two = It reads `{ $first }` and `{ $second }` instead.
old-key-by-mode = It reads `{ $key }` instead, and `{ $normalized }` in dungeons.
old-key-share = It reads `{ $key }` instead, which is a share (0.2 by default), so do not copy the value.
old-key-idle = Its successor, `{ $key }`, changes nothing for players.
old-key-nothing = Nothing replaces it.

## Saved bosses

boss-met-in = Met in **{ $place }**
boss-drops = Drops: { $list }.
boss-drop = { $name } ({ $chance })
boss-drop-on = { $name } ({ $chance } on { $difficulty })
boss-page = Page { $page } of { $pages }. `search` finds a boss or a place.
boss-of-another = + { $name }
bad-delete-part = No boss is called exactly “{ $text }”. To delete { $name }, give its whole name.
button-previous-page = Previous
button-next-page = Next
button-list-bosses = List them
opt-boss-list-search = Part of the name of a boss, or of its dungeon or arena
opt-settings-sync-file = plugins/EliteMobs as .zip or .tar.gz, without Database.yml, data, world_blueprints or resource_pack
opt-boss-list-page = The page of a long list
suggest-level = level { $level }
role-phase = later phase
role-summon = summon
role-mount = mount
role-disabled = disabled
