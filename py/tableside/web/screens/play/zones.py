"""Laying out a scene: its map, adding zones, changing one, and removing one."""

from tableside.table.model.scores import Scores
from tableside.table.model.words import listed
from tableside.table.model.zones import COVERS, MOST_ZONES, Zone
from tableside.table.play.zone_rules import AddZones, EditZone, RemoveZone, Shape, TidyMap
from tableside.web.screens.play.drawing_board import drawing_board, picked_zone, steps_for
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step

_SHAPES = {
    Shape.LINE: "In a line",
    Shape.RING: "In a ring",
    Shape.HUB: "Around the first",
    Shape.OPEN: "Each to every other",
}
_READY = {
    "A road": AddZones(("Far end", "Road", "Near end")),
    "A hall": AddZones(("Dais", "Left aisle", "Doorway", "Right aisle"), Shape.RING),
    "A crossroads": AddZones(("Crossing", "North", "East", "West", "South"), Shape.HUB),
}


def zones(page: AnyPage) -> Node:
    page.require_narrator()
    form, laid = page.form, page.view.zones
    typed = form.verbatim("names", "New zones, with commas between their names")
    names = tuple(name.strip() for name in typed.split(",") if name.strip())
    shape = form.choice("shape", "Joined", _SHAPES) if names[2:] else Shape.LINE
    if not names:
        form.incomplete("Name at least one zone.")
    elif len(laid) + len(names) > MOST_ZONES:
        form.reject(f"A scene can have at most {MOST_ZONES} zones.")
    form.add(buttons(page.submit("Add zones", AddZones(names, shape), "zones", look="")))
    ready = (page.button(words, command) for words, command in _READY.items())
    tidying = any(zone.spot for zone in laid) and page.button("Tidy up", TidyMap(), look="quiet")
    return [
        h.div(".heading")[h.h2["Zones"], tidying],
        drawing_board(page)
        if laid
        else h.div(".stack")[h.p["Start from a ready shape, or name your own."], buttons(*ready)],
        form.nodes,
        steps_for(page, picked)
        if (picked := picked_zone(page))
        else next_step(
            page.cancel(label="Back to play", look="primary"),
            note=bool(laid) and "Tap a zone to move it, join it or edit it.",
        ),
    ]


def zone(page: AnyPage, zone_id: str) -> Node:
    page.require_narrator()
    page = page.until_left()
    form, old = page.form, page.view.zone(zone_id)
    others = {each.id: each.name for each in page.view.zones if each is not old}
    name = form.text("name", "Name", old.name)
    if name.casefold() in map(str.casefold, others.values()):
        form.reject(f"Another zone is already called {name}.")
    joins = form.choices("joins", "Joined to", others, old.joins) if others else []
    cover, surroundings = old.cover, old.surroundings
    if page.view.has_rules_for_zones:
        cover = form.number("cover", "Cover", COVERS, cover)
        form.hint("Cover is added to attacks into this zone from another.")
        surroundings = _surroundings(page, form, old)
    editing = EditZone(old.id, name, tuple(joins), cover, surroundings, was=old)
    saving = page.submit("Save", editing, "zones")
    form.add(buttons(_removal(page, old)))
    return [h.h2[f"Edit {old.name}"], form.nodes, next_step(page.cancel("zones"), saving)]


def removing(page: AnyPage, zone_id: str) -> Node:
    page.require_narrator()
    gone = page.view.zone(zone_id)
    others = {each.id: each.name for each in page.view.zones if each is not gone}
    names = listed(each.name for each in page.view.standing_in(gone))
    to = page.form.choice("to", "They go to", others, next(iter(gone.joins), None))
    return [
        h.h2[f"Remove {gone.name}"],
        names and h.p[f"Standing there now: {names}."],
        page.form.nodes,
        next_step(page.cancel("zones"), page.submit("Remove", RemoveZone(gone.id, to), "zones")),
    ]


def _removal(page: AnyPage, gone: Zone) -> Node:
    if page.view.standing_in(gone) and page.view.zones[1:]:
        return page.link("Remove this zone", "remove-zone", gone.id, look="quiet")
    return page.submit("Remove this zone", RemoveZone(gone.id), "zones", look="quiet")


def _surroundings(page: AnyPage, form: Form, old: Zone) -> Scores:
    levels = page.table.surroundings
    chosen = form.choices("has", "Surroundings", {name: name for name in levels}, old.surroundings)
    return Scores(
        {
            name: form.number(name, f"{name} level", levels[name], old.surroundings.get(name, 1))
            if levels[name][1:]
            else 1
            for name in chosen
        }
    )
