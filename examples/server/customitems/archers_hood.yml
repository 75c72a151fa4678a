name: Archer's Hood
material: LEATHER_HELMET
itemType: unique
potionEffects:
- STRENGTH,0,self,continuous
