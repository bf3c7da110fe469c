"""The Narrator's commands for progress clocks."""

from dataclasses import dataclass, replace

from tableside.table.log.entries import Mark, Marked, Preparation
from tableside.table.model.clocks import Clock
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.facts import Phrase
from tableside.table.model.refusals import Refused
from tableside.table.play.commands import Command, Context


class Said(Phrase):
    CLOCK = Marked(Mark.CHANGE, "{clock}.")
    CLOCK_FULL = Marked(Mark.MOMENT, "{name}: the clock is full.")
    CLOCK_PREPARED = Preparation("{clock}, as the Narrator set it.")
    CLOCK_REMOVED = Preparation("The clock “{name}” is put away.")


@dataclass(frozen=True)
class AddClock(Command[AnyEncounter]):
    name: str
    size: int = 4
    secret: bool = False

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        taken = (clock.id for clock in encounter.clocks)
        clock = Clock(context.new_id(taken), self.name, self.size, secret=self.secret)
        context.log(Said.CLOCK_PREPARED, clock=clock)
        return replace(encounter, clocks=(*encounter.clocks, clock))


@dataclass(frozen=True)
class FillClock(Command[AnyEncounter]):
    clock: str
    filled: int

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        clock = replace(_clock(encounter, self.clock), filled=self.filled)
        if clock.secret:
            context.log(Said.CLOCK_PREPARED, clock=clock)
        elif clock.filled == clock.size:
            context.log(Said.CLOCK_FULL, name=clock.name)
        else:
            context.log(Said.CLOCK, clock=clock)
        return _with(encounter, clock)


@dataclass(frozen=True)
class ShowClock(Command[AnyEncounter]):
    """Reveal a secret clock."""

    clock: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        clock = replace(_clock(encounter, self.clock), secret=False)
        context.log(Said.CLOCK_PREPARED, clock=clock)
        return _with(encounter, clock)


@dataclass(frozen=True)
class RemoveClock(Command[AnyEncounter]):
    clock: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        gone = _clock(encounter, self.clock)
        context.log(Said.CLOCK_REMOVED, name=gone.name)
        return replace(encounter, clocks=tuple(c for c in encounter.clocks if c is not gone))


COMMANDS = (AddClock, FillClock, ShowClock, RemoveClock)


def _clock(encounter: AnyEncounter, clock_id: str) -> Clock:
    for clock in encounter.clocks:
        if clock.id == clock_id:
            return clock
    raise Refused("That clock has been put away.")


def _with(encounter: AnyEncounter, changed: Clock) -> AnyEncounter:
    clocks = (changed if clock.id == changed.id else clock for clock in encounter.clocks)
    return replace(encounter, clocks=tuple(clocks))
