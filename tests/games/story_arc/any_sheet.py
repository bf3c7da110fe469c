"""Any sheet that the character form can make."""

from hypothesis import strategies as st

from support.strategies import own_scores
from tableside.games.story_arc.characters import Sheet
from tableside.games.story_arc.pools import ATTRIBUTES, SKILLS


def sheets(role):
    return st.builds(Sheet, own_scores(ATTRIBUTES), own_scores(SKILLS))
