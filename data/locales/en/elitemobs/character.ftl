### A character's skills, enchantments and class, wherever they are given.

name-armor_sharpness = Sharpness on armor
opt-armor_sharpness = The part of your Sharpness and Power that is on your armor, and stays when the weapon changes
bad-sharpness-total = { $option } is the total over all your items, so it cannot be under the { $armor } on your armor. If your weapon has { $total }, give { $sum }.
bad-class-skill = { $class } needs { $skill } { $level }, and you have { $now }.
bad-class-earlier = { $class } opens once { $earlier } is at its last level. That needs { $skill } { $level }, and you have { $now }.
bad-combat-level-low = Combat level { $level } cannot be right. It is the mean of your two best weapon skills and your armor skill, so yours is at least { $bound } (best weapon { $weapon }, armor { $armor }).
bad-combat-level-high = Combat level { $level } cannot be right. It is the mean of your two best weapon skills and your armor skill, and no second weapon would bring yours there (best weapon { $weapon }, armor { $armor }).
bad-combat-level-armor = Combat level { $level } means that your armor skill is lower than your weapon's. Give { $option } too.
warn-read_as-combat-level = Combat level { $level } means that you have another weapon at about skill { $second }. If you do not, check Combat Level on /em's Gear page.
