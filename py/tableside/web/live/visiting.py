"""Playing at someone else's live table."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from tableside import games
from tableside.table.format import formats
from tableside.table.log.entries import Line
from tableside.table.log.journal import Clipping
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.pictures import named_in
from tableside.table.model.refusals import Refused, require
from tableside.table.play.commands import Actor, AnyCommand, Way
from tableside.table.play.game import AnyGame, write_command
from tableside.table.play.gear_rules import CountThing
from tableside.table.play.moves import Rank
from tableside.table.sharing.live import messages, parcels
from tableside.table.sharing.live.guest import BUSY, Guest
from tableside.table.sharing.live.invites import Broker
from tableside.table.sharing.live.messages import Answer, PendingRequest, TableState, Wish
from tableside.table.sharing.live.wishes import PASSED_ON, TAKEN_BACK
from tableside.web.library.library import fetched
from tableside.web.library.open_encounter import OpenEncounter
from tableside.web.library.tabs import LiveTab
from tableside.web.live import last_seen, settings
from tableside.web.live.last_seen import Seen
from tableside.web.live.settings import Joined
from tableside.web.ui import html as h
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Outcome, tap

_OLD = "This view is old: it is what this phone last saw."
_WITHDRAWN = "Your move is withdrawn. It was not made."


class Visiting:
    def __init__(self, tab: LiveTab, joined: Joined) -> None:
        self.tab = tab
        self.joined = joined
        self.url = f"#/t/{joined.invite.id}"
        self.status = "connecting"
        self.guest = Guest(self._transmit, time.monotonic, joined.pending)
        self.seen = last_seen.recall(tab.library, joined.invite.id)
        self.journal: tuple[Clipping, ...] = ()
        self._journal_name = parcels.NO_JOURNAL
        self._shown = ""
        self._is_between_scenes = False
        self._spare = joined.invite.spare
        """As the view on screen has it."""
        self._drawn: object = None
        self._has_waited = joined.pending is not None
        """Whether the player has been left wondering, and so must be told how their move ended."""
        self._dial()

    @property
    def mine(self) -> tuple[str, ...]:
        return self.seen.mine

    @property
    def taken(self) -> tuple[str, ...]:
        return self.seen.taken

    @property
    def is_old(self) -> bool:
        """Whether the view on screen is from before a reload."""
        return bool(self.seen.packed) and not self.guest.packed

    @property
    def narrator(self) -> str:
        opened = self.tab.opened
        return opened.page(self.tab.actor, {}).ui.narrator if opened else "Narrator"

    @property
    def trouble(self) -> tuple[str, str] | None:
        """A headline and an explanation, whenever this phone is not in step with the table."""
        narrator = self.narrator
        if (theirs := self.guest.other_protocol) is not None:
            older = "This phone" if theirs > messages.PROTOCOL else f"The {narrator}'s phone"
            return "Update needed.", f"{older} has an older Tableside. Update it, then reload."
        if self.guest.state is TableState.CLOSED:
            return "This table is closed.", f"Ask the {narrator} for a new link."
        if self.guest.state is TableState.REMOVED:
            return f"The {narrator} has removed this phone.", "It is told nothing more."
        if self.status != "connected":
            return "Disconnected.", "Connecting…" if self.status == "connecting" else self.status
        if self.guest.has_given_up:
            return (
                "The table does not answer.",
                "It may have closed, so this phone has stopped asking.",
            )
        if self.guest.state is TableState.SHUT:
            number = self.guest.latest.number if self.guest.latest else 0
            phone = f"phone {number}" if number else "this phone"
            return "The door is shut.", f"Ask the {narrator} to let in {phone}."
        if self.guest.state is TableState.TOO_LARGE:
            return "This scene is too large to send.", f"The {narrator} has been told."
        if self.guest.state is TableState.FULL:
            return "This table is full.", "This phone gets in as soon as another leaves."
        if self.guest.latest is None:
            return "Joining…", f"The {narrator}'s phone must be awake, with the game open."
        if self.guest.state is TableState.AWAY:
            return f"The {narrator} is away.", "Play goes on as soon as their phone is back."
        return None

    @property
    def has_move(self) -> bool:
        return bool(self.joined.pending and self.joined.pending.command)

    def submit(self, then: str | None, command: str = "", take: str = "", leave: str = "") -> None:
        self.guest.submit(PendingRequest(formats.unique_name(), command, take, leave))
        self._keep(form=self.tab.url if then else "", then=then or "")
        self._has_waited = self.trouble is not None

    def submit_in_turn(self, command: str) -> None:
        """For a button that is tapped several times running. With the table away, one is enough."""
        if self.guest.pending and not (self.guest.pending.withdrawn or self.trouble):
            self._keep(queued=(*self.joined.queued, command))
        else:
            self.submit(None, command)

    def ask_for(self, wish: Wish) -> None:
        require(not self.joined.wish, "Your last request has yet to be answered.")
        self.guest.submit(PendingRequest(wish.id, wish=wish))
        self._keep(form="", then="", wish=wish.id, wish_form=self.tab.url)

    def take_back_wish(self) -> None:
        if self.joined.wish:
            self.guest.submit(PendingRequest(formats.unique_name(), wish=Wish(self.joined.wish)))
            self._keep(form="", then="")

    def withdraw(self) -> None:
        if self.has_move:
            self.guest.withdraw()
            self._keep(queued=())
            self.tab.notice = "" if self.guest.pending else _WITHDRAWN

    def status_line(self, *lead: Node) -> Node:
        """`lead`, then how any unanswered move stands, and the way to take it back."""
        if self.guest.has_given_up and not self.has_move:
            return [h.p[lead], h.button(_ask_again())["Ask again"], h.button(_leave())["Leave"]]
        if not (self.has_move and self.guest.pending):
            return h.p[lead or "Sending…"]
        if self.guest.pending.withdrawn:
            return h.p[lead, " Your move will be withdrawn, unless it has already gone through."]
        how = "for an answer, and may have arrived" if self.guest.may_have_arrived else "to be sent"
        withdraw = h.button(".primary", _withdraw())["Withdraw it"]
        return [h.p[lead, f" Your move is waiting {how}."], withdraw]

    # As the app's `Live`

    def hear(self, event: str, *details: str) -> Outcome:
        if event == "message" and details[1].startswith(parcels.MARK):
            return self._unwrap(details[1])
        answer = None
        if event == "status":
            self.status, self.guest.is_connected = details[0], details[0] == "connected"
        if event == "wake" or (event == "status" and self.guest.is_connected):
            self.guest.ask()
        elif event == "message":
            answer = self.guest.receive(details[1])
        else:
            self.guest.tick()
        self._take_stock()
        self._collect()
        if answer:
            self._answered(answer)
        if self.guest.state.is_final and not self.joined.closed:
            self._leave_for_good()
        self._has_waited |= self.guest.is_slow
        move = (self.guest.is_slow, self.guest.may_have_arrived)
        drawn = (self.trouble, self.seen, self.is_old, self.joined, move, self._journal_name)
        if drawn != self._drawn or answer:
            self._drawn = drawn
            if waiting := self._show_view():
                return waiting
            self.tab.draw()
        return None

    def refresh(self) -> None:
        """A guest has nothing to publish."""

    def banner(self, page: AnyPage | None) -> Node:
        name, loss = settings.joined_name(self.joined.invite.id), "you may lose your seat"
        return page is not None and [
            self._state(page),
            settings.not_saved(self.tab.library, name, loss),
        ]

    def _state(self, page: AnyPage) -> Node:
        if trouble := self.trouble:
            return h.div(".banner.warning.urgent", role="alert")[
                self.status_line(h.b[trouble[0]], " ", trouble[1], self.is_old and f" {_OLD}")
            ]
        if self.is_old:
            return h.div(".banner.urgent", role="status")[self.status_line(_OLD)]
        if self.guest.is_slow:
            return h.div(".banner.urgent", role="status")[self.status_line()]
        awaited = next((m.words for m in page.moves.next() if m.rank is Rank.DUE), "")
        if self.tab.url == self.url:
            return self._is_between_scenes and h.p(".banner.live")["Between scenes"]
        return (
            awaited
            and h.a(".banner.urgent.call", href=page.url(), role="status")[
                h.p[h.b["The table is waiting for you."], f" {awaited}."]
            ]
        )

    def outlasts(self, url: str) -> bool:
        return url.split("/")[:3] == self.url.split("/")

    def close(self) -> None:
        self.tab.browser.wire.close()

    def forget_address(self) -> None:
        """So that the next visit does not come back here."""
        for name in ("last-open", "last-table"):
            if self.tab.library.recall(name) == self.url:
                self.tab.library.remember(name, "")

    def _dial(self) -> None:
        self.status, joined = "connecting", self.joined
        wire = self.tab.browser.wire
        wire.open(settings.connection(joined.invite, joined.private_key, hosting=False))

    def _collect(self) -> None:
        """A picture is asked for when a screen first lacks it, and is then kept on this phone."""
        named = (self.guest.latest and self.guest.latest.journal) or self._journal_name
        if named == parcels.NO_JOURNAL:
            self.journal, self._journal_name = (), named
        journal = [named] if named != self._journal_name else []
        self.guest.want([*journal, *named_in(self.tab.browser.pictures.missing())])

    def _unwrap(self, message: str) -> Outcome:
        name, whole = self.guest.collector.receive(message) or ("", "")
        is_picture = bool(named_in(name))
        if whole and not is_picture:
            self.journal, self._journal_name = parcels.unpack_journal(whole), name
            self.tab.draw()
        self._collect()
        return self._keep_picture(name, whole) if is_picture else None

    async def _keep_picture(self, name: str, text: str) -> None:
        await self.tab.browser.pictures.keep(name, text)

    def _take_stock(self) -> None:
        """Keep what the table now shows, and tell the player what has been decided about them."""
        latest, before = self.guest.latest, self.seen
        # An update to a phone that is not yet let in says nothing of its wishes or its view.
        if not (latest and latest.state is TableState.OPEN and self.guest.packed):
            return
        self.seen = Seen(before.table, self.guest.packed, latest.mine, latest.taken)
        if self.seen.packed != before.packed and self.tab.notice == self._verdict(is_granted=True):
            self.tab.notice = ""  # Play has moved on, and a small screen needs the room.
        if self.seen != before:
            last_seen.keep(self.tab.library, self.seen)
        leaving = self.joined.pending.leave if self.joined.pending else ""
        if (lost := set(before.mine) - {*latest.mine, leaving}) and self.tab.opened:
            view = self.tab.opened.view(self.tab.actor)
            names = view.names(sorted(who for who in lost if who in view))
            self.tab.notice = f"You no longer play {names}. Tap Seat to pick again." * bool(names)
        if latest.verdict and latest.verdict.pending == self.joined.wish:
            self._judged(is_granted=not latest.verdict.refusal)
            if latest.verdict.refusal == TAKEN_BACK:
                self.tab.notice = TAKEN_BACK

    def _verdict(self, *, is_granted: bool) -> str:
        return f"The {self.narrator} has {'accepted' if is_granted else 'declined'}."

    def _judged(self, *, is_granted: bool) -> None:
        self.tab.notice = self._verdict(is_granted=is_granted)
        if is_granted:
            self.tab.discard_draft(self.joined.wish_form)
            if self.tab.url in (f"{self.url}/seats", self.joined.wish_form):
                self.tab.finish(self.url)
        self._keep(wish="", wish_form="")

    def _follow_spare(self) -> None:
        joined, old = self.joined, self.joined.invite.spare
        if self._spare != old and not (self.is_old or joined.closed):
            given_up = [each for each in (*joined.old_spares, old) if each and each != self._spare]
            self._keep(invite=replace(joined.invite, spare=self._spare), old_spares=tuple(given_up))
            self._dial()

    def _transmit(self, text: str) -> None:
        self.tab.browser.wire.send(self.joined.invite.narrator, text)

    def _keep(self, **changes: Any) -> None:
        self.joined = replace(self.joined, pending=self.guest.pending, **changes)
        settings.save(self.tab.library, settings.joined_name(self.joined.invite.id), self.joined)

    def _leave_for_good(self) -> None:
        """A later visit would wait for ever, and the key would open recordings of the table."""
        self.guest.pending = None
        is_removed = self.guest.state is TableState.REMOVED
        self._keep(private_key="", closed=True, removed=is_removed, wish="")
        last_seen.forget(self.tab.library)
        self.forget_address()
        self.close()

    def _answered(self, answer: Answer) -> None:
        """A refused move keeps its form, so that the player can put it right."""
        asked, waited = self.joined, self.has_move and self._has_waited
        self._keep(form="", then="")
        if answer.refusal and answer.pending == asked.wish:
            self._keep(wish="", wish_form="")
        if asked.pending and asked.pending.withdrawn:
            too_late = "It was too late to withdraw: your move went through."
            self.tab.notice = _WITHDRAWN if answer.refusal else too_late
        elif answer.refusal == PASSED_ON:
            self._keep(wish=answer.pending, wish_form=f"{self.url}/seats")
            self.tab.notice = f"The {self.narrator} has to let you take that seat."
            self._take_stock()  # The Narrator may have answered already.
        elif answer.refusal:
            self.tab.notice = "Your move was refused. " * waited + answer.refusal
        elif waited or self.tab.notice == BUSY:
            self.tab.notice = "Your move went through." * waited
        if asked.form and not answer.refusal:
            self.tab.discard_draft(asked.form)
            if asked.form == self.tab.url:
                self.tab.finish(asked.then)
        if asked.queued and not self.guest.state.is_final:
            self.joined = replace(self.joined, queued=asked.queued[1:])
            self.submit(None, asked.queued[0])

    def _show_view(self) -> Outcome:
        """Open the newest view. There is a wait only if its game must be fetched."""
        if self.seen.packed == self._shown:
            self._follow_spare()  # An old view may just have proved to be the newest.
            return None
        view, lines = messages.unpack_view(self.seen.packed)
        try:
            game, ui = fetched(games.find(view.get("game")))
        except ModuleNotFoundError:
            return self._fetch_game(view.get("game"))
        self.tab.opened = LiveEncounter(self, game, ui, game.load(view), lines)
        self._shown, self._is_between_scenes = self.seen.packed, view.get("between") is True
        self._spare = formats.typed(view["spare"], Broker) if view.get("spare") else None
        self._follow_spare()
        return None

    async def _fetch_game(self, key: object) -> None:
        self._drawn = None  # If this fails, the next message tries again.
        await self.tab.library.game(key)
        if self.tab.live is self:
            self._show_view()


@dataclass(eq=False)
class LiveEncounter(OpenEncounter):
    """One view from the Narrator's phone."""

    visiting: Visiting
    game: AnyGame
    ui: AnyGameUI
    _view: AnyEncounter
    _lines: list[Line]

    @property
    def url(self) -> str:
        return self.visiting.url

    def actor(self, *, table_view: bool) -> Actor:
        return Actor(frozenset(who for who in self.visiting.mine if who in self._view), Way.LIVE)

    def view(self, actor: Actor) -> AnyEncounter:
        return self._view

    def lines(self, actor: Actor, *, skimming: bool = False) -> Iterator[Line]:
        return iter(self._lines)

    def journal(self, actor: Actor) -> tuple[Clipping, ...]:
        return self.visiting.journal

    def send(self, command: AnyCommand, actor: Actor, rng: Random, then: str | None = None) -> bool:
        text = json.dumps(write_command(command), ensure_ascii=False)
        if isinstance(command, CountThing):
            self.visiting.submit_in_turn(text)
        else:
            self.visiting.submit(then, command=text)
        return False

    def end_form(self, url: str) -> None:
        if url == self.visiting.joined.form:
            self.visiting.withdraw()


def visiting_of(tab: LiveTab) -> Visiting:
    if not isinstance(tab.live, Visiting):
        raise Refused("This phone is not at a live table.")
    return tab.live


@tap
def _withdraw(tab: LiveTab) -> None:
    visiting_of(tab).withdraw()


@tap
def _ask_again(tab: LiveTab) -> None:
    visiting_of(tab).guest.ask()


@tap
def _leave(tab: LiveTab) -> None:
    visiting_of(tab).forget_address()
    tab.go("#/")
