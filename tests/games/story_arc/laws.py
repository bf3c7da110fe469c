"""Story Arc's part in `test_every_game.py`."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

from games.cursing import cursed
from tableside.games.story_arc.actions import Effort
from tableside.games.story_arc.characters import Sheet
from tableside.games.story_arc.contests import margins
from tableside.games.story_arc.game import GAME
from tableside.games.story_arc.pools import Pool
from tableside.table.dice.commands import Overrule, Roll
from tableside.table.model.ledger import Ledger, Term
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR


def check(before, after):
    earlier = {action.id: action for action in before.actions}
    for action in after.actions:
        old = earlier.get(action.id)
        for result in action.results:
            if previous := old and old.result(result.who):
                # Dice stay as they fell, whatever else changes.
                assert replace(result, ruling=None) == replace(previous, ruling=None)
            elif result.ruling is None:
                a_roll_follows_the_rules(before, after, action.plan.effort(result.who), result)
        assert not old or set(old.degrees) <= set(action.degrees)
        every_comparison_is_made_once(finished(after, action))


def a_roll_follows_the_rules(before, scene, effort, result):
    sheet = scene[effort.who].sheet
    dice = sheet.attributes.get(effort.attribute, effort.typed_attribute)
    skill = sheet.skills.get(effort.skill, effort.typed_skill)
    skill += effort.difficulty + effort.amusement + effort.drama
    skill += sum(effect.modifier for effect in before[effort.who].effects)
    while skill < 1:
        skill, dice = skill + 1, max(0, dice - 1)
    assert len(result.dice) == dice
    scoring = [face for face in result.dice if face <= skill and face != 20]
    assert result.degrees == len(scoring)
    assert list(filter(result.scores, result.dice)) == scoring


def finished(scene, action):
    """The Narrator can always bring an action to an end."""
    ready = scene.due(action)
    for who in action.waiting:
        command = Roll(action.id, (who,)) if who in ready else Overrule(action.id, who, 1)
        scene = GAME.apply(scene, command, NARRATOR, Random(0)).encounter
    assert scene.action(action.id).is_over
    return scene.action(action.id)


def every_comparison_is_made_once(action):
    plan, degrees, made = action.plan, action.degrees, []
    for ahead, behind, difference in margins(action):
        tied_among_all = not (difference or plan.against_group)
        for one, other in combinations(ahead, 2) if tied_among_all else product(ahead, behind):
            assert degrees[one] - degrees[other] == difference
            made.append(sorted((one, other)))
    due = [p for p in combinations(plan.members, 2) if plan.leader in p or not plan.against_group]
    assert sorted(made) == sorted(map(sorted, due))


def with_other_secrets(scene, rng):
    def character(old):
        sheet = Sheet(Scores(Other=rng.randint(0, 20)), Scores(Other=rng.randint(1, 40)))
        return replace(old, sheet=sheet, name="Other" if old.hidden else old.name)

    def plan(old):
        modifiers = rng.choices(range(-9, 9), k=3)
        efforts = (
            Effort(e.who, "Other", "Other", *modifiers) if scene[e.who].is_secret else e
            for e in old.efforts
        )
        return replace(old, efforts=tuple(efforts))

    def result(old):
        """The same dice and degrees, from the lowest Skill that gives them."""
        if not (old.pool and scene[old.who].is_secret):
            return old
        skill = Ledger.of(Term("Other", max(filter(old.scores, old.dice), default=1)))
        return replace(old, pool=Pool(Term("Other", len(old.dice)), skill))

    return replace(
        scene,
        cast=tuple(cursed(character(c) if c.is_secret else c, rng) for c in scene.cast),
        actions=tuple(
            replace(action, plan=plan(action.plan), results=tuple(map(result, action.results)))
            for action in scene.actions
            if not scene.is_hidden(action.plan)
        ),
        recent=tuple(map(plan, scene.recent)),
    )


def without_what_secrets_decide(view):
    """Nothing: no player's number depends on a foe's."""
    return view
