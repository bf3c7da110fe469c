"""Results that the app does not roll: real dice, and the Narrator's word."""

from collections.abc import Sequence

from tableside.games.story_arc.action_odds import need
from tableside.games.story_arc.pools import DEGREES, FACES
from tableside.games.story_arc.rolling import Overrule, Roll, rollable
from tableside.games.story_arc.scene import Scene
from tableside.table.model.refusals import require
from tableside.web.ui import html as h
from tableside.web.ui.dice import typed_dice
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def real_dice_of(page: Page[Scene], who: str) -> Node:
    """For an action that was just put on the table, whose id the button could not know."""
    led = [action for action in page.view.actions if action.plan.leader == who]
    require(led, "No action is waiting for its dice.")
    return real_dice(page, led[-1].id)


def real_dice(page: Page[Scene], action_id: str) -> Node:
    scene = page.view
    action = scene.action(action_id)
    pools = scene.ready(action)
    rollers = [who for who in rollable(scene, action, page.actor) if pools[who].dice]
    require(rollers and not page.actor.proposes, "There are no dice for you to enter.")
    who = _whose(page, "Whose dice", rollers)
    page.form.add(h.p[f"{scene[who].name}: {need(pools[who])}."])
    dice = typed_dice(page.form.within(who).about(pools[who].dice), pools[who].dice, FACES)
    return [
        h.h2["Real dice"],
        page.form.nodes,
        next_step(page.cancel(), page.submit("Score the dice", Roll(action_id, (who,), dice))),
    ]


def overrule(page: Page[Scene], action_id: str) -> Node:
    page, action = page.until_left(), page.view.action(action_id)
    require(page.may(Overrule(action_id, action.plan.leader, 0)), "Only the Narrator can overrule.")
    done = action.degrees
    page.form.add(h.p[page.view.describe(action.plan)])
    who = _whose(page, "Whose degrees", sorted(action.plan.members, key=done.__contains__))
    degrees = page.form.within(who).number("degrees", "Degrees", DEGREES, done.get(who, 1))
    return [
        h.h2["Set the degrees"],
        page.form.nodes,
        next_step(
            page.cancel(),
            page.submit("Set the degrees", Overrule(action_id, who, degrees)),
            note="The log will say that the Narrator ruled.",
        ),
    ]


def _whose(page: Page[Scene], label: str, among: Sequence[str]) -> str:
    if len(among) == 1:
        return among[0]
    return page.form.choice("who", label, {who: page.view[who].name for who in among}, among[0])
