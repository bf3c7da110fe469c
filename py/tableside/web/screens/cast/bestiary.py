"""The kept characters and the ready-made foes: to search, read, edit and add to a cast."""

from dataclasses import replace

from tableside.table.model.encounter import Character
from tableside.table.model.refusals import Refused
from tableside.table.model.words import labelled
from tableside.table.play.cast import Edit, Enlist
from tableside.table.play.game import write_command
from tableside.table.storage.records import Summary
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.cast.character_form import described
from tableside.web.screens.cast.kept import as_kept, kept_here, namesakes, read, store, unnumbered
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.fields import join_hidden, joining, several
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.sheets import to_read
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, next_step

MOST_SHOWN = 20
_READY = "ready-"


def everyone(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    form, kept = page.form, kept_here(tab)
    query = form.until_left().verbatim("search", "Search", kind="search") if kept[1:] else ""
    words = query.casefold().split()
    found = [each for each in kept if all(word in each.title.casefold() for word in words)]
    hidden, rest = join_hidden(form), len(found) - MOST_SHOWN
    entries = [_kept_entry(tab, page, each, hidden) for each in found[:MOST_SHOWN]]
    return [
        h.h2["Kept characters"],
        h.p(".hint")["Choose Keep in anyone's menu, and they can join your other scenes."],
        form.nodes,
        h.ul(".roster")[entries],
        rest > 0 and h.p(".hint")[f"Search to find the other {rest}."],
        bool(kept and not found) and h.p(role="status")["Nobody of that name is kept."],
        next_step(page.cancel("cast", label="Back to the cast", look="primary")),
    ]


def ready_made(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    hidden = join_hidden(page.form)
    entries = [_entry(page, _READY + foe.id, foe, foe.concept, hidden) for foe in page.ui.foes()]
    return [
        h.h2["Ready-made foes"],
        page.form.nodes,
        h.ul(".roster")[entries],
        next_step(page.cancel("cast", label="Back to the cast", look="primary")),
    ]


def one(tab: EncounterTab, page: AnyPage, key: str, hidden: str = "") -> Node:
    page.require_narrator()
    character, is_kept = _found(tab, key), not key.startswith(_READY)
    (joiner,) = joining([character], hidden=join_hidden(page.form.about(hidden), bool(hidden)))
    adding = page.submit("Add to the cast", Enlist(several(page.form, joiner)), "cast")
    return [
        h.div(".stack.prose")[
            to_read(character, page.ui.sheet(character), page.ui.narrator),
            buttons(is_kept and page.link("Edit", "edit-kept", key)),
        ],
        page.form.nodes,
        next_step(page.cancel("kept" if is_kept else "foes"), adding),
    ]


def edit(tab: EncounterTab, page: AnyPage, record_id: str) -> Node:
    page.require_narrator()
    before = read(tab, record_id)
    alone = replace(
        page, view=page.game.encounter_type(title=before.name, cast=(before,)), is_between=False
    )
    edited = page.form.attempt(lambda: described(alone, before, can_hide=False))
    saving = page.form.submit(
        "Save", _storing(page, edited, record_id, "kept") if edited else None, "primary"
    )
    return [h.h2[f"Edit {before.name}"], page.form.nodes, next_step(page.cancel("kept"), saving)]


def keep_again(tab: EncounterTab, page: AnyPage, who: str, twin: str = "") -> Node:
    """Someone of this name is kept already, and differs."""
    page.require_narrator()
    character = as_kept(unnumbered(page.view[who]) if twin else page.view[who])
    olds = [
        h.li(".panel.stack")[
            h.b["Kept before"],
            page.ui.summary(old),
            buttons(h.button(_storing(page, character, record_id, "cast"))["Replace this one"]),
        ]
        for record_id, old in namesakes(tab, character.name).items()
    ]
    return [
        h.h2[f"Another {character.name} is kept already"],
        h.ul(".grid")[h.li(".panel.stack")[h.b["In this cast"], page.ui.summary(character)], olds],
        next_step(
            page.cancel("cast"),
            h.button(".primary", _storing(page, character, "", "cast"))["Keep both"],
        ),
    ]


def _found(tab: EncounterTab, key: str) -> Character:
    ready: dict[str, Character] = {_READY + foe.id: foe for foe in tab.current.ui.foes()}
    return ready.get(key) or read(tab, key)


def _kept_entry(tab: EncounterTab, page: AnyPage, kept: Summary, hidden: bool) -> Node:
    """Namesakes are told apart by their best scores and what they fight with."""
    try:
        character = read(tab, kept.id)
    except Refused as refused:
        return h.li[h.p(".who")[h.span[h.b[kept.title], " ", h.small[str(refused)]]]]
    scores = (each for listing in page.ui.sheet(character).scores.values() for each in listing)
    best = sorted(scores, key=lambda each: (len(str(each[1])), str(each[1])), reverse=True)[:3]
    means = [each.name for kind in character.means for each in kind][:2]
    gist = [page.ui.roles[character.role], *(labelled(*each) for each in best), *means]
    return _entry(page, kept.id, character, " · ".join(gist), hidden)


def _entry(page: AnyPage, key: str, character: Character, gist: str, hidden: bool) -> Node:
    return h.li(".kept-entry")[
        h.a(".who", href=page.url("read-kept", key, *["hidden"] * hidden))[
            disc(character, None), h.span[h.b[character.name], " ", h.small[gist]]
        ],
        h.button(_enlist(key, hidden), aria_label=f"Add {character.name}")["Add"],
    ]


def _storing(page: AnyPage, character: Character, record_id: str, then: str) -> dict[str, str]:
    return _store(write_command(Edit(character)), record_id, page.url(then))


@tap
async def _store(tab: EncounterTab, command: object, record_id: str, then: str) -> None:
    edit = tab.current.game.read_command(command)
    assert isinstance(edit, Edit)
    await store(tab, edit.edited, record_id)
    tab.finish(then)


@tap
def _enlist(tab: EncounterTab, key: str, hidden: bool) -> None:
    tab.give(write_command(Enlist(joining([_found(tab, key)], hidden=hidden))))
    # They may have joined under a numbered name.
    tab.notice = f"{tab.current.view(tab.actor).cast[-1].name} joins the cast."
