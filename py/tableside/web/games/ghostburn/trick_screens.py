"""The screens that build a trick, with its odds kept live beneath, and list the group's."""

from dataclasses import replace

from tableside.games.ghostburn.declaring import Amend, Declare, ForgetTrick
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.tricks import Plan, Trick
from tableside.table.model.refusals import require
from tableside.table.play.moves import Move
from tableside.web.games.ghostburn.odds_panel import ladder, odds_panel
from tableside.web.games.ghostburn.plan_form import PlanForm
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step, workbench


def declare(page: Page[Scene], who: str, saved: str = "", target: str = "") -> Node:
    """`saved` is the key of the saved trick to start from."""
    roller = page.view[who]
    require(page.actor.plays(who), f"{roller.name} is not yours to play.")
    plan = page.form.attempt(lambda: PlanForm(page, roller).new(saved, target))
    later = plan and page.making_room(Declare(plan, roll=False))
    if page.actor.proposes:
        ends = [page.submit("Ask the GM", later)]
    elif plan and page.form.is_valid and not page.view.stakes_for(plan):
        ends = [page.submit("See the odds", later)]
    else:
        ends = [
            page.submit("Real dice", later, "dice", who, look=""),
            page.submit("Roll", later and replace(later, roll=True)),
        ]
        if page.is_narrator and roller.is_protagonist:
            page.form.add(page.submit(f"Set it up for {roller.name} to roll", later, look=""))
    return _screen(page, f"{roller.name}'s trick", plan, ends)


def amend(page: Page[Scene], action_id: str) -> Node:
    old = page.view.action(action_id).plan
    require(page.may(Amend(action_id, old)), "Only the GM can change a trick on the table.")
    roller = page.view[old.who]
    plan = page.form.attempt(lambda: PlanForm(page, roller).changed(old))
    end = page.submit("Save", plan and page.making_room(Amend(action_id, plan)))
    return _screen(page, f"Change {roller.name}'s trick", plan, [end])


def shared(page: Page[Scene]) -> Node:
    """The tricks that every player's character has."""
    entries = [_entry(page, trick) for trick in page.view.tricks]
    return [
        h.div(".stack.prose")[
            h.h2["The group's tricks"],
            bool(entries) and h.ul(".list")[entries],
            h.p(".hint")["To add one, name it under More options in a trick's form."],
        ],
        next_step(page.cancel(label="Back to play", look="primary")),
    ]


def _entry(page: Page[Scene], trick: Trick) -> Node:
    scores = " + ".join(filter(None, (trick.ability, trick.skill)))
    forget = Move("Forget", ForgetTrick(trick.name))
    return h.li(".panel.entry")[
        h.p[h.b[trick.name], h.span(".hint")[scores]],
        page.may(ForgetTrick(trick.name))
        and h.button(".quiet", page.making(forget, ends=False), aria_label=f"Forget {trick.name}")[
            forget.words
        ],
    ]


def _screen(page: Page[Scene], title: str, plan: Plan | None, ends: list[Node]) -> Node:
    working: Node = h.p(".hint")["The odds appear once the form is complete."]
    note = ""
    if plan and page.form.is_valid:
        if stakes := page.view.stakes_for(plan):
            working, note = [odds_panel(stakes), ladder(stakes)], stakes.headline
        else:
            working = h.p(".hint")["Only the GM knows this difficulty. Go on to see the odds."]
    return [
        workbench(title, page.form.nodes, working),
        next_step(page.cancel(), *ends, note=note),
    ]
