name: The Frost Giant
entityType: RAVAGER
level: 55
healthMultiplier: 30
damageMultiplier: 1.5
isRegionalBoss: true
spawnCooldown: 120
powers:
- photon_ray.yml
- invulnerability_arrow.yml
spawnLocations:
- frozen_peak,0,64,0,0,0
