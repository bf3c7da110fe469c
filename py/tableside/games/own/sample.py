"""A ready-made scene for any game, with scores spread across its own ranges."""

from tableside.games.own.characters import Attack, Character, Sheet
from tableside.games.own.description.rules import Rules, ScoreList
from tableside.games.own.scene import Scene
from tableside.table.model.emblems import Emblem
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores

_CAST = (
    ("wren", "Wren", Role.PROTAGONIST, Attack("Sabre", 1, 8)),
    ("hale", "Hale", Role.PROTAGONIST, Attack("Crossbow", 1, 6, 1)),
    ("pip", "Pip", Role.PROTAGONIST, Attack("Knife", 1, 4, 1)),
    ("capt", "Captain", Role.ANTAGONIST, Attack("Cutlass", 1, 6)),
    ("look", "Lookout", Role.ANTAGONIST, Attack("Cudgel", 1, 4)),
)
_FACES = {"wren": Emblem("fencer"), "hale": Emblem("hunter"), "pip": Emblem("rogue")}


def sample(rules: Rules) -> Scene:
    cast = []
    for seat, (who, name, role, attack) in enumerate(_CAST):
        sheet = Sheet(
            Scores({name: n for each in rules.lists for name, n in _spread(each, seat).items()}),
            Scores({track.name: track.most for track in rules.tracks}),
            armor=int(name == "Captain" and bool(rules.attacks)),
            attacks=(attack,) * bool(rules.attacks),
        )
        cast.append(Character(id=who, name=name, role=role, sheet=sheet, emblem=_FACES.get(who)))
    return Scene(title="Tern Row", rules=rules, cast=tuple(cast))


def _spread(scores: ScoreList, seat: int) -> dict[str, int]:
    """Each character is best at a different score, and weak at one."""
    values = scores.values
    usual, step = values.index(scores.usual), max(1, len(values) // 12)
    places = {
        n: usual + step * (1, 0, -1, 2)[(at - seat - 1) % 4] for at, n in enumerate(scores.names)
    }
    return {name: values[min(max(at, 0), len(values) - 1)] for name, at in places.items()}
