"""The Narrator's ready-made checks: writing one down, and calling it for one of the party."""

from tableside.table.model.encounter import Character
from tableside.table.model.ready_checks import MOST_CHECKS, ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.model.words import numeral
from tableside.table.play.check_rules import AddCheck, RemoveCheck
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step


def ready_checks(page: AnyPage) -> Node:
    page.require_narrator()
    checks = page.view.checks
    if len(checks) < MOST_CHECKS:
        with page.form.section("A new check"):
            _new_check(page)
    return [
        h.h2["Ready-made checks"],
        h.p(".hint")["Tap who attempts one. The table sees nothing of it until then."],
        bool(checks) and h.ul(".grid")[[_panel(page, check) for check in checks]],
        page.form.nodes,
        next_step(page.cancel(label="Back to play", look="primary")),
    ]


def _new_check(page: AnyPage) -> None:
    form, rules = page.form, page.game.ready_checks
    scores = {score: score for score in rules.scores(page.view)}
    name = form.text("name", "What is attempted")
    if scores:
        score = form.choice("score", "It takes", scores, compact=True)
    else:  # Where scores are the party's own, a prepared scene knows of none.
        score = form.text("typed", "It takes")
    if isinstance(rules.difficulties, range):
        difficulty = form.number("difficulty", "Difficulty", rules.difficulties, rules.usual)
    else:
        difficulty = form.choice("difficulty", "Difficulty", rules.difficulties, rules.usual)
    adding = AddCheck(ReadyCheck(name, score, difficulty))
    form.add(buttons(page.submit("Add the check", adding, "checks", look="")))


def _panel(page: AnyPage, check: ReadyCheck) -> Node:
    named = page.game.ready_checks.difficulties
    difficulty = None if isinstance(named, range) else named.get(check.difficulty)
    removing = f"Put away: {check.name}"
    return h.li(".panel.stack")[
        h.p[h.b[check.name], f": {check.score}, {difficulty or numeral(check.difficulty)}"],
        buttons(
            *(_calling(page, check, each) for each in page.view.protagonists),
            page.button("Put away", RemoveCheck(check.name), look="quiet", name=removing),
        ),
    ]


def _calling(page: AnyPage, check: ReadyCheck, character: Character) -> Node:
    try:
        command = page.game.ready_checks.call(page.view, check, character.id)
    except Refused as refused:
        return h.span(".hint")[str(refused)]
    name = f"{character.name}: {check.name}"
    return h.button(page.sending(command, page.url()), aria_label=name)[character.name]
