"""Any sheet that the character form can make."""

from hypothesis import strategies as st

from support.strategies import names, numbers
from tableside.games.ghostburn import sheets as rules
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import ABILITIES, SKILLS, TRAITS, Item, Sheet
from tableside.games.ghostburn.weapons import BASES, Group, Weapon
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores

skill = st.sampled_from(["", *SKILLS])
item = st.builds(Item, names, numbers(rules.BONUSES), skill)
items = st.lists(item, max_size=2, unique_by=lambda each: each.name).map(tuple)
abilities = st.fixed_dictionaries(dict.fromkeys(ABILITIES, numbers(rules.ABILITY_SCORES)))
traits = st.dictionaries(st.sampled_from(TRAITS), st.sampled_from(Level).map(int))
base = numbers(BASES)
melee = st.builds(Weapon, names, st.sampled_from([Group.BLADES, Group.BLUNT_FORCE]), base)
gun = st.builds(Weapon, names, st.just(Group.RIFLES), base, numbers(BASES[1:]), base)
ARMS = {
    "weapons": st.lists(melee | gun, max_size=2, unique_by=lambda each: each.name).map(tuple),
    "armor": st.sets(st.sampled_from(Group)).map(lambda some: tuple(g for g in Group if g in some)),
}

PLAYERS = {
    "abilities": abilities.map(Scores),
    "skills": st.dictionaries(st.sampled_from(SKILLS), st.integers(1, 3)).map(Scores),
    "favored": skill,
    "gear": items,
    "augs": items,
    "luck": numbers(rules.LUCK_POINTS),
}
OTHERS = {"threat": st.none() | numbers(rules.THREATS), "traits": traits.map(Scores)}


def sheets(role):
    fields = ARMS | (PLAYERS if role is Role.PROTAGONIST else OTHERS)
    return st.builds(Sheet, set_max_hit_points=st.none() | numbers(rules.HIT_POINTS), **fields)
