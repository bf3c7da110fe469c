"""Progress clocks, in every game."""

import pytest

from support.driver import ONLOOKER, Driver, seat
from support.filling import enter
from support.headless import Headless
from tableside import games
from tableside.table.log.entries import Mark
from tableside.table.play.cast import Hide
from tableside.table.play.clock_rules import AddClock, FillClock, ShowClock


@pytest.fixture(params=games.GAMES, ids=lambda listing: listing.key)
def game(request):
    return request.param.rules()


def test_the_table_watches_a_clock_fill(game):
    phone = Headless().begin(game)
    phone.tap("More moves")
    phone.tap("Progress clocks")
    enter(phone, "What is coming", "The tide")
    enter(phone, "Segments", 2)
    phone.tap("Add the clock")
    phone.tap("Fill one: The tide")
    phone.tap("Back to play")
    phone.tap("Table's view")
    assert "The tide 1 of 2" in phone.text
    assert phone.browser.html.count('class="full"') == 1


def test_a_full_clock_is_a_moment_and_goes_no_further(game):
    play = Driver(game).do(AddClock("The tide", 2))
    clock = play.encounter.clocks[0].id
    last = next(play.do(FillClock(clock, 2)).lines(ONLOOKER))
    assert (last.text, last.mark) == ("The tide: the clock is full.", Mark.MOMENT)
    assert "from 0 to 2" in play.refusal(FillClock(clock, 3))
    assert play.refusal(FillClock(clock, 1), seat()) == "That move is not yours to make."


def test_a_secret_clock_changes_nothing_for_the_table_until_it_is_shown(game):
    play = Driver(game)
    before = play.seen, game.snapshot(play.encounter), play.said(ONLOOKER)
    clock = play.do(AddClock("Betrayal", 2, secret=True)).encounter.clocks[0].id
    play.do(FillClock(clock, 2))
    assert (play.seen, game.snapshot(play.encounter), play.said(ONLOOKER)) == before
    assert list(map(str, play.do(ShowClock(clock)).seen.clocks)) == ["Betrayal: 2 of 2"]


def test_a_seventh_clock_is_refused(game):
    play = Driver(game).do(*(AddClock(f"Clock {n}") for n in range(6)))
    assert play.refusal(AddClock("More")) == "A scene can have at most 6 clocks."


def test_a_clock_that_names_someone_hidden_is_kept_back(game):
    play = Driver(game)
    foe = next(each for each in play.encounter.cast if not each.is_protagonist)
    assert play.do(AddClock(f"{foe.name} strikes")).seen.clocks
    assert not play.do(Hide(foe.id, True)).seen.clocks
