# A small made-up server, to try bossmath on. The README shows how.
damageToEliteMobMultiplierV2: 1
damageToPlayerMultiplierV2: 1
normalizedDamageToEliteMultiplier: 1
normalizedDamageToPlayerMultiplier: 1
scaledDamageToEliteMultiplier: 1
scaledDamageToPlayerMultiplier: 1
