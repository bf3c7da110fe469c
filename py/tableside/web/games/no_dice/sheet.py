"""A No Dice character sheet to read: at a glance, and in full."""

from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.sheets import STATS, SavedAction
from tableside.games.no_dice.terms import Cost, Knowledge
from tableside.table.model.words import listed
from tableside.web.games.no_dice.pools import action_points, all_pools, health, pools
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import scores


def summary(character: Character) -> Node:
    return [health(character), character.sheet is not None and all_pools(character)]


def in_full(character: Character) -> Node:
    sheet = character.scores
    parts = {
        "Stats": list(STATS),
        "Abilities": [each.name for each in sheet.abilities],
        "In hand": list(character.reserves),
    }
    influences = ", ".join(f"{each.name} goes with {each.stat}" for each in sheet.abilities)
    return [
        action_points(character),
        [
            h.section(".stack.tight")[h.h3[title], pools(character, names)]
            for title, names in parts.items()
            if names
        ],
        influences and h.p(".hint")[f"{influences}."],
        scores("Saved actions", ((each.name, _terms(each)) for each in sheet.saved)),
    ]


def _terms(saved: SavedAction) -> str:
    is_fixed = saved.kind is Knowledge.KNOWN and not saved.opposed
    parts = (
        listed(filter(None, (saved.ability, saved.stat))),
        f"difficulty {saved.difficulty}" if is_fixed else saved.kind.label,
        "against someone" * saved.opposed,
        str(Cost(saved.cost, saved.effort)),
    )
    return ", ".join(filter(None, parts))
