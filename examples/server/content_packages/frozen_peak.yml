isEnabled: true
name: The Frozen Peak
worldName: frozen_peak
contentType: OPEN_DUNGEON
listedInTeleports: true
