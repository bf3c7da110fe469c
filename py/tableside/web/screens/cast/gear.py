"""Gear at the table: a list whose counts change in a tap, and the screens for one thing."""

import zlib

from tableside.table.model.gear import COUNTS, Thing
from tableside.table.model.refusals import require
from tableside.table.play.gear_rules import (
    GONE,
    PARTY,
    AddThing,
    ChangeThing,
    CountThing,
    HandOver,
    RemoveThing,
    held_by,
)
from tableside.web.ui import html as h
from tableside.web.ui import sheets
from tableside.web.ui.gear import thing_fields
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step

_NOBODY = "-"
"""In an address, nobody's sheet: the cast list, which has the party's gear."""
_NOT_YOURS = "That gear is not yours to change."


def gear_list(page: AnyPage, who: str = PARTY) -> Node:
    """One of the party also has the party's own things at hand."""
    holders = dict.fromkeys([who, *[PARTY] * _shares(page, who)])
    items = [_row(page, each, it, who) for each in holders for it in held_by(page.view, each)]
    if _may_change(page, who):
        adding = h.a(href=page.url("new-thing", who or _NOBODY))["Add a thing"]
        items.append(h.li(".adding")[h.span(".sign", aria_hidden="true")["+"], adding])
    return sheets.rows(items, "Gear" if who else "The party's gear")


def new_thing(page: AnyPage, at: str) -> Node:
    who = at.removeprefix(_NOBODY)
    require(_may_change(page, who), _NOT_YOURS)
    form, below = page.form, page.form.aside()
    is_common = who and _shares(page, who) and below.toggle("party", "It is the party's")
    holder = PARTY if is_common else who
    added = form.attempt(lambda: thing_fields(form, None, page.view.by_id.get(holder)))
    form.add(below.nodes)
    adding = page.submit("Add", AddThing(holder, added) if added else None, *_back(at))
    return [
        h.h2[f"Add to {_whose(page, holder)} gear"],
        form.nodes,
        next_step(page.cancel(*_back(at)), adding),
    ]


def thing(page: AnyPage, at: str, key: str) -> Node:
    """`at` is whose sheet it was opened from."""
    back, page, holders = _back(at), page.until_left(), (at.removeprefix(_NOBODY), PARTY)
    things = {_key(who, it): (who, it) for who in holders for it in held_by(page.view, who)}
    require(key in things, GONE)
    who, old = things[key]
    require(_may_change(page, who), _NOT_YOURS)
    form = page.form
    if old.number:
        _handing(page, who, old, back)
    with form.section("Change it"):
        new = form.attempt(lambda: thing_fields(form, old, page.view.by_id.get(who)))
        form.add(
            h.button(".quiet.remove", page.sending(RemoveThing(who, old.name), page.url(*back)))[
                "Remove"
            ]
        )
    saving = page.submit("Save", ChangeThing(who, old, new) if new else None, *back)
    return [
        h.h2[f"{old}, in {_whose(page, who)} gear"],
        form.nodes,
        next_step(page.cancel(*back), saving),
    ]


def _handing(page: AnyPage, who: str, old: Thing, back: tuple[str, ...]) -> None:
    form, cast = page.form, sorted(page.view.cast, key=lambda each: not each.is_protagonist)
    takers = {} if page.is_prepared else {PARTY: "The party"}
    takers |= {each.id: each.name for each in cast}
    takers = {
        to: name
        for to, name in takers.items()
        if to != who and page.may(HandOver(who, old.name, to))
    }
    if not takers:
        return
    with form.section("Hand over"):
        most = range(1, old.number + 1)
        count = form.number("handed", "How many", most, 1) if old.number > 1 else 1
        handing = {
            to: page.submit(
                f"To {name}" if to else "To the party",
                HandOver(who, old.name, to, count),
                *back,
                look="",
            )
            for to, name in takers.items()
        }
        ours = [handing.pop(to) for to in takers if to == PARTY or page.view[to].is_protagonist]
        form.add(buttons(*ours))
        if handing:
            with form.fold("others", "To someone else", unfolded=not ours):
                form.add(buttons(*handing.values()))


def _row(page: AnyPage, who: str, it: Thing, at: str) -> Node:
    details = ["the party's"] if who != at else [f"for {each}" for each in it.used_by]
    inside = [h.span(".written")[it.name], bool(details) and [" ", h.small[", ".join(details)]]]
    if not _may_change(page, who):
        return h.li[sheets.sign(it.name), h.p[inside], it.count is not None and h.b[it.count]]
    link = h.a(href=page.url("thing", at or _NOBODY, _key(who, it)))[inside]
    return h.li[sheets.sign(it.name), link, it.count is not None and _counter(page, who, it, at)]


def _counter(page: AnyPage, who: str, it: Thing, at: str) -> Node:
    name = it.name if who == at else f"the party's {it.name}"

    def step(by: int, sign: str, verb: str) -> Node:
        tap, is_off = page.sending(CountThing(who, it.name, by)), it.number + by not in COUNTS
        return h.button(tap, aria_label=f"{verb} {name}", disabled=is_off)[sign]

    return h.div(".stepper.counter")[step(-1, "−", "Lower"), h.b[it.number], step(1, "+", "Raise")]


def _shares(page: AnyPage, who: str) -> bool:
    """A prepared scene has no party yet."""
    return not page.is_prepared and (who == PARTY or page.view[who].is_protagonist)


def _may_change(page: AnyPage, who: str) -> bool:
    return page.may(RemoveThing(who, "")) and (who != PARTY or not page.is_prepared)


def _whose(page: AnyPage, who: str) -> str:
    return f"{page.view[who].name}'s" if who else "the party's"


def _back(at: str) -> tuple[str, ...]:
    return ("cast",) if at == _NOBODY else ("sheet", at)


def _key(who: str, it: Thing) -> str:
    """Its place in the list could change while its screen is open."""
    return f"{zlib.crc32((who + ' ' + it.name).encode()):x}"
