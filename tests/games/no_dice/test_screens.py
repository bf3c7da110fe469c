"""What the screens offer, driven without a browser."""

import pytest

from support.headless import Headless
from tableside.games.no_dice.actions import Kind, Method, Plan
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Discover, Reveal, Seal
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.wounds import Hurt
from tableside.table.scores import Scores


def opened(table, *path):
    phone = Headless().begin(GAME, table.encounter)
    phone.open(*path)
    return phone


def offered(phone, kind):
    commands = map(GAME.read_command, phone.commands())
    return [command for command in commands if type(command).__name__ == kind]


def test_a_discovered_difficulty_waits_for_the_gm_to_say_what_applies(table):
    """A player who declares it on the shared phone is not asked."""
    table.do(Declare(Plan("kit", "Search", kind=Kind.DISCOVERABLE)))
    search = table.encounter.actions[-1].id
    table.do(Seal(search, Side.DIFFICULTY, Bid(number=4)))
    table.do(Discover(search))
    assert table.prospect(search).method is None
    assert GAME.awaits(table.seen, frozenset({"kit"})) == ""
    assert "Say what applies" in opened(table).text

    table.do(*offered(opened(table, "amend", search), "Amend"))
    assert table.prospect(search) == (
        Method.AUTOMATIC,
        "Craft (Carpentry) 3, Smarts +3 = 6 beats 4, and nothing competes.",
    )


@pytest.mark.parametrize(
    ("who", "points"),
    [("guard", {"Dodge": 2, "Agility": 3}), ("kit", {"Craft (Carpentry)": 3, "Smarts": 3})],
)
def test_only_an_npcs_bid_starts_from_what_applies(table, who, points):
    contest = table.contest(who, against="lou")
    (seal,) = offered(opened(table, "seal", contest, "score", "lifted"), "Seal")
    assert seal.bid == Bid(Scores(points))


def test_no_button_throws_away_fate_that_has_been_entered(table):
    phone = opened(table, "condition", "kit")
    phone.handle("input", "f-change", "Fate and Inspiration")
    assert phone.commands() == []
    phone.tap("Raise Fate")
    assert [name for name, _ in phone.commands()] == ["Correct"]
    phone.tap("Save")
    assert phone.session.encounter["kit"].left("Fate") == 3


def test_someone_unconscious_can_be_healed_and_not_hurt(table):
    table.do(Hurt("kit", 9))
    phone = opened(table, "condition", "kit")
    phone.tap("Raise Agility")
    phone.tap("Save")
    assert phone.session.encounter["kit"].hit_points == 1


@pytest.mark.parametrize(
    ("who", "amount", "divides"), [("guard", 8, True), ("guard", 9, False), ("kit", 8, False)]
)
def test_the_gm_goes_straight_on_to_divide_an_npcs_damage(table, who, amount, divides):
    phone = opened(table, "condition", who)
    phone.handle("input", "f-damage", str(amount))
    phone.tap("Deal")
    assert (f"0 of {amount} placed" in phone.text) == divides
    assert ("Who acts?" in phone.text) != divides


def test_pools_shrink_as_each_point_of_damage_is_placed(table):
    table.do(Hurt("kit", 3))
    phone = opened(table, "divide", "kit")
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
    table, name, field, value, afterwards
):
    phone = opened(table, "amend", table.known(name=name))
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
def test_the_bar_has_the_gist_and_the_form_has_the_reason(table, difficulties, gist, reason):
    actions = [table.known(difficulty) for difficulty in difficulties]
    phone = opened(table, "amend", actions[-1])
    assert f"{reason}{gist}Cancel" in phone.text


@pytest.mark.parametrize(("seated", "waits"), [("kit", True), ("lou", False)])
def test_the_gm_waits_for_a_seated_player_to_share_out_their_pools(table, seated, waits):
    table.known(6)
    screen = opened(table).with_seated(seated).text
    assert ("Waiting for Kit" in screen) == waits
    assert "Share out the pools" in screen


@pytest.mark.parametrize(("against", "named"), [("lou", True), ("guard", False)])
def test_a_defending_player_is_told_whose_success_it_is(table, against, named):
    contest = table.contest(against=against)
    table.do(Seal(contest, Side.SCORE, Bid(number=5)))
    table.do(Seal(contest, Side.DIFFICULTY, Bid(number=3)))
    table.do(Reveal(contest))
    text = opened(table).text
    assert "Success by 2 degrees" in text
    assert ("Kit: Success" in text) == named
