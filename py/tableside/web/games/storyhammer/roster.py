"""The cast as it stands in play: Vim, Perk Cards, and what each character can do next."""

from collections.abc import Sequence

from tableside.games.storyhammer.actions import Action, Pace
from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.declaring import Adjust, Declare, Pass
from tableside.games.storyhammer.fight import Fight, Phase, Round
from tableside.games.storyhammer.plans import Evasion, Plan
from tableside.table.encounter import Role
from tableside.web.games.storyhammer import steps
from tableside.web.games.storyhammer.cards import face
from tableside.web.games.storyhammer.presets import attack_key
from tableside.web.games.storyhammer.vim import state_tag, vim_bar
from tableside.web.screens.cast import name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, tag

LEADS_FIRST = (Role.PROTAGONIST, Role.NEUTRAL, Role.ANTAGONIST)
LEADS_LAST = (Role.NEUTRAL, Role.ANTAGONIST, Role.PROTAGONIST)


def roster(page: Page[Fight], order: Sequence[Role] = LEADS_FIRST) -> Node:
    """A player's own characters come first."""
    cast = sorted(in_order(page.view.cast, order), key=lambda each: not page.actor.plays(each.id))
    return page.roster(cast, lambda each: _row(page, each))


def in_order(cast: Sequence[Character], order: Sequence[Role]) -> list[Character]:
    return sorted(cast, key=lambda character: order.index(character.role))


def _row(page: Page[Fight], character: Character) -> Node:
    round_, name = page.view.round, character.name
    mine = _is_mine(page, character)
    to_vim = mine and page.link("Vim", "vim", character.id, look="quiet", name=f"Vim: {name}")
    return h.li(
        class_=["panel stack tight", character.role], id=f"row-{character.id}", aria_label=name
    )[
        h.div(".line")[
            name_line(character),
            state_tag(character),
            h.span(".cards.held")[[face(card, look="small") for card in character.perks]],
        ],
        vim_bar(character, to_vim),
        _in_round(page, character, round_) if round_ else mine and _lone(page, character),
    ]


def _is_mine(page: Page[Fight], character: Character) -> bool:
    return page.actor.plays(character.id) and character.sheet is not None


def _lone(page: Page[Fight], character: Character) -> Node:
    if any(a.is_open and character.id in a.plan.members for a in page.view.lone_actions):
        return h.p(".hint")["Finish their hand on the card table first."]
    name = f"Act: {character.name}"
    if not character.can_act:
        # They may still have a Will-to-Live draw to make.
        return buttons(page.link("Act", "act", character.id, look="quiet", name=name))
    last = page.view.last_plan(character.id)
    return buttons(
        page.link("Act", "act", character.id, look="primary", name=name),
        *_attacks(page, character, "act"),
        last and steps.repeat_button(page, last, f"Repeat {last.title}"),
    )


def _in_round(page: Page[Fight], character: Character, round_: Round) -> Node:
    fight, who = page.view, character.id
    action = fight.declared.get(who)
    if round_.phase is not Phase.DECLARE:
        late = page.is_narrator and character.can_act and not action
        name = f"Declare late: {character.name}"
        return late and buttons(page.link("Declare late", "declare", who, look="quiet", name=name))
    if action:
        return _declared(page, character, action)
    if not character.can_act:
        return None
    if who in round_.passed:
        again = page.link(
            "Declare", "declare", who, look="quiet", name=f"Declare: {character.name}"
        )
        return h.div(".line")[tag("Passes"), page.actor.plays(who) and again]
    if not _is_mine(page, character):
        return h.p(".hint")["Still to declare"]
    previous = next((plan for plan in round_.previous if who in plan.members), None)
    return buttons(
        previous and _repeat(page, previous),
        *_attacks(page, character, "declare"),
        page.link("Dodge", "declare", who, Evasion.DODGE, name=f"Dodge: {character.name}"),
        page.link("Other", "declare", who, name=f"Other action: {character.name}"),
        page.button("Pass", Pass(who), look="quiet", name=f"Pass: {character.name}"),
    )


def _declared(page: Page[Fight], character: Character, action: Action) -> Node:
    name = character.name
    when = "Biding" if action.is_biding else action.stage.label
    line = h.p[tag(when, "good"), " ", page.view.describe(action.plan)]
    if not action.bided:
        waits = not (action.confirmed or page.is_narrator)
        return [line, waits and steps.WAITING, buttons(*steps.corrections(page, action))]
    label, pace = ("Perform", Pace.PLANNED) if action.is_biding else ("Keep biding", Pace.BIDE)
    return [
        line,
        buttons(
            page.button(label, Adjust(action.id, pace), name=f"{label}: {name}"),
            page.actor.plays(character.id)
            and page.link("Switch, at +1", "declare", character.id, name=f"Switch: {name}"),
            *steps.corrections(page, action),
        ),
    ]


def _repeat(page: Page[Fight], plan: Plan) -> Node:
    fight = page.view
    free = (fight[who].can_act and who not in fight.declared for who in plan.members)
    if fight.obstacle(plan) or not all(free):
        return None
    name = f"Repeat ({fight.describe(plan)})"
    return page.button(f"Repeat {plan.title}", Declare((plan,)), name=name)


def _attacks(page: Page[Fight], character: Character, screen: str) -> list[Node]:
    return [
        page.link(
            attack.name,
            screen,
            character.id,
            attack_key(at),
            name=f"{attack.name}: {character.name}",
        )
        for at, attack in enumerate(character.scores.attacks)
    ]
