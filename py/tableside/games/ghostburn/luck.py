"""Luck: one point can change a roll after the dice have fallen."""

from dataclasses import dataclass, replace

from tableside.games.ghostburn.levels import Outcome
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import Attempt, Luck, Scene
from tableside.games.ghostburn.stakes import Stakes
from tableside.table.commands import Command, Context
from tableside.table.ledger import Term
from tableside.table.refusals import Refused, require
from tableside.table.words import signed


@dataclass(frozen=True)
class SpendLuck(Command[Scene]):
    attempt: str
    use: Luck

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return scene.is_theirs(self.attempt, characters)

    def run(self, scene: Scene, context: Context) -> Scene:
        attempt = scene.action(self.attempt)
        lucky, roller = with_luck(scene, attempt, self.use), scene[attempt.plan.who]
        involved = scene.involved(attempt.plan)
        if self.use is Luck.BONUS and lucky.stakes:
            context.log(
                Said.LUCK_BONUS,
                involved,
                who=roller.name,
                bonus=signed(luck_bonus(scene, attempt)),
                total=lucky.stakes.total(lucky.dice),
                outcome=lucky.outcome,
            )
        else:
            context.log(Said.LUCK_FADE, involved, who=roller.name)
        poorer = replace(roller, luck_spent=roller.luck_spent + 1)
        return scene.with_character(poorer).with_latest(lucky)


@dataclass(frozen=True)
class RestoreLuck(Command[Scene]):
    """For each time that the group meets. Last time's rolls are past changing, so they go."""

    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        context.log(Said.LUCK_RESTORED)
        return replace(
            scene,
            cast=tuple(replace(character, luck_spent=0) for character in scene.cast),
            actions=tuple(attempt for attempt in scene.actions if not attempt.outcome),
        )


def with_luck(scene: Scene, attempt: Attempt, use: Luck) -> Attempt:
    """What `use` would make of the roll. Refuses if Luck cannot be spent that way."""
    stakes = _changeable(scene, attempt)
    if use is Luck.FADE:
        require(attempt.outcome is Outcome.GLITCH, "Only a Glitch can be turned into a Fade.")
        return replace(attempt, luck=use, outcome=Outcome.FADE)
    stakes = stakes.plus(Term("Luck", luck_bonus(scene, attempt)))
    outcome = stakes.outcome(attempt.dice, attempt.gm_dice)
    return replace(attempt, luck=use, stakes=stakes, outcome=outcome)


def luck_bonus(scene: Scene, attempt: Attempt) -> int:
    skill = attempt.plan.trick.skill
    return 3 if skill and skill == scene[attempt.plan.who].scores.favored else 2


def _changeable(scene: Scene, attempt: Attempt) -> Stakes:
    roller = scene[attempt.plan.who]
    require(not attempt.ruled, "The GM has ruled on this outcome.")
    if not (attempt.dice and attempt.stakes):
        raise Refused("Luck is spent after the roll.")
    require(not attempt.luck, "Only one Luck point can be spent on a roll.")
    require(roller.luck, f"{roller.name} has no Luck to spend.")
    return attempt.stakes
