"""A campaign's settings: what needs no Confirm, and what becomes of an unlisted near miss."""

from dataclasses import replace

import pytest

from support.driver import CONFIRMING, Driver, seat
from support.filling import enter, reloaded, shown
from support.headless import Headless
from support.live_room import Room
from tableside import games
from tableside.games.no_dice.sheets import SavedAction
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.model.actions import Step
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.sheets import Attack
from tableside.games.storyhammer.rules.declaring import Act
from tableside.games.storyhammer.rules.drawing import Draw, Typed
from tableside.games.storyhammer.rules.rounds import StartRounds
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.settings import Grazing, Settings
from tableside.table.play.life_cycle import Drop, Propose


@pytest.fixture(params=games.GAMES, ids=lambda listing: listing.key)
def game(request):
    return request.param.rules()


def from_the_sheet(play):
    """The first attack or saved action that a player can make by taps alone, and that player."""
    for hero in play.encounter.protagonists:
        moves = play.moves(seat(hero.id))
        foes = [each for each in moves.view.cast if each.is_foe_of(hero)]
        for move in moves.of(hero):
            made = moves.aimed(move, foes[0]) if move.aim else move
            if made and not made.form and isinstance(made.command, Propose):
                (draft,) = made.command.drafts(moves.view)
                if getattr(draft, "difficulty", "its own"):
                    return made.command, seat(hero.id)
    raise AssertionError("Nobody has one.")


def test_an_action_from_the_sheet_waits_only_if_the_narrator_confirms_all(game):
    trusting, confirming = Driver(game, settings=Settings()), Driver(game, settings=CONFIRMING)
    if game.key == "no-dice":  # Nobody in its sample has an action that needs no opponent.
        for play in (trusting, confirming):
            play.rescore("marit", saved=(SavedAction("Climb", stat="Agility"),))
    command, player = from_the_sheet(trusting)
    assert not confirming.do(command, by=player).latest.confirmed
    action = trusting.do(command, by=player).latest
    assert (action.confirmed, action.is_begun) == (True, False)
    assert "Change" in [move.words for move in trusting.moves().about(action)]


def test_a_score_waits_only_at_a_difficulty_that_the_player_picked(game):
    play = Driver(game, settings=Settings())
    hero, attempt = play.encounter.protagonists[0], game.moves.attempt
    score, (steps, usual) = (
        next(iter(attempt.scores(play.encounter, hero))),
        attempt.scale(play.encounter),
    )
    for difficulty in (min(steps), usual):
        play.do(attempt((hero.id,), ReadyCheck(score, score, difficulty)), by=seat(hero.id))
        assert play.latest.confirmed == (difficulty == usual)
        play.do(Drop(play.latest.id))


@pytest.mark.parametrize("in_round", [False, True])
def test_an_attack_whose_numbers_were_changed_waits(in_round):
    play = Driver(STORYHAMMER, settings=Settings()).do(*[StartRounds()] * in_round)
    command, player = from_the_sheet(play)
    assert play.do(command, by=player).latest.confirmed
    easier = replace(play.latest.plan, difficulty=3)
    play.do(Drop(play.latest.id), by=player)
    changed = replace(command, plans=(easier,)) if in_round else replace(command, plan=easier)
    assert not play.do(changed, by=player).latest.confirmed


@pytest.mark.parametrize("key", ["ghostburn", "own"])
def test_a_player_cannot_learn_a_foes_number_and_then_back_out(key):
    play = Driver(games.find(key).rules(), settings=Settings())
    command, player = from_the_sheet(play)
    assert play.do(command, by=player).latest.plan.target
    assert play.refusal(Drop(play.latest.id), player) == "That move is not yours to make."


@pytest.mark.parametrize(
    ("grazing", "one_short", "step", "hits"),
    [
        (Grazing.ASK, None, Step.PARTIAL, False),
        (Grazing.ALWAYS, None, Step.RESISTANCE, True),
        (Grazing.NEVER, None, Step.DONE, False),
        (Grazing.ALWAYS, 0, Step.DONE, False),
        (Grazing.NEVER, 30, Step.PARTIAL, False),
    ],
)
def test_only_a_near_miss_that_is_not_listed_follows_the_setting(grazing, one_short, step, hits):
    club = Attack("Club", one_short=one_short)
    play = Driver(STORYHAMMER, settings=Settings(grazing=grazing)).rescore("isa", attacks=(club,))
    play.do(Act(Plan.of_attack("isa", club, "d1"), draw=False))
    action = play.do(Draw(play.latest.id, (Typed(((6, 2, 2, 1),)),))).latest
    assert (action.step, action.is_hit) == (step, hits)


def test_every_scene_follows_the_settings_and_undo_leaves_them():
    phone = Headless()
    for name in ("Play the sample", "Isa", "Sense", "More moves", "Campaign settings"):
        phone.tap(name)
    enter(phone, "A near miss that an attack does not list", "Never")
    for name in ("Save", "Undo", "Scenes", "Open Supper"):
        phone.tap(name)
    phone = reloaded(phone)
    assert phone.session.encounter.title == "Supper at the Eel Pot"
    assert phone.session.settings() == Settings(grazing=Grazing.NEVER)
    phone.open("settings")
    assert shown(phone, "A near miss that an attack does not list") == "Never grazes"


def test_a_live_table_follows_a_change_at_once():
    room = Room(STORYHAMMER)
    isa = room.join("Isa")
    room.tap(isa, "Deckhand 1")
    assert isa.next_step().startswith("Draw for Isa")
    room.tap(room.narrator, "Play", "Undo", "More moves", "Campaign settings")
    enter(room.narrator, "Confirm all that players do", "on")
    room.tap(room.narrator, "Save")
    room.tap(isa, "Deckhand 1")
    assert "To be confirmed" in isa.text
    assert room.narrator.next_step().startswith("Confirm")
