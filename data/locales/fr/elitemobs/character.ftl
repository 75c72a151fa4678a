### A character's skills, enchantments and class, wherever they are given.

name-armor_sharpness = Tranchant sur l'armure
    .also = tranchant armure
opt-armor_sharpness = La part de votre Tranchant et Puissance qui est sur l'armure, et reste si l'arme change
bad-sharpness-total = { $option } est le total sur tous vos objets : il ne peut pas être inférieur aux { $armor } de votre armure. Si votre arme en a { $total }, indiquez { $sum }.
bad-class-skill = La classe { $class } demande { $skill } { $level }, et vous avez { $now }.
bad-class-earlier = La classe { $class } s'ouvre quand { $earlier } est à son dernier niveau. Il faut pour cela { $skill } { $level }, et vous avez { $now }.
