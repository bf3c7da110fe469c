"""Running a live table from the encounter that is open."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from tableside.table import formats
from tableside.table.commands import Actor, AnyCommand
from tableside.table.live.company import Company, Member
from tableside.table.live.host import Host
from tableside.table.live.invites import Broker
from tableside.table.live.messages import TableState
from tableside.table.records import Stage
from tableside.table.refusals import Refused
from tableside.table.session import AnySession
from tableside.table.words import counted
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import LiveTab
from tableside.web.live import closing, settings
from tableside.web.live.settings import Hosted
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap

_TOO_LARGE = "The encounter is too large to send: remove or hide some characters."


class Hosting:
    """The table belongs to the campaign, so it can move on to a sequel or a restored backup."""

    def __init__(self, tab: LiveTab, saved: SavedEncounter) -> None:
        self.tab = tab
        self.saved = saved
        self.hosted: Hosted | None = None
        self.host: Host | None = None
        """Only while this tab is the one that runs the table."""
        self.status = "connecting"
        self._name = saved.hosted_key
        self._claim_name = f"live/tab/{saved.info.campaign}"
        self._stored = ""
        self._drawn: object = None
        self._tab = formats.unique_name()
        self._has_claimed = False
        self._has_news = False
        self._arrivals: int | None = None
        """How many phones had joined when the Narrator last looked at the list of them."""

    @property
    def running(self) -> Host:
        if self.host is None:
            raise Refused("The live table is not running here. Tap “Bring it here” first.")
        return self.host

    def claim(self) -> None:
        """Plain http has no locks, and two tabs that both answered would fight over the phones."""
        self.tab.library.remember(self._claim_name, self._tab)
        self._has_claimed = True

    def keep(self, hosted: Hosted | None) -> None:
        settings.save(self.tab.library, self._name, hosted)
        self.hosted, self._stored = hosted, self.tab.library.recall(self._name)

    def shut(self) -> None:
        """Close the table for good. Its link dies with its keys."""
        self._stop(TableState.CLOSED)
        if self.hosted:
            closing.say_farewell(self.tab, self.hosted)
        self.keep(None)
        self._arrivals = None

    def name_spare(self, spare: Broker | None) -> None:
        """The link still works, and the phones that are here are told of the change."""
        if self.hosted:
            self.keep(replace(self.hosted, invite=replace(self.hosted.invite, spare=spare)))
            if self.host:
                self._dial(self.hosted)

    def asking(self, member: Member) -> str:
        assert member.wish
        encounter, seat = self.session.encounter, member.wish.seat
        name = encounter[seat].name if seat in encounter else "a character"
        if not member.wish.character:
            return f"Phone {member.number} asks to play {name}"
        return f"Phone {member.number} has {f'changed {name}' if seat else 'made a character'}"

    # As the app's `Live`

    @property
    def taken(self) -> tuple[str, ...]:
        """For a player who is away or cut off, play goes on as it does on one phone."""
        if self.host is None or self.status != "connected" or self.host.is_too_large:
            return ()
        present, players = self.host.present, self.session.encounter.protagonists
        return tuple(each.id for each in players if self.seats.get(each.id) in present)

    def hear(self, event: str, *details: str) -> None:
        self.saved.follow()
        self.refresh()
        if self.host is None:
            return
        if event == "status":
            self.status = details[0]
            if self.status == "connected":
                self.host.announce(TableState.OPEN)
        elif event == "message":
            self.host.receive(*details)
        self.host.tick()
        phones = (self.host.present, self.host.knocking)
        drawn = (self.status, phones, self.session.revision, self.hosted)
        if drawn != self._drawn:
            self._drawn = drawn
            self.tab.browser.redraw_soon()

    def refresh(self) -> None:
        self._has_news &= self.tab.url != self.saved.url
        if (stored := self.tab.library.recall(self._name)) != self._stored:
            self._stop(TableState.AWAY)
            self.hosted, self._stored = settings.load(self.tab.library, self._name, Hosted), stored
        if not (hosted := self._to_run()):
            self._stop(TableState.AWAY)
            return
        if self.host is None:
            self.host = Host(self, time.monotonic)
            self._dial(hosted)
        if self._arrivals is None or self.tab.url == f"{self.saved.url}/live":
            self._arrivals = hosted.company.arrivals
        self.host.publish()

    def banner(self, page: AnyPage) -> Node:
        loss = "players may have to join again"
        return [self._state(page), settings.not_saved(self.tab.library, self._name, loss)]

    def _state(self, page: AnyPage) -> Node:
        if self.hosted is None or not self.saved.writable:
            return None
        if self.host is None:
            if self.saved.info.stage is not Stage.PLAYING and not self.saved.info.aside:
                return page.is_narrator and _left_waiting(self.hosted.record)
            return page.is_narrator and _elsewhere(self.hosted.record == self.saved.record.id)
        link = page.is_narrator and page.url("live")
        if self.status == "connecting":
            return h.a(".banner.live", href=link)["Live: connecting…"]
        if self.status != "connected" or self.host.is_too_large:
            trouble = _TOO_LARGE if self.host.is_too_large else self.status
            return h.div(".banner.warning.urgent", role="alert")[
                h.p[h.b["Players are cut off."], f" {trouble} You can play on."]
            ]
        if self._has_news:
            return h.a(".banner.call.urgent", href=page.url())[
                h.p[h.b["A player has moved."], " Back to play"]
            ]
        asker = next((each for each in self.company.members.values() if each.wish), None)
        if asker and link and not self.tab.url.startswith(f"{link}/"):
            return h.a(".banner.call", href=page.url("live", asker.number))[
                h.p(role="status")[h.b[f"{self.asking(asker)}."], " Answer"]
            ]
        here = counted(len(self.host.present), "phone")
        return h.a(".banner.live", href=link)[
            h.span[f"Live: {here} here", h.span(role="status")[self._newcomers()]]
        ]

    def _newcomers(self) -> str:
        new = [
            self.session.encounter.names(self.running.seats_of(phone)) or f"Phone {member.number}"
            for phone, member in self.company.members.items()
            if member.number > (self._arrivals or 0)
        ]
        return f" · {new[0] if len(new) == 1 else len(new)} joined" if new else ""

    def close(self) -> None:
        self._stop(TableState.AWAY)
        if self.tab.library.recall(self._claim_name) == self._tab:
            self.tab.library.remember(self._claim_name, "")

    # As the host's `Venue`

    @property
    def session(self) -> AnySession:
        return self.saved.session

    @property
    def seats(self) -> Mapping[str, str]:
        return self.hosted.seats if self.hosted else {}

    @property
    def company(self) -> Company:
        return self.hosted.company if self.hosted else Company()

    @property
    def spare(self) -> Broker | None:
        return self.hosted.invite.spare if self.hosted else None

    def regroup(self, company: Company) -> None:
        self.keep(self.hosted and replace(self.hosted, company=company))

    def reseat(self, seats: Mapping[str, str]) -> None:
        self.keep(self.hosted and replace(self.hosted, seats=dict(seats)))

    def play(self, command: AnyCommand, actor: Actor, command_id: str) -> None:
        self.saved.play(command, actor, self.tab.rng, command_id)
        self._has_news |= not actor.is_narrator

    def send(self, phone: str, text: str) -> None:
        self.tab.browser.wire.send(phone, text)

    def _to_run(self) -> Hosted | None:
        """The open table, if it is this tab's to run. The last tab to become able claims it."""
        hosted = self.hosted
        if not (hosted and hosted.record == self.saved.record.id and self.saved.writable):
            self._has_claimed = False
            return None
        running = self.tab.library.recall(self._claim_name)
        if running and self._has_claimed:
            return hosted if running == self._tab else None
        self.claim()
        return hosted

    def _dial(self, hosted: Hosted) -> None:
        self.status = "connecting"
        wire = self.tab.browser.wire
        wire.open(settings.connection(hosted.invite, hosted.private_key, hosting=True))

    def _stop(self, state: TableState) -> None:
        if self.host:
            self.host.announce(state)
            self.host = None
            self.tab.browser.wire.close()


def hosting_of(tab: LiveTab) -> Hosting:
    if not isinstance(tab.live, Hosting):
        tab.live = Hosting(tab, tab.saved)
        tab.live.refresh()
    return tab.live


def _left_waiting(record_id: str) -> Node:
    """It is never offered a scene that is being prepared, or one that is over."""
    return h.a(".banner.live", href=f"#/e/{record_id}")["The live table is waiting. Back to it"]


def _elsewhere(is_same_encounter: bool) -> Node:
    where = "in another tab" if is_same_encounter else "on another encounter of this campaign"
    return h.div(".banner")[
        h.p[f"The live table is {where}."], h.button(".primary", _bring_here())["Bring it here"]
    ]


@tap
async def _bring_here(tab: LiveTab) -> None:
    hosting = hosting_of(tab)
    hosted, saved = hosting.hosted, hosting.saved
    if hosted is None:
        return
    if hosted.record != saved.record.id:
        # A phone that never heard its answer will ask again, and must not be obeyed twice.
        with suppress(Refused):
            saved.session.handled += (await tab.library.load(hosted.record)).session.handled
            saved.save()
    hosting.claim()
    hosting.keep(replace(hosted, record=saved.record.id))
