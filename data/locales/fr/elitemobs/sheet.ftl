### /loadout edit and /loadout show.

## Commands and options

about-loadout-edit = Décrire votre personnage en quelques clics et un court formulaire
opt-loadout-edit-name = L'équipement à modifier ou à créer (par défaut : celui que vous utilisez)
name-page = Page
opt-page = Le formulaire à ouvrir (par défaut : ce qu'affiche la page Gear de /em)
opt-joining = Ajouté par le bouton Rejoindre, pour que la fiche indique comment entrer dans le groupe
name-joining = Pour rejoindre
name-weapon_bonuses = Bonus d'arme
    .also = bonus arme
opt-weapon_bonuses = Les bonus de votre compétence d'arme ; ceux des autres compétences restent
name-armor_bonuses = Bonus d'armure
    .also = bonus armure
opt-armor_bonuses = Les bonus de votre compétence d'armure ; ceux des autres compétences restent

## The choice of weapon

edit-title = Quelle arme utilisez-vous ?
join-needs-loadout = Pour rejoindre le groupe, décrivez d'abord votre personnage. Une seule fois suffit.
edit-intro = En jeu, tapez /em et ouvrez la page **Gear** (Équipement). Choisissez votre arme ci-dessous, puis recopiez cinq nombres de cette page.
edit-choose = Indiquez { $option } pour savoir quoi recopier de la page Gear de /em : { $names }.
edit-creates = Ils seront enregistrés sous le nom **{ $name }**.
edit-changes = Vous modifiez votre équipement **{ $name }**. Chaque arme garde son niveau, ses enchantements, sa compétence et ses bonus.
join-again = **Dernière étape : appuyez de nouveau sur Rejoindre sous le combat pour entrer dans le groupe.**
sheet-first-name = principal

## The forms. Discord shows 45 characters of a title or a label, and 100 of a hint.

form-gear = Page Gear de /em ({ $weapon })
form-page = { $page } : { $name }
form-skill = Compétence { $skill }
form-in-terminal = Rien n'est encore enregistré. Relancez la commande avec les valeurs à modifier :
form-field = { $option } { $value }  ({ $hint })
page-gear = Arme et armure
page-enchantments = Enchantements
page-pieces = Pièces d'armure
page-bonuses = Bonus
page-situation = Ma façon de jouer
page-class = Classe
hint-weapon_level = Held Weapon: Lv. 42 → 42
hint-weapon_skill = Le niveau indiqué sous Held Weapon
hint-gear_score = Melee armor: 43.3 → 43,3
hint-armor_skill = Armor Skill: Lv. 31 → 31
hint-crit_chance = Critical chance: 20% → 20
hint-sharpness = Tous vos objets. Equipment bonus: +17.5% ÷ 2,5 → 7
hint-protection = Sur une pièce ; déjà dans l'armure de mêlée
hint-thorns = Sur une pièce, Elite Thorns compris
hint-smite = Sur votre arme, Elite Smite compris
hint-piece = Son Armor Level, ou un matériau comme fer
hint-class = Depuis EliteMobs 10.9, par exemple Paladin
hint-class_level = Vide : la plus basse de vos compétences d'arme et d'armure
hint-bonuses = Trois au plus parmi : { $names }
hint-situation = Par exemple : je bloque, dans l'eau

## The menus

pick-bonuses = Choisissez ceux que vous avez en jeu. Chaque choix est enregistré aussitôt. Les bonus d'armure s'appliquent dans l'ordre.
pick-situation = Certains bonus ne comptent que si vous jouez d'une certaine façon. Cochez tout ce qui vous correspond.
pick-locked = **{ $skill } :** le premier bonus se débloque au niveau { $level } de la compétence.
pick-place = Armure { $place } : { $bonus }
menu-no-bonus = Aucun
menu-weapon-bonuses = Bonus d'arme ({ $weapon }), trois au plus…
menu-armor-bonus = Bonus d'armure { $place }…
menu-situation = Votre façon de jouer…

## The sheet

sheet-none = Vous n'avez pas encore d'équipement
sheet-none-hint = Décrivez votre personnage une fois avec `/loadout edit` : toutes les réponses seront calculées pour vous.
sheet-figures = **{ $health } PV** et **{ $dps } DPS** contre un boss de niveau { $boss_level }. Face à un mob standard de niveau { $level }, { $death }.
sheet-hits-to-die = vous mourez en **{ $hits }** { $hits ->
    [one] coup
   *[other] coups
}
sheet-never-dies = vous ne subissez aucun dégât
sheet-no-level = Aucun niveau n'est indiqué : les réponses prennent celui du boss.
sheet-line = **{ $title } :** { $values }
sheet-weapon = { $weapon } de niveau { $level }
sheet-class = { $class }, niveau { $level }
sheet-kept = { $weapon } ({ $enchantments })
sheet-skill = compétence { $name } { $level }
sheet-skill-unknown = compétence { $name } non indiquée
sheet-critical = { $chance } de critique
sheet-score = armure de mêlée { $score }
sheet-game = Jeu : **{ $game }**
loadout-saved-in = Équipement { $name } enregistré ({ $game })
loadout-of-game = { $name } ({ $game })
loadout-as-default = { $name } (par défaut)
loadout-weapon-kept = Chaque arme garde son niveau et ses enchantements.
sheet-is-default = C'est votre équipement par défaut : inutile de le préciser dans vos questions.
sheet-not-default = Pour l'utiliser, nommez-le dans { $option } ou faites-en votre équipement par défaut.
assumed-no-loadout = aucun équipement (`bossmath loadout edit` en crée un)
section-weapon = Arme
section-armor = Armure
section-class = Classe
section-pieces = Pièces
section-enchantments = Enchantements
section-skills = Compétences d'arme
section-kept = Autres armes
section-bonuses = Bonus
section-idle-bonuses = Pour d'autres armes
section-other = Autres
button-what-can-i-beat = Que puis-je battre ?
button-edit = Modifier
button-done = Terminé
button-page = { $page }
button-switch-weapon = Changer d'arme
button-make-default = Utiliser par défaut
button-edit-loadout = Modifier l'équipement

## Problems

bad-edit-game = **{ $name }** est un équipement d'un autre jeu, que ces formulaires ne couvrent pas. Modifiez-le avec `/loadout save`.
page-skill = Compétence d'arme
name-skill_of = Compétence de
opt-skill_of = L'arme dont le formulaire demande la compétence
hint-other_skill = Son niveau sur la page Skills de /em
hint-combat_level = Combat Level: 35 → 35
hint-armor_sharpness = Combien de ces niveaux sont sur votre armure
hint-quick_charge = Sur votre arbalète
hint-multicast = Sur votre baguette
section-combat-level = Niveau de combat
sheet-combat-level-guessed = { $level }, si vous n'avez entraîné aucune seconde arme. Indiquez le vôtre avec { $how }.
button-raise = { $skill } { $level } ↑
sheet-offer-bonuses = **Ensuite, vos bonus.** Ils sont gratuits et valent plus que tout objet. Appuyez sur Bonus pour indiquer les vôtres, ou faites choisir les meilleurs.
sheet-offer-bonuses-terminal = **Ensuite, vos bonus.** Ils sont gratuits et valent plus que tout objet. Enregistrez les vôtres avec { $option }, ou `best` pour les faire choisir.
button-pick-best = Choisir les meilleurs bonus
loadout-pick-in-game = Choisissez-les maintenant en jeu avec `/em`, dans cet ordre. C'est gratuit.
loadout-no-bonus-yet = Aucun de vos bonus débloqués ne vous aiderait pour l'instant.
loadout-changes = { $changes }.
