"""In every game, the party keeps each member: present, away or gone."""

from dataclasses import replace
from random import Random

import pytest

from support.acting import SHORTHAND
from support.driver import ONLOOKER, Driver, seat
from support.seeds import seeds
from tableside.games import GAMES
from tableside.table.model.effects import Effect
from tableside.table.model.encounter import Role
from tableside.table.model.zones import Zone
from tableside.table.play.arrival import arrive, without_party
from tableside.table.play.cast import Copy, Edit, Enlist, Hide, Remove
from tableside.table.play.commands import NARRATOR
from tableside.table.play.members import ForgetMember, Return, SendAway
from tableside.table.play.zone_rules import RemoveZone, SetWayIn

ROAD = (Zone("a", "Gate", ("b",)), Zone("b", "Yard", ("a", "c")), Zone("c", "Hall", ("b",)))


class Party(Driver):
    def __init__(self, listing):
        super().__init__(listing.rules())
        self.rules = SHORTHAND[listing.key]
        self.ann, self.bob = self.encounter.protagonists[:2]
        self.foe = next(each for each in self.encounter.cast if each.is_foe_of(self.ann))

    def prepared(self, *cast, **more):
        return self.game.encounter_type(title="Next", id="next", cast=cast, **more)

    def enter(self, *cast, **more):
        self.advance(arrive(self.game, self.prepared(*cast, **more), self.encounter), [])
        return self.encounter

    def where(self, who):
        return self.encounter.zone_of(who).name


@pytest.fixture(params=[each for each in GAMES if each.key in SHORTHAND], ids=lambda each: each.key)
def party(request):
    return Party(request.param)


@pytest.mark.parametrize("leaving", [SendAway, Remove])
def test_a_member_comes_back_scenes_later_as_they_left(party, leaving):
    ann = party.ann
    party.do(party.rules.propose(ann), leaving(ann.id))
    assert ann.id not in party.encounter and not party.encounter.actions
    party.enter()
    party.enter(party.foe)
    party.do(Return(ann.id))
    assert party[ann.id] == ann
    assert party.encounter.away == party.encounter.gone == ()
    assert party.refusal(Return(ann.id)) == "That character is not away."


def test_an_effect_with_a_count_does_not_wait_for_their_return(party):
    party.change(party.ann.id, effects=(Effect("Dazed", 2), Effect("Cursed", None)))
    party.do(SendAway(party.ann.id)).enter()
    assert [e.name for e in party.do(Return(party.ann.id))[party.ann.id].effects] == ["Cursed"]


def test_the_table_reads_that_they_are_away_and_sees_no_more_of_them(party):
    ann = party.ann
    party.rules.act(party, ann, party.foe)
    before = party.said(ONLOOKER)
    party.do(SendAway(ann.id))
    assert party.said(ONLOOKER) == [*before, f"{ann.name} is away."]
    for shown in (party.seen, party.game.snapshot(party.encounter)):
        assert ann.id not in shown.ids
    party.do(Return(ann.id))
    assert party.said(ONLOOKER)[-1] == f"{ann.name} is back with the party."


def test_only_the_narrator_sends_away_and_only_a_member(party):
    assert "not yours" in party.refusal(SendAway(party.ann.id), seat(party.ann.id))
    assert party.refusal(SendAway(party.foe.id)) == "Only one of the party can be away."
    assert party.do(Remove(party.foe.id)).encounter.gone == ()


def test_forgetting_can_be_undone(party):
    party.do(Remove(party.ann.id), ForgetMember(party.ann.id))
    assert party.ann.id not in party.encounter.ids
    party.undo()
    assert party.encounter.gone == (party.ann,)


def test_a_member_who_changed_sides_is_kept_when_the_scene_ends(party):
    party.do(Edit(replace(party.ann, role=Role.ANTAGONIST)), Hide(party.ann.id, True))
    assert party.enter().gone == (party.ann,)


def test_a_companion_travels_and_has_a_members_moves(party):
    dog = replace(party.ann, name="Dog", companion=True)
    party.do(Enlist((dog,)))
    *_, dog = party.enter(party.foe).protagonists
    assert (dog.name, dog.companion) == ("Dog", True)
    for actor in (NARRATOR, seat(dog.id, party.ann.id)):
        taps = [[move.words for move in party.moves(actor).of(c)] for c in (dog, party.ann)]
        assert taps[0] and taps[0][0] == taps[1][0]


@pytest.mark.parametrize(("hidden", "names"), [(False, ["X 2", "X"]), (True, ["X", "X 2"])])
def test_a_name_taken_meanwhile_is_given_up_only_by_someone_hidden(party, hidden, names):
    party.do(Edit(replace(party.ann, name="X")), SendAway(party.ann.id))
    party.enter(replace(party.foe, name="X", hidden=hidden))
    party.do(Return(party.ann.id))
    assert [party[who].name for who in (party.ann.id, party.foe.id)] == names


@pytest.mark.parametrize("is_new", [True, False])
def test_a_player_may_take_a_hidden_name_and_learns_nothing(party, is_new):
    party.do(Edit(replace(party.foe, name="Tollkeeper", hidden=True)))
    wanted = replace(party.ann, name="Tollkeeper")
    party.do(Enlist((wanted,)) if is_new else Edit(wanted))
    assert [c.name for c in party.seen.cast if "Toll" in c.name] == ["Tollkeeper"]
    assert party[party.foe.id].name == "Tollkeeper 2"
    party.do(SendAway(next(c.id for c in party.seen.cast if c.name == "Tollkeeper")))
    assert party.said(ONLOOKER)[-1] == "Tollkeeper is away."


def test_a_stranger_with_a_members_id_is_not_lost_and_keeps_their_place(party):
    party.do(SendAway(party.bob.id))
    one, other = (replace(party.foe, id=c.id, name=f"Not {c.id}") for c in (party.ann, party.bob))
    zones = (ROAD[0], replace(ROAD[1], occupants=(one.id, other.id)), ROAD[2])
    scene = party.enter(one, other, zones=zones)
    assert [c.name for c in scene.standing_in(scene.zones[1])] == [one.name, other.name]
    assert (scene[party.ann.id], scene.away) == (party.ann, (party.bob,))


def test_a_scenes_old_copies_of_the_members_give_way(party):
    old = party.encounter
    party.do(Edit(replace(party.ann, name="Newer")), SendAway(party.bob.id))
    scene = arrive(party.game, old, party.encounter)
    assert sorted(c.id for c in scene.members) == sorted(c.id for c in old.members)
    assert (scene[party.ann.id].name, scene.away) == ("Newer", (party.bob,))
    assert without_party(party.game, scene).members == ()


def test_the_party_comes_in_clear_of_the_foes_or_at_the_way_in(party):
    ann, foe = party.ann.id, party.foe
    party.enter(foe, zones=ROAD)
    assert (party.where(ann), party.where(foe.id)) == ("Hall", "Gate")
    party.enter(foe, zones=(*ROAD[:2], replace(ROAD[2], occupants=(foe.id,))))
    assert party.where(ann) == "Yard"

    scene = Driver(party.game, party.prepared(foe, zones=ROAD)).do(SetWayIn("b"))
    arrived = arrive(party.game, scene.encounter, party.encounter)
    assert {arrived.zone_of(c.id).name for c in arrived.protagonists} == {"Yard"}
    assert scene.do(RemoveZone("b")).encounter.entrance.name == "Hall"


def test_the_secrets_of_both_scenes_are_kept(party):
    party.do(Edit(replace(party.foe, name="Lurker", hidden=True)))
    assert {"Lurker", "Ghost"} <= set(party.enter(unrevealed=("Ghost",)).unrevealed)


@pytest.mark.parametrize("seed", seeds())
def test_no_member_is_ever_lost_or_doubled(party, seed):
    rng, trail = Random(seed), []
    for _ in range(80):
        before = party.encounter
        known = {c.id for c in (*before.members, *before.cast) if c.has_been_member}
        someone = rng.choice([*before.members, *before.cast])
        roll = rng.random()
        if roll < 0.1 and party.past:
            party.undo()
            assert party.encounter == trail.pop()
            continue
        if roll < 0.25:
            party.enter(replace(party.foe, id=someone.id, name=someone.name), zones=ROAD)
        else:
            turned = replace(someone, role=rng.choice(list(Role)), hidden=False)
            commands = [SendAway(someone.id), Return(someone.id), Remove(someone.id)]
            command = rng.choice([*commands, Copy(someone.id), Edit(turned)])
            if party.play(command, NARRATOR, rng):
                continue
        trail.append(before)
        after = party.game.load(party.document, whole=True)
        kept = [c.id for c in (*after.cast, *after.away, *after.gone) if c.has_been_member]
        assert known <= set(kept) and len(kept) == len(set(kept))
        assert len({c.name for c in after.cast}) == len(after.cast)
