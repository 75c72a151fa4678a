### /gear, /upgrade, /compare, /xp and /loadout.

## Commands and options

about-gear = Is my gear enough, and what should I improve next?
about-compare = Which loadout is better, in EliteMobs, with the mace, in the modpack or in Origin?
about-xp = Where do I get my next skill levels, and how long will they take?
about-loadout = Describe your gear once
about-loadout-save = Save a loadout, or change some of its options
about-loadout-show = Show a loadout
about-loadout-list = List your loadouts and other members'
about-loadout-delete = Delete one of your loadouts
about-upgrade = Is this drop better than what I have?
opt-loadout-name = The loadout's name
name-default = Default
opt-default = Use this loadout whenever you name none
opt-loadout-save-loadout = A loadout to copy from
name-survive_hits = Hits to survive
opt-survive_hits = Find the level that survives this many hits
name-kill_time = Time to kill
opt-kill_time = Find the level that kills in this time, such as 30s
name-a = First
opt-a = A loadout, a member, a weapon, a class, or options such as weapon:axe level:30
name-b = Second
opt-b = The second one. Options alone build on the first one's loadout
name-c = Third
opt-c = A third one
name-d = Fourth
opt-d = A fourth one
name-skill_level = Skill level
opt-skill_level = The weapon skill's level now, on the Skills page of /em
name-target_level = Target level
opt-target_level = The level to reach (default: the next)
name-damage_share = Share of the damage
opt-damage_share = Your share of the damage, in percent
name-weapon_share = This weapon's share
opt-weapon_share = This weapon's share of your damage, in percent
name-xp_bonus = XP bonus
opt-xp_bonus = Extra XP from perks, in percent
name-sword_skill = Swords
opt-sword_skill = Your Swords skill, on the Skills page of /em
name-axe_skill = Axes
opt-axe_skill = Your Axes skill, on the Skills page of /em
name-mace_skill = Maces
opt-mace_skill = Your Maces skill, on the Skills page of /em
name-hoe_skill = Hoes
opt-hoe_skill = Your Hoes skill, on the Skills page of /em
name-trident_skill = Tridents
opt-trident_skill = Your Tridents skill, on the Skills page of /em
name-spear_skill = Spears
opt-spear_skill = Your Spears skill, on the Skills page of /em
name-bow_skill = Bows
opt-bow_skill = Your Bows skill, on the Skills page of /em
name-crossbow_skill = Crossbows
opt-crossbow_skill = Your Crossbows skill, on the Skills page of /em
name-staff_skill = Staves
opt-staff_skill = Your Staves skill, on the Skills page of /em
name-wand_skill = Wands
opt-wand_skill = Your Wands skill, on the Skills page of /em
name-gear_score = Melee armor
opt-gear_score = “Melee armor” on the Gear page of /em, Protection included
name-critical_strikes = Critical Strikes
opt-critical_strikes = Critical Strikes levels on all your items, 10% each
name-invulnerability_window = Invulnerability window
opt-invulnerability_window = Whether a boss takes two hits a second at most, as in vanilla
name-attribute_scaling = Attribute scaling
opt-attribute_scaling = Whether elite weapons gain 0.1% attack speed a level (CustomModels.yml)
name-kind = Game of the loadout
opt-kind = The game, when the options do not tell (default: EliteMobs)
opt-loadout-delete-name = Its name. A manager may give member/name, or member/* for all of a member's
name-item = Item
opt-item = What dropped: a weapon, a piece of armor, or one of this server's items by name
name-item_level = Item level
opt-item_level = “Item level” in its tooltip. A server's own item has its boss's level unless you give one
opt-upgrade-sharpness = Its Sharpness or Power, plus any Elite Sharpness or Elite Power
opt-upgrade-critical_strikes = Its Critical Strikes, under Custom Enchants
opt-upgrade-protection = Its Protection, plus any Elite Protection

## Answers

gear-enough = Your gear is up to level { $mob }
gear-behind = Your weapon and armor are behind level { $mob }
gear-armor-heading = Armor
gear-weapon-heading = Weapon
gear-to-survive = To survive { $hits } { $hits ->
        [one] hit
       *[other] hits
    }: { $verdict }.
gear-to-kill = To kill in { $time }: { $verdict }.
gear-level = level **{ $level }**
gear-already = you **already** do
gear-unreachable = no level up to 500 is enough, because of the damage floor or what the boss ignores
gear-unreachable-scaled = no level is enough, since this boss rises with you
gear-unreachable-swing = out of reach, since the swings alone take longer
gear-armor-behind = Your armor is behind level { $mob }
gear-weapon-behind = Your weapon is behind level { $mob }
gear-now = Armor { $score }: { $taken } damage taken. Weapon { $weapon }: { $dealt } dealt.
gear-types = Your armor stops { $usual }, but: { $others }.
compare-name = { $letter } ({ $what })
compare-winner = { $winner } wins: { $score } against { $other }
compare-tie = A tie between { $first } and { $second }: { $score }
compare-nobody = None of these can hurt it
compare-against = Against { $boss }, with **{ $health }** HP.
compare-decider = What decides it: **{ $factor }**, { $times } over { $other }.
compare-break-even = { $name } needs **{ $levels }** more skill { $levels ->
        [one] level
       *[other] levels
    } to overtake it (skill { $skill }).
compare-never = No skill level makes { $name } faster.
compare-toughest = { $name } lasts longest: { $hits } hits.
compare-only = Only { $winner } gets there: { $score }
compare-owned = { $owner }'s { $name }
compare-dps = { $dps } DPS
compare-hits-to-die = { $hits } hits to die
compare-decider-alone = What decides it: **{ $factor }**.
compare-add-mine = Add my loadout
compare-survivor = { $winner } wins: it survives { $hits } hits against { $other }
compare-with-mine = With my loadout
decider-skill = weapon skill
decider-weapon = weapon level
decider-pace = the weapon's pace
decider-criticals = criticals
decider-armor-skill = armor skill
decider-armor = armor
decider-absorption = absorption
xp-title = Weapon skill { $from } to { $to }: { $kills } { $kills ->
        [one] kill
       *[other] kills
    }
xp-never = Weapon skill { $from } to { $to }: not on this boss
xp-per-kill = { $boss } gives **{ $weapon }** weapon XP and **{ $armor }** armor XP.
xp-next = The weapon's next level costs **{ $next }** XP.
xp-needed = The weapon needs **{ $total }** XP, of which { $next } for its next level.
xp-armor = Armor skill { $from } to { $to }: **{ $kills }** { $kills ->
        [one] kill
       *[other] kills
    }.
xp-armor-never = Armor skill { $from } to { $to }: not on this boss.
loadout-deleted = Loadout { $name } deleted
loadout-title = Loadout { $name }
loadout-title-of = Loadout { $name }, by { $owner }
loadout-is-default = This is your default: questions use it unless you name another, or `none`.
loadout-usage = Name it in { $option }, or save it with { $default } to use it every time.
loadout-list = You have { $count } { $count ->
        [one] loadout
       *[other] loadouts
    } of { $most }
loadout-none = Set one up with `/loadout edit`.
loadout-others = Other members' ({ $count }), for comparisons: { $names }
loadout-holds = It holds: { $options }.
loadout-change = { $option } { $old } to **{ $new }**
loadout-set = { $option } **{ $new }**
loadout-change-worth = { $change }: { $gain }
loadout-changes-worth = In all: { $gain }.
loadout-unchanged = None of its values changed.
loadout-removed = No longer held: { $options }.
loadout-deleted-all = { $count } { $count ->
        [one] loadout
       *[other] loadouts
    } of { $member }'s deleted
loadout-open = Show it
assumed-unsaid = skills and items matched unless given
assumed-solo = you deal all the damage
assumed-builds-on = { $slots } built on loadout { $name }
assumed-from-score = estimated from your melee armor
assumed-replaces = it replaces yours ({ $old })
assumed-old-item = level { $level } { $item }
column-hit = Hit
column-slot = Build

## Warnings

warn-loadout = { $name }: { $warning }
warn-no_xp = There is no XP here: the boss drops none or is only ever summoned, or skills are off.
warn-xp_window = Farming protection pays for a boss at most { $window } levels above you, so it counts as level { $level }.
warn-xp_window-low = Farming protection pays nothing for a boss more than { $window } levels under the skill, so this one stops at level { $last }.
warn-xp_soft_cap = Past level 100, the soft cap makes each level cost far more.
warn-read_as-critical = Critical chance was read as **{ $chance }**. For Critical Strikes { $levels }, which is { $meant }, give { $option }.
warn-no_effect-outranked = { $option } is saved, but the saved { $saved } ({ $value }) outranks it. Change that too, or remove it with `{ $unset }`.
warn-no_effect-score = { $option } is saved, but your melee armor stays { $score }, which is taken to include it. If it has changed, give the new one, or all four pieces.

## Problems

bad-in-option = In { $option }: { $problem }
bad-not-yours = { $name } is another member's. You can change only your own loadouts.
bad-reserved-name = “{ $name }” means no loadout, so it cannot be a name.
bad-loadout-limit = You have reached the limit of { $most } loadouts. Delete one first.
bad-server-loadout-limit = This server has reached its limit of { $most } loadouts.
bad-target-level = { $option } must be above the skill's level, { $skill }.
bad-name-taken = Your loadout { $name } is for another game than these options ({ $game }). Pick another name.
bad-option-game = { $option } is not an option of this game's loadouts ({ $game }).
bad-nothing-to-replace = First say what you have: set up your character with `/loadout edit`, or give { $level }.

## Labels

loadout_kind-elitemobs = EliteMobs
loadout_kind-mace = Mace
loadout_kind-modpack = Modpack
loadout_kind-origin = Origin
gain-both = { $damage } damage, { $survival } hits survived
gain-damage = { $damage } damage
gain-survival = { $survival } hits survived
drop-more-damage = Equip it: { $share } more damage
drop-less-damage = Keep yours: { $share } less damage
drop-more-hits = Equip it: you survive { $share } more hits
drop-fewer-hits = Keep yours: you would survive { $share } fewer hits
drop-only = Equip it: yours cannot hurt this boss
drop-same = No difference against this boss
drop-locked = You cannot equip it yet: it needs { $skill } { $level }, and you have { $now }
drop-locked-assumed = It needs { $skill } { $level }: you cannot equip it if yours is { $now }, as assumed
drop-dps = **{ $after }** DPS with it, { $before } with yours.
drop-hits = **{ $after }** hits to die with it (armor { $score }), { $before } with yours ({ $old_score }).
drop-yours = With yours
drop-new = With the drop
drop-equip = Equip
drop-worth-waiting = It is better than yours, so keep it for later.
drop-not-worth-waiting = It would be no better than yours today.
drop-critical = { $chance } critical chance
gear-unfair = This fight is **{ $verdict }** as it stands.
drop-criticals-elsewhere = That takes your { $chance } critical chance to be on your weapon. If it is on your armor, the drop is **better**: { $gain } damage.
decider-players = the number of players
decider-boss-health = the boss's health
decider-multipliers = the multipliers of the boss's hit
compare-usual-boss = a typical level { $level } boss
typical-player = This is for a typical player of the boss's level, as yours is unknown.
