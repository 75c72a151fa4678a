### /fight, over dungeons and arenas.

opt-fight-dungeon = Un donjon ou une arène du serveur : jusqu'où puis-je aller, et pour combien d'XP ?
opt-between_kills = Temps pour rejoindre le monstre suivant, comme 10s ; dans une arène, l'attente entre deux vagues
name-between_kills = Temps entre deux kills
opt-difficulty = La difficulté du donjon, comme hard (par défaut : sa première)
name-difficulty = Difficulté

## Shared

visit-levels = { $name } (niveaux { $low } à { $high })
visit-wave = vague { $wave }
visit-and-others = { $names }, entre autres
visit-lockout = Ensuite, il ne vous rapporte plus rien pendant { $time }.
visit-way-arena = Pour y entrer : /em arena { $file }
visit-way-listed = Pour y aller : les téléportations de /em, ou /em dungeontp { $file }
visit-way-hidden = Pour y aller : /em dungeontp { $file }
visit-way-on-foot = Il n'a pas de téléportation. Pour y aller, rendez-vous en { $at }.
visit-way-permission = { $way } (permission requise)
visit-choose-level = Choisissez le niveau **{ $level }**.
visit-skills = des compétences et un équipement de niveau **{ $level }**
visit-skills-lagging = { visit-skills } (votre Armure y arrive vers le niveau d'arme { $weapon })
visit-second-weapon = { $name } suit votre niveau de combat, { $combat }, et ne rapporte donc rien à une arme de niveau { $skill }. **Montez une seconde arme** pour l'augmenter.
visit-too-few = { $name } demande au moins **{ $least }** joueurs.
visit-too-many = { $name } accepte au plus **{ $most }** { $most ->
        [one] joueur
       *[other] joueurs
    }.
visit-method-dungeon = L'XP est celle de votre arme, à un rythme tenable. Seuls comptent les combats à votre portée, aussi souvent que le monstre réapparaît, et au plus une fois par heure pour un combat équilibré. Un donjon compte dès que la moitié de ses monstres sont à votre portée.
visit-method-lockout = L'XP est celle de votre arme. Un donjon à verrouillage n'a pas de gain horaire : chaque combat à votre portée compte une fois. Un donjon dynamique est jugé au plus haut niveau proposé où tout est à votre portée, ou sinon au plus bas.
visit-method-arena = L'XP est celle de votre arme. Le danger d'une vague est la somme de celui de ses monstres, et le gain horaire suppose de recommencer juste avant la première vague difficile ou mortelle.
visit-not-counted = Les renforts, les coups ratés et la concurrence des autres joueurs ne sont pas comptés, et les monstres d'un donjon sont affrontés un par un.
visit-members = Tout ce qu'un membre ne précise pas est au niveau du groupe.
assumed-between-kills = { $time } entre deux kills
assumed-between-waves = { $time } entre deux vagues et 2 s pour rejoindre chaque monstre
assumed-difficulty = la difficulté { $name }
assumed-xp-of-first = XP du premier membre

## Every place

visit-hour = Environ **{ $xp }** XP par heure.
visit-short-hour = Environ **{ $xp }** XP par heure, en seulement **{ $time }** de jeu : ses monstres sont lents à réapparaître.
visit-run = Un passage rapporte environ **{ $xp }** XP en **{ $time }**.
visit-locked = Aussi, une fois par verrouillage : { $list }.
visit-locked-one = **{ $name }** ({ $xp } XP par { $time })
visit-kill = Tuez { $names }.
visit-leave = Évitez { $names }.
visit-leave-from = Évitez tout ce qui est de niveau **{ $level }** ou plus.
visit-leave-both = Évitez tout ce qui est de niveau **{ $level }** ou plus, ainsi que { $names }.
visit-restart = Allez jusqu'à la vague **{ $last }**, puis recommencez : la { $stop }e est un combat { $verdict }.
visit-every-wave = Allez jusqu'au bout, vague **{ $last }**, puis recommencez.
visit-none-pays = Aucun donjon ni aucune arène à farmer pour vous en ce moment
visit-wild = Chassez les **élites sauvages**, qui s'adaptent à vous : { $pay }.
visit-wild-beside = Entre-temps, chassez les élites sauvages : { $pay }.
visit-wild-pay = { $xp } XP chacun
visit-wild-pay-capped = { $xp } XP chacun, et { $most } par heure au plus
visit-wild-title = À farmer en priorité : les élites sauvages
visit-wild-try = Pour voir comment vous vous en sortiriez, redemandez avec { $boss } wild.
visit-no-server = Quand un gestionnaire aura lancé `/settings sync`, vous aurez ici le classement des donjons et des arènes du serveur, avec leur XP et le moyen d'y aller.
visit-no-place = Aucun boss de ce serveur n'est dans un donjon ou une arène où vous pouvez aller.
visit-next = Ensuite : **{ $name }**, à votre portée avec { $skills }.
warn-visit-immune = Certains monstres sont immunisés contre votre arme. Avec une autre, vous iriez plus loin ici : { $names }.
column-where = Lieu
column-xp-an-hour = XP/h
chart-xp-an-hour = XP d'arme par heure
chart-xp-a-clear = XP d'arme par passage, une fois par verrouillage

## One place

visit-title-slow = Délai de { $timer } dépassé. { $title }
visit-whom-typical = { $players ->
        [one] un joueur type
       *[other] { $players } joueurs types
    } de niveau { $level }
visit-title-all = { $place } : tout est à portée pour { $whom }
visit-title-waves = { $place } : à portée jusqu'à la vague { $reached } sur { $all } pour { $whom }
visit-title-no-wave = { $place } : même la première vague est hors de portée pour { $whom }
visit-title-some = { $place } : { $reached } de ses { $all } monstres à portée pour { $whom }
visit-title-but-boss = { visit-title-some }, mais pas son boss
visit-title-none = { $place } : aucun combat n'est encore à portée pour { $whom }
visit-title-shut = { $place } : entrée impossible pour { $whom }
visit-hardest = Le combat le plus dur : { $fight }, un combat { $verdict }.
visit-harder = En **{ $difficulty }**, { $boss } est immunisé contre les flèches : prenez une autre arme.
visit-unread = Ceci ne compte pas les pouvoirs illisibles, comme ceux en Lua, de : { $names }.
visit-skills-excluded = Les compétences sont désactivées dans son monde : chacune compte pour 1, et il ne rapporte **pas d'XP**.
visit-in-time = Vous tenez le délai de { $timer }.
visit-stop = Ce qui vous arrête : **{ $fight }**, un combat { $verdict }.
visit-plan = Pour en venir à bout :
visit-worst = Le pire : { $fight }.
visit-all-fair = Tout est à votre portée avec { $skills }.
visit-cannot-hurt = { $verdict } que votre arme ne peut pas gagner
visit-two-hits = { $verdict } où deux coups tuent
visit-clear = Tout tuer prend environ **{ $time }** et rapporte **{ $xp }** XP.
visit-clear-unpaid = Tout tuer prend environ **{ $time }**, et ne vous rapporte pas d'XP.
visit-farmed = Farmer ce qui est à votre portée rapporte environ **{ $xp }** XP par heure.
visit-farmed-once = Ce qui est à votre portée rapporte environ **{ $xp }** XP.
visit-opens = À farmer avec { $skills }.
visit-both = { $first } { $second }
assumed-chosen-level = boss dynamiques au niveau { $level }
warn-visit-unknown = Faute de fichier EliteMobs, { $count } de ses monstres { $count ->
        [one] n'est pas compté
       *[other] ne sont pas comptés
    } : ce lieu peut être plus dur qu'indiqué.
warn-visit-fixed = { $option } ne change rien ici : chaque boss de ce lieu a son propre niveau.
warn-visit-no-difficulty = { $option } ne change rien ici : ce lieu n'en a qu'une.
chart-visit = { $name } : danger
chart-visit-boss = { $level } · { $name }
chart-visit-marked = ! { $name }
chart-visit-bars-lost = Barres de vie perdues si chaque attaque porte
chart-visit-bars-lost-marked = Barres de vie perdues (! pire encore : deux coups tuent)
chart-visit-waves = vagues { $first } à { $last }

## Problems

bad-empty-place = Aucun boss de { $name } n'est enregistré. Relancez `/settings sync`.
bad-difficulty = « { $name } » n'est pas une difficulté de ce donjon. Il a : { $list }.
bad-too-many-foes = Il y a ici trop de boss et de phases pour tous les évaluer. Indiquez { $boss } pour un seul boss.
bad-nobody-to-visit = Les boss de { $name } prennent votre niveau : indiquez votre { $level } ou créez votre personnage avec `/loadout edit`.
