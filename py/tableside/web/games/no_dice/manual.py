"""The Manual screen: sharing a character's pools among competing actions, and ordering them."""

from collections import Counter

from tableside.games.no_dice.actions import Action, Method
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.characters import positive
from tableside.games.no_dice.defaults import even_shares
from tableside.games.no_dice.effects import affected
from tableside.games.no_dice.methods import pending
from tableside.games.no_dice.phrases import verdict
from tableside.games.no_dice.resolving import Share, ShareOut
from tableside.games.no_dice.scene import Scene
from tableside.table.model.refusals import require
from tableside.table.model.words import listed, numeral
from tableside.web.games.no_dice.command_form import screen, tried
from tableside.web.games.no_dice.pools import pools, purse
from tableside.web.ui import html as h
from tableside.web.ui import widgets
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons


def manual(page: Page[Scene], who: str) -> Node:
    require(page.actor.plays(who), "That character is not yours to play.")
    form, actor = page.form, page.view[who]
    declared = pending(page.view, who, Method.MANUAL)
    actions = _in_order(form, declared)
    require(actions, f"{actor.name} has no Manual action to resolve.")
    wanted = dict.fromkeys(pool for action in actions for pool in action.plan.pools)
    # Odd points go by the order of declaring, so that none moves when the order here does.
    evenly = {share.action: share for share in even_shares(actor, declared)}
    with form.group(h.div(".grid")):
        shares = tuple(
            _share(form, page.view, actions, at, evenly[a.id]) for at, a in enumerate(actions)
        )
    total = sum((Counter(share.points) for share in shares), Counter[str]())
    command = ShareOut(who, shares)
    tried(page, command)
    over = listed(f"{n - actor.left(p)} {p}" for p, n in total.items() if n > actor.left(p))
    submit = page.submit("Resolve in this order" if len(actions) > 1 else "Resolve", command)
    left, note = purse("Left to share", pools(actor, wanted, total)), over and f"Take back {over}."
    return screen(page, f"Share out {actor.name}'s pools", submit, note, left)


def _in_order(form: Form, actions: list[Action]) -> list[Action]:
    order = form.value("order").split()
    return sorted(actions, key=lambda a: order.index(a.id) if a.id in order else len(order))


def _share(form: Form, view: Scene, actions: list[Action], at: int, even: Share) -> Share:
    action = actions[at]
    name, actor = action.plan.name, view[action.plan.who]
    difficulty = affected(view, action.plan, Side.DIFFICULTY, action.difficulty or Bid()).value
    with form.section(f"{at + 1}. {name}"):
        points = {
            pool: form.within(action.id).number(
                pool, pool, range(left + 1), even.points.get(pool, 0)
            )
            for pool in action.plan.pools
            if (left := actor.left(pool))
        }
        score = affected(view, action.plan, Side.SCORE, Bid(positive(points))).value
        form.add(
            h.p[f"{numeral(score)} against {numeral(difficulty)}"], _verdict(score - difficulty)
        )
        if at:
            order = [each.id for each in actions]
            order.insert(at - 1, order.pop(at))
            earlier = form.setting("order", " ".join(order))
            form.add(buttons(h.button(earlier, aria_label=f"Do earlier: {name}")["Do earlier"]))
    return Share(action.id, positive(points))


def _verdict(outcome: int) -> Node:
    tone: widgets.Tone = "near" if outcome == 0 else "good" if outcome > 0 else "bad"
    return widgets.verdict(verdict(outcome).in_words(), tone)
