"""No Dice's part in `test_every_game.py`."""

from collections import Counter
from dataclasses import replace
from random import Random

from support.driver import ONLOOKER
from tableside.games.no_dice.actions import Method
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Reveal, Seal
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.sheets import BODY, STATS, Ability, Sheet
from tableside.games.no_dice.terms import Cost
from tableside.table.model.effects import Effect
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR
from tableside.table.play.game import Applied


def check(before, after):
    a_sealed_number_never_changes(before, after)
    the_gm_cannot_tell_one_sealed_number_from_another(after)
    pools_lose_exactly_the_points_that_were_played(before, after)
    no_two_automatic_actions_share_a_pool(after)
    every_outcome_is_the_same_for_the_table(after)
    every_contest_can_be_finished(after)
    every_contest_can_be_finished(GAME.load(GAME.save(GAME.view(after, NARRATOR))))


def a_sealed_number_never_changes(before, after):
    now = {action.id: action for action in after.actions}
    for old in before.actions:
        for side in old.sealed:
            if old.id in now and now[old.id].method is not Method.RULED:
                assert now[old.id].bid(side).value == old.bid(side).value


def the_gm_cannot_tell_one_sealed_number_from_another(scene):
    other = replace(scene, actions=tuple(with_other_bids(a) for a in scene.actions))
    assert GAME.view(other, NARRATOR) == GAME.view(scene, NARRATOR)


def pools_lose_exactly_the_points_that_were_played(before, after):
    if after.period != before.period or after == GAME.sequel(before, after.title):
        assert not any(character.spent or character.exerted for character in after.cast)
        return
    was_open = {action.id for action in before.actions if not action.is_over}
    played = Counter()
    for action in after.actions:
        sides = {Method.MANUAL: [Side.SCORE], Method.CONTEST: Side}.get(action.method, [])
        for side in sides if action.id in was_open else []:
            for pool, amount in action.bid(side).points.items():
                played[action.plan.holder(side), pool] += amount
    for old in before.cast:
        new = after.by_id.get(old.id)
        if new and (new.sheet, new.damage) == (old.sheet, old.damage):
            for pool in old.sheet.pools:
                assert new.left(pool) == max(0, old.left(pool) - played[old.id, pool])


def no_two_automatic_actions_share_a_pool(scene):
    counted = Counter(
        (action.plan.who, pool)
        for action in scene.actions
        if action.method is Method.AUTOMATIC and action.ruling.outcome is None
        for pool in action.score.points
        if scene[action.plan.who].size(pool)
    )
    assert all(n == 1 and not scene[who].spent.get(pool) for (who, pool), n in counted.items())


def every_outcome_is_the_same_for_the_table(scene):
    for seen in GAME.view(scene, ONLOOKER).actions:
        if seen.score:
            assert seen.outcome == scene.action(seen.id).outcome


def every_contest_can_be_finished(scene):
    commands = []
    for action in GAME.view(scene, NARRATOR).actions:
        if action.is_blind:
            unsealed = [side for side in Side if side not in action.sealed]
            commands += [*(Seal(action.id, side, Bid()) for side in unsealed), Reveal(action.id)]
    for command in [*commands, NewPeriod()]:
        outcome = GAME.apply(scene, command, NARRATOR, Random(0))
        assert isinstance(outcome, Applied), outcome
        scene = outcome.encounter


def with_other_bids(action):
    return replace(action, **{side.value: Bid(number=77) for side in action.sealed})


def with_other_secrets(scene, rng):
    def character(old):
        return replace(
            old,
            name="Other" if old.hidden else old.name,
            sheet=Sheet(
                Scores({stat: rng.randint(0, 10) for stat in STATS}),
                (Ability("Secret", rng.randint(0, 10), "Will"),),
            ),
            spent=Scores(Will=rng.randint(1, 10)),
            exerted=Scores(mental=1),
            reserves=Scores(Fate=rng.randint(1, 9)),
            damage=Scores({rng.choice(BODY): 1}),
            undivided=rng.randint(0, 3),
        )

    def action(old):
        new, is_foes = with_other_bids(old), scene[old.plan.who].is_secret
        if old.is_blind or is_foes:
            plan = new.plan.using("Secret", rng.choice(STATS))
            is_players = scene[plan.who].is_protagonist
            new = replace(new, plan=replace(plan, name=old.plan.name) if is_players else plan)
        if is_foes:
            new = replace(new, plan=replace(new.plan, cost=Cost(9), price=Cost(8)))
        if is_foes and old.is_ready:
            new = replace(new, difficulty=Bid(number=55))
        for side in Side:
            bid, holder = new.bid(side), scene.by_id.get(old.plan.holder(side))
            if bid and bid.points and holder.is_secret:
                rest = replace(bid, modifiers=()).value - 4
                other = Bid(Scores(Secret=4), number=rest, modifiers=bid.modifiers)
                new = replace(new, **{side.value: other})
        return replace(
            new,
            score_effects=renamed(new.score_effects),
            difficulty_effects=renamed(new.difficulty_effects),
        )

    def renamed(terms):
        return tuple(replace(term, label="Secret") if term.secret else term for term in terms)

    def cursed(old):
        curse = Effect("Secret", rng.randint(1, 9), 3, modifier=-4, to_attacks=2, secret=True)
        return replace(old, effects=(*(e for e in old.effects if not e.secret), curse)[:20])

    return replace(
        scene,
        cast=tuple(cursed(character(c) if c.is_secret else c) for c in scene.cast),
        actions=tuple(map(action, scene.actions)),
        recent=tuple(map(action, scene.recent)),
    )


def without_what_secrets_decide(view):
    """The table sees how hurt a foe looks."""
    return replace(view, cast=tuple(replace(character, looks="") for character in view.cast))
