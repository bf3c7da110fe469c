"""A Ghostburn sheet as the columns of a spreadsheet."""

import re

from tableside.games.ghostburn import sheets
from tableside.games.ghostburn.characters import ROLES
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import ABILITIES, SKILLS, TRAITS, Item, Sheet
from tableside.games.ghostburn.weapons import BASES, Group, Weapon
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
_GROUP = Choice({group: group.value for group in Group})
_BASE = Number(BASES)


class _Groups:
    """Any number of groups of weapon, such as “Blades, Small Arms”."""

    def read(self, text: str) -> tuple[Group, ...]:
        named = {_GROUP.read(each) for each in re.split("[,;/]| and ", text) if each.strip()}
        return tuple(group for group in Group if group in named)

    def write(self, groups: tuple[Group, ...]) -> str:
        return ", ".join(groups)

    def spell(self, groups: tuple[Group, ...]) -> object:
        return [group.value for group in groups]


LAYOUT = Layout(
    Sheet,
    Column("set_max_hit_points", "Hit points", Number(sheets.HIT_POINTS)),
    Column("armor", "Armor against", _Groups()),
    Items(
        "weapons",
        "Weapon",
        Weapon,
        Column("name", "name", needed=True),
        Column("group", "group", _GROUP, needed=True),
        Column("damage", "damage", _BASE, needed=True),
        Column("burst", "burst", _BASE),
        Column("auto", "auto", _BASE),
    ),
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
