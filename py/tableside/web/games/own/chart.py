"""How a kind of roll will play: a bar of its odds for each score, and a roll to try."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from tableside.games.own.description import pools, survey
from tableside.games.own.description.kinds import Band, Difficulty, RollKind, Tone, Use, faces
from tableside.games.own.description.odds import Chances, odds
from tableside.games.own.description.rules import Rules
from tableside.table.model.words import listed, numeral, percent, rough, signed
from tableside.web.games.own.sheets import shown
from tableside.web.ui import html as h
from tableside.web.ui import widgets
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node

EDGES = {0: "Neither", 1: "Advantage", -1: "Disadvantage"}
LEAST_LABELLED = 0.08
"""A thinner part of a bar has no room for its number."""
_SHADES: dict[Tone, tuple[widgets.Tone, widgets.Tone]] = {
    Tone.BAD: ("bad", "dire"),
    Tone.MIXED: ("near", "far"),
    Tone.GOOD: ("good", "great"),
}


def shades(bands: tuple[Band, ...]) -> Iterator[widgets.Tone]:
    """Outcomes of one tone take turns with two shades, counting out from the middle."""
    for at, band in enumerate(bands):
        inward = bands[at + 1 :] if band.tone is Tone.BAD else bands[:at]
        yield _SHADES[band.tone][sum(each.tone is band.tone for each in inward) % 2]


def shares(kind: RollKind, found: Chances) -> list[widgets.Share]:
    labels = (band.label for band in kind.outcomes)
    return list(map(widgets.Share, labels, found, shades(kind.outcomes)))


class Trial:
    """The difficulty and the advantage that the chart is drawn for. It adds their fields."""

    def __init__(self, form: Form, rules: Rules, kind: RollKind) -> None:
        self.rules, self.kind, self.level = rules, kind, kind.usual
        self.lists = [scores for scores, _ in rules.taken(kind)]
        if kind.difficulty is not Difficulty.NONE and kind.levels:
            levels = {each.number: f"{each.name} {numeral(each.number)}" for each in kind.levels}
            levels.setdefault(kind.usual, numeral(kind.usual))
            asking = form.about(kind.levels, kind.usual)
            self.level = asking.choice("level", "At difficulty", levels, kind.usual, compact=True)
        self.edge = form.choice("edge", "Advantage", EDGES, compact=True)

    def chart(self) -> Node:
        """Its rows go by the last score that the roll takes, with any other as usual."""
        if not self.lists:
            return h.ul(".chances", aria_label="Odds")[self._row("", [])]
        *others, last = self.lists
        usual = [each.usual for each in others]
        is_added = self.rules.taken(self.kind)[-1][1] is Use.NUMBER and not self.kind.is_under
        rows = [
            self._row(signed(score) if is_added and score else shown(last, score), [*usual, score])
            for score in survey.charted(last)
        ]
        note = "".join(f", with {shown(each, each.usual)} from {each.name}" for each in others)
        return [
            h.ul(".chances", aria_label="Odds by score")[rows],
            note and h.p(".hint")[f"By {last.name}{note}."],
        ]

    def tried(self, seed: str) -> str:
        kind, scores, rng = self.kind, [each.usual for each in self.lists], Random(seed)
        pool = survey.pool_at(self.rules, kind, scores, self.level, self.edge)
        dice = [rng.choice(faces(size)) for size in pool.sizes]
        label = kind.outcomes[pools.outcome(kind, pool, dice)].label
        having = listed(shown(each, each.usual) for each in self.lists)
        rolled = f"Rolled {listed(map(numeral, dice))}" if dice else "No dice"
        return f"{rolled}{f', with a score of {having}' * bool(having)}: {label}"

    def _row(self, score: str, scores: list[int]) -> Node:
        pool = survey.pool_at(self.rules, self.kind, scores, self.level, self.edge)
        parts = [share for share in shares(self.kind, odds(self.kind, pool)) if share.chance]
        spoken = ", ".join(f"{share.label} {percent(share.chance)}" for share in parts)
        starts = accumulate((100 * float(share.chance) for share in parts), initial=0.0)
        pieces = [_piece(share, start) for share, start in zip(parts, starts, strict=False)]
        return h.li[h.b[score], h.svg(role="img", aria_label=spoken)[h.title[spoken], pieces]]


def _piece(share: widgets.Share, start: float) -> Node:
    width = 100 * float(share.chance)
    return [
        h.rect(class_=share.tone, x=f"{start:.2f}%", width=f"{width:.2f}%", height="100%", rx=3),
        share.chance >= LEAST_LABELLED
        and h.text(x=f"{start + width / 2:.2f}%", y="50%")[rough(share.chance)],
    ]
