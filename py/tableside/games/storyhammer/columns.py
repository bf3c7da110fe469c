"""A StoryHammer sheet as the columns of a spreadsheet."""

from tableside.games.storyhammer import sheets
from tableside.games.storyhammer.sheets import (
    ABILITIES,
    LOBES,
    Armor,
    Attack,
    Deck,
    SavedAction,
    Sheet,
)
from tableside.table.spreadsheets.cells import YES_OR_NO, Choice, Number
from tableside.table.spreadsheets.columns import Column, Items, Layout, ScoreList

_PERCENT = Number(sheets.PERCENTAGES, percent=True)
_SHARE = Number(sheets.SHARES, percent=True)

_ABILITIES = ScoreList(
    "abilities",
    Number(sheets.ABILITY_SCORES, none="none"),
    ABILITIES,
    sheets.AVERAGE_ABILITY,
    noun="Ability",
)
_LOBES = ScoreList("lobes", Number(sheets.LOBE_SCORES), LOBES, noun="Lobe")
_ATTACKS = Items(
    "attacks",
    "Attack",
    Attack,
    Column("name", "name", needed=True),
    Column("ability", "ability", among=_ABILITIES),
    Column("lobe", "lobe", among=_LOBES),
    Column("speed", "speed", Choice(sheets.SPEEDS)),
    Column("difficulty", "difficulty", Number(sheets.TARGETS)),
    Column("kind", "kind", Choice(sheets.TRAUMA_KINDS)),
    Column("subtype", "subtype"),
    Column("condition", "condition"),
    Column("percent", "trauma", _PERCENT),
    Column("one_short", "one short", _PERCENT),
    Column("two_short", "two short", _PERCENT),
    Column("trained", "trained", YES_OR_NO),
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
        Column("name", "name", needed=True),
        Column("ability", "ability", among=_ABILITIES),
        Column("lobe", "lobe", among=_LOBES),
        Column("speed", "speed", Choice(sheets.SPEEDS)),
        Column("difficulty", "difficulty", Number(sheets.TARGETS)),
        Column("pass_fail", "pass or fail", YES_OR_NO),
        Column("opposed", "opposed", YES_OR_NO),
    ),
    ScoreList("vulnerabilities", _PERCENT, noun="Vulnerability"),
    Column("deck", "Deck", Choice({deck: deck.capitalize() for deck in Deck})),
    worked_out=lambda character: {"max_vim": character.sheet.max_vim},
)
