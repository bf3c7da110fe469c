"""What a description may say, whether it comes from the form or from a file."""

from dataclasses import replace
from random import Random

import pytest

from support.any_game import any_game
from tableside.games.own import STARTS
from tableside.games.own.description.kinds import Band, Part, Reading, Senseless, Special, Tone, Use
from tableside.games.own.description.starts import start
from tableside.games.own.sharing import alone, rules_of
from tableside.table.model.refusals import Refused
from tableside.table.sharing import links

LADDER = tuple(Band(f"Step {n}", Tone.MIXED, n or None) for n in range(9))


@pytest.mark.parametrize(
    ("key", "changes", "part", "reason"),
    [
        ("2d6", {"dice": 0}, Part.DICE, "Roll at least one die"),
        ("count-sixes", {"dice": 21}, Part.DICE, "could be 31 dice. A roll can have at most 30."),
        ("2d6", {"dice": 6, "size": 100}, Part.DICE, "500 sides in all, so at most 5 of that size"),
        ("highest-d6", {"size": 20, "dice": 6}, Part.DICE, "special faces.* 180 sides.* most 9 of"),
        ("step-die", {"uses": (Use.NUMBER,), "dice": 1}, Part.SCORES, "can only be rolled"),
        ("count-sixes", {"reading": Reading.UNDER}, Part.SCORES, "need a score to be under"),
        ("count-sixes", {"face": 7}, Part.READING, "The dice show from 1 to 6"),
        ("d20", {"reading": Reading.UNDER}, Part.DIFFICULTY, "target is its score"),
        ("d20", {"against": "Dodge"}, Part.DIFFICULTY, "a score that the game does not have"),
        ("2d6", {"outcomes": LADDER}, Part.OUTCOMES, "from 1 to 8 outcomes"),
        ("2d6", {"outcomes": (LADDER[0], LADDER[2], LADDER[1])}, Part.OUTCOMES, "start higher"),
        ("2d6", {"specials": (Special(7, 7, 0),)}, Part.SPECIALS, "The dice show from 1 to 6"),
        ("2d6", {"specials": (Special(6, 6, 3),)}, Part.SPECIALS, "does not have"),
        ("2d6", {"track": "Health"}, Part.DAMAGE, "Choose an outcome that deals the damage"),
    ],
)
def test_a_roll_that_makes_no_sense_says_which_part_and_why(key, changes, part, reason):
    with pytest.raises(Senseless, match=reason) as fault:
        replace(start(key), kinds=(replace(start(key).kinds[0], **changes),))
    assert fault.value.part is part


@pytest.mark.parametrize("rules", [*map(start, STARTS), *(any_game(Random(n)) for n in range(10))])
def test_a_game_alone_fits_a_chat_message_and_comes_back_whole(rules):
    packed = links.pack(alone(rules))
    assert len(packed) < 1900 and rules_of(links.unpack(packed)) == rules


def test_a_file_is_held_to_the_same_limits():
    document = alone(start("2d6"))
    document["rules"]["kinds"][0]["dice"] = 31
    with pytest.raises(Refused, match="Dice: 31 is not a number from 0 to 30"):
        rules_of(document)
