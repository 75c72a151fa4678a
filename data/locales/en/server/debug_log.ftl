## /audit of a log of /em debug

log-no-hit =
    There is no hit from `/em debug` in this file. To make one:
    1. As an operator, run `/em debug` in the game.
    2. Hit the mob and let it hit you, five times or more, then run `/em debug` again.
    3. Send the server's `logs/latest.log` here.
    A boss file goes as a .yml.
log-too-large = The log is over the limit of { $most } MiB, unpacked. Send only the part with the fight.
log-ignored-options = No effect on a log, which says who fought what: { $options }.

log-title-agree = { $count ->
    [one] The hit agrees with our formulas
   *[other] All { $count } hits agree with our formulas
}
log-title-changed = { $count ->
    [one] The hit agrees with our formulas, but something changes the damage afterwards
   *[other] All { $count } hits agree with our formulas, but something changes the damage afterwards
}
log-title-differ = { $differing } of { $count } { $count ->
    [one] hit
   *[other] hits
} { $differing ->
    [one] differs
   *[other] differ
} from our formulas
log-title-only-changed = Something changes the damage after EliteMobs
log-title-unchecked = No hit in this log has a formula to check
log-unchecked = Not checked: { $count } { $count ->
    [one] hit
   *[other] hits
} without a whole formula (Thorns, raw damage, or missing `[EM-Debug` lines).

log-differs = { $count } { $count ->
    [one] hit
   *[other] hits
} { $direction ->
    [dealt] dealt
   *[taken] taken
} first { $count ->
    [one] differs
   *[other] differ
} at { $factor }: the hit on line { $line } has { $logged }, and we get { $ours }.
log_factor-level = the mob's level in the formula
log_factor-base = the base damage
log_factor-speed = the attack speed factor
log_factor-skill = the skill adjustment
log_factor-weapon = the weapon adjustment
log_factor-charge = the swing's charge
log_factor-sweep = the sweep multiplier
log_factor-sharpness = the Sharpness and Power multiplier
log_factor-gear = the gear adjustment
log_factor-formula = the product of the factors
log_factor-rescale = the rescaling to the mob's real health
log_factor-multipliers = the damage after the multipliers
log_factor-ceiling = the one-shot cap
log_factor-shield = the shield

log-mob = { $kind } (level { $level })
log-nameless = The player
log-meeting = **{ $player } against { $mob }**:
log-meeting-tough = **{ $player } against { $mob }**, { $health } health:
log-hits = • { $direction ->
    [dealt] Dealt
   *[taken] Took
} { $count } { $count ->
    [one] hit of { $damage }
   *[other] hits of { $damage } on average
}, from a base of { $base }. { $why }
log-other-hits = • { $direction ->
    [dealt] Dealt
   *[taken] Took
} { $count } { $count ->
    [one] hit of { $damage }
   *[other] hits of { $damage } on average
}, raw or with no formula shown.
log-why-nothing = Nothing moves it much.
log-why-up = Raised by { $up }.
log-why-down = Lowered by { $down }.
log-why-both = Raised by { $up }; lowered by { $down }.
log-cause = { $cause } { $factor }
log-cause-gear = { $gear } { $side ->
    [under] below
   *[over] above
} the mob's level
log_cause-level_gap = the level gap
log_cause-weapon = a weapon
log_cause-armor = armor
log_cause-speed = the weapon's speed
log_cause-partial = partial hits
log_cause-potions = potions
log_cause-enchantments = enchantments
log_cause-modifier = the boss's modifier for this weapon
log_cause-boss = the boss's multiplier
log_cause-power = its powers
log_cause-server = the server's multiplier
log_cause-critical = criticals
log_cause-distance = distance from the blast
log_cause-ceiling = the one-shot cap
log_cause-shield = the shield
log_cause-bonuses = bonuses
log-more-meetings = … and { $count } shorter { $count ->
    [one] fight
   *[other] fights
}, in the spreadsheet.
log-player = { $player }: { $list }.
log-assumed-speed = the attack speed factor as printed, since no plain weapon has it

log-loss-as-dealt = { $mob } lost the health that the plugin says it dealt.
log-loss-uneven = { $mob } lost health unevenly, as with other players, healing or several such mobs. That is no sign of another plugin.
log-loss-more = { $mob } lost { $share } of each hit. A bleed or another player gives that too: to rule out another plugin, fight it alone, with strong and weak hits.
log-loss-changed = { $mob } lost { $share } of what EliteMobs dealt, hit after hit. That points to another plugin changing the damage afterwards.

log-multipliers = Server's multipliers, { $mode } combat: { $list }.
log-multiplier = { $factor } { $direction ->
    [dealt] to bosses
   *[taken] to players
}
log-setting = { $option } { $theirs } (we use { $ours })
log-settings-differ = This server has { $list }. { $mend }
log-save-below = Save that below, so that our answers match it.
log-save-by-hand = A manager can save that with `/settings set`.
log-button-save = Save these settings
log-cap = This server's health cap seems to be { $cap }, and we use { $ours }. A manager can send its spigot.yml to `/settings import`.
log-cap-higher = This server's health cap is higher than the { $ours } that we use. A manager can send its spigot.yml to `/settings import`.
