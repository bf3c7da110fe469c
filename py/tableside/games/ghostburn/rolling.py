"""Rolling a trick, and the GM's last word on how it went."""

from dataclasses import dataclass, replace

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import DICE, FACES, Mode, Outcome
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import Action, Scene
from tableside.games.ghostburn.stakes import Stakes
from tableside.games.ghostburn.turns import charge
from tableside.table.dice import rolling
from tableside.table.model.facts import Clause
from tableside.table.model.ledger import Ledger
from tableside.table.model.refusals import Refused, require
from tableside.table.model.words import listed
from tableside.table.play.commands import Context, Telling, telling
from tableside.table.play.life_cycle import (
    OnAction,
    OnActions,
    log_plan,
    require_confirmed,
    require_possible,
)


@dataclass(frozen=True)
class Roll(OnAction[Scene]):
    typed: tuple[int, ...] = ()
    """Real dice: the roller's two, then the GM's two if the roll is opposed."""

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return view.action(self.action).plan.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(not action.is_over, "That trick already has its outcome.")
        require_confirmed(action, context.actor)
        plan, stakes = action.plan, scene.stakes_of(action)
        if stakes is None:
            raise Refused("The GM has yet to settle this trick's difficulty.")
        require_possible(scene, plan)
        fallen = rolling.roll(2 * DICE if stakes.opposed else DICE, FACES, self.typed, context)
        own, gms = fallen[:DICE], fallen[DICE:]
        rolled = replace(
            action,
            confirmed=True,
            stakes=stakes,
            dice=own,
            gm_dice=gms,
            outcome=stakes.outcome(own, gms),
            real=bool(self.typed),
        )
        _log_roll(scene, rolled, stakes, context)
        if rolled.outcome is Outcome.GLITCH and (roller := scene[plan.who]).is_protagonist:
            context.log(Said.GLITCH, scene.characters(plan.involved), who=roller)
        return charge(scene, plan.who, plan.trick.cost).with_latest(rolled)


@dataclass(frozen=True)
class RollAll(OnActions[Scene]):
    def run(self, scene: Scene, context: Context) -> Scene:
        require(self.actions, "There is nothing to roll.")
        for action in self.actions:
            scene = Roll(action).run(scene, context)
        return scene


@dataclass(frozen=True)
class Overrule(OnAction[Scene]):
    """Set the outcome. Before the roll, this waives it."""

    outcome: Outcome
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        plan = action.plan
        possible = plan.trick.mode.outcomes
        require(self.outcome in possible, f"This roll's outcomes are {listed(possible)}.")
        if not action.outcome:
            scene = charge(scene, plan.who, plan.trick.cost)
        phrase = Said.OVERRULED if action.dice else Said.WAIVED
        log_plan(phrase, scene, plan, context, outcome=self.outcome)
        return scene.with_latest(replace(action, confirmed=True, outcome=self.outcome, ruled=True))


def working(fallen: tuple[int, ...], bonus: Ledger) -> Clause:
    """
    >>> from tableside.table.model.ledger import Term
    >>> working((3, 9), Ledger.of(Term("Presence", 3), Term("Persuade", 2))).in_words()
    '3 and 9, Presence +3, Persuade +2 = 17'
    """
    return Said.WORKING(dice=fallen, terms=bonus.terms, total=sum(fallen) + bonus.value)


def _log_roll(scene: Scene, action: Action, stakes: Stakes, context: Context) -> None:
    plan = action.plan
    mode = "" if stakes.mode is Mode.NORMAL else f" ({stakes.mode})"
    facts = {"action": scene.account(plan), "outcome": f"{action.outcome}{mode}"}
    involved = scene.characters(plan.involved)

    def rolled(known: Stakes, scores: list[Character]) -> Telling:
        roll = working(action.dice, known.bonus)
        if not known.opposed:
            return telling(Said.ROLLED, involved, scores, roll=roll, against=known, **facts)
        gm_roll = working(action.gm_dice, Ledger.of(known.against))
        return telling(Said.ROLLED_OPPOSED, involved, scores, roll=roll, gm_roll=gm_roll, **facts)

    full = rolled(stakes, involved)
    context.tell(
        full._replace(is_public=full.is_public and not stakes.has_secret_effect),
        rolled(stakes.for_table(scene.scores_shown), involved),
        rolled(stakes.for_table(frozenset()), [scene[plan.who]]),
        telling(Said.ROLLED_SECRETLY, involved, dice=action.dice, **facts),
    )
