"""Keeping a period's actions in step with the cast, and with each other."""

from collections.abc import Mapping
from dataclasses import replace

from tableside.games.no_dice.actions import Action, Method
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.methods import competition
from tableside.games.no_dice.phrases import Said, announce
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import Knowledge
from tableside.table.model.refusals import require
from tableside.table.model.renames import edited_sheets, renames
from tableside.table.play.commands import Context


def settle(before: Scene, after: Scene, context: Context) -> Scene:
    for who, old, new in edited_sheets(before, after):
        after = _follow_renames(after, who, renames(old.abilities, new.abilities))
    for action in after.actions:
        if action.plan.who not in after and not action.is_over:
            announce(Said.LAPSED, before, action, context)
    scene = replace(
        after, actions=_staying(after, after.actions), recent=_staying(after, after.recent)
    )
    for action in scene.actions:
        is_provisional = action.method is Method.AUTOMATIC and action.ruling.outcome is None
        if is_provisional and competition(scene, action):
            # The ruling goes too, as it was made about an Outcome that no longer stands.
            difficulty = action.difficulty and replace(action.difficulty, struck=())
            reopened = Action(action.id, action.plan, difficulty=difficulty, chosen=action.chosen)
            scene = scene.with_action(reopened)
            announce(Said.REOPENED, scene, action, context)
    return scene


def check(scene: Scene) -> None:
    done = {action.plan.who for action in scene.recent if action.is_over}
    require(len(done) == len(scene.recent), "A character has one last action, and it is resolved.")
    require(all(who in scene for who in done), "A last action belongs to nobody in the cast.")
    for action in (*scene.actions, *scene.recent):
        plan = action.plan
        require(not plan.against or plan.against in scene, "An action is against a stranger.")
        require(not _exposes_a_player(scene, action), "A player's number cannot be Discoverable.")
        for side in Side:
            if bid := action.bid(side):
                require(plan.holder(side) or not bid.points, "Points come from nobody's pools.")
                require(side in action.sealed or not action.is_blind, "A bid is not sealed.")


def _follow_renames(scene: Scene, who: str, names: Mapping[str, str]) -> Scene:
    """A renamed Ability is the same pool: what was spent, declared or bid from it stands."""

    def renamed(ability: str) -> str:
        return names.get(ability, ability)

    def in_bid(action: Action, side: Side) -> Bid | None:
        bid = action.bid(side)
        if bid is None or action.plan.holder(side) != who:
            return bid
        points, struck = bid.points.renamed(names), list(map(renamed, bid.struck))
        return replace(bid, points=points, struck=tuple(pool for pool in points if pool in struck))

    def followed(action: Action) -> Action:
        plan = action.plan
        if plan.who == who:
            plan = plan.using(renamed(plan.ability), plan.stat)
        score, difficulty = (in_bid(action, side) for side in Side)
        return replace(action, plan=plan, score=score, difficulty=difficulty)

    if not names:
        return scene
    owner = scene[who]
    saved = [replace(each, ability=renamed(each.ability)) for each in owner.saved]
    for at, old in enumerate(owner.saved):
        if old.name == old.ability and all(each.name != saved[at].ability for each in saved):
            saved[at] = replace(saved[at], name=saved[at].ability)
    owner = replace(owner.with_saved(tuple(saved)), spent=owner.spent.renamed(names))
    return replace(
        scene.with_character(owner),
        actions=tuple(map(followed, scene.actions)),
        recent=tuple(map(followed, scene.recent)),
    )


def _staying(scene: Scene, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    return tuple(_with_opponent_settled(scene, a) for a in actions if a.plan.who in scene)


def _with_opponent_settled(scene: Scene, action: Action) -> Action:
    """An opponent who leaves takes nothing back: their number stands, as a plain one."""
    plan, difficulty = action.plan, action.difficulty
    if plan.against and plan.against not in scene:
        plain = difficulty and difficulty.folded()
        return replace(action, plan=replace(plan, against=""), difficulty=plain)
    if _exposes_a_player(scene, action):
        return replace(action, plan=replace(plan, kind=Knowledge.UNKNOWN))
    return action


def _exposes_a_player(scene: Scene, action: Action) -> bool:
    """Discovering opens the difficulty, which must never be a number that a player seals."""
    is_discoverable = action.is_blind and action.plan.kind is Knowledge.DISCOVERABLE
    return is_discoverable and scene.player_of(action.plan, Side.DIFFICULTY) is not None
