"""The words of the log. A line holds its outcome's label, so a changed game never rereads it."""

from tableside.games.own.actions import Result
from tableside.games.own.characters import Character
from tableside.games.own.description import pools
from tableside.games.own.description.kinds import RollKind
from tableside.games.own.stakes import Stakes
from tableside.table.log.entries import Mark, Marked
from tableside.table.model.facts import Clause, Phrase
from tableside.table.model.ledger import Ledger


class Account(Phrase):
    ACTION = "{who}: {title}{target: on @}{rival: against @}"


class Said(Phrase):
    ROLLED = "{action}{roll:. @}{working:. @}{outcome:. @}."
    SPENT = "{who} spends a point of {points}. {roll}{working:. @}{outcome:. @}."
    FACES = "{who} rolled {kept}{spare:, leaving out @}"
    REAL_FACES = "{who} rolled {kept} on real dice{spare:, leaving out @}"
    NO_DICE = "{who} rolls no dice"
    WAIVED = "{action}. The {narrator} waives the roll: {outcome}."
    OVERRULED = "{action}. The {narrator} overrules the roll: {outcome}."

    TOTAL = "Total {result}{terms:, *}{total: = @}{target:, against @}{dice:. Dice: @}"
    HIGHEST = "Highest {result}{terms:, *}{total: = @}{target:, against @}{dice:. Dice: @}"
    COUNT_OVER = "{result} scoring{terms:, *}{total: = @}{target:, against @}{dice:. Dice: @}"
    COUNT_UNDER = "{result} at or under {limit}{target:, against @}{dice:. Dice: @}"
    UNDER = "{result} against {limit}{dice:. Dice: @}"

    HARMED = Marked(Mark.CHANGE, "{who} takes {amount}: {track} {level} of {most}.")
    HEALED = Marked(Mark.CHANGE, "{who} recovers {amount}: {track} {level} of {most}.")
    LOOKS_HARMED = Marked(Mark.CHANGE, "{who} is hit, and looks {looks}.")
    LOOKS_HEALED = Marked(Mark.CHANGE, "{who} recovers, and looks {looks}.")
    TAKEN_BACK = "The damage to {who} is taken back."
    RISEN = Marked(Mark.MOMENT, "{who} is not {end} after all.")
    FALLEN = Marked(Mark.MOMENT, "{who} is {end}.")
    FELLED = Marked(Mark.MOMENT, "{who} is {end}, from {cause}.")
    POINTS = "{who} now has {left} {points}."

    FIGHT = "The order of turns is {order}."
    ROUND = Marked(Mark.HEADING, "Round {round} begins, with {who}'s turn.")
    TURN = "Round {round}: it is {who}'s turn."
    FIGHT_OVER = "Play is no longer in turns."
    REWRITTEN = "The {narrator} changes the game."


def faces_of(kind: RollKind, result: Result, roller: Character) -> Clause:
    """Such as "Isa rolled 17, leaving out 4"."""
    if not result.dice:
        return Said.NO_DICE(who=roller)
    kept = pools.kept(kind, result.stakes.pool, result.dice)
    return (Said.REAL_FACES if result.real else Said.FACES)(
        who=roller,
        kept=[face for at, face in enumerate(result.dice) if at in kept],
        spare=[face for at, face in enumerate(result.dice) if at not in kept],
    )


def working(kind: RollKind, stakes: Stakes, dice: tuple[int, ...]) -> Clause | None:
    """Such as "Total 8, Wits +1 = 9, against Fair 10"."""
    if stakes.is_blind or not dice:
        return None
    result, terms = pools.result(kind, stakes.pool, dice), [t for t in stakes.number if t.amount]
    facts: dict[str, object] = {
        "result": result,
        "target": Ledger(stakes.target) if stakes.target else None,
        "dice": stakes.dice_ledger,
    }
    if kind.is_under:
        facts["limit"] = Ledger(stakes.number) if stakes.number else 0
    elif terms:
        facts |= {"terms": terms, "total": result + stakes.pool.number}
    return Said[kind.reading.name](**facts)
