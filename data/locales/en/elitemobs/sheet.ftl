### /loadout edit and /loadout show.

## Commands and options

about-loadout-edit = Describe your character with a few taps and a short form
opt-loadout-edit-name = The loadout to change or create (default: your default one)
name-page = Page
opt-page = The form to open (default: what /em's Gear page shows)
opt-joining = Set by the Join button, so that the sheet says how to finish joining
name-joining = Joining
name-weapon_bonuses = Weapon bonuses
opt-weapon_bonuses = The bonuses of your weapon's skill; those of other skills stay
name-armor_bonuses = Armor bonuses
opt-armor_bonuses = The bonuses of your armor skill; those of other skills stay

## The choice of weapon

edit-title = Which weapon do you hold?
join-needs-loadout = To join the party, first say what you bring. You only do this once.
edit-intro = In the game, type /em and open the **Gear** page. Pick your weapon below, then copy five numbers from that page.
edit-choose = Give { $option } to see what to copy from the Gear page of /em: { $names }.
edit-creates = They will be saved as **{ $name }**.
edit-changes = This changes your loadout **{ $name }**. Each weapon keeps its own level, enchantments, skill and bonuses.
join-again = **One tap left: tap Join again on the fight, and you are in the party.**
sheet-first-name = main

## The forms. Discord shows 45 characters of a title or a label, and 100 of a hint.

form-gear = From /em's Gear page ({ $weapon })
form-page = { $page }: { $name }
form-skill = { $skill } skill
form-in-terminal = Nothing is saved yet. Run this again with the values to change:
form-field = { $option } { $value }  ({ $hint })
page-gear = Weapon and armor
page-enchantments = Enchantments
page-pieces = Armor pieces
page-bonuses = Bonuses
page-situation = How I play
page-class = Class
hint-weapon_level = Held Weapon: Lv. 42 → 42
hint-weapon_skill = The level on the line under Held Weapon
hint-gear_score = Melee armor: 43.3 → 43.3
hint-armor_skill = Armor Skill: Lv. 31 → 31
hint-crit_chance = Critical chance: 20% → 20
hint-sharpness = All your items. Equipment bonus: +17.5% ÷ 2.5 → 7
hint-protection = On one piece; Melee armor counts it already
hint-thorns = On one piece, Elite Thorns included
hint-smite = On your weapon, Elite Smite included
hint-piece = Its Armor Level, or a material such as iron
hint-class = From EliteMobs 10.9, such as Paladin
hint-class_level = Empty: the lower of your weapon and armor skills
hint-bonuses = Up to three of: { $names }
hint-situation = Such as: I block, I stand still, in water

## The menus

pick-bonuses = Pick the ones that you have in the game. Each pick is saved at once. Armor bonuses apply in their order.
pick-situation = Some bonuses count only if you play a certain way. Pick all that is true of you.
pick-locked = **{ $skill }:** the first bonus unlocks at skill { $level }.
pick-place = Armor { $place }: { $bonus }
menu-no-bonus = None
menu-weapon-bonuses = Weapon bonuses ({ $weapon }), up to three…
menu-armor-bonus = Armor bonus { $place }…
menu-situation = How you play…

## The sheet

sheet-none = You have no loadout yet
sheet-none-hint = Describe your character once with `/loadout edit`, and every answer is about you.
sheet-figures = **{ $health } HP** and **{ $dps } DPS** against a level { $boss_level } boss; { $death } against a standard level { $level } mob.
sheet-hits-to-die = **{ $hits }** { $hits ->
    [one] hit
   *[other] hits
} to die
sheet-never-dies = no damage taken
sheet-no-level = It has no level yet, so answers match it to the boss.
sheet-line = **{ $title }:** { $values }
sheet-weapon = level { $level } { $weapon }
sheet-class = { $class }, level { $level }
sheet-kept = { $weapon } ({ $enchantments })
sheet-skill = { $name } skill { $level }
sheet-skill-unknown = { $name } skill not given
sheet-critical = critical chance { $chance }
sheet-score = melee armor { $score }
sheet-game = Game: **{ $game }**
loadout-saved-in = Loadout { $name } saved ({ $game })
loadout-of-game = { $name } ({ $game })
loadout-as-default = { $name } (default)
loadout-weapon-kept = Each weapon keeps its own level and enchantments.
sheet-is-default = This is your default: answers use it without being told.
sheet-not-default = Answers use it when you name it in { $option }, or once it is your default.
assumed-no-loadout = no loadout (`bossmath loadout edit` sets one up)
section-weapon = Weapon
section-armor = Armor
section-class = Class
section-pieces = Pieces
section-enchantments = Enchantments
section-skills = Weapon skills
section-kept = Other weapons
section-bonuses = Bonuses
section-idle-bonuses = For other weapons
section-other = Also
button-what-can-i-beat = What can I beat?
button-edit = Edit
button-done = Done
button-page = { $page }
button-switch-weapon = Switch weapon
button-make-default = Make default
button-edit-loadout = Edit loadout

## Problems

bad-edit-game = **{ $name }** is a loadout of another game, which these forms do not cover. Change it with `/loadout save`.
page-skill = Weapon skill
name-skill_of = Skill of
opt-skill_of = The weapon whose skill the form asks for
hint-other_skill = Its level on the Skills page of /em
hint-combat_level = Combat Level: 35 → 35
hint-armor_sharpness = How many of those levels are on your armor
hint-quick_charge = On your crossbow
hint-multicast = On your wand
section-combat-level = Combat level
sheet-combat-level-guessed = { $level }, if you have trained no second weapon. Give yours with { $how }.
button-raise = { $skill } { $level } ↑
sheet-offer-bonuses = **Next, your bonuses.** They are free, and worth more than any item. Tap Bonuses to say which you have, or have the best ones picked.
sheet-offer-bonuses-terminal = **Next, your bonuses.** They are free, and worth more than any item. Save yours with { $option }, or `best` to have them picked.
button-pick-best = Pick the best bonuses
loadout-pick-in-game = Now pick them in the game with `/em`, in that order. It is free.
loadout-no-bonus-yet = No bonus that you have unlocked would help yet.
loadout-changes = { $changes }.
