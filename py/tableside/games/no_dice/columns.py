"""A No Dice sheet as the columns of a spreadsheet."""

from tableside.games.no_dice.characters import HELD, ROLES
from tableside.games.no_dice.sheets import ORDINARY, RESERVES, SCORES, STATS, Ability, Sheet
from tableside.table.spreadsheets.cells import Choice, Number
from tableside.table.spreadsheets.columns import Column, Items, Layout, ScoreList

LAYOUT = Layout(
    Sheet,
    ScoreList("stats", Number(SCORES), STATS, ORDINARY),
    Items(
        "abilities",
        "Ability",
        Ability,
        Column("name", "name", needed=True),
        Column("score", "score", Number(SCORES), needed=True),
        Column("stat", "stat", Choice({stat: stat for stat in STATS}), needed=True),
    ),
    held=[ScoreList("reserves", Number(HELD), RESERVES)],
    roles=ROLES,
    worked_out=lambda character: {"hit_points": character.full_hit_points},
)
