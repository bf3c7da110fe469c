"""Putting an effect on one character or several, and ending those that are running."""

from dataclasses import replace

from tableside.table.model.effects import Effect
from tableside.table.model.encounter import Character
from tableside.table.model.refusals import require
from tableside.table.play.effect_rules import EndEffect, PutEffect
from tableside.web.ui import html as h
from tableside.web.ui.effects import effect_fields, particulars
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import next_step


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
    return [
        h.h2["Effects"],
        bool(running) and h.ul(".list", aria_label="Running now")[running],
        form.nodes,
        next_step(
            page.cancel(label="Back to play"),
            page.submit("Put it on", PutEffect(tuple(chosen), effect)),
            note=form.is_valid and f"{effect.name}: {particulars(effect, words)}.",
        ),
    ]


def _known(page: AnyPage) -> dict[str, Effect]:
    """Those used before, as they were first given, and any others that someone has now."""
    known: dict[str, Effect] = {}
    for effect in (*page.view.effects_used, *(e for c in page.view.cast for e in c.effects)):
        known.setdefault(effect.name, effect)
    return known


def _running(page: AnyPage, bearer: Character, effect: Effect) -> Node:
    ending = EndEffect(bearer.id, effect.name)
    return h.li(".line")[
        page.button("End", ending, name=f"End {effect.name} for {bearer.name}"),
        h.b[f"{bearer.name}: {effect.name}"],
        h.span(".hint")[particulars(effect, page.table.effect_words)],
    ]
