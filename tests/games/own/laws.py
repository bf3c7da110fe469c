"""The part in `test_every_game.py` of a group's own game, whichever game that is."""

from dataclasses import replace
from random import Random

from games.cursing import cursed
from tableside.games.own.characters import Sheet
from tableside.games.own.description.odds import odds
from tableside.games.own.game import GAME
from tableside.table.dice.commands import Overrule, Roll
from tableside.table.model.ledger import Term
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR


def check(before, after):
    earlier = {action.id: action for action in before.actions}
    for action in after.actions:
        if old := earlier.get(action.id):
            only_a_point_moves_the_dice(before, after, old, action)
        if action.is_over and not action.ruled:
            the_outcome_is_the_one_that_counting_gives(after, action)
        if not action.is_over:
            the_narrator_can_finish(after, action)
        if action.blow and action.blow.landed:
            assert after.band(action).damage is not None
            assert action.blow.landed <= action.blow.dealt
    if after.turns:
        assert not after[after.turns.who].hidden
        assert sorted(after.turns.order) == sorted(after.by_id)


def only_a_point_moves_the_dice(before, after, old, action):
    for was in old.results:
        now = action.result(was.who)
        spent = after[was.who].spent - before[was.who].spent
        assert now.points - was.points in (0, spent)
        assert now.points > was.points or now.dice == was.dice
    assert action.results != old.results or action.ruled or action.outcome == old.outcome


def the_outcome_is_the_one_that_counting_gives(scene, action):
    own, *others = results = [action.result(who) for who in action.plan.members]
    down = [dict(enumerate(result.dice)) for result in results]
    other = others[0].stakes.pool if others else None
    assert odds(scene.kind(action), own.stakes.pool, other, *down)[action.outcome] == 1


def the_narrator_can_finish(scene, action):
    can_roll = not scene.unready(action)
    command = (
        Roll(action.id, action.waiting) if can_roll else Overrule(action.id, action.plan.who, 0)
    )
    assert GAME.apply(scene, command, NARRATOR, Random(0)).encounter.action(action.id).is_over


def with_other_secrets(scene, rng):
    def character(old):
        scores = Scores({name: rng.randint(2, 9) for name in scene.rules.list_of})
        sheet = Sheet(scores, old.sheet.maximums, armor=rng.randint(0, 9))
        return replace(
            old, sheet=sheet, spent=rng.randint(0, 3), name="Other" if old.hidden else old.name
        )

    def action(old):
        if not scene[old.plan.who].is_secret:
            return old
        plan = replace(old.plan, difficulty=rng.randint(0, 9), modifiers=(Term("Other", 1),))
        blow = old.blow and replace(old.blow, attack=replace(old.blow.attack, bonus=77))
        return replace(old, plan=plan, blow=blow)

    return replace(
        scene,
        cast=tuple(cursed(character(c) if c.is_secret else c, rng) for c in scene.cast),
        actions=tuple(action(each) for each in scene.actions if not scene.is_hidden(each.plan)),
    )


def without_what_secrets_decide(view):
    """The party's own final difficulty, which a foe's score can be."""
    return replace(view, actions=tuple(replace(action, told=None) for action in view.actions))
