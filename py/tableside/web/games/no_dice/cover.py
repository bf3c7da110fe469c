"""Sealing a number behind a cover, on a phone that is passed from one side to the other."""

from dataclasses import replace

from tableside.games.no_dice.actions import Action
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Seal
from tableside.games.no_dice.defaults import bid_pools
from tableside.games.no_dice.effects import affected
from tableside.games.no_dice.methods import bidding_hindrance
from tableside.games.no_dice.scene import Scene
from tableside.table.format.formats import unique_name
from tableside.table.model.refusals import require
from tableside.table.model.words import numeral
from tableside.table.play.commands import Way
from tableside.web.games.no_dice import bid_fields
from tableside.web.games.no_dice.command_form import screen, tried
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import ledger, next_step


def seal(page: Page[Scene], action_id: str, side_name: str, visit: str = "") -> Node:
    require(side_name in tuple(Side), "There is no such screen.")
    action, side = page.view.action(action_id), Side(side_name)
    require(action.is_blind, "This contest is over.")
    require(side not in action.sealed, "This number is sealed. Nobody can see it or change it.")
    require(page.may(Seal(action.id, side, Bid())), "This number is not yours to seal.")
    if visit or page.actor.way is not Way.ONE_PHONE:
        return _bid_form(replace(page, form=page.form.unstored()), action, side)
    return _cover(page, action, side)


def _owner(scene: Scene, action: Action, side: Side) -> str:
    """Who works out a side's number."""
    player = scene.player_of(action.plan, side)
    return player.name if player else "the GM"


def _cover(page: Page[Scene], action: Action, side: Side) -> Node:
    who, lift = _owner(page.view, action, side), _lift(page.url("seal", action.id, side))
    # Well above the bar, where the button that seals is about to be.
    ways: Node = h.button(".primary", lift)["Lift the cover"]
    if page.is_narrator and page.view.player_of(action.plan, side):
        passing = h.button(".primary", _hand_over())[f"Pass the phone to {who}"]
        ways = [not page.view.is_hidden(action.plan) and passing, h.button(lift)[f"Seal for {who}"]]
    return [
        h.section(".felt.cover")[
            h.span(".envelope", aria_hidden="true"),
            h.h2[f"For {who}'s eyes only"],
            h.p[page.view.describe_fully(action.plan)],
            ways,
            h.p(".hint")["Everyone else, look away until the number is sealed."],
        ],
        next_step(page.cancel()),
    ]


def _bid_form(page: Page[Scene], action: Action, side: Side) -> Node:
    form, scene = page.form, page.view
    form.add(h.p[scene.describe_fully(action.plan)])
    bid = _bid(page, action, side)
    form.add(
        not bid.is_bare and ledger(bid.ledger), _warnings(scene, action.plan.holder(side), bid)
    )
    if (whole := affected(scene, action.plan, side, bid)) != bid.ledger:
        form.hint(f"With effects as they stand: {whole}.")
    command = Seal(action.id, side, bid)
    tried(page, command)
    submit = page.submit(f"Seal {numeral(bid.value)}", command, look="primary final")
    title = f"Seal {_owner(scene, action, side)}'s number"
    return screen(page, title, submit, "Once sealed, it cannot change.")


def _bid(page: Page[Scene], action: Action, side: Side) -> Bid:
    form, scene = page.form, page.view
    holder = scene.by_id.get(action.plan.holder(side))
    bidder = holder if holder and holder.sheet else None
    reason = bidding_hindrance(scene, action, side) if bidder else ""
    if reason:
        form.hint(f"No points can be bid. {reason}")
    is_gms = page.is_narrator or not scene.player_of(action.plan, side)
    if bidder and not reason and not (is_gms and form.toggle("plain", "Seal a plain number")):
        bid = bid_fields.from_pools(form, bidder, *bid_pools(bidder, action.plan, side))
    elif is_gms:
        bid = bid_fields.plain_number(form, scene.scale)
    else:
        bid = Bid()
    return bid_fields.with_modifiers(form, bid) if is_gms else bid


def _warnings(scene: Scene, who: str, bid: Bid) -> Node:
    return [
        h.p(".hint")[f"“{other.plan.name}” wants these points too, and gets what is left."]
        for other in scene.actions_of(who)
        if other.claims_its_pools and set(other.plan.pools) & set(bid.points)
    ]


@tap
def _hand_over(tab: Tab) -> None:
    """The GM's view is put away before the phone leaves their hand."""
    tab.show_table_view(True)


@tap
def _lift(tab: Tab, url: str) -> None:
    """The form gets an address of its own, which the browser's history is never told.

    So however it is left, by Back, a tab or a reload, coming again finds the cover down and no
    way to what had been typed.
    """
    tab.url = f"{url}/{unique_name()}"
