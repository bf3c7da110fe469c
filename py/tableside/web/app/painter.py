"""Putting the app on the page: the screen, what is said aloud, and a view for the next start."""

from tableside.table.play.game import AnyGame
from tableside.web.app import frame
from tableside.web.app.news import News
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import LiveTab
from tableside.web.screens.journal.rules import terms_of
from tableside.web.ui.html import render


class Painter:
    def __init__(self, tab: LiveTab) -> None:
        self.tab = tab
        self._news = News()
        self._explained: AnyGame | None = None
        self._kept: object = None

    def paint(self, trace: str) -> None:
        tab, opened = self.tab, self.tab.opened
        if opened:
            from tableside.web.app import scene_frame  # It comes with the scene's game.

            title, content = scene_frame.whole_page(tab, trace)
        else:
            title, content = frame.outside(tab, trace)
        reader = (opened and opened.url, tab.table_view)
        news = self._news.since_last(reader, opened.lines(tab.actor) if opened else ())
        moment = frame.moment(self._news.moment, self._news.moments)
        if news is not None:
            tab.browser.announce(news)
        tab.browser.paint(render([content, moment]), title)
        if opened and (opened.game is not self._explained or opened.ui.for_scene):
            page = opened.page(tab.actor, {})
            if page.game is not self._explained:
                self._explained = page.game
                tab.browser.explain(terms_of(page.game, page.ui))

    def paint_fault(self, trace: str) -> None:
        self.tab.browser.paint(render(frame.broken_page(self.tab, trace)), "Tableside")

    def keep_last_view(self) -> None:
        """Save the table's view as HTML, which the next visit shows while Python starts."""
        library, opened = self.tab.library, self.tab.opened
        if not isinstance(opened, SavedEncounter):
            if not library.recall("last-view").startswith(library.recall("last-open") + "\n"):
                library.remember("last-view", "")
            return
        kept = (opened.url, opened.session.with_borrowed)
        if opened.writable and self._kept != kept:
            from tableside.web.app.scene_frame import last_view

            self._kept = kept
            # Cleared first, since a stale view must not outlive a write that fails.
            library.remember("last-view", "")
            library.remember("last-view", f"{opened.url}\n{render(last_view(opened))}")
