"""A check is a Known action with a Stat, or with an Ability and its Stat."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableside.games.no_dice import defaults
from tableside.games.no_dice.actions import Action, Method
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.methods import hindrance, resolution
from tableside.games.no_dice.resolving import Resolve
from tableside.games.no_dice.scene import MOST_ACTIONS, Scene
from tableside.games.no_dice.sheets import STATS
from tableside.games.no_dice.terms import NUMBERS, USUAL_NUMBER
from tableside.table.model.refusals import require
from tableside.table.play import attempts
from tableside.table.play.attempts import Scale


@dataclass(frozen=True)
class Attempt(attempts.Attempt[Scene]):
    verb = "tries"

    @classmethod
    def scale(cls, scene: Scene, /) -> Scale:
        return Scale(NUMBERS, USUAL_NUMBER)

    @classmethod
    def scores(cls, scene: Scene, character: Character | None, /) -> Iterable[str]:
        return character.scores.pools if character else STATS

    @classmethod
    def succeeded(cls, scene: Scene, action: Action, /) -> bool:
        return (action.outcome or 0) > 0

    def proposal(self, scene: Scene, actor: Character, /) -> Declare:
        check, sheet = self.check, actor.scores
        require(check.score in sheet.pools, f"{actor.name} lacks {check.score}.")
        stat = sheet.influence(check.score)
        plan = defaults.plan(actor, *((check.score, stat) if stat else ("", check.score)))
        require(not actor.to_divide, f"{actor.name} has damage to divide first.")
        require(actor.can_pay(plan.cost), f"{actor.name} has no Action Points left.")
        require(len(scene.actions) + len(self.who) <= MOST_ACTIONS, "Start a new period first.")
        return Declare(replace(plan, name=check.name), Bid(number=check.difficulty))

    def resolution(self, scene: Scene, action: Action, /) -> Resolve | None:
        """A Manual action spends points, and how many is for its player to say."""
        is_automatic = resolution(scene, action).method is Method.AUTOMATIC
        return (
            Resolve(action.id) if is_automatic and not hindrance(scene, action.plan.who) else None
        )
