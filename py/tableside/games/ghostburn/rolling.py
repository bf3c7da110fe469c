"""Rolling a trick, and the GM's last word on how it went."""

from dataclasses import dataclass, replace

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import DICE, FACES, Mode, Outcome
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import Attempt, Scene
from tableside.games.ghostburn.stakes import Stakes
from tableside.games.ghostburn.tricks import Plan
from tableside.games.ghostburn.turns import charge
from tableside.table import dice
from tableside.table.commands import Command, Context, Telling, telling
from tableside.table.ledger import Ledger
from tableside.table.refusals import Refused, require
from tableside.table.words import listed, numeral, signed


@dataclass(frozen=True)
class Roll(Command[Scene]):
    attempt: str
    typed: tuple[int, ...] = ()
    """Real dice: the roller's two, then the GM's two if the roll is opposed."""

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return scene.is_theirs(self.attempt, characters)

    def run(self, scene: Scene, context: Context) -> Scene:
        attempt = unrolled(scene, self.attempt)
        plan, stakes = attempt.plan, scene.stakes_of(attempt)
        if stakes is None or not (attempt.confirmed or context.actor.is_narrator):
            raise Refused("The GM has yet to settle this trick's difficulty.")
        require_possible(scene, plan)
        fallen = dice.roll(2 * DICE if stakes.opposed else DICE, FACES, self.typed, context)
        own, gms = fallen[:DICE], fallen[DICE:]
        rolled = Attempt(
            attempt.id,
            plan,
            stakes=stakes,
            dice=own,
            gm_dice=gms,
            outcome=stakes.outcome(own, gms),
            real=bool(self.typed),
        )
        _log_roll(scene, rolled, stakes, context)
        return charge(scene, plan.who, plan.trick.cost).with_latest(rolled)


@dataclass(frozen=True)
class Overrule(Command[Scene]):
    """Set the outcome. Before the roll, this waives it."""

    attempt: str
    outcome: Outcome
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        attempt = scene.action(self.attempt)
        plan = attempt.plan
        possible = plan.trick.mode.outcomes
        require(self.outcome in possible, f"This roll's outcomes are {listed(possible)}.")
        if not attempt.outcome:
            scene = charge(scene, plan.who, plan.trick.cost)
        context.log(
            Said.OVERRULED if attempt.dice else Said.WAIVED,
            scene.involved(plan),
            action=scene.describe(plan),
            outcome=self.outcome,
        )
        return scene.with_latest(replace(attempt, confirmed=True, outcome=self.outcome, ruled=True))


def unrolled(scene: Scene, attempt_id: str) -> Attempt:
    attempt = scene.action(attempt_id)
    require(not attempt.outcome, "That trick already has its outcome.")
    return attempt


def require_possible(scene: Scene, plan: Plan) -> None:
    if obstacle := scene.obstacle(plan):
        raise Refused(obstacle)


def working(fallen: tuple[int, ...], bonus: Ledger) -> str:
    """
    >>> from tableside.table.ledger import Term
    >>> working((3, 9), Ledger.of(Term("Presence", 3), Term("Persuade", 2)))
    '3 and 9, Presence +3, Persuade +2 = 17'
    """
    terms = ", ".join(f"{term.label} {signed(term.amount)}" for term in bonus.terms)
    return f"{listed(map(str, fallen))}, {terms} = {numeral(sum(fallen) + bonus.value)}"


def _log_roll(scene: Scene, attempt: Attempt, stakes: Stakes, context: Context) -> None:
    plan = attempt.plan
    mode = "" if stakes.mode is Mode.NORMAL else f" ({stakes.mode})"
    facts = {"action": scene.describe(plan), "outcome": f"{attempt.outcome}{mode}"}
    involved = scene.involved(plan)

    def rolled(known: Stakes, scores: list[Character]) -> Telling:
        roll = working(attempt.dice, known.bonus)
        if not known.opposed:
            return telling(Said.ROLLED, involved, scores, roll=roll, against=known, **facts)
        gm_roll = working(attempt.gm_dice, Ledger.of(known.against))
        return telling(Said.ROLLED_OPPOSED, involved, scores, roll=roll, gm_roll=gm_roll, **facts)

    context.tell(
        rolled(stakes, involved),
        rolled(stakes.for_table(frozenset()), [scene[plan.who]]),
        telling(Said.ROLLED_SECRETLY, involved, dice=listed(map(str, attempt.dice)), **facts),
    )
