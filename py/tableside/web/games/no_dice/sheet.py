"""A No Dice character sheet to read: at a glance, and in full."""

from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.sheets import STATS, SavedAction
from tableside.games.no_dice.terms import Cost, Knowledge
from tableside.table.model.words import labelled, listed
from tableside.web.games.no_dice.pools import action_points, all_pools, health
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.sheets import SheetParts


def summary(character: Character) -> Node:
    return [health(character), character.sheet is not None and all_pools(character)]


def in_full(character: Character) -> SheetParts:
    """A score shows what is left of its pool."""
    sheet = character.scores

    def left(pool: str) -> tuple[str, str]:
        now, full = character.left(pool), sheet.pools[pool]
        return pool, str(now) if now == full else f"{now}/{full}"

    lost = (f"{pool} has lost {points} to damage" for pool, points in character.damage.items())
    return SheetParts(
        [h.p[health(character)], action_points(character)],
        {"Stats": list(map(left, STATS)), "Abilities": [left(a.name) for a in sheet.abilities]},
        [*(labelled(*each) for each in character.reserves.items()), *lost],
        [
            *((each.name, _terms(each)) for each in sheet.saved),
            *((each.name, f"goes with {each.stat}") for each in sheet.abilities),
        ],
    )


def _terms(saved: SavedAction) -> str:
    is_fixed = saved.kind is Knowledge.KNOWN and not saved.opposed
    parts = (
        listed(filter(None, (saved.ability, saved.stat))),
        f"difficulty {saved.difficulty}" if is_fixed else saved.kind.label,
        "against someone" * saved.opposed,
        str(Cost(saved.cost, saved.effort)),
    )
    return ", ".join(filter(None, parts))
