"""The screens that build a trick, with its odds kept live beneath, and list the group's."""

from functools import partial

from tableside.games.ghostburn.actions import Action
from tableside.games.ghostburn.group_tricks import ForgetTrick
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.tricks import Plan, Trick
from tableside.table.play.moves import Move
from tableside.web.games.ghostburn.plan_form import PlanForm
from tableside.web.screens.play import dice_forms
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def declare(page: Page[Scene], who: str, saved: str = "", target: str = "") -> Node:
    """`saved` is the key of the saved trick to start from."""
    roller = page.view[who]
    fields = partial(PlanForm(page, roller).new, saved, target)
    return dice_forms.act(page, who, f"{roller.name}'s trick", fields, real_dice=True)


def changing(page: Page[Scene], old: Action) -> Plan:
    return PlanForm(page, page.view[old.plan.who]).changed(old.plan)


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
