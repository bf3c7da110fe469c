"""One action on the felt: each character's dice, then the odds or the outcome, then what next."""

from collections.abc import Sequence

from tableside.games.story_arc import contests
from tableside.games.story_arc.actions import Action, Plan, Result
from tableside.games.story_arc.chart import worded
from tableside.games.story_arc.pools import FACES, Pool
from tableside.games.story_arc.rolling import Overrule, Roll, verdict
from tableside.games.story_arc.scene import Scene
from tableside.games.story_arc.staging import Act, Confirm, Dismiss, may_dismiss, rollable
from tableside.web.games.story_arc import prospects
from tableside.web.ui import html as h
from tableside.web.ui import widgets
from tableside.web.ui.dice import die, tray
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, fold, spotlight, tag


def on_the_felt(page: Page[Scene], action: Action, *, lit: bool) -> Node:
    """`lit` marks the action that the screen should scroll to."""
    title = page.view.describe(action.plan)
    attention = spotlight(f"{action.id} {action.is_over}") if lit else {}
    tags = {"Contest": action.plan.is_contest, "Hidden": page.view.is_hidden(action.plan)}
    return h.article(
        class_=["felt stack", page.actor.calls_out and "to-call-out"],
        id=f"action-{action.id}",
        aria_label=title,
    )[
        h.h3(attention)[title, [[" ", tag(words)] for words, shown in tags.items() if shown]],
        rolls_and_odds(page, action),
        _afterwards(page, action) if action.is_over else _next_steps(page, action),
    ]


def rolls_and_odds(page: Page[Scene], action: Action) -> Node:
    scene, pools = page.view, page.view.ready(action)
    parts = {who: _part(page, action, who, pools.get(who)) for who in action.plan.members}
    if not action.plan.is_contest:
        return parts[action.plan.leader]

    def part(who: str, *place: Node) -> Node:
        name = scene[who].name
        return h.div(".stack.tight", role="group", aria_label=name)[h.h4[place, name], parts[who]]

    if not action.is_over:
        return [prospects.contest_odds(scene, action), h.div(".contestants")[map(part, parts)]]
    ranked: list[Node] = []
    for rank in contests.ranking(action):
        place = f"{len(ranked) + 1}. "
        ranked += [h.li[part(who, place)] for who in rank.members]
    margins = [contests.margin_in_words(scene, margin) for margin in contests.margins(action)]
    return [
        widgets.verdict(contests.outcome(scene, action), "great"),
        h.ul(aria_label="Margins")[[h.li[margin] for margin in margins]],
        h.ol(".contestants", aria_label="Ranking")[ranked],
    ]


def roll_label(scene: Scene, action: Action, rollers: Sequence[str]) -> str:
    pools = scene.ready(action)
    if rollers and not any(pools[who].dice for who in rollers):
        return "Fail without a roll"
    return "Roll"


def repeat_button(page: Page[Scene], plan: Plan, label: str) -> Node:
    """One tap for the same action again, with real dice if those were used."""
    scene = page.view
    if scene.lacking(plan.efforts):
        return None
    name = f"{label} ({scene.describe(plan)})"
    real = {result.who for action in scene.actions for result in action.results if result.real}
    real.update(scene.real_rollers)
    if any(who in real and page.actor.plays(who) for who in plan.members):
        return page.button(label, Act(plan, roll=False), "dice-of", plan.leader, name=name)
    return page.button(label, Act(plan), name=name)


def _part(page: Page[Scene], action: Action, who: str, pool: Pool | None) -> Node:
    scene, key = page.view, f"{action.id}-{who}"
    if result := action.result(who):
        return _rolled(scene, action, result, key)
    if pool is None:
        return h.p(".hint")[_why_no_pool(page, who)]
    need, dice = prospects.need(pool), prospects.pool_tray(pool)
    if action.plan.is_contest:
        return [
            h.p[need],
            dice,
            prospects.ledger(pool) if pool.is_modified else h.p(".hint")[str(pool)],
            fold(f"degrees-{key}", "Chance of each degree", prospects.degree_chart(pool, ())),
        ]
    return [h.p[h.b[need]], dice, prospects.ledger(pool), prospects.degree_chart(pool, scene.chart)]


def _why_no_pool(page: Page[Scene], who: str) -> str:
    if page.is_narrator:
        return "Choose their Attribute and Skill with Change."
    if page.actor.calls_out and not page.actor.plays(who):
        return "Their degrees will be called out."
    return "Waiting for the Narrator."


def _rolled(scene: Scene, action: Action, result: Result, key: str) -> Node:
    dice = (die(FACES, face, "scores" if result.scores(face) else "") for face in result.dice)
    pool, words = result.pool, verdict(scene, action, result)
    if result.ruling is not None:
        note = f"The Narrator's word. The dice gave {worded(result.scored)}."
        note = note if result.dice else "The Narrator's word, with no roll here."
    else:
        note = "" if result.dice else "No dice: it fails without a roll."
    return [
        tray(dice, f"dice-{key}")
        if result.dice
        else pool is not None and prospects.pool_tray(pool),
        h.p(".degrees-scored")[h.b[words]]
        if action.plan.is_contest
        else widgets.verdict(words, "good" if result.degrees else "bad"),
        note and h.p(".hint")[note],
        pool is not None and h.p(".hint")[str(pool)],
    ]


def _next_steps(page: Page[Scene], action: Action) -> Node:
    rollers = rollable(page.view, action, page.actor)
    # No other phone is shown a hidden action.
    awaited = (
        []
        if page.view.is_hidden(action.plan)
        else list(filter(page.actor.seated.__contains__, rollers))
    )
    if page.actor.calls_out and not rollers:
        steps = [page.link("Enter degrees", "overrule", action.id, look="primary")]
        rare: list[Node] = []
    else:
        first, later = _narrators_steps(page, action, rollers)
        due = tuple(who for who in rollers if action.confirmed and who not in awaited)
        steps = [*first, *_rolling(page, action, due, look="" if first else "primary")]
        instead = [] if due else _rolling(page, action, rollers, look="")
        each = _roll_for_each(page, action, rollers)
        rare = [*each, *instead, *later, _overrule(page, action, "Waive the roll")]
    waiting = _waiting(page, action, awaited)
    return [
        (waiting or any(steps)) and h.div(".in-reach.stack.tight")[waiting, buttons(*steps)],
        fold(f"more-{action.id}", "More", buttons(*rare, _dismiss(page, action, "Drop"))),
    ]


def _waiting(page: Page[Scene], action: Action, awaited: Sequence[str]) -> Node:
    if action.confirmed:
        return bool(awaited) and h.p[f"Waiting for {page.view.names(awaited)} to roll."]
    return not page.is_narrator and h.p["Waiting for the Narrator to confirm the modifiers."]


def _narrators_steps(
    page: Page[Scene], action: Action, rollers: Sequence[str]
) -> tuple[list[Node], list[Node]]:
    """Those that come before the roll, and those that can be folded away."""
    if not page.is_narrator:
        return [], []
    if len(rollers) < len(action.waiting):
        return [page.link("Change", "amend", action.id, look="primary")], []
    change = page.link("Change", "amend", action.id)
    if action.confirmed:
        return [], [change]
    return [page.button("Confirm", Confirm(action.id), look="primary"), change], []


def _rolling(page: Page[Scene], action: Action, rollers: tuple[str, ...], look: str) -> list[Node]:
    if not rollers:
        return []
    pools = page.view.ready(action)
    can_type = not page.actor.proposes and any(pools[who].dice for who in rollers)
    return [
        page.button(_roll_for(page.view, action, rollers), Roll(action.id, rollers), look=look),
        can_type and page.link("Real dice", "dice", action.id),
    ]


def _roll_for(scene: Scene, action: Action, rollers: Sequence[str]) -> str:
    label = roll_label(scene, action, rollers)
    if not action.plan.is_contest:
        return label
    return f"{label} for {'all' if rollers == action.plan.members else scene.names(rollers)}"


def _roll_for_each(page: Page[Scene], action: Action, rollers: Sequence[str]) -> list[Node]:
    """So that a Narrator can roll for the foes, and leave the players their own dice."""
    if len(rollers) < 2:
        return []
    return [
        page.button(f"Roll for {page.view[who].name}", Roll(action.id, (who,))) for who in rollers
    ]


def _afterwards(page: Page[Scene], action: Action) -> Node:
    return buttons(
        repeat_button(page, action.plan, "Again"),
        _dismiss(page, action, "Clear"),
        _overrule(page, action, "Overrule"),
    )


def _dismiss(page: Page[Scene], action: Action, label: str) -> Node:
    return may_dismiss(action, page.actor) and page.button(label, Dismiss(action.id))


def _overrule(page: Page[Scene], action: Action, label: str) -> Node:
    allowed = page.may(Overrule(action.id, action.plan.leader, 0))
    return allowed and page.link(label, "overrule", action.id, look="quiet")
