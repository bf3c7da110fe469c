"""An action on the felt: where it stands, why, and what can be done about it next."""

from tableside.games.no_dice.actions import Action, Method, Ruling
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Discover, Reveal, Seal
from tableside.games.no_dice.declaring import Amend, Drop
from tableside.games.no_dice.methods import bidding_hindrance, hindrance, prospect
from tableside.games.no_dice.resolving import Resolve, Rule
from tableside.games.no_dice.scene import Scene
from tableside.table.words import listed
from tableside.web.games.no_dice.cover import hand_over
from tableside.web.games.no_dice.results import result
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, fold, spotlight, tag


def action_card(page: Page[Scene], action: Action, *, lit: bool = False) -> Node:
    title = page.view.describe(action.plan)
    moment = spotlight((action.id, action.method, action.sealed)) if lit else {}
    if action.method and action.outcome is not None:
        body = [_tags(action, action.method), result(page, action, action.outcome)]
    else:
        body = _contest(page, action) if action.is_blind else _known(page, action)
    return h.article(".felt.stack.tight", moment, id=f"action-{action.id}", aria_label=title)[
        h.h3[title], body, _corrections(page, action)
    ]


def _tags(action: Action, method: Method | None) -> Node:
    return h.div(".line")[tag(action.plan.kind.label), method and tag(method.label, "great")]


def _known(page: Page[Scene], action: Action) -> list[Node]:
    scene, plan = page.view, action.plan
    if scene[plan.who].sheet is None:
        return [h.p["The GM resolves this."]]
    method, reason = prospect(scene, action)
    if method is None:
        label = "Say what applies" if action.difficulty else "Set the difficulty"
        step = _may_amend(page, action) and page.link(label, "amend", action.id, look="primary")
        return [h.p[reason], buttons(step)]
    return [
        _tags(action, method),
        h.p["Difficulty: ", h.b[str(action.difficulty)], f". Uses {listed(plan.pools)}."],
        h.p(".hint")[reason],
        page.actor.plays(plan.who) and _resolving(page, action, method),
    ]


def _resolving(page: Page[Scene], action: Action, method: Method) -> Node:
    who = action.plan.who
    if reason := hindrance(page.view, who):
        return h.p[reason]
    if method is Method.AUTOMATIC:
        return buttons(page.button("Resolve", Resolve(action.id), look="primary"))
    if who in page.actor.seated:
        waiting = h.p[f"Waiting for {page.view[who].name}'s phone."]
        return [waiting, buttons(page.link("Share out the pools", "manual", who))]
    return buttons(page.link("Share out the pools", "manual", who, look="primary"))


def _contest(page: Page[Scene], action: Action) -> list[Node]:
    plan = action.plan
    is_priced = action.can_be_discovered and page.view[plan.who].sheet is not None
    is_committed = all(side in action.sealed for side in Side)
    return [
        _tags(action, Method.CONTEST),
        h.p(".hint")[prospect(page.view, action).reason],
        h.div(".sides")[[_envelope(page, action, side) for side in Side]],
        is_committed and page.button("Reveal", Reveal(action.id), look="primary"),
        is_priced and _price(page, action),
    ]


def _price(page: Page[Scene], action: Action) -> Node:
    price = action.plan.price
    pay = page.button(f"Pay {price} to discover it", Discover(action.id))
    return buttons(pay) or h.p[f"Discovering it costs {price}."]


def _envelope(page: Page[Scene], action: Action, side: Side) -> Node:
    is_sealed = side in action.sealed
    player = page.view.player_of(action.plan, side)
    label = f"{player.name if player else 'GM'}'s {side}"
    return h.div(".side", role="group", aria_label=label)[
        h.span(".hint")[label],
        h.span(class_=["envelope", not is_sealed and "open"], aria_hidden="true"),
        h.b["Sealed"] if is_sealed else _sealing(page, action, side),
    ]


def _sealing(page: Page[Scene], action: Action, side: Side) -> Node:
    """The way to an open envelope, which depends on who is holding the phone."""
    player, path = page.view.player_of(action.plan, side), ("seal", action.id, side)
    if not page.may(Seal(action.id, side, Bid())):
        on_gms_phone = not (player or page.actor.proposes)
        return "Hand the phone to the GM, who opens the bar above." if on_gms_phone else "Waiting"
    if player is None:
        if page.actor.calls_out and side.other not in action.sealed:
            return "Seal yours, then ask for it."
        return page.link("Seal the GM's number", *path, look="primary")
    can_wait = player.sheet and not player.is_unconscious
    if can_wait and (reason := bidding_hindrance(page.view, action, side)):
        return reason
    if player.id in page.actor.seated:
        return f"Waiting for {player.name}'s phone"
    if page.is_narrator:
        return h.button(".primary", hand_over(page.url(*path)))[f"Pass the phone to {player.name}"]
    return page.link(f"Seal {player.name}'s number", *path, look="primary")


def _corrections(page: Page[Scene], action: Action) -> Node:
    may_rule = page.may(Rule(action.id, Ruling()))
    if action.is_over:
        return may_rule and buttons(page.link("Rule on it", "overrule", action.id, look="quiet"))
    players = [
        page.link(f"Seal for {player.name}", "seal", action.id, side)
        for side in Side
        if page.is_narrator and action.is_blind and side not in action.sealed
        if (player := page.view.player_of(action.plan, side))
    ]
    return fold(
        f"more-{action.id}",
        "More",
        buttons(
            *players,
            _may_amend(page, action) and page.link("Change", "amend", action.id),
            may_rule and page.link("Settle it now", "overrule", action.id),
            page.button("Drop", Drop(action.id)),
        ),
    )


def _may_amend(page: Page[Scene], action: Action) -> bool:
    return not action.sealed and page.may(Amend(action.id, action.plan))
