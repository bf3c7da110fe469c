"""An action on the play screen: where it stands, why, and its moves."""

from tableside.games.no_dice.actions import Action
from tableside.games.no_dice.bids import Side
from tableside.games.no_dice.methods import bidding_hindrance, hindrance, resolution
from tableside.games.no_dice.scene import Scene
from tableside.web.games.no_dice.results import result
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import spotlight, tag


def action_card(page: Page[Scene], action: Action) -> Node:
    title, is_latest = page.view.describe_fully(action.plan), action is page.view.actions[-1]
    moment = spotlight((action.id, action.method, action.sealed)) if is_latest else {}
    return h.article(".felt.stack.tight", moment, id=f"action-{action.id}", aria_label=title)[
        h.h3[title], standing(page, action), page.offer(page.moves.about(action), title)
    ]


def standing(page: Page[Scene], action: Action) -> Node:
    scene, plan = page.view, action.plan
    if action.method and action.outcome is not None:
        tags = h.div(".line")[tag(plan.kind.label), tag(action.method.label, "great")]
        return [tags, result(page, action, action.outcome)]
    if not (scene[plan.who].sheet or action.is_blind):
        return h.p["The GM resolves this."]
    method, reason = resolution(scene, action)
    return [
        h.p[page.moves.terms(action)],
        h.p(".hint")[method and [h.b[method.label], ": "], reason],
        method and not action.confirmed and h.p["The GM has yet to confirm this."],
        action.is_ready and (delay := hindrance(scene, plan.who)) and h.p[delay],
        action.is_blind and h.div(".sides")[[_envelope(scene, action, side) for side in Side]],
    ]


def _envelope(scene: Scene, action: Action, side: Side) -> Node:
    is_sealed, player = side in action.sealed, scene.player_of(action.plan, side)
    label = f"{player.name if player else 'GM'}'s {side}"
    delay = bidding_hindrance(scene, action, side) if player else ""
    return h.div(".side", role="group", aria_label=label)[
        h.span(".hint")[label],
        h.span(class_=["envelope", not is_sealed and "open"], aria_hidden="true"),
        h.b["Sealed"] if is_sealed else delay or "Waiting",
    ]
