"""Zones and effects, as far as they are the same in every game."""

import runpy
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from support.driver import ONLOOKER, Driver, seat
from support.headless import Headless
from support.seeds import length, seeds
from support.wanderer import Wanderer
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.model.terrain import SURROUNDINGS
from tableside.table.format import formats
from tableside.table.model.changes import changes
from tableside.table.model.effects import Effect
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.model.zones import steps_from, with_occupants
from tableside.table.play.cast import Copy, Hide, Remove
from tableside.table.play.commands import NARRATOR
from tableside.table.play.effect_rules import EndEffect, PutEffect
from tableside.table.play.zone_rules import AddZones, EditZone, PutInZone, RemoveZone, Shape

NAMES = ("Gate", "Yard", "Stair", "Wall")


@pytest.fixture(params=GAMES, ids=lambda listing: listing.key)
def game(request):
    return request.param.rules()


def bare(game):
    return replace(game.sample(), zones=())


def laid_out(game, shape=Shape.LINE):
    play = Driver(game, bare(game)).do(AddZones(NAMES, shape))
    return play, *(zone.id for zone in play.encounter.zones)


def two_sides(encounter):
    return encounter.protagonists[0], next(c for c in encounter.cast if not c.is_protagonist)


def received(play):
    views = (play.seen, play.game.snapshot(play.encounter))
    return str([formats.write(play.game.save(view)) for view in views] + play.said(ONLOOKER))


def fill(phone, key, text):
    (name,) = {f["name"] for _, f in phone.controls() if f.get("name", "").endswith(f"-{key}")}
    phone.handle("input", name, text)


@pytest.mark.parametrize(
    ("shape", "steps"),
    [*zip(Shape, ([3, 2, 1, 0], [1, 2, 1, 0], [1, 2, 2, 0], [1, 1, 1, 0]), strict=True)],
)
def test_distance_is_the_fewest_steps_in_each_shape(shape, steps):
    play, *ids = laid_out(STORYHAMMER, shape)
    assert [steps_from(play.encounter.zones, ids[-1])[each] for each in ids] == steps


def test_new_zones_carry_the_line_on_and_any_two_can_be_joined_or_parted(game):
    play, gate, yard, _, wall = laid_out(game)
    ours, theirs = (each.id for each in two_sides(play.encounter))
    assert play.do(AddZones(("Roof",))).encounter.zones[-1].joins == (wall,)
    assert play.encounter.distance(ours, theirs) == 3
    assert play.do(EditZone(gate, "Gate", (yard, wall))).encounter.distance(ours, theirs) == 1
    assert play.do(EditZone(gate, "Gate", ())).encounter.distance(ours, theirs) is None


def test_the_limits_are_30_zones_and_20_effects(game):
    play = Driver(game, bare(game)).do(AddZones(tuple(f"Zone {n}" for n in range(30))))
    assert play.refusal(AddZones(("More",))) == "A scene can have at most 30 zones."
    ours, _ = two_sides(play.encounter)
    play.do(*(PutEffect((ours.id,), Effect(f"Hex {n % 20}")) for n in range(21)))
    assert "at most 20 effects" in play.refusal(PutEffect((ours.id,), Effect("More")))


def test_zones_that_do_not_fit_together_are_refused():
    play, gate, *_ = laid_out(STORYHAMMER)
    assert play.refusal(AddZones(("gate",))) == "Two zones have the same name."
    assert "joined" in play.refusal(EditZone(gate, "Gate", (gate,)))
    with pytest.raises(Refused, match="joined"):
        STORYHAMMER.load(STORYHAMMER.save(replace(play.encounter, zones=play.encounter.zones[1:])))


def test_a_copy_stands_with_its_original_and_whoever_leaves_is_in_no_zone(game):
    play, _, yard, *_ = laid_out(game)
    _, theirs = two_sides(play.encounter)
    play.do(PutInZone((theirs.id,), yard), Copy(theirs.id), Remove(theirs.id))
    (twin,) = play.encounter.zone(yard).occupants
    assert twin not in bare(game)


def test_players_put_down_their_own_token_where_a_game_has_no_rules_for_moving(game):
    play, _, yard, *_ = laid_out(game)
    ours, theirs = two_sides(play.encounter)
    assert "not yours" in play.refusal(PutInZone((theirs.id,), yard), by=seat(ours.id))
    assert "not yours" in play.refusal(PutEffect((ours.id,), Effect("Lucky")), by=seat(ours.id))
    play.play(PutInZone((ours.id,), yard), seat(ours.id), play.rng)
    assert (play.seen.zone_of(ours.id).id == yard) == (game is not STORYHAMMER)


def test_a_hidden_characters_place_and_a_secret_effect_reach_nothing_the_table_gets(game):
    play, _, yard, *_ = laid_out(game)
    ours, theirs = two_sides(play.encounter)
    before = received(play.do(Hide(theirs.id, True)))
    curse = Effect("Curse", 2, 1, "", 1, 1, secret=True)
    play.do(PutInZone((theirs.id,), yard), PutEffect((ours.id,), curse))
    assert received(play) == before
    assert received(play.do(EndEffect(ours.id, "curse", secret=True))) == before
    assert f'"{theirs.id}"' not in before


def test_a_secret_effect_never_takes_the_place_of_one_that_the_table_knows(game):
    play = Driver(game)
    ours, _ = two_sides(play.encounter)
    play.do(PutEffect((ours.id,), Effect("Poison", 3)))
    before = received(play)
    assert received(play.do(PutEffect((ours.id,), Effect("poison", 9, 9, secret=True)))) == before


def test_the_table_sees_a_foes_effect_but_not_its_numbers(game):
    play = Driver(game)
    _, theirs = two_sides(play.encounter)
    play.do(PutEffect((theirs.id,), Effect("Poison", 3, 2, "Venom", 1, -1)))
    assert play.seen[theirs.id].effects == (Effect("Poison", 3, to_attacks=-1),)


def test_the_narrator_lays_out_a_shape_places_with_two_taps_and_is_asked_on_removal(game):
    phone = Headless().begin(game, bare(game))
    ours, _ = two_sides(bare(game))
    for name in ("More moves", "Zones", "A road", "Back to play"):
        phone.tap(name)
    phone.pick(ours.name)
    phone.tap("Place at Road")
    assert phone.session.encounter.zone_of(ours.id).name == "Road"
    for name in ("More moves", "Zones", "Road", "Edit Road", "Remove this zone"):
        phone.tap(name)
    assert f"Standing there now: {ours.name}." in phone.text
    fill(phone, "to", phone.session.encounter.zones[-1].id)
    phone.tap("Remove", within="next")
    assert phone.session.encounter.zone_of(ours.id).name == "Near end"


def test_an_effect_shows_on_the_token_and_is_offered_again_after_it_ends(game):
    phone = Headless().begin(game)
    one, other = two_sides(game.sample())
    phone.open("effects", one.id, other.id)
    fill(phone, "effect", "Dazed")
    fill(phone, "rounds", "2")
    phone.tap("Put it on")
    assert (
        sum("Dazed (2 left)" in found.get("aria-label", "") for _, found in phone.controls()) == 2
    )
    phone.open("effects")
    for each in (one, other):
        phone.tap(f"End Dazed for {each.name}")
    phone.open("effects", other.id)
    fill(phone, "again", "Dazed")
    phone.tap("Put it on")
    assert [(e.name, e.rounds) for c in phone.session.encounter.cast for e in c.effects] == [
        ("Dazed", 2)
    ]


class SceneShifter(Wanderer):
    """Besides playing, it changes the zones, moves people about and gives them effects."""

    def make_a_move(self, actor, following):
        moves = self.session.moves(actor)
        mover, zones = self.rng.choice(moves.view.cast), moves.view.zones
        going = [move for move in moves.of(mover) if move.aim and move.aim.at_zone]
        if going and (headed := moves.headed(going[0], self.rng.choice(zones))):
            self.session.do(headed.command, by=actor)
        elif self.rng.random() < 0.15:
            self.session.play(self.change(), NARRATOR, self.rng)
        else:
            super().make_a_move(actor, following)

    def change(self):
        rng, encounter = self.rng, self.session.encounter
        who, ids = rng.choice(encounter.cast).id, [zone.id for zone in encounter.zones]
        if len(ids) < 3:
            taken = {zone.name for zone in encounter.zones}
            return AddZones(tuple(name for name in NAMES if name not in taken))
        has = Scores({name: rng.randint(1, 3) for name in rng.sample(SURROUNDINGS, 3)})
        one, other, *_ = rng.sample(ids, 3)
        name = rng.choice(["Poison", "Prone", "Curse"])
        numbers = (rng.choice([None, 1, 2]), rng.randint(0, 2), rng.choice(["", "Venom"]), 1, -1)
        return rng.choice(
            [
                *[EditZone(one, encounter.zone(one).name, (other,), rng.randint(0, 2), has)] * 2,
                *[PutEffect((who,), Effect(name, *numbers, secret=name == "Curse"))] * 3,
                PutInZone((who,), one),
                RemoveZone(one, other),
            ]
        )


def with_other_secrets(encounter):
    """The hidden stand elsewhere, and secret effects have other names, counts and harm."""
    hidden = [each.id for each in encounter.cast if each.hidden]
    zones = encounter.zones and with_occupants(encounter.zones, hidden, encounter.zones[-1].id)
    for each in encounter.cast:
        effects = [
            replace(e, name="Hex", rounds=9, harm=9) if e.secret else e for e in each.effects
        ]
        encounter = encounter.with_character(replace(each, effects=tuple(effects)))
    return replace(encounter, zones=zones)


@pytest.mark.parametrize("seed", seeds())
@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_the_laws_hold_in_random_play_with_zones_and_effects(listing, seed):
    game = listing.rules()
    laws = runpy.run_path(str(Path(__file__).parents[2] / "games" / listing.package / "laws.py"))
    playing = SceneShifter(game, seed)
    session, states = playing.session, []
    for before, after in playing.moves(length(200)):
        laws["check"](before, after)
        assert game.load(game.save(after)) == after
        assert game.view(with_other_secrets(after), ONLOOKER) == session.seen
        assert "Curse" not in received(session)
        states.append(after)
    assert any(each.effects for state in states for each in state.cast)
    for after, before in list(pairwise(reversed(states)))[: len(session.past)]:
        assert session.encounter == after
        session.undo()
        assert session.encounter == before


def test_an_offer_to_update_says_who_has_moved():
    before = STORYHAMMER.sample()
    after = Driver(STORYHAMMER).do(PutInZone(("tam",), "deck"), Remove("h3")).encounter
    assert list(changes(before, after)) == ["Hound 3 leaves.", "Tam is now at Ferry deck."]
