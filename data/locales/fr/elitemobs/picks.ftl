### /bonuses, et ce que fait chaque bonus.

about-bonuses = Quels trois bonus de compétence EliteMobs choisir ?
opt-bonuses-skill = Les bonus à choisir : ceux de votre arme ou ceux de votre armure
skill-weapon = arme
skill-armor = Armure

pick-title = Meilleurs bonus ({ $skill }) : { $names }
pick-none = Aucun bonus à choisir ({ $skill })
pick-nothing-helps = Aucun bonus n'aide ici ({ $skill })
pick-skills-off = Les compétences sont désactivées ici, aucun bonus ne fonctionne
pick-usual-boss = Un boss type de niveau { $level }
pick-time = { $boss } tombe en **{ $with }**, contre { $without } sans bonus.
pick-hits = { $boss } vous tue en **{ $with }** coups, contre { $without } sans bonus. Choisissez-les dans cet ordre.
pick-yours = Les vôtres ({ $names }) : { $figure }.
pick-yours-as-good = Les vôtres ({ $names }) font aussi bien.
pick-line = **{ $name }** { $worth } : { $does }.
pick-line-idle = { $name } : { $does }.
pick-line-uncounted = { $name } : { $does }. Sans effet ici ({ $reason }).
pick-next = Au niveau { $level } : { $names }.
pick-line-nothing = { $name } : { $does }. Presque sans effet ici.
button-save-pick = Enregistrer ces bonus
button-armor-bonuses = Bonus d'armure
button-weapon-bonuses = Bonus d'arme
assumed-alone-attack = chaque pourcentage est ce que ce bonus seul ajoute à vos dégâts
assumed-alone-defence = chaque pourcentage est ce que ce bonus seul ajoute aux coups encaissés
bad-nobody-to-pick-for = Les bonus se débloquent avec votre compétence : indiquez votre { $level }, ou créez votre personnage avec `/loadout edit`.

## Effets

does-all = { $parts }
does-add = +{ $share } de dégâts
does-multiply = dégâts { $times }
does-reduce = { $share } de dégâts subis en moins
does-reduce-low = jusqu'à { $share } de dégâts subis en moins, sous la moitié de votre vie
does-recharge = vitesse d'attaque { $times }
does-stack = +{ $share } de dégâts par cumul, jusqu'à { $stacks }
does-stack-reduce = { $share } de dégâts en moins par coup reçu, jusqu'à { $stacks } fois
does-speed = +{ $speed } coup par seconde par cumul, jusqu'à { $stacks }
does-mark = +{ $share } de dégâts pendant { $time }
does-mark-all = +{ $share } de dégâts pour tous pendant { $time }
does-shield = { $share } de dégâts subis en moins pendant { $time }
does-surge = Force et { $share } de dégâts subis en moins pendant { $time }
does-weaken = Faiblesse sur le boss pendant { $time }
does-pulses = { $share } du coup en plus, { $times ->
        [one] une fois
       *[other] { $times } fois
    }
does-arrows = { $arrows } flèches affaiblies en plus
does-return = renvoie { $share } d'un coup reçu
does-flat = quelques PV aux élites proches, quel que soit leur niveau
does-evade = esquive le coup
does-rescue = survit à un coup mortel
does-heal = soigne { $share } de votre vie
does-drain = vous soigne jusqu'à 10 % de votre vie
does-reflect = annule un coup et le renvoie { $times }
does-chance = { $chance } du temps
does-cooldown = toutes les { $time } au plus

## Conditions

when-boss-low = sous { $share } de vie du boss
when-boss-full = tant que le boss est indemne
when-critical = sur un critique
when-thrown = au lancer
when-projectile = contre les projectiles
when-big-hit = dès un coup de { $share } de votre vie
when-low = sous { $share } de votre vie
when-wounded = sous la moitié de votre vie, et jusqu'au double près de la mort
assumed-wounded = { $share } de vie restante
when-wet = dans l'eau ou sous la pluie
when-ally = avec un allié proche
when-alone = sans autre élite à proximité
when-each-elite = par autre élite, jusqu'à { $most }
when-said = { $when }
when-low_health = sous 50 % de votre vie
when-taking_hits = quand il vous touche
when-boss_stays_put = si le boss reste en place
when-blocking = quand vous bloquez
when-standing_still = à l'arrêt
when-long_draws = après 1,5 s d'arc tendu
when-boss_in_water = quand le boss est dans l'eau
when-chain_kills = un cumul par kill
when-facing = de face
when-close = à moins de 4 blocs
pick-free = { $count ->
        [one] Un emplacement reste libre
       *[other] { $count } emplacements restent libres
    } : aucun autre bonus débloqué n'aide ici.
pick-line-together = **{ $name }** (avec les autres) : { $does }.
pick-yours-already = Vous les avez déjà.
