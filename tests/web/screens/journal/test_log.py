"""Looking back: headings, searching, edits and what a recap picks out."""

import html
import re
from dataclasses import replace

import pytest

from support.acting import SHORTHAND, do
from support.filling import enter
from support.headless import Headless
from tableside.games import find
from tableside.games.storyhammer.model.sheets import Attack, Stage
from tableside.games.storyhammer.model.vim import Life
from tableside.games.storyhammer.rules.wounds import OverruleLife
from tableside.table.log.recaps import recap
from tableside.table.play.cast import Edit, Hide, Remark
from tableside.table.play.commands import NARRATOR, Actor

TABLE = Actor(frozenset())


def narrating(key="storyhammer"):
    return Headless().begin(find(key).rules())


def outline(phone):
    """The log screen's headings and lines, from the top."""
    log = phone.browser.html.partition('class="log"')[2].partition("</section>")[0]
    return [html.unescape(text) for text in re.findall(r"<(?:h3|h4|li)[^>]*>([^<]+)", log)]


def newest(session, actor):
    return next((line.text for line in session.lines(actor)), None)


@pytest.fixture
def two_rounds():
    phone, game = narrating(), SHORTHAND["storyhammer"]
    do(phone.session, Remark("Zoë's boat lands."))
    game.start_rounds(phone.session)
    game.end_round(phone.session)
    do(phone.session, Remark("The boat sinks."), Remark("A boat of gold", secret=True))
    phone.open("log")
    return phone


def test_a_search_keeps_each_line_under_its_heading(two_rounds):
    enter(two_rounds, "Search the log", "BOAT s.")
    assert outline(two_rounds) == [
        "The Toll at Heron Ferry",
        *("Round 2", "The boat sinks."),
        *("Earlier", "Zoë's boat lands."),
    ]
    enter(two_rounds, "Search the log", "zoe\N{RIGHT SINGLE QUOTATION MARK}s")
    assert outline(two_rounds)[1:] == ["Zoë's boat lands."]


def test_the_table_cannot_search_for_a_secret(two_rounds):
    enter(two_rounds, "Search the log", "gold")
    assert outline(two_rounds)[-1] == "Secret: A boat of gold"
    two_rounds.app.show_table_view(True)
    two_rounds.open("log")
    enter(two_rounds, "Search the log", "gold")
    assert "No line matches." in two_rounds.text


def test_markdown_has_the_headings_oldest_first(two_rounds):
    two_rounds.tap("Save as Markdown")
    headings = re.findall("(?m)^#.*", two_rounds.browser.downloads[0][1])
    assert headings == ["# The Toll at Heron Ferry", "## Round 1", "## Round 2"]


def test_a_long_log_comes_a_hundred_lines_at_a_time_and_is_searched_whole():
    phone = narrating()
    do(phone.session, *(Remark(f"Line {n}.") for n in range(101)))
    phone.open("log")
    assert outline(phone)[-1] == "Line 1."
    enter(phone, "Search the log", "line 0.")
    assert outline(phone)[-1] == "Line 0." and "Show earlier" not in phone.text
    enter(phone, "Search the log", "")
    phone.tap("Show earlier")
    assert len(outline(phone)) == 102 and "Show earlier" not in phone.text


@pytest.mark.parametrize(
    ("key", "field"),
    [
        ("storyhammer", "abilities"),
        ("ghostburn", "abilities"),
        ("story-arc", "attributes"),
        ("no-dice", "stats"),
    ],
)
def test_an_edit_says_what_changed_and_the_table_reads_only_a_players(key, field):
    session = narrating(key).session

    def raised(character):
        scores = getattr(character.sheet, field)
        name, score = next(iter(scores.items()))
        sheet = replace(character.sheet, **{field: scores.plus(name, 1)})
        do(session, Edit(replace(character, sheet=sheet)))
        return f"{name} {score} → {score + 1}."

    foe = next(c for c in session.encounter.cast if not c.is_protagonist)
    change = raised(foe)
    assert newest(session, NARRATOR) == f"{foe.name}'s sheet is edited: {change}"
    assert newest(session, TABLE) is None
    hero = session.encounter.protagonists[0]
    line = f"{hero.name}'s sheet changes: {raised(hero)}"
    assert newest(session, NARRATOR) == newest(session, TABLE) == line


def test_a_foe_who_joins_the_party_does_not_bring_their_old_scores():
    session = narrating().session
    toll, role = session.encounter["toll"], session.encounter["isa"].role
    attacks = (replace(toll.sheet.attacks[0], speed=Stage.QUICK), Attack("Sling"))
    do(session, Edit(replace(toll, role=role, sheet=replace(toll.sheet, size=-1, attacks=attacks))))
    assert newest(session, NARRATOR) == (
        "Tollkeeper's sheet is edited: role antagonist → protagonist, size 1 → −1, "
        "Anchor chain speed Slow → Quick, gains Sling."
    )
    assert newest(session, TABLE) is None


def test_a_recap_has_deaths_but_none_that_was_undone_or_is_hidden():
    session = narrating().session
    do(session, *(OverruleLife(who, Life.DEAD) for who in ("d1", "toll", "isa")))
    session.undo()
    do(session, Hide("toll", True), Remark("The ferry is ours."))
    assert recap("Ferry", session.lines(TABLE)).splitlines() == [
        "Ferry",
        "",
        "• The Narrator rules that Deckhand 1 is dead.",
        "• The ferry is ours.",
    ]
