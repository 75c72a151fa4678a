## Une clé est `warn-CODE`, avec une `-variante` facultative. Le JSON donne le code.

warn-read_as = { $option } « { $text } » a été lu comme **{ $value }**.
warn-loadout = { $name } : { $warning }
warn-health_cap = Le plafond de { $cap } PV a écrasé ce boss : { $effect }. Dans spigot.yml, mets `settings.attribute.maxHealth.max` à { $needed } au moins.
warn-health_cap-frozen = Le plafond de { $cap } PV limite sa vie, sans changer le nombre de coups. Sa vie entière demande `settings.attribute.maxHealth.max` à { $needed } dans spigot.yml.
warn-health_cap-tune = Sous le plafond de { $cap } PV, aucun multiplicateur ne donne plus de { $hits } coups. Mets aussi le plafond de spigot.yml à **{ $needed }** au moins.
warn-health_cap-audit = { $file } : le plafond de vie l'écrase à { $effect }.{ $since } Il lui faut `maxHealth.max` à { $needed } dans spigot.yml.
warn-health_cap-dynamic = { $file } : le plafond de vie écrase ce boss dynamique dès le niveau { $level }. Jusqu'au niveau 100, il lui faut `maxHealth.max` à { $needed } dans spigot.yml.
flattened-hits = { $hits } coups au lieu de { $intended }
flattened-health = { $health } PV au lieu de { $intended }
warn-rounding_sliver = Le jeu arrondit chaque coup à deux décimales : { $fewer } { $fewer ->
        [one] coup laisse
       *[other] coups laissent
    } { $left } PV, et il en faut { $hits }.
warn-arrow_immune = Ce boss est immunisé contre les flèches et les tridents lancés, dans une phase au moins.
warn-arrow_immune-audit = { $file } : immunisé contre les projectiles de cette arme.
warn-crit_cap = Au-delà de { $cap }, la chance de critique n'apporte rien.
warn-bow_melee = Un arc ou une arbalète en mêlée compte comme un poing nu : compétence 1, objet de niveau 0.
warn-cannot_equip = La compétence { $skill } ne permet pas d'équiper ceci ({ $item } de niveau { $level }) : après le niveau 20, un objet d'élite exige une compétence de son niveau.
warn-autoclicker = Plus de { $limit } coups par seconde déclenche le limiteur d'autoclic, qui annule les coups pendant { $penalty }. À ce rythme, il faudrait en fait environ { $time }.
warn-uncharged_pace = C'est plus rapide que la recharge de cette arme ({ $speed } par seconde), mais chaque coup compte comme chargé. Indique { $ticks } pour des coups affaiblis.
warn-invulnerability_window = À { $rate } coups par seconde sur une cible, l'invulnérabilité de Minecraft (2 par seconde) peut ralentir le combat. Ce n'est pas vérifié pour les élites.
warn-blocked_projectile = Un projectile bloqué n'atteint jamais la formule d'EliteMobs, donc la réduction du bouclier ne s'applique pas. Le blocage de Minecraft décide, et arrête normalement tout.
warn-one_shot_cap = Le plafond anti-mort en un coup réduit ce coup, qui ferait { $uncapped }. Il ne protège qu'à pleine vie.
warn-one_shot_cap-tune = Le plafond anti-mort en un coup laisse 1 PV aux joueurs : ils tiennent au moins { $hits } coups, quel que soit le multiplicateur.
warn-one_shot_cap-audit = { $file } : son coup de { $uncapped } atteint le plafond anti-mort en un coup d'un joueur à { $health } PV.
warn-raw_damage = Les dégâts bruts d'un script ignorent l'équipement, les potions, le bouclier et le plafond par coup.
warn-scaled_skill = En combat mis à l'échelle, le boss monte avec ta compétence : plus de compétence à équipement égal peut faire moins bien.
warn-scaled_skill-behind = En combat mis à l'échelle, le boss monte avec ta compétence, et ton équipement est en retard : plus de compétence seule fait moins bien.
warn-ignored_setting = { $option } est sans effet en combat { $mode }.
warn-ignored_setting-multiplier = { $option } est sans effet en combat { $mode }, qui utilise { $own }.
warn-ignored_setting-mode = { $file } : son `normalizedCombat` est ignoré, et il se bat en combat { $mode }.
warn-no_effect = Sans effet avec cette attaque : { $options }.
warn-no_effect-type = { $option } ne compte que si { $kind } vaut projectile, explosion ou feu.
warn-no_effect-armor = { $option } n'est pas utilisé : chaque pièce a son propre niveau ou matériau.
warn-no_effect-level = L'équipement fixe { $skill }, que { $level } ne modifie pas.
warn-no_effect-slayer = Châtiment et Fléau ne comptent qu'au-delà du niveau V, contre le bon `boss_kind`, avec `elite_enchantments` désactivé.
warn-no_effect-thorns = Épines ne compte qu'au-delà du niveau III, avec `elite_enchantments` activé.
warn-no_effect-kind = { $option } n'ajoute rien contre ce type de cible.
warn-no_effect-game = { $option } concerne { $owner } ; règle { $game } pour l'utiliser.
warn-no_effect-defense = Cette cible a { $bonus } de défense, ce qui ne compte que si tu donnes { $option }.
warn-no_smash = Une chute de 1,5 bloc ou moins donne un coup normal, sans bonus.
warn-no_xp = Pas d'XP ici : le boss n'en donne pas, ou les compétences sont désactivées.
warn-xp_window = La protection anti-farm paie un boss au plus { $window } niveaux au-dessus de toi : il compte comme niveau { $level }.
warn-xp_window-low = La protection anti-farm ne paie rien pour un boss plus de { $window } niveaux sous la compétence : celui-ci s'arrête au niveau { $last }.
warn-xp_soft_cap = Après le niveau 100, le plafond progressif rend chaque niveau bien plus cher.
warn-crit_floor = Les critiques valent un coup normal tant que tes dégâts critiques ne dépassent pas les { $resistance } de résistance de la cible.
warn-suspected_crit_cap = Le serveur du jeu plafonne peut-être le taux critique effectif à { $cap } ; ce n'est pas confirmé.
warn-distance = Au-delà de { $range } unités, la distance réduit ce coup à { $factor }.
warn-stat_capped = En ajouter n'apporte rien contre ce coup : { $options }. La vie et l'esquive, si.
warn-soft_cap = Après le plafond doux à { $knee }, chaque point rapporte de moins en moins : { $options }.

## Bonus de compétence laissés de côté

warn-bonus_not_counted = Non compté ({ $reason }) : { $names }.
bonus-needing = { $name } demande la compétence { $level }
bonus-of = { $name } ({ $weapon })
uncounted-offensive = offensif, voir /hits
uncounted-defensive = défensif, voir /boss-damage
uncounted-locked = pas encore débloqué
uncounted-weapon = pour une autre arme
uncounted-skills-off = compétences désactivées ici
uncounted-critical = demande de la chance de critique
uncounted-thrown = lancers seulement
uncounted-blocking = seulement en bloquant
uncounted-projectile = seulement contre les projectiles
uncounted-extra = les dégâts séparés ne sont pas modélisés
uncounted-splash = ne touche que les autres créatures
uncounted-heal = les soins ne sont pas modélisés
uncounted-weaken = indique `boss_weakness` pour son effet
uncounted-utility = sans effet sur les dégâts

## Fichiers envoyés

warn-broken_file = { $file }, ligne { $line } : YAML invalide, fichier ignoré. Cherches-y une tabulation, une mauvaise indentation, un guillemet ouvert, une espace insécable ou un bloc de code collé.
warn-broken_file-empty = { $file } est vide, donc ignoré.
warn-broken_file-unreadable = { $file } : illisible (endommagé, chiffré ou compression inconnue), donc ignoré.
warn-broken_file-large = { $file } : dépasse la limite de { $most } Mio par fichier YAML, donc ignoré.
warn-broken_file-complex = { $file }, ligne { $line } : dépasse la limite d'alias, de valeurs ou d'imbrication ({ $depth } niveaux), fichier ignoré.
warn-misread = { $file } : le plugin lit `{ $key }`: { $written } comme **{ $read }**. Écris plutôt `{ $key }`: { $fix }
warn-misread-key = { $file } : le plugin ignore la clé { $typed }. Écris-la `{ $key }`.
warn-misread-list = { $file } : le plugin ne lit `{ $key }` que comme une liste de textes, par exemple `- { $example }`.
warn-misread-entry = { $file } : le plugin saute « { $entry } » dans `{ $key }`. Écris un objet précis en majuscules, sans espace : `{ $example }`.
warn-misread-phases = { $file } : « { $entry } » dans `phases` désactive toutes les phases. Écris chacune comme `{ $example }`, { $most } au plus.
warn-out_of_range = { $file } : `{ $key }` est hors limites, et compte comme { $kept }.
warn-missing_phase = { $file } : son fichier de phase { $phase } manque à l'envoi, cette phase n'est donc pas comptée. Envoie-les ensemble dans un zip.
warn-duplicate_file = { $file } : un fichier précédent porte le même nom, et c'est lui qui compte.
warn-tough_reinforcement = { $file } : son renfort { $reinforcement } est plus solide que lui, avec { $health } PV contre { $own }.
warn-too_old = { $file } date d'avant EliteMobs 7, il est trop ancien. Lance une fois la version 10 et envoie le fichier qu'elle écrit.
warn-old_keys = { $file } contient d'anciennes clés que la version 10 ignore : { $keys }.
