import re

import pytest

from games.storyhammer.any_scene import scene
from games.storyhammer.playing import foe, lead
from support.headless import Headless
from tableside.games import find
from tableside.games.storyhammer.forecast import Assumptions, Tactic, forecast
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.sheets import Attack
from tableside.table.play.cast import Enlist
from tableside.web.games.storyhammer.forecast import workshop

FIGHTS = 200


@pytest.fixture(autouse=True)
def fewer_fights(monkeypatch):
    monkeypatch.setattr(workshop, "FIGHTS", FIGHTS)


def opened(fight=None):
    phone = Headless().begin(GAME, fight)
    phone.tap("Cast")
    phone.tap("Forecast")
    return phone


def settled(phone):
    """A browser redraws for as long as the screen asks it to."""
    asked = [True]
    phone.browser.redraw_soon = lambda: asked.append(True)
    while asked:
        asked.clear()
        phone.handle("redraw")
    assert 'aria-busy="false"' in phone.browser.html
    return phone


def wins(phone):
    return int(re.search(r"The party wins [<>]?(\d+)%", phone.text)[1])


def expected(fight, **assumed):
    outlooks = (forecast(fight, FIGHTS, 0, Assumptions(each, **assumed)) for each in Tactic)
    return min(round(100 * max(outlooks, key=lambda each: each.severity).party_wins), 99)


def test_it_shows_both_tactics_and_touches_nothing():
    phone = Headless().begin(GAME)
    fight, log, chance = phone.session.encounter, len(phone.session.log), phone.app.rng.getstate()
    phone.open("forecast")
    assert wins(settled(phone)) == expected(fight)
    falls = (forecast(fight, FIGHTS, 0, Assumptions(foes=each)).falls["Isa"] for each in Tactic)
    assert re.search("Isa" + ".*?".join(f"falls {round(100 * c)}% ±" for c in falls), phone.text)
    assert phone.session.encounter is fight
    assert (len(phone.session.log), phone.app.rng.getstate()) == (log, chance)


def test_the_verdict_follows_the_worse_tactic():
    # One dart takes most of anyone's Vim, so a death takes two on the same target.
    dart = {"Labor": 10, "attacks": (Attack("Dart", difficulty=2, percent=70),)}
    doom = {"Labor": 10, "attacks": (Attack("Doom", difficulty=2, percent=999),)}
    fight = scene(lead("Ann", **doom), lead("Bo", **doom), foe("Imp", **dart), foe("Elf", **dart))
    assert forecast(fight, FIGHTS).verdict.name == "Easy"
    ganging = forecast(fight, FIGHTS, 0, Assumptions(Tactic.GANG_UP))
    text = settled(opened(fight)).text
    assert ganging.anyone_dies > 0.1
    assert f"{ganging.verdict.name} {ganging.verdict.sentence}" in text
    assert f"Someone dies {round(100 * ganging.anyone_dies)}%" in text
    assert "in which the foes gang up" in text


def test_work_goes_on_in_slices_between_drawings_and_shows_how_far_it_has_got(monkeypatch):
    monkeypatch.setattr(workshop, "SLICE_SECONDS", 0)
    phone = opened()
    first = phone.browser.html
    assert "Playing it out…" in phone.text
    assert "From 0 of 100 sampled fights" in phone.text
    for _ in range(workshop.SLICES_A_DRAWING - 2):
        phone.handle("redraw")
    assert phone.browser.html == first
    phone.handle("redraw")
    assert 0 < int(re.search(r"From (\d+) of 100 sampled fights", phone.text)[1]) < 20
    phone.tap("Deadly")
    assert "Attempt 1: trying 6 foes…" in phone.text
    phone.tap("Back to play")
    assert "Start a fight" in phone.text
    assert phone.app.background is None


def test_changing_an_assumption_changes_the_forecast():
    phone = opened(scene(lead("Ann"), foe("Ogre")))
    with_perks = wins(settled(phone))
    phone.handle("input", "f-perks", "")
    assert wins(settled(phone)) == expected(phone.session.encounter, perks=False) < with_perks


def test_stepped_numbers_are_forecast_and_then_applied_as_one_step_of_undo():
    phone = opened()
    before = phone.session.encounter
    for name in ("Raise Tollkeeper", "Raise Tollkeeper", "Lower Hound"):
        phone.tap(name)
    foreseen = wins(settled(phone))
    assert phone.session.encounter is before
    phone.tap("Apply numbers")
    names = [each.name.split()[0] for each in phone.session.encounter.cast]
    assert (names.count("Tollkeeper"), names.count("Hound")) == (3, 2)
    assert foreseen == expected(phone.session.encounter) == wins(settled(phone)) < expected(before)
    assert "Apply numbers" not in phone.offered()
    phone.tap("Undo")
    assert phone.session.encounter.cast == before.cast


@pytest.mark.parametrize("is_mid_hand", [False, True])
def test_a_prepared_scene_is_forecast_with_the_party_that_would_join_it(is_mid_hand):
    phone, sample = Headless().begin(GAME), GAME.sample()
    while is_mid_hand and not any(each.is_open for each in phone.session.encounter.actions):
        phone.follow()
    for name in ("Scenes", "Prepare a scene"):
        phone.tap(name)
    phone.app.send(Enlist((sample["toll"],)))
    for name in ("Forecast", "Raise Tollkeeper", "Raise Tollkeeper", "Apply numbers"):
        phone.tap(name)
    foreseen, prepared = wins(settled(phone)), phone.session.encounter
    assert (len(prepared.cast), len(prepared.protagonists)) == (3, 0)
    phone.tap("Open the scene")
    if is_mid_hand:
        assert phone.app.notice.startswith("Finish this hand first")
    else:
        assert foreseen == expected(phone.session.encounter)


def test_asking_for_a_deadly_fight_fills_in_its_numbers():
    phone = opened()
    phone.tap("Deadly")
    assert "Deadly, with" in settled(phone).text
    phone.tap("Apply numbers")
    fight = phone.session.encounter
    wins = min(forecast(fight, 500, 3, Assumptions(each)).party_wins for each in Tactic)
    assert 0.05 < wins < 0.35


def test_it_says_so_when_no_numbers_will_do():
    phone = opened(scene(lead("Ann"), foe("Giant", Labor=10)))
    phone.tap("Easy")
    assert "No numbers tried were easy." in settled(phone).text


def test_numbers_past_the_largest_cast_are_refused_and_cannot_be_applied():
    phone = opened()
    [hounds] = [found["name"] for _, found in phone.controls() if found.get("value") == "3"]
    phone.handle("input", hounds, "199")
    assert "at most 200 characters" in settled(phone).text
    assert "Apply numbers" not in phone.offered()


def test_a_scene_with_one_side_is_answered_at_once():
    assert "No Antagonist is standing" in opened(scene(lead("Ann"))).text


def test_the_table_is_offered_no_forecast_and_shown_none():
    phone = opened()
    phone.tap("Table's view")
    phone.open("forecast")
    assert "only for the Narrator" in phone.text
    phone.open("cast")
    assert "Forecast" not in phone.offered()


def test_other_games_have_none():
    phone = Headless().begin(find("ghostburn").rules())
    phone.open("cast")
    assert "Forecast" not in phone.offered()
    phone.open("forecast")
    assert "This game has no forecast." in phone.text
