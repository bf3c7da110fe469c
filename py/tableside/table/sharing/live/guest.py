"""A player's end: it keeps the newest view, and one pending request at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from tableside.table.format import formats
from tableside.table.format.conversion import LARGEST_NUMBER
from tableside.table.model.refusals import Refused, require
from tableside.table.sharing.live import messages, parcels
from tableside.table.sharing.live.messages import (
    Answer,
    PendingRequest,
    Request,
    TableState,
    Update,
)
from tableside.table.sharing.live.pieces import Gathering, Piece

FIRST_RETRY = 1.5
SLOWEST_RETRY = 20.0
MOST_RETRIES = 32
"""About ten minutes' worth."""
BEAT_IS_LATE = messages.BEAT_EVERY + 2
SLOW_AFTER = 1.0
AWAY_AFTER = 5.0
BUSY = "Your last move is still on its way. Try again in a moment."


class Guest:
    def __init__(
        self,
        send: Callable[[str], None],
        clock: Callable[[], float],
        pending: PendingRequest | None = None,
    ) -> None:
        self.pending = pending
        self.may_have_arrived = pending is not None
        self.is_connected = True
        self.latest: Update | None = None
        self.packed = ""
        self.other_protocol: int | None = None
        self._send = send
        self._clock = clock
        self._challenge = formats.unique_name()
        self._count = 0
        self._view_number = 0
        self._gathering = Gathering()
        self.collector = parcels.Collector(clock)
        self._retries = 0
        self._asked_at = self._heard_at = self._submitted_at = -inf
        self._unanswered_since = inf

    @property
    def state(self) -> TableState:
        told = self.latest.state if self.latest else TableState.AWAY
        # Only a question left unanswered counts, since a phone that slept has asked none.
        silent = self._clock() - self._unanswered_since > AWAY_AFTER
        return TableState.AWAY if silent and told is TableState.OPEN else told

    @property
    def is_slow(self) -> bool:
        """Whether what is pending has taken long enough for its sender to wonder."""
        return self.pending is not None and self._clock() - self._submitted_at > SLOW_AFTER

    @property
    def has_given_up(self) -> bool:
        """It then asks no more, though it still listens."""
        return self._retries >= MOST_RETRIES

    def submit(self, pending: PendingRequest) -> None:
        require(not self.state.is_final, "This phone is no longer at the table.")
        require(self.pending is None, BUSY)
        # The host would drop it unanswered, and it would block every later move.
        name, most = self._challenge, LARGEST_NUMBER
        longest = Request(name, name, most, most, pending, piece=Piece(name, most, most))
        fits = len(messages.write(longest)) <= messages.LONGEST_REQUEST
        require(fits, "That move is too large to send.")
        self.pending, self._submitted_at = pending, self._clock()
        self.ask()

    def withdraw(self) -> None:
        """What may have arrived stays pending, until the Narrator's phone says whether it did."""
        if self.pending and self.may_have_arrived:
            self.pending = replace(self.pending, withdrawn=True)
            self.ask()
        else:
            self.pending = None

    def tick(self) -> None:
        if self.state.is_final or self.has_given_up:
            return
        now = self._clock()
        in_step = self.state is TableState.OPEN and self._is_current and self.pending is None
        if in_step and now - self._heard_at <= BEAT_IS_LATE:
            if now - self._asked_at >= messages.PING_EVERY:
                self._request(routine=True)
        elif now - self._asked_at >= min(FIRST_RETRY * 2**self._retries, SLOWEST_RETRY):
            self._retries += 1
            self._request()

    def ask(self) -> None:
        """Ask now, and start the retries afresh."""
        self._retries = 0
        self._request()

    def want(self, names: Sequence[str]) -> None:
        """Go on collecting these parcels, unless a move or a view is on its way."""
        is_idle = self._is_current and self.pending is None and self._unanswered_since == inf
        if is_idle and self.state is TableState.OPEN and (wanted := self.collector.due(names)):
            self._request(routine=True, wanted=wanted)

    def _request(self, *, routine: bool = False, wanted: Piece | None = None) -> None:
        self._count += 1
        self._asked_at = self._clock()
        if not routine:
            self._unanswered_since = min(self._unanswered_since, self._asked_at)
        epoch = self.latest.epoch if self.latest else ""
        # Held back while nobody is listening, so that it can be withdrawn for certain.
        if self.pending and self.is_connected and self.state is TableState.OPEN:
            self.may_have_arrived = True
        told = self.pending if self.may_have_arrived else None
        request = Request(
            self._challenge,
            epoch,
            self._count,
            self._view_number,
            told,
            routine,
            self._gathering.last,
            wanted,
        )
        self._send(messages.write(request))

    def receive(self, text: str) -> Answer | None:
        """Take whatever is new in an update, and return any answer to what is pending."""
        head, _, packed = text.partition("\n")
        try:
            update = messages.read(head, Update)
        except messages.OtherProtocol as other:
            self.other_protocol = other.theirs
            return None
        except Refused:
            return None
        if self.state.is_final:
            return None
        if update.state.is_final:
            self.latest, self.other_protocol = update, None
            return None
        new_epoch = self.latest is None or update.epoch != self.latest.epoch
        if new_epoch and update.challenge != self._challenge:
            # Epochs have no order. Only one that answers a fresh challenge is known to be alive.
            if update.challenge == messages.UNCHALLENGED:
                self.ask()
            return None
        if new_epoch:
            self._challenge, self._view_number = formats.unique_name(), 0
        was_outside, had = self.state is TableState.SHUT, self._gathering.last
        answer = self._glean(update, packed)
        if new_epoch or (self.latest and update.count > self.latest.count):
            self.latest, self._unanswered_since, self.other_protocol = update, inf, None
            self._heard_at = self._clock()
            if update.state is TableState.OPEN:
                self._retries = 0
        behind = update.heard > self._count
        self._count = max(self._count, update.heard)
        let_in = was_outside and update.state is TableState.OPEN
        wants_next_piece = self._gathering.last not in (None, had)
        must_repeat = behind and (self.pending or not self._is_current)
        if new_epoch or let_in or wants_next_piece or must_repeat:
            self.ask()
        return answer

    def _glean(self, update: Update, packed: str) -> Answer | None:
        """Even an update that was overtaken can hold a view or an answer that later ones omit."""
        is_newer = packed and update.view_number > self._view_number
        if is_newer and (whole := self._gathering.add(update.piece, packed)):
            self.packed, self._view_number = whole, update.view_number
        answer = update.answer
        ours = self.pending and answer and answer.pending == self.pending.id
        if not ours or self._view_number < update.view_number:
            return None
        self.pending, self.may_have_arrived = None, False
        return answer

    @property
    def _is_current(self) -> bool:
        return self.latest is not None and self.latest.view_number == self._view_number
