"""How a game will play, from its description alone: odds by score, and outcomes out of reach."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice, product

from tableside.games.own.description.kinds import NUMBERS, SIZES, Difficulty, RollKind, Use
from tableside.games.own.description.odds import odds
from tableside.games.own.description.pools import Pool, gather
from tableside.games.own.description.rules import Rules, ScoreList, too_many
from tableside.games.own.description.starts import start
from tableside.table.model.refusals import Refused, require_in
from tableside.table.model.words import counted

MOST_ROWS = 6
MOST_TRIED = 1000
_LEVEL_GOES_TO = {
    Difficulty.NONE: (0, 0, 0),
    Difficulty.DICE: (1, 0, 0),
    Difficulty.SCORE: (0, 1, 0),
    Difficulty.TARGET: (0, 0, 1),
}
"""The dice, the score or the target."""


def chances(
    game: Rules | str,
    score: int | Sequence[int] = (),
    difficulty: int | None = None,
    *,
    advantage: bool = False,
    disadvantage: bool = False,
    roll: str = "",
) -> dict[str, Fraction]:
    """The chance of each outcome, worst first. `game` is a description or a starting point's key.

    It is for the game's first kind of roll, or the one named, at its usual difficulty unless one
    is given. A roll that takes a score from each of two lists needs both. Raises `ValueError` for
    a roll that the game cannot make.

    >>> {outcome: str(chance) for outcome, chance in chances("2d6", 1).items()}
    {'Trouble': '5/18', 'At a price': '4/9', 'Clean': '5/18'}

    Advantage rolls one more die and leaves out the worst. With disadvantage too, they cancel:

    >>> chances("d20", 0, 15, advantage=True)["Success"]
    Fraction(51, 100)
    >>> chances("d20", 0, 15, advantage=True, disadvantage=True)["Success"]
    Fraction(3, 10)
    """
    rules = start(game) if isinstance(game, str) else game
    kind = rules.kind(roll) if roll else rules.kinds[0]
    if difficulty is None:
        difficulty = kind.usual
    elif kind.difficulty is Difficulty.NONE:
        raise Refused(f"{kind.name} has no difficulty.")
    require_in(difficulty, NUMBERS, "The difficulty")
    scores = (score,) if isinstance(score, int) else score
    found = odds(kind, pool_at(rules, kind, scores, difficulty, advantage - disadvantage))
    return dict(zip(kind.labels, found, strict=True))


def pool_at(rules: Rules, kind: RollKind, scores: Sequence[int], level: int, edge: int) -> Pool:
    """A roll by someone with these scores, and with no modifiers."""
    taken = rules.taken(kind)
    if taken and len(scores) != len(taken):
        raise Refused(f"{kind.name} takes {counted(len(taken), 'score')}.")
    own, more, number = [], kind.dice, 0
    for (scored, use), score in zip(taken, scores, strict=False):
        require_in(score, SIZES if scored.are_dice else NUMBERS, "The score")
        if scored.are_dice:
            own.append(score)
        elif use is Use.DICE:
            more += score
        else:
            number += score
    dice, added, target = _LEVEL_GOES_TO[kind.difficulty]
    more += level * dice
    if len(own) + more > (most := kind.most_dice(max(kind.size, *own) if own else kind.size)):
        raise Refused(f"That is {len(own) + more} dice. {too_many(kind, most)}")
    return gather(kind, own, more, number + level * added, level * target, edge)


def charted(scores: ScoreList) -> list[int]:
    """A few scores from across a list's range, evenly apart, and round ones where it is wide."""
    values = scores.values
    if scores.are_dice:
        return values
    spaced = ([n for n in values if n % step == 0] for step in (1, 2, 3, 5, 10, 20, 50, 100))
    return next(rows for rows in spaced if len(rows) <= MOST_ROWS)


def out_of_reach(rules: Rules, kind: RollKind) -> list[str]:
    """The outcomes that no score and difficulty can give, short of a modifier.

    Where there are too many rolls to try, it claims nothing.
    """
    unseen, rolls = set(range(len(kind.outcomes))), _every_roll(rules, kind)
    # Here alone each score needs a sweep of its own, and the form waits for this on every change.
    is_slow = kind.specials and kind.is_count and kind.is_under
    for pool, other in islice(rolls, MOST_TRIED // 10 if is_slow else MOST_TRIED):
        unseen -= {at for at, chance in enumerate(odds(kind, pool, other)) if chance}
        if not unseen:
            return []
    return [] if next(rolls, None) else [kind.outcomes[at].label for at in sorted(unseen)]


def _every_roll(rules: Rules, kind: RollKind) -> Iterator[tuple[Pool, Pool | None]]:
    """The middle and the ends of each range come first, since they nearly always settle it."""
    lists = [scores for scores, _ in rules.taken(kind)]
    levels = {kind.usual, *(level.number for level in kind.levels)}
    levels.update(rules.list_of[kind.against].values if kind.against else ())
    ends = list(product(*((each.usual, each.lowest, each.highest) for each in lists)))
    for sheets in (ends, product(*(each.values for each in lists))):
        for scores in sheets:
            yield from ((pool_at(rules, kind, scores, n, 0), None) for n in levels)
            if kind.opposed:
                own, *others = (pool_at(rules, kind, each, 0, 0) for each in (scores, *ends))
                yield from ((own, other) for other in others)
