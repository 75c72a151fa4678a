### /fight.

about-fight = Can I beat this EliteMobs boss? With no boss: where should I farm?
opt-fight-party = Players separated by ; each a mention, a loadout or options such as level:30 weapon:axe
opt-fight-timer = Time in which the boss must die, such as 90s or 5m

verdict-trivial = trivial
verdict-easy = easy
verdict-fair = fair
verdict-hard = hard
verdict-deadly = deadly

## One boss

fight-title = { $boss }: { $verdict } for { $players ->
        [one] you
       *[other] your party of { $players }
    }
fight-title-member = { $boss }: deadly for { $name }
fight-title-slow = { $title }, over the timer
fight-time = About **{ $time }** of hitting; { $danger }.
fight-endless = The fight never ends, and { $danger }.
fight-danger = it kills { $players ->
        [one] you
       *[other] each of you
    } in **{ $hits }** { $hits ->
        [one] hit
       *[other] hits
    }
fight-dies-first = the first to die is { $name }, in **{ $hits }** { $hits ->
        [one] hit
       *[other] hits
    }
fight-no-danger = it cannot kill you
fight-timer-beaten = You beat the { $timer } timer with { $spare } to spare.
fight-timer-close = You beat the { $timer } timer on average, but an unlucky fight takes { $time }.
fight-timer-missed = You miss the { $timer } timer: it takes **{ $more }** more damage a second.
fight-fair-from = Fair from level **{ $level }**, with gear of that level.
fight-fair-same-gear = Fair from level **{ $level }**, with the same gear.
fight-weakest-item = Best next item: { $item } of level { $level }.
fight-rule-gap = Like being { $stands }, with no bonuses (fair within { $fair } levels; deadly past { $deadly }).
fight-gap-under = { $levels } { $levels ->
        [one] level
       *[other] levels
    } under it
fight-gap-over = { $levels } { $levels ->
        [one] level
       *[other] levels
    } over it
fight-gap-none = at its level
fight-rule-one-shot = A hit that reaches the one-shot cap, or kills outright, makes any fight deadly.
fight-rule-never = A boss that cannot be hurt counts as deadly.
fight-member = { $weapon } { $level } (#{ $number })
fight-rule-harmless = A boss that cannot kill you counts as trivial.
column-who = Who
column-share = Damage
column-lasts = Dies in
explain-attack = Your hits
explain-defence = Its hits, on whoever dies first
explain-verdict = The verdict
assumed-members = the boss's level for whatever a member leaves unsaid

## Every boss

farm-title = Best to farm: { $boss }
farm-title-hard = Nothing is fair for you yet. The best of the hard ones: { $boss }
farm-all-deadly = Every boss here is deadly for you
farm-no-xp = No boss that you can beat fairly gives you XP
farm-best = **{ $xp }** XP for about **{ $time }** of hitting; it kills you in **{ $hits }** { $hits ->
        [one] hit
       *[other] hits
    }.
farm-count = Fair or easier for you: { $fair } of { $all }. Those come first.
farm-choice = { $boss }: { $verdict }
farm-all-fair = All of them are fair or easier for you.
column-foe = Boss
column-verdict = For you
column-xp-a-minute = XP/min
chart-farm = Where to farm
chart-xp-a-minute = Weapon XP a minute of hitting
assumed-presets = the usual kinds of boss at your level, as this server has saved none
assumed-only-hitting = no misses and no time between kills
assumed-first-member = XP and hits for the first member

## Problems

bad-party-size = { $party } takes 1 to { $most } members separated by `;`, and has { $count }.
bad-party-option = { $option } is the same for everyone: give it outside { $party }.
bad-nobody-to-rank-for = To rank the bosses for you, give your { $level } or set up your character with `/loadout edit`. To ask about one boss, give { $boss }.
bad-ranking-size = With this many bosses, a ranking takes a party of { $most } at most. Give { $boss } to ask about one.
warn-health_cap-farm = These die early only because health is capped at { $cap }, and pay less a minute on a server that has raised it: { $names }.
