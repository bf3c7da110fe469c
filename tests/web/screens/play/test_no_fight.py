"""A scene with no fight, in every game: how few taps each thing takes, and what it then does."""

from dataclasses import replace
from fractions import Fraction
from math import comb

import pytest

from support.driver import ONLOOKER, Driver, seat
from support.filling import reloaded
from support.headless import Headless
from support.live_room import Room
from tableside import games
from tableside.games.own.description.starts import start
from tableside.games.own.game import OwnGame
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.model.sheets import Deck
from tableside.games.storyhammer.rules.rounds import StartRounds
from tableside.table.model.clocks import Clock
from tableside.table.model.notes import Note
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.play.cast import Hide
from tableside.table.play.commands import NARRATOR
from tableside.table.play.toss_rules import TossDice

HIGH_CARDS = "6♠ 6♦ 6♣ 7♠ 7♦ 8♠ 9♠ 10♠"
"""Those of the Probability Deck."""


@pytest.fixture(params=games.GAMES, ids=lambda listing: listing.key)
def game(request):
    return request.param.rules()


def a_score(game, scene):
    """One that most of the party have."""
    own = [list(game.moves.attempt.scores(scene, each)) for each in scene.protagonists]
    return max(own[0][:5], key=lambda score: sum(score in each for each in own))


def prepared(game):
    scene = game.sample()
    usual = game.moves.attempt.scale(scene).usual
    return replace(
        scene,
        notes=(Note("The widow is lying."),),
        clocks=(Clock("tide", "The tide", 6, 2),),
        checks=(ReadyCheck("Search the coffin", a_score(game, scene), usual),),
    )


def after(game, *taps, scene=None):
    """Each of `taps` is one tap, and play is in sight at the end."""
    phone = Headless().begin(game, scene or prepared(game))
    for name in taps:
        phone.tap(name, within="content")
    assert phone.is_at_table
    assert not phone.app.notice
    return phone


def is_under_way(game, action):
    """No Dice leaves it to a player to say how many points they spend, where it matters."""
    return action.is_begun or (game.key == "no-dice" and action.is_ready)


def test_an_unplanned_check_takes_two_taps(game):
    scene = prepared(game)
    hero, score = scene.protagonists[0], a_score(game, scene)
    (action,) = after(game, hero.name, f"{score} ").session.encounter.actions
    assert action.plan.members == (hero.id,)
    assert score in repr(action.plan)
    assert is_under_way(game, action)


@pytest.mark.parametrize("order", [1, -1], ids=["the check first", "the character first"])
def test_a_prepared_check_takes_two_taps(game, order):
    hero = game.sample().protagonists[0]
    scene = after(game, *("Search the coffin", f"{hero.name}")[::order]).session.encounter
    (action,) = scene.actions
    assert scene.describe(action.plan) == f"{hero.name}: Search the coffin"
    assert is_under_way(game, action)


@pytest.mark.parametrize(
    ("key", "taps"),
    [
        ("storyhammer", ("Isa", "Contest", "Tollkeeper", "Will")),
        ("storyhammer", ("Isa", "Contest", "Tam", "Will")),
        ("ghostburn", (0, "Contest", 1, "Stealth")),
        ("story-arc", (0, "Contest", 1, "Roll")),
        ("no-dice", (0, "Contest", 1)),
        ("own", (0, "Against someone", 1, "Roll")),
    ],
)
def test_a_contest_takes_four_taps_at_most(key, taps):
    game = games.find(key).rules()
    game = OwnGame(start("fudge")) if key == "own" else game  # Its rolls can be opposed.
    scene = game.sample()
    pair = [scene.protagonists[0], next(c for c in scene.cast if c.is_foe_of(scene.cast[0]))]
    names = [pair[tap].name if isinstance(tap, int) else tap for tap in taps]
    (action,) = after(game, *names).session.encounter.actions
    rival = next(each for each in scene.cast if each.name == names[2])
    assert repr(rival.id) in repr(action.plan)
    assert action.is_begun or action.is_blind


def test_a_segment_is_filled_in_two_taps(game):
    phone = after(game, "The tide", "Fill one")
    assert "The tide 3 of 6" in phone.text
    assert "Fill one" not in phone.text


def test_everyone_tries_a_score_in_two_taps_with_one_table_of_results(game):
    scene = prepared(game)
    score = a_score(game, scene)
    able = [c for c in scene.protagonists if score in game.moves.attempt.scores(scene, c)]
    phone = after(game, "Everyone", f"{score} ")
    actions = phone.session.encounter.actions
    assert sorted(action.plan.leader for action in actions) == sorted(each.id for each in able)
    assert all(is_under_way(game, action) for action in actions)
    for each in (phone, reloaded(phone)):
        rows = [name.partition(",")[0] for name in each.offered("middle") if ", " in name]
        assert rows[: len(able)] == [character.name for character in able]
    phone.tap(able[1].name, within="middle")
    assert 'aria-label="Results"' not in phone.browser.html
    phone.tap("Undo")
    assert phone.session.encounter.actions == ()


@pytest.mark.parametrize("words", ["Deal a card", "2d6"])
def test_a_card_or_dice_for_nobody_take_two_taps(game, words):
    phone = after(game, "More moves", words)
    toss = phone.session.view(ONLOOKER).toss
    assert f"{toss.name} {toss.result}" in phone.text
    assert toss.result in next(phone.session.lines(ONLOOKER)).text
    phone.tap(toss.name)
    phone.tap("Put away")
    assert phone.session.encounter.toss is None


def test_every_card_and_face_can_fall_and_no_other():
    play = Driver(STORYHAMMER)
    card = play.moves().for_nobody()[0].command
    cards = {play.do(card).encounter.toss.result for _ in range(400)}
    assert cards == {rank + suit for rank in "A2345" for suit in "♠♥♦♣"} | {*HIGH_CARDS.split()}
    assert {play.do(TossDice(1, 6)).encounter.toss.result for _ in range(80)} == set("123456")
    assert "from 1 to 6" in play.refusal(TossDice(10**9, 6))
    assert play.refusal(TossDice(1, 6), seat("isa")) == "That move is not yours to make."


def test_notes_and_checks_lie_on_the_narrators_felt_alone(game):
    phone = after(game)
    assert "The widow is lying." in phone.text
    phone.tap("Table's view")
    assert "The tide" in phone.text
    assert "widow" not in phone.browser.html
    assert "coffin" not in phone.browser.html


def test_the_odds_follow_the_difficulty_and_the_lobe():
    def chance(cards, needed):
        lower = {5: 16, 8: 25}
        return f"{float(1 - Fraction(comb(lower[needed], cards), comb(28, cards))):.0%}"

    phone = after(STORYHAMMER, "Tam")
    assert f"Sense {chance(3, 7 - 2)}" in phone.offered()
    for name in ("Raise Difficulty", "Raise Difficulty", "Lobe Focal"):
        phone.tap(name)
    phone.tap(f"Sense {chance(3, 9 - 1)}")
    (action,) = phone.session.encounter.actions
    assert str(action.hands[0].difficulty) == "Target 9, Marvel −1 = 8"


def test_a_prepared_check_takes_the_lobe_that_it_names():
    scene = replace(STORYHAMMER.sample(), checks=(ReadyCheck("Pray", "Will", 8, "Natural"),))
    (action,) = after(STORYHAMMER, "Pray", "Odo", scene=scene).session.encounter.actions
    assert str(action.hands[0].difficulty) == "Target 8, Natural −1 = 7"


def test_a_rival_can_answer_with_another_score():
    phone = after(STORYHAMMER, "Tam", "Contest", "Hound 1", "Against", "Against", "Move ")
    (action,) = phone.session.encounter.actions
    assert [side.efforts[0].ability for side in action.plan.sides] == ["Move", "Move"]
    phone = after(STORYHAMMER, "Tam", "Contest", "Hound 1", "Against", "Move ")
    assert phone.session.encounter.actions[0].plan.sides[1].efforts[0].ability == "Labor"


def test_seated_players_draw_their_own():
    room = Room(STORYHAMMER)
    tam = room.join("Tam")
    room.tap(room.narrator, "Play", "Everyone draws", "Sense")
    waiting = [a.plan.leader for a in room.narrator.session.encounter.actions if not a.is_drawn]
    assert waiting == ["tam"]
    assert 'aria-label="Results"' in tam.browser.html
    room.tap(tam, "Draw for Tam")
    assert all(action.is_drawn for action in room.narrator.session.encounter.actions)


def test_real_cards_are_asked_for_and_the_fallen_are_left_out():
    play = Driver(STORYHAMMER).rescore("tam", deck=Deck.REAL)
    assert play.moves().with_score(play["tam"], "Sense").opens == ("cards-of", "tam")
    play.do(STORYHAMMER.harm(("odo",), 99))
    play.do(play.moves().trying_all(ReadyCheck("Sense", "Sense", 7)).command)
    drawn = {action.plan.leader: action.is_drawn for action in play.encounter.actions}
    assert drawn == {"isa": True, "tam": False, "wren": True}


def test_a_player_tries_only_for_their_own_and_against_those_in_sight(game):
    play = Driver(game)
    one, other, *_ = play.encounter.protagonists
    foe = next(each for each in play.encounter.cast if not each.is_protagonist)
    check, attempt = prepared(game).checks[0], game.moves.attempt
    play.do(Hide(foe.id, True))
    for command in (attempt((one.id, other.id), check), attempt((one.id,), check, foe.id)):
        assert play.refusal(command, seat(one.id)) == "That move is not yours to make."
    assert play.moves(seat(one.id)).with_score(other, check.score) is None
    assert "once by each" in play.refusal(attempt((one.id, one.id), check), NARRATOR)


def test_a_target_is_asked_for_only_while_there_is_one():
    assert "Tap a target" in after(STORYHAMMER, "Isa").text
    sample = STORYHAMMER.sample()
    unarmed = Driver(STORYHAMMER).rescore("isa", attacks=()).encounter
    alone = replace(sample, cast=sample.protagonists, zones=())
    for scene in (unarmed, alone, Driver(STORYHAMMER, unarmed).do(StartRounds()).encounter):
        phone = after(STORYHAMMER, scene=scene)
        assert "a target" not in phone.text
        phone.pick("Isa")
        assert "a target" not in phone.text
