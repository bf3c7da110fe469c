"""Taking turns: the players in seat order, then the GM, with three action points each."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.harm import damage
from tableside.games.ghostburn.landing import land_all
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import GM, Scene, Turns
from tableside.games.ghostburn.tricks import COSTS, DYING_ROLL, Plan, Rescue
from tableside.table.dice.commands import Act, Roll
from tableside.table.model.causes import Cause
from tableside.table.model.effects import Effect, Start
from tableside.table.model.facts import Word
from tableside.table.model.refusals import Refused, require, require_in
from tableside.table.model.scores import Scores
from tableside.table.play import ending
from tableside.table.play.commands import NARRATOR, Command, Context
from tableside.table.play.effect_rules import all_begun, count_down


@dataclass(frozen=True)
class StartTurns(Command[Scene]):
    def run(self, scene: Scene, context: Context) -> Scene:
        require(scene.turns is None, "Play is already in turns.")
        return _hand_to(all_begun(scene), Turns(scene.seats[0]), context)


@dataclass(frozen=True)
class EndTurn(Command[Scene]):
    """It names the turn, so that a player and the GM who both end it do not skip the next."""

    who: str

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return self.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        if scene.turns is None or scene.turns.who != self.who:
            raise Refused("That turn is not under way.")
        turns = scene.turns
        # Nobody escapes their dying roll by ending the turn.
        for action in scene.actions:
            is_own = action.plan.who == self.who and action.plan.trick.rescue is Rescue.DYING_ROLL
            if is_own and scene.due(action):
                scene = _called_for(Roll(action.id), scene, context)
        scene = land_all(scene, context)
        bearers = [each.id for each in in_turn(scene)]
        scene = count_down(scene, bearers, context, _toll)
        return pass_on(scene, turns, scene.gone_before(turns), context)


@dataclass(frozen=True)
class EndScene(ending.EndScene):
    def land(self, scene: Scene, context: Context, /) -> Scene:
        return land_all(scene, context)

    def hurt(self, scene: Scene, who: str, effect: Effect, context: Context, /) -> Scene:
        return _toll(scene, who, effect, context)

    def close(self, scene: Scene, context: Context, /) -> Scene:
        if scene.turns:
            context.log(Said.TURNS_OVER)
        return replace(scene, turns=None)


@dataclass(frozen=True)
class StopTurns(EndScene):
    def land(self, scene: Scene, context: Context, /) -> Scene:
        require(scene.turns, "Play is not in turns.")
        return land_all(scene, context)


@dataclass(frozen=True)
class SpendPoints(Command[Scene]):
    """Use action points on something that takes no roll, such as moving."""

    who: str
    points: int = 1

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return self.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        spender = scene[self.who]
        require_in(self.points, COSTS[1:], "Action points")
        require(scene.action_points(self.who) is not None, f"It is not {spender.name}'s turn.")
        context.log(Said.SPENT, [spender], who=spender, points=self.points)
        return scene.charging(self.who, self.points)


@dataclass(frozen=True)
class SitEarlier(Command[Scene]):
    """Swap a player with the one who goes before them. Each still has one turn a round."""

    who: str

    def run(self, scene: Scene, context: Context) -> Scene:
        seats = scene.seats
        require(self.who in seats[1:-1], "Only a player who is not first can go earlier.")
        mover, other = scene[self.who], scene[seats[seats.index(self.who) - 1]]
        swapped = {mover.id: other, other.id: mover}
        context.log(Said.RESEATED, [mover, other], who=mover, other=other)
        turns = scene.turns and replace(scene.turns, gone=scene.gone_before(scene.turns))
        return replace(scene, cast=tuple(swapped.get(c.id, c) for c in scene.cast), turns=turns)


def pass_on(scene: Scene, ended: Turns, gone: tuple[str, ...], context: Context) -> Scene:
    """Begin the turn of the first who has not had one, or a new round after the GM's."""
    if ended.who == GM:
        return _hand_to(scene, Turns(scene.seats[0], ended.round + 1), context)
    gone = (*gone, ended.who)
    following = next(seat for seat in scene.seats if seat not in gone)
    turns = Turns(following, ended.round)
    if set(scene.gone_before(turns)) != set(gone).intersection(scene.seats):
        turns = replace(turns, gone=gone)
    return _hand_to(scene, turns, context)


def without(gone: Collection[str], before: Scene, scene: Scene, context: Context) -> Scene:
    """The turn passes on if it belonged to someone who has left."""
    if (turns := scene.turns) is None:
        return scene
    if turns.who in gone:
        return pass_on(scene, turns, before.gone_before(turns), context)
    spent = Scores({who: points for who, points in turns.spent.items() if who not in gone})
    return replace(scene, turns=replace(turns, spent=spent))


def in_sight(turns: Turns, seen: Scene) -> Turns:
    spent = {who: points for who, points in turns.spent.items() if who in seen}
    gone = turns.gone and tuple(who for who in turns.gone if who in seen)
    return Turns(turns.who, turns.round, Scores(spent), gone)


def check(turns: Turns, scene: Scene) -> None:
    require(all(w in scene for w in turns.spent), "Play involves someone who is not in the cast.")
    require(turns.who in scene.seats, "The turn belongs to nobody at the table.")
    require(GM not in (turns.gone or ()), "The GM's turn is the last of a round.")


def in_turn(scene: Scene) -> list[Character]:
    """Those whose effects run down as the present turn ends."""
    acting = (c for c in scene.cast if scene.action_points(c.id) is not None)
    return [c for c in acting if c.mark is not Mark.DEFEATED]


def tolls(scene: Scene) -> dict[str, int]:
    """The damage that effects will do to each character as the present turn ends."""
    due = {
        c.id: sum(effect.harm for effect in c.effects if effect.start is not Start.NOW)
        for c in in_turn(scene)
        if c.sheet and c.hit_points
    }
    return {who: amount for who, amount in due.items() if amount}


def _toll(scene: Scene, who: str, effect: Effect, context: Context) -> Scene:
    if not scene[who].hit_points:
        return scene
    return damage(scene, who, effect.harm, Cause.of(effect), context)


def _hand_to(scene: Scene, turns: Turns, context: Context) -> Scene:
    about = [] if turns.who == GM else [scene[turns.who]]
    if about and about[0].is_dead:
        return pass_on(scene, turns, scene.gone_before(turns), context)
    opens = scene.turns is None or scene.turns.round != turns.round
    context.log(
        Said.ROUND if opens else Said.TURN,
        about,
        round=turns.round,
        who=about or Word(scene.seat_name(GM)),
    )
    scene = replace(scene, turns=turns)
    if not (about and about[0].is_dying):
        return scene
    own = tuple(action.id for action in scene.actions if action.plan.who == turns.who)
    dying = Act(Plan(turns.who, DYING_ROLL), roll=False, replacing=own)
    return _called_for(dying, land_all(scene, context), context)


def _called_for(command: Command[Scene], scene: Scene, context: Context) -> Scene:
    """What the rules call for needs nobody to confirm it, whoever's tap it was."""
    return command.run(scene, replace(context, actor=NARRATOR))
