"""What an action's dice may yet bring."""

from fractions import Fraction

from tableside.games.story_arc import odds
from tableside.games.story_arc.actions import Action
from tableside.games.story_arc.pools import Pool
from tableside.games.story_arc.scene import Scene
from tableside.table.model.words import counted, percent


def need(pool: Pool) -> str:
    if not pool.dice:
        return "No dice: it fails without a roll"
    faces = f"{pool.target} or under" if pool.target > 1 else "a 1"
    return f"{counted(pool.dice, 'die', 'dice')}, scoring on {faces}"


def headline(scene: Scene, action: Action, who: str) -> str:
    """In one line, the odds of a contest if they are known, or else those of `who`'s roll."""
    plan, field = action.plan, possible_degrees(scene, action)
    if plan.is_contest and field:
        win, tie, _ = odds.odds_of_each(field)[0]
        wins = "beats them all" if plan.against_group else "wins"
        ties = "" if plan.against_group else f", ties {percent(tie)}"
        return f"{scene[plan.leader].name} {wins} {percent(win)}{ties}"
    pool = scene.ready(action).get(who)
    if pool is None:
        return ""
    if plan.is_contest or not pool.dice:
        return need(pool)
    return f"{need(pool)}: {percent(1 - pool_chances(pool)[0])} to succeed"


def chance(scene: Scene, action: Action) -> Fraction | None:
    """That its leader succeeds, or wins outright. None if this view cannot tell."""
    if not action.plan.is_contest:
        pool = scene.ready(action).get(action.plan.leader)
        return 1 - pool_chances(pool)[0] if pool else None
    field = possible_degrees(scene, action)
    return odds.odds_of_each(field)[0].win if field else None


def chance_against_an_equal(pool: Pool) -> Fraction:
    """The best guess at a contest with someone whose scores are secret."""
    return odds.odds_of_each([odds.ways(pool.dice, pool.target)] * 2)[0].win


def pool_chances(pool: Pool) -> tuple[Fraction, ...]:
    return odds.shares(odds.ways(pool.dice, pool.target))


def possible_degrees(scene: Scene, action: Action) -> list[odds.Ways] | None:
    """What each character may yet score, or None if this view cannot tell."""
    known = {who: odds.certainly(degrees) for who, degrees in action.degrees.items()}
    known |= {who: odds.ways(pool.dice, pool.target) for who, pool in scene.ready(action).items()}
    rollers = action.plan.members
    return [known[who] for who in rollers] if len(known) == len(rollers) else None
