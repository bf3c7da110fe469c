"""Play in the starting points, with real dice so that every number can be checked by hand."""

from dataclasses import replace
from fractions import Fraction

import pytest

from support.driver import ONLOOKER, Driver, alone, seat
from tableside.games.own import outlook
from tableside.games.own.attempts import Attempt
from tableside.games.own.defaults import aimed_at, attack_plan, usual_plan
from tableside.games.own.description.kinds import Level, Use
from tableside.games.own.description.rules import Named, Points, Spend, Track
from tableside.games.own.description.starts import start
from tableside.games.own.game import GAME
from tableside.games.own.plans import Saved
from tableside.games.own.points import ChangePoints, SpendPoint
from tableside.games.own.rewriting import Rewrite, consequences
from tableside.games.own.sample import sample
from tableside.games.own.turns import EndScene, EndTurn, StartTurns
from tableside.table.dice.commands import Act, Overrule, Roll
from tableside.table.model.effects import Effect
from tableside.table.model.ledger import Term
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Hide, Remove
from tableside.table.play.check_rules import AddCheck
from tableside.table.play.effect_rules import PutEffect
from tableside.table.play.life_cycle import Confirm
from tableside.table.play.moves import Rank
from tableside.table.spreadsheets.reading import read
from tableside.table.spreadsheets.writing import export, template


class Table(Driver):
    def __init__(self, key, **changes):
        super().__init__(GAME, sample(replace(start(key), **changes)))

    @property
    def rules(self):
        return self.encounter.rules

    @property
    def label(self):
        return self.encounter.band(self.latest).label

    def plan(self, who, score, value, **changes):
        self.rescore(who, scores=Scores({**self[who].sheet.scores, score: value}))
        return replace(usual_plan(self.encounter, who, self.rules.kinds[0], score), **changes)

    def attack(self, who, target):
        plan = attack_plan(self.encounter, who, self[who].sheet.attacks[0])
        return aimed_at(self.encounter, plan, target)

    def roll(self, plan, *dice):
        self.do(Act(plan, roll=False))
        return self.do(Roll(self.latest.id, (), dice))

    def spend(self, who, way, *dice):
        return self.do(SpendPoint(self.latest.id, who, way, self.latest.result(who).points, dice))

    def left(self, who):
        return self[who].left(self.rules.tracks[0])


@pytest.fixture
def d20():
    table = Table("d20", points=Points("Luck", 2, (Spend.NUMBER, Spend.ONE), bonus=2))
    table.rescore("wren", scores=Scores(Might=3)).rescore("capt", scores=Scores(Defence=14))
    return table


@pytest.mark.parametrize(
    ("key", "score", "dice", "line"),
    [
        ("2d6", ("Wits", 1), (3, 5), "Total 8, Wits +1 = 9. At a price"),
        ("d20", ("Lore", 2), (8,), "Total 8, Lore +2 = 10, against Fair 10. Success"),
        ("highest-d6", ("Talk", 3), (6, 2, 6), "Highest 6. Dice: Talk 3. Triumph"),
        ("highest-d6", ("Talk", 0), (6, 6), "leaving out 6. Highest 6. Dice: Talk 0. Clean"),
        ("count-sixes", ("Head", 2), (6, 5), "1 scoring. Dice: Head 2. Success"),
        ("step-die", ("Focus", 8), (4,), "Highest 4. Setback"),
        ("d20-under", ("Body", 12), (12,), "12 against Body 12. Pass"),
        ("percentile", ("Sneak", 61), (7,), "7 against Sneak 61. Masterful"),
    ],
)
def test_the_log_shows_the_working_and_the_outcome(key, score, dice, line):
    table = Table(key)
    assert table.roll(table.plan("wren", *score), *dice).said(ONLOOKER)[-1].endswith(f"{line}.")


def test_help_adds_a_d6_to_a_step_die_and_the_highest_counts():
    table = Table("step-die")
    plan = table.plan("wren", "Force", 4, more_dice=(Term("Help", 1),))
    assert outlook.chances(table.encounter, table.encounter.draft(plan))[2] == Fraction(1, 3)
    assert table.roll(plan, 1, 5).label == "Success"


def test_any_disadvantage_cancels_every_advantage(d20):
    edges = (Term("High ground", 1), Term("Help", 1), Term("Dark", -1))
    assert d20.roll(d20.plan("wren", "Might", 0, edges=edges), 9).label == "Failure"
    assert d20.roll(d20.plan("wren", "Might", 0, edges=edges[:2]), 9, 10).label == "Success"


def test_damage_lands_by_itself_less_armor(d20):
    d20.roll(d20.attack("wren", "capt"), 11, 6)
    assert (d20.label, d20.left("capt")) == ("Hit", 12 - (6 - 1))
    assert d20.said()[-1] == "Captain takes 5: Health 7 of 12."
    assert d20.said(ONLOOKER)[-2:] == [
        "Wren: Sabre on Captain. Wren rolled 11 on real dice. "
        "Total 11, Might +3 = 14, against Difficulty 14. Hit.",
        "Captain is hit, and looks grazed.",
    ]
    assert d20.seen.actions[-1].blow.dealt is None


def test_a_miss_on_real_dice_needs_no_damage_and_a_point_can_still_make_it_land(d20):
    d20.roll(d20.attack("wren", "capt"), 9)
    assert (d20.label, d20.left("capt")) == ("Miss", 12)
    (die,) = d20.spend("wren", Spend.NUMBER).latest.blow.dice
    assert (d20.label, d20.left("capt")) == ("Hit", 12 - (die - 1))


def test_the_chance_of_felling_counts_criticals_and_armor(d20):
    d20.change("capt", harm=Scores(Health=5))
    fatal = outlook.felling(d20.encounter, d20.encounter.draft(d20.attack("wren", "capt")))
    # It takes an 8 on a hit from 11 to 19, and a 4 or more on a 20.
    assert fatal == Fraction(9, 20) * Fraction(1, 8) + Fraction(1, 20) * Fraction(5, 8)


def test_a_changed_outcome_takes_back_only_the_damage_that_landed(d20):
    d20.change("capt", harm=Scores(Health=10)).roll(d20.attack("wren", "capt"), 20, 8)
    assert d20.said(ONLOOKER)[-1] == "Captain is Down, from Wren's Sabre."
    assert d20.seen["capt"].ended(d20.rules) == "Down"
    for ruling, left in ((0, 2), (0, 2), (1, 0), (2, 0), (0, 2)):
        assert d20.do(Overrule(d20.latest.id, "wren", ruling)).left("capt") == left
    assert d20.said(ONLOOKER)[-1] == "Captain is not Down after all."


def test_a_point_turns_a_miss_into_a_hit_once_and_undo_gives_it_back(d20):
    d20.roll(d20.attack("wren", "capt"), 9, 4)
    ann = seat("wren")
    offers = [move for move in d20.moves(ann).about(d20.seen.actions[-1]) if "Luck" in move.words]
    assert [move.words for move in offers] == [
        "Luck: add 2 (Hit)",
        "Luck: reroll the worst die (50% better)",
    ]
    d20.do(offers[0].command, by=ann)
    assert (d20.label, d20.left("capt"), d20["wren"].points(d20.rules)) == ("Hit", 9, 1)
    assert "since you saw it" in d20.refusal(offers[0].command, by=ann)
    d20.undo()
    assert (d20.label, d20.left("capt"), d20["wren"].points(d20.rules)) == ("Miss", 12, 2)


def test_a_reroll_that_would_likely_do_harm_says_so_and_is_not_suggested(d20):
    moves = d20.roll(d20.attack("wren", "capt"), 19, 4).moves().about(d20.latest)
    (reroll,) = (move for move in moves if "reroll" in move.words)
    assert reroll.words.endswith("(5% better, 50% worse)") and reroll.rank is Rank.OPEN


def test_points_run_out_and_only_the_narrator_gives_them_back(d20):
    d20.roll(d20.plan("wren", "Might", 0), 1).spend("wren", Spend.NUMBER).spend(
        "wren", Spend.ONE, 8
    )
    assert d20.label == "Success"
    assert (
        d20.refusal(SpendPoint(d20.latest.id, "wren", Spend.NUMBER, 2)) == "Wren has no Luck left."
    )
    assert d20.refusal(ChangePoints(("wren",), 1), by=seat("wren"))
    assert d20.do(ChangePoints(("wren",), 20))["wren"].points(d20.rules) == 2


def test_a_reroll_of_the_misses_keeps_the_sixes():
    table = Table("count-sixes")
    table.roll(table.plan("wren", "Head", 3), 2, 6, 3).spend("wren", Spend.MISSES, 6, 1)
    assert (table.latest.results[0].dice, table.label) == ((6, 6, 1), "And more")


def test_an_opposed_roll_reads_the_difference_and_the_defender_can_spend():
    table = Table("fudge")
    table.plan("wren", "Guile", 1)
    plan = aimed_at(table.encounter, table.plan("capt", "Guile", 3), "wren")
    assert table.roll(plan, 0, 0, 0, -1, 0, 0, 0, 0).label == "Done"
    assert table.spend("wren", Spend.NUMBER).label == "Falls short"
    assert "Guile +3" not in str(table.said(ONLOOKER))


def test_a_player_learns_a_defence_only_once_the_attack_is_confirmed(d20):
    ann = seat("wren")
    d20.do(Act(d20.attack("wren", "capt")), by=ann)
    assert d20.moves(ann).headline(d20.seen.actions[-1], "wren") == "d20 +3 · ≈60%"
    d20.do(Confirm((d20.latest.id,)))
    assert d20.moves(ann).headline(d20.seen.actions[-1], "wren") == "d20 +3, against 14 · 50%"


def test_a_secret_effect_counts_and_is_never_shown(d20):
    d20.do(PutEffect(("wren",), Effect("Hexed", modifier=-5, secret=True)))
    assert d20.roll(d20.plan("wren", "Might", 3), 10).label == "Failure"
    assert d20.said(ONLOOKER)[-1] == "Wren: Might. Wren rolled 10 on real dice. Failure."
    assert "Hexed" not in repr(d20.seen) and "Hexed −5" in d20.said()[-1]


def test_on_a_snapshot_an_attack_uses_the_number_that_is_called_out(d20):
    own = Driver(GAME, GAME.snapshot(d20.encounter), alone("wren"))
    own.do(Act(replace(d20.attack("wren", "capt"), difficulty=9), roll=False))
    own.do(Roll(own.latest.id, (), (6, 5)))
    assert outlook.outcome(own.encounter, own.latest).detail == "5 damage, less armor"


def test_turns_pass_over_the_hidden_and_the_fallen_and_effects_count_by_the_round():
    table = Table("d20-under").do(Hide("look", True)).change("hale", harm=Scores(Health=6))
    table.do(StartTurns(), PutEffect(("pip",), Effect("Burning", 1, harm=2)))
    taken = []
    for _ in range(4):
        taken.append(table.seen.turns.who)
        table.do(EndTurn(taken[-1]))
    assert taken == ["wren", "pip", "capt", "wren"] and "look" not in table.seen.turns.order
    assert (table.left("pip"), table["pip"].effects) == (4, ())
    assert table.refusal(EndTurn("wren")) == "That turn is not under way."
    assert table.do(Remove("pip")).encounter.turns.who == "capt"
    assert table.do(Hide("capt", True)).encounter.round_name == "round 3"
    assert table.do(EndScene()).encounter.turns is None


def test_turns_by_a_roll_favour_the_quick(d20):
    d20.rescore("look", scores=Scores(Speed=8)).rescore("pip", scores=Scores(Speed=-2))
    orders = [d20.do(EndScene(), StartTurns()).encounter.turns.order for _ in range(40)]
    ahead = sum(order.index("look") < order.index("pip") for order in orders)
    assert 28 <= ahead < 40  # It is 345 times in 400.


def with_scores(rules, *scores, **changes):
    return replace(rules, lists=(replace(rules.lists[0], scores=scores, **changes),))


def test_a_changed_game_loses_no_score_and_leaves_the_log_as_it_was():
    table = Table("2d6")
    table.rescore("wren", scores=Scores(Nerve=3, Wits=2, Charm=1, Brawn=-1))
    old, said = table.rules, table.roll(table.plan("wren", "Wits", 2), 4, 4).said()
    swapped = (Named("Wits", "Nerve"), Named("Nerve", "Wits"), Named("Brawn"), Named("Lore"))
    new = with_scores(old, *swapped, highest=2)
    told = list(consequences(table.encounter, new))
    assert told[:4] == [
        "Nerve becomes Wits on every sheet.",
        "Wits becomes Nerve on every sheet.",
        "Sheets keep Charm out of sight, in case you put it back.",
        "Wren's Wits 3 counts as 2 while it is out of range.",
    ]
    assert told[-1] == "Everyone starts with Lore 0."
    sheet = table.do(Rewrite(new))["wren"].sheet
    assert [sheet.score(new, name) for name in ("Wits", "Nerve", "Brawn", "Lore")] == [2, 2, -1, 0]
    assert table.said()[: len(said)] == said
    assert table.do(Rewrite(old))["wren"].sheet.scores == Scores(Nerve=3, Wits=2, Charm=1, Brawn=-1)


def test_saving_says_that_a_score_out_of_sight_would_be_erased():
    table = Table("2d6")
    table.do(Rewrite(with_scores(table.rules, Named("Nerve"))))
    assert list(
        consequences(table.encounter, with_scores(table.rules, Named("Wits", "Nerve")))
    ) == [
        "Nerve becomes Wits on every sheet.",
        "The old Wits is erased from every sheet, since another takes its name.",
    ]


def test_saving_says_that_sheets_keep_their_maximum_and_that_the_table_reads_every_score():
    table = Table("2d6").do(Hide("look", True))
    tracks = (Track("Health", most=9, end="Down"), Track("Lookout's eye", most=3, end="Seen"))
    assert list(consequences(table.encounter, replace(table.rules, tracks=tracks))) == [
        "Sheets keep their own maximum for Health. New ones have 9.",
        "The table will read “Lookout's eye”, though it names someone hidden.",
    ]


def test_a_prepared_check_follows_both_of_its_scores_and_its_difficulty():
    first = replace(start("d20").kinds[0], uses=(Use.NUMBER, Use.NUMBER))
    table = Table("d20", kinds=(first,), initiative="")
    table.do(AddCheck(ReadyCheck("Hold", "Defence", 15, "Grit")))
    table.do(AddCheck(ReadyCheck("Lift", "Defence", 30)))
    scores, defences = table.rules.lists
    lists = (replace(scores, scores=(Named("Sand", "Grit"),)), defences)
    kind = replace(first, levels=(Level("Fair", 10), Level("Testing", 13), Level("Steep", 16)))
    table.do(Rewrite(replace(table.rules, lists=lists, kinds=(kind,))))
    hold, lift = table.encounter.checks
    assert (hold.aid, hold.difficulty, lift.difficulty) == ("Sand", 13, 16)
    assert table.do(Attempt(("wren",), hold)).latest.plan.scores == ("Sand", "Defence")


def test_a_roll_with_two_long_scores_can_be_saved():
    plan = replace(Table("2d6").plan("wren", "Wits", 0), scores=("A" * 50, "B" * 50))
    assert Saved.of(plan).name == f"{'A' * 50} and {'B' * 25}"


def test_a_renaming_reaches_those_who_are_away():
    wren, *others = (scene := sample(start("2d6"))).cast
    table = Driver(GAME, replace(scene, cast=tuple(others), away=(wren,)))
    table.do(Rewrite(with_scores(scene.rules, Named("Cool", "Nerve"))))
    assert table.encounter.away[0].sheet.scores["Cool"] == wren.sheet.scores["Nerve"]


def test_a_prepared_scene_follows_any_number_of_renamings():
    prepared = sample(start("2d6"))
    twice = with_scores(prepared.rules, Named("Sangfroid", "Nerve"))
    followed = GAME.carry_over(replace(prepared, rules=twice), prepared)
    assert followed["capt"].sheet.scores["Sangfroid"] == prepared["capt"].sheet.scores["Nerve"]


def test_spreadsheet_columns_come_from_the_description():
    rules = with_scores(start("d20-under"), Named("Body"), Named("Gear"), Named("Score: Gear"))
    game, cast = GAME.for_scene(sample(rules)), sample(rules).cast
    assert template(game).startswith(
        "\ufeffName,Role,Body,Score: Gear,Score: Score: Gear,Health,Armor,"
    )
    assert [c.sheet for c in read(export(cast, game), game).characters] == [c.sheet for c in cast]
    (problem,) = read("Name,Body\nIsa,19", game).problems
    assert "from 3 to 18" in problem.reason


def test_a_spreadsheet_can_give_a_die_as_people_write_it():
    game = GAME.for_scene(sample(start("step-die")))
    (isa,) = read("Name,Force,Finesse,Focus,Flair\nIsa,d10,D4,1d8,12", game).characters
    assert isa.sheet.scores == Scores(Force=10, Finesse=4, Focus=8, Flair=12)
