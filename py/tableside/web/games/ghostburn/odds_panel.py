"""What a roll is up against: its ledgers, its odds, and the ladder that its total lands on."""

from collections.abc import Iterable
from typing import NamedTuple

from tableside.games.ghostburn.levels import SPAN, Grade, Level, Mode, grade_at, grade_by
from tableside.games.ghostburn.stakes import Stakes
from tableside.table.model.words import numeral, signed
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import Share, Tone, joined, odds, tag

TONES: dict[Grade, Tone] = {
    Grade.COOL_SUCCESS: "great",
    Grade.SUCCESS: "good",
    Grade.FADE: "near",
    Grade.GLITCH: "bad",
    Grade.FAILURE: "bad",
}


class Rung(NamedTuple):
    name: str
    span: str
    least: int


_RANGES = (
    Rung("Beyond", "38 up", Level.EXTREME + SPAN),
    *(
        Rung(level.name.capitalize(), f"{level}–{level + SPAN - 1}", level)
        for level in reversed(Level)
    ),
    Rung("Trivial", "2–7", Level.EASY - SPAN),
)
_BELOW_TRIVIAL = Rung("Below", "1 or less", 1)
_MARGINS = (
    Rung("Far ahead", "6 up", 6),
    Rung("Ahead", "1–5", 1),
    Rung("Tied", "0", 0),
    Rung("Behind", "below 0", -1),
)


def odds_panel(stakes: Stakes) -> Node:
    shares = [Share(outcome, chance, TONES[outcome]) for outcome, chance in stakes.odds.items()]
    return [
        _ledger([("Roll", "2d10"), *_bonuses(stakes)], ""),
        _against(stakes),
        stakes.overshoot < 0 and h.p(".hint")["That is below Easy (8): the GM may waive the roll."],
        stakes.overshoot > 0 and h.p(".hint")["That is above Extreme (32): the GM may forbid it."],
        odds(shares[::-1]),
    ]


def result(stakes: Stakes, dice: tuple[int, ...], gm_dice: tuple[int, ...]) -> Node:
    total = stakes.total(dice)
    own = _ledger([("Dice", str(sum(dice))), *_bonuses(stakes)], numeral(total))
    if not stakes.opposed:
        return [own, _against(stakes), ladder(stakes, total)]
    gm_total = stakes.gm_total(gm_dice)
    gms = _ledger([("GM's dice", str(sum(gm_dice))), *stakes.lines], numeral(gm_total))
    return [own, gms, _mode(stakes), ladder(stakes, total - gm_total)]


def _bonuses(stakes: Stakes) -> list[tuple[str, str]]:
    return [(term.words, signed(term.amount)) for term in stakes.bonus.terms]


def _against(stakes: Stakes) -> Node:
    shifted = stakes.level.label if stakes.shifts and not stakes.opposed else ""
    return [_ledger(stakes.lines, shifted), _mode(stakes)]


def _mode(stakes: Stakes) -> Node:
    return stakes.mode is not Mode.NORMAL and tag(f"{stakes.mode} roll")


def _ledger(lines: Iterable[tuple[str, str]], total: str) -> Node:
    terms = joined((h.span[label, " ", h.b[amount]] for label, amount in lines), ", ")
    return h.p(".ledger")[terms, total and [" ", h.strong[f"= {total}"]]]


def ladder(stakes: Stakes, landed: int | None = None) -> Node:
    """`landed` is the total or, on an opposed roll, its lead over the GM's."""
    rungs = _MARGINS if stakes.opposed else _RANGES
    here = None
    if landed is not None:
        if not stakes.opposed and landed <= _BELOW_TRIVIAL.least:
            rungs = (*rungs, _BELOW_TRIVIAL)
        here = next((rung for rung in rungs if landed >= rung.least), rungs[-1])
    return h.table(".ladder", aria_label="Ladder")[
        h.tbody[[_rung(stakes, rung, landed if rung is here else None) for rung in rungs]],
    ]


def _rung(stakes: Stakes, rung: Rung, landed: int | None) -> Node:
    plain = grade_by(rung.least) if stakes.opposed else grade_at(rung.least, stakes.level)
    outcome = stakes.read(plain)
    is_dl = not stakes.opposed and rung.least == stakes.level
    return h.tr(
        class_=[TONES[outcome], is_dl and "dl"], aria_current=landed is not None and "true"
    )[
        h.th(scope="row")[rung.name],
        h.td[rung.span],
        h.td[outcome],
        h.td[landed is not None and h.b[(signed if stakes.opposed else numeral)(landed)]],
    ]
