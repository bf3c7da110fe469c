"""What effects add to each side's number."""

from dataclasses import replace

from tableside.games.no_dice.actions import Action, Plan
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import Knowledge
from tableside.table.model.ledger import Ledger, Term
from tableside.table.play.effect_rules import own_terms


def terms(scene: Scene, plan: Plan, side: Side, *, secrets: bool = True) -> tuple[Term, ...]:
    """An opponent's own modifier counts only in a contest, where they put up a number."""
    holder = scene.by_id.get(plan.holder(side))
    if not (holder and holder.effects):
        return ()
    if not secrets:
        is_unseen = holder.hidden and side is Side.DIFFICULTY
        holder = replace(
            holder, effects=tuple(e for e in holder.effects if not (e.secret or is_unseen))
        )
    if side is Side.SCORE:
        return tuple(own_terms(holder))
    own = own_terms(holder) if plan.kind is not Knowledge.KNOWN else []
    return (*own, *(Term(e.name, -e.to_attacks, e.secret) for e in holder.effects if e.to_attacks))


def affected(scene: Scene, plan: Plan, side: Side, bid: Bid, *, secrets: bool = True) -> Ledger:
    """What `bid` would come to, if the action were resolved now."""
    return Ledger.of(*bid.ledger.terms, *terms(scene, plan, side, secrets=secrets))


def with_effects(scene: Scene, action: Action) -> Action:
    """They are written down as it is resolved, so that their ending changes no Outcome."""
    score, difficulty = (terms(scene, action.plan, side) for side in Side)
    return replace(action, score_effects=score, difficulty_effects=difficulty)
