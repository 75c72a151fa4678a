### What skill bonuses need to be told.

name-situation = Situation
opt-situation = How you play, for your bonuses: I block, I stand still, in water…
name-other_elites = Other elites
opt-other_elites = Elites beside the boss, reinforcements included (default: it is alone)
name-boss_interval = Time between the boss's hits
opt-boss_interval = Time between two of the boss's attacks (default: its mob's own, or 1 s)

situation-blocking = I block
    .also = block | shield
situation-standing_still = I stand still
    .also = still
situation-long_draws = I hold my draw
situation-taking_hits = it hits me
    .also = I get hit
situation-low_health = I am low on health
    .also = I am wounded | wounded
situation-in_water = in water
    .also = water | I am in water
situation-boss_in_water = boss in water
situation-raining = in the rain
    .also = rain | it rains
situation-ally_near = an ally is near
situation-spread_out = we spread out
situation-hit_from_behind = hit from behind
situation-at_range = I keep my distance
situation-chain_kills = I chain kills
situation-boss_stays_put = the boss stays put
