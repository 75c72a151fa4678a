### /bonuses, and what each bonus does.

about-bonuses = Which three EliteMobs skill bonuses should I pick?
opt-bonuses-skill = Whose bonuses to pick: your weapon's or your armor's
skill-weapon = weapon
skill-armor = Armor

pick-title = Best bonuses ({ $skill }): { $names }
pick-none = No bonus to pick ({ $skill })
pick-nothing-helps = No bonus helps here ({ $skill })
pick-skills-off = Skills are off here, so no bonus works
pick-usual-boss = A typical level { $level } boss
pick-time = { $boss } dies in **{ $with }**, against { $without } with none.
pick-hits = { $boss } kills you in **{ $with }** hits, against { $without } with none. Pick them in that order.
pick-yours = Yours now ({ $names }): { $figure }.
pick-yours-as-good = Yours ({ $names }) do as well.
pick-line = **{ $name }** { $worth }: { $does }.
pick-line-idle = { $name }: { $does }.
pick-line-uncounted = { $name }: { $does }. No effect here ({ $reason }).
pick-next = At skill { $level }: { $names }.
pick-line-nothing = { $name }: { $does }. Next to no effect here.
button-save-pick = Save these bonuses
button-armor-bonuses = Armor bonuses
button-weapon-bonuses = Weapon bonuses
assumed-alone-attack = each percentage is what that bonus alone adds to your damage
assumed-alone-defence = each percentage is what that bonus alone adds to the hits you last
bad-nobody-to-pick-for = Bonuses unlock with your skill: give your { $level }, or set up your character with `/loadout edit`.

## Effects

does-all = { $parts }
does-add = +{ $share } damage
does-multiply = damage { $times }
does-reduce = { $share } less damage taken
does-reduce-low = up to { $share } less damage taken, under half health
does-recharge = swings { $times } as fast
does-stack = +{ $share } damage a stack, up to { $stacks }
does-stack-reduce = { $share } less damage a hit taken, up to { $stacks } times
does-speed = +{ $speed } swings a second a stack, up to { $stacks }
does-mark = +{ $share } damage for { $time }
does-mark-all = +{ $share } damage for everyone for { $time }
does-shield = { $share } less damage taken for { $time }
does-surge = Strength and { $share } less damage taken for { $time }
does-weaken = Weakness on the boss for { $time }
does-pulses = { $share } of the hit again, { $times ->
        [one] once
       *[other] { $times } times
    }
does-arrows = { $arrows } weaker arrows more
does-return = returns { $share } of a hit taken
does-flat = a few HP to elites nearby, whatever their level
does-evade = dodges the hit
does-rescue = survives a lethal hit
does-heal = heals { $share } of your health
does-drain = heals you by up to 10% of your health
does-reflect = cancels a hit and returns it { $times }
does-chance = { $chance } of the time
does-cooldown = every { $time } at most

## Conditions

when-boss-low = once the boss is down to { $share }
when-boss-full = while the boss is unhurt
when-critical = on a critical
when-thrown = when thrown
when-projectile = from projectiles
when-big-hit = from a hit of { $share } of your health
when-low = once you are down to { $share }
when-wounded = under half health, and up to twice that near death
assumed-wounded = { $share } of your health left
when-wet = in water or rain
when-ally = with an ally near
when-alone = with no other elite near
when-each-elite = for each other elite, up to { $most }
when-said = { $when }
when-low_health = once you are down to 50%
when-taking_hits = when it hits you
when-boss_stays_put = if the boss stays put
when-blocking = when you block
when-standing_still = while you stand still
when-long_draws = after a 1.5 s draw
when-boss_in_water = while the boss is in water
when-chain_kills = one stack a kill
when-facing = from the front
when-close = from within 4 blocks
pick-free = { $count ->
        [one] One slot is free
       *[other] { $count } slots are free
    }: no other unlocked bonus helps here.
pick-line-together = **{ $name }** (with the others): { $does }.
pick-yours-already = You have them already.
