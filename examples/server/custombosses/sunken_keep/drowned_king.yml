name: The Drowned King
entityType: DROWNED
level: 35
healthMultiplier: 20
damageMultiplier: 1.5
isRegionalBoss: true
spawnCooldown: 60
uniqueLootList:
- tide_shield.yml:0.25
spawnLocations:
- sunken_keep,0,64,0,0,0
