"""The two other ways to settle a trick: real dice, and the GM's word."""

from tableside.games.ghostburn.levels import DICE, FACES, Outcome
from tableside.games.ghostburn.rolling import Overrule, Roll
from tableside.games.ghostburn.scene import Scene
from tableside.table.model.refusals import Refused, require
from tableside.web.games.ghostburn.glossary import TERMS
from tableside.web.ui import html as h
from tableside.web.ui.dice import typed_dice
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def real_dice(page: Page[Scene], who: str, action_id: str = "") -> Node:
    """Their latest trick unless one is named, as a form cannot know the id of a new one."""
    scene = page.view
    action = scene.action(action_id) if action_id else scene.latest_of(who)
    stakes = action and not action.is_over and scene.stakes_of(action)
    if not (action and stakes and page.may(Roll(action.id))):
        raise Refused("There is no trick here for you to roll.")
    form = page.form.about(action.id)
    form.add(h.p[scene.describe(action.plan)])
    dice = typed_dice(form, DICE, FACES)
    if stakes.opposed:
        dice += typed_dice(form, DICE, FACES, "GM's dice")
    form.hint("Tap 10 for a die that shows 0.")
    return [
        h.h2["Real dice"],
        form.nodes,
        next_step(
            page.cancel(),
            page.submit("Use these dice", Roll(action.id, dice)),
            note=stakes.headline,
        ),
    ]


def overrule(page: Page[Scene], action_id: str) -> Node:
    require(page.may(Overrule(action_id, Outcome.SUCCESS)), "Only the GM can overrule.")
    page, action = page.until_left(), page.view.action(action_id)
    outcomes = {outcome: outcome.value for outcome in action.plan.trick.mode.outcomes}
    page.form.add(h.p[page.view.describe(action.plan)])
    outcome = page.form.choice("outcome", "Outcome", outcomes, action.outcome or Outcome.SUCCESS)
    page.form.hint(TERMS[outcome])
    return [
        h.h2["Overrule" if action.outcome else "Waive the roll"],
        page.form.nodes,
        next_step(
            page.cancel(),
            page.submit("Rule the outcome", Overrule(action_id, outcome)),
            note="The log will say that the GM ruled.",
        ),
    ]
