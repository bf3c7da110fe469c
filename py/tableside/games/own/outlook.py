"""The odds of an action on the table, and words for what is rolled and how it came out."""

from collections import Counter
from fractions import Fraction

from tableside.games.own.actions import Action
from tableside.games.own.description.counting import Question, tally
from tableside.games.own.description.kinds import FUDGE_SIZE, RollKind, Tone
from tableside.games.own.description.odds import Chances, odds
from tableside.games.own.scene import Scene
from tableside.games.own.stakes import Stakes
from tableside.table.model.outcomes import Outcome, Weight, favour
from tableside.table.model.words import deed_of, numeral, rough, signed


def chances(scene: Scene, action: Action) -> Chances | None:
    """Of each outcome, as things stand. None if this view cannot even guess."""
    plan = action.plan
    if scene.obstacle(plan) or not any(scene[who].sheet for who in plan.members):
        return None
    own, *others = stakes = [scene.stakes(action, who) for who in plan.members]
    if any(each.is_blind for each in stakes):
        return None
    down = [dict(enumerate(r.dice if (r := action.result(who)) else ())) for who in plan.members]
    return odds(scene.kind(action), own.pool, others[0].pool if others else None, *down)


def is_guess(scene: Scene, action: Action) -> bool:
    """Whether those chances take someone's secret scores to be the usual ones."""
    plan = action.plan
    if any(scene[who].sheet is None for who in action.waiting):
        return True
    is_hidden = bool(plan.target and scene[plan.target].sheet is None)
    return is_hidden and bool(scene.kind(action).against) and action.told is None


def success(kind: RollKind, found: Chances) -> Fraction:
    """The chance of any outcome that is not a bad one."""
    pairs = zip(kind.outcomes, found, strict=True)
    return sum((chance for band, chance in pairs if band.tone is not Tone.BAD), Fraction())


def in_brief(scene: Scene, action: Action, who: str = "") -> str:
    """Such as "72%": that it goes well for `who`, or else for its leader."""
    if (found := chances(scene, action)) is None:
        return ""
    chance = success(scene.kind(action), found)
    is_rival = who not in ("", action.plan.who)
    return "≈" * is_guess(scene, action) + rough(1 - chance if is_rival else chance)


def felling(scene: Scene, action: Action) -> Fraction | None:
    """The chance that an attack takes its target to the end of a track."""
    attack, target = scene.attack(action.plan), scene.by_id.get(action.plan.target)
    if not (attack and target and target.sheet and (found := chances(scene, action))):
        return None
    kind, sizes = scene.kind(action), (attack.size,) * attack.dice
    needed = target.left(scene.rules.track(kind.track)) + target.sheet.armor - attack.bonus
    least, ways, total = tally(Question(sizes))
    below, fatal = ways[0], Fraction()
    for band, chance in zip(kind.outcomes, found, strict=True):
        if band.damage is not None:
            short = below[min(max(needed - band.damage - least, 0), len(below) - 1)]
            fatal += chance * Fraction(total - short, total)
    return fatal


def dice_in_words(sizes: tuple[int, ...]) -> str:
    """
    >>> dice_in_words((8, 6, 6)), dice_in_words((0,) * 4), dice_in_words(())
    ('d8 + 2d6', '4dF', 'no dice')
    """
    runs = (
        f"{n if n > 1 else ''}d{'F' if s == FUDGE_SIZE else s}" for s, n in Counter(sizes).items()
    )
    return " + ".join(runs) or "no dice"


def need(kind: RollKind, stakes: Stakes) -> str:
    """Such as "d20 +3, against 12" or "2d20 less the worst, at or under 9"."""
    pool = stakes.pool
    words = dice_in_words(pool.sizes) + {1: " less the worst", -1: " less the best"}.get(
        pool.edge, ""
    )
    if stakes.is_blind or not pool.sizes:
        return words
    if kind.is_under:
        words += f", {numeral(pool.number)} or under"
    elif pool.number:
        words += f" {signed(pool.number)}"
    return f"{words}, against {numeral(pool.target)}" if stakes.target else words


def outcome(scene: Scene, action: Action) -> Outcome | None:
    if (band := scene.band(action)) is None:
        return None
    plan, blow = action.plan, action.blow
    leader, target = scene[plan.who], scene.by_id.get(plan.target)
    deed = deed_of(leader.name, plan.title)
    aim = f" {'against' if plan.opposed else 'on'} {target.name}" if target else ""
    leaning = favour(leader, fares_well=band.tone is Tone.GOOD) * (band.tone is not Tone.MIXED)
    told = Outcome(f"{deed}{aim}: {band.label}", band.label, leaning)
    if action.ruled:
        told = told._replace(detail=f"The {scene.rules.narrator}'s ruling")
    if not blow or band.damage is None:
        return told
    if blow.dealt is not None:
        damage = f"{blow.dealt} damage" if blow.dealt else "No damage"
    elif leader.sheet:
        damage = f"{max(0, sum(blow.dice) + blow.attack.bonus + band.damage)} damage, less armor"
    else:
        damage = ""
    told = told._replace(detail=". ".join(filter(None, (damage, told.detail))), weight=Weight.HARM)
    if target and blow.fells:
        return told._replace(
            sentence=f"{deed} fells {target.name}", gist="fells", weight=Weight.FALL
        )
    return told
