"""Progress clocks: their faces on the card table, and the Narrator's screen for them."""

from math import cos, sin, tau

from tableside.table.model.clocks import MOST_CLOCKS, SIZES, Clock
from tableside.table.play.clock_rules import AddClock, FillClock, RemoveClock, ShowClock
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step, tag


def on_the_table(page: AnyPage) -> Node:
    def shown(clock: Clock) -> Node:
        inside = [_face(clock), h.span[clock.name]]
        name, look = f"{clock}{', secret' * clock.secret}", ["clock", clock.secret and "concealed"]
        if page.is_narrator:
            return h.li[h.a(href=page.url("clocks"), class_=look, aria_label=name)[inside]]
        return h.li[h.div(class_=look, role="img", aria_label=name)[inside]]

    clocks = page.view.clocks
    return bool(clocks) and h.ul(".clocks", aria_label="Progress clocks")[map(shown, clocks)]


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


def _panel(page: AnyPage, clock: Clock) -> Node:
    def button(words: str, command: FillClock | ShowClock | RemoveClock, look: str = "") -> Node:
        return page.button(words, command, look=look, name=f"{words}: {clock.name}")

    return h.li(".panel.stack")[
        h.p(".clock.line")[_face(clock), h.b[str(clock)], clock.secret and tag("Secret")],
        buttons(
            clock.filled < clock.size and button("Fill one", FillClock(clock.id, clock.filled + 1)),
            clock.filled > 0 and button("Empty one", FillClock(clock.id, clock.filled - 1)),
            clock.secret and button("Reveal", ShowClock(clock.id)),
            button("Put away", RemoveClock(clock.id), "quiet"),
        ),
    ]


def _face(clock: Clock) -> Node:
    """A pie, filled clockwise from the top."""
    turns = (tau * at / clock.size for at in range(clock.size + 1))
    rim = [f"{10 * sin(turn):.1f} {-10 * cos(turn):.1f}" for turn in turns]
    slices = (
        h.path(d=f"M0 0L{rim[at]}A10 10 0 0 1 {rim[at + 1]}z", class_=at < clock.filled and "full")
        for at in range(clock.size)
    )
    return h.svg(viewBox="-11 -11 22 22", aria_hidden="true")[slices]
