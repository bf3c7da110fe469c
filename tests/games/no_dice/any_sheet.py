"""Any sheet that the character form can make."""

from hypothesis import strategies as st

from support.strategies import numbers, own_scores
from tableside.games.no_dice.sheets import RESERVES, SCORES, STATS, Ability, Sheet
from tableside.table.scores import Scores


@st.composite
def sheets(draw, role):
    abilities = draw(own_scores(SCORES, STATS + RESERVES))
    return Sheet(
        Scores({stat: draw(numbers(SCORES)) for stat in STATS}),
        tuple(Ability(*each, draw(st.sampled_from(STATS))) for each in abilities.items()),
    )
