"""Progress clocks: their faces, their moves, and the Narrator's screen for them."""

from math import cos, sin, tau

from tableside.table.model.clocks import MOST_CLOCKS, SIZES, Clock
from tableside.table.play.clock_rules import AddClock, FillClock, RemoveClock, ShowClock
from tableside.table.play.commands import AnyCommand
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step, tag


def shown(clock: Clock) -> tuple[list[str | bool], Node]:
    """Its classes and its content, as it lies on the felt."""
    count = f"{clock.filled} of {clock.size}{', secret' * clock.secret}"
    inside = [face(clock), h.span[h.b[clock.name], " ", h.small[count]]]
    return ["clock", clock.secret and "concealed"], inside


def clocks(page: AnyPage) -> Node:
    page.require_narrator()
    form, held = page.form, page.view.clocks
    if len(held) < MOST_CLOCKS:
        with form.section("A new clock"):
            name = form.text("name", "What is coming")
            size = form.number("size", "Segments", SIZES, 4)
            secret = form.toggle("secret", "Keep it from the table")
            adding = page.submit("Add the clock", AddClock(name, size, secret), "clocks", look="")
            form.add(buttons(adding))
    return [
        h.h2["Progress clocks"],
        bool(held) and h.ul(".grid")[[_panel(page, clock) for clock in held]],
        form.nodes,
        next_step(page.cancel(label="Back to play", look="primary")),
    ]


def moves(clock: Clock) -> dict[str, AnyCommand]:
    offers: list[tuple[bool, str, AnyCommand]] = [
        (clock.filled < clock.size, "Fill one", FillClock(clock.id, clock.filled + 1)),
        (clock.filled > 0, "Empty one", FillClock(clock.id, clock.filled - 1)),
        (clock.secret, "Reveal", ShowClock(clock.id)),
        (True, "Put away", RemoveClock(clock.id)),
    ]
    return {words: command for is_open, words, command in offers if is_open}


def face(clock: Clock) -> Node:
    """A pie, filled clockwise from the top."""
    turns = (tau * at / clock.size for at in range(clock.size + 1))
    rim = [f"{10 * sin(turn):.1f} {-10 * cos(turn):.1f}" for turn in turns]
    slices = (
        h.path(d=f"M0 0L{rim[at]}A10 10 0 0 1 {rim[at + 1]}z", class_=at < clock.filled and "full")
        for at in range(clock.size)
    )
    return h.svg(viewBox="-11 -11 22 22", aria_hidden="true")[slices]


def _panel(page: AnyPage, clock: Clock) -> Node:
    offers = moves(clock).items()
    return h.li(".panel.stack")[
        h.p(".clock.line")[face(clock), h.b[str(clock)], clock.secret and tag("Secret")],
        buttons(*(page.button(words, c, name=f"{words}: {clock.name}") for words, c in offers)),
    ]
