name: Shield of the Tide
material: SHIELD
itemType: unique
potionEffects:
- RESISTANCE,0,self,continuous
