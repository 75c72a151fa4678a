# How each origin changes the damage that its player takes.

- { key: none, damage_taken: 0 }
- { key: hubris, damage_taken: 0.2 }
- { key: berserkergang, damage_taken: 0.3 }
# Once the dragon has been beaten.
- { key: athena, damage_taken: -0.25 }
- { key: vishnu, damage_taken: -0.15 }
