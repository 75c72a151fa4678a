name: Keep Archer
entityType: SKELETON
level: 27
healthMultiplier: 1
damageMultiplier: 1
isRegionalBoss: true
spawnCooldown: 3
mainHand: BOW
uniqueLootList:
- archers_hood.yml:0.02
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
