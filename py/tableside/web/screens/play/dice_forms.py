"""The screens of every game of dice: setting an action up, real dice, and the Narrator's word."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from tableside.table.dice.commands import Act, Amend, Overrule, Roll
from tableside.table.dice.handfuls import size
from tableside.table.dice.moves import DiceMoves
from tableside.table.dice.scene import DiceAction, S
from tableside.table.model.actions import Plan
from tableside.table.model.refusals import Refused, require
from tableside.table.model.words import counted
from tableside.web.ui import html as h
from tableside.web.ui.dice import typed_dice
from tableside.web.ui.game_ui import Screen
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step, workbench

MOST_KEYPADS = 6
"""The rest of a crowd's dice are asked for afterwards."""


def act(
    page: Page[S], who: str, title: str, fields: Callable[[], Plan], *, real_dice: bool = False
) -> Node:
    """`fields` draws the game's form. With `real_dice`, they take Set up's place in the bar."""
    scene, name = page.view, page.view[who].name
    require(page.actor.plays(who), f"{name} is not yours to play.")
    plan = page.form.attempt(fields)
    later = page.making_room(Act(plan, roll=False)) if plan else None
    draft = scene.draft(plan) if plan and page.form.is_valid else None
    dice = [size(scene.due(draft)[w]) for w in scene.rollable(draft, page.actor)] if draft else [1]
    if page.actor.proposes:
        return _workbench(page, title, draft, page.submit(f"Ask the {page.ui.narrator}", later))
    if not dice:
        return _workbench(page, title, draft, page.submit("See the odds", later))
    other = page.submit("Set up", later, look="")
    if real_dice and any(dice):
        other = page.submit("Real dice", later, "dice", who, look="")
        if page.is_narrator and scene[who].is_protagonist:
            page.form.add(page.submit(f"Set it up for {name} to roll", later, look=""))
    words = "Roll" if any(dice) else "Fail without a roll"
    roll = page.submit(words, replace(later, roll=True) if later else None)
    return _workbench(page, title, draft, [other, roll])


def screens(changing: Callable[[Page[S], Any], Plan], result: str = "Outcome") -> dict[str, Screen]:
    """Those that `DiceMoves` leads to.

    `changing` draws the game's form for a waiting action. `result` is its word for what is ruled.
    """

    def amend(page: Page[S], action_id: str) -> Node:
        old = page.view.action(action_id)
        require(page.actor.decides, f"Only the {page.ui.narrator} can change an action.")
        page = page.about(old.plan)
        plan = page.form.attempt(lambda: changing(page, old))
        draft = page.form.attempt(lambda: page.view.amended(old, plan)) if plan else None
        save = page.submit("Save", page.making_room(Amend(old.id, draft.plan)) if draft else None)
        return _workbench(page, f"Change: {page.view.describe(old.plan)}", draft, save)

    return {"amend": amend, "dice": _real_dice, "overrule": partial(_overrule, result)}


def _workbench(page: Page[S], title: str, draft: DiceAction | None, ends: Node) -> Node:
    """The form, with its ledger and odds kept live beside it."""
    odds: Node = h.p(".hint")["The odds appear once the form is complete."]
    note = ""
    if draft and page.form.is_valid:
        odds, note = page.table.working(draft), _moves(page).headline(draft, draft.plan.leader)
    return [workbench(title, page.form.nodes, odds), next_step(page.cancel(), ends, note=note)]


def _real_dice(page: Page[S], leader: str, action_id: str = "") -> Node:
    """For their latest action, unless one is named. Whoever is left blank goes on waiting."""
    scene = page.view
    action = scene.action(action_id) if action_id else scene.latest_of(leader)
    rollers = _moves(page).with_dice(action)[:MOST_KEYPADS] if action else ()
    if not action or not rollers or page.actor.proposes:
        raise Refused("There are no dice for you to enter.")
    page.form.add(h.p[scene.describe(action.plan)])
    entered, due = {}, scene.due(action)
    for who in rollers:
        dice: list[int] = []
        for at, handful in enumerate(each for each in due[who] if each.dice):
            if handful not in scene.asked(action, who, dice):
                break
            form = page.form.within(who).within(at).about(action.id, handful)
            own = f"{scene[who].name}'s dice" if action.plan.members[1:] else "Dice"
            dice += typed_dice(form, handful, handful.label or own)
        if dice or not rollers[1:]:
            entered[who] = dice
            if missing := size(scene.asked(action, who, dice)) - len(dice):
                page.form.incomplete(f"Tap in {counted(missing, 'more die', 'more dice')}.")
    if not entered:
        page.form.incomplete("Tap in someone's dice.")
    roll = Roll(action.id, tuple(entered), tuple(die for dice in entered.values() for die in dice))
    note = _moves(page).headline(action, rollers[0])
    return _screen(page, "Real dice", page.submit("Use these dice", roll), note)


def _overrule(label: str, page: Page[S], action_id: str) -> Node:
    require(page.actor.decides, f"Only the {page.ui.narrator} can overrule.")
    page, scene = page.until_left(), page.view
    action = scene.action(action_id)
    page.form.add(h.p[scene.describe(action.plan)])
    who, *others = dict.fromkeys((*scene.unready(action), *action.waiting, *action.plan.members))
    if others:
        who = page.form.choice("who", "Whose result", {w: scene[w].name for w in (who, *others)})
    form, usual = page.form.within(who), _moves(page).usual_ruling(action, who)
    if isinstance(rulings := scene.rulings(action), range):
        ruling = form.number("ruling", label, rulings, usual)
    else:
        ruling = form.choice("ruling", label, rulings, usual)
    rule = page.submit("Rule the outcome", Overrule(action_id, who, ruling))
    title = "Waive the roll" if who in action.waiting else "Overrule"
    return _screen(page, title, rule, f"The log will say that the {page.ui.narrator} ruled.")


def _screen(page: Page[S], title: str, submit: Node, note: str) -> Node:
    return [h.h2[title], page.form.nodes, next_step(page.cancel(), submit, note=note)]


def _moves(page: Page[S]) -> DiceMoves[S]:
    return cast(DiceMoves[S], page.moves)
