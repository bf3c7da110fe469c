"""Hypothesis strategies for what people can type into a character form."""

from hypothesis import strategies as st

from tableside.table.model.scores import Scores
from tableside.table.model.validation import LONGEST_NAME

AWKWARD_NAMES = [
    *("=1+1", "'=1+1", "+1", "-x", "-1", "@SUM(A1)", "'quoted", "'", '"=1"'),
    *("a;=1+1;", "a\t=1", "a\n=1", 'a;"=1"', "Smith, J", '"Mad" Jack', "trailing,"),
    *('<b>Zoë</b> "龍" 🐉', "Zoe\u0308", "Name", "Total", "none", "#1", "a: b", "=" * LONGEST_NAME),
    *("—", "'N/A", "#REF!", "a|b"),
]

names = st.one_of(
    st.sampled_from(AWKWARD_NAMES),
    st.text("=+-@'\",;:#\t\r\n aA1", max_size=8).map(str.strip).filter(bool),
    st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=LONGEST_NAME)
    .map(str.strip)
    .filter(bool),
)


def numbers(allowed):
    return st.integers(allowed[0], allowed[-1])


def own_scores(allowed, taken=()):
    """As in the form, no two names differ only by case."""
    fresh = names.filter(lambda name: name.casefold() not in map(str.casefold, taken))
    pairs = st.lists(
        st.tuples(fresh, numbers(allowed)), max_size=3, unique_by=lambda pair: pair[0].casefold()
    )
    return pairs.map(dict).map(Scores)
