name: Lost Miner
entityType: ZOMBIE
level: 15
healthMultiplier: 1
damageMultiplier: 1
isRegionalBoss: true
spawnCooldown: 2
spawnLocations:
- old_mine,0,64,0,0,0
- old_mine,8,64,13,0,0
- old_mine,16,64,26,0,0
- old_mine,24,64,39,0,0
- old_mine,32,64,12,0,0
- old_mine,40,64,25,0,0
- old_mine,48,64,38,0,0
- old_mine,56,64,11,0,0
- old_mine,64,64,24,0,0
- old_mine,72,64,37,0,0
- old_mine,80,64,10,0,0
- old_mine,88,64,23,0,0
- old_mine,96,64,36,0,0
- old_mine,104,64,9,0,0
