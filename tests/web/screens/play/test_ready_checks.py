"""Prepared checks, in every game."""

import pytest

from support.driver import ONLOOKER, Driver
from support.filling import enter
from support.headless import Headless
from tableside import games
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.play.check_rules import AddCheck

CASES = [
    ("storyhammer", "Communicate", 8, "Target 8"),
    ("ghostburn", "Persuade", 20, "Hard (20)"),
    ("story-arc", "Jumping", -3, "Difficulty −3"),
    ("no-dice", "Will", 4, "difficulty: 4"),
]


@pytest.mark.parametrize(("key", "score", "difficulty", "terms"), CASES)
def test_a_check_is_secret_until_it_is_called_on_its_terms(key, score, difficulty, terms):
    play = Driver(games.find(key).rules())
    before, who = play.seen, play.encounter.protagonists[0]
    play.do(AddCheck(ReadyCheck("Persuade the abbess", score, difficulty)))
    assert (play.seen, play.said(ONLOOKER)) == (before, [])
    phone = Headless().begin(play.game, play.encounter)
    for label in ("More moves", "Prepared checks", f"{who.name}: Persuade the abbess"):
        phone.tap(label)
    (action,) = phone.session.view(ONLOOKER).actions
    assert action.plan.members == (who.id,)
    assert "Persuade the abbess" in phone.text
    phone.tap("Details")
    assert score in repr(action.plan)
    assert terms in phone.text + Driver(play.game, phone.session.encounter).moves().terms(action)


def test_a_check_is_written_down_and_put_away():
    phone = Headless().begin(games.find("storyhammer").rules())
    phone.open("checks")
    enter(phone, "What is attempted", "Spot the rope")
    enter(phone, "It takes", "Sense")
    enter(phone, "Difficulty", 9)
    phone.tap("Add the check")
    assert phone.session.encounter.checks == (ReadyCheck("Spot the rope", "Sense", 9),)
    phone.tap("Edit: Spot the rope")
    enter(phone, "Lobe", "Marvel")
    phone.tap("Save")
    assert phone.session.encounter.checks == (ReadyCheck("Spot the rope", "Sense", 9, "Marvel"),)
    for label in ("Spot the rope", "Edit", "Put it away"):
        phone.tap(label)
    assert phone.session.encounter.checks == ()


@pytest.mark.parametrize("listing", games.GAMES, ids=lambda listing: listing.key)
def test_a_score_that_someone_lacks_is_refused_with_a_reason(listing):
    play = Driver(listing.rules())
    scene, attempt = play.encounter, play.game.moves.attempt
    check = ReadyCheck("Fly", "Wings", attempt.scale(scene).usual)
    with pytest.raises(Refused, match=r"Wings|that Attribute or Skill"):
        play.moves().trying(attempt((scene.protagonists[0].id,), check))


def test_a_skill_is_typed_while_the_party_is_elsewhere():
    game = games.find("story-arc").rules()
    phone = Headless().begin(game, game.encounter_type(title="Later"))
    phone.open("checks")
    enter(phone, "What is attempted", "Leap the moat")
    enter(phone, "It takes", "Jumping")
    phone.tap("Add the check")
    assert phone.session.encounter.checks == (ReadyCheck("Leap the moat", "Jumping", 0),)
