"""Any sheet that the character form can make, in the game that the sample plays."""

from hypothesis import strategies as st

from support.strategies import names
from tableside.games.own.characters import ARMORS, DAMAGE_BONUSES, DAMAGE_DICE, Attack, Sheet
from tableside.games.own.description.rules import MAXIMUMS, USUAL_SIZES
from tableside.games.own.game import GAME
from tableside.table.model.scores import Scores


def sheets(role):
    rules, one_of = GAME.rules, st.sampled_from
    scores = {name: one_of(each.values) for name, each in rules.list_of.items()}
    maximums = {track.name: one_of(MAXIMUMS) for track in rules.tracks}
    parts = (DAMAGE_DICE, USUAL_SIZES, DAMAGE_BONUSES, ("", *rules.lists[0].names))
    attack = st.builds(Attack, names, *map(one_of, parts))
    return st.builds(
        Sheet,
        st.fixed_dictionaries(scores).map(Scores),
        st.fixed_dictionaries(maximums).map(Scores),
        one_of(ARMORS),
        st.lists(attack, max_size=3, unique_by=lambda each: each.name.casefold()).map(tuple),
    )
