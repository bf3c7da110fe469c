"""Any sheet that the character form can make."""

from hypothesis import strategies as st

from support.strategies import names, numbers, own_scores
from tableside.games.storyhammer.model import sheets as rules
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import (
    ABILITIES,
    LOBES,
    Armor,
    Attack,
    Deck,
    Sheet,
    Trauma,
)
from tableside.table.model import effects
from tableside.table.model.scores import Scores

percents, shares = numbers(rules.PERCENTAGES), numbers(rules.SHARES)
armor = st.builds(Armor, st.sampled_from([None, *Trauma]), shares, shares, shares)
shifts = numbers(effects.SHIFTS)
carried = st.builds(
    effects.Effect,
    names,
    st.none() | numbers(effects.DURATIONS),
    numbers(effects.HARMS),
    st.just("") | names,
    shifts,
    shifts,
) | st.builds(effects.Effect, names, until_rest=st.just(True))


def attacks(abilities, lobes):
    return st.builds(
        Attack,
        name=names,
        ability=st.sampled_from(list(abilities) or ["Labor"]),
        lobe=st.sampled_from(["", *LOBES, *lobes]),
        speed=st.sampled_from(list(rules.SPEEDS)),
        difficulty=numbers(rules.TARGETS),
        kind=st.sampled_from(Trauma),
        subtype=st.just("") | names,
        condition=st.just("") | names,
        percent=percents,
        one_short=st.none() | percents,
        two_short=st.none() | percents,
        trained=st.booleans(),
        greatest_range=st.none() | st.sampled_from(list(Range)[2:]),
        least_range=st.none() | st.sampled_from(list(Range)[:3]),
        effect=st.none() | carried,
    )


def scores(usual, allowed):
    some = st.dictionaries(st.sampled_from(usual), st.integers(1, allowed[-1]))
    return st.builds(lambda a, b: Scores({**a, **b}), some, own_scores(allowed, usual))


@st.composite
def sheets(draw, role):
    abilities = draw(scores(ABILITIES, rules.ABILITY_SCORES))
    lobes = draw(scores(LOBES, rules.LOBE_SCORES))
    max_vim = numbers(rules.MAX_VIMS)
    return Sheet(
        abilities,
        lobes,
        draw(numbers(rules.SIZES)),
        draw(st.none() | max_vim if set(abilities) & set(rules.VIM_ABILITIES) else max_vim),
        tuple(draw(st.lists(attacks(abilities, lobes), max_size=2, unique_by=lambda a: a.name))),
        tuple(draw(st.lists(armor, max_size=2, unique_by=lambda a: a.against))),
        draw(own_scores(rules.PERCENTAGES)),
        draw(st.sampled_from(Deck)),
    )
