"""A No Dice sheet as the columns of a spreadsheet."""

from tableside.games.no_dice.characters import HELD, ROLES
from tableside.games.no_dice.sheets import (
    ORDINARY,
    RESERVES,
    SCORES,
    STATS,
    Ability,
    SavedAction,
    Sheet,
)
from tableside.games.no_dice.terms import COSTS, NUMBERS, Effort, Knowledge
from tableside.table.model.scores import Scores
from tableside.table.spreadsheets.cells import YES_OR_NO, Choice, Number
from tableside.table.spreadsheets.columns import Column, Items, Layout, ScoreList


class _AbilitiesOf(ScoreList):
    """Abilities headed as “Smarts: Rigging”. The export numbers them, which keeps their order."""

    def cells(self, owner: object) -> dict[str, str]:
        return {}

    def spell(self, owner: object) -> dict[str, object]:
        return {}


def _sheet(
    stats: Scores, abilities: tuple[Ability, ...], saved: tuple[SavedAction, ...], **by_stat: Scores
) -> Sheet:
    headed = (Ability(name, score, stat) for stat in STATS for name, score in by_stat[stat].items())
    return Sheet(stats, (*abilities, *headed), saved)


_EFFORT = Choice({effort: effort.capitalize() for effort in Effort})

LAYOUT = Layout(
    _sheet,
    ScoreList("stats", Number(SCORES), STATS, ORDINARY),
    Items(
        "abilities",
        "Ability",
        Ability,
        Column("name", "name", needed=True),
        Column("score", "score", Number(SCORES), needed=True),
        Column("stat", "stat", Choice({stat: stat for stat in STATS}), needed=True),
    ),
    *(_AbilitiesOf(stat, Number(SCORES), noun=stat) for stat in STATS),
    Items(
        "saved",
        "Action",
        SavedAction,
        Column("name", "name", needed=True),
        Column("kind", "kind", Choice({kind: kind.label for kind in Knowledge})),
        Column("ability", "ability"),
        Column("stat", "stat", Choice({stat: stat for stat in ("", *STATS)})),
        Column("opposed", "opposed", YES_OR_NO),
        Column("difficulty", "difficulty", Number(NUMBERS)),
        Column("cost", "cost", Number(COSTS)),
        Column("effort", "effort", _EFFORT),
        Column("price", "price", Number(COSTS)),
        Column("price_effort", "price effort", _EFFORT),
    ),
    held=[ScoreList("reserves", Number(HELD), RESERVES)],
    roles=ROLES,
    worked_out=lambda character: {"hit_points": character.full_hit_points},
)
