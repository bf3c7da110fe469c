"""The rules screen, written out from the game's description."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.games.own.description.kinds import Difficulty, Force, Measure, Reading, RollKind
from tableside.games.own.description.rules import Order, Rules
from tableside.games.own.game import OwnGame
from tableside.games.own.moves import spend_in_words
from tableside.table.model.words import counted, listed, numeral
from tableside.web.games.own.sentences import Outline
from tableside.web.games.own.sheets import shown

FORCES = {Force.EXACTLY: "", Force.AT_LEAST: "at least ", Force.AT_MOST: "at best "}


class Glossary(NamedTuple):
    TERMS: dict[str, str]
    RULES: tuple[tuple[str, str], ...]


def described(game: OwnGame) -> Glossary:
    rules = game.rules
    terms = {
        "Advantage": "Roll one more die, and leave out the worst.",
        "Disadvantage": "Roll one more die, and leave out the best.",
        rules.narrator: "Whoever runs the game. They have the last word.",
    }
    for track in rules.tracks:
        way = "up from 0 to a maximum" if track.rises else "down to 0 from a maximum"
        terms[track.name] = f"It counts {way} on each sheet. At its end, they are {track.end}."
    if points := rules.points:
        uses = listed((spend_in_words(way, points) for way in points.spends), "or")
        terms[points.name] = f"Up to {points.most}. Once the dice are down, spend one to {uses}."
    lists = (
        f"{each.name} go from {shown(each, each.lowest)} to {shown(each, each.highest)}: "
        f"{listed(each.names)}."
        for each in rules.lists
    )
    parts = [(rules.name, " ".join(lists))]
    parts += [(kind.name, " ".join(_kind(rules, kind))) for kind in rules.kinds]
    if rules.order is not Order.NONE:
        by_roll = f"in the order of a {rules.initiative or rules.kinds[0].name} roll"
        order = by_roll if rules.order is Order.ROLL else "in the cast's order, the party first"
        parts.append(("Turns", f"In a fight, everyone takes a turn each round, {order}."))
    return Glossary(terms, tuple(parts))


def _kind(rules: Rules, kind: RollKind) -> Iterator[str]:
    uses = [(use, each.are_dice) for use, each in zip(kind.uses, rules.lists, strict=True)]
    if kind.outcomes[1:]:
        outline = Outline(kind.dice, kind.size, uses, kind.reading, kind.face, kind.difficulty)
        yield "".join(map(str, outline.sentence(lambda _, words: words)))
        yield "; ".join(reversed(list(_outcomes(kind)))) + "."
    if kind.lower_of_two:
        yield "With no dice left, roll two and keep the worse."
    if kind.levels:
        levels = listed(f"{level.name} {numeral(level.number)}" for level in kind.levels)
        yield f"The difficulties are {levels}."
    if kind.against:
        yield f"Against someone, the target is their {kind.against}."
    if kind.opposed:
        yield "Against someone, they roll too, and the outcomes read the difference."
    for special in kind.specials:
        span = listed(map(numeral, sorted({special.low, special.high})), "to")
        dice, label = counted(special.count, "die", "dice"), kind.outcomes[special.outcome].label
        yield f"With {dice} showing {span}, it is {FORCES[special.force]}{label}."
    for band in kind.outcomes if kind.track else ():
        if band.damage is not None:
            added = f" and {numeral(band.damage)} more" if band.damage else ""
            yield f"{band.label} deals the attack's dice{added}, less armor, to {kind.track}."


def _outcomes(kind: RollKind) -> Iterator[str]:
    yield f"{kind.outcomes[kind.ladder[0]].label} on anything worse"
    for band in kind.outcomes:
        if (lowest := band.lowest) is None:
            continue
        if kind.measure is not Measure.MARGIN:
            yield f"{band.label} at or under {f'1/{lowest} of ' * (lowest > 1)}the score"
        elif kind.reading is Reading.UNDER or kind.difficulty is Difficulty.TARGET:
            yield f"{band.label} with {numeral(lowest)} or more to spare"
        else:
            yield f"{band.label} from {numeral(lowest)}"
