"""A Ghostburn sheet as the columns of a spreadsheet."""

from tableside.games.ghostburn import sheets
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import ABILITIES, BONUSES, SKILLS, TRAITS, Item, Sheet
from tableside.table.encounter import Role
from tableside.table.spreadsheets.cells import Choice, Number
from tableside.table.spreadsheets.columns import Column, Items, Layout, ScoreList

_SKILL = Choice({skill: skill for skill in sorted(SKILLS)} | {"": "None"})
_LEVEL = Choice(
    {level.value: level.label for level in Level} | {0: "None"},
    also={word: level.value for level in Level for word in (level.name, str(level.value))},
)
_ITEM = (
    Column("name", "name", needed=True),
    Column("bonus", "bonus", Number(BONUSES)),
    Column("skill", "skill", _SKILL),
)

LAYOUT = Layout(
    Sheet,
    Column("set_max_hit_points", "Hit points", Number(sheets.HIT_POINTS)),
    players=(
        ScoreList("abilities", Number(sheets.ABILITY_SCORES), ABILITIES, default=2),
        ScoreList("skills", Number(BONUSES), SKILLS),
        Column("favored", "Favored skill", _SKILL),
        Column("luck", "Luck", Number(sheets.LUCK_POINTS), assumed=Sheet().luck),
        Items("gear", "Gear", Item, *_ITEM),
        Items("augs", "Aug", Item, *_ITEM),
    ),
    others=(
        Column("threat", "Threat", Number(sheets.THREATS)),
        ScoreList("traits", _LEVEL, TRAITS),
    ),
    roles={
        Role.PROTAGONIST: "Player character",
        Role.ANTAGONIST: "Opponent",
        Role.NEUTRAL: "Neutral",
    },
    worked_out=lambda character: {"max_hit_points": character.max_hit_points},
)
