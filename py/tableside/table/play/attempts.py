"""Trying something with one score: the commonest action out of a fight, in every game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from tableside.table.model.actions import Action
from tableside.table.model.encounter import E
from tableside.table.model.ready_checks import GroupCheck, ReadyCheck
from tableside.table.model.refusals import require
from tableside.table.play.commands import Actor, Command, Context
from tableside.table.play.life_cycle import Propose


class Scale(NamedTuple):
    """The difficulties that a check can have, with their names if they have any."""

    steps: range | Mapping[int, str]
    usual: int


@dataclass(frozen=True)
class Attempt(Propose[E]):
    """The base of each game's command by which one character, or each of several, makes a check.

    It is drawn or rolled at once, but for those with real cards or dice, or a phone of their own.
    """

    who: tuple[str, ...]
    check: ReadyCheck
    against: str = ""
    """A rival, who takes the difficulty's place."""
    answer: str = ""
    """The rival's score. With none, they answer with the same one."""

    verb: ClassVar[str] = "rolls"
    aid_name: ClassVar[str] = ""
    """What the game calls a check's `aid`, if it takes one."""
    has_rivals: ClassVar[bool] = False
    """Without, the game has contests of its own among a character's moves, or none."""

    # What each game says.

    @classmethod
    def scale(cls, encounter: E, /) -> Scale:
        raise NotImplementedError

    @classmethod
    def scores(cls, encounter: E, character: Any | None, /) -> Iterable[str]:
        """Theirs, in the order to offer them. With no character, those that anyone has."""
        raise NotImplementedError

    @classmethod
    def aids(cls, encounter: E, character: Any | None, /) -> Iterable[str]:
        """As `scores`. The first is the one that they use unless the check names another."""
        return ()

    @classmethod
    def succeeded(cls, encounter: E, action: Any, /) -> bool:
        """For an action with no target or rival: whether it is over, and went well."""
        raise NotImplementedError

    def proposal(self, encounter: E, character: Any, /) -> Propose[E]:
        """Sets their action up, and no more. Refuses, with the reason, if they cannot try."""
        raise NotImplementedError

    def resolution(self, encounter: E, action: Any, /) -> Command[E] | None:
        """What carries out an action that has just been set up, if it needs nothing entered."""
        raise NotImplementedError

    # What is the same for all.

    def drafts(self, encounter: E, /) -> Sequence[Action]:
        return [draft for each in self._proposals(encounter) for draft in each.drafts(encounter)]

    def is_open_to(self, characters: frozenset[str], view: E) -> bool:
        is_theirs = characters.issuperset(self.who) and (not self.against or self.against in view)
        return is_theirs and all(p.is_open_to(characters, view) for p in self._proposals(view))

    def run(self, encounter: E, context: Context) -> E:
        placed = []
        for proposal in self._proposals(encounter):
            encounter = self.place(encounter, replace(proposal, replacing=self.replacing), context)
            placed.append(encounter.actions[-1].id)
        if placed[1:]:
            encounter = replace(encounter, group_check=GroupCheck(self.check.name, tuple(placed)))
        for action in placed:
            if resolution := self.at_once(encounter, encounter.action(action), context.actor):
                encounter = resolution.run(encounter, context)
        return encounter

    def place(self, encounter: E, proposal: Propose[E], context: Context, /) -> E:
        return proposal.run(encounter, context)

    def at_once(self, encounter: E, action: Action, actor: Actor) -> Command[E] | None:
        plan = action.plan
        is_left = not (actor.seated.isdisjoint(plan.members) or encounter.is_hidden(plan))
        waits = is_left or actor.proposes or action.is_begun or not action.confirmed
        return None if waits else self.resolution(encounter, action)

    def _proposals(self, encounter: E) -> list[Propose[E]]:
        who, steps = self.who, self.scale(encounter).steps
        require(who and len(set(who)) == len(who), "A check is made once by each who tries it.")
        require(self.check.difficulty in steps, "This game has no such difficulty.")
        if self.against:
            require(self.has_rivals and not who[1:], "That check cannot have a rival.")
        return [self.proposal(encounter, character) for character in encounter.characters(who)]
