"""Running a campaign's live table, for as long as the page is open."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from tableside.table.model.refusals import Refused
from tableside.table.model.words import counted
from tableside.table.play.commands import Actor, AnyCommand
from tableside.table.play.session import AnySession
from tableside.table.sharing.live.company import Company, Member
from tableside.table.sharing.live.host import Host
from tableside.table.sharing.live.invites import Broker
from tableside.table.sharing.live.messages import TableState
from tableside.table.storage.campaigns import Stage
from tableside.table.storage.records import Kind
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import LiveTab
from tableside.web.live import closing, settings
from tableside.web.live.claims import Claim
from tableside.web.live.settings import Hosted
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Outcome, tap

_TOO_LARGE = "This scene is too large to send. Shorten its notes, or hide some characters."


class Hosting:
    """The table belongs to the campaign, so it outlasts whichever scene is on the screen."""

    def __init__(self, tab: LiveTab, saved: SavedEncounter) -> None:
        self.tab = tab
        self.campaign = saved.info.campaign
        self.played = saved
        """What is on the table, for as long as this tab runs it."""
        self.hosted: Hosted | None = None
        self.host: Host | None = None
        """Only while this tab is the one that runs the table."""
        self.status = "connecting"
        self._name = saved.hosted_key
        self._claim = Claim(tab.library, self.campaign)
        self._stored = ""
        self._drawn: object = None
        self._has_news = False
        self._known: set[str] | None = None
        """The phones that had joined when the Narrator last looked at the list of them."""

    @property
    def saved(self) -> SavedEncounter | None:
        """The scene of this campaign that the Narrator has open, if they have one."""
        opened = self.tab.opened
        if isinstance(opened, SavedEncounter) and not opened.is_snapshot:
            return opened if opened.info.campaign == self.campaign else None
        return None

    @property
    def running(self) -> Host:
        if self.host is None:
            raise Refused("The live table is not running here. Tap “Bring it here” first.")
        return self.host

    def bring_here(self) -> None:
        """From another tab."""
        self._claim.take()
        self.refresh()

    def keep(self, hosted: Hosted | None) -> None:
        settings.save(self.tab.library, self._name, hosted)
        self.hosted, self._stored = hosted, self.tab.library.recall(self._name)

    def shut(self) -> None:
        """Close the table for good. Its link dies with its keys."""
        outside = self.host.outside if self.host else ()
        self._stop(TableState.CLOSED)
        if self.hosted:
            closing.say_farewell(self.tab, self.hosted, *outside)
        self.keep(None)
        self._known = None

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
        if self.played is not self.saved:
            return ()
        present, players = self.host.present, self.session.encounter.protagonists
        return tuple(each.id for each in players if self.seats.get(each.id) in present)

    def hear(self, event: str, *details: str) -> Outcome:
        if event == "unload":
            self.close()  # So that another tab can take the table up.
            return None
        if self.saved:
            self.saved.follow()
        self.refresh()
        if self.host is None:
            return None
        if event == "status":
            self.status = details[0]
            if self.status == "connected":
                self.host.announce(TableState.OPEN)
        elif event == "message":
            self.host.receive(*details)
        self.host.tick()
        phones = (self.host.present, self.host.outside)
        drawn = (self.status, phones, self.session.revision, self.hosted)
        if drawn != self._drawn:
            self._drawn = drawn
            self.tab.browser.redraw_soon()
        return self._supply(self.host) if self.host.awaited else None

    async def _supply(self, host: Host) -> None:
        for picture in {wanted.whole for wanted in host.awaited.values()}:
            text = await self.tab.browser.pictures.read(picture)
            if host is self.host:
                host.supply(picture, text)

    def refresh(self) -> None:
        self._has_news &= self.tab.url != self.played.url
        if (stored := self.tab.library.recall(self._name)) != self._stored:
            self._stop(TableState.AWAY)
            self.hosted, self._stored = settings.load(self.tab.library, self._name, Hosted), stored
        if not (hosted := self._to_run()):
            self._stop(TableState.AWAY)
            return
        if self.host is None:
            self.host = Host(self, time.monotonic)
            self._dial(hosted)
        if self._known is None or self.tab.url == self._screen:
            self._known = set(hosted.company.members)
        self.host.publish()

    @property
    def _screen(self) -> str:
        """The address of the table's own screen, which is in whichever scene is at hand."""
        return f"{(self.saved or self.played).url}/live"

    def banner(self, page: AnyPage | None) -> Node:
        loss = "players may have to join again"
        state = self._state(is_narrator=page.is_narrator if page else not self.tab.table_view)
        if state and page is None:
            state = h.div("#live-table")[state]  # It keeps the screen awake, as a scene does.
        return [state, settings.not_saved(self.tab.library, self._name, loss)]

    def _state(self, *, is_narrator: bool) -> Node:
        saved = self.saved
        if self.hosted is None or (saved and not saved.writable):
            return None
        is_here = saved is not None and saved.stage is Stage.PLAYING
        if self.host is None:
            return is_narrator and is_here and _elsewhere()
        link = is_narrator and self._screen
        if self.status == "connecting":
            return h.a(".banner.live", href=link)["Live: connecting…"]
        if self.status != "connected" or self.host.is_too_large:
            trouble = _TOO_LARGE if self.host.is_too_large else self.status
            return h.div(".banner.warning.urgent", role="alert")[
                h.p[h.b["Players are cut off."], f" {trouble} You can play on."]
            ]
        if self._has_news and (is_here or is_narrator):
            return h.a(".banner.call.urgent", href=self.played.url)[
                h.p[h.b["A player has moved."], " Back to play"]
            ]
        asker = next((each for each in self.company.members.values() if each.wish), None)
        if asker and link and not self.tab.url.startswith(f"{link}/"):
            asks = f"{self.asking(asker)}."
            return h.a(".banner.call", href=f"{link}/{asker.number}", aria_label=f"{asks} Answer")[
                h.p(role="status")[h.b[asks], " Answer"]
            ]
        phones = counted(len(self.host.present), "phone")
        is_private = self.tab.opened and not (is_here or self.tab.url.startswith(self._screen))
        here = f"Live: {phones} {'cannot see this' if is_private else 'here'}"
        news = h.span(role="status")[self._newcomers(), self._knocking()]
        return h.a(".banner.live", href=link)[h.span[here, news]]

    def _knocking(self) -> str:
        waiting = len(self.running.outside)
        return f" · {waiting} at the door" if waiting else ""

    def _newcomers(self) -> str:
        new = [
            self.session.encounter.names(self.running.seats_of(phone)) or f"Phone {member.number}"
            for phone, member in self.company.members.items()
            if phone not in (self._known or ())
        ]
        return f" · {new[0] if len(new) == 1 else len(new)} joined" if new else ""

    def outlasts(self, url: str) -> bool:
        """A page has one connection, which it needs if it is to sit at someone else's table."""
        return not url.startswith("#/t/")

    def close(self) -> None:
        self._stop(TableState.AWAY)
        self._claim.give_up()

    # As the host's `Venue`

    @property
    def session(self) -> AnySession:
        return self.played.session

    @property
    def seats(self) -> Mapping[str, str]:
        return self.hosted.seats if self.hosted else {}

    @property
    def company(self) -> Company:
        return self.hosted.company if self.hosted else Company()

    @property
    def spare(self) -> Broker | None:
        return self.hosted.invite.spare if self.hosted else None

    @property
    def is_between_scenes(self) -> bool:
        return self.played.info.kind is Kind.BETWEEN

    def regroup(self, company: Company) -> None:
        self.keep(self.hosted and replace(self.hosted, company=company))

    def reseat(self, seats: Mapping[str, str]) -> None:
        self.keep(self.hosted and replace(self.hosted, seats=dict(seats)))

    def play(self, command: AnyCommand, actor: Actor, command_id: str) -> None:
        self.played.play(command, actor, self.tab.rng, command_id)
        self._has_news |= not actor.is_narrator

    def send(self, phone: str, text: str) -> None:
        self.tab.browser.wire.send(phone, text)

    def _to_run(self) -> Hosted | None:
        """The open table, if it is this tab's to run."""
        may_write = self.saved is None or self.saved.writable
        played = self._at_party() if self.hosted and may_write else None
        if played is None:
            self._claim.give_up()
            return None
        if played.record.id != self.played.record.id:
            # A phone that never heard its answer will ask again, and must not be obeyed twice.
            handled = played.session.handled
            handled += [each for each in self.session.handled if each not in handled]
        self.played, self._claim.is_at_table = played, played is self.saved
        return self.hosted if self._claim.hold() else None

    def _at_party(self) -> SavedEncounter | None:
        """A scene that is not open is read again whenever anything else has saved it."""
        library, saved, known = self.tab.library, self.saved, self.played
        campaign = library.shelf.get(self.campaign)
        if campaign is None or campaign.deleted:
            return None
        if saved and saved.record.id == campaign.party:
            return saved
        is_known = known.record.id == campaign.party and known.writable
        if is_known and not library.store.is_overtaken(known.record):
            return library.unsaved.get(campaign.party, known)
        with suppress(Refused):
            return library.playable(campaign.party)
        return None

    def _dial(self, hosted: Hosted) -> None:
        self.status = "connecting"
        wire = self.tab.browser.wire
        wire.open(settings.connection(hosted.invite, hosted.private_key, hosting=True))

    def _stop(self, last_word: TableState) -> None:
        if self.host:
            self.host.announce(last_word)
            self.host = None
            self.tab.browser.wire.close()


def hosting_of(tab: LiveTab) -> Hosting:
    """For the campaign that is open. A page runs one table, so any other must wait."""
    if isinstance(tab.live, Hosting) and tab.live.saved:
        return tab.live
    return take_up(tab, tab.saved)


def take_up(tab: LiveTab, saved: SavedEncounter) -> Hosting:
    if tab.live:
        tab.live.close()
    tab.live = hosting = Hosting(tab, saved)
    hosting.refresh()
    return hosting


def resume(tab: LiveTab) -> None:
    """A look at another campaign, whose table was left open, must not send players away."""
    if not (isinstance(tab.live, Hosting) and tab.live.host and tab.live.host.present):
        hosting_of(tab)


def _elsewhere() -> Node:
    bring = h.button(".primary", _bring_here())["Bring it here"]
    return h.div(".banner")[h.p["The live table is in another tab."], bring]


@tap
def _bring_here(tab: LiveTab) -> None:
    hosting_of(tab).bring_here()
