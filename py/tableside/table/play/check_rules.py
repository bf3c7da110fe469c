"""Keeping a scene's prepared checks. `attempts` has the command that calls one."""

from dataclasses import dataclass, replace

from tableside.table.log.entries import Preparation
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.facts import Phrase
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context


class Said(Phrase):
    CHECK_READY = Preparation("The check “{name}” is ready.")
    CHECK_REMOVED = Preparation("The check “{name}” is put away.")


@dataclass(frozen=True)
class AddCheck(Command[AnyEncounter]):
    check: ReadyCheck
    instead_of: str = ""
    """The name of a check that it is a new version of."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        checks, names = list(encounter.checks), [check.name for check in encounter.checks]
        if self.instead_of:
            require(self.instead_of in names, "That check has been put away.")
            checks[names.index(self.instead_of)] = self.check
        else:
            checks.append(self.check)
        context.log(Said.CHECK_READY, name=self.check.name)
        return replace(encounter, checks=tuple(checks))


@dataclass(frozen=True)
class RemoveCheck(Command[AnyEncounter]):
    name: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        left = tuple(check for check in encounter.checks if check.name != self.name)
        require(left != encounter.checks, "That check has been put away.")
        context.log(Said.CHECK_REMOVED, name=self.name)
        return replace(encounter, checks=left)


COMMANDS = (AddCheck, RemoveCheck)
