### The mace.

## Commands and options

about-mace = What does a mace smash do, and from how high does it kill?
name-mace_formula = Mace formula
opt-mace_formula = What the mace's critical multiplies
name-height = Height
opt-height = Blocks fallen when the hit lands
name-wind_burst = Wind Burst
opt-wind_burst = Wind Burst level
name-critical = Critical
opt-critical = Whether the hit is critical (default: whenever you fall)
opt-mace-target = A player, an armor set or a mob
opt-mace-loadout = A saved mace loadout, or none (default: your own)
opt-mace-absorption = The target's absorption, in HP
opt-mace-resistance = Your own Resistance level, for a miss
opt-mace-protection_points = Your own Protection, for a miss: IV on each piece, or 16 points
name-feather_falling = Feather Falling
opt-feather_falling = Your Feather Falling level, for a miss
name-target_resistance = Target's Resistance
opt-target_resistance = The target's Resistance level
name-target_kind = Kind of target
opt-target_kind = What the target is, for Smite and Bane
name-density = Density
opt-density = Density level

## Answers

mace-kills = One-shot: { $damage } damage from { $height }
mace-wounds = { $damage } damage from { $height }: { $hits } hits to kill
mace-wounds-bouncing = { $damage } damage from { $height }: { $hits } hits to kill with Wind Burst
mace-harmless = No damage from { $height }
mace-blocks = { $height } { $height ->
        [one] block
       *[other] blocks
    }
mace-blocks-under-two = { $height } blocks
mace-raw = Before armor: **{ $raw }**. { $other }
mace-raw-alone = Before armor: **{ $raw }**.
mace-target = { $name } ({ $health } HP)
mace-target-protected = { $name } ({ $health } HP, { $protection })
mace-no-protection = no Protection
mace-protection-level = Protection { $level } = { $points } points
mace-protection-points = { $points } Protection { $points ->
        [one] point
       *[other] points
    }
mace-lethal = { $target }: { $lethal }
mace-lethal-from = dies from **{ $height }**
mace-lethal-any = dies to **any smash** (over 1.5 blocks)
mace-lethal-ground = dies to a **plain hit**
mace-lethal-jump = dies to a **jump critical**
mace-lethal-never = survives **any height**
mace-miss = A miss costs you { $damage } HP of fall damage.
mace-gliding = A smash does nothing while gliding.
mace-breach-wins = Breach IV beats Density V below { $height } on this target.
mace-density-wins = Density V beats Breach IV at every height on this target.
mace-wind-burst = Wind Burst throws you up about { $height }, for a next smash of { $damage }.
mace-by-guide = Some guides say { $figure }.
mace-by-game = In the game: { $figure }.
mace-two-rules = In the game, a critical multiplies the whole smash. Some guides multiply only the base 6.
mace-table = Raw damage, then yours on netherite with Protection IV:
mace-table-target = Damage that this target takes:
mace-no-density = No Density
mace-density = Density { $level }
mace-breach = Breach { $level }
mace-smite = Smite { $level }
mace-bane = Bane { $level }
mace-against = Target: { $target }.
mace-cell-jump = jump
score-lethal = a kill from { $height }
score-lethal-any = a kill with any smash
score-lethal-jump = a kill with a jump critical
score-lethal-ground = a kill with a plain hit
turn-any-height = whatever the height
decider-swing = the fall and the swing
assumed-java = Java Edition
assumed-armor-for-breach = a target in armor (Breach does nothing without it)
assumed-critical = a critical hit
assumed-not-critical = no critical
assumed-full-charge = full charge
assumed-no-elite = not an EliteMobs elite (on which height adds nothing)
column-taken = Damage
column-lethal = Lethal
column-fall = Fall
column-plain = Plain
column-yours = Yours
column-density = Dens.V
column-breach = Br.IV
column-netherite = Neth.P4
chart-mace = Damage taken: { $target }
chart-fall = Fall height (blocks)
chart-your-mace = Your mace
chart-lethal = Lethal: { $health } HP
chart-damage-taken = Damage taken

## Warnings

warn-no_effect-kind = { $option } adds nothing against this kind of target.
warn-no_effect-unarmored = { $option } adds nothing against a target with no armor.
warn-no_effect-weakness = This much Weakness cancels the hit altogether, smash included.
warn-no_smash = A fall of 1.5 blocks or less is a normal hit, with no smash bonus.

## Problems

bad-mace-enchantments = A mace cannot have both { $first } and { $second }: Density, Breach, Smite and Bane exclude each other.

## Labels

mace_formula-game = the game's: the whole smash
mace_formula-guide = the guide's: the base 6 only
target-player = Unarmored player
target-leather = Player in leather
target-copper = Player in copper
target-golden = Player in gold
    .also = gold
target-chainmail = Player in chainmail
target-iron = Player in iron
target-diamond = Player in diamond
target-netherite = Player in netherite
    .also = neth
target-warden = Warden
target-wither = Wither
target-ender_dragon = Ender dragon, head
    .also = dragon
target-ender_dragon_body = Ender dragon, body
target-iron_golem = Iron golem
target-ravager = Ravager
target-elder_guardian = Elder guardian
target-piglin_brute = Piglin brute
target-enderman = Enderman
target-hoglin = Hoglin
target-zoglin = Zoglin
target-breeze = Breeze
target-guardian = Guardian
target-shulker = Shulker
target-closed_shulker = Closed shulker
target-witch = Witch
target-evoker = Evoker
target-pillager = Pillager
target-vindicator = Vindicator
target-zombie = Zombie
target-husk = Husk
target-drowned = Drowned
target-zombie_villager = Zombie villager
target-zombified_piglin = Zombified piglin
target-skeleton = Skeleton
target-stray = Stray
target-wither_skeleton = Wither skeleton
target-phantom = Phantom
target-creeper = Creeper
target-blaze = Blaze
target-bogged = Bogged
target-piglin = Piglin
target-spider = Spider
target-cave_spider = Cave spider
target-ghast = Ghast
target-silverfish = Silverfish
target-endermite = Endermite
target-illusioner = Illusioner
target-camel_husk = Camel husk
target-polar_bear = Polar bear
target-villager = Villager
target-parched = Parched
target-skeleton_horse = Skeleton horse
target-zombie_nautilus = Zombie nautilus
target-vex = Vex
target-bee = Bee
target-slime = Large slime
    .also = big slime
target-medium_slime = Medium slime
target-small_slime = Small slime
target-magma_cube = Large magma cube
    .also = big magma cube
target-medium_magma_cube = Medium magma cube
target-small_magma_cube = Small magma cube
mace_enchantment-density = Density
mace_enchantment-breach = Breach
mace_enchantment-smite = Smite
mace_enchantment-bane = Bane of Arthropods

## Steps

step-mace_attack = Mace with potions
step-no_hit = Too weak to hit
step-charged_attack = At this charge
step-fall_bonus = Fall bonus
step-density = With Density
step-smash = Smash
step-with_slayer = With Smite or Bane
step-dragon_body = Away from the head
step-bounce_hits = Hits to kill, with Wind Burst
step-miss = Fall damage on a miss
step-miss_taken = Fall damage taken
