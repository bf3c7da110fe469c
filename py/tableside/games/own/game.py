"""A group's own game as the table plays it. Each scene holds the description that it plays by."""

from dataclasses import replace
from functools import lru_cache

from tableside.games.own import points, rewriting, tracks, turns
from tableside.games.own.characters import LOOKS, Character, Sheet
from tableside.games.own.description.kinds import FUDGE_SIZE, SIZES, RollKind
from tableside.games.own.description.rules import Rules
from tableside.games.own.description.starts import start
from tableside.games.own.moves import Moves
from tableside.games.own.phrases import Said
from tableside.games.own.plans import Plan, Saved
from tableside.games.own.sample import sample
from tableside.games.own.scene import Scene
from tableside.table.dice.commands import dice_commands
from tableside.table.dice.game import DiceGame
from tableside.table.log.gate import Gate
from tableside.table.model.refusals import require
from tableside.table.model.renames import renames
from tableside.table.model.tracked import Tracked
from tableside.table.play.commands import Context
from tableside.table.play.saved_actions import SAVED


class OwnGame(DiceGame[Scene]):
    key = "own"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    moves = Moves
    harm = tracks.HurtOrHeal
    ending = turns.EndScene
    tracked = (SAVED, Tracked("harm", "Harm taken"), Tracked("spent", "Points spent"))
    common = ("rules",)
    commands = (
        *dice_commands(Plan, Saved, int),
        points.SpendPoint,
        points.ChangePoints,
        tracks.HurtOrHeal,
        tracks.MarkTrack,
        turns.StartTurns,
        turns.EndTurn,
        rewriting.Rewrite,
    )

    def __init__(self, rules: Rules) -> None:
        """`rules` are for what is asked with no scene at hand: the sample and columns."""
        self.rules = rules

    def for_scene(self, scene: Scene, /) -> "OwnGame":
        return _playing(scene.rules)

    def carry_over(self, source: Scene, scene: Scene, /) -> Scene:
        return rewriting.under(scene, source.rules)

    def sample(self) -> Scene:
        return sample(self.rules)

    def gate(self, scene: Scene) -> Gate:
        return Gate.of(scene, (*LOOKS, *scene.rules.vocabulary))

    def visible_cast(self, scene: Scene) -> Scene:
        """How someone looks depends on the game's tracks, which a character knows nothing of."""
        seen, rules = super().visible_cast(scene), scene.rules

        def looking(masked: Character) -> Character:
            whole = scene[masked.id]
            if masked.sheet or not rules.tracks:
                return masked
            looks = whole.looks_on(rules.tracks[0]) if whole.sheet else whole.looks
            return replace(masked, looks=looks, out=whole.ended(rules))

        return replace(seen, cast=tuple(map(looking, seen.cast)))

    def show_table(self, scene: Scene, seen: Scene, /) -> Scene:
        return replace(super().show_table(scene, seen), turns=turns.in_sight(scene))

    def settle(self, before: Scene, scene: Scene, context: Context, /) -> Scene:
        return turns.following_cast(super().settle(before, scene, context), context)

    def renamed(self, use: Plan | Saved, who: str, old: Sheet, new: Sheet, /) -> Plan | Saved:
        plan = use.plan if isinstance(use, Saved) else use
        name = renames(old.attacks, new.attacks).get(plan.attack)
        if not name or plan.who not in (who, ""):
            return use
        plan = replace(plan, attack=name)
        return replace(use, plan=plan) if isinstance(use, Saved) else plan

    def check(self, scene: Scene, /) -> None:
        super().check(scene)
        for plan in (*scene.recent, *(action.plan for action in scene.actions)):
            require(not (misfit := plan.misfit(scene.rules)), misfit)
        for action in scene.actions:
            kind = scene.kind(action)
            fits = action.outcome in (None, *range(len(kind.outcomes))) and all(
                _could_be_rolled(kind, result.stakes.sizes) for result in action.results
            )
            require(fits and (kind.track or not action.blow), "A roll does not fit its game.")
            named = (t.foes for r in action.results for t in r.stakes.target)
            require(all(who in scene for foes in named for who in foes), "A target has left.")
        if taking := scene.turns:
            is_seen = taking.who in scene and not scene[taking.who].hidden
            require(is_seen and set(taking.order) == scene.by_id.keys(), "The turns are damaged.")


def _could_be_rolled(kind: RollKind, sizes: tuple[int, ...]) -> bool:
    allowed = (FUDGE_SIZE,) if kind.size == FUDGE_SIZE else SIZES
    most = kind.most_dice(max(sizes, default=FUDGE_SIZE)) + 1
    return all(size in allowed for size in sizes) and len(sizes) <= most


_playing = lru_cache(maxsize=8)(OwnGame)
GAME = OwnGame(start("d20"))
