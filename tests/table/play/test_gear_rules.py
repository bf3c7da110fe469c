"""In every game: counting gear, handing it over, and using it up."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from support.driver import ONLOOKER, Driver, alone, seat
from support.seeds import seeds
from tableside.games import GAMES
from tableside.games.no_dice.actions import Ruling
from tableside.games.no_dice.resolving import Rule
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.rules.drawing import Overrule
from tableside.table.format import formats
from tableside.table.model.gear import Thing, named
from tableside.table.play.arrival import arrive, without_party
from tableside.table.play.cast import Copy, Edit, Hide, Remove
from tableside.table.play.commands import NARRATOR
from tableside.table.play.gear_rules import (
    PARTY,
    AddThing,
    ChangeThing,
    CountThing,
    HandOver,
    RemoveThing,
    held_by,
)
from tableside.table.play.life_cycle import Confirm
from tableside.table.play.moves import Rank
from tableside.table.sharing.snapshots import Update
from tableside.table.spreadsheets import writing


class Table(Driver):
    def __init__(self, game):
        sample = game.sample()
        cast = tuple(replace(each, gear=()) for each in sample.cast)
        super().__init__(game, replace(sample, cast=cast, party_gear=(), zones=()))
        self.ann, self.bob = (each.id for each in sample.protagonists[:2])
        self.foe = next(c.id for c in sample.cast if c.is_foe_of(sample.protagonists[0]))

    def counts(self, who):
        return {thing.name: thing.count for thing in held_by(self.encounter, who)}

    def arm(self, count):
        """Gives bolts to a player who has a move that can use them, and returns that move."""
        for each in self.encounter.protagonists:
            means = {one.name for kind in each.means for one in kind}
            for move in self.moves().of(each):
                move = (move.aim and self.moves().aimed(move, self[self.foe])) or move
                drafts = getattr(move.command, "drafts", lambda _: ())(self.encounter)
                if drafts and drafts[0].plan.means in means:
                    self.ann = each.id
                    self.do(AddThing(each.id, Thing("Bolts", count, (drafts[0].plan.means,))))
                    return move
        raise AssertionError("Nobody in the sample has an attack or a saved action.")

    def finish(self):
        while not self.latest.is_over:
            self.do(next(m for m in self.moves().about(self.latest) if m.command).command)


def overruling(table):
    action = table.latest
    if table.game.key == "storyhammer":
        return Overrule(action.id, (Grade.BOTCH,))
    if table.game.key == "no-dice":
        return Rule(action.id, Ruling(outcome=-1))
    return next(m.command for m in table.moves().about(action) if m.words == "Overrule")


@pytest.fixture(params=GAMES, ids=lambda listing: listing.key)
def table(request):
    return Table(request.param.rules())


def test_a_player_counts_their_own_and_the_partys_with_no_wait(table):
    ann, name = table.ann, table[table.ann].name
    table.do(AddThing(ann, Thing("Bolts", 2)), AddThing(PARTY, Thing("Coins", 5)), by=seat(ann))
    spend = CountThing(ann, "Bolts", -1)
    table.do(spend, spend, CountThing(PARTY, "Coins", 3), by=seat(ann))
    assert table.said(ONLOOKER) == [
        f"{name} gains Bolts ×2.",
        "The party gains Coins ×5.",
        f"{name}'s Bolts: 2 → 1.",
        f"{name}'s Bolts: 1 → 0.",
        "The party's Coins: 5 → 8.",
    ]
    assert table.refusal(spend, by=seat(ann)) == "Bolts: none left."
    assert "not yours" in table.refusal(CountThing(ann, "Bolts", 1), by=seat(table.bob))
    assert "not yours" in table.refusal(CountThing(PARTY, "Coins", 1), by=seat())


def test_an_edit_that_was_begun_earlier_keeps_what_has_been_spent_since(table):
    ann, bolts = table.ann, Thing("Bolts", 9)
    was = table.do(AddThing(ann, bolts))[ann].afresh()
    table.do(CountThing(ann, "Bolts", -1), Edit(replace(was, gear=(bolts, Thing("Rope"))), was))
    table.do(ChangeThing(ann, bolts, replace(bolts, name="Quarrels")))
    assert table.counts(ann) == {"Quarrels": 8, "Rope": None}
    assert "renamed" in table.refusal(RemoveThing(ann, "Bolts"))


@pytest.mark.parametrize("seed", seeds())
def test_handing_over_never_makes_or_loses_anything(table, seed):
    rng, holders = Random(seed), [table.ann, table.bob, table.foe, PARTY]
    for who in holders:
        table.do(AddThing(who, Thing("Coins", 5)), AddThing(who, Thing("Rope")))
    handed = 0
    for _ in range(120):
        giver, taker = rng.choices(holders, k=2)
        command = HandOver(giver, rng.choice(["Coins", "rope"]), taker, rng.randint(-1, 4))
        handed += not table.play(command, rng.choice([NARRATOR, seat(table.ann)]), rng)
        totals = Counter()
        for thing in (thing for who in holders for thing in held_by(table.encounter, who)):
            totals[thing.name] += thing.number
        assert totals == {"Coins": 20, "Rope": 4}
    assert handed > 5


def test_a_foes_gear_is_secret_until_it_is_handed_over(table):
    foe, ann = table.foe, table.ann
    table.do(AddThing(foe, Thing("Ruby", 3)), CountThing(foe, "Ruby", 1), Copy(foe))
    twin = next(c.id for c in table.encounter.cast if c.gear and c.id != foe)
    table.do(HandOver(twin, "Ruby", foe))
    for seen in (table.seen, table.game.snapshot(table.encounter)):
        exported = writing.export(seen.cast, table.game)
        assert "Ruby" not in formats.write(table.game.save(seen)) + exported
    assert "Ruby" not in str(table.said(ONLOOKER))
    for guess in ("Ruby", "Pearl"):
        assert "not yours" in table.refusal(HandOver(foe, guess, ann), by=seat(ann))

    table.do(HandOver(foe, "Ruby", ann, 2))
    assert table.said(ONLOOKER)[-1] == f"{table[foe].name} hands Ruby ×2 to {table[ann].name}."
    table.do(Hide(foe, True), HandOver(foe, "Ruby", PARTY))
    gains = [f"{table[ann].name} gains Ruby ×2.", "The party gains Ruby ×1."]
    assert table.said(ONLOOKER)[-2:] == gains


def test_the_partys_gear_travels_and_an_old_copy_in_a_scene_never_returns(table):
    game = table.game
    old = table.do(AddThing(PARTY, Thing("Coins", 9)), AddThing(PARTY, Thing("Map"))).encounter
    table.do(CountThing(PARTY, "Coins", -4), RemoveThing(PARTY, "Map"))
    for scene in (game.encounter_type(title="Next"), old):
        assert arrive(game, scene, table.encounter).party_gear == (Thing("Coins", 5),)
    table.do(RemoveThing(PARTY, "Coins"))
    assert arrive(game, old, table.encounter).party_gear == ()
    assert without_party(game, old).party_gear == ()


def test_a_snapshot_keeps_its_counts_and_is_offered_the_narrators(table):
    ann, game = table.ann, table.game
    table.do(AddThing(ann, Thing("Bolts", 9)))
    player = Driver(game, game.snapshot(table.encounter), alone(ann))
    player.do(CountThing(ann, "Bolts", -2))
    table.do(AddThing(ann, Thing("Salve", 2)))
    update = Update(game, player.encounter, game.snapshot(table.encounter))
    (question,) = update.questions()
    assert [each.words for each in question.differences] == [
        "Change Bolts from 7 to 9",
        "Take Salve ×2",
    ]
    assert update.result({question.key: ["Salve"]})[ann].gear == (
        Thing("Bolts", 7),
        Thing("Salve", 2),
    )


def test_an_attack_uses_one_up_once_and_undo_gives_it_back(table):
    move = table.arm(2)
    steps = len(table.past)
    assert any(m.note.endswith("2 left") for m in table.moves().of(table[table.ann]))
    table.do(move.command).finish()
    assert table.counts(table.ann) == {"Bolts": 1}
    assert f"{table[table.ann].name}'s Bolts: 1 used, 1 left." in table.said(ONLOOKER)

    table.do(overruling(table))
    assert table.counts(table.ann) == {"Bolts": 1}
    while len(table.past) > steps:
        table.undo()
    assert table.counts(table.ann) == {"Bolts": 2}


@pytest.mark.parametrize("actor", [lambda _: NARRATOR, seat, alone], ids=["one", "live", "link"])
def test_at_none_it_waits_until_the_narrator_allows_it(table, actor):
    move, name = table.arm(0), table[table.ann].name
    assert any(m.note == "none left" for m in table.moves().of(table[table.ann]))
    table.do(move.command, by=actor(table.ann))
    assert not (table.latest.confirmed or table.latest.is_begun)
    assert "not yours" in table.refusal(Confirm((table.latest.id,)), by=seat(table.ann))

    decider = NARRATOR if actor is seat else actor(table.ann)
    allow = next(table.moves(decider).next())
    assert (allow.words, allow.note) == ("Allow it anyway", f"{name} has no Bolts left.")
    table.do(allow.command, by=decider).finish()
    assert table.counts(table.ann) == {"Bolts": 0}
    assert f"{name} has no Bolts left, and goes ahead anyway." in table.said(ONLOOKER)


def test_an_action_waits_again_if_the_last_one_goes_before_it_is_made(table):
    move = table.arm(1)
    table.do(move.command, by=seat(table.ann)).do(Confirm((table.latest.id,)))
    table.do(HandOver(table.ann, "Bolts", PARTY), by=seat(table.ann))
    due = [m.words for m in table.moves().about(table.latest) if m.rank is Rank.DUE]
    assert due == ["Allow it anyway"] and table.counts(table.ann) == {"Bolts": 0}


def test_gear_follows_an_attack_that_is_renamed():
    table = Driver(GAMES[0].rules())
    tam = table["tam"]
    attacks = (replace(tam.sheet.attacks[0], name="Staff sling"),)
    table.do(Edit(replace(tam, sheet=replace(tam.sheet, attacks=attacks)), tam))
    assert table["tam"].gear[0].used_by == ("Staff sling",)


def shooting_at_someone_hidden():
    table = Driver(GAMES[0].rules(), replace(GAMES[0].rules().sample(), zones=()))
    table.do(Hide("toll", True))
    for _ in range(2):
        sling = next(m for m in table.moves().of(table["tam"]) if m.words == "Sling")
        table.do(table.moves().aimed(sling, table["toll"]).command)
        Table.finish(table)
    assert named(table["tam"].gear, "Sling stones").count == 20
    assert "Sling stones" not in str(table.said(ONLOOKER))
    assert not table.seen.unseen_uses
    return table


def test_what_was_shot_at_someone_hidden_is_counted_once_they_are_revealed():
    table = shooting_at_someone_hidden()
    table.do(Hide("toll", False))
    assert named(table["tam"].gear, "Sling stones").count == 18
    table.undo()
    assert named(table["tam"].gear, "Sling stones").count == 20
    table.do(Hide("toll", False), Hide("toll", True), Hide("toll", False))
    assert named(table["tam"].gear, "Sling stones").count == 18


def test_someone_who_leaves_unrevealed_leaves_no_mark_on_a_count():
    table = shooting_at_someone_hidden().do(Remove("toll"))
    assert named(table["tam"].gear, "Sling stones").count == 20
    assert not table.encounter.unseen_uses
