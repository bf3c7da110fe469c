"""A Ghostburn sheet as the columns of a spreadsheet."""

from tableside.games.ghostburn import sheets
from tableside.games.ghostburn.characters import ROLES
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import ABILITIES, SKILLS, TRAITS, Item, Sheet
from tableside.table.spreadsheets.cells import Choice, Number
from tableside.table.spreadsheets.columns import Column, Items, Layout, ScoreList

_BONUS = Number(sheets.BONUSES)
_SKILL = Choice({"": "None"} | {skill: skill for skill in SKILLS})
_LEVEL = Choice(
    {0: "None"} | {level.value: level.label for level in Level},
    also={word: level.value for level in Level for word in (level.name, str(level.value))},
)
_ITEM = (
    Column("name", "name", needed=True),
    Column("bonus", "bonus", _BONUS, needed=True),
    Column("skill", "skill", _SKILL),
)

LAYOUT = Layout(
    Sheet,
    Column("set_max_hit_points", "Hit points", Number(sheets.HIT_POINTS)),
    players=(
        ScoreList("abilities", Number(sheets.ABILITY_SCORES), ABILITIES, sheets.STARTING_ABILITY),
        ScoreList("skills", _BONUS, SKILLS),
        Column("favored", "Favored skill", _SKILL),
        Column("luck", "Luck", Number(sheets.LUCK_POINTS), assumed=Sheet().luck),
        Items("gear", "Gear", Item, *_ITEM),
        Items("augs", "Aug", Item, *_ITEM),
    ),
    others=(
        Column("threat", "Threat", Number(sheets.THREATS)),
        ScoreList("traits", _LEVEL, TRAITS),
    ),
    roles=ROLES,
    worked_out=lambda character: {"max_hit_points": character.max_hit_points},
)
