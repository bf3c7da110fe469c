"""Any sheet that the character form can make."""

from hypothesis import strategies as st

from strategies import names, numbers
from tableside.games.ghostburn import sheets as rules
from tableside.games.ghostburn.sheets import ABILITIES, SKILLS, TRAITS, Item, Sheet
from tableside.table.encounter import Role
from tableside.table.scores import Scores

skill = st.sampled_from(["", *SKILLS])
item = st.builds(Item, names, numbers(rules.BONUSES), skill)
items = st.lists(item, max_size=2, unique_by=lambda each: each.name).map(tuple)
hit_points = st.none() | numbers(rules.HIT_POINTS)


def some(scores, values):
    return st.dictionaries(st.sampled_from(scores), st.sampled_from(values)).map(Scores)


def sheets(role):
    if role is not Role.PROTAGONIST:
        threat, traits = st.none() | numbers(rules.THREATS), some(TRAITS, [8, 14, 20, 26, 32])
        return st.builds(Sheet, threat=threat, traits=traits, set_max_hit_points=hit_points)
    abilities = st.fixed_dictionaries(dict.fromkeys(ABILITIES, numbers(rules.ABILITY_SCORES)))
    return st.builds(
        Sheet,
        abilities=abilities.map(Scores),
        skills=some(SKILLS, [1, 2, 3]),
        favored=skill,
        gear=items,
        augs=items,
        luck=numbers(rules.LUCK_POINTS),
        set_max_hit_points=hit_points,
    )
