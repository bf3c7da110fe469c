"""A StoryHammer sheet as the columns of a spreadsheet."""

from collections.abc import Mapping
from typing import Any

from tableside.games.storyhammer.model import sheets
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import (
    ABILITIES,
    LOBES,
    Armor,
    Attack,
    Deck,
    SavedAction,
    Sheet,
)
from tableside.table.model import effects
from tableside.table.model.refusals import require
from tableside.table.spreadsheets.cells import YES_OR_NO, Choice, Number
from tableside.table.spreadsheets.columns import Column, Fields, Items, Layout, ScoreList

_PERCENT = Number(sheets.PERCENTAGES, percent=True)
_SHARE = Number(sheets.SHARES, percent=True)
_RANGE = Choice(
    {None: "Any", **{each: each.value for each in Range}},
    also={"Touch": Range.IMMEDIATE, "Internal": Range.IMMEDIATE, "XLong": Range.X_LONG},
)
_EFFECT = "effect_"


class _OfEffect(Column):
    """A field of the effect that an attack carries. Its cell is empty if there is none."""

    def fields(self, values: Mapping[str, Any], earlier: Fields) -> Fields:
        return {_EFFECT + field: value for field, value in super().fields(values, earlier).items()}

    def cells(self, owner: Any) -> dict[str, str]:
        return super().cells(owner.effect) if owner.effect else {self.heading: ""}

    def spell(self, owner: Any) -> dict[str, object]:
        return {_EFFECT + self.field: owner.effect and super().spell(owner.effect)[self.field]}


def _attack(**fields: Any) -> Attack:
    parts = {f.removeprefix(_EFFECT): fields.pop(f) for f in list(fields) if f.startswith(_EFFECT)}
    require("name" in parts or not any(parts.values()), f"{fields['name']}'s effect needs a name.")
    return Attack(**fields, effect=effects.Effect(**parts) if "name" in parts else None)


_ABILITIES = ScoreList(
    "abilities",
    Number(sheets.ABILITY_SCORES, none="none"),
    ABILITIES,
    sheets.AVERAGE_ABILITY,
    noun="Ability",
)
_LOBES = ScoreList("lobes", Number(sheets.LOBE_SCORES), LOBES, noun="Lobe")
_OF_ANY_ACTION = (
    Column("name", "name", needed=True),
    Column("ability", "ability", among=_ABILITIES),
    Column("lobe", "lobe", among=_LOBES),
    Column("speed", "speed", Choice(sheets.SPEEDS)),
    Column("difficulty", "difficulty", Number(sheets.TARGETS)),
)
_ATTACKS = Items(
    "attacks",
    "Attack",
    _attack,
    *_OF_ANY_ACTION,
    Column("kind", "kind", Choice(sheets.TRAUMA_KINDS)),
    Column("subtype", "subtype"),
    Column("condition", "condition"),
    Column("percent", "trauma", _PERCENT),
    Column("one_short", "one short", _PERCENT),
    Column("two_short", "two short", _PERCENT),
    Column("trained", "trained", YES_OR_NO),
    Column("greatest_range", "range", _RANGE),
    Column("least_range", "least range", _RANGE),
    _OfEffect("name", "effect"),
    _OfEffect("rounds", "effect rounds", Number(effects.DURATIONS)),
    _OfEffect("until_rest", "effect until a rest", YES_OR_NO),
    _OfEffect("harm", "effect trauma", Number(effects.HARMS)),
    _OfEffect("condition", "effect condition"),
    _OfEffect("modifier", "effect modifier", Number(effects.SHIFTS)),
    _OfEffect("to_attacks", "effect on attacks", Number(effects.SHIFTS)),
)


LAYOUT = Layout(
    Sheet,
    _ABILITIES,
    _LOBES,
    Column("size", "Size", Number(sheets.SIZES)),
    Column("set_max_vim", "Max Vim", Number(sheets.MAX_VIMS)),
    _ATTACKS,
    Items(
        "armor",
        "Armor",
        Armor,
        Column("against", "against", Choice(sheets.ARMOR_KINDS), needed=True),
        Column("success", "success", _SHARE),
        Column("one_short", "one short", _SHARE),
        Column("two_short", "two short", _SHARE),
    ),
    Items(
        "saved",
        "Action",
        SavedAction,
        *_OF_ANY_ACTION,
        Column("pass_fail", "pass or fail", YES_OR_NO),
        Column("opposed", "opposed", YES_OR_NO),
    ),
    ScoreList("vulnerabilities", _PERCENT, noun="Vulnerability"),
    Column("deck", "Deck", Choice({deck: deck.capitalize() for deck in Deck})),
    worked_out=lambda character: {"max_vim": character.sheet.max_vim},
)
