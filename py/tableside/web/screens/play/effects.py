"""Putting an effect on one character or several, and ending those that are running."""

from dataclasses import replace
from random import Random

from tableside.table.model.effects import Effect
from tableside.table.model.encounter import Character
from tableside.table.model.refusals import Refusal, Refused, require
from tableside.table.play.effect_rules import EndEffect, PutEffect, Rest
from tableside.web.screens.play.harm import changes
from tableside.web.ui import html as h
from tableside.web.ui.effects import ask_about_harm, effect_fields, particulars
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step


def effects(page: AnyPage, *who: str) -> Node:
    require(all(each in page.view for each in who), "There is no such screen.")
    page = page.until_left()
    form, words = page.form, page.table.effect_words
    names = {c.id: c.name for c in page.view.cast if page.actor.plays(c.id)}
    require(page.actor.decides and names, "There is nobody here for you to put an effect on.")
    known, again = _known(page), ""
    if known:
        again = form.choice("again", "Start from", {"": "A new one"} | {n: n for n in known})
    old, fields = known.get(again), form.about(again)
    effect = effect_fields(fields, words, old, known)
    if page.is_narrator:
        secret = fields.toggle("secret", "Keep it secret", bool(old and old.secret))
        effect = replace(effect, secret=secret)
    chosen = form.choices("who", "Who", names, who)
    if not chosen:
        form.incomplete("Choose who it is for.")
    bearers = [c for c in page.view.cast if c.id in names and (c.id in who or not who)]
    running = [_running(page, each, on) for each in bearers for on in each.effects]
    weary = tuple(c.id for c in bearers if any(each.until_rest for each in c.effects))
    return [
        h.h2["Effects"],
        bool(running) and h.ul(".list", aria_label="Running now")[running],
        bool(weary) and buttons(page.button("They have rested", Rest(weary))),
        form.nodes,
        next_step(
            page.cancel(label="Back to play"),
            page.submit("Put it on", PutEffect(tuple(chosen), effect)),
            note=form.is_valid and f"{effect.name}: {particulars(effect, words)}.",
        ),
    ]


def end_fight(page: AnyPage) -> Node:
    page.require_narrator()
    page = page.until_left()
    game, view = page.game, page.view
    command = game.ending(ask_about_harm(page.form, game, view, page.table.effect_words))
    if isinstance(ended := game.apply(view, command, page.actor, Random()), Refusal):
        raise Refused(ended.reason)
    after = replace(page, view=ended.encounter)
    if command.harm_lands:
        preview = changes(page, after, command.harm_to_come(view))
        page.form.add(h.ul(aria_label="What it would do")[[h.li[p] for p in preview]])
    return [
        h.h2["End the fight"],
        h.p(".hint")["Effects with a count end with the fight."],
        page.form.nodes,
        next_step(page.cancel(), page.submit("End the fight", command)),
    ]


def _known(page: AnyPage) -> dict[str, Effect]:
    """Those used before, as they were first given, and any others that someone has now."""
    known: dict[str, Effect] = {}
    for effect in (*page.view.effects_used, *(e for c in page.view.cast for e in c.effects)):
        known.setdefault(effect.name, effect)
    return known


def _running(page: AnyPage, bearer: Character, effect: Effect) -> Node:
    ending = EndEffect(bearer.id, effect.name, effect.secret)
    name = "secret " * effect.secret + effect.name
    return h.li(".line")[
        page.button("End", ending, name=f"End {name} for {bearer.name}"),
        h.b[f"{bearer.name}: {effect.name}"],
        h.span(".hint")[particulars(effect, page.table.effect_words)],
    ]
