"""Vim on screen: the bar by each character, and the screen for moving it by hand."""

from fractions import Fraction

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.vim import CLOT, LIFE_SUPPORT, Life, Place, Use
from tableside.games.storyhammer.rules.wounds import MoveVim, OverruleLife, places
from tableside.table.model.refusals import require
from tableside.table.model.words import labelled
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import bar, buttons, fold, next_step, tag

_TONES = {Use.LIFE_SUPPORT: "good", Use.CLOT: "bad", Use.DEVICE: "great"}
_RULING = "For a Will-to-Live draw, say. Unless it is death, it stands until Life Support changes."
_PLACES = "Clot, Hunger, Fatigue, a condition or a device holds Vim until it is moved back."


def vim_bar(character: Character) -> Node:
    if character.sheet is None:
        return character.can_act and h.p(".hint")[f"Looks {character.looks.lower()}"]
    held, most = places(character), character.sheet.max_vim
    elsewhere = [labelled(place, amount) for place, amount in character.vim.places.items()]
    excess = [labelled("excess", character.vim.excess)] if character.vim.excess else []
    return h.div(".vim")[
        bar((Fraction(amount, most), _TONES.get(p.use, "near")) for p, amount in held.items()),
        h.p(".hint")[
            " · ".join([f"Life Support {character.life_support} of {most}", *elsewhere, *excess])
        ],
    ]


def state_tag(character: Character) -> Node:
    if character.vim.excess:
        return tag("Dead: Overkill", "bad")
    return None if character.can_act else tag(character.life.capitalize(), "bad")


def vim(page: Page[Fight], who: str = "") -> Node:
    page, character = page.until_left(), page.view[who]
    require(page.actor.plays(who), f"{character.name} is not yours to play.")
    pulls = [
        page.button(f"Pull {amount} back from {place}", MoveVim(who, place, LIFE_SUPPORT, amount))
        for place, amount in character.vim.places.items()
        if place.use is Use.DEVICE
    ]
    page.form.add(h.div(".panel.stack")[state_tag(character), vim_bar(character), buttons(*pulls)])
    move = page.form.attempt(lambda: _move_form(page, character))
    rulings = [page.button(life.capitalize(), OverruleLife(who, life)) for life in Life]
    return [
        h.h2[f"{character.name}'s Vim"],
        page.form.nodes,
        any(rulings)
        and fold(
            "life",
            "Overrule consciousness or death",
            h.p(".hint")[_RULING],
            buttons(*rulings),
        ),
        next_step(
            page.link("Back to play", look="quiet"), page.submit("Move Vim", move, "vim", who)
        ),
    ]


def _move_form(page: Page[Fight], character: Character) -> MoveVim:
    form = page.form
    free = page.may(MoveVim(character.id, LIFE_SUPPORT, CLOT, 1))
    held = {p: n for p, n in places(character).items() if n and p.use is not Use.DEVICE}
    sources = {f"{p.use}:{p.name}": p for p in held if free or p == LIFE_SUPPORT}
    require(sources, "There is no Vim that can be moved.")
    labels = {key: f"{place} {held[place]}" for key, place in sources.items()}
    source = sources[form.choice("from", "From", labels)]
    uses = [use for use in Use if use is not source.use or use is Use.CONDITION]
    use = form.choice("to", "To", {use: use.value for use in uses if free or use is Use.DEVICE})
    form.hint(_PLACES if free else "A device gives its Vim back at any time, all at once.")
    name = ""
    if use in (Use.CONDITION, Use.DEVICE):
        known = [place.name for place in character.vim.places if place.use is use]
        name = form.text("name", f"{use} name", suggestions=known)
    amount = form.number("amount", "Amount", range(1, held[source] + 1), 1)
    return MoveVim(character.id, source, Place(use, name), amount)
