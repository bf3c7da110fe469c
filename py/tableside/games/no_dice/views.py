"""What each side of the table sees. A sealed number is in neither view."""

from collections.abc import Iterable
from dataclasses import replace

from tableside.games.no_dice.actions import UNNAMED, Action, Method, Plan, Ruling
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import Knowledge
from tableside.table.model.ledger import Term


def show_narrator(scene: Scene) -> Scene:
    return replace(scene, actions=tuple(map(for_narrator, scene.actions)))


def show_table(scene: Scene, seen: Scene) -> Scene:
    def shown(actions: Iterable[Action]) -> tuple[Action, ...]:
        return tuple(filter(None, (for_table(scene, action) for action in actions)))

    return replace(
        seen,
        period=scene.period,
        scale=scene.scale,
        actions=shown(scene.actions),
        recent=shown(a for a in scene.recent if scene[a.plan.who].is_protagonist),
    )


def for_narrator(action: Action) -> Action:
    return _outline(action, action.plan) if action.is_blind else action


def for_table(scene: Scene, action: Action) -> Action | None:
    """A hidden character's action is left out. One against them looks like any other."""
    if scene.is_hidden(action.plan):
        return None
    seen = _outline(action, _plan(scene, action))
    if action.is_blind:
        return seen
    if scene[action.plan.who].is_secret and action.method is not Method.CONTEST:
        return _foes_action(action, seen)
    score, difficulty = (_bid(scene, action, side) for side in Side)
    method, ruling = action.method, action.ruling
    seen = replace(seen, score=score, difficulty=difficulty, method=method, ruling=ruling)
    return _with_effects(scene, action, seen) if any(map(action.effects, Side)) else seen


def _outline(action: Action, plan: Plan) -> Action:
    """How far an action has got, with none of its numbers."""
    sealed = _kept_seals(action)
    return Action(action.id, plan, sealed=sealed, confirmed=action.confirmed, chosen=action.chosen)


def without_lost_seals(scene: Scene) -> Scene:
    """The GM's link is made from a view, so its seals come empty. Those sides seal afresh."""
    actions = (replace(a, sealed=_kept_seals(a)) if a.sealed else a for a in scene.actions)
    return replace(scene, actions=tuple(actions))


def _kept_seals(action: Action) -> tuple[Side, ...]:
    return tuple(side for side in Side if side in action.sealed and action.bid(side))


def _plan(scene: Scene, action: Action) -> Plan:
    plan = action.plan
    against = plan.against if plan.against and not scene[plan.against].hidden else ""
    actor = scene[plan.who]
    shows_pools = not actor.is_secret and (
        plan.kind is Knowledge.KNOWN or action.method is Method.CONTEST
    )
    # A name that comes from an NPC's Ability is as secret as the Ability.
    tells_too_much = plan.is_named_for_a_pool and not (shows_pools or actor.is_protagonist)
    seen = Plan(plan.who, UNNAMED if tells_too_much else plan.name, against, plan.kind)
    if actor.is_secret:
        return seen
    seen = replace(seen, cost=plan.cost, price=plan.price)
    return replace(seen, ability=plan.ability, stat=plan.stat) if shows_pools else seen


def _bid(scene: Scene, action: Action, side: Side) -> Bid | None:
    bid, holder = action.bid(side), action.plan.holder(side)
    return bid.folded() if bid and holder and scene[holder].is_secret else bid


def _with_effects(scene: Scene, action: Action, seen: Action) -> Action:
    """Secret effects vanish into a number that the GM sealed. With none, only their sum shows."""
    score, difficulty = (
        tuple(
            t
            for t in action.effects(side)
            if seen.plan.holder(side) and not t.is_secret(scene.scores_shown)
        )
        for side in Side
    )
    seen = replace(seen, score_effects=score, difficulty_effects=difficulty)
    rest = _margin(action) - _margin(seen)
    if not rest:
        return seen
    if action.method is Method.CONTEST:
        if (bid := seen.difficulty) and bid.number is not None:
            return replace(seen, difficulty=replace(bid, number=bid.number - rest, level=""))
        if (bid := seen.score) and bid.number is not None:
            return replace(seen, score=replace(bid, number=bid.number + rest, level=""))
    return replace(seen, score_effects=(*score, Term("Circumstances", rest)))


def _margin(action: Action) -> int:
    return action.ledger(Side.SCORE).value - action.ledger(Side.DIFFICULTY).value


def _foes_action(action: Action, seen: Action) -> Action:
    """Only which way it went: its degrees, or its being Automatic, would measure their pools."""
    if action.outcome is None:
        return seen
    way = (action.outcome > 0) - (action.outcome < 0)
    ruling = Ruling(outcome=way, meaning=action.ruling.meaning)
    return replace(seen, method=Method.RULED, ruling=ruling)
