### /gear, /upgrade, /compare, /xp and /loadout.

## Commands and options

about-gear = Mon équipement suffit-il, et qu'améliorer ensuite ?
about-compare = Quel équipement est le meilleur : EliteMobs, masse, modpack ou Origin ?
about-xp = Où gagner mes prochains niveaux de compétence, et en combien de temps ?
about-loadout = Décrivez votre équipement une seule fois
about-loadout-save = Enregistrer un équipement, ou en modifier des options
about-loadout-show = Afficher un équipement
about-loadout-list = Lister vos équipements et ceux des autres membres
about-loadout-delete = Supprimer un de vos équipements
about-upgrade = Ce drop est-il meilleur que ce que j'ai ?
opt-loadout-name = Le nom de l'équipement
name-default = Par défaut
    .also = défaut
opt-default = Utiliser cet équipement quand vous n'en nommez aucun
opt-loadout-save-loadout = Un équipement à copier
name-survive_hits = Coups à encaisser
opt-survive_hits = Trouver le niveau qui survit à ce nombre de coups
name-kill_time = Temps pour tuer
opt-kill_time = Trouver le niveau qui tue en ce temps, par exemple 30s
name-a = Premier
opt-a = Un équipement, un membre, une arme, une classe, ou des options comme weapon:axe level:30
name-b = Deuxième
opt-b = Le deuxième. Des options seules partent de l'équipement du premier
name-c = Troisième
opt-c = Un troisième
name-d = Quatrième
opt-d = Un quatrième
name-skill_level = Niveau de compétence
    .also = niveau compétence
opt-skill_level = Le niveau actuel de la compétence d'arme, sur la page Compétences de /em
name-target_level = Niveau visé
opt-target_level = Le niveau à atteindre (par défaut : le suivant)
name-damage_share = Part des dégâts
    .also = part dégâts
opt-damage_share = Votre part des dégâts, en pourcentage
name-weapon_share = Part de l'arme
    .also = part arme
opt-weapon_share = La part de cette arme dans vos dégâts, en pourcentage
name-xp_bonus = Bonus d'XP
    .also = bonus xp
opt-xp_bonus = XP en plus grâce aux avantages, en pourcentage
name-sword_skill = Épées
    .also = compétence épée
opt-sword_skill = Votre compétence Épées, sur la page Compétences de /em
name-axe_skill = Haches
    .also = compétence hache
opt-axe_skill = Votre compétence Haches, sur la page Compétences de /em
name-mace_skill = Masses
    .also = compétence masse
opt-mace_skill = Votre compétence Masses, sur la page Compétences de /em
name-hoe_skill = Houes
    .also = compétence houe
opt-hoe_skill = Votre compétence Houes, sur la page Compétences de /em
name-trident_skill = Tridents
    .also = compétence trident
opt-trident_skill = Votre compétence Tridents, sur la page Compétences de /em
name-spear_skill = Lances
    .also = compétence lance
opt-spear_skill = Votre compétence Lances, sur la page Compétences de /em
name-bow_skill = Arcs
    .also = compétence arc
opt-bow_skill = Votre compétence Arcs, sur la page Compétences de /em
name-crossbow_skill = Arbalètes
    .also = compétence arbalète
opt-crossbow_skill = Votre compétence Arbalètes, sur la page Compétences de /em
name-staff_skill = Bâtons
    .also = compétence bâton
opt-staff_skill = Votre compétence Bâtons, sur la page Compétences de /em
name-wand_skill = Baguettes
    .also = compétence baguette
opt-wand_skill = Votre compétence Baguettes, sur la page Compétences de /em
name-gear_score = Armure de mêlée
    .also = armure mêlée
opt-gear_score = « Melee armor » sur la page Équipement de /em, Protection comprise
name-critical_strikes = Critical Strikes
    .also = frappes critiques | coups critiques
opt-critical_strikes = Niveaux de Critical Strikes sur tous vos objets, 10 % chacun
name-invulnerability_window = Délai d'invulnérabilité
    .also = invulnérabilité
opt-invulnerability_window = Un boss subit au plus deux coups par seconde, comme en vanilla
name-attribute_scaling = Attributs selon le niveau
    .also = attributs par niveau
opt-attribute_scaling = Les armes d'élite gagnent 0,1 % de vitesse par niveau (CustomModels.yml)
name-kind = Jeu de l'équipement
    .also = type
opt-kind = Le jeu, si les options ne l'indiquent pas (par défaut : EliteMobs)
opt-loadout-delete-name = Son nom. Un responsable peut donner membre/nom, ou membre/* pour tous ceux d'un membre
name-item = Objet
opt-item = L'objet obtenu : une arme, une pièce d'armure, ou un objet de ce serveur par son nom
name-item_level = Niveau de l'objet
    .also = niveau objet
opt-item_level = « Item level » dans son infobulle. Sinon, un objet du serveur a le niveau de son boss
opt-upgrade-sharpness = Son Tranchant ou sa Puissance, plus Elite Sharpness ou Elite Power
opt-upgrade-critical_strikes = Son niveau de Critical Strikes, sous Custom Enchants
opt-upgrade-protection = Sa Protection, plus Elite Protection

## Answers

gear-enough = Votre équipement est à la hauteur du niveau { $mob }
gear-behind = Votre arme et votre armure sont en retard sur le niveau { $mob }
gear-armor-heading = Armure
gear-weapon-heading = Arme
gear-to-survive = Pour survivre à { $hits } { $hits ->
        [one] coup
       *[other] coups
    } : { $verdict }.
gear-to-kill = Pour tuer en { $time } : { $verdict }.
gear-level = niveau **{ $level }**
gear-already = c'est **déjà** le cas
gear-unreachable = aucun niveau jusqu'à 500 ne suffit, à cause du plancher de dégâts ou de ce que le boss ignore
gear-unreachable-scaled = aucun niveau ne suffit, car ce boss monte avec vous
gear-unreachable-swing = hors d'atteinte, car les coups seuls prennent plus de temps
gear-armor-behind = Votre armure est en retard sur le niveau { $mob }
gear-weapon-behind = Votre arme est en retard sur le niveau { $mob }
gear-now = Armure { $score } : dégâts subis { $taken }. Arme { $weapon } : dégâts infligés { $dealt }.
gear-types = Votre armure bloque { $usual }, sauf : { $others }.
compare-name = { $letter } ({ $what })
compare-winner = { $winner } l'emporte : { $score } contre { $other }
compare-tie = Égalité entre { $first } et { $second } : { $score }
compare-nobody = Aucun ne peut lui faire de dégâts
compare-against = Adversaire : { $boss }, **{ $health }** PV.
compare-decider = Ce qui fait la différence : **{ $factor }**, { $times } par rapport à { $other }.
compare-break-even = { $name } le dépasse avec **{ $levels }** { $levels ->
        [one] niveau
       *[other] niveaux
    } de compétence en plus (soit { $skill }).
compare-never = Aucun niveau de compétence ne rend { $name } plus rapide.
compare-toughest = { $name } tient le plus longtemps : { $hits } coups.
compare-only = Seul { $winner } y arrive : { $score }
compare-owned = { $name }, de { $owner }
compare-dps = { $dps } DPS
compare-hits-to-die = { $hits } coups encaissés
compare-decider-alone = Ce qui fait la différence : **{ $factor }**.
compare-add-mine = Ajouter mon équipement
compare-survivor = { $winner } l'emporte : { $hits } coups encaissés contre { $other }
compare-with-mine = Avec mon équipement
decider-skill = la compétence d'arme
decider-weapon = le niveau de l'arme
decider-pace = la cadence de l'arme
decider-criticals = les critiques
decider-armor-skill = la compétence d'armure
decider-armor = l'armure
decider-absorption = l'absorption
xp-title = Compétence d'arme de { $from } à { $to } : { $kills } { $kills ->
        [one] kill
       *[other] kills
    }
xp-never = Compétence d'arme de { $from } à { $to } : pas avec ce boss
xp-per-kill = { $boss } donne **{ $weapon }** XP d'arme et **{ $armor }** XP d'armure.
xp-next = Le prochain niveau d'arme coûte **{ $next }** XP.
xp-needed = Il faut **{ $total }** XP d'arme, dont { $next } pour le prochain niveau.
xp-armor = Compétence d'armure de { $from } à { $to } : **{ $kills }** { $kills ->
        [one] kill
       *[other] kills
    }.
xp-armor-never = Compétence d'armure de { $from } à { $to } : pas avec ce boss.
loadout-deleted = Équipement { $name } supprimé
loadout-title = Équipement { $name }
loadout-title-of = Équipement { $name }, de { $owner }
loadout-is-default = C'est votre équipement par défaut : vos questions l'utilisent, sauf si vous en nommez un autre, ou `none`.
loadout-usage = Nommez-le dans { $option }, ou enregistrez-le avec { $default } pour l'utiliser à chaque fois.
loadout-list = Vous avez { $count } { $count ->
        [one] équipement
       *[other] équipements
    } sur { $most }
loadout-none = Créez-en un avec `/loadout edit`.
loadout-others = Ceux des autres membres ({ $count }), pour comparer : { $names }
loadout-holds = Il contient : { $options }.
loadout-change = { $option } { $old } → **{ $new }**
loadout-set = { $option } **{ $new }**
loadout-change-worth = { $change } : { $gain }
loadout-changes-worth = Au total : { $gain }.
loadout-unchanged = Aucune de ses valeurs n'a changé.
loadout-removed = Retiré : { $options }.
loadout-deleted-all = { $count } { $count ->
        [one] équipement supprimé
       *[other] équipements supprimés
    } pour { $member }
loadout-open = L'afficher
assumed-unsaid = compétences et objets au niveau du boss sauf mention
assumed-solo = vous infligez tous les dégâts
assumed-builds-on = { $slots } sur la base de l'équipement { $name }
assumed-from-score = estimé d'après votre armure de mêlée
assumed-replaces = à la place de votre objet ({ $old })
assumed-old-item = { $item } niv. { $level }
column-hit = Coup
column-slot = Équip.

## Warnings

warn-loadout = { $name } : { $warning }
warn-no_xp = Pas d'XP ici : le boss n'en donne pas ou n'apparaît qu'en renfort, ou les compétences sont désactivées.
warn-xp_window = La protection anti-farm paie un boss au plus { $window } niveaux au-dessus de vous : il compte comme niveau { $level }.
warn-xp_window-low = La protection anti-farm ne paie rien pour un boss plus de { $window } niveaux sous la compétence : celui-ci s'arrête au niveau { $last }.
warn-xp_soft_cap = Après le niveau 100, le plafond progressif rend chaque niveau bien plus cher.
warn-read_as-critical = La chance de critique a été lue comme **{ $chance }**. Pour Critical Strikes { $levels }, soit { $meant }, donnez { $option }.
warn-no_effect-outranked = La valeur « { $option } » est enregistrée, mais « { $saved } » ({ $value }) passe avant. Modifiez-la aussi, ou retirez-la avec `{ $unset }`.
warn-no_effect-score = La valeur « { $option } » est enregistrée, mais votre armure de mêlée reste à { $score }, censée l'inclure. Si elle a changé, donnez la nouvelle, ou les quatre pièces.

## Problems

bad-in-option = Dans { $option } : { $problem }
bad-not-yours = { $name } appartient à un autre membre. Vous ne pouvez modifier que vos équipements.
bad-reserved-name = « { $name } » signifie aucun équipement, et ne peut donc pas servir de nom.
bad-loadout-limit = Vous avez atteint la limite de { $most } équipements. Supprimez-en un d'abord.
bad-server-loadout-limit = Ce serveur a atteint sa limite de { $most } équipements.
bad-target-level = { $option } doit dépasser le niveau de la compétence, { $skill }.
bad-name-taken = Votre équipement { $name } sert à un autre jeu que ces options ({ $game }). Choisissez un autre nom.
bad-option-game = { $option } n'est pas une option des équipements de ce jeu ({ $game }).
bad-nothing-to-replace = Dites d'abord ce que vous avez : décrivez votre personnage avec `/loadout edit`, ou donnez { $level }.

## Labels

loadout_kind-elitemobs = EliteMobs
loadout_kind-mace = Masse
loadout_kind-modpack = Modpack
loadout_kind-origin = Origin
gain-both = { $damage } de dégâts, { $survival } de coups encaissés
gain-damage = { $damage } de dégâts
gain-survival = { $survival } de coups encaissés
drop-more-damage = Équipez cet objet : { $share } de dégâts en plus
drop-less-damage = Gardez votre objet actuel : { $share } de dégâts en moins
drop-more-hits = Équipez cet objet : vous encaissez { $share } de coups en plus
drop-fewer-hits = Gardez votre objet actuel : { $share } de coups encaissés en moins
drop-only = Équipez cet objet : votre arme ne fait rien à ce boss
drop-same = Aucune différence contre ce boss
drop-locked = Pas encore équipable : il faut { $skill } { $level }, vous avez { $now }
drop-locked-assumed = Il faut { $skill } { $level } : pas équipable si vous avez { $now }, comme supposé
drop-dps = **{ $after }** DPS avec cet objet, contre { $before } actuellement.
drop-hits = **{ $after }** coups encaissés avec cet objet (armure { $score }), contre { $before } actuellement ({ $old_score }).
drop-yours = Avec le vôtre
drop-new = Avec le drop
drop-equip = Équiper
drop-worth-waiting = Cet objet vaut mieux que le vôtre : gardez-le pour plus tard.
drop-not-worth-waiting = Aujourd'hui, cet objet ne vaudrait pas mieux que le vôtre.
drop-critical = { $chance } de critique
gear-unfair = En l'état, ce combat est **{ $verdict }**.
drop-criticals-elsewhere = Cela suppose que vos { $chance } de critique viennent de votre arme. S'ils viennent de l'armure, l'objet est **meilleur** : { $gain } de dégâts.
decider-players = le nombre de joueurs
decider-boss-health = la vie du boss
decider-multipliers = les multiplicateurs du coup du boss
compare-usual-boss = un boss type de niveau { $level }
typical-player = C'est pour un joueur type du niveau du boss, faute de connaître le vôtre.
