### Que faire ensuite : le plan d'un combat inégal, les étapes de /gear et l'itinéraire.

list-and = { $list } et { $last }
list-or = { $list }, ou { $last }
advice-numbered = { $number }. { $step }
buy-weapon = { $weapon } de niveau { $level }
buy-armor = armure de niveau { $level }
buy-pieces = { $pieces } de niveau { $level }
plan-weapon = Changez d'arme : **{ $new }** de niveau { $level }, à laquelle il ne résiste pas.
plan-bonuses = Choisissez { $names } dans `/em` (gratuit).
plan-bonuses-party = { $names } : choisissez vos **meilleurs bonus** dans `/em` (gratuit). « Expliquer » en donne la liste.
plan-shop = Achetez dans `/em shop dynamic` : **{ $items }**.
plan-shop-party = { $names } : achetez **l'équipement de votre niveau** dans `/em shop dynamic`.
plan-member = { $name } : { $step }
plan-enough = { $step } Le combat devient alors équilibré.
plan-then = { $first } { $second }
plan-ways = Pour un combat équilibré, { $ways }.
plan-ways-then = Puis { $ways }.
plan-out-of-reach = Il est hors de portée pour l'instant, même avec plus de niveaux, une potion et un groupe complet.
plan-resisted = Il vous faut **une autre arme**, et vous n'en avez entraîné aucune qui fasse mieux.
way-friends = amenez { $count ->
        [one] **un ami**
       *[other] **{ $count } amis**
    } de votre force
way-strength = buvez **Force II**
way-levels = atteignez **{ $skill } { $level }**
way-levels-party = atteignez **{ $level } en compétence d'arme**
way-with-cost = { $way } ({ $cost })
route-cost = environ { $time } à { $places }
route-leg = **{ $place }** jusqu'à { $to }, environ { $time }.
gear-title = Que faire ensuite, avec { $skill } { $weapon } et Armure { $armor }
gear-bonuses = Choisissez { $names } dans `/em` (gratuit) : { $gain }.
gear-shop = Achetez dans `/em shop dynamic` **{ $items }** : { $gain }.
gear-next-level = Atteignez **{ $skill } { $level }** ({ $cost }) : { $gain }.
gear-nothing = Aucun bonus, objet de la boutique ou niveau ne changerait ce combat.
gear-sync = Après un `/settings sync` du staff, les butins qui valent la peine apparaîtront aussi.
cost-kills = { $kills } { $kills ->
        [one] victoire
       *[other] victoires
    } sur ce boss
cost-wild = { $kills } { $kills ->
        [one] élite sauvage
       *[other] élites sauvages
    }
cost-clears = { $clears } { $clears ->
        [one] passage
       *[other] passages
    } à { $place }
gear-enchantments = Les enchantements donneraient : { $list }. Tables et enclumes refusent les objets d'élite, et l'enchanteur ajoute un niveau par livre, à prix fort : Tranchant V demande environ 500 boss tués.
enchantment-sharpness = Tranchant { $level } ({ $gain })
enchantment-protection = Protection { $level } ({ $gain })
enchantment-critical = un Critical Strikes de plus ({ $gain })
assumed-typical-boss = des gains mesurés contre un boss typique du niveau de chaque compétence
opt-xp-dungeon = Garder l'itinéraire dans ce donjon ou cette arène
route-title = { $skill } de { $from } à { $to } : environ { $time } au mieux
route-title-clears = { $skill } de { $from } à { $to } : { $cost }
route-title-none = Aucun lieu ne rapporte assez à { $skill } { $level }
route-not-yet = Rien ne rapporte assez avant le niveau { $level } : chassez les élites sauvages d'ici là.
route-wild = Le prochain niveau demande **{ $kills }** { $kills ->
        [one] élite sauvage
       *[other] élites sauvages
    }.
route-ends = Les lieux du serveur s'arrêtent là.
route-more = « Expliquer » en donne { $count } de plus.
route-clears = Avec verrouillage, le prochain niveau demande **{ $cost }**. { $each }
route-choose = { $line } Choisissez le niveau **{ $level }**.
route-second-weapon = Les donjons dynamiques suivent votre niveau de combat, { $combat } : ils ne rapportent rien à { $skill } { $level }. **Entraînez une seconde arme** pour le faire monter.
assumed-route = un joueur seul qui ne meurt ni ne se repose, avec les meilleurs bonus et l'équipement de la boutique à chaque niveau
chart-route = Compétence d'arme, par lieu
chart-hours = Heures de jeu, au mieux
xp-time = Cela fait environ **{ $time }** de combat, au mieux.
xp-time-waiting = Cela fait environ { $time } de combat, mais **{ $clock }** en temps réel, car il faut attendre son retour.
xp-unfair = Mais ce combat est **{ $verdict }** pour vous : demandez un plan à `/fight`.
picks-of-skill = **{ $names }** pour { $skill }
route-ends-here = Ensuite, il rapporte trop peu.
route-each-clear = Un passage rapporte **{ $xp }** XP, puis plus rien pendant { $lockout }.
gear-drop = Visez **{ $item }** ({ $gain }) : { $chance } sur { $boss } à { $place }, environ { $time }.
drops-on-difficulty = { $place } en { $difficulty }
drops-on-hit = { $item } donne aussi des effets au contact, non comptés : { $effects }.
drops-method = Le temps d'un butin est une moyenne en temps réel, réapparitions et verrouillages compris. Ses enchantements sont un tirage moyen, et un même effet de potion ne se cumule pas entre objets.
way-past-places = { $way } (les lieux du serveur s'arrêtent à { $level })
chart-other-places = Autres lieux
bad-route-size = Ces lieux ont trop de boss pour calculer un itinéraire. Nommez-en un plus petit avec { $option }.
