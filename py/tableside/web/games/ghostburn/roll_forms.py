"""The two other ways to settle a trick: real dice, and the GM's word."""

from tableside.games.ghostburn.levels import DICE, FACES, Outcome
from tableside.games.ghostburn.rolling import Overrule, Roll
from tableside.games.ghostburn.scene import Scene
from tableside.table.refusals import Refused, require
from tableside.web.games.ghostburn.glossary import TERMS
from tableside.web.games.ghostburn.prospects import headline
from tableside.web.ui import html as h
from tableside.web.ui.dice import typed_dice
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def real_dice(page: Page[Scene], who: str) -> Node:
    """Found by its roller, since the form that leads here cannot know a new attempt's id."""
    scene = page.view
    attempt = next((a for a in scene.actions if a.plan.who == who and not a.outcome), None)
    stakes = attempt and scene.stakes_of(attempt)
    if not (attempt and stakes and page.may(Roll(attempt.id))):
        raise Refused("There is no trick here for you to roll.")
    form = page.form.about(attempt.id)
    form.add(h.p[scene.describe(attempt.plan)])
    with form.group(h.div(".grid.typed-dice")):
        dice = typed_dice(form, DICE, FACES)
        if stakes.opposed:
            dice += typed_dice(form, DICE, FACES, "GM's die")
    form.hint("Enter 10 for a die that shows 0.")
    return [
        h.h2["Real dice"],
        form.nodes,
        next_step(
            page.cancel(),
            page.submit("Use these dice", Roll(attempt.id, dice)),
            note=headline(stakes),
        ),
    ]


def overrule(page: Page[Scene], attempt_id: str) -> Node:
    require(page.may(Overrule(attempt_id, Outcome.SUCCESS)), "Only the GM can overrule.")
    page, attempt = page.until_left(), page.view.action(attempt_id)
    outcomes = {outcome: outcome.value for outcome in attempt.plan.trick.mode.outcomes}
    page.form.add(h.p[page.view.describe(attempt.plan)])
    outcome = page.form.choice("outcome", "Outcome", outcomes, attempt.outcome or Outcome.SUCCESS)
    page.form.hint(TERMS[outcome])
    return [
        h.h2["Overrule" if attempt.outcome else "Waive the roll"],
        page.form.nodes,
        next_step(
            page.cancel(),
            page.submit("Rule the outcome", Overrule(attempt_id, outcome)),
            note="The log will say that the GM ruled.",
        ),
    ]
