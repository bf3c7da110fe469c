"""The nouns: a scene, its cast, actions, ledgers, zones, effects, clocks and notes."""
