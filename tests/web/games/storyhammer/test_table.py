"""What the card table says of a fight, and declaring by taps on its tokens."""

from dataclasses import replace

import pytest

from games.storyhammer.playing import CLUB, HIT, MISS, Play, attack, foe, lead, plan
from support.driver import ONLOOKER, Driver, seat
from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.model.plans import Effort, Side
from tableside.games.storyhammer.model.sheets import Stage
from tableside.games.storyhammer.model.vim import Vim
from tableside.games.storyhammer.rules.outcomes import outcome, warning
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo, StartRounds
from tableside.games.storyhammer.rules.wounds import HurtOrHeal
from tableside.table.log.entries import Mark
from tableside.table.model.effects import Effect, Start
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores
from tableside.table.play.zone_rules import RemoveZone

BOTCH = (1, 1)


def struck(attacker, target):
    """A club does 4 trauma, half of 8 Vim, to someone who fails to resist."""
    play = Play(attacker, target).declare(attack(attacker.id, target.id)).resolve()
    return play.strike(attacker.id)


@pytest.mark.parametrize(("clot", "verb"), [(0, "wounds"), (3, "fells"), (4, "kills")])
def test_a_blow_is_told_by_what_it_does_to_its_target(clot, verb):
    ours = struck(lead("Ann"), foe("Ox", vim=Vim(clot)))
    theirs = struck(foe("Ox"), lead("Ann", vim=Vim(clot)))
    good, bad = outcome(ours.fight, ours.latest), outcome(theirs.fight, theirs.latest)
    assert (good.sentence, good.favour) == (f"Ann's Club {verb} Ox", 1)
    assert (bad.sentence, bad.favour) == (f"Ox's Club {verb} Ann", -1)


def test_the_table_reads_the_same_sentence_without_a_foes_numbers():
    seen = struck(lead("Ann"), foe("Ox", vim=Vim(4))).end_stage()
    assert "Ox is dead, from Ann's Club." in " ".join(seen.said(ONLOOKER))
    view = struck(lead("Ann"), foe("Ox")).seen
    told = outcome(view, view.actions[0])
    assert (told.sentence, told.detail) == ("Ann's Club wounds Ox", "")


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        (HIT, "Ann's Labor succeeds"),
        (MISS, "Ann's Labor fails"),
        (BOTCH, "Ann's Labor goes badly wrong"),
    ],
)
def test_a_deed_closes_with_one_sentence(cards, sentence):
    play = Play(lead("Ann")).act(plan("ann"), cards)
    assert outcome(play.fight, play.latest).sentence == sentence


@pytest.mark.parametrize(
    ("clot", "words"),
    [(0, ""), (3, "By the round's end, Ann falls."), (4, "By the round's end, Ann dies.")],
)
def test_a_fall_or_death_is_announced_before_it_lands(clot, words):
    play = struck(foe("Ox"), lead("Ann", vim=Vim(clot)))
    assert warning(play.fight) == warning(play.seen) == words


def test_a_death_is_marked_and_opens_the_next_round():
    play = Play(lead("Ann", vim=Vim(4)), lead("Bo"), foe("Ox")).declare(attack("ox", "ann"))
    phone = Headless().begin(GAME, play.resolve().strike("ox").fight)
    phone.tap("End the round")
    moments = [line.text for line in phone.session.lines(ONLOOKER) if line.mark is Mark.MOMENT]
    assert moments == ["Ann is dead, from Ox's Club."]
    assert "Ann is dead, from Ox" in phone.browser.html.partition('class="news"')[2]


def test_a_foes_token_tells_the_table_only_how_it_looks():
    phone = Headless().begin(GAME, Play(lead("Ann"), foe("Ox", vim=Vim(5))).fight)
    assert "Ox, 3 of 8" in phone.offered()
    phone.tap("Table's view")
    assert "3 of 8" not in phone.browser.html
    assert any(name.startswith("Ox, badly hurt") for name in phone.offered())


def test_the_odds_stand_on_each_target():
    phone = Headless().begin(GAME, Play(lead("Ann"), foe("Ox"), foe("Yak", size=1)).fight)
    phone.tap("Ann,")
    # Two of 28 cards reach 7 with 1 − C(23,2)/C(28,2), and 8 with 1 − C(25,2)/C(28,2).
    assert {"Ox, 8 of 8, target, 33%", "Yak, 8 of 8, target, 21%"} <= set(phone.offered())


def test_picked_foes_spread_their_attacks():
    cast = (
        lead("Ann"),
        lead("Bo"),
        *(replace(foe(f"ox{n}"), name=f"Ox {n}") for n in (1, 2)),
        foe("Yak"),
    )
    phone = Headless().begin(GAME, Play(*cast).do(StartRounds()).fight)
    for name in ("Ox 1,", "Every Ox", "Spread"):
        phone.tap(name)
    targets = {a.plan.leader: a.plan.target for a in phone.session.encounter.actions}
    assert (set(targets), set(targets.values())) == ({"ox1", "ox2"}, {"ann", "bo"})


def test_any_action_can_be_saved_and_then_takes_one_tap():
    phone = Headless().begin(GAME, Play(lead("Ann")).fight)
    phone.open("act", "ann", "other")
    phone.handle("input", "f-other-difficulty", "5")
    phone.handle("input", "f-other-name", "Haggle")
    for name in ("Save “Haggle” on Ann", "Cancel", "Ann,", "Haggle"):
        phone.tap(name)
    action = phone.session.encounter.actions[0]
    assert (action.plan.title, action.hands[0].target) == ("Haggle", 5)


def test_a_seated_player_draws_their_own_resistance():
    play = Play(lead("Ann"), foe("Ox")).declare(attack("ox", "ann")).resolve().draw("ox", HIT)
    assert play.steps(seat("ann"))[0] == "Resist for Ann"
    assert play.take("Resist for Ann", seat("ann")).action("ox").resistance.cards


def test_healing_empties_clot_and_then_conditions():
    hurt = Vim(2, hunger=1, conditions=Scores(Poison=3))
    play = Play(lead("Ann", vim=hurt)).do(HurtOrHeal(("ann",), 4, heals=True))
    assert play["ann"].vim == Vim(0, hunger=1, conditions=Scores(Poison=1))


def test_harm_to_several_is_previewed_and_undone_as_one_step():
    phone = Headless().begin(GAME, Play(lead("Ann"), lead("Bo", vim=Vim(6))).fight)
    phone.open("harm", "ann", "bo")
    assert "Ann: 8 of 8 → 7 of 8. Bo: 2 of 8 → 1 of 8, unconscious." in phone.text
    phone.tap("Hurt", within="next")
    assert [each.life_support for each in phone.session.encounter.cast] == [7, 1]
    phone.tap("Undo")
    assert [each.life_support for each in phone.session.encounter.cast] == [8, 2]


def test_repeating_a_cleared_hand_leaves_the_choice_of_cards_open():
    play = Play(lead("Ann")).act(plan("ann"), HIT).take("Clear").take("Repeat")
    assert not play.latest.is_drawn


def test_a_fall_is_news_for_one_round_only():
    play = Play(lead("Ann", vim=Vim(3)), lead("Bo"), foe("Ox")).declare(attack("ox", "ann"))
    phone = Headless().begin(GAME, play.resolve().strike("ox").fight)
    phone.tap("End the round")
    assert "Ann is unconscious, from Ox" in phone.browser.html.partition('class="news"')[2]
    for command in (GoTo(Phase.RESOLVE), EndStage()):
        phone.app.send(command)
    phone.open()
    assert "Round 3" in phone.text
    assert "Nobody was hurt last round." in phone.text


def test_a_death_by_an_effect_is_announced_before_the_round_ends():
    play = struck(foe("Ox"), lead("Ann", vim=Vim(3)))
    play.change("ann", effects=(Effect("Burning", 2, harm=1, start=Start.EARLIER),))
    assert warning(play.fight) == "By the round's end, Ann dies."
    assert play.end_stage()["ann"].is_dead


def test_a_foe_can_be_aimed_at_a_bystander():
    cast = lead("Ann"), foe("Ox"), lead("Monk", role=Role.NEUTRAL)
    phone = Headless().begin(GAME, Play(*cast).fight)
    for name in ("Ox,", "Monk,"):
        phone.tap(name)
    assert phone.session.encounter.actions[0].plan.involved == ("ox", "monk")


def test_removing_the_middle_zone_leaves_a_way_across():
    play = Driver(GAME)
    near, middle, far = play.encounter.zones
    play.do(RemoveZone(middle.id, far.id))
    assert [zone.joins for zone in play.encounter.zones] == [(far.id,), (near.id,)]


def test_moves_that_do_not_fit_are_one_tap_away():
    attacks = tuple(replace(CLUB, name=f"Club {n}") for n in range(9))
    phone = Headless().begin(GAME, Play(lead("Ann", attacks=attacks), foe("Ox")).fight)
    for name in ("Ann,", "More 3 of them"):
        phone.tap(name)
    assert all(
        any(each.startswith(n) for each in phone.offered()) for n in ("Club 8", "Other action")
    )


@pytest.mark.parametrize(("clot", "doom"), [(0, ""), (3, "falling"), (4, "dying")])
def test_the_doomed_are_marked_while_they_finish_their_round(clot, doom):
    slow = replace(plan("ann"), sides=(Side((Effort("ann", "Labor", speed=Stage.SLOW),)),))
    play = Play(lead("Ann", vim=Vim(clot)), foe("Ox")).declare(attack("ox", "ann"), slow)
    phone = Headless().begin(GAME, play.resolve().strike("ox").end_stage().fight)
    [spoken] = (name.split(", ") for name in phone.offered() if name.startswith("Ann,"))
    assert {"falling", "dying"}.intersection(spoken) == {doom} - {""}
