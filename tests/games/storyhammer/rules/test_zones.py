"""Range, cover, surroundings, moves and Toxic Air: each rule and each ruling."""

from dataclasses import replace

import pytest

from games.storyhammer.playing import CLUB, HIT, Play, attack, foe, lead, plan, side
from support.driver import seat
from support.headless import Headless
from support.policies import next_step
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import Pace
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.model.plans import Plan, Setting, Surrounding
from tableside.games.storyhammer.model.ranges import Range, out_of_range
from tableside.games.storyhammer.model.sheets import Deck, Stage
from tableside.games.storyhammer.rules.declaring import Act, Adjust, Amend, Declare
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo, StartRounds
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.model.zones import Zone
from tableside.table.play.commands import NARRATOR
from tableside.table.play.zone_rules import PutInZone, RemoveZone

MAUL = (replace(CLUB, greatest_range=Range.IMMEDIATE),)


def road(*cast, at=None, **features):
    """Four zones in a line, a to d. Everyone is at a, unless `at` says otherwise."""
    zones = []
    for name, joins in {"a": "b", "b": "ac", "c": "bd", "d": "c"}.items():
        has = dict(features.get(name, {}))
        there = tuple(who for who, where in (at or {}).items() if where == name)
        zones.append(
            Zone(name, name.upper(), tuple(joins), has.pop("cover", 0), Scores(has), there)
        )
    play = Play(*cast)
    play.advance(replace(play.fight, zones=tuple(zones)), [])
    return play


def where(play, who):
    return play.fight.zone_of(who).id


def move(who, to, **details):
    return replace(Plan.of_move(who, to), **details)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (PutInZone(("isa",), "b"), "Isa is already at B."),
        (RemoveZone("b"), "The zone that Isa was going to has been removed."),
    ],
)
def test_a_move_that_the_narrator_has_overtaken_says_why_it_cannot_be_made(change, reason):
    play = road(lead("Isa")).declare(move("isa", "b")).do(change)
    assert play.fight.obstacle(play.action("isa").plan) == reason


@pytest.mark.parametrize(("greatest", "most"), [*zip(Range, (0, 1, 3, 7, 15), strict=True)])
def test_each_range_reaches_so_many_zones(greatest, most):
    assert [out_of_range(n, None, greatest) for n in (0, most, most + 1)] == ["", "", "too far"]


def test_a_least_range_of_mid_rules_out_close_and_nearer():
    assert [out_of_range(n, Range.MID, None) for n in range(3)] == ["too near", "too near", ""]


def test_a_least_range_cannot_be_beyond_the_greatest():
    with pytest.raises(Refused, match="Club's least range is beyond its greatest"):
        replace(CLUB, least_range=Range.LONG, greatest_range=Range.MID)


def test_a_scene_with_no_zones_has_no_ranges():
    bow = (replace(CLUB, least_range=Range.MID),)
    assert Play(lead("Isa", attacks=bow), foe("Ox")).propose(attack("isa", "ox")).needs("isa") == 7


def test_with_no_way_between_them_only_an_attack_with_no_range_reaches():
    bow = (replace(CLUB, greatest_range=Range.X_LONG),)
    play = Play(lead("Isa", attacks=bow), foe("Ox"))
    apart = (Zone("a", "A"), Zone("b", "B", occupants=("ox",)))
    play.advance(replace(play.fight, zones=apart), [])
    assert play.refusal(Act(attack("isa", "ox"))) == "Ox is cut off for Isa's Club."
    assert play.propose(attack("ox", "isa")).needs("ox") == 7


def test_only_the_narrator_allows_an_attack_out_of_range_and_only_for_that_once():
    play = road(lead("Isa", attacks=MAUL), foe("Ox"), at={"ox": "b"})
    far = Act(attack("isa", "ox", any_range=True), draw=False)
    assert play.refusal(Act(attack("isa", "ox"))) == "Ox is too far for Isa's Club."
    assert "Only the Narrator" in play.refusal(far, by=play.players)
    play.do(far).draw("isa", (2, 3))
    assert not {"Again", "Repeat"} & {each.words for each in play.moves()}


def test_cover_counts_only_for_attacks_into_the_zone_and_follows_the_target():
    play = road(lead("Isa"), lead("Tam"), foe("Ox"), at={"ox": "b", "tam": "b"}, b={"cover": 2})
    play.declare(attack("isa", "ox"), attack("tam", "ox"), attack("ox", "isa"))
    assert play.ledgers("isa") == ["Target 7, cover +2 = 9"]
    assert (play.needs("tam"), play.needs("ox")) == (7, 7)
    assert play.do(PutInZone(("ox",), "c")).needs("isa") == 7
    assert (
        play.do(PutInZone(("ox",), "b"), Amend(play.id("isa"), plan("isa", target="ox"))).needs(
            "isa"
        )
        == 7
    )


def test_a_zones_surroundings_come_at_their_level_and_follow_the_actor():
    play = road(lead("Isa"), lead("Tam"), lead("Odo"), a={"Dark": 2, "Loud": 3}, b={"Bright": 1})
    play.declare(plan("isa", ability="Sense"), plan("tam", ability="Communicate"), plan("odo"))
    assert play.ledgers("isa") == ["Target 7, Dark 2 +4 = 11"]
    assert (play.ledgers("tam"), play.ledgers("odo")) == (["Target 7, Loud +1 = 8"], ["Target 7"])
    assert play.do(PutInZone(("isa",), "b")).ledgers("isa") == ["Target 7, Bright 1 +1 = 8"]


@pytest.mark.parametrize(
    ("said", "needs"),
    [
        ({"ignored": (Setting.DARK,)}, 7),
        ({"heeded": (Setting.CONCEALABILITY,)}, 14),
        ({"surroundings": (Surrounding(Setting.DARK, 1),)}, 8),
    ],
)
def test_the_narrator_says_which_surroundings_apply(said, needs):
    play = road(lead("Isa"), a={"Dark": 2, "Concealability": 3})
    assert play.propose(Plan((side("isa", "Sense", **said),))).needs("isa") == needs


def test_the_next_zone_is_a_slow_action_with_no_draw_whatever_the_grade_and_clutter():
    play = road(lead("Isa"), a={"Grade": 3, "Clutter": 1}).declare(move("isa", "b"))
    assert "no difficulty to trade" in play.refusal(Adjust(play.id("isa"), Pace.FASTER))
    play.resolve()
    assert (play.fight.round.stage, where(play, "isa")) == (Stage.SLOW, "a")
    assert where(play.end_stage(), "isa") == "b"
    assert "Isa is now at B." in play.said() and not any("drew" in line for line in play.said())


@pytest.mark.parametrize(("cards", "arrival"), [((8, 2), "c"), ((7, 2), "b"), ((1, 1), "b")])
def test_two_zones_take_a_draw_and_a_failure_covers_one(cards, arrival):
    play = road(lead("Isa")).act(move("isa", "c", difficulty=8), cards)
    assert where(play, "isa") == arrival


def test_a_move_goes_no_further_than_two_zones():
    assert "one or two away" in road(lead("Isa")).refusal(Act(move("isa", "d")))


def test_grade_clutter_and_traction_change_a_moves_draw():
    play = road(lead("Isa"), a={"Clutter": 1, "Traction": 1}, c={"Grade": 2})
    assert play.propose(move("isa", "c")).ledgers("isa") == [
        "Two zones 7, Clutter +1, Traction −1, Grade 2 +2 = 9"
    ]


@pytest.mark.parametrize(
    ("ground", "effects"), [("Slippery", ["Prone"]), ("Sticky", []), ("Fluid", [])]
)
def test_leaving_bad_ground_takes_its_draw_and_a_failure_stays_put(ground, effects):
    play = road(lead("Isa"), foe("Ox"), a={ground: 2}).propose(move("isa", "b"))
    assert play.ledgers("isa") == [f"{ground} 2 needs 8"]
    assert where(play.draw("isa", (7, 2)), "isa") == "a"
    assert [effect.name for effect in play["isa"].effects] == effects
    assert where(play.act(move("ox", "b"), (8, 2)), "ox") == "b"


@pytest.mark.parametrize(("best", "arrival"), [(9, "c"), (6, "b"), (5, "a")])
def test_two_zones_over_bad_ground_are_one_draw_against_the_harder(best, arrival):
    play = road(lead("Isa"), a={"Sticky": 1}).act(move("isa", "c", difficulty=9), (best, 2))
    assert where(play, "isa") == arrival


def test_an_attack_in_the_stage_of_a_move_still_reaches():
    play = road(lead("Isa"), foe("Ox", attacks=MAUL))
    play.declare(move("isa", "b"), attack("ox", "isa", speed=Stage.SLOW)).resolve()
    play.strike("ox").end_stage()
    assert (where(play, "isa"), play["isa"].vim.clot) == ("b", 4)


def test_an_attack_whose_target_has_gone_is_retargeted_dropped_or_allowed():
    play = road(lead("Isa"), lead("Tam"), foe("Ox", attacks=MAUL))
    play.declare(move("isa", "c"), attack("ox", "isa", speed=Stage.SLOW))
    play.do(Adjust(play.id("isa"), Pace.FASTER)).resolve().draw("isa", HIT).end_stage()
    offered = {each.words for each in play.moves().about(play.action("ox"))}
    assert {"Retarget to Tam", "Drop", "Allow it anyway"} <= offered
    assert play.take("Allow it anyway").needs("ox") == 7


def test_a_player_moves_by_declaring_and_cannot_just_put_their_token_down():
    play, isa = road(lead("Isa"), foe("Ox")).do(StartRounds()), seat("isa")
    assert "not yours" in play.refusal(PutInZone(("isa",), "d"), by=isa)
    assert "not yours" in play.refusal(Declare((move("ox", "b"),)), by=isa)
    play.do(Declare((move("isa", "b"),)), by=isa).take("Confirm").resolve().end_stage()
    assert where(play, "isa") == "b"


def test_toxic_air_is_resisted_as_chemical_trauma_is_as_each_round_starts():
    isa = lead("Isa", Move=3, Marvel=1, deck=Deck.REAL)
    play = road(isa, foe("Ox"), foe("Elk"), at={"elk": "b"}, a={"Toxic Air": 2}).do(StartRounds())
    assert play.ledgers("isa") == ["Target 8, Marvel −1 = 7"]
    assert [(a.plan.leader, a.is_drawn) for a in play.fight.actions] == [
        ("isa", False),
        ("ox", True),
    ]
    play.draw("isa", (2, 3, 4))
    assert play.said()[-1] == "Isa fails to resist Toxic Air."
    assert (play["isa"].vim.spent, play["isa"].perks) == (0, ())
    play.do(GoTo(Phase.RESOLVE), EndStage())
    assert not play.action("isa").is_drawn


@pytest.mark.parametrize("start", "bcd")
def test_by_default_foes_close_in_and_never_swap_places_or_aim_out_of_reach(start):
    play = road(lead("Isa", attacks=MAUL), foe("Ox", attacks=MAUL), at={"ox": start})
    while not any(action.plan.attack for action in play.fight.actions):
        play.do(next_step(play.moves()))
        assert play.fight.round.number <= 3
    assert play.fight.distance("isa", "ox") == 0


def test_no_move_of_the_sample_starts_at_a_target_out_of_reach():
    fight = GAME.sample()
    play = Play()
    play.advance(fight, [])
    moves = play.do(StartRounds()).moves(NARRATOR)
    (spread,) = (m for m in moves.of_group(fight.cast[4:]) if m.words == "Spread")
    declared = [m.command for m in (*moves, spread) if isinstance(m.command, Declare)]
    plans = [each for command in declared for each in command.plans if each.attack]
    assert {each.leader for each in plans} == set(fight.by_id)
    assert not any(map(fight.out_of_range, plans))
    assert fight.out_of_range(replace(spread.command.plans[2], target="tam")) == "too far"


def test_the_samples_first_round_takes_16_taps_with_each_target_chosen_by_hand():
    phone = Headless().begin(GAME)
    taps = [phone.tap("Start a fight"), phone.tap("Declare for")]
    for target in (
        "Isa",
        "Odo",
        "Isa",
        "Wren",
        "Isa",
        "Tam",
        "Tollkeeper",
        "Deckhand 2",
        "Hound 1",
        "Hound 2",
    ):
        phone.pick(target)
        taps.append(target)
    while phone.session.encounter.round.number == 1:
        taps.append(phone.follow())
    assert len([each for each in taps if not each.startswith(("Play", "Keep", "It "))]) == 16


def test_someone_with_nobody_in_reach_and_nowhere_better_to_be_waits():
    bow = (replace(CLUB, least_range=Range.LONG),)
    play = road(lead("Isa", attacks=bow), foe("Ox")).declare(attack("ox", "isa"))
    phone = Headless().begin(GAME, play.fight)
    assert all(phone.follow().startswith("Isa waits") for _ in range(2))
    assert phone.session.encounter.round.passed == ("isa",)
