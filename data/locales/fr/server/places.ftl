### /fight, over dungeons and arenas.

opt-fight-dungeon = Un donjon ou une arène du serveur : jusqu'où puis-je aller, et pour combien d'XP ?
opt-between_kills = Temps pour rejoindre le monstre suivant, ou entre deux vagues d'une arène, comme 10s
name-between_kills = Temps entre deux kills

## Shared

visit-levels = { $name } (niveaux { $low } à { $high })
visit-wave = vague { $wave }
visit-xp-an-hour = **{ $xp }** XP par heure
visit-xp-first-hour = **{ $xp }** XP la première heure
visit-and-others = { $names }, entre autres
visit-lockout = Verrouillage : une fois tué, un boss ne vous rapporte plus rien pendant { $time }.
visit-way-arena = Pour y entrer : /em arena { $file }
visit-way-listed = Pour y aller : les téléportations de /em, ou /em dungeontp { $file }
visit-way-hidden = Pour y aller : /em dungeontp { $file }
visit-way-permission = { $way } (permission requise)
visit-too-few = { $name } demande au moins **{ $least }** joueurs.
visit-too-many = { $name } accepte au plus **{ $most }** { $most ->
        [one] joueur
       *[other] joueurs
    }.
visit-method-dungeon = L'XP est celle de votre arme, sur une première heure. Seuls comptent les combats à votre portée, aussi souvent que le monstre réapparaît, et une seule fois pour un combat équilibré. Un donjon compte dès que la moitié de ses monstres sont à votre portée.
visit-method-arena = L'XP est celle de votre arme. Le danger d'une vague est la somme de celui de ses monstres, et le gain horaire suppose de recommencer juste avant la première vague difficile ou mortelle.
visit-not-counted = Les renforts, les coups ratés et la concurrence des autres joueurs ne sont pas comptés, et les monstres d'un donjon sont affrontés un par un.
visit-members = Tout ce qu'un membre ne précise pas est au niveau du groupe.
assumed-between-kills = { $time } entre deux kills
assumed-between-waves = { $time } entre deux vagues
assumed-xp-of-first = XP du premier membre
warn-visit-cap = Le plafond par défaut de { $cap } PV raccourcit certains de ces combats. Si ce serveur l'a relevé, ils sont plus durs.

## Every place

visit-hour = Environ { $xp }.
visit-short-hour = Environ { $xp }, en seulement **{ $time }** de jeu : ensuite, il n'y a plus rien à tuer.
visit-short-hour-wild = Environ { $xp }, en seulement **{ $time }** de jeu. Le reste du temps, chassez les élites sauvages, qui s'adaptent à vous.
visit-kill = Tuez { $names }.
visit-leave = Évitez { $names }.
visit-leave-from = Évitez tout ce qui est de niveau **{ $level }** ou plus.
visit-leave-both = Évitez tout ce qui est de niveau **{ $level }** ou plus, ainsi que { $names }.
visit-restart = Allez jusqu'à la vague **{ $last }**, puis recommencez : la { $stop }e est un combat { $verdict }.
visit-every-wave = Allez jusqu'au bout, vague **{ $last }**, puis recommencez.
visit-none-pays = Aucun donjon ni aucune arène à farmer pour vous en ce moment
visit-wild = Chassez les **élites sauvages** : ils s'adaptent à votre niveau, et rapportent donc toujours.
visit-next = Ensuite : **{ $name }**, à votre portée avec des compétences et un équipement de niveau **{ $level }**.
warn-visit-immune = Certains monstres sont immunisés contre votre arme. Avec une autre, vous iriez plus loin ici : { $names }.
column-where = Lieu
column-xp-an-hour = XP/h
chart-xp-an-hour = XP d'arme sur une première heure

## One place

visit-title-typical = Pour { $players ->
        [one] un joueur type
       *[other] { $players } joueurs types
    } de niveau { $level }, { $place } : { $verdict }
visit-title-slow = Délai de { $timer } dépassé. { $title }
visit-in-time = Vous tenez le délai de { $timer }.
visit-all-the-way = Vous pouvez aller jusqu'au bout. Le combat le plus dur : { $fight }.
visit-to-wave = Vous passez la vague **{ $wave }** sur { $last }.
visit-no-wave = Même la première vague est hors de portée.
visit-to-level = À votre portée : **{ $fair }** de ses { $all } monstres, dont tous ceux de niveau **{ $level }** ou moins.
visit-some = À votre portée : **{ $fair }** de ses { $all } monstres.
visit-nothing = Aucun de ses combats n'est encore à votre portée.
visit-stop = Ce qui vous arrête : **{ $fight }**, un combat { $verdict }.
visit-worst = Le pire : { $fight }.
visit-all-fair = Tout est à votre portée avec des compétences et un équipement de niveau **{ $level }**.
visit-cannot-hurt = { $verdict } que votre arme ne peut pas gagner
visit-two-hits = { $verdict } où deux coups tuent
visit-clear = Tout tuer prend environ **{ $time }** et rapporte **{ $xp }** XP.
visit-clear-unpaid = Tout tuer prend environ **{ $time }**, et ne vous rapporte pas d'XP.
visit-farmed = Farmer ce qui est à votre portée rapporte environ { $xp }.
visit-opens = À farmer avec des compétences et un équipement de niveau **{ $level }**.
visit-both = { $first } { $second }
assumed-chosen-level = boss dynamiques au niveau { $level }
warn-visit-unknown = Faute de fichier EliteMobs, { $count } de ses monstres { $count ->
        [one] n'est pas compté
       *[other] ne sont pas comptés
    } : ce lieu peut être plus dur qu'indiqué.
warn-visit-fixed = { $option } ne change rien ici : chaque boss de ce lieu a son propre niveau.
chart-visit = { $name } : danger
chart-visit-boss = { $level } · { $name }
chart-visit-marked = ! { $name }
chart-visit-bars-lost = Barres de vie perdues si chaque attaque porte
chart-visit-bars-lost-marked = Barres de vie perdues (! pire encore : deux coups tuent)
chart-visit-hard = Difficile
chart-visit-wave = Vague
chart-visit-level = Niveau du boss
chart-visit-rank = Ses boss, du plus facile au plus dur

## Problems

bad-empty-place = Aucun boss de { $name } n'est enregistré. Relancez `/settings sync`.
bad-too-many-foes = Il y a ici trop de boss et de phases pour tous les évaluer. Indiquez { $boss } pour un seul boss.
bad-nobody-to-visit = Les boss de { $name } prennent votre niveau : indiquez votre { $level } ou créez votre personnage avec `/loadout edit`.
