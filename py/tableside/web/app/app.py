"""The page's state, and the loop that turns each event into a new screen."""

import base64
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from random import Random

from tableside import games
from tableside.table.format import files
from tableside.table.model.refusals import Refused, require
from tableside.table.play.commands import Actor, AnyCommand
from tableside.table.storage.store import PREFIX
from tableside.web.app import going_live
from tableside.web.app.painter import Painter
from tableside.web.bridge.browser import Browser
from tableside.web.library import new_scenes
from tableside.web.library.library import Library
from tableside.web.library.open_encounter import OpenEncounter
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import Live
from tableside.web.screens.campaigns import home, receiving
from tableside.web.ui import taps
from tableside.web.ui.drafts import Draft, Drafts

HOME = "#/"


class App:
    def __init__(self, browser: Browser, rng: Random) -> None:
        self.browser = browser
        self.rng = rng
        self.library = Library(browser)
        self.url = HOME
        self.opened: OpenEncounter | None = None
        self.live: Live | None = None
        self.table_view = bool(self.library.recall("table-view"))
        self.background: Callable[[], bool] | None = None
        self.picked = b""
        self.notice = ""
        self.trace = ""
        self._painter = Painter(self)
        self._drafts = Drafts(browser.storage)
        self._working_at = HOME
        """The last screen that the reader was on, other than the rules."""
        self._leaving = False

    @property
    def current(self) -> OpenEncounter:
        if self.opened is None:
            raise Refused("No scene is open.")
        return self.opened

    @property
    def saved(self) -> SavedEncounter:
        if not isinstance(self.opened, SavedEncounter):
            raise Refused("Only the phone that holds the scene can do that.")
        return self.opened

    @property
    def actor(self) -> Actor:
        actor = self.current.actor(table_view=self.table_view)
        if self.live and actor.is_narrator:
            return actor._replace(seated=frozenset(self.live.taken))
        return actor

    @property
    def draft(self) -> Draft:
        return self._drafts[self._draft_key(self.url)]

    # Events

    async def start(self, url: str) -> None:
        if not url and (url := self.library.recall("last-open")):
            self.browser.replace_url(url)
        self.url = self._working_at = url or HOME
        await self._later(self._follow_url())

    def handle(self, event: str, *details: str) -> taps.Outcome:
        """Most events are drawn before this returns. The rest give something to await."""
        if event == "live":
            return self._heard(*details)
        if event == "rest":
            with self._guarded():
                self._painter.keep_last_view()
            return None
        handlers: dict[str, Callable[..., taps.Outcome]] = {
            "tap": self._tapped,
            "input": self._typed,
            "file": self._picked,
            "arrive": self._arrive,
            "storage": self._stored_elsewhere,
            "lock": self._lock_changed,
            "redraw": lambda: None,
        }
        with self._guarded():
            if event == "redraw" and self.background and not self.background():
                self.browser.redraw_soon()
                return None
            if waiting := handlers[event](*details):
                return self._later(waiting)
        self.draw()
        return None

    def _lock_changed(self, change: str) -> taps.Outcome:
        if isinstance(self.opened, SavedEncounter):
            self.opened.writable = change == "won"
            return self._stored_elsewhere()
        return None

    def _heard(self, *details: str) -> taps.Outcome:
        """Most of what a live table says changes nothing, so it decides for itself when to draw."""
        with self._guarded():
            waiting = self.live.hear(*details) if self.live else None
            return waiting and self._later(waiting)
        self.draw()
        return None

    def _arrive(self, url: str) -> taps.Outcome:
        if not self._leaving:
            self.notice = self.trace = ""
        self._leaving = False
        was, self.url = self.url, url or HOME
        # Looking up a rule is not leaving a form.
        if self.url != self._working_at and self.url.split("/")[3:4] != ["rules"]:
            self._working_at = self.url
            self._drafts.reopen(self._draft_key(self.url))
        # A guest is at their table before they have an encounter to show.
        is_open = self.opened or (self.live and self.url.startswith("#/t/"))
        if is_open and self.url.split("/")[:3] == was.split("/")[:3]:
            return None
        return self._follow_url()

    async def _follow_url(self) -> None:
        self._close()
        try:
            match self.url.split("/"):
                case ["#", "e", record_id, *_]:
                    await self._open(record_id)
                case ["#", "t", table_id, *_]:
                    await going_live.visit(self, table_id)
                case ["#", "link", *packed]:
                    await receiving.open_link(self, "/".join(packed))
                case ["#", "two-copies", campaign_id]:
                    await self.library.game(self.library.campaign(campaign_id).game)
                case ["#", "own", *_]:
                    await self.library.game("own")
                    await going_live.resume_outside(self)
                case ["#", "" | "manage" | "campaign" | "new", *_]:
                    await going_live.resume_outside(self)
                    await home.fetch_game(self)
        except Refused:
            self._close()
            self.library.remember("last-open", "")
            self._redirect(HOME)
            raise

    def _tapped(self, data: str) -> taps.Outcome:
        self.notice = self.trace = ""
        return taps.run(self, data)

    def _picked(self, data: str, size: str, packed: str) -> taps.Outcome:
        files.require_size(int(size), files.LARGEST_BACKUP)
        self.picked = base64.b64decode(packed)
        return self._tapped(data)

    def _typed(self, name: str, value: str) -> None:
        self.draft[name] = value

    def _stored_elsewhere(self) -> taps.Outcome:
        # Secrets are hidden in every tab at once, but shown again only in the one that asks.
        self.table_view |= bool(self.library.recall("table-view"))
        if isinstance(self.opened, SavedEncounter):
            self.opened.follow()
        return going_live.resume_hosting(self)

    # What taps can do

    def send(self, command: AnyCommand, then: str | None = None) -> None:
        if self.current.send(command, self.actor, self.rng, then) and then is not None:
            self.finish(then)

    def give(self, command: object, then: str | None = None) -> None:
        self.send(self.current.game.read_command(command), then)

    def go(self, url: str) -> None:
        self._leaving = True
        self.browser.go(url)

    def finish(self, url: str) -> None:
        if self.opened:
            self.opened.end_form(self.url)
        self.discard_draft(self.url)
        if url != self.url and not self._has_forked:
            self._leaving = True
            self.browser.leave_for(url)

    def discard_draft(self, url: str) -> None:
        self._drafts.discard(self._draft_key(url))

    def show_table_view(self, on: bool) -> None:
        self.table_view = on
        self.library.remember("table-view", "on" if on else "")
        self.library.remember("on-show", self.saved.record.id if on else "")

    # Drawing

    def draw(self) -> None:
        self.background = None
        if self._has_forked:
            self._follow_fork(self.saved)
        elif isinstance(self.opened, SavedEncounter) and not self._leaving:
            self._follow_replacement(self.opened.record.id)
        if self.live:
            with self._guarded():
                self.library.retry_settings()
                self.live.refresh()
        if self._leaving:
            return
        try:
            if self.opened is None:
                going_live.close_deleted(self)
            self._make_room()
            self._painter.paint(self.trace)
            self._store_drafts()
        except Exception:
            self._report_fault()
            self._painter.paint_fault(self.trace)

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
        self.notice = "Something went wrong in Tableside. Your scene is as it was."
        self.trace = traceback.format_exc()

    # Drafts

    def _draft_key(self, url: str) -> str:
        """Each view has its own drafts, since what the Narrator was typing may be a secret."""
        return f"{'table' if self.table_view else 'narrator'} {url}"

    def _store_drafts(self) -> None:
        if self.opened is None:
            self._drafts.discard_where(self._is_erased)
        # The home screen's one field takes links, which can carry a broker's password.
        if self.url != HOME and not self.library.unsaved:
            self._drafts.store(self._draft_key(self.url))

    def _is_erased(self, draft_key: str) -> bool:
        match draft_key.split("/"):
            case [_, "e" | "manage", record_id, *_]:
                return PREFIX + record_id not in self.browser.storage
        return False

    def _make_room(self) -> None:
        """An encounter that storage has refused gets the room that drafts took."""
        if self.library.unsaved and self._drafts.vacate():
            for saved in list(self.library.unsaved.values()):
                saved.save()

    # Opening and closing

    async def _open(self, record_id: str) -> None:
        if (successor := self.library.successor(record_id)) != record_id:
            self._redirect(self.url.replace(record_id, successor, 1))
        opened = await self.library.load(record_id := successor)
        require(
            not self.table_view or self.library.on_show(opened.summary),
            "Leave the table's view to open another scene.",
        )
        await going_live.fetch_if_hosted(self, opened)
        if self.url.startswith(opened.url):
            opened.writable = await self.browser.claim(record_id)
        if not self.url.startswith(opened.url):
            return  # The reader has moved on while the game was loading.
        self.opened = opened
        opened.follow()
        new_scenes.catch_up(self.library, opened)
        self.library.store.last_opened = record_id
        self.library.remember("last-open", opened.url)
        self.library.remember("last-game", games.find(opened.game.key).package)
        if resuming := going_live.resume_hosting(self):
            await resuming

    def _close(self) -> None:
        if self.live and not self.live.outlasts(self.url):
            self.live.close()
            self.live = None
        self.opened = None
        self.browser.release()

    def _redirect(self, url: str) -> None:
        self.url = url
        self.browser.replace_url(url)

    @property
    def _has_forked(self) -> bool:
        return isinstance(self.opened, SavedEncounter) and self.opened.forked

    def _follow_replacement(self, record_id: str) -> None:
        """Another tab has opened this scene, or brought a later state of it from a file."""
        if (successor := self.library.successor(record_id)) != record_id:
            self.finish(self.url.replace(record_id, successor, 1))

    def _follow_fork(self, opened: SavedEncounter) -> None:
        self.notice = "Another tab changed this scene too, so this one goes on as a copy."
        opened.writable, opened.forked = True, False
        self.browser.release()
        self.library.remember("last-open", opened.url)
        self.show_table_view(self.table_view)
        self._redirect(opened.url)
