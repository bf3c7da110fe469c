"""What the table reads of the log, in every game, once the Narrator has changed their mind."""

import re
from dataclasses import replace
from itertools import islice

import pytest

from support.acting import DRAWS, act, do
from support.headless import Headless
from tableside.games import GAMES
from tableside.table.format import formats
from tableside.table.log.entries import Line, Log
from tableside.table.log.lines import line
from tableside.table.play.cast import Copy, Edit, Enlist, Hide, Remove, Retitle
from tableside.table.play.commands import NARRATOR, Actor, Way
from tableside.table.play.session import Session
from tableside.web.app.news import News

TABLE = Actor(frozenset())


class Scene(Session):
    """A game's sample, with its first foe as the Dragon and its first player as Hero."""

    def __init__(self, game):
        sample = game.sample()
        hero = replace(sample.protagonists[0], id="hero", name="Hero")
        foe = next(c for c in sample.cast if not c.is_protagonist)
        foe = replace(foe, id="dragon", name="Dragon", hidden=False, open_scores=False)
        super().__init__(game, replace(sample, cast=(hero, foe)))

    def edit(self, who="dragon", **changes):
        do(self, Edit(replace(self.encounter[who], **changes)))

    def told(self, actor=TABLE):
        return [each.text for each in self.lines(actor)]

    def undo_all(self):
        while self.past:
            self.undo()


@pytest.fixture(params=GAMES, ids=lambda listing: listing.key)
def new_scene(request):
    return lambda: Scene(request.param.rules())


@pytest.fixture
def scene(new_scene):
    return new_scene()


either_acts = pytest.mark.parametrize(
    "pair", [("hero", "dragon"), ("dragon", "hero")], ids="-".join
)


def test_the_table_reads_nothing_of_the_narrators_preparation(scene):
    do(scene, Enlist((replace(scene.encounter["dragon"], name="Vampire"),)))
    scene.edit(scene.encounter.cast[-1].id, name="Old pilgrim", open_scores=True)
    do(scene, Copy("dragon"), Hide("dragon", True), Remove("hero"), Retitle("The trap"))
    assert scene.told() == []
    assert len(scene.told(NARRATOR)) == 10


def test_a_reveal_that_was_undone_stays_unread_after_the_real_one(scene):
    do(scene, Hide("dragon", True), Hide("dragon", False))
    scene.undo()
    assert scene.told() == []
    do(scene, Hide("dragon", False))
    assert list(scene.lines(TABLE)) == [Line("Dragon is revealed.")]


@either_acts
def test_hiding_works_backwards_and_outlasts_removal(scene, pair):
    act(scene, *pair)
    before = scene.told()
    assert "Dragon" in str(before)
    do(scene, Hide("dragon", True))
    assert "Dragon" not in str(scene.told())
    do(scene, Remove("dragon"))
    assert "Dragon" not in str(scene.told())
    scene.undo()
    scene.undo()
    assert scene.told() == before


@either_acts
def test_those_who_leave_in_sight_stay_in_the_log(scene, pair):
    act(scene, *pair)
    before = scene.told()
    do(scene, Remove("dragon"), Remove("hero"))
    assert scene.told()[-len(before) :] == before


@either_acts
def test_what_was_done_while_hidden_stays_secret_after_the_reveal(scene, pair):
    do(scene, Hide("dragon", True))
    act(scene, *pair)
    before = scene.told()
    do(scene, Hide("dragon", False))
    assert scene.told() == ["Dragon is revealed.", *before]


@either_acts
def test_the_table_reads_the_name_that_a_character_has_now(scene, pair):
    act(scene, *pair)
    before = scene.told()
    scene.edit(name=r"Old \1 pilgrim")
    assert scene.told() == [text.replace("Dragon", r"Old \1 pilgrim") for text in before]
    assert "Dragon" in str(scene.told(NARRATOR))


def test_renaming_one_character_leaves_a_longer_name_alone(scene):
    scene.edit("hero", name="Dragon slayer")
    act(scene, "hero", "dragon")
    scene.edit(name="Newt")
    assert "Dragon slayer" in str(scene.told()) and "Newt slayer" not in str(scene.told())


@either_acts
def test_closing_a_foes_scores_leaves_what_the_table_would_have_had_without_them(new_scene, pair):
    shown, never = new_scene(), new_scene()
    shown.edit(open_scores=True)
    never.edit(open_scores=False)
    act(shown, *pair)
    act(never, *pair)
    assert shown.told() != never.told()
    shown.edit(open_scores=False)
    assert shown.told() == never.told()
    assert shown.view(TABLE) == never.view(TABLE)


def test_undoing_it_all_takes_a_foes_ledger_back(scene):
    scene.edit(open_scores=True)
    act(scene, "dragon", "hero")
    entry = next(e for e in scene.log if e.phrase in DRAWS and "dragon" in e.scores)
    ledger = line(scene.game.phrasebooks, entry)
    assert ledger.text in scene.told()
    scene.undo_all()
    assert ledger.text not in scene.told()
    assert ledger.text in scene.told(NARRATOR)


def test_a_players_undone_draw_stays_struck_out(scene):
    act(scene, "hero", "dragon")
    before = scene.told()
    scene.undo_all()
    assert before and list(scene.lines(TABLE)) == [Line(text, undone=True) for text in before]


def test_a_snapshots_log_keeps_a_foe_that_a_newer_link_has_taken_away(scene):
    act(scene, "hero", "dragon")
    before = scene.told()
    scene.advance(scene.game.encounter_type(title="Next", cast=scene.encounter.protagonists), [])
    assert scene.told(Actor(frozenset({"hero"}), Way.SNAPSHOT)) == before


def test_a_hidden_copy_changes_nothing_that_the_table_has(scene):
    phone = Headless().begin(scene.game, scene.encounter)
    phone.open("cast")
    phone.tap("Hidden copy of Dragon")
    session = phone.session
    assert [(c.name, c.hidden) for c in session.encounter.cast[1:]] == [
        ("Dragon", False),
        ("Dragon 2", True),
    ]
    assert (session.view(TABLE), list(session.lines(TABLE))) == (scene.view(TABLE), [])


def test_hiding_someone_does_not_have_the_rest_of_the_log_read_aloud_again(scene):
    act(scene, "hero", "dragon")
    news, lines = News(), [Line("Hero waits."), *scene.lines(TABLE), Line("Hero wakes.")]
    news.since_last("table", lines)
    assert news.since_last("table", [lines[0], lines[-1]]) == ""
    assert news.since_last("table", [Line("Dragon is revealed."), *lines]) == "Dragon is revealed."


def test_a_tap_reads_at_most_one_chunk_however_many_secrets_lie_behind_it(scene, monkeypatch):
    act(scene, "dragon", "hero")
    entries = [entry for entry in scene.log if "dragon" in entry.about]
    scene.log = Log()
    scene.log.extend(entries * (8000 // len(entries)))
    do(scene, Hide("dragon", True))
    assert scene.told() == []
    do(scene, Retitle("Later"))
    parsed, read = [], formats.read
    monkeypatch.setattr(formats, "read", lambda text: parsed.append(text) or read(text))
    assert list(islice(scene.lines(TABLE), 60)) == []
    assert len(parsed) <= 1


@either_acts
def test_an_old_name_leaves_the_ledgers_on_the_table(scene, pair):
    scene.edit(open_scores=True)
    act(scene, *pair)
    before = str(scene.view(TABLE))
    scene.edit(name="Old pilgrim")
    assert str(scene.view(TABLE)) == before.replace("Dragon", "Old pilgrim")
    scene.undo()
    assert str(scene.view(TABLE)) == before


@either_acts
@pytest.mark.parametrize("who", ["hero", "dragon"])
def test_a_name_that_is_also_another_word_is_changed_only_where_it_is_a_name(new_scene, pair, who):
    def played(name):
        scene = new_scene()
        scene.edit(open_scores=True)
        scene.edit(who, name=name)
        act(scene, *pair)
        return scene

    bill = played("Bill")
    words = set(re.findall(r"\b[A-Z]\w*|\d+", str(bill.told()))) - {"Bill", "Hero", "Dragon"}
    assert len(words) > 5
    for word in words:
        scene = played(word)
        scene.edit(who, name="Bill")
        assert (scene.told(), scene.view(TABLE)) == (bill.told(), bill.view(TABLE)), word
