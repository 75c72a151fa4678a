name: The Foreman
entityType: VINDICATOR
level: 20
healthMultiplier: 7
damageMultiplier: 1.4
isRegionalBoss: true
spawnCooldown: 20
spawnLocations:
- old_mine,0,64,0,0,0
