### /fight, over dungeons and arenas.

visit-members = Tout ce qu'un membre ne précise pas est au niveau du groupe.
assumed-xp-of-first = XP du premier membre
bad-too-many-foes = Il y a ici trop de boss et de phases pour tous les évaluer. Indiquez { $boss } pour un seul boss.
