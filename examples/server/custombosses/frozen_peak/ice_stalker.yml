name: Ice Stalker
entityType: STRAY
level: 45
healthMultiplier: 2
damageMultiplier: 1
isRegionalBoss: true
spawnCooldown: 3
spawnLocations:
- frozen_peak,0,64,0,0,0
- frozen_peak,8,64,13,0,0
- frozen_peak,16,64,26,0,0
- frozen_peak,24,64,39,0,0
- frozen_peak,32,64,12,0,0
- frozen_peak,40,64,25,0,0
- frozen_peak,48,64,38,0,0
- frozen_peak,56,64,11,0,0
- frozen_peak,64,64,24,0,0
- frozen_peak,72,64,37,0,0
- frozen_peak,80,64,10,0,0
- frozen_peak,88,64,23,0,0
- frozen_peak,96,64,36,0,0
- frozen_peak,104,64,9,0,0
- frozen_peak,112,64,22,0,0
- frozen_peak,120,64,35,0,0
- frozen_peak,128,64,8,0,0
- frozen_peak,136,64,21,0,0
