"""A sheet as the columns of a spreadsheet, which follow from the game's description."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from tableside.games.own.characters import (
    ARMORS,
    DAMAGE_BONUSES,
    DAMAGE_DICE,
    Attack,
    Sheet,
    roles,
)
from tableside.games.own.description.kinds import SIZES
from tableside.games.own.description.rules import MAXIMUMS, Rules
from tableside.games.own.game import OwnGame
from tableside.table.model.scores import Scores
from tableside.table.spreadsheets.cells import Number, folded, guarded, unguarded
from tableside.table.spreadsheets.columns import Column, Fields, Items, Layout, Part, Slot


class _Size(Number):
    """A die's size, which people write as d8."""

    def read(self, text: str) -> int | None:
        return super().read(re.sub(r"(?i)^\s*1?d(?=\d)", "", text))


class _Numbers(Part):
    """Each is headed by its name, or as “Score: Gear” where that would mean something else."""

    def __init__(
        self,
        field: str,
        cells: Mapping[str, Number],
        usual: Mapping[str, int],
        number: Callable[[Any, str], int],
        plain: Layout,
    ) -> None:
        self.field, self.scores, self._cells, self._number = field, usual, cells, number
        words = [folded(name) for name in usual]
        self._headings = {
            name: name
            if word and words.count(word) == 1 and not (plain.slot(name) or ":" in name)
            else f"Score: {name}"
            for name, word in zip(usual, words, strict=True)
        }

    def slot(self, heading: str) -> Slot | None:
        for reading in (str.casefold, folded):
            for name, own in self._headings.items():
                if reading(own) == reading(unguarded(heading)):
                    return Slot(self, name, self._cells[name])
        return None

    def fields(self, values: Mapping[str, int], earlier: Fields) -> Fields:
        return {self.field: Scores({**self.scores, **values})}

    def cells(self, owner: object) -> dict[str, str]:
        return {guarded(own): str(self._number(owner, n)) for n, own in self._headings.items()}

    def spell(self, owner: object) -> dict[str, object]:
        return {self.field: {name: self._number(owner, name) for name in self.scores}}


def described(game: OwnGame) -> Layout:
    return _layout(game.rules)


@lru_cache(maxsize=4)
def _layout(rules: Rules) -> Layout:
    fighting = _fighting(rules) if rules.attacks else ()
    plain, lists = Layout(Sheet, *fighting), rules.list_of
    scores = _Numbers(
        "scores",
        {
            name: (_Size if each.are_dice else Number)(range(each.lowest, each.highest + 1))
            for name, each in lists.items()
        },
        {name: each.usual for name, each in lists.items()},
        lambda sheet, name: sheet.score(rules, name),
        plain,
    )
    maximums = _Numbers(
        "maximums",
        {track.name: Number(MAXIMUMS) for track in rules.tracks},
        {track.name: track.most for track in rules.tracks},
        lambda sheet, name: sheet.most(rules.track(name)),
        plain,
    )
    return Layout(Sheet, scores, maximums, *fighting, roles=roles(rules))


def _fighting(rules: Rules) -> tuple[Part, ...]:
    attack = [
        Column("name", "name", needed=True),
        Column("dice", "dice", Number(DAMAGE_DICE)),
        Column("size", "die", _Size(SIZES)),
        Column("bonus", "bonus", Number(DAMAGE_BONUSES)),
        Column("score", "score"),
    ]
    if rules.attacks[1:]:
        attack.append(Column("kind", "roll"))
    return Column("armor", "Armor", Number(ARMORS)), Items("attacks", "Attack", Attack, *attack)
