"""Notes, lines of one's own and the recap, through the screens of every game."""

import html
import re
from dataclasses import replace

import pytest

from support.acting import act, do
from support.filling import enter, reloaded
from support.headless import Headless
from tableside.games import GAMES
from tableside.table.format import formats
from tableside.table.model.gear import from_text
from tableside.table.model.notes import Note
from tableside.table.play.cast import Annotate, Edit, Hide, Remark
from tableside.table.play.commands import NARRATOR, Actor, Way
from tableside.table.sharing import links
from tableside.table.sharing.live import messages

TABLE = Actor(frozenset())
NOTES = (Note("Hush, a trap"), Note("Everyone smells smoke", secret=False))


@pytest.fixture(params=GAMES, ids=lambda listing: listing.key)
def phone(request):
    game = request.param.rules()
    sample = game.sample()
    hero = replace(sample.protagonists[0], id="hero", name="Hero")
    foe = next(c for c in sample.cast if not c.is_protagonist)
    foe = replace(foe, id="dragon", name="Dragon", hidden=False, open_scores=False)
    return Headless().begin(game, replace(sample, cast=(hero, foe)))


def alone(phone, on):
    label = f"For the {phone.app.current.ui.narrator} alone"
    name = re.findall(rf'name="([^"]*)"[^>]*>{label}', phone.browser.html)[-1]
    phone.handle("input", name, "on" * on)


def told(phone, actor=TABLE):
    return [line.text for line in phone.session.lines(actor)]


def write_line(phone, text, *, secret=False):
    phone.open("log")
    enter(phone, "Your line", text)
    if secret:
        alone(phone, True)
    phone.tap("Add to the log")


def recap(phone):
    phone.open("recap")
    return html.unescape(re.search(r"<textarea[^>]*>\n(.*?)</", phone.browser.html, re.DOTALL)[1])


def received(phone):
    """Everything that reaches the table, by the way that it gets there."""
    session = phone.session
    view = session.game.save(session.view(TABLE))
    ways = {"live": formats.write(messages.view_with_log(view, session.lines(TABLE)))}
    ways["the Narrator's recap"] = recap(phone)
    for table_view in (False, True):
        phone.app.show_table_view(table_view)
        phone.browser.announced.clear()
        phone.open("share")
        link = re.search(r'#/link/([\w-]+)"', phone.browser.html)[1]
        phone.tap("Save as a file")
        ways[f"link {table_view}"] = str(links.unpack(link)) + phone.browser.downloads.pop()[1]
    sheets = (f"{screen}/{who}" for screen in ("sheet", "notes") for who in ("hero", "dragon"))
    for path in ("", "cast", "more", "notes", "character/hero", "recap", *sheets, "log"):
        phone.open(path)
        ways[f"screen {path}"] = phone.browser.html
    phone.tap("Save as Markdown")
    phone.open("spreadsheet")
    for name in [name for name in phone.offered("content") if name.startswith("Save")]:
        phone.tap(name)
    assert len(phone.browser.downloads) >= 2
    return ways | dict(phone.browser.downloads) | {"spoken": str(phone.browser.announced)}


@pytest.mark.parametrize("open_scores", [False, True])
def test_secrets_are_in_nothing_that_the_table_receives(phone, open_scores):
    session = phone.session
    do(session, *(Annotate(NOTES, who) for who in ("", "hero", "dragon")))
    concept = "A wyrm" if open_scores else "Hush, a wyrm"
    dragon = replace(session.encounter["dragon"], concept=concept, gear=from_text(concept))
    do(session, Edit(replace(dragon, open_scores=open_scores)))
    do(session, Edit(replace(session.encounter["hero"], notes=(*NOTES, Note("Hush, a prince")))))
    do(session, Remark("Hush, they took the bait", secret=True), Remark("Hush, a slip"))
    session.undo()
    do(session, Remark("The smoke thickens"))
    act(session, "hero", "dragon")
    ways = received(phone)
    assert [way for way, text in ways.items() if "Hush" in text] == []
    open_to = ("live", "link False", "link True", "screen cast", "screen more", "screen sheet/hero")
    assert all("Everyone smells smoke" in ways[way] for way in open_to)
    assert all("smoke thickens" in ways[way] for way in ("live", "screen log", "screen recap"))


@pytest.mark.parametrize("who", ["", "hero"])
def test_a_note_is_secret_until_it_is_opened_to_the_table(phone, who):
    def notes(actor):
        view = reloaded(phone).session.view(actor)
        return (view[who] if who else view).notes

    phone.open(*(("sheet", who) if who else ("cast",)))
    phone.tap("Notes", "Write notes")
    enter(phone, "Note", " <b>Two</b>\nlines ")
    phone.tap("Add note")
    phone.tap("Save")
    assert (notes(NARRATOR), notes(TABLE)) == ((Note("<b>Two</b>\nlines"),), ())
    assert "<b>Two</b>\nlines" in phone.text
    phone.tap("Notes", "Edit the scene's notes")
    alone(phone, False)
    phone.tap("Save")
    assert notes(TABLE) == (Note("<b>Two</b>\nlines", secret=False),)
    assert told(phone) == []


def test_a_note_that_is_too_long_is_refused_and_kept_to_shorten(phone):
    phone.open("notes")
    enter(phone, "Note", "x" * 4001)
    assert "This has 4,001 letters, and there is room for 4,000." in phone.text
    assert phone.commands() == [] and "x" * 4001 in reloaded(phone).text


def test_the_character_form_takes_a_concept_and_gear_and_keeps_notes(phone):
    do(phone.session, Annotate(NOTES, "hero"))
    phone.open("character", "hero")
    enter(phone, "Concept", "Ferry pilot")
    phone.tap("Add thing")
    enter(phone, "Thing", "Rope")
    phone.tap("Save")
    phone.open("sheet", "hero")
    assert all(text in phone.text for text in ("Ferry pilot", "Rope", "Hush"))


@pytest.mark.parametrize(("hidden", "first"), [("", "Rat 1"), ("on", "Rat")])
def test_several_of_a_foe_join_in_one_step(phone, hidden, first):
    phone.open("character")
    enter(phone, "Name", "Rat")
    phone.handle("input", "f-role", phone.session.encounter["dragon"].role)
    phone.handle("input", "f-hidden", hidden)
    enter(phone, "How many", 3)
    phone.tap("Save")
    joined = [(c.name, c.hidden) for c in phone.session.encounter.cast[2:]]
    assert joined == [(name, bool(hidden)) for name in (first, "Rat 2", "Rat 3")]
    phone.tap("Undo")
    assert len(phone.session.encounter.cast) == 2


def test_the_narrators_line_stays_as_typed_and_waits_while_its_foe_is_hidden(phone):
    write_line(phone, "Dragon  takes\nwing.")
    do(phone.session, Edit(replace(phone.session.encounter["dragon"], name="Newt")))
    assert told(phone) == ["Dragon takes wing."]
    do(phone.session, Hide("dragon", True))
    assert told(phone) == []
    write_line(phone, "Newt waits.")
    assert phone.session.held_back() == ["Newt waits.", "Dragon takes wing."]
    write_line(phone, "Newt waits.", secret=True)
    assert (told(phone), told(phone, NARRATOR)[0]) == ([], "Secret: Newt waits.")


def test_a_player_writes_under_their_own_name_only(phone):
    phone.app.show_table_view(True)
    write_line(phone, "I keep the key.")
    assert told(phone) == ["Hero writes: “I keep the key.”"]
    seat = Actor(frozenset({"hero"}), Way.LIVE)
    for command in (Remark("x"), Remark("x", who="dragon"), Annotate(NOTES, "hero")):
        refusal = phone.session.play(command, seat, phone.app.rng)
        assert refusal.reason == "That move is not yours to make."


def test_the_recap_is_edited_and_saved(phone):
    write_line(phone, "We cross the river.")
    act(phone.session, "hero", "dragon")
    write_line(phone, "Night falls.")
    title, *lines = recap(phone).splitlines()
    assert title == phone.session.encounter.title
    assert (lines[1], lines[-1]) == ("• We cross the river.", "• Night falls.")
    enter(phone, "Recap", "A quiet night.")
    assert recap(reloaded(phone)) == "A quiet night."
    phone.tap("Save as a file")
    assert phone.browser.downloads[-1][1] == "A quiet night.\n"
    phone.tap("Start again")
    assert recap(phone).splitlines()[1:] == lines


def test_an_open_note_is_kept_back_while_it_names_someone_hidden(phone):
    note = Note("Dragon waits in the reeds", secret=False)
    do(phone.session, Annotate((note, *NOTES)))
    do(phone.session, Annotate((note,), "hero"))
    do(phone.session, Hide("dragon", True))
    seen = phone.session.view(TABLE)
    assert (seen.notes, seen["hero"].notes) == (NOTES[1:], ())
    do(phone.session, Hide("dragon", False))
    assert note in phone.session.view(TABLE).notes
