"""An encounter in play, with what lives outside undo: the log and the revision number."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Generic, NamedTuple

from tableside.table.format import formats
from tableside.table.format.conversion import as_json
from tableside.table.format.formats import Document
from tableside.table.format.pieces import Cut
from tableside.table.log import disclosure, journal, lines
from tableside.table.log.entries import Entry, Line, Log
from tableside.table.log.gate import Gate
from tableside.table.log.journal import Clipping
from tableside.table.model.encounter import E
from tableside.table.model.refusals import Refusal, require
from tableside.table.model.settings import Settings
from tableside.table.play.commands import Actor, Command
from tableside.table.play.game import Game

UNDO_STEPS = 60
REMEMBERED_COMMANDS = 200


class Step(NamedTuple):
    """The state on the far side of one command, and the log entries that the command wrote."""

    name: str
    state: Cut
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
        self.borrow: Callable[[], Mapping[str, Any]] = dict
        """Gives the fields that its campaign lends to every view, which are never stored here."""
        self.earlier: Callable[[], Sequence[Clipping]] = tuple
        """Gives what was handed out in its campaign's earlier scenes."""
        self.settings: Callable[[], Settings] = Settings
        """Gives its campaign's, as they are now."""
        self._lent: tuple[E, Mapping[str, Any], E] = (encounter, {}, encounter)

    @property
    def with_borrowed(self) -> E:
        """What views are made from. It is the same object until either side changes."""
        encounter, borrowed = self.encounter, self.borrow()
        if self._lent[0] is not encounter or self._lent[1] != borrowed:
            differing = {
                k: value for k, value in borrowed.items() if getattr(encounter, k) != value
            }
            whole = replace(encounter, **differing) if differing else encounter
            self._lent = (encounter, borrowed, whole)
        return self._lent[2]

    @property
    def document(self) -> Document:
        return self.game.save(self.encounter)

    def play(
        self, command: Command[E], actor: Actor, rng: Random, command_id: str | None = None
    ) -> Refusal | None:
        """Apply a command. One that has an id takes effect once, however often it arrives."""
        if command_id in self.handled:
            return None
        outcome = self.game.apply(self.encounter, command, actor, rng, self.settings())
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
        self.past.append(
            Step(formats.unique_name(), self._become(encounter), self.log.extend(entries))
        )
        self.future.clear()

    def undo(self) -> None:
        require(self.past, "There is nothing to undo.")
        self._travel(self.past, self.future, undone=True)

    def redo(self) -> None:
        require(self.future, "There is nothing to redo.")
        self._travel(self.future, self.past, undone=False)

    def view(self, actor: Actor) -> E:
        return self.game.view(self.with_borrowed, actor)

    def lines(self, actor: Actor, *, skimming: bool = False) -> Iterator[Line]:
        """The log as `actor` may read it, newest first. See `Lines` for `skimming`."""
        books, encounter = self.game.phrasebooks, self.encounter
        sought = lines.marked_in(books) | disclosure.LEAVINGS if skimming else None
        chunks = self.log.going_back(sought)
        if actor.is_narrator:
            return lines.for_narrator(chunks, books)
        if actor.calls_out:
            # A snapshot's log is its player's own, though a newer link may take its foes away.
            return disclosure.as_first_told(self.log, books)
        return disclosure.for_table(chunks, encounter, books, self.game.gate(encounter))

    def journal(self, actor: Actor) -> tuple[Clipping, ...]:
        """The handouts that `actor` may read and that are not in their view, the newest first."""
        if actor.characters is None:
            return tuple(self.earlier())
        gate = self.game.gate(self.encounter)
        # The table's view of one phone plays every character, and is everyone's to look at.
        own = actor.characters if actor.proposes else frozenset()
        return journal.read_by(own, self._beyond_the_view(gate), gate)

    def has_told_alone(self, who: str) -> bool:
        """Whether their player has a handout that the table has not, from any scene."""
        given = (*self.encounter.handouts, *(each.handout for each in self.earlier()))
        return any(who in each.readers for each in given)

    def _beyond_the_view(self, gate: Gate) -> list[Clipping]:
        here = journal.clippings(self.encounter, gate)
        return [*(each for each in here if each.handout.readers), *self.earlier()]

    def held_back(self) -> list[str]:
        """The texts that the table would have, but for a hidden name in them."""
        game, encounter = self.game, self.with_borrowed
        if not (gate := game.gate(encounter)).secrets:
            return []
        in_log = disclosure.held_back(self.log, encounter, game.phrasebooks, gate)
        in_journal = journal.held_back(self._beyond_the_view(gate), gate)
        return list(dict.fromkeys((*gate.held_in(game.ungated(encounter)), *in_journal, *in_log)))

    def _travel(self, source: deque[Step], trail: deque[Step], *, undone: bool) -> None:
        encounter = self.game.load(formats.read(source[-1].state.whole))
        entries = source.pop().entries
        trail.append(Step(formats.unique_name(), self._become(encounter), entries))
        self.log.mark(entries, undone=undone)

    def _become(self, encounter: E) -> Cut:
        """Move on to `encounter`, and return the state left behind."""
        as_json(encounter)  # A state that could not be saved is never taken.
        left, self.encounter = Cut.of(self.game.key, self.encounter), encounter
        self.revision += 1
        return left


AnySession = Session[Any]
