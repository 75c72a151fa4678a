## /audit d'un journal de /em debug

log-no-hit =
    Ce fichier ne contient aucun coup de `/em debug`. Pour en obtenir :
    1. En tant qu'opérateur, tapez `/em debug` en jeu.
    2. Frappez le mob et laissez-le vous frapper, au moins cinq fois, puis retapez `/em debug`.
    3. Envoyez ici le fichier `logs/latest.log` du serveur.
    Un fichier de boss s'envoie en .yml.
log-too-large = Le journal dépasse la limite de { $most } Mio, une fois décompressé. N'envoyez que le passage du combat.
log-ignored-options = Sans effet sur un journal, qui dit déjà qui a combattu quoi : { $options }.

log-title-agree = { $count ->
    [one] Le coup est conforme à nos formules
   *[other] Les { $count } coups sont conformes à nos formules
}
log-title-changed = { $count ->
    [one] Le coup est conforme à nos formules, mais les dégâts sont modifiés ensuite
   *[other] Les { $count } coups sont conformes à nos formules, mais les dégâts sont modifiés ensuite
}
log-title-differ = { $differing ->
    [one] { $differing } coup sur { $count } s'écarte
   *[other] { $differing } coups sur { $count } s'écartent
} de nos formules
log-title-only-changed = Les dégâts sont modifiés après EliteMobs
log-title-unchecked = Aucun coup de ce journal n'a de formule à vérifier
log-unchecked = { $count ->
    [one] Non vérifié : { $count } coup
   *[other] Non vérifiés : { $count } coups
} sans formule complète (Épines, dégâts bruts ou lignes `[EM-Debug` manquantes).

log-differs = { $count ->
    [one] { $count } coup { $direction ->
        [dealt] porté
       *[taken] reçu
    } s'écarte
   *[other] { $count } coups { $direction ->
        [dealt] portés
       *[taken] reçus
    } s'écartent
} d'abord sur { $factor } : le coup de la ligne { $line } donne { $logged }, et nous trouvons { $ours }.
log_factor-level = le niveau du mob dans la formule
log_factor-base = les dégâts de base
log_factor-speed = le facteur de vitesse d'attaque
log_factor-skill = l'ajustement de compétence
log_factor-weapon = l'ajustement d'arme
log_factor-charge = la charge du coup
log_factor-sweep = le multiplicateur de balayage
log_factor-sharpness = le multiplicateur de Tranchant et de Puissance
log_factor-gear = l'ajustement d'équipement
log_factor-formula = le produit des facteurs
log_factor-rescale = la mise à l'échelle sur la vraie vie du mob
log_factor-multipliers = les dégâts après les multiplicateurs
log_factor-ceiling = le plafond par coup
log_factor-shield = le bouclier

log-mob = { $kind } (niveau { $level })
log-nameless = Le joueur
log-meeting = **{ $player } contre { $mob }** :
log-meeting-tough = **{ $player } contre { $mob }**, vie { $health } :
log-hits = • { $direction ->
    [dealt] A porté
   *[taken] A reçu
} { $count } { $count ->
    [one] coup de { $damage }
   *[other] coups de { $damage } en moyenne
}, pour une base de { $base }. { $why }
log-other-hits = • { $direction ->
    [dealt] A porté
   *[taken] A reçu
} { $count } { $count ->
    [one] coup de { $damage }
   *[other] coups de { $damage } en moyenne
}, en dégâts bruts ou sans formule affichée.
log-why-nothing = Aucun facteur ne pèse vraiment.
log-why-up = En hausse avec { $up }.
log-why-down = En baisse avec { $down }.
log-why-both = En hausse avec { $up } ; en baisse avec { $down }.
log-cause = { $cause } { $factor }
log-cause-gear = { $gear } { $side ->
    [under] sous le
   *[over] au-dessus du
} niveau du mob
log_cause-level_gap = l'écart de niveau
log_cause-weapon = une arme
log_cause-armor = une armure
log_cause-speed = la vitesse de l'arme
log_cause-partial = les coups partiels
log_cause-potions = les potions
log_cause-enchantments = les enchantements
log_cause-modifier = le modificateur du boss pour cette arme
log_cause-boss = le multiplicateur du boss
log_cause-power = ses pouvoirs
log_cause-server = le multiplicateur du serveur
log_cause-critical = les critiques
log_cause-distance = la distance à l'explosion
log_cause-ceiling = le plafond par coup
log_cause-shield = le bouclier
log_cause-bonuses = les bonus
log-more-meetings = … et { $count } { $count ->
    [one] combat plus court
   *[other] combats plus courts
}, dans le tableur.
log-player = { $player } : { $list }.
log-assumed-speed = le facteur de vitesse d'attaque tel qu'affiché, car aucune arme ordinaire ne l'a

log-loss-as-dealt = { $mob } a bien perdu la vie que le plugin annonce.
log-loss-uneven = { $mob } a perdu sa vie de façon irrégulière, comme avec d'autres joueurs, des soins ou plusieurs mobs semblables. Ce n'est pas le signe d'un autre plugin.
log-loss-more = { $mob } a perdu { $share } de chaque coup. Un saignement ou un autre joueur a le même effet : pour écarter un autre plugin, combattez-le seul, avec des coups forts et des coups faibles.
log-loss-changed = { $mob } a perdu { $share } de ce qu'EliteMobs a infligé, coup après coup. Un autre plugin modifie sans doute les dégâts ensuite.

log-multipliers = Multiplicateurs du serveur en combat { $mode } : { $list }.
log-multiplier = { $factor } { $direction ->
    [dealt] sur les boss
   *[taken] sur les joueurs
}
log-setting = { $option } { $theirs } (nous utilisons { $ours })
log-settings-differ = Ce serveur a { $list }. { $mend }
log-save-below = Enregistrez ces réglages ci-dessous pour que nos réponses en tiennent compte.
log-save-by-hand = Un gestionnaire peut enregistrer ces réglages avec `/settings set`.
log-button-save = Enregistrer ces réglages
log-cap = Le plafond de vie de ce serveur semble être de { $cap }, et nous utilisons { $ours }. Un gestionnaire peut envoyer son spigot.yml à `/settings import`.
log-cap-higher = Le plafond de vie de ce serveur dépasse celui que nous utilisons ({ $ours }). Un gestionnaire peut envoyer son spigot.yml à `/settings import`.
