"""Keeping a scene's ready-made checks, and what each game makes of one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

from tableside.table.log.entries import Preparation
from tableside.table.model.encounter import AnyEncounter, E
from tableside.table.model.facts import Phrase
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import Refused, require
from tableside.table.play.commands import Command, Context
from tableside.table.play.life_cycle import Propose


@dataclass(frozen=True)
class CheckRules(Generic[E]):
    scores: Callable[[E], Iterable[str]]
    """What a check can take, with any repeats."""
    difficulties: range | Mapping[int, str]
    usual: int
    proposal: Callable[[E, ReadyCheck, Any], Propose[E]]
    """Sets a check up for a character, and leaves the draw or the roll to be made."""

    def call(self, encounter: E, check: ReadyCheck, who: str) -> Propose[E]:
        """Refuses, with the reason, if they cannot attempt it."""
        require(check.difficulty in self.difficulties, "This game has no such difficulty.")
        command = self.proposal(encounter, check, encounter[who])
        (draft,) = command.drafts(encounter)
        if obstacle := encounter.obstacle(draft.plan):
            raise Refused(obstacle)
        require(not command.in_the_way(encounter), f"{encounter[who].name} is busy.")
        return command


class Said(Phrase):
    CHECK_READY = Preparation("The check “{name}” is ready.")
    CHECK_REMOVED = Preparation("The check “{name}” is put away.")


@dataclass(frozen=True)
class AddCheck(Command[AnyEncounter]):
    check: ReadyCheck

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        context.log(Said.CHECK_READY, name=self.check.name)
        return replace(encounter, checks=(*encounter.checks, self.check))


@dataclass(frozen=True)
class RemoveCheck(Command[AnyEncounter]):
    name: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        left = tuple(check for check in encounter.checks if check.name != self.name)
        require(left != encounter.checks, "That check has been put away.")
        context.log(Said.CHECK_REMOVED, name=self.name)
        return replace(encounter, checks=left)


COMMANDS = (AddCheck, RemoveCheck)
