"""What the screens offer, driven without a browser."""

from dataclasses import replace

import pytest

from support.driver import seat
from support.headless import Headless
from tableside.games.no_dice.actions import Method, Plan, Ruling
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Discover, Reveal, Seal
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.periods import SetScale
from tableside.games.no_dice.resolving import Rule
from tableside.games.no_dice.terms import Knowledge
from tableside.games.no_dice.wounds import Hurt
from tableside.table.model.effects import Effect
from tableside.table.model.ledger import Term
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR
from tableside.table.play.effect_rules import PutEffect


def opened(driver, *path):
    phone = Headless().begin(GAME, driver.encounter)
    phone.open(*path)
    return phone


def offered(phone, kind):
    commands = map(GAME.read_command, phone.commands())
    return [command for command in commands if type(command).__name__ == kind]


def test_a_discovered_difficulty_waits_for_the_gm_to_say_what_applies(driver):
    """A player who declares it on the shared phone is not asked."""
    driver.do(Declare(Plan("kit", "Search", kind=Knowledge.DISCOVERABLE)))
    search = driver.encounter.actions[-1].id
    driver.do(Seal(search, Side.DIFFICULTY, Bid(number=4)))
    driver.do(Discover(search))
    assert driver.resolution(search).method is None
    assert driver.due(seat("kit")) == []
    assert "Say what applies" in opened(driver).text

    driver.do(*offered(opened(driver, "amend", search), "Amend"))
    assert driver.resolution(search) == (
        Method.AUTOMATIC,
        "Craft (Carpentry) 3, Smarts +3 = 6 beats 4, and nothing competes.",
    )


@pytest.mark.parametrize(
    ("who", "points"),
    [("guard", {"Dodge": 2, "Agility": 3}), ("kit", {"Craft (Carpentry)": 3, "Smarts": 3})],
)
def test_only_an_npcs_bid_starts_from_what_applies(driver, who, points):
    contest = driver.contest(who, against="lou")
    (seal,) = offered(opened(driver, "seal", contest, "score", "lifted"), "Seal")
    assert seal.bid == Bid(Scores(points))


def test_no_button_throws_away_fate_that_has_been_entered(driver):
    phone = opened(driver, "condition", "kit")
    phone.handle("input", "f-change", "Fate and Inspiration")
    assert phone.commands() == []
    phone.tap("Raise Fate")
    assert [name for name, _ in phone.commands()] == ["Correct"]
    phone.tap("Save")
    assert phone.session.encounter["kit"].left("Fate") == 3


def test_healing_can_be_given_stat_by_stat(driver):
    driver.do(Hurt("kit", 9))
    phone = opened(driver, "condition", "kit")
    phone.handle("input", "f-change", "Damaged Stats")
    phone.tap("Raise Agility")
    phone.tap("Save")
    assert phone.session.encounter["kit"].damage == Scores(Strength=3, Agility=2, Fitness=3)


def test_pools_shrink_as_each_point_of_damage_is_placed(driver):
    driver.do(Hurt("kit", 3))
    phone = opened(driver, "divide", "kit")
    phone.tap("Raise Damage to Agility")
    assert "Strength 3Agility 2Fitness 3" in phone.text


@pytest.mark.parametrize(
    ("name", "field", "value", "afterwards"),
    [
        ("Craft (Carpentry)", "f-ability", "Dodge", "Dodge"),
        ("Craft (Carpentry)", "f-kind", "unknown", "Craft (Carpentry)"),
        ("Build", "f-ability", "Dodge", "Build"),
    ],
)
def test_an_action_named_for_its_ability_follows_a_known_change(
    driver, name, field, value, afterwards
):
    phone = opened(driver, "amend", driver.known(name=name))
    phone.handle("input", field, value)
    (amend,) = offered(phone, "Amend")
    assert amend.plan.name == afterwards


@pytest.mark.parametrize(
    ("difficulties", "gist", "reason"),
    [
        ([2], "Automatic: 6 against 2", "= 6 beats 2, and nothing competes."),
        ([6], "Manual: 6 against 6", "= 6, which does not beat 6."),
        ([2, 2], "Manual", "“Build” competes for Craft (Carpentry) and Smarts."),
    ],
)
def test_the_bar_has_the_gist_and_the_form_has_the_reason(driver, difficulties, gist, reason):
    actions = [driver.known(difficulty) for difficulty in difficulties]
    phone = opened(driver, "amend", actions[-1])
    assert f"{reason}{gist}Cancel" in phone.text


@pytest.mark.parametrize(("seated", "waits"), [("kit", True), ("lou", False)])
def test_the_gm_waits_for_a_seated_player_to_share_out_their_pools(driver, seated, waits):
    driver.known(6)
    screen = opened(driver).with_seated(seated).text
    assert ("Waiting for Kit" in screen) == waits
    assert "Share out Kit's pools" in screen


def test_the_gms_view_is_put_away_before_the_phone_is_passed(driver):
    driver.contest()
    phone = opened(driver)
    phone.tap("Seal Kit's number")
    assert "Lift the cover" not in phone.offered()
    phone.tap("Pass the phone to Kit")
    assert not phone.app.actor.is_narrator
    assert "For Kit's eyes only" in phone.text
    phone.tap("Lift the cover")
    phone.tap("Seal 6")
    assert phone.session.encounter.actions[0].sealed == (Side.SCORE,)


def test_the_gm_enters_a_number_that_is_called_out(driver):
    phone = opened(driver, "seal", driver.contest(), "score")
    phone.tap("Seal for Kit")
    assert phone.app.actor.is_narrator
    assert "Seal a plain number" in phone.text


def test_shares_start_even_and_an_overdraft_says_what_to_take_back(driver):
    driver.known()
    driver.known(name="Mend")
    phone = opened(driver, "manual", "kit")
    phone.tap("Do earlier: Mend")
    (sharing,) = offered(phone, "ShareOut")
    shares = [(driver[s.action].plan.name, s.points["Smarts"]) for s in sharing.shares]
    assert shares == [("Mend", 1), ("Build", 2)]
    phone.tap("Raise Smarts")
    assert "Take back 1 Smarts." in phone.text
    assert phone.commands() == []


def test_a_difficulty_is_summed_from_an_opponent_or_picked_from_the_scale(driver):
    driver.do(SetScale(Scores(Stiff=6)))
    phone = opened(driver, "act", "kit")
    phone.handle("input", "f-difficulty-level", "Stiff")
    assert str(offered(phone, "Declare")[0].difficulty) == "Stiff 6"
    phone.handle("input", "f-against", "guard")
    assert str(offered(phone, "Declare")[0].difficulty) == "Craft (Carpentry) 3, Smarts +3 = 6"


@pytest.mark.parametrize("screen", ["act", "manual", "seal", "amend"])
def test_a_form_starts_from_its_moves_command(driver, screen):
    driver.known(9)
    driver.contest()
    driver.do(Declare(Plan("lou", "Shove", "guard")))
    moves = [move for move in driver.moves() if move.command and move.form[:1] == (screen,)]
    assert moves
    for move in moves:
        phone = opened(driver, *move.form, *["lifted"] * (screen == "seal"))
        assert offered(phone, type(move.command).__name__) == [move.command]


def test_the_gm_is_led_to_pass_the_phone_only_to_a_player_with_no_seat(driver):
    driver.contest(against="lou")
    gm = NARRATOR._replace(seated=frozenset({"kit"}))
    assert (driver.due(gm), driver.moves(gm).awaited()) == (["Seal Lou's number"], ["kit"])
    assert "Seal Kit's number" in opened(driver).with_seated("kit").text


def put(driver, who, name, **parts):
    return driver.do(PutEffect((who,), Effect(name, **parts)))


def test_an_effect_can_make_an_action_manual(driver):
    build = put(driver, "kit", "Dazed", modifier=-2).known(4)
    reason = "Craft (Carpentry) 3, Smarts +3, Dazed −2 = 4, which does not beat 4."
    assert driver.resolution(build) == (Method.MANUAL, reason)
    phone = Headless().begin(GAME, driver.encounter)
    phone.tap("Share out")
    assert "4 against 4Tie" in phone.text


SAMPLE = GAME.sample()


GEESE = replace(SAMPLE, cast=(*SAMPLE.cast, replace(SAMPLE["goose"], id="g2", name="Gander")))


def tapping(scene, *names):
    phone = Headless().begin(GAME, scene)
    for name in names:
        phone.tap(name, within="content")
    return phone


def declared(phone):
    actions = phone.session.encounter.actions
    return [(a.plan.name, a.plan.against, a.difficulty and a.difficulty.value) for a in actions]


@pytest.mark.parametrize(
    ("taps", "actions"),
    [
        (["Sabe,"], [("Cudgel", "sabe", 7), ("Honking", "sabe", 7)]),
        (["Spread"], [("Cudgel", "marit", 6), ("Honking", "jory", 7)]),
        (["Contest", "Jory,"], [("Action", "jory", None)] * 2),
    ],
)
def test_picked_foes_take_one_target_or_a_spread(taps, actions):
    assert declared(tapping(SAMPLE, "Warden,", "Goose,", *taps)) == actions


def test_their_automatic_actions_are_resolved_in_one_tap():
    phone = tapping(GEESE, "Goose,", "Gander,", "Marit,")
    assert phone.follow() == "Resolve all 2"
    assert [action.outcome for action in phone.session.encounter.actions] == [2, 2]


def test_the_bar_is_about_the_action_in_the_middle():
    phone = tapping(SAMPLE, "Warden,", "Goose,", "Spread")
    assert "Warden acts" in phone.text
    assert phone.next_step() == "Share out Warden's pools"
    for name in ("Jory,", "Contest", "Goose,"):
        phone.tap(name, within="content")
    assert "Each side seals a number." in phone.text
    assert phone.next_step() == "Seal the GM's number"


def test_a_kept_character_keeps_their_fate(driver):
    phone = Headless().begin(driver.game, driver.encounter)
    phone.open("cast")
    phone.tap("Keep Kit")
    phone.open("kept")
    phone.tap("Add Kit")
    assert phone.session.encounter.cast[-1].left("Fate") == 2


@pytest.mark.parametrize("table_view", [False, True])
@pytest.mark.parametrize(
    ("ruling", "words"),
    [
        (Ruling((Term("Lucky break", 4),)), "Kit succeeds by 1 degreeLucky break +4"),
        (Ruling((Term("Luck", 3),)), "Kit tiesLuck +3. The GM says what a tie means."),
        (Ruling((Term("Luck", 3),), 2, "Just"), "Kit succeeds by 2 degreesThe GM's ruling. Just"),
    ],
)
def test_the_table_names_what_turned_1_against_4(driver, table_view, ruling, words):
    contest = driver.contest(against="")
    for side, number in zip(Side, (1, 4), strict=True):
        driver.do(Seal(contest, side, Bid(number=number)))
    phone = opened(driver.do(Reveal(contest), Rule(contest, ruling)))
    phone.app.show_table_view(table_view)
    phone.open()
    assert words in phone.text
