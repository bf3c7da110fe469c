"""The Narrator's end: it holds the truth, does what each phone asks once, and tells everyone."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple, Protocol

from tableside.table.format import formats
from tableside.table.format.conversion import as_json
from tableside.table.format.formats import Document
from tableside.table.model.pictures import Picture, named_in
from tableside.table.model.refusals import Refused, require
from tableside.table.play.commands import NARRATOR, Actor, AnyCommand, Way
from tableside.table.play.session import REMEMBERED_COMMANDS, AnySession
from tableside.table.sharing.live import messages, parcels, pieces, wishes
from tableside.table.sharing.live.company import Company, Member
from tableside.table.sharing.live.invites import Broker
from tableside.table.sharing.live.messages import (
    Answer,
    PendingRequest,
    Request,
    TableState,
    Update,
    Wish,
)
from tableside.table.sharing.live.pieces import Piece

MOST_PHONES = 32
_MOST_PICTURES_AT_HAND = 4
_THE_TABLE = Actor(frozenset())


class Venue(Protocol):
    """Where a host plays. Whatever changes here is saved before the call returns."""

    @property
    def session(self) -> AnySession: ...

    @property
    def seats(self) -> Mapping[str, str]:
        """The phone that plays each character."""

    @property
    def company(self) -> Company: ...

    @property
    def spare(self) -> Broker | None: ...

    @property
    def is_between_scenes(self) -> bool: ...

    def reseat(self, seats: Mapping[str, str]) -> None: ...

    def regroup(self, company: Company) -> None: ...

    def play(self, command: AnyCommand, actor: Actor, command_id: str) -> None: ...

    def send(self, phone: str, text: str) -> None:
        """Whatever is sent to several phones at one moment travels as one message."""


@dataclass
class _Phone:
    challenge: str = messages.UNCHALLENGED
    count: int = 0
    heard_at: float = -inf
    answer: Answer | None = None
    refused: deque[Answer] = field(default_factory=lambda: deque(maxlen=REMEMBERED_COMMANDS))
    """So that a late copy of what was refused or withdrawn is not carried out after all."""
    journal: parcels.Journal = field(default_factory=parcels.Journal)


class _Knock(NamedTuple):
    number: int
    at: float


class Host:
    """Each one is a new epoch, so a reload or a restored backup owes nothing to old counts."""

    def __init__(self, venue: Venue, clock: Callable[[], float]) -> None:
        self.venue = venue
        self.clock = clock
        self.epoch = formats.unique_name()
        self._phones = {name: _Phone() for name in venue.company.members}
        self._knocks: dict[str, _Knock] = {}
        self._count = 0
        self._announced_at = clock()
        self._view_number = 0
        self._view: Document = {}
        self._packed = self._view_name = ""
        self._shown: tuple[object, ...] = ()
        self._pictured: list[Picture] = []
        self._pictures: dict[str, str] = {}
        self.awaited: dict[str, Piece] = {}
        """By phone, a picture that it may have, which someone must read and `supply`."""

    @property
    def present(self) -> set[str]:
        since = self.clock() - messages.SILENT_AFTER
        return {name for name, phone in self._phones.items() if phone.heard_at > since}

    @property
    def outside(self) -> dict[str, int]:
        """The phones that are waiting at the shut door, each with the number that it shows."""
        since = self.clock() - messages.SILENT_AFTER
        return {name: knock.number for name, knock in self._knocks.items() if knock.at > since}

    @property
    def is_too_large(self) -> bool:
        return bool(self._view) and not self._packed

    def seats_of(self, name: str) -> tuple[str, ...]:
        return tuple(who for who in self._playable if self.venue.seats.get(who) == name)

    def receive(self, name: str, text: str) -> None:
        """Whatever is malformed, oversized, replayed or overtaken is dropped."""
        try:
            require(len(text) <= messages.LONGEST_REQUEST, "That message is too long.")
            request = messages.read(text, Request)
        except messages.OtherProtocol:
            self.venue.send(name, messages.write(None))
        except Refused:
            pass
        else:
            self._answer(name, request)

    def tick(self) -> None:
        """One beat to everyone stands in for an answer to each phone's ping."""
        if self.clock() - self._announced_at >= messages.BEAT_EVERY:
            self._announced_at = self.clock()
            for name in self.present:
                self._tell(name, self._phones[name], with_view=False)

    def publish(self) -> bool:
        """Tell every phone, if anything that they can see has changed. A secret move is silent."""
        session, seats, spare = self.venue.session, dict(self.venue.seats), self.venue.spare
        shown = (session, session.revision, session.borrow(), spare, seats)
        if shown == self._shown:
            return False
        seen = session.view(_THE_TABLE)
        view = messages.view_with_log(session.game.save(seen), session.lines(_THE_TABLE)) | {
            "spare": formats.plain(spare),
            "between": self.venue.is_between_scenes,
        }
        new_view, new_seats = view != self._view, self._shown[-1:] != (seats,)
        self._shown = shown
        told_alone = [name for name, phone in self._phones.items() if self._refile(name, phone)]
        if new_view:
            self._view, self._packed = view, messages.pack_view(view)
            self._view_name = formats.unique_name()
            self._pictured = named_in(as_json(seen))
            self._view_number += 1
        if new_view or new_seats:
            self.announce(TableState.OPEN)
        else:
            for name in told_alone:
                self._tell(name, self._phones[name], with_view=False)
        return new_view or new_seats

    def supply(self, picture: str, text: str) -> None:
        """`text` is empty if this phone lacks the picture too."""
        if text:
            self._pictures = dict(
                [*self._pictures.items(), (picture, text)][-_MOST_PICTURES_AT_HAND:]
            )
        for name, wanted in list(self.awaited.items()):
            if wanted.whole == picture:
                del self.awaited[name]
                self.venue.send(name, parcels.answer(wanted, text * self._may_see(name, picture)))

    def announce(self, state: TableState) -> None:
        self._announced_at = self.clock()
        for name, phone in self._phones.items():
            self._tell(name, phone, with_view=state is TableState.OPEN, state=state)

    # What the Narrator decides

    def set_door(self, *, shut: bool) -> None:
        require(shut or not self.venue.company.removed, "A removed phone could come back in.")
        self.venue.regroup(replace(self.venue.company, is_shut=shut))
        if not shut:
            for name in self.outside:
                self.let_in(name)

    def let_in(self, name: str) -> None:
        require(name in self._knocks, "That phone is no longer at the door.")
        require(self._admit(name, _Phone()), "The table is full. Remove a phone first.")
        self._tell(name, self._phones[name], with_view=False)

    def remove(self, name: str) -> None:
        self._phones.pop(name, None)
        self._knocks.pop(name, None)
        self.venue.regroup(self.venue.company.removing(name))
        self.venue.reseat({who: its for who, its in self.venue.seats.items() if its != name})
        self.venue.send(name, messages.last_word(TableState.REMOVED))

    def grant(self, name: str, as_read: int) -> None:
        wish = self._wish_of(name, as_read)
        game, before = self.venue.session.game, self.venue.session.encounter
        wishes.check(wish, game, before, self.seats_of(name))
        if wish.character:
            self.venue.play(wishes.command(wish, game, before), NARRATOR, wish.id)
        seat = wish.seat or next(who for who in self._playable if who not in before)
        self.venue.reseat({**self.venue.seats, seat: name})
        self._settle(name, Answer(wish.id))

    def decline(self, name: str, as_read: int) -> None:
        self._settle(name, Answer(self._wish_of(name, as_read).id, "Declined."))

    def _wish_of(self, name: str, as_read: int) -> Wish:
        member = self.venue.company.members.get(name)
        if not (member and member.wish and member.wishes == as_read):
            raise Refused("That phone is no longer asking for this.")
        return member.wish

    def _settle(self, name: str, verdict: Answer) -> None:
        company = self.venue.company
        settled = replace(company.members[name], wish=None, verdict=verdict)
        self.venue.regroup(company.with_member(name, settled))
        if not self.publish():
            self._tell(name, self._phones[name], with_view=False)

    # What phones ask

    def _answer(self, name: str, request: Request) -> None:
        if name in self.venue.company.removed:
            self.venue.send(name, messages.last_word(TableState.REMOVED))
            return
        if not (self.venue.company.is_open or name in self._phones):
            self._turn_away(name, request, TableState.SHUT, self._note_knock(name))
            return
        phone = self._phones.get(name, _Phone())
        if request.epoch != self.epoch or request.count <= phone.count:
            # It may be a replay, so it changes nothing. The reply lets a true phone catch up.
            self.publish()
            self._tell(name, _Phone(request.challenge, phone.count), with_view=False)
            return
        if not self._admit(name, phone):
            self._turn_away(name, request, TableState.FULL)
            return
        phone.challenge, phone.count = request.challenge, request.count
        phone.heard_at = self.clock()
        if request.pending and not (phone.answer and phone.answer.pending == request.pending.id):
            self._run(name, phone, request.pending)
        is_behind = request.view_number != self._view_number
        if not self.publish() and (is_behind or not request.routine):
            self._tell(name, phone, with_view=is_behind, after=request.piece)
        if request.wanted:
            self._hand_over(name, phone, request.wanted)

    def _hand_over(self, name: str, phone: _Phone, wanted: Piece) -> None:
        if wanted.whole == phone.journal.name:
            text = phone.journal.packed
        elif not self._may_see(name, wanted.whole):
            text = ""
        elif not (text := self._pictures.get(wanted.whole, "")):
            self.awaited[name] = wanted
            return
        self.venue.send(name, parcels.answer(wanted, text))

    def _may_see(self, name: str, picture: str) -> bool:
        if name not in self._phones:
            return False
        own = {each.handout.picture for each in self._phones[name].journal.clippings}
        return picture in own or picture in self._pictured

    def _refile(self, name: str, phone: _Phone) -> bool:
        """Bring a phone's journal up to date, and say whether that changed it."""
        reader, old = Actor(frozenset(self.seats_of(name)), Way.LIVE), phone.journal
        phone.journal = old.holding(self.venue.session.journal(reader))
        return phone.journal is not old

    def _note_knock(self, name: str) -> int:
        """The phone's number, or 0 if too many are at the door already."""
        if name not in self._knocks:
            self._knocks = {each: self._knocks[each] for each in self.outside}
            if len(self._knocks) >= MOST_PHONES:
                return 0
        self._knocks[name] = knock = _Knock(self._number_for(name), self.clock())
        return knock.number

    def _number_for(self, name: str) -> int:
        """The one that it has shown at the door, or else a new one."""
        if knock := self._knocks.pop(name, None):
            return knock.number
        company = self.venue.company
        self.venue.regroup(replace(company, arrivals=company.arrivals + 1))
        return company.arrivals + 1

    def _admit(self, name: str, phone: _Phone) -> bool:
        """A full table makes room by forgetting a phone that has gone and holds no seat."""
        if name not in self._phones and len(self._phones) >= MOST_PHONES:
            gone = self._phones.keys() - self.present - set(self.venue.seats.values())
            if not gone:
                return False
            del self._phones[forgotten := gone.pop()]
            self.venue.regroup(self.venue.company.without(forgotten))
            # Its count goes with it, so only a new epoch keeps its old requests from counting.
            self.epoch = formats.unique_name()
        if name not in self._phones:
            self._refile(name, phone)
        self._phones[name] = phone
        if name not in self.venue.company.members:
            member = Member(self._number_for(name))
            self.venue.regroup(self.venue.company.with_member(name, member))
        return True

    def _run(self, name: str, phone: _Phone, pending: PendingRequest) -> None:
        # Set first, so that even a fault of ours cannot leave the phone asking for ever.
        phone.answer = Answer(pending.id, "The Narrator's phone could not carry that out.")
        try:
            if pending.id not in self.venue.session.handled:
                self._carry_out(name, phone, pending)
        except Refused as refused:
            phone.answer = Answer(pending.id, str(refused))
            phone.refused.append(phone.answer)
        else:
            phone.answer = Answer(pending.id)

    def _carry_out(self, name: str, phone: _Phone, pending: PendingRequest) -> None:
        for earlier in phone.refused:
            require(earlier.pending != pending.id, earlier.refusal)
        require(not pending.withdrawn, "You withdrew it.")
        if pending.wish:
            return self._note_wish(name, pending.wish)
        if not pending.command:
            return self._change_seats(name, pending)
        mine = frozenset(self.seats_of(name))
        require(mine, "Pick a character first.")
        command = self.venue.session.game.read_command(formats.parse(pending.command))
        return self.venue.play(command, Actor(mine, Way.LIVE), pending.id)

    def _note_wish(self, name: str, wish: Wish) -> None:
        session, company = self.venue.session, self.venue.company
        member = company.members[name]
        if member.wish == wish or (member.verdict and member.verdict.pending == wish.id):
            return
        is_free = member.wish is None or member.wish.id == wish.id
        require(is_free, "Your last request has yet to be answered.")
        if not (wish.seat or wish.character):
            settled = replace(member, wish=None, verdict=Answer(wish.id, wishes.TAKEN_BACK))
            self.venue.regroup(company.with_member(name, settled))
            return
        wishes.check(wish, session.game, session.encounter, self.seats_of(name))
        wishing = replace(member, wish=wish, wishes=member.wishes + 1)
        self.venue.regroup(company.with_member(name, wishing))

    def _change_seats(self, name: str, pending: PendingRequest) -> None:
        seats = dict(self.venue.seats)
        if pending.take:
            require(pending.take in self._playable, "That character is not there to be played.")
            if pending.take not in seats and self.venue.session.has_told_alone(pending.take):
                # Whoever sits there will read all that the character was told alone.
                self._note_wish(name, Wish(pending.id, pending.take))
                raise Refused(wishes.PASSED_ON)
            require(seats.setdefault(pending.take, name) == name, "Someone else has that seat.")
        if seats.get(pending.leave) == name:
            del seats[pending.leave]
        self.venue.reseat(seats)

    @property
    def _playable(self) -> list[str]:
        return [character.id for character in self.venue.session.encounter.protagonists]

    def _turn_away(self, name: str, request: Request, state: TableState, number: int = 0) -> None:
        self._count += 1
        update = Update(request.challenge, self.epoch, self._count, state, number=number)
        self.venue.send(name, messages.write(update))

    def _tell(
        self,
        name: str,
        phone: _Phone,
        *,
        with_view: bool,
        state: TableState = TableState.OPEN,
        after: Piece | None = None,
    ) -> None:
        if self.is_too_large and state is TableState.OPEN:
            state = TableState.TOO_LARGE
        piece, text = pieces.cut(self._view_name, self._packed if with_view else "", after=after)
        self._count += 1
        member = self.venue.company.members.get(name, Member(0))
        update = Update(
            challenge=phone.challenge,
            epoch=self.epoch,
            count=self._count,
            state=state,
            heard=phone.count,
            mine=self.seats_of(name),
            taken=tuple(who for who in self._playable if who in self.venue.seats),
            view_number=self._view_number,
            answer=phone.answer,
            number=member.number,
            verdict=member.verdict,
            piece=piece,
            journal=self._phones.get(name, phone).journal.name,
        )
        self.venue.send(name, messages.write(update, text))
