name: Drowned Guard
entityType: DROWNED
level: 32
healthMultiplier: 2
damageMultiplier: 1
isRegionalBoss: true
spawnCooldown: 3
spawnLocations:
- sunken_keep,0,64,0,0,0
- sunken_keep,8,64,13,0,0
- sunken_keep,16,64,26,0,0
- sunken_keep,24,64,39,0,0
- sunken_keep,32,64,12,0,0
- sunken_keep,40,64,25,0,0
- sunken_keep,48,64,38,0,0
- sunken_keep,56,64,11,0,0
- sunken_keep,64,64,24,0,0
- sunken_keep,72,64,37,0,0
- sunken_keep,80,64,10,0,0
- sunken_keep,88,64,23,0,0
- sunken_keep,96,64,36,0,0
- sunken_keep,104,64,9,0,0
