"""An action in full: its terms, how it is resolved and why, and the ledger of each number."""

from collections.abc import Iterable

from tableside.games.no_dice import effects
from tableside.games.no_dice.actions import Action, Method
from tableside.games.no_dice.bids import Side
from tableside.games.no_dice.methods import resolution
from tableside.games.no_dice.scene import Scene
from tableside.table.model.ledger import Term
from tableside.table.model.words import listed, signed
from tableside.table.play.moves import Moves
from tableside.web.games.no_dice.pools import pools
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import ledger, tag


def working(moves: Moves[Scene], action: Action) -> Node:
    view, plan = moves.view, action.plan
    title, actor = h.p[view.describe_fully(plan)], view[plan.who]
    if action.method:
        tags = h.div(".line")[tag(plan.kind.label), tag(action.method.label, "great")]
        return [title, tags, _result(action)]
    if not (actor.sheet or action.is_blind):
        return [title, h.p["The GM resolves this."]]
    method, reason = resolution(view, action)
    return [
        title,
        h.p[moves.terms(action)],
        h.p[method and [h.b[method.label], ": "], reason],
        [
            h.p[f"Effects on the {side}: {_listed(terms)}."]
            for side in Side
            if (terms := effects.terms(view, plan, side))
        ],
        not action.is_blind and bool(plan.pools) and pools(actor, plan.pools),
    ]


def _result(action: Action) -> Node:
    ruling, applied = action.ruling, listed(action.plan.pools)
    bids = [side for side in Side if action.bid(side)]
    modifiers = _listed(ruling.modifiers)
    return [
        [
            h.div(".stack.tight")[h.h3[side.capitalize()], ledger(action.ledger(side))]
            for side in bids
        ],
        action.method is Method.CONTEST and applied and h.p[f"{applied} applied."],
        modifiers and h.p[f"Outcome Modifiers: {modifiers}."],
        bool(bids) and ruling.outcome is not None and h.p["The GM set this Outcome."],
        ruling.meaning and h.p[ruling.meaning],
    ]


def _listed(terms: Iterable[Term]) -> str:
    return listed(f"{term.label} {signed(term.amount)}" for term in terms)
