"""Whether a text names someone, in any case, plural or possessive."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tableside.table.model.words import folded


@lru_cache(maxsize=4096)
def names_one_of(secrets: frozenset[str], text: str) -> bool:
    return bool(_pattern(secrets).search(_spaced(text)))


_TITLES = (
    "admiral|aunt|baron|baroness|bishop|brother|captain|chief|colonel|commander|count|countess|dame"
    "|doctor|dr|duchess|duke|elder|emperor|empress|father|general|inspector|king|lady|lieutenant"
    "|lord|madam|madame|master|mayor|miss|mistress|mother|mr|mrs|ms|prince|princess|professor|queen"
    "|saint|sergeant|sheriff|sir|sister|uncle"
)
_LINKS = "the|of|at|in|on|to|by|from|with|under|and|de|van|von"


@lru_cache(maxsize=512)
def short_forms(name: str) -> tuple[str, ...]:
    """The words after a title, or else the one before an epithet. Any other may be an everyday one.

    >>> short_forms("Sir Gareth Holt"), short_forms("Old Tom the Red"), short_forms("Bell Warden")
    (('Gareth', 'Holt'), ('Tom',), ())
    """
    word = rf"(?!(?:{_LINKS}|{_TITLES})\b)[^\s,]{{2,}}"
    titled = re.match(rf"(?i)(?:the )?(?:(?:{_TITLES})\.? )+((?:{word}(?: |,|$))+)", name)
    found = titled or re.search(rf"(?i)(?:^| )({word}),? the \w", name)
    return tuple(found[1].strip(" ,").split()) if found and not name[-1].isdigit() else ()


@lru_cache(maxsize=16)
def _pattern(names: frozenset[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(_forms, sorted(names))))


_PLURALS = {
    "fe": "ves",
    "f": "ves",
    "y": "ies",
    "man": "men",
    "us": "i",
    "ouse": "ice",
    "oose": "eese",
    "ox": "oxen",
    "child": "children",
    "person": "people",
    **{ending: f"{ending}es" for ending in ("s", "x", "z", "ch", "sh", "o")},
}
# Chinese, Japanese, Korean and Thai put no space between a name and the word or particle after it.
_UNSPACED = "[\u0e00-\u0e7f\u1100-\u11ff\u3040-\u9fff]"
_LETTER = r"[^\W_]"


def _spaced(text: str) -> str:
    """So that no name's pattern holds those scripts' ranges, which are very slow to compile."""
    plain = folded(text)
    return plain if plain.isascii() else re.sub(_UNSPACED, r" \g<0> ", plain)


def _forms(name: str) -> str:
    """A pattern for a name as one or many, however its words are joined, and with no article."""
    words = re.findall(r"[^\W_]+", re.sub(r"^(?:the|an?) ", "", _spaced(name)))
    if not words:
        return re.escape(folded(name).strip() or name)
    joined = r"[\W_]*".join(f"(?:{'|'.join(_numbers(word))})" for word in words)
    return f"(?<!{_LETTER}){joined}(?!{_LETTER})"


def _numbers(word: str) -> Iterator[str]:
    yield word if word.isdigit() else f"{word}s?"
    for one, many in (*_PLURALS.items(), ("", "s")):
        if one and word.endswith(one):
            yield word.removesuffix(one) + many
        if word.endswith(many) and len(word) - len(many) + len(one) > 2:
            yield word.removesuffix(many) + one
