"""The page's state, and the loop that turns each event into a new screen."""

import base64
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from random import Random

from htpy import fragment

from tableside import games
from tableside.table import files, formats, links
from tableside.table.commands import Actor, AnyCommand
from tableside.table.encounter import AnyEncounter
from tableside.table.game import AnyGame
from tableside.table.refusals import Refused
from tableside.table.session import Session
from tableside.table.store import PREFIX, Head, Record, Store
from tableside.web import taps
from tableside.web.browser import Browser
from tableside.web.forms import Draft
from tableside.web.game_ui import AnyGameUI
from tableside.web.screens import frame
from tableside.web.tables import Table

HOME = "#/"
LAST_OPEN = "tableside/last-open"
LAST_GAME = "tableside/last-game"
TABLE_VIEW = "tableside/table-view"


class App:
    def __init__(self, browser: Browser, rng: Random) -> None:
        self.browser = browser
        self.rng = rng
        self.store = Store(browser.storage)
        self.url = HOME
        self.table: Table | None = None
        self.unsaved: dict[str, Table] = {}
        """Encounters that were left while storage was failing. They last as long as the tab."""
        self.table_view = TABLE_VIEW in browser.storage
        self.picked = b""
        """The file that was last chosen with a `widgets.file_picker`."""
        self.notice = ""
        self.trace = ""
        self._drafts: dict[tuple[str, bool], Draft] = {}
        self._leaving = False

    @property
    def open_table(self) -> Table:
        if self.table is None:
            raise Refused("No encounter is open.")
        return self.table

    @property
    def actor(self) -> Actor:
        return self.open_table.actor(table_view=self.table_view)

    @property
    def draft(self) -> Draft:
        """Kept apart for each view, since what the Narrator was typing may be a secret."""
        return self._drafts.setdefault((self.url, self.table_view), {})

    # Events

    async def start(self, url: str) -> None:
        last = self.browser.storage.get(LAST_OPEN)
        if not url and last and PREFIX + last in self.browser.storage:
            url = f"#/e/{last}"
            self.browser.replace_url(url)
        await self._later(self.arrive(url))

    def handle(self, event: str, *details: str) -> taps.Outcome:
        """Most events are drawn before this returns. The rest give something to await."""
        handlers: dict[str, Callable[..., taps.Outcome]] = {
            "tap": self._tapped,
            "input": self._typed,
            "file": self._picked,
            "arrive": self.arrive,
            "storage": self._stored_elsewhere,
            "lock": self.lock_changed,
        }
        with self._guarded():
            if waiting := handlers[event](*details):
                return self._later(waiting)
        self.draw()
        return None

    async def arrive(self, url: str) -> None:
        if not self._leaving:
            self.notice = self.trace = ""
        self._leaving = False
        self.url = url or HOME
        try:
            match self.url.split("/"):
                case ["#", "e", record_id, *_]:
                    await self._open(record_id)
                case ["#", "link", *packed]:
                    await self._open_link("/".join(packed))
                case _:
                    self._close()
        except Refused:
            self._close()
            self.url = HOME
            self.browser.replace_url(HOME)
            raise

    def lock_changed(self, change: str) -> None:
        if self.table:
            self.table.writable = change == "won"
            self._stored_elsewhere()

    def _tapped(self, data: str) -> taps.Outcome:
        self.notice = self.trace = ""
        return taps.run(self, data)

    def _picked(self, data: str, size: str, packed: str) -> taps.Outcome:
        self.notice = self.trace = ""
        files.require_size(int(size))
        self.picked = base64.b64decode(packed)
        return taps.run(self, data)

    def _typed(self, name: str, value: str) -> None:
        self.draft[name] = value

    def _stored_elsewhere(self) -> None:
        if TABLE_VIEW in self.browser.storage:
            self.table_view = True
        if self.table:
            self.table.follow()

    # What taps can do

    def send(self, command: AnyCommand) -> None:
        self.open_table.send(command, self.actor, self.rng)

    def finish(self, url: str) -> None:
        """Throw away this screen's form, and leave it."""
        self.draft.clear()
        if url != self.url and not (self.table and self.table.forked):
            self._leaving = True
            self.browser.leave_for(url)

    def show_table_view(self, on: bool) -> None:
        self.table_view = on
        self.remember(TABLE_VIEW, "on" if on else None)

    def remember(self, key: str, value: str | None) -> None:
        """For conveniences, which play can do without when storage fails."""
        with suppress(OSError):
            if value is None:
                self.browser.storage.pop(key, None)
            else:
                self.browser.storage[key] = value

    async def load_game(self, key: object) -> tuple[AnyGame, AnyGameUI]:
        listing = games.find(key)
        try:
            await self.browser.fetch_game(listing.package)
        except OSError as error:
            raise Refused(f"{error} Check the connection, and try again.") from error
        return listing.rules(), import_module(f"tableside.web.{listing.package}").UI

    async def begin(self, key: str, encounter: AnyEncounter, *, snapshot: bool = False) -> Table:
        """Open `encounter` as a new record."""
        game, ui = await self.load_game(key)
        record = Record(Session(game, encounter), head=Head(snapshot=snapshot))
        table = Table(self.store, record, ui)
        table.save()
        await self._sit_at(table)
        return table

    def go(self, url: str) -> None:
        self._leaving = True
        self.browser.go(url)

    # Drawing

    def draw(self) -> None:
        self._follow_fork()
        if self._leaving:
            return
        try:
            html = str(fragment[frame.whole_page(self)])
        except Exception:
            self._report_fault()
            html = str(fragment[frame.broken_page(self)])
        self.browser.paint(html, frame.title(self))

    async def _later(self, waiting: Awaitable[None]) -> None:
        with self._guarded():
            await waiting
        self.draw()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A command changes nothing until it has run to its end, so no error can lose a move."""
        try:
            yield
        except Refused as refused:
            self.notice = str(refused)
        except Exception:
            self._report_fault()

    def _report_fault(self) -> None:
        self.notice = "Something went wrong in Tableside. Your encounter is as it was."
        self.trace = traceback.format_exc()

    # Opening and closing

    async def _open(self, record_id: str) -> None:
        if self.table and self.table.record.id == record_id:
            return
        table = self.unsaved.pop(record_id, None)
        if table is None:
            summary = self.store.summary(record_id)
            if summary.problem:
                raise Refused(summary.problem)
            game, ui = await self.load_game(summary.game)
            table = Table(self.store, self.store.load(record_id, game), ui)
        await self._sit_at(table)

    async def _open_link(self, packed: str) -> None:
        document = links.unpack(packed)
        game, _ = await self.load_game(document.get("game"))
        snapshot = formats.typed(document.get("snapshot", False), bool)
        table = await self.begin(game.key, game.load(document), snapshot=snapshot)
        # Reloading must come back to this record, not make another from the link.
        self.url = table.url
        self.browser.replace_url(table.url)

    async def _sit_at(self, table: Table) -> None:
        self._close()
        table.writable = await self.browser.claim(table.record.id)
        self.table = table
        table.follow()
        self.remember(LAST_OPEN, table.record.id)
        self.remember(LAST_GAME, games.find(table.session.game.key).package)

    def _close(self) -> None:
        if self.table:
            if self.table.unsaved:
                self.unsaved[self.table.record.id] = self.table
            self.table = None
            self.browser.release()

    def _follow_fork(self) -> None:
        if self.table and self.table.forked:
            self.notice = "Another tab changed this encounter too, so this one goes on as a copy."
            self.table.writable, self.table.forked = True, False
            self.url = self.table.url
            self.browser.replace_url(self.url)
            self.browser.release()
