isEnabled: true
name: The Sunken Keep
worldName: sunken_keep
contentType: OPEN_DUNGEON
listedInTeleports: true
