"""A player's end: it keeps the newest view, and one pending request at a time."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from tableside.table import formats
from tableside.table.live import messages
from tableside.table.live.messages import Answer, PendingRequest, Request, TableState, Update
from tableside.table.refusals import Refused, require

RETRY_EVERY = 1.5
SLOW_AFTER = 1.0
AWAY_AFTER = 6.0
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
        self._asked_at = self._submitted_at = -inf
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

    def submit(self, pending: PendingRequest) -> None:
        require(self.state is not TableState.CLOSED, "This table is closed.")
        require(self.pending is None, BUSY)
        # The host would drop it unanswered, and it would block every later move.
        most = formats.LARGEST_NUMBER
        longest = messages.write(Request(self._challenge, self._challenge, most, most, pending))
        require(len(longest) <= messages.LONGEST_REQUEST, "That move is too large to send.")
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
        settled = self.pending is None and self.state is TableState.OPEN and self._is_current
        wait = messages.PING_EVERY if settled else RETRY_EVERY
        if self.state is not TableState.CLOSED and self._clock() - self._asked_at >= wait:
            self.ask()

    def ask(self) -> None:
        self._count += 1
        self._asked_at = self._clock()
        self._unanswered_since = min(self._unanswered_since, self._asked_at)
        epoch = self.latest.epoch if self.latest else ""
        # Held back while nobody is listening, so that it can be withdrawn for certain.
        if self.pending and self.is_connected and self.state is TableState.OPEN:
            self.may_have_arrived = True
        told = self.pending if self.may_have_arrived else None
        request = Request(self._challenge, epoch, self._count, self._view_number, told)
        self._send(messages.write(request))

    def receive(self, text: str) -> Answer | None:
        """Take whatever is new in an update, and return any answer to what is pending."""
        try:
            update = messages.read(text, Update)
        except messages.OtherProtocol as other:
            self.other_protocol = other.theirs
            return None
        except Refused:
            return None
        new_epoch = self.latest is None or update.epoch != self.latest.epoch
        if new_epoch and update.challenge != self._challenge:
            # Epochs have no order. Only one that answers a fresh challenge is known to be alive.
            if update.challenge == messages.UNCHALLENGED:
                self.ask()
            return None
        if new_epoch:
            self._challenge, self._view_number = formats.unique_name(), 0
        answer = self._glean(update)
        if new_epoch or (self.latest and update.count > self.latest.count):
            self.latest, self._unanswered_since, self.other_protocol = update, inf, None
        behind = update.heard > self._count
        self._count = max(self._count, update.heard)
        if new_epoch or (behind and (self.pending or not self._is_current)):
            self.ask()
        return answer

    def _glean(self, update: Update) -> Answer | None:
        """Even an update that was overtaken can hold a view or an answer that later ones omit."""
        if update.packed and update.view_number > self._view_number:
            self.packed, self._view_number = update.packed, update.view_number
        answer = update.answer
        ours = self.pending and answer and answer.pending == self.pending.id
        if not ours or self._view_number < update.view_number:
            return None
        self.pending, self.may_have_arrived = None, False
        return answer

    @property
    def _is_current(self) -> bool:
        return self.latest is not None and self.latest.view_number == self._view_number
