"""No typed text reaches the table while it names someone hidden."""

from dataclasses import fields, is_dataclass, replace
from random import Random
from typing import TypeVar, get_args, get_origin

import pytest

from support.acting import SHORTHAND, act, do
from support.headless import Headless
from support.seeds import length
from support.wanderer import Wanderer
from tableside.games import GAMES
from tableside.games.ghostburn import tricks
from tableside.games.no_dice import sheets as no_dice
from tableside.games.own import plans as own
from tableside.games.own.description.rules import Points, Spend
from tableside.games.own.game import GAME as OWN
from tableside.games.story_arc import actions as efforts
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.model import sheets as storyhammer
from tableside.games.storyhammer.model.characters import Purchase
from tableside.games.storyhammer.model.fight import Felling
from tableside.table.format import formats
from tableside.table.log.gate import Gate, texts_in
from tableside.table.log.recaps import recap
from tableside.table.model.causes import Cause
from tableside.table.model.effects import Effect
from tableside.table.model.gear import Thing, UnseenUse
from tableside.table.model.handouts import Handout
from tableside.table.model.notes import Note
from tableside.table.model.ready_checks import GroupCheck, ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.model.tosses import Toss
from tableside.table.play.cast import Copy, Edit, Enlist, Hide, Remark, Remove
from tableside.table.play.clock_rules import AddClock, FillClock
from tableside.table.play.commands import NARRATOR, Actor
from tableside.table.play.effect_rules import PutEffect
from tableside.table.play.gear_rules import PARTY, AddThing
from tableside.table.play.saved_actions import Keep
from tableside.table.play.secret_rules import GiveUpSecret, ShowAnyway
from tableside.table.play.session import Session
from tableside.table.play.zone_rules import AddZones, PutInZone
from tableside.table.sharing import links

TABLE = Actor(frozenset())


@pytest.fixture(params=GAMES, ids=lambda listing: listing.key)
def game(request):
    return request.param.rules()


def with_a_foe(game, name="Zugzwang", hidden=True, scene=None):
    scene = scene or game.sample()
    foe = next(c for c in game.sample().cast if not c.is_protagonist)
    return replace(scene, cast=(*scene.cast, replace(foe, id="foe", name=name, hidden=hidden)))


@pytest.fixture
def session(game):
    return Session(game, with_a_foe(game))


def received(session):
    """All that a phone, a link and a recap are given."""
    game, view, lines = session.game, session.view(TABLE), list(session.lines(TABLE))
    link = links.for_players(game, session.view(NARRATOR), "campaign")
    return f"{formats.write(game.save(view))} {link} {lines} {recap(view.title, lines)}".lower()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(
            ("Tollkeeper", t)
            for t in ("the tollkeeper", "TOLLKEEPERS", "Tollkeeper’s", "_Tollkeeper_")
        ),
        ("The Bell Warden", "ask a bell-warden"),
        ("Wolf", "Wolves howl"),
        ("Harpy", "harpies"),
        ("Witch", "witches' brew"),
        ("Swordsman", "two swordsmen"),
        ("Rats", "a rat"),
        ("Liches", "a lich"),
        ("Child", "children"),
        ("Zoë", "Zoe waits"),
        ("Ox", "O\u00adxen"),
        ("龍", "龍が来る"),
        ("龍王", "あの龍王が来る"),
        ("철수", "철수가 온다"),
        ("Vex", "あのVexが来る"),
        ("???", "who is ???"),
    ],
)
def test_a_name_is_known_in_any_form(name, text):
    assert Gate(frozenset({name})).holds(text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Rat", "a pirate's crate"),
        ("Ox", "box"),
        ("Wolf 3", "Wolf 30"),
        ("Tim", "three times"),
        ("Wood", "a wooden door"),
        ("Hades", "they had gone"),
    ],
)
def test_a_name_within_another_word_is_no_name(name, text):
    assert not Gate(frozenset({name})).holds(text)


@pytest.mark.parametrize(
    ("name", "text", "is_held"),
    [
        ("Captain Vex", "Vex's boat", True),
        ("Dr. Ida Marsh", "ask Ida", True),
        ("Vex the Red", "vex is near", True),
        ("Vex The Red", "Vex is near", True),
        ("captain Bo of Karth", "Bo is near", True),
        ("Captain d'Arcy", "ask d'Arcy", True),
        ("Old Tom the Ferryman", "Tom waves", True),
        ("Old Tom the Ferryman", "Old Mill", False),
        ("One of the Crew", "one of them", False),
        ("Guard Of The Tower", "a guard of honour", False),
        ("Captain Vex", "the captain's boat", False),
        ("Vex the Red", "a red door", False),
        ("Lord of Flies", "the lord swats flies", False),
        ("Bell Warden", "a bell rings", False),
        ("Queen Isa", "Isa bows", False),
    ],
)
def test_a_name_is_held_without_its_title_unless_the_table_knows_another(name, text, is_held):
    assert STORYHAMMER.gate(with_a_foe(STORYHAMMER, name)).holds(text) == is_held


def test_a_clock_that_names_them_is_in_no_line_until_they_are_revealed(session):
    do(session, AddClock("Zugzwang wakes", 2))
    clock = session.encounter.clocks[-1].id
    do(session, FillClock(clock, 1), FillClock(clock, 2), Remark("Beware of zugzwangs"))
    assert "zugzwang" not in received(session) and not list(session.lines(TABLE))
    assert session.held_back() == ["Zugzwang wakes", "Beware of zugzwangs"]
    do(session, Hide("foe", False))
    assert "zugzwang wakes: the clock is full" in received(session) and not session.held_back()


def test_a_thing_that_names_them_is_left_out_since_no_player_could_take_a_stand_in(session):
    do(session, AddThing(PARTY, Thing("Zugzwang's key")), AddThing(PARTY, Thing("Rope")))
    held = {thing.name for thing in session.encounter.party_gear}
    assert {thing.name for thing in session.view(TABLE).party_gear} == held - {"Zugzwang's key"}
    assert "zugzwang" not in received(session)


def test_undoing_back_past_the_hiding_does_not_show_what_was_held(game):
    session = Session(game, with_a_foe(game, hidden=False))
    do(session, Hide("foe", True), AddClock("Zugzwang wakes"))
    do(session, FillClock(session.encounter.clocks[-1].id, 1))
    while session.past:
        session.undo()
    assert "wakes" not in received(session)


def test_zones_lose_only_their_names_and_stay_apart(session):
    hero = session.encounter.protagonists[0]
    do(session, AddZones(("Zugzwang's den", "Zugzwang's pit")))
    do(session, PutInZone((hero.id,), session.encounter.zones[-2].id))
    view = session.game.load(session.game.save(session.view(TABLE)))
    assert [zone.name for zone in view.zones[-2:]] == ["Unnamed", "Unnamed 2"]
    assert next(session.lines(TABLE)).text == f"{hero.name} is now at Unnamed."


def test_the_narrator_sees_what_is_held_back_and_shows_it_anyway(game):
    notes = (Note("Who is Zugzwang?", secret=False), Note("Zugzwang did it", secret=False))
    phone = Headless().begin(game, replace(with_a_foe(game), notes=notes))
    phone.open("log")
    phone.tap("See what")
    phone.tap("Show anyway")
    assert phone.session.view(TABLE).notes == notes[:1]
    assert phone.session.held_back() == ["Zugzwang did it"]
    phone.session.undo()
    assert "zugzwang" not in received(phone.session)


@pytest.mark.parametrize("how", ["removed", "left behind"])
def test_a_name_stays_secret_when_they_leave_the_story_unrevealed(session, how):
    game = session.game
    if how == "removed":
        do(session, Remove("foe"))
    for title in ("Second", "Third"):
        session = Session(game, game.sequel(session.encounter, title))
        do(session, Remark("Zugzwang got away"), Remark("Zugzwang is near"))
        assert "zugzwang" not in received(session)
    do(session, ShowAnyway("Zugzwang is near"))
    assert [line.text for line in session.lines(TABLE)] == ["Zugzwang is near"]
    do(session, GiveUpSecret("Zugzwang"))
    assert len(list(session.lines(TABLE))) == 2


def test_a_twin_in_sight_leaves_only_the_hidden_ones_number_secret(game):
    session = Session(game, with_a_foe(game, "Wolf", hidden=False))
    do(session, Copy("foe", hidden=True), Remark("Wolves howl"), Remark("Wolf 2 lurks"))
    assert session.held_back() == ["Wolf 2 lurks"]


def with_a_hidden_twin(game):
    session = Session(game, with_a_foe(game, "Wolf", hidden=False))
    do(session, Copy("foe", hidden=True), Remark("Wolves howl"), Remark("Wolf 2 lurks"))
    return session


@pytest.mark.parametrize("leaving", ["Wolf", "Wolf 2"])
def test_a_kind_that_was_met_stays_no_secret_when_a_twin_leaves(game, leaving):
    session = with_a_hidden_twin(game)
    do(session, Remove(next(c.id for c in session.encounter.cast if c.name == leaving)))
    do(session, Remark("The wolf is gone"))
    assert Session(game, game.load(session.document)).encounter == session.encounter
    assert session.held_back() == ["Wolf 2 lurks"]


def test_a_kind_that_was_met_is_no_secret_in_the_next_scene(game):
    session = Session(game, game.sequel(with_a_hidden_twin(game).encounter, "Next"))
    do(session, Remark("The wolves are behind you"), Remark("Wolf 2 follows"))
    assert session.held_back() == ["Wolf 2 follows"]


def test_a_chief_in_sight_keeps_his_name_while_his_goblins_are_hidden(game):
    session = Session(game, with_a_foe(game, "Goblin 1"))
    do(session, Enlist((replace(session.encounter["foe"], name="Goblin Chief", hidden=False),)))
    do(session, Remark("Goblin 1 is behind you"))
    assert session.view(TABLE).cast[-1].name == "Goblin Chief"
    assert session.held_back() == ["Goblin 1 is behind you"]


def test_old_lines_do_not_change_when_a_namesake_is_hidden_later(game):
    session = Session(game, with_a_foe(game, "Troll", hidden=False))
    troll = session.encounter["foe"]
    do(session, PutEffect(("foe",), Effect("Dazed")), Remove("foe"))
    do(session, Enlist((replace(troll, hidden=True),)))
    assert [line.text for line in session.lines(TABLE)] == ["Troll is now under Dazed."]


def test_a_foe_who_joins_the_party_does_not_bring_the_narrators_secrets(session):
    foe = next(c for c in session.encounter.cast if not c.is_protagonist)
    do(session, Edit(replace(foe, concept="Spies for Zugzwang").as_companion()))
    assert "zugzwang" not in received(session)


def test_one_who_comes_out_of_hiding_as_a_player_is_no_secret(session):
    do(session, Edit(session.encounter["foe"].as_member()), Remark("Zugzwang joins you"))
    assert not session.held_back() and not session.encounter.unrevealed


LIKELY_NAMES = (
    *("Ace", "The Dead", "Death", "Door", "Fade", "Glitch", "Hunger", "Hurt", "Set", "Static"),
    *("Threat", "Trauma", "Success", "Failure", "Degree", "Slow", "Hard", "Luck", "Drama", "Base"),
)


def test_the_games_own_words_are_never_taken_for_a_name(game):
    wanderer = Wanderer(game, 0, game.sample())
    for _, after in wanderer.moves(100):
        gate = game.gate(replace(after, unrevealed=LIKELY_NAMES))
        gate = replace(gate, secrets=frozenset(LIKELY_NAMES))
        held = {*gate.held_in(game.ungated(after))}
        held.update(text for each in wanderer.session.log for text in gate.held_in(each.facts))
        assert held <= {*texts_in(game.sample())}


def test_what_a_player_writes_is_never_held_since_that_would_confirm_a_guess(session):
    hero = session.encounter.protagonists[0]
    session.play(Remark("Is it Zugzwang?", who=hero.id), Actor(frozenset({hero.id})), Random())
    assert "Is it Zugzwang?" in next(session.lines(TABLE)).text


def test_a_hidden_foe_who_is_named_after_one_of_the_games_words_breaks_nothing(game):
    plain = Session(game, with_a_foe(game))
    hero, foe = (
        plain.encounter.protagonists[0],
        next(c for c in plain.encounter.cast if not c.is_protagonist),
    )
    act(plain, hero.id, foe.id)
    for word in game.vocabulary:
        named = plain.encounter.with_character(replace(plain.encounter["foe"], name=word))
        assert game.view(named, TABLE).cast == plain.view(TABLE).cast, word


def test_a_rename_leaves_what_was_typed_alone(game):
    session = Session(game, with_a_foe(game, "Troll", hidden=False))
    do(session, AddZones(("Troll Bridge",)), Remark("Troll tolls are steep"))
    do(session, PutInZone(("foe",), session.encounter.zones[-1].id), Copy("foe"))
    assert [line.text for line in session.lines(TABLE)] == [
        "Troll 1 is now at Troll Bridge.",
        "Troll tolls are steep",
    ]


def text_fields(kind, seen):
    """Each field that can hold text, in `kind` and in every class that it can hold."""
    kinds = [kind, *(a for base in getattr(kind, "__orig_bases__", ()) for a in get_args(base))]
    for each in (k for k in kinds if not isinstance(k, TypeVar)):
        for inner in get_args(each):
            yield from text_fields(inner, seen)
        if is_dataclass(each) and not get_origin(each) and each not in seen:
            seen.add(each)
            for field in fields(each):
                if {field.type, *get_args(field.type)} & {str, Scores}:
                    yield each, field.name
                yield from text_fields(field.type, seen)


def planted(value, owner, name, text):
    """`value` with `text` in that field of everything in it that is an `owner`."""
    if isinstance(value, tuple):
        return tuple(planted(each, owner, name, text) for each in value)
    if not is_dataclass(value) or getattr(value, "hidden", False):
        return value
    parts = {f.name: getattr(value, f.name) for f in fields(value)}
    # What is on a player's own sheet is theirs to read, whatever it says.
    theirs = set(parts) - {"notes", "effects"} if getattr(value, "is_protagonist", False) else ()
    parts = {k: v if k in theirs else planted(v, owner, name, text) for k, v in parts.items()}
    if isinstance(value, owner) and name not in theirs:
        old = parts[name]
        parts[name] = (
            Scores({**old, text: 1}) if isinstance(old, Scores)
            else (*old, text) if isinstance(old, tuple)
            else f"{text} {old or ''}"[:80].strip()
        )  # fmt: skip
    return replace(value, **parts)


SAVED = {
    "storyhammer": storyhammer.SavedAction("Leap", "Move", "Focal"),
    "ghostburn": tricks.Saved(tricks.Trick("Leap")),
    "story-arc": efforts.Saved("Leap", efforts.Effort("")),
    "no-dice": no_dice.SavedAction("Leap", stat="Strength"),
    "own": own.Saved.of(SHORTHAND["own"].propose(OWN.sample().protagonists[0]).plan),
}


def with_one_of_everything(game):
    """The players' sheets are their own, so foes are given the same, with their scores shown."""
    session = Session(game, game.sample())
    hero, *_ = party = session.encounter.protagonists
    foe = next(c for c in session.encounter.cast if not c.is_protagonist)
    do(session, AddClock("Dusk"), AddZones(("Yard",)), Keep(foe.id, SAVED[game.key]))
    do(session, PutEffect((hero.id, foe.id), Effect("Dazed", modifier=1)))
    act(session, hero.id, foe.id)
    notes = (Note("Rain", secret=False),)
    twins = (replace(c, id=f"twin{c.id}", name=f"Evil {c.name}", role=foe.role) for c in party)
    cast = (*session.encounter.cast, *(twin.afresh() for twin in twins))
    scene = replace(session.encounter, cast=cast)
    if game is OWN:
        points = Points("Grit", 3, (Spend.NUMBER,))
        scene = replace(scene, rules=replace(scene.rules, points=points))
    if game.key == "storyhammer":
        scene = scene.with_character(replace(scene[foe.id], asks=Purchase("Move", 3, 1)))
        scene = replace(scene, fellings=(Felling(foe.id, Cause("Bite", hero.id)),))
    return replace(
        scene,
        cast=tuple(replace(c, notes=notes, open_scores=True) for c in scene.cast),
        notes=notes,
        party_gear=(Thing("Rope", 1),),
        unseen_uses=(UnseenUse(hero.id, "Leap", (hero.id, foe.id)),),
        checks=(ReadyCheck("Leap", "Move", 1),),
        group_check=GroupCheck("Leap", (scene.actions[-1].id,)),
        toss=Toss("10♠"),
        handouts=(Handout(text="A map", public=True),),
    )


def test_a_hidden_name_in_any_text_field_of_the_format_reaches_nobody(game):
    wanderer = Wanderer(game, 0, game.sample())
    states = [after for _, after in wanderer.moves(60)][::10]
    states.append(with_one_of_everything(game))
    states = [with_a_foe(game, scene=state) for state in states]
    stopped, untried = set(), set(text_fields(game.encounter_type, set()))
    for owner, name in set(untried):
        for state in states:
            try:
                scene = planted(state, owner, name, "the zugzwangs")
                if scene == state:
                    continue
                session = Session(game, game.load(game.save(scene), whole=True))
            except Refused:
                # It holds an id or one of the game's own words, and nothing typed.
                untried.discard((owner, name))
                continue
            if name == "id":
                continue
            untried.discard((owner, name))
            if "zugzwang" in str(texts_in(game.ungated(scene))):
                stopped.add(f"{owner.__name__}.{name}")
                # Play on, so that the text has its chance to reach the log.
                playing = Wanderer(game, 1, scene)
                for _ in playing.moves(length(3)):
                    if (
                        "foe" in playing.session.encounter.by_id
                        and playing.session.encounter["foe"].hidden
                    ):
                        assert "zugzwang" not in str(list(playing.session.lines(TABLE))).lower()
            game.load(game.save(session.view(TABLE)))
            assert "zugzwang" not in received(session), (owner, name)
    assert stopped >= {"Note.text", "Clock.name", "Zone.name", "Effect.name", "Character.concept"}
    # A field that no scene here has would otherwise pass for safe.
    assert not {f"{owner.__name__}.{name}" for owner, name in untried if not name.endswith("id")}


def test_a_name_that_is_also_its_bearers_id_is_still_held(game):
    session = Session(game, with_a_foe(game, "Foe"))
    do(session, Remark("foe"))
    assert session.held_back() == ["foe"]
