"""Hurting or healing one character or several, with the result shown before it is made."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from tableside.table.model.causes import Cause
from tableside.table.model.encounter import Character
from tableside.table.model.refusals import Refusal, Refused, require
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.play.harm import AMOUNTS
from tableside.web.ui import html as h
from tableside.web.ui.game_table import Token
from tableside.web.ui.html import Node
from tableside.web.ui.keypad import amount
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import next_step


def harm_link(page: AnyPage, characters: Sequence[Character], look: str = "") -> Node:
    ids = [character.id for character in characters if _can_be_harmed(page, character)]
    return bool(ids) and page.link("Hurt or heal", "harm", *ids, look=look)


def effect_link(page: AnyPage, characters: Sequence[Character], look: str = "") -> Node:
    ids = [each.id for each in characters if page.actor.decides and page.actor.plays(each.id)]
    return bool(ids) and page.link("Effects", "effects", *ids, look=look)


def harm(page: AnyPage, *who: str) -> Node:
    require(all(each in page.view for each in who), "There is no such screen.")
    page = page.until_left()
    form, kind = page.form, page.game.harm
    names = {c.id: c.name for c in page.view.cast if _can_be_harmed(page, c)}
    if not (kind and names):
        raise Refused("There is nobody here for you to hurt or heal.")
    heals = form.choice("way", "What happens", {False: "Hurt", True: "Heal"})
    points = amount(form, "amount", "Amount", AMOUNTS)
    # A large cast would push the question of a cause out of sight.
    below = form.aside()
    chosen = below.choices("who", "Who", names, who)
    if not chosen:
        below.incomplete("Choose who it is for.")
    command = kind(tuple(chosen), points, heals)
    preview: Node = None
    if form.is_valid:
        applied = page.game.apply(page.view, command, page.actor, Random())
        if isinstance(applied, Refusal):
            form.reject(applied.reason)
        else:
            after = replace(page, view=applied.encounter)
            preview = " ".join(changes(page, after, chosen))
            if not heals and (fallen := [w for w in chosen if _fate(after, w) != _fate(page, w)]):
                command = replace(command, cause=_cause(page, fallen[0]))
    form.add(below.nodes)
    return [
        h.h2["Hurt or heal"],
        form.nodes,
        next_step(page.cancel(), page.submit("Heal" if heals else "Hurt", command), note=preview),
    ]


def _fate(page: AnyPage, who: str) -> tuple[str, str]:
    token = page.table.token(page.view[who])
    return token.down, token.doom


def _cause(page: AnyPage, who: str) -> Cause:
    """It is asked only of harm that fells, and starts from the blow that has just hit them."""
    view = page.view
    latest = (action for action in view.actions if action.id in view.latest and action.is_over)
    blow = next(filter(None, (page.table.blow(action, who) for action in latest)), None)
    usual = f"{view[blow.by].name}'s {blow.what}"[:LONGEST_NAME] if blow else ""
    typed = page.form.about(usual).text("cause", "What fells them", usual, required=False)
    return blow if blow and typed == usual else Cause(typed)


def _can_be_harmed(page: AnyPage, character: Character) -> bool:
    if not (page.game.harm and page.actor.decides and page.actor.plays(character.id)):
        return False
    return page.table.token(character).health is not None


def changes(before: AnyPage, after: AnyPage, ids: Iterable[str]) -> list[str]:
    """For each, such as "Isa: 9 of 12 → 5 of 12."."""

    def words(token: Token) -> str:
        return ", ".join(filter(None, (token.state, token.down.lower())))

    old, new = before.table, after.table
    return [
        f"{after.view[who].name}: {words(old.token(before.view[who]))} → "
        f"{words(new.token(after.view[who]))}."
        for who in ids
    ]
