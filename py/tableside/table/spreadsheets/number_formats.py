"""A workbook's number as its format shows it, in English. ECMA-376, part 1, 18.8.31 has the rules.

openpyxl gives only the format's code. ssf, which applies one in full, needs Babel and its locales,
which are too much to send to a phone.
"""

import operator
import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(r'(?is)"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|e[-+]|y+|m+|d+|h+|s+|.')
_CONDITION = re.compile(r"\[([<>=]+)(-?[\d.]+)]")
_CLOCK = re.compile(r"(?i)y+|m+|d+|h+|s+|\[(?:h+|m+|s+)]")
_FRACTION = re.compile(r"([#0?]+ +)?[#0?]+/([#0?]+|\d+)")
_TAIL = re.compile(r"/\d+|,+")
_TESTS = {"<": "lt", "<=": "le", "=": "eq", ">": "gt", ">=": "ge", "<>": "ne"}
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(number: float, code: str, epoch: datetime, *, bare: bool = False) -> str:
    """A `bare` number keeps its rounding and its percent sign, but no unit or other dressing.

    >>> [shown(1234.5, '#,##0" gp"', datetime.min, bare=bare) for bare in (False, True)]
    ['1,235 gp', '1235']
    """
    tokens, is_signed = _section(number, code)
    if any(map(_CLOCK.fullmatch, tokens)):
        # A date that showed only its day would pass for a score.
        return _moment(number, _sections("yyyy-mm-dd")[0] if bare else tokens, epoch)
    size = abs(Decimal(f"{number:.15g}")) * 100 ** tokens.count("%")
    first, last = _span_of_figures(tokens)
    figures = _figures(size, tokens[first:last], bare=bare) if last or bare else ""
    sign = "-" * (number < 0 and (is_signed or bare) and bool(figures.strip("0.")))
    if bare:
        return sign + figures + "%" * ("%" in tokens)
    return f"{sign}{_literal(tokens[:first])}{figures}{_literal(tokens[last:])}".strip()


@lru_cache(maxsize=256)
def _sections(code: str) -> list[tuple[str, ...]]:
    sections: list[tuple[str, ...]] = [()]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            sections.append(())
        else:
            sections[-1] += (token,)
    return sections[:3]


def _section(number: float, code: str) -> tuple[tuple[str, ...], bool]:
    """The part of the code for this number, and whether it leaves the minus sign to be added."""
    *earlier, final = _sections(code)
    usual = [number > 0 or (number == 0 and len(earlier) == 1), number < 0]
    has_conditions = False
    for at, tokens in enumerate(earlier):
        if condition := next(filter(None, map(_CONDITION.fullmatch, tokens)), None):
            has_conditions = True
            if getattr(operator, _TESTS[condition[1]])(number, float(condition[2])):
                return tokens, not (condition[1] == "<" and float(condition[2]) <= 0)
        elif usual[at]:
            return tokens, False
    return final, has_conditions or not earlier


def _span_of_figures(tokens: tuple[str, ...]) -> tuple[int, int]:
    """From the first place for a digit to the last, with any point, denominator or commas."""
    places = [at for at, token in enumerate(tokens) if token.lower() in (*_DIGITS, "general", "@")]
    if not places:
        return 0, 0
    first, last = places[0], places[-1] + 1
    shape = "".join(token[0] for token in tokens)
    tail = _TAIL.match(shape, last)
    return first - shape[:first].endswith("."), tail.end() if tail else last


def _literal(tokens: Sequence[str]) -> str:
    return "".join(map(_words, tokens))


def _words(token: str) -> str:
    match token[0]:
        case '"':
            return token[1:-1]
        case "\\":
            return token[1:]
        case "[":  # A currency with its locale, or else a colour or a condition.
            return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
        case "_" | "*":  # Padding.
            return ""
    return token


def _figures(size: Decimal, tokens: Sequence[str], *, bare: bool) -> str:
    pattern = _literal(tokens)
    if not bare and (fraction := _FRACTION.fullmatch(pattern)):
        return _fraction(Fraction(size), fraction[2], is_mixed=bool(fraction[1]))
    mantissa, scientific, _ = pattern.upper().replace("E-", "E+").partition("E+")
    whole, _, decimals = mantissa.partition(".")
    thousands = len(mantissa) - len(mantissa.rstrip(","))
    if "/" in pattern or not set(_DIGITS) & set(tokens) or (bare and (scientific or thousands)):
        return f"{float(size):.15g}"
    places = sum(map(decimals.count, _DIGITS))
    if scientific:
        return f"{float(size):.{places}E}"
    rounded = (size / 1000**thousands).quantize(Decimal(10) ** -places, context=_EXACT)
    if bare:
        return f"{float(rounded):.15g}"
    units, _, rest = f"{rounded:f}".partition(".")
    units = units.lstrip("0").zfill(whole.count("0"))
    if "," in whole.rstrip(","):
        units = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", units)
    else:  # Marks may stand between the digits, as in 000-000.
        for after, mark in enumerate(reversed(whole.rstrip(","))):
            if mark not in _DIGITS and 0 < after < len(units):
                units = f"{units[:-after]}{mark}{units[-after:]}"
    return units + ("." + rest.rstrip("0").ljust(decimals.count("0"), "0")) * ("." in mantissa)


def _fraction(size: Fraction, below: str, *, is_mixed: bool) -> str:
    if below.isdigit() and int(below):
        parts, denominator = int(size * int(below) + Fraction(1, 2)), int(below)
    else:
        parts, denominator = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, parts = divmod(parts, denominator) if is_mixed else (0, parts)
    return f"{whole or ''} {parts}/{denominator}".strip() if parts or not is_mixed else str(whole)


def _moment(days: float, tokens: Sequence[str], epoch: datetime) -> str:
    try:
        elapsed = timedelta(seconds=round(days * 86_400))
        # Excel counts a 29 February 1900, which never was.
        when = epoch + elapsed + timedelta(days=epoch.year < 1900 and days < 60)
    except OverflowError:
        return "#VALUE!"
    codes = [token.lower() for token in tokens]
    hour = (when.hour % 12 or 12) if "am/pm" in codes else when.hour
    counts = {"m": when.month, "d": when.day, "h": hour, "s": when.second}
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    names |= {"am/pm": "%p", "y": "%y", "yyy": "%Y", "mmmmm": "%b"}
    clock = [at for at, code in enumerate(codes) if _CLOCK.fullmatch(code)]
    units = "".join(codes[at].strip("[")[0] for at in clock)
    parts = [*map(_words, tokens)]
    for place, at in enumerate(clock):
        code, unit = codes[at], units[place]
        if code.startswith("["):
            seconds = {"h": 3600, "m": 60, "s": 1}[unit]
            parts[at] = str(int(elapsed.total_seconds()) // seconds).zfill(len(code) - 2)
        elif unit == "m" and (units[:place].endswith("h") or units[place:].startswith("ms")):
            parts[at] = str(when.minute).zfill(len(code))
        else:
            parts[at] = str(counts.get(unit, when.year)).zfill(min(len(code), 2))
    pairs = zip(codes, parts, strict=True)
    return "".join(when.strftime(names[code]) if code in names else part for code, part in pairs)
