"""Real dice for a point that rolls some."""

from tableside.games.own.description.rules import Spend
from tableside.games.own.points import SpendPoint, offer
from tableside.games.own.scene import Scene
from tableside.table.dice.handfuls import size
from tableside.table.model.refusals import Refused
from tableside.table.model.words import counted
from tableside.web.ui import html as h
from tableside.web.ui.dice import typed_dice
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def real_dice(page: Page[Scene], action_id: str, who: str, way: str) -> Node:
    scene, action = page.view, page.view.action(action_id)
    result = action.result(who)
    offered = offer(scene, action, who, Spend(way)) if way in tuple(Spend) else None
    if not (result and offered and page.actor.plays(who)) or page.actor.proposes:
        raise Refused("There are no dice for you to enter.")
    form, dice = page.form.about(result.dice, result.points), list[int]()
    form.add(h.p[scene.describe(action.plan)])
    for at, handful in enumerate(offered.handfuls):
        dice += typed_dice(form.within(at), handful, handful.label or "The new dice")
    if missing := size(offered.handfuls) - len(dice):
        form.incomplete(f"Tap in {counted(missing, 'more die', 'more dice')}.")
    spending = SpendPoint(action_id, who, Spend(way), result.points, tuple(dice))
    return [
        h.h2["Spend a point"],
        page.form.nodes,
        next_step(page.cancel(), page.submit("Use these dice", spending)),
    ]
