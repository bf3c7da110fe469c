"""A prepared check's clue, in every game: who gets it, when, and how it is taken back."""

from dataclasses import replace

import pytest

from support.driver import ONLOOKER, Driver, seat
from support.headless import Headless
from tableside import games
from tableside.games.ghostburn.levels import Grade as Roll
from tableside.games.no_dice.actions import Ruling
from tableside.games.no_dice.resolving import Rule
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.rules import drawing
from tableside.table.dice.commands import Overrule
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.settings import Settings
from tableside.table.play.cast import Hide
from tableside.table.play.check_rules import AddCheck
from tableside.table.play.commands import NARRATOR
from tableside.table.play.life_cycle import Drop

CLUE = "His boots are wet."


class Search(Driver):
    """Everyone is seated, so nothing is drawn until the Narrator rules on it."""

    def __init__(self, game, *, for_all=False):
        super().__init__(game)
        scene, attempt = self.encounter, game.moves.attempt
        scores = [list(attempt.scores(scene, each)) for each in scene.protagonists]
        score = max(scores[0], key=lambda name: sum(name in each for each in scores))
        self.check = ReadyCheck("Search", score, attempt.scale(scene).usual, "", CLUE, for_all)
        self.actor = NARRATOR._replace(seated=self.players.characters)
        calling = self.do(AddCheck(self.check)).moves().trying_all(self.check)
        self.one, self.other, *_ = calling.who
        self.do(calling.command)

    def action_of(self, who):
        return next(action for action in self.encounter.actions if action.plan.leader == who).id

    def rule(self, who, *, well):
        action = self.action_of(who)
        commands = {
            "storyhammer": drawing.Overrule(action, (Grade.SUCCESS if well else Grade.MISS,)),
            "ghostburn": Overrule(action, who, Roll.SUCCESS if well else Roll.GLITCH),
            "no-dice": Rule(action, Ruling(outcome=1 if well else -1)),
        }
        return self.do(commands.get(self.game.key, Overrule(action, who, int(well))))

    def knows(self, who):
        actor = seat(who) if who else ONLOOKER
        return CLUE in repr((self.view(actor), self.journal(actor), self.said(actor)))

    @property
    def knowing(self):
        return [self.knows(who) for who in (self.one, self.other, "")]


@pytest.fixture(params=games.GAMES, ids=lambda listing: listing.key)
def game(request):
    return request.param.rules()


def test_only_those_who_succeed_get_the_clue(game):
    play = Search(game)
    assert play.knowing == [False, False, False]
    assert play.rule(play.other, well=False).knowing == [False, False, False]
    assert play.rule(play.one, well=True).knowing == [True, False, False]
    assert play.rule(play.other, well=True).knowing == [True, True, False]
    assert play.rule(play.one, well=False).knowing == [False, True, False]
    assert play.rule(play.other, well=False).encounter.handouts == ()


def test_a_clue_for_all_stays_while_anyone_has_succeeded(game):
    play = Search(game, for_all=True)
    assert play.rule(play.one, well=True).knowing == [True, True, True]
    play.rule(play.other, well=True).rule(play.one, well=False)
    assert [handout.finder for handout in play.seen.handouts] == [play.other]
    assert play.rule(play.other, well=False).knowing == [False, False, False]


@pytest.mark.parametrize("for_all", [False, True])
def test_undo_takes_a_clue_back(game, for_all):
    play = Search(game, for_all=for_all)
    play.rule(play.one, well=True).undo()
    assert play.knowing == [False, False, False]
    play.redo()
    assert play.knows(play.one)


def test_a_clue_outlasts_the_cards_that_found_it():
    play = Search(STORYHAMMER)
    play.rule(play.one, well=True).do(Drop(play.action_of(play.one)))
    assert play.knowing == [True, False, False]


@pytest.mark.parametrize("for_all", [False, True])
def test_overruling_a_second_success_leaves_the_clue_of_the_first(for_all):
    play = Search(STORYHAMMER, for_all=for_all)
    play.rule(play.one, well=True).do(Drop(play.action_of(play.one)))
    play.do(STORYHAMMER.moves.attempt((play.one,), play.check))
    play.rule(play.one, well=True).rule(play.one, well=False)
    assert play.knowing == [True, for_all, for_all]


def test_a_player_cannot_call_a_check_for_themselves():
    play = Search(STORYHAMMER)
    easy = replace(play.check, difficulty=0, clue="")
    play.do(Drop(play.action_of("isa")))
    play.do(STORYHAMMER.moves.attempt(("isa",), easy), by=play.players)
    assert play.latest.hands[0].succeeded
    assert play.encounter.handouts == ()


def test_the_sample_has_a_scene_of_talk_that_can_be_played():
    phone = Headless()
    for name in ("Play the sample", "Scenes", "Open Supper at the Eel Pot"):
        phone.tap(name)
    phone.open()
    for start in ("Show", "Watch the clerk", "The clerk leaves"):
        assert any(name.startswith(start) for name in phone.offered())
    for _ in range(20):
        phone.tap("Win Maud over")
        phone.tap("Odo")
        while not phone.session.encounter.actions[-1].is_over:
            phone.follow()
    (clue,) = phone.session.view(ONLOOKER).handouts
    assert (clue.finder, "her brother" in clue.text) == ("odo", True)
    assert "Communicate 8 · found" in phone.text


@pytest.mark.parametrize("key", ["storyhammer", "ghostburn", "story-arc", "own"])
def test_a_players_second_try_waits_for_the_narrator_and_can_find_the_clue(key):
    play = Search(games.find(key).rules())
    play.settings, player = Settings, seat(play.one)
    for well in (False, False, True):
        action = play.rule(play.one, well=well).view(player).action(play.action_of(play.one))
        assert play.knowing == [well, False, False]
        again = next(move for move in play.moves(player).about(action) if move.words == "Again")
        assert not play.do(again.command, by=player).latest.confirmed


def test_the_felt_says_when_a_found_clue_is_held_back():
    clue, scene = "The Tollkeeper did it.", STORYHAMMER.sample()
    check = ReadyCheck("Search", "Labor", 0, clue=clue, for_all=True)
    phone = Headless().begin(STORYHAMMER, replace(scene, checks=(check,), zones=()))
    phone.app.send(Hide("toll", True))
    phone.app.send(STORYHAMMER.moves.attempt(("isa",), check))
    phone.handle("redraw")
    assert f"For all. Held back: it names someone hidden{clue}" in phone.text
    assert not phone.session.view(ONLOOKER).handouts
    phone.tap("Show anyway")
    assert f"For all{clue}" in phone.text
    assert [each.text for each in phone.session.view(ONLOOKER).handouts] == [clue]
