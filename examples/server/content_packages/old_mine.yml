isEnabled: true
name: The Old Mine
worldName: old_mine
contentType: OPEN_DUNGEON
listedInTeleports: true
