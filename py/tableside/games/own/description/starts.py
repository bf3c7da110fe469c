"""Eight starting points, named for their dice. Their labels and scores are our own."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tableside.games.own.description.kinds import (
    FUDGE_SIZE,
    Band,
    Difficulty,
    Force,
    Level,
    Measure,
    Reading,
    RollKind,
    Special,
    Tone,
    Use,
)
from tableside.games.own.description.rules import (
    Named,
    Order,
    Points,
    Rules,
    ScoreList,
    Spend,
    Track,
)
from tableside.table.model.refusals import Refused
from tableside.table.model.words import listed

NAME = "Our own game"
GOOD, MIXED, BAD = Tone.GOOD, Tone.MIXED, Tone.BAD
_HEALTH = Track("Health", most=6, end="Down")
_STRESS = Track("Stress", most=6, end="Spent", rises=True)


class Start(NamedTuple):
    title: str
    blurb: str
    rules: Callable[[], Rules]


def _scores(title: str, names: str, lowest: int, usual: int, highest: int) -> ScoreList:
    scores = tuple(map(Named, names.split()))
    return ScoreList(name=title, scores=scores, lowest=lowest, highest=highest, usual=usual)


def _levels(**numbers: int) -> tuple[Level, ...]:
    return tuple(Level(name, number) for name, number in numbers.items())


def _two_d6() -> Rules:
    outcomes = (Band("Trouble", BAD), Band("At a price", MIXED, 7), Band("Clean", GOOD, 10))
    return Rules(
        name=NAME,
        lists=(_scores("Scores", "Nerve Wits Charm Brawn", -1, 0, 3),),
        kinds=(RollKind(name="Roll", dice=2, outcomes=outcomes),),
        tracks=(_HEALTH,),
    )


def _d20() -> Rules:
    check = RollKind(
        name="Check",
        size=20,
        uses=(Use.NUMBER, Use.NONE),
        difficulty=Difficulty.TARGET,
        levels=_levels(Simple=5, Fair=10, Testing=15, Steep=20, Daunting=25, Fabled=30),
        usual=10,
        outcomes=(Band("Failure", BAD), Band("Success", GOOD, 0)),
    )
    attack = replace(
        check,
        name="Attack",
        against="Defence",
        outcomes=(Band("Miss", BAD), Band("Hit", GOOD, 0, 0), Band("Critical", GOOD, damage=4)),
        specials=(Special(20, 20, outcome=2), Special(1, 1, outcome=0)),
        track="Health",
    )
    return Rules(
        name=NAME,
        lists=(
            _scores("Scores", "Might Speed Grit Lore Instinct Presence", -2, 1, 8),
            _scores("Defences", "Defence", 5, 12, 25),
        ),
        kinds=(check, attack),
        tracks=(replace(_HEALTH, most=12),),
        order=Order.ROLL,
        initiative="Speed",
    )


def _fudge() -> Rules:
    roll = RollKind(
        name="Roll",
        dice=4,
        size=FUDGE_SIZE,
        difficulty=Difficulty.TARGET,
        levels=_levels(Plain=0, Tricky=2, Steep=4, Daunting=6),
        opposed=True,
        outcomes=(
            Band("Falls short", BAD),
            Band("Only just", MIXED, 0),
            Band("Done", GOOD, 1),
            Band("With flair", GOOD, 3),
        ),
    )
    return Rules(
        name=NAME,
        lists=(_scores("Scores", "Daring Guile Patience Heart", 0, 1, 5),),
        kinds=(roll,),
        tracks=(replace(_STRESS, most=4),),
        points=Points("Luck", 3, (Spend.NUMBER, Spend.ALL), bonus=2),
    )


def _highest_d6() -> Rules:
    roll = RollKind(
        name="Roll",
        dice=0,
        uses=(Use.DICE,),
        lower_of_two=True,
        reading=Reading.HIGHEST,
        outcomes=(
            Band("It goes wrong", BAD),
            Band("At a price", MIXED, 4),
            Band("Clean", GOOD, 6),
            Band("Triumph", GOOD),
        ),
        specials=(Special(6, 6, outcome=3, count=2),),
    )
    scores = _scores("Scores", "Sneak Scrap Talk Mend", 0, 1, 4)
    return Rules(name=NAME, lists=(scores,), kinds=(roll,), tracks=(replace(_STRESS, most=8),))


def _count_sixes() -> Rules:
    roll = RollKind(
        name="Roll",
        dice=0,
        uses=(Use.DICE,),
        reading=Reading.COUNT_OVER,
        outcomes=(Band("Failure", BAD), Band("Success", GOOD, 1), Band("And more", GOOD, 2)),
    )
    return Rules(
        name=NAME,
        lists=(_scores("Scores", "Muscle Hands Head Heart", 1, 4, 10),),
        kinds=(roll,),
        points=Points("Resolve", 3, (Spend.MISSES,)),
    )


def _step_die() -> Rules:
    roll = RollKind(
        name="Roll",
        dice=0,
        uses=(Use.DICE,),
        reading=Reading.HIGHEST,
        outcomes=(Band("Disaster", BAD), Band("Setback", MIXED, 3), Band("Success", GOOD, 5)),
    )
    scores = replace(_scores("Scores", "Force Finesse Focus Flair", 4, 6, 12), are_dice=True)
    return Rules(name=NAME, lists=(scores,), kinds=(roll,))


def _d20_under() -> Rules:
    save = RollKind(
        name="Save",
        size=20,
        reading=Reading.UNDER,
        outcomes=(Band("Fail", BAD), Band("Pass", GOOD, 0)),
        specials=(Special(1, 1, outcome=1), Special(20, 20, outcome=0)),
    )
    hit = (Band("Hit", GOOD, damage=0),)
    attack = RollKind(name="Attack", dice=0, uses=(Use.NONE,), outcomes=hit, track="Health")
    return Rules(
        name=NAME,
        lists=(_scores("Scores", "Body Reflex Spirit", 3, 10, 18),),
        kinds=(save, attack),
        tracks=(_HEALTH,),
        order=Order.SEATS,
    )


def _percentile() -> Rules:
    roll = RollKind(
        name="Roll",
        size=100,
        reading=Reading.UNDER,
        measure=Measure.FRACTION_UP,
        difficulty=Difficulty.SCORE,
        levels=_levels(Simple=40, Kind=20, Plain=0, Tricky=-20, Steep=-40, Desperate=-80),
        outcomes=(
            Band("Blunder", BAD),
            Band("Failure", BAD),
            Band("Success", GOOD, 1),
            Band("Masterful", GOOD, 10),
        ),
        specials=(
            Special(1, 5, outcome=2, force=Force.AT_LEAST),
            Special(96, 100, outcome=1, force=Force.AT_MOST),
            Special(99, 100, outcome=0),
        ),
    )
    scores = _scores("Skills", "Search Persuade Brawl Research Sneak", 1, 40, 100)
    return Rules(name=NAME, lists=(scores,), kinds=(roll,))


STARTS = {
    "2d6": Start("2d6 + score", "Trouble, at a price, or clean.", _two_d6),
    "d20": Start("d20 + score", "Meet a target. With attacks, damage and turns.", _d20),
    "fudge": Start("Four fudge dice", "Beat a difficulty or a rival, and spend points.", _fudge),
    "highest-d6": Start("Highest d6", "Roll a handful, and read the best one.", _highest_d6),
    "count-sixes": Start("Count sixes", "Roll a handful, and reroll for a point.", _count_sixes),
    "step-die": Start("Step die", "Each score is a die, from d4 to d12.", _step_die),
    "d20-under": Start("d20 under", "Roll under a score. Attacks always hit.", _d20_under),
    "percentile": Start("Percentile", "Roll d100 under a skill.", _percentile),
}


@cache
def start(key: str) -> Rules:
    if key not in STARTS:
        raise Refused(f"{key} is not a starting point. They are {listed(STARTS)}.")
    return STARTS[key].rules()
