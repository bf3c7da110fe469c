"""The screens, driven without a browser where many taps are needed."""

from dataclasses import replace

import pytest

from games.storyhammer.playing import CLUB, Play, attack, foe, lead, plan
from support.driver import seat
from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Round
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.sheets import Deck
from tableside.games.storyhammer.rules.declaring import Declare
from tableside.games.storyhammer.rules.rounds import StartRounds
from tableside.table.model.scores import Scores
from tableside.table.sharing import links


def bar(phone):
    return [name for name in phone.offered("next") if name != "More moves"]


def play_round(phone):
    """Tap the bar's main button through a round, and return the labels that were tapped."""
    number, taps = phone.session.encounter.round.number, []
    while (round_ := phone.session.encounter.round) and round_.number == number:
        taps.append(phone.tap(bar(phone)[-1], within="next"))
        assert len(taps) < 50, taps
    return taps


@pytest.mark.parametrize("seed", range(3))
def test_sample_fight_is_played_to_its_end_from_the_bar_alone(seed):
    phone = Headless(seed).begin(GAME)
    phone.tap("Start a fight")
    first = play_round(phone)
    assert first.index("Resolve") == 1 + len(GAME.sample().cast)
    for _ in range(15):
        if phone.session.encounter.round:
            last = play_round(phone)
    assert last[-1].startswith("End the fight")


def test_form_keeps_its_later_fields_while_a_choice_is_missing():
    phone = Headless().begin(GAME)
    phone.open("act", "isa")
    phone.handle("input", "f-other-kind", "Complex")
    phone.tap("Draw")
    assert not phone.session.encounter.actions
    assert "Choose who opposes them." in phone.text
    assert "Name of the action" in phone.text


def test_same_attack_for_several_foes_uses_each_ones_own_figures():
    feeble = (replace(CLUB, difficulty=9),)
    phone = Headless().begin(GAME, Play(lead("Ann"), foe("Ox"), foe("Yak", attacks=feeble)).fight)
    phone.tap("Start a fight")
    for name in ("Ox,", "Yak,", "Ann,"):
        phone.tap(name)
    assert [action.plan for action in phone.session.encounter.actions] == [
        Plan.of_attack("ox", CLUB, "ann"),
        Plan.of_attack("yak", feeble[0], "ann"),
    ]


def test_action_whose_attack_was_deleted_can_be_changed():
    play = Play(lead("Ann"), foe("Ox")).declare(attack("ann", "ox")).edit("ann", attacks=())
    phone = Headless().begin(GAME, play.fight)
    phone.open("amend", play.id("ann"))
    phone.tap("Save", within="next")
    assert phone.session.encounter.actions[0].plan.title == "Labor"


def test_attack_with_an_ability_that_is_lacking_is_not_drawn_with_another():
    play = Play(lead("Ann"), foe("Ox")).edit("ann", abilities=Scores(Will=8))
    phone = Headless().begin(GAME, play.fight)
    phone.tap("Ann,")
    phone.tap("Club")
    phone.tap("Draw")
    assert "Ann lacks Labor." in phone.text
    assert not phone.session.encounter.actions


def test_overruling_trauma_leaves_the_cards_as_they_fell():
    play = Play(lead("Ann"), foe("Ox")).propose(attack("ann", "ox")).strike("ann")
    phone = Headless().begin(GAME, play.fight)
    phone.tap("Details")
    phone.tap("Overrule")
    phone.handle("input", "f-part", "Trauma")
    phone.handle("input", "f-trauma", "1")
    assert list(phone.offered("next")) == ["Cancel", "Set the trauma"]
    phone.tap("Set the trauma")
    after = phone.session.encounter
    assert (after["ox"].vim.clot, after.actions[0].resistance) == (1, play.action("ann").resistance)


def test_players_are_led_to_declare_for_their_own_characters():
    phone = Headless().begin(GAME, Play(lead("Ann"), foe("Ox")).do(StartRounds()).fight)
    assert bar(phone)[-1].startswith("Declare for Ox")
    phone.tap("Table's view")
    phone.tap("Ox,")
    assert list(phone.session.encounter.declared) == ["ann"]


def test_who_acts_is_asked_only_when_there_is_a_choice():
    phone = Headless().begin(GAME, Play(lead("Ann"), foe("Ox")).fight)
    phone.open("act", "ann", "other")
    assert "Who" in phone.text
    phone.tap("Table's view")
    phone.open("act", "ann")
    assert "Who" not in phone.text
    phone.tap("Draw")
    assert phone.session.encounter.actions[0].plan.leader == "ann"


def test_a_declaration_from_a_players_phone_says_that_it_waits():
    play = Play(lead("Ann"), foe("Ox")).do(StartRounds())
    play.do(Declare((attack("ann", "ox"),)), by=seat("ann"))
    phone = Headless().begin(GAME, play.fight)
    phone.tap("Table's view")
    assert "Waiting for the Narrator." in phone.text
    phone.tap("I am the")
    assert bar(phone)[-1] == "Confirm Target 7, from 2 cards"


@pytest.mark.parametrize(
    ("group", "label"),
    [("ann bo", "Draw for Ann and Bo"), ("ann bo cy", "Draw for Ann and 2 more")],
)
def test_the_bar_counts_a_group_whose_names_would_not_fit(group, label):
    play = Play(lead("Ann"), lead("Bo"), lead("Cy"), foe("Ox"))
    play.declare(plan(group)).resolve()
    assert label in " ".join(bar(Headless().begin(GAME, play.fight)))


def with_ann_seated(fight):
    return Headless().begin(GAME, fight).with_seated("ann")


def test_the_narrator_is_not_led_to_declare_for_a_seated_player():
    fight = Play(lead("Ann"), lead("Bo")).do(StartRounds()).fight
    assert bar(with_ann_seated(fight)) == ["The rest pass", "Declare for Bo 2 still to go"]

    phone = with_ann_seated(replace(fight, round=Round(2, previous=(plan("ann"), plan("bo")))))
    phone.tap("Repeat last round")
    assert list(phone.session.encounter.declared) == ["bo"]


@pytest.mark.parametrize(
    ("deck", "hidden", "offered"),
    [
        (Deck.DEALT, False, ["Draw for Bo 7+ · 33%"]),
        (Deck.REAL, False, ["Draw for Bo 7+ · 33%"]),
        (Deck.DEALT, True, ["Draw all 2", "Draw for Ann 7+ · 33%"]),
    ],
)
def test_the_narrator_is_led_to_draw_only_what_a_seated_player_cannot(deck, hidden, offered):
    play = Play(lead("Ann", deck=deck), lead("Bo"), foe("Ox", hidden=hidden))
    play.declare(attack("ann", "ox"), plan("bo")).resolve()
    assert bar(with_ann_seated(play.fight)) == offered


def test_a_seated_players_perk_cards_leave_the_bar_and_stay_by_the_hand():
    play = Play(lead("Ann", perks="JS"))
    play.declare(plan("ann")).resolve()
    phone = with_ann_seated(play.draw("ann", (play.needs("ann") - 1, 2)).fight)
    assert phone.text.endswith("Waiting for Ann.")
    assert not bar(phone)
    assert "Details" in phone.offered()
    assert "primary" not in phone.browser.html


def test_the_rest_pass_leaves_the_bar_when_only_seated_players_are_left():
    phone = with_ann_seated(Play(lead("Ann"), lead("Bo")).declare(plan("bo")).fight)
    assert phone.text.endswith("Waiting for Ann.")
    assert not bar(phone)
    assert "More moves" in phone.offered()


def test_a_seated_players_open_hand_holds_up_nobody_else():
    play = Play(lead("Ann", perks="JS"), lead("Bo"))
    play.declare(plan("ann"), plan("bo")).resolve().draw("ann", (play.needs("ann") - 1, 2))
    assert bar(with_ann_seated(play.fight)) == ["Draw for Bo 7+ · 33%"]


def test_the_narrators_saving_play_spares_a_seated_players_cards():
    play = Play(lead("Ann", perks="JS"), lead("Bo", perks="QS")).propose(plan("ann bo"))
    needed = play.needs("ann")
    play.draw("ann", [(needed, 2), (needed - 1, 2)])
    assert bar(with_ann_seated(play.fight))[-1].startswith("Play Q♠")


def fill(phone, **fields):
    for name, value in fields.items():
        phone.handle("input", f"f-{name.replace('_', '-')}", value)


def shows(phone, *texts):
    for text in texts:
        assert text in phone.text


def reveal(phone, ranks):
    for rank in ranks.split():
        phone.handle(*phone.offered()[rank])
    phone.tap("Reveal")


def test_form_builds_the_teleporter_contest():
    cast = lead("Ann", Labor=4, Focal=1), lead("Bo", Focal=2), foe("Cy", Labor=5, Focal=3)
    phone = Headless().begin(GAME, Play(*cast).fight)
    phone.open("act", "ann", "other")
    fill(phone, other_kind="Complex", other_partners_who_bo="on", other_opponents_who_cy="on")
    shows(phone, "Ann and Bo: Needs 2 cards of 8+ from 6 cards", "Cy: Needs 9+ from 5 cards")


def test_contest_shows_its_odds_and_is_drawn_again_after_a_stalemate():
    play = Play(lead("Ann", Labor=4, Focal=1), foe("Bo", Focal=2)).propose(plan("ann", "bo"))
    # Ann reaches 6 with 1 − C(20,4)/C(28,4), and Bo with 1 − C(20,2)/C(28,2).
    phone = Headless().begin(GAME, play.fight)
    shows(phone, "38.4% to win")
    phone.tap("Details")
    shows(phone, "Win 38.4%Stalemate 49.9%Lose 11.8%")
    phone = Headless().begin(GAME, play.draw("ann", (6, 2, 2, 2), (7, 2)).fight)
    phone.tap("Draw again", within="next")
    assert bar(phone)[-1] == "Draw for Ann and Bo"


def test_impossible_hand_is_corrected_and_then_saved_by_a_perk_card():
    phone = Headless().begin(GAME, Play(lead("Ann", perks="JS 7H")).fight)
    phone.open("act", "ann", "other")
    phone.tap("Real cards")
    reveal(phone, "9 9")
    shows(phone, "A Probability Deck holds only one 9.")
    for _ in range(2):
        phone.tap("Take back")
    reveal(phone, "6 2")
    shows(phone, "Ann needs 7+: 1 short")
    phone.tap("Play J♠")
    shows(phone, "Ann's Communicate succeeds")


def test_table_shows_the_trauma_that_is_about_to_land():
    play = Play(lead("Ann"), foe("Ox")).declare(attack("ox", "ann")).resolve()
    phone = Headless().begin(GAME, play.strike("ox", resistance=(9, 2)).fight)
    shows(phone, "Ox's Club wounds Ann", "3 trauma: 8 Vim → 5")
    assert "Ann, 8 of 8, −3 about to land" in phone.offered()
    phone.tap("Details")
    shows(phone, "Taken: 4 × 75% = 3")
    phone.tap("Back to play")
    phone.tap("End the round")
    assert "Ann, 5 of 8" in phone.offered()


def test_form_says_which_action_it_replaces():
    play = Play(lead("Ann"), foe("Ox")).declare(attack("ox", "ann"))
    phone = Headless().begin(GAME, play.fight)
    phone.tap("Ann,")
    phone.tap("Other action")
    fill(phone, other_kind="Opposing")
    shows(phone, "This replaces “Ox: Club on Ann”.")
    phone.tap("Declare", within="next")
    assert [action.plan.members for action in phone.session.encounter.actions] == [("ann", "ox")]


def test_snapshot_player_calls_out_an_attack_and_a_resistance_draw():
    fight, phone = Play(lead("Ann", Correl=1), foe("Ox", size=2)).fight, Headless()
    phone.handle("arrive", f"#/link/{links.pack(links.for_players(GAME, fight, 'test'))}")
    phone.tap("Ann")
    phone.tap("Ox,")
    fill(phone, attack0_told="2")
    shows(phone, "Target 7, from the Narrator +2 = 9")
    phone.tap("Real cards")
    reveal(phone, "10 2")
    shows(phone, "Call out 10, with the 10♠")
    phone.open("act", "ann", "other")
    fill(phone, what="resistance")
    shows(phone, "Target 10, Correl −1 = 9")
    phone.tap("Real cards")
    reveal(phone, "4 2")
    shows(phone, "Call out 4")
    assert "earns a Perk Card" not in phone.text
