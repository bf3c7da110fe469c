"""A Story Arc sheet as the columns of a spreadsheet."""

from tableside.games.story_arc.characters import Sheet
from tableside.games.story_arc.pools import ATTRIBUTES, SKILLS
from tableside.table.spreadsheets.cells import Number
from tableside.table.spreadsheets.columns import Layout, ScoreList

# The published page names one score in each list. For any other, the heading must say which.
LAYOUT = Layout(
    Sheet,
    ScoreList("attributes", Number(ATTRIBUTES), noun="Attribute", known=["Strength"]),
    ScoreList("skills", Number(SKILLS), noun="Skill", known=["Jumping"]),
)
