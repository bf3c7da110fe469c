"""The Narrator's prepared checks: writing one down, and calling it in the middle of a fight."""

from collections.abc import Callable, Iterable
from typing import Any

from tableside.table.model.encounter import AnyEncounter, Character
from tableside.table.model.notes import LONGEST_TEXT
from tableside.table.model.ready_checks import MOST_CHECKS, ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.play.check_rules import AddCheck, RemoveCheck
from tableside.web.screens.play.props import terms
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.notes import written
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step


def ready_checks(page: AnyPage) -> Node:
    page.require_narrator()
    checks = page.view.checks
    if len(checks) < MOST_CHECKS:
        with page.form.section("A new check"):
            adding = AddCheck(_fields(page, None))
            page.form.add(buttons(page.submit("Add the check", adding, "checks", look="")))
    return [
        h.h2["Prepared checks"],
        h.p(".hint")["They lie on your felt. The table sees nothing of one until it is tried."],
        bool(checks) and h.ul(".grid")[[_panel(page, check) for check in checks]],
        page.form.nodes,
        next_step(page.cancel(label="Back to play", look="primary")),
    ]


def edit(page: AnyPage, place: str) -> Node:
    page.require_narrator()
    old = {str(at): check for at, check in enumerate(page.view.checks)}.get(place)
    if old is None:
        raise Refused("That check has been put away.")
    page = page.about(old.name)
    saving = AddCheck(_fields(page, old), old.name)
    page.form.add(buttons(page.submit("Put it away", RemoveCheck(old.name), look="quiet")))
    return [h.h2[old.name], page.form.nodes, next_step(page.cancel(), page.submit("Save", saving))]


def _fields(page: AnyPage, old: ReadyCheck | None) -> ReadyCheck:
    form, attempt = page.form, page.moves.attempt
    steps, usual = attempt.scale(page.view)
    name = form.text("name", "What is attempted", old.name if old else "")
    score, aid, difficulty = (old.score, old.aid, old.difficulty) if old else ("", "", usual)
    # Where scores are the party's own, a prepared scene knows of none.
    if scores := _known(page.view, attempt.scores, score):
        score = form.choice("score", "It takes", scores, score, compact=True)
    else:
        score = form.text("typed", "It takes", score)
    if aids := _known(page.view, attempt.aids, aid):
        aids = {"": "Whichever each usually brings"} | aids
        aid = form.choice("aid", attempt.aid_name, aids, aid, compact=True)
    elif attempt.aid_name and not scores:
        aid = form.text("typed-aid", attempt.aid_name, aid, required=False)
    if isinstance(steps, range):
        difficulty = form.number("difficulty", "Difficulty", steps, difficulty)
    elif len(steps) > 1:
        difficulty = form.choice("difficulty", "Difficulty", steps, difficulty)
    clue = form.prose(
        "clue", "A clue that a success reveals", old.clue if old else "", LONGEST_TEXT
    )
    for_all = form.toggle("all", "The whole table gets the clue", bool(old and old.for_all))
    return ReadyCheck(name, score, difficulty, aid, clue.strip(), for_all)


def _known(
    view: AnyEncounter, names_of: Callable[[Any, Any], Iterable[str]], chosen: str
) -> dict[str, str]:
    names = {name: name for each in (None, *view.protagonists) for name in names_of(view, each)}
    return names | {chosen: chosen} if names and chosen else names


def _panel(page: AnyPage, check: ReadyCheck) -> Node:
    place = page.view.checks.index(check)
    return h.li(".panel.stack")[
        h.p[h.b[check.name], f": {terms(page, check)}"],
        check.clue and written(check.clue),
        buttons(
            *(_calling(page, check, each) for each in page.view.protagonists),
            page.link("Edit", "check", place, look="quiet", name=f"Edit: {check.name}"),
        ),
    ]


def _calling(page: AnyPage, check: ReadyCheck, character: Character) -> Node:
    try:
        move = page.moves.trying(page.moves.attempt((character.id,), check))
    except Refused as refused:
        return h.span(".hint")[str(refused)]
    return page.move(move._replace(words=character.name), name=f"{character.name}: {check.name}")
