"""Other secret effects, for the law that secrets change nothing that the table sees."""

from dataclasses import replace

from tableside.table.model.effects import MOST_EFFECTS, Effect


def cursed(character, rng):
    known = tuple(effect for effect in character.effects if not effect.secret)
    shift = rng.randint(-9, 9)
    curse = Effect("Unheard of", 2, harm=3, modifier=shift, to_attacks=-shift, secret=True)
    return replace(character, effects=(*known, curse)[:MOST_EFFECTS])
