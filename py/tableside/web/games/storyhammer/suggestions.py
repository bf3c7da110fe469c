"""The bar under the thumb during a round: where things stand, and the likeliest next step."""

from collections import Counter

from tableside.games.storyhammer.actions import Action
from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.declaring import Confirm, Declare
from tableside.games.storyhammer.drawing import DrawStage, ready_to_deal
from tableside.games.storyhammer.fight import Fight, Phase, Round
from tableside.games.storyhammer.phrases import VERDICTS
from tableside.games.storyhammer.rounds import EndStage, GoTo, StopRounds, next_stage, repeatable
from tableside.games.storyhammer.wounds import trauma_dealt
from tableside.table.words import counted, listed_briefly
from tableside.web.games.storyhammer import steps
from tableside.web.games.storyhammer.presets import ANYTHING, attack_key
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def declaring(page: Page[Fight], waiting: list[Character]) -> Node:
    adjust, names = GoTo(Phase.ADJUST), listed_briefly([character.name for character in waiting])
    if page.view.is_decided and page.is_narrator:
        end = page.button("End the fight", StopRounds(), look="primary")
        return next_step(end, page.button("Adjust", adjust), note="One side is down.")
    if not waiting:
        offers = page.button("Adjust", adjust, look="primary"), _resolve(page, look="")
        return next_step(*offers, note="Everyone has declared.")
    if waits_for_all(page, waiting):
        return next_step(note=f"Waiting for {names}.")
    offers = _next_declaration(page, waiting), page.button("The rest pass", adjust)
    return next_step(*offers, note=f"Still to declare: {names}")


def adjusting(page: Page[Fight]) -> Node:
    back = page.button("Back to declaring", GoTo(Phase.DECLARE), look="quiet")
    return next_step(back, _resolve(page, look="primary"))


def resolving(page: Page[Fight], round_: Round) -> Node:
    """Open hands come first, then the foes, then each Lead in turn."""
    fight = page.view
    unfinished = foes_first(fight, fight.unfinished)
    if not unfinished:
        return _stage_end(page, round_)
    open_hands = [action for action in unfinished if action.is_open]
    undrawn = [action for action in unfinished if not action.is_open]
    for action in open_hands:
        if any(offers := steps.shortcuts(page, action)):
            return next_step(*offers, note=_standing(fight, action))
    still_to_draw = listed_briefly(
        [fight[who].name for each in undrawn for who in each.plan.members]
    )
    if any(offers := _draws(page, undrawn)):
        return next_step(*offers, note=f"Still to draw: {still_to_draw}")
    if awaited := dict.fromkeys(who for each in unfinished for who in steps.awaited(page, each)):
        return next_step(
            note=f"Waiting for {listed_briefly([fight[who].name for who in awaited])}."
        )
    note = _standing(fight, open_hands[0]) if open_hands else f"Still to draw: {still_to_draw}"
    return next_step(note=note)


def waits_for_all(page: Page[Fight], characters: list[Character]) -> bool:
    return bool(characters) and all((each.id in page.actor.seated) for each in characters)


def foes_first(fight: Fight, actions: list[Action]) -> list[Action]:
    return sorted(actions, key=lambda action: fight[action.plan.leader].is_protagonist)


def _next_declaration(page: Page[Fight], waiting: list[Character]) -> Node:
    ours = (
        plan
        for plan in repeatable(page.view)
        if not any(map(page.actor.seated.__contains__, plan.members))
    )
    if again := [plan for plan in ours if page.may(Declare((plan,)))]:
        return page.button("Repeat last round", Declare(tuple(again)), look="primary")
    for character in waiting:
        if (
            page.actor.plays(character.id)
            and character.sheet
            and character.id not in page.actor.seated
        ):
            preset = attack_key(0) if character.sheet.attacks else ANYTHING
            label = f"Declare for {character.name}"
            return page.link(label, "declare", character.id, preset, look="primary")
    return None


def _resolve(page: Page[Fight], look: str) -> Node:
    """Difficulties that came from other phones are confirmed first."""
    if proposed := tuple(action.id for action in page.view.round_actions if not action.confirmed):
        label = f"Confirm {counted(len(proposed), 'difficulty', 'difficulties')}"
        return page.button(label, Confirm(proposed), look=look)
    return page.button("Resolve", GoTo(Phase.RESOLVE), look=look)


def _standing(fight: Fight, action: Action) -> str:
    grade = action.live_hands[0].grade if len(action.live_hands) == 1 else None
    resists = action.resistance and f"{fight.names(action.drawers)} resists"
    what = resists or fight.describe(action.plan)
    return f"{what} · {VERDICTS[grade]}" if grade else what


def _draws(page: Page[Fight], undrawn: list[Action]) -> list[Node]:
    foes, everyone = (len(ready_to_deal(page.view, leads_too=too)) for too in (False, True))
    if foes and page.is_narrator:
        offers = [page.button(f"Draw for {counted(foes, 'foe')}", DrawStage(), look="primary")]
    else:
        offers = next(filter(any, (steps.shortcuts(page, action) for action in undrawn)), [])
    if everyone > max(foes, 1) and not any(steps.awaited(page, action) for action in undrawn):
        return [*offers, page.button(f"Draw all {everyone}", DrawStage(True))]
    return offers


def _stage_end(page: Page[Fight], round_: Round) -> Node:
    fight = page.view
    following = next_stage(fight)
    end = "End the round" if following is None else f"On to {following.label.lower()} actions"
    trauma: Counter[str] = Counter()
    for action in fight.in_stage(round_.stage):
        if action.blow and action.plan.target and not action.landed:
            trauma[fight[action.plan.target].name] += trauma_dealt(fight, action)
    landing = [f"{amount} to {name}" for name, amount in trauma.items() if amount]
    return next_step(
        page.button(end, EndStage(), look="primary"),
        note=f"Trauma about to land: {listed_briefly(landing)}" if landing else "",
    )
