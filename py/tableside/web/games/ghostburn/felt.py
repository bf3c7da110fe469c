"""The tricks on the table: those that wait for a roll, then the latest to be rolled."""

from dataclasses import replace

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.declaring import Amend, Clear, Confirm, Declare, Drop
from tableside.games.ghostburn.levels import DICE, FACES, Level, Outcome, is_two_tens
from tableside.games.ghostburn.luck import SpendLuck, luck_bonus, with_luck
from tableside.games.ghostburn.rolling import Overrule, Roll
from tableside.games.ghostburn.scene import Attempt, Luck, Scene
from tableside.table.refusals import Refused
from tableside.table.words import numeral, signed
from tableside.web.games.ghostburn.glossary import TERMS
from tableside.web.games.ghostburn.hit_points import may_harm
from tableside.web.games.ghostburn.prospects import TONES, headline, prospects, result
from tableside.web.ui import html as h
from tableside.web.ui.dice import die, tray
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, fold, spotlight, tag, verdict


def felt(page: Page[Scene]) -> Node:
    newest_first = page.view.actions[::-1]
    if not newest_first:
        return h.p(".felt.empty")["Tap ", h.b["Trick"], " by a character to see their odds."]
    # On a player's own phone, their roll stays on top while others roll, in case they want Luck.
    own = [a for a in newest_first if page.actor.proposes and page.actor.plays(a.plan.who)]
    others = [a for a in newest_first if a not in own]
    earlier = [a for a in others[1:] if a.outcome]
    shown = [*own, *(a for a in others if a not in earlier)]
    return [
        [_attempt(page, attempt, lit=attempt is shown[0]) for attempt in shown],
        fold("earlier", "Earlier rolls", *(_attempt(page, a) for a in earlier)),
    ]


def _attempt(page: Page[Scene], attempt: Attempt, *, lit: bool = False) -> Node:
    scene = page.view
    title = scene.describe(attempt.plan)
    attention = spotlight(f"{attempt.id} {attempt.confirmed} {attempt.outcome}") if lit else {}
    return h.article(".felt.stack.tight", attention, id=f"attempt-{attempt.id}", aria_label=title)[
        h.h3[title, " ", scene.is_hidden(attempt.plan) and tag("Hidden")],
        _rolled(page, attempt, attempt.outcome) if attempt.outcome else _unrolled(page, attempt),
    ]


def _unrolled(page: Page[Scene], attempt: Attempt) -> Node:
    scene, plan = page.view, attempt.plan
    stakes, obstacle = scene.stakes_of(attempt), scene.obstacle(plan)
    if obstacle:
        state: Node = h.p(".error")[obstacle]
    elif stakes:
        state = [
            tray([die(FACES)] * DICE),
            h.p[h.b[headline(stakes)]],
            prospects(stakes),
            _rolling(page, attempt),
        ]
    else:
        state = _setting(page, attempt)
    return [
        state,
        buttons(
            page.may(Amend(attempt.id, plan))
            and page.link("Change", "amend", attempt.id, look="quiet"),
            _overrule(page, attempt, "Waive"),
            page.button("Drop", Drop(attempt.id), look="quiet"),
        ),
    ]


def _rolling(page: Page[Scene], attempt: Attempt) -> Node:
    if not (attempt.confirmed or page.is_narrator):
        return h.p(".hint")["Waiting for the GM to confirm."]
    roll, who = Roll(attempt.id), attempt.plan.who
    # No other phone is shown a hidden trick.
    waits = (
        attempt.confirmed and (who in page.actor.seated) and not page.view.is_hidden(attempt.plan)
    )
    return h.div(".in-reach.stack.tight")[
        waits and h.p[f"Waiting for {page.view[who].name} to roll."],
        buttons(
            not attempt.confirmed and page.button("Confirm", Confirm(attempt.id), look="primary"),
            page.button("Roll", roll, look="primary" if attempt.confirmed and not waits else ""),
            page.may(roll) and not page.actor.proposes and page.link("Real dice", "dice", who),
        ),
    ]


def _setting(page: Page[Scene], attempt: Attempt) -> Node:
    plan = attempt.plan
    if not page.may(Amend(attempt.id, plan)):
        return h.p(".hint")["Waiting for the GM."]
    if plan.trick.is_opposed:
        return h.p["There is no Threat to roll against. Tap Change to give the GM a bonus."]
    picks = (page.button(dl.label, Amend(attempt.id, replace(plan, level=dl))) for dl in Level)
    return [h.p["Pick the Difficulty Level."], buttons(*picks)]


def _rolled(page: Page[Scene], attempt: Attempt, outcome: Outcome) -> Node:
    scene, plan, stakes = page.view, attempt.plan, attempt.stakes
    total = f"{numeral(stakes.total(attempt.dice))}: " if stakes and attempt.dice else ""
    return [
        bool(attempt.dice) and _dice(attempt),
        h.div(class_=page.actor.calls_out and "to-call-out", role="status")[
            verdict(f"{total}{outcome}", TONES[outcome])
        ],
        h.p(".hint")[_reason(attempt), " ", TERMS[outcome]],
        buttons(*(_luck_offer(page, attempt, use) for use in Luck)),
        bool(attempt.dice) and stakes and result(stakes, attempt.dice, attempt.gm_dice),
        buttons(
            not scene.obstacle(plan) and _again(page, attempt),
            _damage(page, scene.by_id.get(plan.target)),
            page.actor.plays(plan.who) and _clear(page),
            _overrule(page, attempt, "Overrule"),
        ),
    ]


def _again(page: Page[Scene], attempt: Attempt) -> Node:
    plan = attempt.plan
    if attempt.real:
        return page.button("Again", Declare(plan, roll=False), "dice", plan.who)
    return page.button("Again", Declare(plan))


def _dice(attempt: Attempt) -> Node:
    tens = is_two_tens(attempt.dice)
    own = (die(FACES, value, "scores" if tens else "") for value in attempt.dice)
    return h.div(".line.spread")[
        tray(own, f"roll-{attempt.id}"),
        bool(attempt.gm_dice)
        and h.div(".line", role="group", aria_label="GM's dice")[
            "GM", tray((die(FACES, value) for value in attempt.gm_dice), f"gm-{attempt.id}")
        ],
    ]


def _reason(attempt: Attempt) -> str:
    """Why the outcome may not be the one on the ladder."""
    if attempt.ruled:
        return "The GM's ruling."
    if attempt.luck is Luck.FADE:
        return "Luck turned the Glitch into a Fade."
    return "Two 10s!" if is_two_tens(attempt.dice) else ""


def _luck_offer(page: Page[Scene], attempt: Attempt, use: Luck) -> Node:
    """Only if it would change the outcome, so that a stray tap cannot waste a point."""
    try:
        outcome = with_luck(page.view, attempt, use).outcome
    except Refused:
        return None
    if outcome is attempt.outcome:
        return None
    label = "Luck: Glitch to Fade"
    if use is Luck.BONUS:
        label = f"Luck {signed(luck_bonus(page.view, attempt))}: {outcome}"
    look = "" if (attempt.plan.who in page.actor.seated) else "primary"
    return page.button(label, SpendLuck(attempt.id, use), look=look)


def _clear(page: Page[Scene]) -> Node:
    finished = sum(page.actor.plays(a.plan.who) for a in page.view.actions if a.outcome)
    return page.button("Clear all" if finished > 1 else "Clear", Clear())


def _damage(page: Page[Scene], target: Character | None) -> Node:
    if target is None or not may_harm(page, target):
        return None
    return page.link("Damage", "harm", target.id, name=f"Damage {target.name}")


def _overrule(page: Page[Scene], attempt: Attempt, label: str) -> Node:
    allowed = page.may(Overrule(attempt.id, Outcome.SUCCESS))
    return allowed and page.link(label, "overrule", attempt.id, look="quiet")
