"""Luck: one point can change a roll after the dice have fallen."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tableside.games.ghostburn.actions import Action, Luck
from tableside.games.ghostburn.levels import Grade
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.stakes import Stakes
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import Refused, require
from tableside.table.play.commands import Command, Context, telling
from tableside.table.play.life_cycle import OnAction


@dataclass(frozen=True)
class SpendLuck(OnAction[Scene]):
    use: Luck

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return view.action(self.action).plan.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        lucky, roller = with_luck(scene, action, self.use), scene[action.plan.who]
        involved = scene.characters(action.plan.involved)
        if self.use is Luck.BONUS and lucky.stakes:
            facts = {"who": roller, "bonus": luck_bonus(scene, action)}
            full, known = (
                telling(
                    Said.LUCK_BONUS,
                    involved,
                    **facts,
                    total=each.total(lucky.dice),
                    outcome=lucky.outcome,
                )
                for each in (lucky.stakes, lucky.stakes.for_table(scene.scores_shown))
            )
            context.tell(full._replace(is_public=False), known)
        else:
            context.log(Said.LUCK_FADE, involved, who=roller)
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
            actions=tuple(action for action in scene.actions if not action.outcome),
        )


def betterments(scene: Scene, action: Action) -> dict[Luck, Grade]:
    """Each use of a point that would better a roll's outcome, with the outcome that it gives."""
    grades, found = action.plan.trick.mode.outcomes, {}
    for use in Luck:
        with suppress(Refused):
            grade = with_luck(scene, action, use).outcome
            if grade and grades.index(grade) > grades.index(action.outcome):
                found[use] = grade
    return found


def with_luck(scene: Scene, action: Action, use: Luck) -> Action:
    """What `use` would make of the roll. Refuses if Luck cannot be spent that way."""
    stakes = _changeable(scene, action)
    if use is Luck.FADE:
        require(action.outcome is Grade.GLITCH, "Only a Glitch can be turned into a Fade.")
        return replace(action, luck=use, outcome=Grade.FADE)
    stakes = stakes.plus(Term("Luck", luck_bonus(scene, action)))
    outcome = stakes.outcome(action.dice, action.gm_dice)
    return replace(action, luck=use, stakes=stakes, outcome=outcome)


def luck_bonus(scene: Scene, action: Action) -> int:
    skill = action.plan.trick.skill
    return 3 if skill and skill == scene[action.plan.who].scores.favored else 2


def _changeable(scene: Scene, action: Action) -> Stakes:
    roller = scene[action.plan.who]
    require(not action.ruled, "The GM has ruled on this outcome.")
    if not (action.dice and action.stakes):
        raise Refused("Luck is spent after the roll.")
    require(not action.luck, "Only one Luck point can be spent on a roll.")
    require(not action.landed, "That roll has landed, so it is too late for Luck.")
    require(roller.luck, f"{roller.name} has no Luck to spend.")
    return action.stakes
