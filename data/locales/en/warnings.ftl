## A key is `warn-CODE`, with an optional `-variant`. The code is what JSON reports.

warn-read_as = { $option } “{ $text }” was read as **{ $value }**.
warn-loadout = { $name }: { $warning }
warn-health_cap = The { $cap } health cap has flattened this boss: { $effect }. In spigot.yml, set `settings.attribute.maxHealth.max` to at least { $needed }.
warn-health_cap-frozen = The { $cap } health cap holds its health down, without changing the number of hits. Full health needs `settings.attribute.maxHealth.max` at { $needed } in spigot.yml.
warn-health_cap-tune = Under the { $cap } health cap, no multiplier gives more than { $hits } hits. Set the cap in spigot.yml to at least **{ $needed }** as well.
warn-health_cap-audit = { $file }: the health cap flattens it to { $effect }.{ $since } It needs `maxHealth.max` at { $needed } in spigot.yml.
warn-health_cap-dynamic = { $file }: the health cap flattens this dynamic boss from level { $level }. Up to level 100, it needs `maxHealth.max` at { $needed } in spigot.yml.
flattened-hits = { $hits } hits instead of { $intended }
flattened-health = { $health } HP instead of { $intended }
warn-rounding_sliver = The game rounds each hit to two decimals, so { $fewer } { $fewer ->
        [one] hit leaves
       *[other] hits leave
    } { $left } HP and the kill takes { $hits }.
warn-arrow_immune = This boss is immune to arrows and thrown tridents, in at least one phase.
warn-arrow_immune-audit = { $file }: immune to this weapon's projectiles.
warn-crit_cap = Crit chance past { $cap } buys nothing.
warn-bow_melee = A bow or crossbow used in melee counts as a bare fist: skill 1, item level 0.
warn-cannot_equip = Skill { $skill } cannot equip this level { $level } { $item }: past level 20, elite gear needs a skill of its own level.
warn-autoclicker = More than { $limit } hits a second trips the autoclicker limit, which cancels hits for { $penalty }. At this pace the kill would really take about { $time }.
warn-uncharged_pace = That is faster than this weapon recharges ({ $speed } a second), yet each hit counts as full. Give { $ticks } for the weaker hits.
warn-invulnerability_window = At { $rate } hits a second on one target, Minecraft's invulnerability window (2 a second) may slow the kill. That is not verified for elites.
warn-blocked_projectile = A blocked projectile never reaches EliteMobs' formula, so the shield's reduction does not apply. Minecraft's own blocking decides, and normally stops it all.
warn-one_shot_cap = The one-shot cap holds this hit down from { $uncapped }. It protects only from full health.
warn-one_shot_cap-tune = The one-shot cap leaves players 1 HP, so they last at least { $hits } hits whatever the multiplier.
warn-one_shot_cap-audit = { $file }: its hit of { $uncapped } is at the one-shot cap of a player with { $health } HP.
warn-raw_damage = Raw script damage skips gear, potions, the shield and the one-shot cap.
warn-scaled_skill = In scaled combat the boss rises with your skill, so more skill with the same gear can do worse.
warn-scaled_skill-behind = In scaled combat the boss rises with your skill, and your gear is behind it: more skill alone does worse.
warn-ignored_setting = { $option } does nothing in { $mode } combat.
warn-ignored_setting-multiplier = { $option } does nothing in { $mode } combat, which uses { $own }.
warn-ignored_setting-mode = { $file }: its `normalizedCombat` is overruled, and it fights in { $mode } combat.
warn-no_effect = No effect with this attack: { $options }.
warn-no_effect-type = { $option } counts only when { $kind } is projectile, explosion or fire.
warn-no_effect-armor = { $option } is not used: every piece has a level or a material of its own.
warn-no_effect-level = The loadout sets { $skill }, which { $level } does not change.
warn-no_effect-slayer = Smite and Bane count only above level V, against a matching `boss_kind`, with `elite_enchantments` off.
warn-no_effect-thorns = Thorns counts only above level III, with `elite_enchantments` on.
warn-no_effect-kind = { $option } adds nothing against this kind of target.
warn-no_effect-game = { $option } belongs to { $owner }; set { $game } to use it.
warn-no_effect-defense = This target has { $bonus } defence, which counts only once you give { $option }.
warn-no_smash = A fall of 1.5 blocks or less is a normal hit, with no smash bonus.
warn-no_xp = There is no XP here: the boss drops none, or skills are off.
warn-xp_window = Farming protection pays for a boss at most { $window } levels above you, so it counts as level { $level }.
warn-xp_window-low = Farming protection pays nothing for a boss more than { $window } levels under the skill, so this one stops at level { $last }.
warn-xp_soft_cap = Past level 100, the soft cap makes each level cost far more.
warn-crit_floor = Criticals are worth a normal hit until your crit damage passes the target's { $resistance } resistance.
warn-suspected_crit_cap = The game's server may cap the effective crit rate at { $cap }; nobody has confirmed it.
warn-distance = Beyond { $range } units, distance cuts this hit to { $factor }.
warn-stat_capped = More of these buys nothing against this hit: { $options }. Health and avoidance still do.
warn-soft_cap = Past the soft cap at { $knee }, each point buys less and less: { $options }.

## Skill bonuses that are left out

warn-bonus_not_counted = Not counted ({ $reason }): { $names }.
bonus-needing = { $name } needs skill { $level }
bonus-of = { $name } ({ $weapon })
uncounted-offensive = for attack, see /hits
uncounted-defensive = for defence, see /boss-damage
uncounted-locked = not unlocked yet
uncounted-weapon = for another weapon
uncounted-skills-off = skills are off here
uncounted-critical = needs crit chance
uncounted-thrown = thrown hits only
uncounted-blocking = only while blocking
uncounted-projectile = only against projectiles
uncounted-extra = separate damage is not modelled
uncounted-splash = hits other creatures only
uncounted-heal = healing is not modelled
uncounted-weaken = give `boss_weakness` for its effect
uncounted-utility = no effect on damage

## Uploaded files

warn-broken_file = { $file }, line { $line }: not valid YAML, so the file was skipped. Look there for a tab, bad indentation, an open quote, a non-breaking space or a pasted code fence.
warn-broken_file-empty = { $file } is empty, so it was skipped.
warn-broken_file-unreadable = { $file }: could not be read (damaged, encrypted or oddly compressed), so it was skipped.
warn-broken_file-large = { $file }: over the limit of { $most } MiB for one YAML file, so it was skipped.
warn-broken_file-complex = { $file }, line { $line }: over the limit on aliases, on values or on nesting ({ $depth } deep), so the file was skipped.
warn-misread = { $file }: the plugin reads `{ $key }`: { $written } as **{ $read }**. Write `{ $key }`: { $fix } instead.
warn-misread-key = { $file }: the plugin ignores the key { $typed }. Spell it `{ $key }`.
warn-misread-list = { $file }: the plugin reads `{ $key }` only as a list of texts, such as `- { $example }`.
warn-misread-entry = { $file }: the plugin skips “{ $entry }” in `{ $key }`. Write one exact item in capitals, with no spaces: `{ $example }`.
warn-misread-phases = { $file }: “{ $entry }” in `phases` switches every phase off. Write each as `{ $example }`, { $most } at most.
warn-out_of_range = { $file }: `{ $key }` is out of range, and counts as { $kept }.
warn-missing_phase = { $file }: its phase file { $phase } is not in the upload, so that phase is left out. Send them together in a zip.
warn-duplicate_file = { $file }: an earlier file has the same name, and is the one that counts.
warn-tough_reinforcement = { $file }: its reinforcement { $reinforcement } is tougher than it is, with { $health } HP against { $own }.
warn-too_old = { $file } is from before EliteMobs 7, too old to use. Start version 10 once and send the file that it writes.
warn-old_keys = { $file } has old keys that version 10 ignores: { $keys }.
