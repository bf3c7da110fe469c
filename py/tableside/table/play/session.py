"""An encounter in play, with what lives outside undo: the log and the revision number."""

from collections import deque
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from tableside.table.format import formats
from tableside.table.format.conversion import as_json
from tableside.table.format.formats import Document, Part
from tableside.table.log import disclosure, lines
from tableside.table.log.entries import Entry, Line, Log
from tableside.table.model.encounter import E
from tableside.table.model.refusals import require
from tableside.table.play.commands import Actor, Command
from tableside.table.play.game import Game, Refusal

UNDO_STEPS = 60
REMEMBERED_COMMANDS = 200


class Step(NamedTuple):
    """The state on the far side of one command, and the log entries that the command wrote."""

    state: Part
    entries: range


class Session(Generic[E]):
    def __init__(self, game: Game[E], encounter: E) -> None:
        self.game = game
        self.encounter = encounter
        self.log = Log()
        self.past: deque[Step] = deque(maxlen=UNDO_STEPS)
        self.future: deque[Step] = deque(maxlen=UNDO_STEPS)
        self.revision = 0
        self.handled: deque[str] = deque(maxlen=REMEMBERED_COMMANDS)

    @property
    def document(self) -> Document:
        return self.game.save(self.encounter)

    def play(
        self, command: Command[E], actor: Actor, rng: Random, command_id: str | None = None
    ) -> Refusal | None:
        """Apply a command. One that has an id takes effect once, however often it arrives."""
        if command_id in self.handled:
            return None
        outcome = self.game.apply(self.encounter, command, actor, rng)
        if isinstance(outcome, Refusal):
            return outcome
        self.advance(outcome.encounter, outcome.entries)
        if outcome.final:
            self.past.clear()
        if command_id is not None:
            self.handled.append(command_id)
        return None

    def advance(self, encounter: E, entries: Sequence[Entry]) -> None:
        """Take one step that can be undone."""
        self.past.append(Step(self._become(encounter), self.log.extend(entries)))
        self.future.clear()

    def undo(self) -> None:
        require(self.past, "There is nothing to undo.")
        self._travel(self.past, self.future, undone=True)

    def redo(self) -> None:
        require(self.future, "There is nothing to redo.")
        self._travel(self.future, self.past, undone=False)

    def view(self, actor: Actor) -> E:
        return self.game.view(self.encounter, actor)

    def lines(self, actor: Actor) -> Iterator[Line]:
        """The log as `actor` may read it, newest first."""
        books, encounter = self.game.phrasebooks, self.encounter
        if actor.is_narrator:
            return lines.for_narrator(self.log, books)
        if actor.calls_out:
            # A snapshot's log is its player's own, though a newer link may take its foes away.
            return disclosure.as_first_told(self.log, books)
        return disclosure.for_table(self.log, encounter, books, self.game.gate(encounter))

    def held_back(self) -> list[str]:
        """The texts that the table would have, but for a hidden name in them."""
        game, encounter = self.game, self.encounter
        if not (gate := game.gate(encounter)).secrets:
            return []
        in_log = disclosure.held_back(self.log, encounter, game.phrasebooks, gate)
        return list(dict.fromkeys((*gate.held_in(game.ungated(encounter)), *in_log)))

    def _travel(self, source: deque[Step], trail: deque[Step], *, undone: bool) -> None:
        encounter = self.game.load(formats.read(source[-1].state.text))
        entries = source.pop().entries
        trail.append(Step(self._become(encounter), entries))
        self.log.mark(entries, undone=undone)

    def _become(self, encounter: E) -> Part:
        """Move on to `encounter`, and return the state left behind."""
        as_json(encounter)  # A state that could not be saved is never taken.
        left, self.encounter = Part.of(game=self.game.key, encounter=self.encounter), encounter
        self.revision += 1
        return left


AnySession = Session[Any]
