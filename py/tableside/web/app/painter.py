"""Putting the app on the page: the screen, what is said aloud, and a view for the next start."""

from typing import TYPE_CHECKING

from tableside.table.game import AnyGame
from tableside.web.app.news import News
from tableside.web.app.rehearsal import Rehearsal
from tableside.web.library.saved_table import SavedTable
from tableside.web.screens import frame
from tableside.web.screens.rules import terms_of
from tableside.web.ui.html import render

if TYPE_CHECKING:
    from tableside.web.app.app import App


class Painter:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._news = News()
        self._explained: AnyGame | None = None
        self._rehearsal = Rehearsal()
        self._html = ""
        self._kept: object = None

    def paint(self) -> None:
        app, table = self.app, self.app.table
        title, content = frame.whole_page(app)
        self._html = render(content)
        app.browser.paint(self._html, title)
        reader = (table and table.url, app.table_view)
        news = self._news.since_last(reader, table.lines(app.actor) if table else ())
        if news is not None:
            app.browser.announce(news)
        if table and table.game is not self._explained:
            self._explained = table.game
            app.browser.explain(terms_of(table.game, table.ui))

    def rehearse(self) -> None:
        app = self.app
        if app.table and self._rehearsal.step(app.table, app.actor, self._html):
            app.browser.idle_soon()

    def paint_fault(self) -> None:
        self.app.browser.paint(render(frame.broken_page(self.app)), "Tableside")

    def keep_last_view(self) -> None:
        """Save the table's view as HTML, which the next visit shows while Python starts."""
        library, table = self.app.library, self.app.table
        if not isinstance(table, SavedTable):
            if not library.recall("last-view").startswith(library.recall("last-open") + "\n"):
                library.remember("last-view", "")
        elif table.writable and self._kept != (kept := (table.url, table.record.head.lineage)):
            self._kept = kept
            # Cleared first, since a stale view must not outlive a write that fails.
            library.remember("last-view", "")
            library.remember("last-view", f"{table.url}\n{render(frame.last_view(table))}")
