"""What screens may ask of the tab that shows them. Each takes the first of these that will do."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from tableside.table.play.commands import Actor
from tableside.web.bridge.browser import Browser
from tableside.web.library.library import Library
from tableside.web.library.open_encounter import OpenEncounter
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Outcome, Tab


class LibraryTab(Tab, Protocol):
    """For screens about what this browser holds."""

    browser: Browser
    library: Library
    rng: Random
    table_view: bool
    background: Callable[[], bool] | None
    """A screen's long work. Each "redraw" does a slice, and draws only if that returns True."""

    def discard_draft(self, url: str) -> None: ...

    def draw(self) -> None: ...


class EncounterTab(LibraryTab, Protocol):
    """For screens about the encounter that is open. The properties refuse if there is none."""

    opened: OpenEncounter | None

    @property
    def current(self) -> OpenEncounter: ...

    @property
    def saved(self) -> SavedEncounter: ...

    @property
    def actor(self) -> Actor: ...


class Live(Protocol):
    """A tab's part in a live table, as host or guest. Its code is imported only if it has one."""

    @property
    def taken(self) -> tuple[str, ...]:
        """The characters whose seats are taken."""

    def hear(self, event: str, *details: str) -> Outcome: ...

    def refresh(self) -> None:
        """Runs after every event, before the page is drawn."""

    def banner(self, page: AnyPage | None) -> Node:
        """With no `page`, no encounter is open."""

    def outlasts(self, url: str) -> bool:
        """Whether it goes on once the tab has left what was open for this address."""

    def close(self) -> None: ...


class LiveTab(EncounterTab, Protocol):
    live: Live | None
