"""Ghostburn's part in `test_every_game.py`."""

from dataclasses import replace
from random import Random

from games.cursing import cursed
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.turns import EndTurn
from tableside.games.ghostburn.weapons import Group, Weapon
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR
from tableside.table.play.life_cycle import Drop


def check(before, after):
    dice_stay_as_they_fell(before, after)
    luck_is_paid_for(before, after)
    rolls_cost_their_action_points(before, after)
    effects_run_down_only_as_their_bearers_turn_ends(before, after)
    outcomes_follow_from_the_dice(after)
    a_round_gives_everyone_one_turn(after)
    only_luck_holds_a_blow_back(after)


def finished(scene):
    return {action.id: action for action in scene.actions if action.outcome}


def dice_stay_as_they_fell(before, after):
    for key in finished(before).keys() & {action.id for action in after.actions}:
        old, new = before.action(key), after.action(key)
        assert (new.plan, new.dice, new.gm_dice) == (old.plan, old.dice, old.gm_dice)
        assert new.luck == old.luck or old.luck is None


def luck_is_paid_for(before, after):
    already = {action.id for action in before.actions if action.luck}
    lucky = [a.plan.who for a in after.actions if a.luck and a.id not in already]
    restored = not lucky and not any(character.luck_spent for character in after.cast)
    for who in before.by_id.keys() & after.by_id.keys():
        assert restored or after[who].luck_spent - before[who].luck_spent == lucky.count(who)
    assert all(before[who].luck_spent < before[who].sheet.luck for who in lucky)


def rolls_cost_their_action_points(before, after):
    for key in finished(after).keys() - finished(before).keys():
        plan = after.action(key).plan
        ends_turn = before.turns and before.turns.who != (after.turns and after.turns.who)
        if (had := before.action_points(plan.who)) is not None and not ends_turn:
            assert after.action_points(plan.who) == had - plan.trick.cost >= 0


def effects_run_down_only_as_their_bearers_turn_ends(before, after):
    if not (before.turns and after.turns) or before.turns.who == after.turns.who:
        return
    for was in (c for c in before.cast if c.id in after):
        left = {effect.name: effect.rounds for effect in after[was.id].effects}
        for effect in was.effects:
            steps = (0, 1) if before.action_points(was.id) is not None and effect.rounds else (0,)
            assert (effect.rounds or 0) - (left.get(effect.name) or 0) in steps


def outcomes_follow_from_the_dice(scene):
    for action in finished(scene).values():
        if not action.ruled:
            expected = by_the_book(action)
            assert action.luck != "fade" or expected == "Glitch"
            assert action.outcome == ("Fade" if action.luck == "fade" else expected)


def only_luck_holds_a_blow_back(scene):
    for action in finished(scene).values():
        if action.is_pending:
            assert scene[action.plan.who].luck and not (action.luck or action.ruled)
        assert not action.landed or action.landed.grade == action.outcome


def by_the_book(action):
    stakes = action.stakes
    total = sum(action.dice) + sum(term.amount for term in stakes.bonus.terms)
    if action.gm_dice:
        margin = total - sum(action.gm_dice) - stakes.against.amount
        rank = 0 if margin < 0 else 1 if margin == 0 else 2 if margin <= 5 else 3
    else:
        dl = min(max(stakes.against.amount + 6 * sum(t.amount for t in stakes.shifts), 8), 32)
        margin = total - dl
        rank = min(max(2 + margin // 6, 0), 3)
    tens = action.dice == (10, 10)
    if stakes.mode == "Basic":
        return "Success" if tens or margin >= 0 else "Failure"
    rank = (3 if tens else rank) + {"Upgraded": 1, "Downgraded": -1}.get(stakes.mode, 0)
    return ["Glitch", "Fade", "Success", "Cool Success"][min(max(rank, 0), 3)]


def a_round_gives_everyone_one_turn(scene):
    def play(command):
        return GAME.apply(scene, command, NARRATOR, Random(0)).encounter

    for action in scene.actions:
        scene = scene if action.outcome else play(Drop(action.id))
    dead = {c.id for c in scene.cast if c.is_dead}
    if start := scene.turns:
        rounds = {start.round: [], start.round + 1: []}
        while scene.turns.round in rounds:
            rounds[scene.turns.round].append(scene.turns.who)
            scene = play(EndTurn(scene.turns.who))
        rest, following = rounds.values()
        assert len(set(rest)) == len(rest) and rest[-1] == ""
        living = [c.id for c in scene.protagonists if c.id in following or not c.is_dead]
        assert following == [*living, ""] and dead.isdisjoint(following)


def with_other_secrets(scene, rng):
    def level():
        return rng.choice([8, 14, 20, 26, 32])

    def changed(character):
        sheet = replace(
            character.sheet,
            threat=rng.randint(1, 20),
            traits=Scores(Wits=level(), Security=level()),
            set_max_hit_points=rng.randint(1, 999),
            weapons=(Weapon("Other", rng.choice(list(Group)), rng.randint(1, 9)),),
            armor=tuple(rng.sample(list(Group), 2)),
        )
        name = "Other" if character.hidden else character.name
        return replace(character, name=name, sheet=sheet, damage=rng.randint(0, 99))

    def replanned(action):
        plan = action.plan
        if not scene[plan.who].is_secret:
            return action
        plan = replace(plan, level=level(), other_bonus=rng.randint(1, 9), shifts=())
        return replace(action, plan=plan, stakes=None)

    return replace(
        scene,
        cast=tuple(cursed(changed(c) if c.is_secret else c, rng) for c in scene.cast),
        actions=tuple(map(replanned, scene.actions)),
    )


def without_what_secrets_decide(view):
    """The table sees how hurt a foe looks, and the final difficulty of a roll that it may make."""

    def action(each):
        waiting = each.confirmed and not each.outcome and view[each.plan.who].is_protagonist
        return replace(each, stakes=None) if waiting and each.plan.target else each

    return replace(
        view,
        cast=tuple(replace(character, looks="") for character in view.cast),
        actions=tuple(map(action, view.actions)),
    )
