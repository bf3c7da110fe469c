"""The Narrator's end: it holds the truth, does what each phone asks once, and tells everyone."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from tableside.table import formats, links
from tableside.table.commands import Actor, AnyCommand, Way
from tableside.table.formats import Document
from tableside.table.live import messages
from tableside.table.live.messages import Answer, PendingRequest, Request, TableState, Update
from tableside.table.refusals import Refused, require
from tableside.table.session import REMEMBERED_COMMANDS, AnySession

MOST_PHONES = 32
_THE_TABLE = Actor(frozenset())


class Venue(Protocol):
    """Where a host plays. Whatever changes here is saved before the call returns."""

    @property
    def session(self) -> AnySession: ...

    @property
    def seats(self) -> Mapping[str, str]:
        """The phone that plays each character."""

    def reseat(self, seats: Mapping[str, str]) -> None: ...

    def play(self, command: AnyCommand, actor: Actor, command_id: str) -> None: ...

    def send(self, phone: str, text: str) -> None: ...


@dataclass
class _Phone:
    challenge: str = messages.UNCHALLENGED
    count: int = 0
    heard_at: float | None = None
    answer: Answer | None = None
    refused: deque[Answer] = field(default_factory=lambda: deque(maxlen=REMEMBERED_COMMANDS))
    """So that a late copy of what was refused or withdrawn is not carried out after all."""


class Host:
    """Each one is a new epoch, so a reload or a restored backup owes nothing to old counts."""

    def __init__(self, venue: Venue, clock: Callable[[], float]) -> None:
        self.venue = venue
        self.clock = clock
        self.epoch = formats.unique_name()
        self._phones = {phone: _Phone() for phone in venue.seats.values()}
        self._count = 0
        self._view_number = 0
        self._view: Document = {}
        self._packed = ""
        self._shown: tuple[object, ...] = ()

    @property
    def present(self) -> set[str]:
        since = self.clock() - messages.SILENT_AFTER
        heard = ((name, phone.heard_at) for name, phone in self._phones.items())
        return {name for name, at in heard if at is not None and at > since}

    @property
    def is_too_large(self) -> bool:
        return len(self._packed) > messages.LONGEST_VIEW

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

    def publish(self) -> bool:
        """Tell every phone, if anything that they can see has changed. A secret move is silent."""
        session, seats = self.venue.session, dict(self.venue.seats)
        shown = (session, session.revision, seats)
        if shown == self._shown:
            return False
        view = messages.view_with_log(
            session.game.save(session.view(_THE_TABLE)), session.lines(_THE_TABLE)
        )
        new_view, new_seats = view != self._view, self._shown[2:] != (seats,)
        self._shown = shown
        if new_view:
            self._view, self._packed = view, links.pack(view)
            self._view_number += 1
        if new_view or new_seats:
            self.announce(TableState.OPEN)
        return new_view or new_seats

    def announce(self, state: TableState) -> None:
        for name, phone in self._phones.items():
            self._tell(name, phone, with_view=state is TableState.OPEN, state=state)

    def _answer(self, name: str, request: Request) -> None:
        phone = self._phones.get(name, _Phone())
        if request.epoch != self.epoch or request.count <= phone.count:
            # It may be a replay, so it changes nothing. The reply lets a true phone catch up.
            self.publish()
            self._tell(name, _Phone(request.challenge, phone.count), with_view=False)
            return
        if not self._admit(name, phone):
            self._tell(name, _Phone(request.challenge), with_view=False, state=TableState.FULL)
            return
        phone.challenge, phone.count = request.challenge, request.count
        phone.heard_at = self.clock()
        if request.pending and not (phone.answer and phone.answer.pending == request.pending.id):
            self._run(name, phone, request.pending)
        if not self.publish():
            self._tell(name, phone, with_view=request.view_number != self._view_number)

    def _admit(self, name: str, phone: _Phone) -> bool:
        """A full table makes room by forgetting a phone that has gone and holds no seat."""
        if name not in self._phones and len(self._phones) >= MOST_PHONES:
            gone = self._phones.keys() - self.present - set(self.venue.seats.values())
            if not gone:
                return False
            del self._phones[gone.pop()]
            # Its count goes with it, so only a new epoch keeps its old requests from counting.
            self.epoch = formats.unique_name()
        self._phones[name] = phone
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
        if not pending.command:
            return self._change_seats(name, pending)
        mine = frozenset(self._seats_of(name))
        require(mine, "Pick a character first.")
        command = self.venue.session.game.read_command(formats.parse(pending.command))
        return self.venue.play(command, Actor(mine, Way.LIVE), pending.id)

    def _change_seats(self, name: str, pending: PendingRequest) -> None:
        seats = dict(self.venue.seats)
        if pending.take:
            require(pending.take in self._playable, "That character is not there to be played.")
            require(seats.setdefault(pending.take, name) == name, "Someone else has that seat.")
        if seats.get(pending.leave) == name:
            del seats[pending.leave]
        self.venue.reseat(seats)

    @property
    def _playable(self) -> list[str]:
        return [character.id for character in self.venue.session.encounter.protagonists]

    def _seats_of(self, name: str) -> tuple[str, ...]:
        return tuple(who for who in self._playable if self.venue.seats.get(who) == name)

    def _tell(
        self, name: str, phone: _Phone, *, with_view: bool, state: TableState = TableState.OPEN
    ) -> None:
        if self.is_too_large and state is TableState.OPEN:
            state, with_view = TableState.AWAY, False
        self._count += 1
        update = Update(
            challenge=phone.challenge,
            epoch=self.epoch,
            count=self._count,
            heard=phone.count,
            state=state,
            mine=self._seats_of(name),
            taken=tuple(who for who in self._playable if who in self.venue.seats),
            view_number=self._view_number,
            packed=self._packed if with_view else "",
            answer=phone.answer,
        )
        self.venue.send(name, messages.write(update))
