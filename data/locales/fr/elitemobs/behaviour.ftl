### Ce que les bonus de compétence ont besoin de savoir.

name-situation = Situation
opt-situation = Votre façon de jouer, pour vos bonus : je bloque, je reste immobile, dans l'eau…
name-other_elites = Autres élites
opt-other_elites = Élites autour du boss, renforts compris (par défaut : il est seul)
name-boss_interval = Délai entre les coups du boss
    .also = intervalle boss
opt-boss_interval = Temps entre deux attaques du boss (par défaut : celui de son mob, sinon 1 s)

situation-blocking = je bloque
    .also = blocage | bouclier
situation-standing_still = je reste immobile
    .also = immobile
situation-long_draws = je tends l'arc longtemps
    .also = tir chargé
situation-taking_hits = il me frappe
    .also = je prends des coups
situation-low_health = j'ai peu de vie
    .also = peu de vie | blessé
situation-in_water = dans l'eau
    .also = eau | je suis dans l'eau
situation-boss_in_water = boss dans l'eau
situation-raining = sous la pluie
    .also = pluie | il pleut
situation-ally_near = un allié est proche
    .also = allié proche
situation-spread_out = on se disperse
    .also = dispersés
situation-hit_from_behind = frappé de dos
    .also = de dos
situation-at_range = je reste à distance
    .also = à distance
situation-chain_kills = j'enchaîne les kills
situation-boss_stays_put = le boss ne bouge pas
    .also = boss immobile
