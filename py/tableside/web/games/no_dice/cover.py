"""Sealing a number behind a cover, on a phone that is passed from one side to the other."""

from typing import TYPE_CHECKING

from tableside.games.no_dice.actions import Action
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Seal
from tableside.games.no_dice.methods import bidding_hindrance
from tableside.games.no_dice.scene import Scene
from tableside.table.formats import unique_name
from tableside.table.refusals import require
from tableside.table.words import numeral
from tableside.web.games.no_dice import bid_fields
from tableside.web.games.no_dice.trial import tried
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import ledger, next_step

if TYPE_CHECKING:
    from tableside.web.app.app import App


def seal(page: Page[Scene], action_id: str, side_name: str, visit: str = "") -> Node:
    require(side_name in tuple(Side), "There is no such screen.")
    action, side = page.view.action(action_id), Side(side_name)
    require(action.is_blind, "This contest is over.")
    require(side not in action.sealed, "This number is sealed. Nobody can see it or change it.")
    require(page.may(Seal(action.id, side, Bid())), "This number is not yours to seal.")
    is_own_phone = page.actor.proposes or page.actor.calls_out
    if is_own_phone or visit:
        return _bid_form(page, action, side)
    return _cover(page, action, side)


def _owner(scene: Scene, action: Action, side: Side) -> str:
    """Who works out a side's number."""
    player = scene.player_of(action.plan, side)
    return player.name if player else "the GM"


def _cover(page: Page[Scene], action: Action, side: Side) -> Node:
    who = _owner(page.view, action, side)
    return [
        h.section(".felt.cover")[
            h.span(".envelope", aria_hidden="true"),
            h.h2[f"For {who}'s eyes only"],
            h.p[page.view.describe(action.plan)],
            # Well above the bar, where the button that seals is about to be.
            h.button(".primary", _lift(page.url("seal", action.id, side)))["Lift the cover"],
            h.p(".hint")["Everyone else, look away until the number is sealed."],
        ],
        next_step(page.cancel()),
    ]


def _bid_form(page: Page[Scene], action: Action, side: Side) -> Node:
    form, scene = page.form, page.view
    form.add(h.p[scene.describe(action.plan)])
    bid = _bid(page, action, side)
    form.add(
        not bid.is_bare and ledger(bid.ledger), _warnings(scene, action.plan.holder(side), bid)
    )
    command = Seal(action.id, side, bid)
    tried(page, command)
    return [
        h.h2[f"Seal {_owner(scene, action, side)}'s number"],
        form.nodes,
        next_step(
            page.cancel(),
            page.submit(f"Seal {numeral(bid.value)}", command, look="primary final"),
            note="Once sealed, it cannot change.",
        ),
    ]


def _bid(page: Page[Scene], action: Action, side: Side) -> Bid:
    form, scene = page.form, page.view
    holder = scene.by_id.get(action.plan.holder(side))
    bidder = holder if holder and holder.sheet else None
    reason = bidding_hindrance(scene, action, side) if bidder else ""
    if reason:
        form.hint(f"No points can be bid. {reason}")
    is_gms = page.is_narrator or not scene.player_of(action.plan, side)
    if bidder and not reason and not (is_gms and form.toggle("plain", "Seal a plain number")):
        bid = bid_fields.from_pools(form, bidder, *_suggested(scene, action, side))
        bid = bid_fields.with_complications(form, bid)
    elif is_gms:
        bid = bid_fields.plain_number(form, scene.scale)
    else:
        bid = Bid()
    return bid_fields.with_modifiers(form, bid) if is_gms else bid


def _suggested(scene: Scene, action: Action, side: Side) -> tuple[str | None, str]:
    """An NPC's own action starts from what the GM said applies. A player has to judge that."""
    plan = action.plan
    if side is Side.SCORE and plan.pools and not scene.player_of(plan, side):
        return plan.ability, plan.stat
    return None, ""


def _warnings(scene: Scene, who: str, bid: Bid) -> Node:
    return [
        h.p(".hint")[f"“{other.plan.name}” wants these points too, and gets what is left."]
        for other in scene.actions_of(who)
        if other.claims_its_pools and set(other.plan.pools) & set(bid.points)
    ]


@tap
def hand_over(app: "App", url: str) -> None:
    """The GM's view is put away before the phone leaves their hand."""
    app.show_table_view(True)
    app.go(url)


@tap
def _lift(app: "App", url: str) -> None:
    """The form gets an address of its own, which the browser's history is never told.

    So however it is left, by Back, a tab or a reload, coming again finds the cover down and no
    way to what had been typed.
    """
    app.url = f"{url}/{unique_name()}"
