"""Any sheet that the character form can make."""

from hypothesis import strategies as st

from support.strategies import numbers, own_scores
from tableside.games.no_dice.sheets import RESERVES, SCORES, STATS, Ability, SavedAction, Sheet
from tableside.games.no_dice.terms import COSTS, NUMBERS, Effort, Knowledge
from tableside.table.model.scores import Scores


@st.composite
def sheets(draw, role):
    abilities = draw(own_scores(SCORES, STATS + RESERVES))
    saved = st.builds(
        SavedAction,
        st.sampled_from(["Climb", "=Shove"]),
        st.sampled_from(Knowledge),
        st.sampled_from(["", *abilities]),
        st.sampled_from(["", *STATS]),
        st.booleans(),
        numbers(NUMBERS),
        *(numbers(COSTS), st.sampled_from(Effort)) * 2,
    )
    return Sheet(
        Scores({stat: draw(numbers(SCORES)) for stat in STATS}),
        tuple(Ability(*each, draw(st.sampled_from(STATS))) for each in abilities.items()),
        tuple(draw(st.lists(saved, unique_by=lambda each: each.name, max_size=2))),
    )
