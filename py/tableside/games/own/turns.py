"""Taking turns, by seats or by a roll. Whoever is hidden or out of the fight is passed over."""

from dataclasses import dataclass, replace

from tableside.games.own.characters import Character
from tableside.games.own.defaults import usual_plan
from tableside.games.own.description import pools
from tableside.games.own.description.rules import Order
from tableside.games.own.phrases import Said
from tableside.games.own.scene import Scene, Turns, toll
from tableside.games.own.stakes import handfuls_of
from tableside.table.dice.handfuls import roll
from tableside.table.model.effects import Effect
from tableside.table.model.refusals import Refused, require
from tableside.table.play import ending
from tableside.table.play.commands import Command, Context
from tableside.table.play.effect_rules import all_begun, count_down


@dataclass(frozen=True)
class StartTurns(Command[Scene]):
    def run(self, scene: Scene, context: Context) -> Scene:
        require(scene.rules.order is not Order.NONE, f"{scene.rules.name} has no turns.")
        require(scene.turns is None, "Play is already in turns.")
        require(able(scene), "There is nobody to take a turn.")
        cast = sorted(
            scene.cast, key=lambda c: (-_initiative(scene, c, context), not c.is_protagonist)
        )
        seen = [each for each in cast if not each.hidden]
        context.log(Said.FIGHT, seen, order=seen)
        return _new_round(all_begun(scene), tuple(each.id for each in cast), 1, context)


@dataclass(frozen=True)
class EndTurn(Command[Scene]):
    """It names the turn, so that a player and the Narrator who both end it do not skip the next."""

    who: str

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return self.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        if scene.turns is None or scene.turns.who != self.who:
            raise Refused("That turn is not under way.")
        return _pass_on(scene, scene.turns, context)


@dataclass(frozen=True)
class EndScene(ending.EndScene):
    def hurt(self, scene: Scene, who: str, effect: Effect, context: Context, /) -> Scene:
        return toll(scene, who, effect, context)

    def close(self, scene: Scene, context: Context, /) -> Scene:
        return stopped(scene, context)


def able(scene: Scene) -> set[str]:
    return {each.id for each in scene.cast if not (each.hidden or each.ended(scene.rules))}


def stopped(scene: Scene, context: Context) -> Scene:
    if scene.turns:
        context.log(Said.FIGHT_OVER)
    return replace(scene, turns=None)


def following_cast(scene: Scene, context: Context) -> Scene:
    """Newcomers go last, and a turn ends when whoever has it leaves or is hidden."""
    if (turns := scene.turns) is None:
        return scene
    if scene.by_id.keys() != set(turns.order):
        order = (who for who in (*turns.order, *scene.by_id) if who in scene or who == turns.who)
        turns = replace(turns, order=tuple(dict.fromkeys(order)))
        scene = replace(scene, turns=turns)
    stays = turns.who in scene and not scene[turns.who].hidden
    return scene if stays else _pass_on(scene, turns, context)


def in_sight(scene: Scene) -> Turns | None:
    if (turns := scene.turns) is None:
        return None
    order = tuple(who for who in turns.order if not scene[who].hidden)
    return Turns(order, turns.who, turns.round, turns.has_rolled)


def _pass_on(scene: Scene, turns: Turns, context: Context) -> Scene:
    order = tuple(who for who in turns.order if who in scene)
    later = turns.order[turns.order.index(turns.who) + 1 :]
    if who := next(filter(able(scene).__contains__, later), None):
        context.log(Said.TURN, [scene[who]], round=turns.round, who=scene[who])
        return replace(scene, turns=Turns(order, who, turns.round, is_begun=turns.is_begun))
    return _new_round(count_down(scene, order, context, toll), order, turns.round + 1, context)


def _new_round(scene: Scene, order: tuple[str, ...], number: int, context: Context) -> Scene:
    if (who := next(filter(able(scene).__contains__, order), None)) is None:
        return stopped(scene, context)
    context.log(Said.ROUND, [scene[who]], round=number, who=scene[who])
    return replace(scene, turns=Turns(order, who, number))


def _initiative(scene: Scene, character: Character, context: Context) -> int:
    if scene.rules.order is Order.SEATS:
        return 0
    kind = scene.rules.kinds[0]
    plan = usual_plan(scene, character.id, kind, scene.rules.initiative)
    pool = scene.stakes(scene.draft(plan), character.id).pool
    return pools.value(kind, pool, roll(handfuls_of(pool.sizes), (), context))
