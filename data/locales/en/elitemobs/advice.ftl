### What to do next: the plan for an unfair fight, /gear's steps and the route.

list-and = { $list } and { $last }
list-or = { $list }, or { $last }
advice-numbered = { $number }. { $step }
buy-weapon = a level { $level } { $weapon }
buy-armor = level { $level } armor
buy-pieces = level { $level } { $pieces }
plan-weapon = Switch to a level { $level } **{ $new }**, which it does not resist.
plan-bonuses = Pick { $names } in `/em` (free).
plan-bonuses-party = { $names }: pick your **best bonuses** in `/em` (free). Explain lists them.
plan-shop = Buy **{ $items }** in `/em shop dynamic`.
plan-shop-party = { $names }: buy **gear of your skills' level** in `/em shop dynamic`.
plan-member = { $name }: { $step }
plan-enough = { $step } That makes it fair.
plan-then = { $first } { $second }
plan-ways = To make it fair, { $ways }.
plan-ways-then = Then { $ways }.
plan-out-of-reach = It is out of reach for now, even with more levels, a potion and a full party.
plan-resisted = You need **another weapon** for it, and have trained none that does better.
way-friends = bring { $count ->
        [one] **a friend**
       *[other] **{ $count } friends**
    } as strong as you
way-strength = drink **Strength II**
way-levels = reach **{ $skill } { $level }**
way-levels-party = reach **weapon skill { $level }**
way-with-cost = { $way } ({ $cost })
route-cost = about { $time } in { $places }
route-leg = **{ $place }** until { $to }, about { $time }.
gear-title = What to do next, at { $skill } { $weapon } and Armor { $armor }
gear-bonuses = Pick { $names } in `/em` (free): { $gain }.
gear-shop = Buy **{ $items }** in `/em shop dynamic`: { $gain }.
gear-next-level = Reach **{ $skill } { $level }** ({ $cost }): { $gain }.
gear-nothing = No bonus, shop item or level would change this fight.
gear-sync = Once staff have run `/settings sync`, this also names drops worth chasing.
cost-kills = { $kills } { $kills ->
        [one] kill
       *[other] kills
    } of this boss
cost-wild = { $kills } wild { $kills ->
        [one] elite
       *[other] elites
    }
cost-clears = { $clears } { $clears ->
        [one] clear
       *[other] clears
    } of { $place }
gear-enchantments = Enchantments would give: { $list }. Tables and anvils refuse elite items, and the enchanter adds one level a book, at a steep price: Sharpness V takes some 500 boss kills.
enchantment-sharpness = Sharpness { $level } ({ $gain })
enchantment-protection = Protection { $level } ({ $gain })
enchantment-critical = one more Critical Strikes ({ $gain })
assumed-typical-boss = gains against a typical boss of each skill's level
opt-xp-dungeon = Keep the route in this dungeon or arena
route-title = { $skill } { $from } to { $to }: about { $time } at best
route-title-clears = { $skill } { $from } to { $to }: { $cost }
route-title-none = No place pays well for { $skill } { $level }
route-not-yet = Nothing pays well before level { $level }: hunt wild elites until then.
route-wild = The next level takes **{ $kills }** wild { $kills ->
        [one] elite
       *[other] elites
    }.
route-ends = The server's places end there.
route-more = Explain has { $count } more.
route-clears = With a lock-out, the next level takes **{ $cost }**. { $each }
route-choose = { $line } Choose level **{ $level }**.
route-second-weapon = Dynamic dungeons follow your combat level, { $combat }, so they pay nothing to { $skill } { $level }. **Train a second weapon** to raise it.
assumed-route = one player who never dies or rests, with the best bonuses and shop gear at every level
chart-route = Weapon skill, by place
chart-hours = Hours of play, at best
xp-time = That is about **{ $time }** of fighting, at best.
xp-time-waiting = That is about { $time } of fighting, but **{ $clock }** by the clock, since it has to come back each time.
xp-unfair = But this fight is **{ $verdict }** for you: ask `/fight` for a plan.
picks-of-skill = **{ $names }** for { $skill }
route-ends-here = It pays too little after that.
route-each-clear = A clear pays **{ $xp }** XP, and then nothing for { $lockout }.
gear-drop = Chase **{ $item }** ({ $gain }): { $chance } from { $boss } in { $place }, about { $time }.
drops-on-difficulty = { $place } on { $difficulty }
drops-on-hit = { $item } also gives effects on a hit, which are not counted: { $effects }.
drops-method = A drop's time is the mean by the clock, respawns and lock-outs included. Its enchantments are an average roll, and the same potion effect does not add up across items.
way-past-places = { $way } (the server's places end at { $level })
chart-other-places = Other places
bad-route-size = These places have too many bosses to work out a route. Name a smaller one with { $option }.
