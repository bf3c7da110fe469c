"""Commands that put tricks on the table, take them off, and keep them for another time."""

from dataclasses import dataclass, replace

from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.rolling import Roll, require_possible, unrolled
from tableside.games.ghostburn.scene import Attempt, Scene
from tableside.games.ghostburn.tricks import Plan, Trick
from tableside.table.commands import Command, Context
from tableside.table.refusals import require


@dataclass(frozen=True)
class Declare(Command[Scene]):
    """Put a trick on the table, in place of that character's last one."""

    plan: Plan
    roll: bool = True
    """Roll at once, unless it has to wait for the GM."""

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        # A hidden target gets the same answer as one that does not exist.
        seen = all(who in scene and not scene[who].hidden for who in self.plan.involved)
        return seen and self.plan.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        require_possible(scene, self.plan)
        attempt = Attempt(_new_id(scene, context), self.plan, confirmed=not context.actor.proposes)
        scene = scene.with_latest(attempt)
        if self.roll and attempt.confirmed and scene.stakes_of(attempt):
            return Roll(attempt.id).run(scene, context)
        _log(Said.SET_UP if attempt.confirmed else Said.PROPOSED, scene, self.plan, context)
        return scene


@dataclass(frozen=True)
class Confirm(Command[Scene]):
    """The GM agrees to a trick that a player proposed from their own phone."""

    attempt: str

    def run(self, scene: Scene, context: Context) -> Scene:
        attempt = unrolled(scene, self.attempt)
        require(scene.stakes_of(attempt), "Set this trick's difficulty first.")
        _log(Said.CONFIRMED, scene, attempt.plan, context)
        return scene.with_latest(replace(attempt, confirmed=True))


@dataclass(frozen=True)
class Amend(Command[Scene]):
    """The GM changes a trick before its roll, which also confirms it."""

    attempt: str
    plan: Plan
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        before = unrolled(scene, self.attempt).plan
        require(before.who == self.plan.who, "A trick cannot be handed to someone else.")
        require_possible(scene, self.plan)
        _log(Said.AMENDED, scene, self.plan, context)
        # A new id turns away a roll that a player sent while looking at the old terms.
        return scene.with_latest(Attempt(_new_id(scene, context), self.plan))


@dataclass(frozen=True)
class Drop(Command[Scene]):
    """Think better of a trick or, for the GM, forbid it."""

    attempt: str

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return scene.is_theirs(self.attempt, characters)

    def run(self, scene: Scene, context: Context) -> Scene:
        dropped = unrolled(scene, self.attempt)
        _log(Said.DROPPED, scene, dropped.plan, context)
        return replace(scene, actions=tuple(a for a in scene.actions if a is not dropped))


@dataclass(frozen=True)
class Clear(Command[Scene]):
    """Take the giver's finished rolls off the table. Luck can no longer change them."""

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return bool(characters)

    def run(self, scene: Scene, context: Context) -> Scene:
        mine = context.actor.characters

        def stays(attempt: Attempt) -> bool:
            out_of_reach = mine is not None and (
                attempt.plan.who not in mine or scene.is_hidden(attempt.plan)
            )
            return out_of_reach or not attempt.outcome

        return replace(scene, actions=tuple(filter(stays, scene.actions)))


@dataclass(frozen=True)
class SaveTrick(Command[Scene]):
    """Keep a trick for the whole group, in place of any with its name."""

    trick: Trick
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        tricks = {trick.name: trick for trick in (*scene.tricks, self.trick)}
        context.log(Said.TRICK_SAVED, name=self.trick.name)
        return replace(scene, tricks=tuple(tricks.values()))


@dataclass(frozen=True)
class ForgetTrick(Command[Scene]):
    name: str
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        kept = tuple(trick for trick in scene.tricks if trick.name != self.name)
        require(kept != scene.tricks, "No saved trick has that name.")
        context.log(Said.TRICK_FORGOTTEN, name=self.name)
        return replace(scene, tricks=kept)


def _new_id(scene: Scene, context: Context) -> str:
    return context.new_id(attempt.id for attempt in scene.actions)


def _log(phrase: Said, scene: Scene, plan: Plan, context: Context) -> None:
    context.log(phrase, scene.involved(plan), action=scene.describe(plan))
