### A character's skills, enchantments and class, wherever they are given.

name-armor_sharpness = Sharpness on armor
opt-armor_sharpness = The part of your Sharpness and Power that is on your armor, and stays when the weapon changes
bad-sharpness-total = { $option } is the total over all your items, so it cannot be under the { $armor } on your armor. If your weapon has { $total }, give { $sum }.
bad-class-skill = { $class } needs { $skill } { $level }, and you have { $now }.
bad-class-earlier = { $class } opens once { $earlier } is at its last level. That needs { $skill } { $level }, and you have { $now }.
