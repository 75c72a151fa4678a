### /fight, over dungeons and arenas.

visit-members = Whatever a member leaves unsaid is at the party's level.
assumed-xp-of-first = the first member's XP
bad-too-many-foes = There are too many bosses and phases here to judge them all. Give { $boss } to ask about one.
