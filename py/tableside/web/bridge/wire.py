"""The seam between the app and a live table, whose code is imported only when there is one."""

from typing import Protocol

from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Outcome


class Wire(Protocol):
    """An encrypted connection through a broker. `static/js/page/wire.js` is the real one.

    Brokers and connections are passed as JSON. What it hears comes back as "live" events.
    """

    def open(self, connection: str) -> None: ...

    def send(self, peer: str, text: str) -> None: ...

    def close(self) -> None: ...

    async def public_key(self, private_key: str) -> str: ...

    async def preset(self) -> str:
        """The site's own broker, or "{}"."""

    async def probe(self, broker: str) -> str:
        """Why the broker cannot carry a table, or "" if it can."""


class Live(Protocol):
    """This tab's part in a live table, as its host or as a guest."""

    @property
    def taken(self) -> tuple[str, ...]:
        """The characters whose seats are taken."""

    def hear(self, event: str, *details: str) -> Outcome: ...

    def refresh(self) -> None:
        """Runs after every event, before the page is drawn."""

    def banner(self, page: AnyPage) -> Node: ...

    def close(self) -> None: ...
