### /hits and /boss-damage.

## Commands and options

about-hits = How long until an EliteMobs boss dies?
about-boss-damage = How hard does an EliteMobs boss hit me?

## Answers

boss-unnamed = Elite
boss-with-level = { $name } (level { $level })
boss-scaled = { $name } (scaled to you)
hits-never = { $boss }: you cannot hurt it
hits-damage = You deal **{ $damage }** a hit to **{ $health }** HP.
hits-ratio = That is { $hits } hits' worth of health, at { $dps }.
hits-criticals = Criticals ({ $chance }) deal { $critical }, so a hit averages **{ $average }**.
hits-odds = Dead half the time by hit { $half }, 95% by { $most }, always by { $worst }.
hits-odds-about = Dead half the time by about hit { $half }, 95% by about { $most }, always by { $worst }.
hits-party = { $players } players share the hits: { $each } each.
hits-party-instanced = { $players } players share the hits, { $each } each; the instance gives it { $factor } health.
hits-phases = { $count } phases on one bar, in hits: { $hits }. The hit that ends a phase loses its overflow.
hits-thorns = Thorns deals { $damage } each time it triggers, on top.
hits-whole-fight = Over the whole fight a hit averages **{ $damage }** on its **{ $health }** HP, for { $dps }.
hits-shares = Share of the damage: { $shares }.
hits-share = { $name } { $share }
hits-spread = Nine fights in ten take { $low } to { $high }.
hits-bleeds = Damage over time is lost when it falls within half a second of a hit: from **{ $best }** if all of it lands, to **{ $time }** if you hit without a pause.
hits-phases-count = { $count } phases on one bar. The hit that ends a phase loses its overflow.
hits-dps = { $dps } { $players ->
        [one] DPS
       *[other] DPS each
    }
hits-no-share = Next to no damage here from { $names }.
factor-worst = Holding you back most: { $factor } ({ $times }).
factor-best = Helping you most: { $factor } ({ $times }).
factor-skill = weapon skill { $skill } against level { $mob }
factor-weapon = a level { $level } weapon against level { $mob }
factor-delivery = the attack's charge or power
factor-server = the server's multiplier
factor-armor-skill = armor skill { $skill } against level { $mob }
factor-gear = gear score { $score } against level { $mob }
factor-boss = the boss's damage multiplier
blow-title = { $boss }: you die in { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
blow-harmless = { $boss }: it cannot hurt you
blow-blocked = { $boss }: your shield stops the projectile
blow-unblocked = Unblocked, it would deal **{ $damage }** to your **{ $health }** HP.
blow-damage = It deals **{ $damage }** a hit to your **{ $health }** HP.
blow-ratio = That is { $hits } hits' worth of health, with { $reduction } gear reduction.
blow-absorption = Your { $absorption } absorption is spent first.
blow-evasion = You evade { $chance } of its attacks; the count includes them.
blow-reduction-cap = Your bonuses are at their 85% cap: more reduction changes nothing.
blow-phase = Phase { $phase } hits hardest: { $damage }, so { $hits } hits.
blow-outhealed = { $boss }: you outlast a thousand of its hits
blow-bonuses = With { $names }, that becomes **{ $hits }**.
assumed-loadout = loadout { $name }
assumed-settings = this server's settings
assumed-boss-level = a boss at your level
assumed-mode = { $mode } combat
assumed-skill = skill { $level }
assumed-weapon = level { $level } { $weapon }
assumed-full-swings = full swings that never miss
assumed-full-draws = shots back to back that never miss
assumed-one-a-second = a throw a second that never misses
assumed-base-power = base power { $power }
assumed-armor-skill = armor skill { $level }
assumed-armor = level { $level } elite armor
assumed-no-bonuses = no skill bonuses
assumed-casts = spells back to back that never miss
assumed-no-misses = no misses
assumed-lone-boss = no other elite near
assumed-ally = an ally within 10 blocks
assumed-facing = facing the boss
assumed-close = the boss within 4 blocks
assumed-habit = “{ $habit }”
assumed-interval = an attack from the boss every { $time }
chart-hits-to-kill = Hits to kill
chart-hits-to-die = Hits to die
chart-boss-level = Boss level
chart-you = You
chart-matched = A player matched to the boss
chart-health-cap = Health cap from { $level }
chart-ceiling = One-shot cap from { $level }
chart-gear = Hits by item level
chart-item-level = Level of the weapon, or of all the armor
chart-gear-cap = Cap at { $level }
chart-health = The boss's health, in %
chart-health-seconds = Seconds of hitting
chart-health-minutes = Minutes of hitting
chart-usual-fight = A usual fight
chart-spread = Nine fights in ten
chart-phase = Phase { $number }
chart-timer = Timer: { $time }

## Warnings

warn-health_cap-frozen = The { $cap } health cap holds its health down, without changing the number of hits. Full health needs `settings.attribute.maxHealth.max` at { $needed } in spigot.yml.
flattened-hits = { $hits } hits instead of { $intended }
flattened-health = { $health } HP instead of { $intended }
warn-bow_melee = A bow or crossbow used in melee counts as a bare fist: skill 1, item level 0.
warn-cannot_equip = Skill { $skill } cannot equip this level { $level } { $item }: past level 20, elite gear needs a skill of its own level.
warn-autoclicker = More than { $limit } hits a second trips the autoclicker limit, which cancels hits for { $penalty }. At this pace the kill would really take about { $time }.
warn-uncharged_pace = That is faster than this weapon recharges ({ $speed } a second), yet each hit counts as full. Give { $ticks } for the weaker hits.
warn-invulnerability_window = A boss takes at most 2 hits a second, from everyone together: { $meaning }. Without that limit it would take { $time }.
warn-blocked_projectile = A blocked projectile never reaches EliteMobs' formula, so the shield's reduction does not apply. Minecraft's own blocking decides, and normally stops it all.
warn-one_shot_cap = One of its hits leaves you **{ $left }** HP. The one-shot cap holds it down from { $uncapped }, and protects you only at full health.
warn-raw_damage = Raw script damage skips gear, potions, the shield and the one-shot cap.
warn-scaled_skill = In scaled combat the boss rises with your skill, so more skill with the same gear can do worse.
warn-scaled_skill-behind = In scaled combat the boss rises with your skill, and your gear is behind it: more skill alone does worse.
warn-ignored_setting = { $option } does nothing in { $mode } combat.
warn-ignored_setting-multiplier = { $option } does nothing in { $mode } combat, which uses { $own }.
warn-no_effect-type = { $option } counts only when { $kind } is projectile, explosion or fire.
warn-no_effect-armor = { $option } is not used: every piece has a level or a material of its own.
warn-no_effect-level = The loadout sets { $skill }, which { $level } does not change.
warn-no_effect-slayer-old = { $smite } and { $bane } count only above level V, against the right kind of mob ({ $kind }), on a server without elite enchantments.
warn-no_effect-thorns = { $thorns } counts only above level III, on a server with elite enchantments.
warn-bonus_not_counted = Not counted ({ $reason }): { $names }.
warn-health_cap-player = This server's { $cap } health cap shortens the fight: { $effect }.
warn-health_cap-player-assumed = The default health cap of { $cap } shortens the fight, unless this server has raised it: { $effect }.
warn-distance-blast = You are outside the blast's radius of { $radius }: it deals its least, whatever your armor.
warn-imprecise = This is a rougher estimate than usual: there was too much to simulate in full.
bonus-needing = { $name } needs skill { $level }
bonus-of = { $name } ({ $weapon })
uncounted-offensive = for attack, see `/hits`
uncounted-defensive = for defence, see `/boss-damage`
uncounted-locked = not unlocked yet
uncounted-weapon = for another weapon
uncounted-skills-off = skills are off here
uncounted-critical = needs crit chance
uncounted-thrown = thrown hits only
uncounted-projectile = only against projectiles
uncounted-splash = hits other creatures only, never the boss
uncounted-weaken = a boss's hits ignore Weakness in EliteMobs 10.8
uncounted-utility = movement or reach, no effect on damage
uncounted-unsaid = unless { $option } says “{ $habit }”
uncounted-said = you said “{ $habit }”
uncounted-alone = the boss is alone, unless you give { $option }
uncounted-not-alone = other elites are near
uncounted-fireball = fireballs only
uncounted-melee-boss = blocking a projectile does not arm it
uncounted-raw = a raw hit runs no bonus

## Problems

bad-attack = { $option } cannot be projectile with this weapon ({ $weapon }). Bows, crossbows and tridents shoot.
bad-bonus-count = A skill has at most { $most } active bonuses, and these belong to one skill: { $names }.
window-full = past { $enough } { $enough ->
        [one] player
       *[other] players
    } with this weapon ({ $weapon }), one more adds no hits
window-party = { $lost } of the party's hits are lost, so slow, heavy weapons do best
window-solo = you lose { $lost } of your hits
window-side-damage = it drops part of your bonuses' damage
explain-sources = Share of the damage, in %
warn-no_effect-slayer = { $smite } counts only against the undead, and { $bane } against arthropods ({ $kind }). Spells get neither.
warn-no_effect-weapon = { $name } counts only on this weapon: { $weapon }.
assumed-matched = a level { $level } player
wiki-hits-speed = The wiki says { $hits } { $hits ->
        [one] hit
       *[other] hits
    }: in the game, elite weapons swing a little faster for less damage.
wiki-hits-slayer = The wiki says { $hits } { $hits ->
        [one] hit
       *[other] hits
    }: since 10.9, every level of Smite and Bane counts.
wiki-die-inside = The wiki says { $hits } { $hits ->
        [one] hit
       *[other] hits
    }: since 10.9, you have 30 more HP in dungeons.
wiki-die-outside = The wiki says { $hits } { $hits ->
        [one] hit
       *[other] hits
    }: since 10.9, you have only 20 HP outside dungeons.
hits-sliver = After { $fewer } { $fewer ->
        [one] hit
       *[other] hits
    } it still has { $left } HP, so it takes one more. That is { $dps }.
blow-sliver = After { $fewer } { $fewer ->
        [one] hit
       *[other] hits
    } you still have { $left } HP, so it takes one more.
warn-health_cap-raise = To lift the { $cap } health cap, set `settings.attribute.maxHealth.max` in spigot.yml to at least { $needed }.
warn-unknown_skill = Your { $skill } skill is not known, so it counts as 1. Give it with { $option }.
assumed-combat-level = combat level { $level } (give { $option } if you have a second weapon)
assumed-best-bonuses = the best bonuses ({ $names })
