"""A forecast as pictures. Each is SVG, and says the same in words beside it."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil

from tableside.games.storyhammer.forecast import Forecast, Tactic
from tableside.games.storyhammer.forecast.assumptions import MOST_ROUNDS
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import Tone

TACTICS = {Tactic.SPREAD: "Spread out", Tactic.GANG_UP: "Gang up"}
_TONES: dict[str, Tone] = {
    "Easy": "good",
    "Slow": "near",
    "Risky": "near",
    "Costly": "far",
    "Even": "far",
    "Deadly": "bad",
}
_MOST_COLUMNS = 12
_WAITING = "…"


def chance(outlook: Forecast, share: float) -> str:
    """A sample cannot show that something is certain, or that it is impossible."""
    whole = round(100 * share)
    if outlook.fights and whole in (0, 100):
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def with_margin(outlook: Forecast, share: float) -> str:
    return f"{chance(outlook, share)} ±{ceil(100 * outlook.margin(share))}"


def verdict(outlook: Forecast | None) -> Node:
    name, sentence = outlook.verdict if outlook else ("Playing it out…", "")
    tone = _TONES.get(name, "dire")
    return h.p(class_=["verdict", tone])[h.b[name], " ", h.small[sentence]]


def endings(outlook: Forecast | None) -> Node:
    wins, cut = (outlook.party_wins, outlook.unfinished) if outlook else (0, 0)
    parts = [(1, "bad"), (wins + cut, "near"), (wins, "good")] if outlook else []
    return h.div(".endings")[
        h.p["The party wins ", h.b[with_margin(outlook, wins) if outlook else _WAITING]],
        _gauge(parts, outlook.interval(wins) if outlook else (0, 0)),
        h.p[
            "Someone dies ", h.b[with_margin(outlook, outlook.anyone_dies) if outlook else _WAITING]
        ],
        outlook is not None
        and cut > 0
        and h.p(".hint")[
            f"{chance(outlook, cut)} of fights are cut off, unfinished, at {MOST_ROUNDS} rounds."
        ],
    ]


def side_by_side(outlooks: Mapping[Tactic, Forecast], names: Sequence[str]) -> Node:
    def row(title: str, cell: Callable[[Forecast], Node]) -> Node:
        cells = [h.td[cell(outlooks[each]) if outlooks else _WAITING] for each in Tactic]
        return h.tr[h.th(scope="row")[title], cells]

    def fate(name: str) -> Node:
        return row(name, lambda outlook: _fate(outlook, name))

    return h.table(".fates")[
        h.thead[
            h.tr[h.th(scope="col")["If foes"], [h.th(scope="col")[TACTICS[t]] for t in Tactic]]
        ],
        h.tbody[
            row("Party wins", _wins),
            row("Someone dies", _deaths),
            row("Rounds", _rounds),
            map(fate, names),
        ],
    ]


def lengths(outlook: Forecast | None) -> Node:
    """A column for each number of rounds, or for each run of them if fights are long."""
    shares = outlook.lengths if outlook else {}
    usual = max((length for length, share in shares.items() if share >= 0.005), default=1)
    width = ceil(usual / _MOST_COLUMNS)
    columns = [0.0] * ceil(usual / width)
    for length, share in shares.items():
        columns[min((length - 1) // width, len(columns) - 1)] += share
    tallest = max(columns) or 1

    def column(at: int, share: float) -> Node:
        first, height = at * width + 1, 100 * share / tallest
        is_open = at == len(columns) - 1 and max(shares, default=0) >= first + width
        label = f"{first}+" if is_open or width > 1 else str(first)
        return h.li[
            h.svg(aria_hidden="true")[
                h.rect(y=f"{100 - height:.0f}%", height=f"{height:.0f}%", width="100%")
            ],
            h.b[label],
            h.span(".unseen")[" rounds: "],
            h.small[chance(outlook, share) if outlook else _WAITING],
        ]

    return h.ol(".lengths", aria_label="Rounds")[[column(*each) for each in enumerate(columns)]]


def _wins(outlook: Forecast) -> Node:
    wins = outlook.party_wins
    return [_gauge([(wins, "good")], outlook.interval(wins)), h.b[with_margin(outlook, wins)]]


def _deaths(outlook: Forecast) -> Node:
    dies = outlook.anyone_dies
    return [_gauge([(dies, "dire")], outlook.interval(dies)), h.b[with_margin(outlook, dies)]]


def _rounds(outlook: Forecast) -> Node:
    return h.b[f"{outlook.rounds:.1f} ±{ceil(10 * outlook.rounds_margin) / 10:.1f}"]


def _fate(outlook: Forecast, name: str) -> Node:
    falls, dies = outlook.falls[name], outlook.dies[name]
    return [
        _gauge([(falls, "far"), (dies, "dire")], outlook.interval(falls)),
        h.span(".far")["falls ", h.b[with_margin(outlook, falls)]],
        " ",
        h.span(".dire")["dies ", h.b[with_margin(outlook, dies)]],
    ]


def _gauge(parts: Sequence[tuple[float, str]], interval: tuple[float, float]) -> Node:
    """Bars that all start at the left, longest first, and a line under them for the margin."""
    low, high = interval
    return h.svg(".gauge", aria_hidden="true")[
        h.rect(".empty", width="100%", height="70%"),
        [h.rect(class_=tone, width=_width(share), height="70%") for share, tone in parts],
        h.rect(".margin", x=_width(low), width=_width(high - low), y="78%", height="22%"),
    ]


def _width(share: float) -> str:
    return f"{100 * share:.1f}%"
