### A character's skills, enchantments and class, wherever they are given.

name-armor_sharpness = Tranchant sur l'armure
    .also = tranchant armure
opt-armor_sharpness = La part de votre Tranchant et Puissance qui est sur l'armure, et reste si l'arme change
bad-sharpness-total = { $option } est le total sur tous vos objets : il ne peut pas être inférieur aux { $armor } de votre armure. Si votre arme en a { $total }, indiquez { $sum }.
bad-class-skill = La classe { $class } demande { $skill } { $level }, et vous avez { $now }.
bad-class-earlier = La classe { $class } s'ouvre quand { $earlier } est à son dernier niveau. Il faut pour cela { $skill } { $level }, et vous avez { $now }.
bad-combat-level-low = Le niveau de combat { $level } est impossible. C'est la moyenne de vos deux meilleures compétences d'arme et de celle d'armure : le vôtre vaut donc au moins { $bound } (meilleure arme { $weapon }, armure { $armor }).
bad-combat-level-high = Le niveau de combat { $level } est impossible. C'est la moyenne de vos deux meilleures compétences d'arme et de celle d'armure, et aucune seconde arme n'y suffirait (meilleure arme { $weapon }, armure { $armor }).
bad-combat-level-armor = Au niveau de combat { $level }, votre compétence d'armure est plus basse que celle de votre arme. Indiquez aussi { $option }.
warn-read_as-combat-level = Le niveau de combat { $level } suppose une autre arme à environ { $second } de compétence. Sinon, vérifiez Combat Level sur la page Gear de /em.
