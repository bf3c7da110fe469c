"""Small turns of phrase that ledgers, the log and the screens share."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction

_UNSOUNDED = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# The words of one name, with the spaces, hyphens and joiners between them, up to what could move.
_RIGHT_TO_LEFT_WORDS = re.compile(
    f"{_RIGHT_TO_LEFT}(?:[ '\"\u200c\u200d-]*{_RIGHT_TO_LEFT})*+(?![ ,:.']*[A-Za-z])"
)


def in_reading_order(text: str) -> str:
    r"""`text` for showing, so that no name in it can reorder the numbers around it.

    Marks that set a direction are dropped. Right-to-left words would draw a number that follows
    them to their left, so an invisible left-to-right mark ends them.

    >>> in_reading_order("Ox\u202e suffers 16"), in_reading_order("\u05d3\u05df: 16")[2:]
    ('Ox suffers 16', '\u200e: 16')
    """
    if text.isascii():
        return text
    return _RIGHT_TO_LEFT_WORDS.sub("\\g<0>\u200e", _DIRECTION_MARKS.sub("", text))


def folded(text: str) -> str:
    """`text` for comparing, whatever its case and accents, and however a phone typed it.

    >>> folded("Zoë’s −1")
    "zoe's -1"
    """
    if text.isascii():
        return text.lower()
    typed = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").replace("−", "-")
    return _UNSOUNDED.sub("", unicodedata.normalize("NFKD", typed)).casefold()


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return numeral(number) if number < 0 else f"+{number}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "card"), counted(3, "die", "dice")
    ('1 card', '3 dice')
    """
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def deed_of(who: str, deed: str) -> str:
    """A name of three words or more is seldom a noun.

    >>> deed_of("Isa", "Boat hook"), deed_of("Isa", "Watch the clerk")
    ("Isa's Boat hook", "Isa's “Watch the clerk”")
    """
    return f"{who}'s “{deed}”" if deed.split()[2:] else f"{who}'s {deed}"


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    """
    >>> listed(["Isa", "Tam", "Odo"])
    'Isa, Tam and Odo'
    """
    *others, last = list(names) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def listed_briefly(names: Sequence[str], most: int = 2) -> str:
    """Past `most` names the rest are counted, unless there is only one to count.

    >>> listed_briefly(["Isa", "Tam", "Odo"]), listed_briefly(["Isa", "Tam", "Odo"], most=1)
    ('Isa, Tam and Odo', 'Isa and 2 more')
    """
    rest = len(names) - most
    return listed([*names[:most], f"{rest} more"] if rest > 1 else names)


def labelled(name: object, number: object) -> str:
    """A line of such pairs breaks between them, and not inside one."""
    return f"{name}\N{NO-BREAK SPACE}{number}"


def rough(chance: Fraction) -> str:
    """A chance in whole percent, for where there is little room. It too claims no certainty.

    >>> rough(Fraction(2, 3)), rough(Fraction(999, 1000)), rough(Fraction(1))
    ('67%', '99%', '100%')
    """
    whole = round(100 * chance.numerator / chance.denominator)
    return f"{whole if chance.denominator == 1 else min(max(whole, 1), 99)}%"


def percent(chance: Fraction) -> str:
    """A chance to one decimal, never rounded into a certainty.

    >>> percent(Fraction(1, 4)), percent(Fraction(2, 3)), percent(Fraction(9999, 10000))
    ('25%', '66.7%', '>99.9%')
    """
    tenths = round(chance * 1000)
    if tenths == 0 and chance > 0:
        return "<0.1%"
    if tenths == 1000 and chance < 1:
        return ">99.9%"
    return f"{tenths / 10:g}%"
