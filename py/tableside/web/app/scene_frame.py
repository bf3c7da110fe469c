"""The frame around an open scene's screens: the title's bar, the banners and the tabs."""

from tableside.web.app import routes
from tableside.web.app.frame import notice, step
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import LibraryTab, LiveTab
from tableside.web.screens.campaigns import banners, lists, scene_banners
from tableside.web.screens.journal import handouts, held_back
from tableside.web.screens.play.card_table import play
from tableside.web.ui import html as h
from tableside.web.ui.drafts import RESUMED
from tableside.web.ui.html import Node
from tableside.web.ui.icons import icon
from tableside.web.ui.lettering import gist
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap

TABS = {"": "Play", "cast": "Cast", "log": "Log"}
_PARENTS = dict.fromkeys(("seat", "action", "sheet", "thing", "new-thing", "more", "harm"), "") | {
    "character": "cast",
    **dict.fromkeys(("kept", "foes", "read-kept", "edit-kept", "keep"), "cast"),
    "spreadsheet": "cast",
    "forecast": "cast",
    "live": "share",
    **dict.fromkeys(("handouts", "handout", "scene-picture", "own-notes"), "log"),
    **dict.fromkeys(("campaign-notes", "search", "ending"), "scenes"),
}
"""The tab that stays lit on a screen that has none of its own."""
_TAB_TYPE, _TAB_ROOM = 12, 52
_NOT_FORMS = {*TABS, "forecast", "rules", "share", "live", "kept", "scenes", "search", "handouts"}
_NOT_FORMS |= {"sheet", "foes"}
_STILL_READ = {
    "log",
    "recap",
    "rules",
    "share",
    "live",
    "scenes",
    "campaign-notes",
    "search",
    "handouts",
}
"""The screens whose controls work in a finished scene."""


def whole_page(tab: LiveTab, trace: str) -> tuple[str, Node]:
    """The document's title, and its content."""
    page = tab.current.page(tab.actor, tab.draft)
    name, *arguments = tab.url.split("/")[3:] or [""]
    saved = tab.opened if isinstance(tab.opened, SavedEncounter) else None
    if saved and saved.is_snapshot and not (name or page.actor.characters):
        name = "seat"
    content = routes.draw(tab, page, name, *arguments)
    if name == "shown":  # It is turned to the players, so nothing of the Narrator's is around it.
        locked = saved is not None and _is_locked(saved, name)
        bare = h.main("#screen.at-table.held-up")[
            h.h1(".unseen")["Tableside"], _content(content, disabled=locked)
        ]
        return "Tableside", [notice(tab, ""), bare]
    return f"{page.view.title} · Tableside", [
        _top(page, saved),
        notice(tab, trace),
        h.main(id="screen", class_=_screen_look(page, name))[
            h.div("#banners")[
                tab.live is not None and tab.live.banner(page),
                saved is not None and scene_banners.for_saved(tab, saved, page, playing=not name),
                saved is not None
                and name not in ("", "held-back")
                and held_back.banner(saved, page),
                handouts.banner(tab, page, name),
                name not in _NOT_FORMS and _resumed(page),
            ],
            _content(content, disabled=saved is not None and _is_locked(saved, name)),
        ],
        saved is not None and lists.beside_a_prepared_scene(tab, saved, name),
        not (page.is_watching and not name) and _tabs(page, name),
    ]


def last_view(opened: SavedEncounter) -> Node:
    """The play screen as the table sees it, with nothing that answers a tap."""
    page = opened.page(opened.actor(table_view=True), {})
    return [
        _top(page, None),
        h.div(id="screen", class_=_screen_look(page, ""))[_content(play(page), disabled=True)],
    ]


def _screen_look(page: AnyPage, screen: str) -> str | None:
    return "at-table" if page.view.cast and not screen else None


def _is_locked(saved: SavedEncounter, screen: str) -> bool:
    return not saved.writable or (saved.is_finished and screen not in _STILL_READ)


def _content(content: Node, *, disabled: bool) -> Node:
    return h.fieldset("#content", disabled=disabled, role="none")[h.div(".content")[content]]


def _resumed(page: AnyPage) -> Node:
    """So that what was left unfinished is not taken for what is saved."""
    if not page.form.touched:
        page.form.draft.pop(RESUMED, None)
    return (
        RESUMED in page.form.draft
        and h.div(".banner")[
            h.p["This form is as you left it."], h.button(_start_afresh())["Start afresh"]
        ]
    )


def _top(page: AnyPage, saved: SavedEncounter | None) -> Node:
    history = []
    if saved and page.actor.decides and not saved.is_finished:
        for label, steps in (("Undo", saved.session.past), ("Redo", saved.session.future)):
            go, off = step(back=label == "Undo"), not (steps and saved.writable)
            history += [h.button(".quiet", go, aria_label=label, disabled=off)[icon(label.lower())]]
    return h.header("#top.top")[
        h.a(".button.quiet", href="#/", aria_label="All campaigns")[icon("home")],
        h.h1[page.view.title],
        history,
        page.is_watching and page.link(icon("seat"), "seats", look="quiet", name="Seat"),
        h.a(".button.quiet", href=page.url("rules"), aria_label="Rules")[icon("rules")],
    ]


def _tabs(page: AnyPage, screen: str) -> Node:
    last = {"seats": "Seat"} if page.actor.proposes else {"share": "Share"}
    if page.is_narrator:
        last = {"scenes": "Scenes"} | last
    parent = "" if screen in page.ui.screens else _PARENTS.get(screen)
    current = {parent: "true", screen: "page"}
    tabs = [
        h.a(href=page.url(name) if name else page.url(), aria_current=current.get(name))[
            icon(label.lower()), label
        ]
        for name, label in (TABS | last).items()
    ]
    if len(own := page.view.characters(page.actor.characters or ())) == 1 and page.actor.proposes:
        whose = gist(own[0].name, _TAB_TYPE, _TAB_ROOM) or "Sheet"
        tabs.insert(1, h.a(href=page.url("sheet", own[0].id))[icon("sheet"), whose])
    switch = h.button(banners.switch_view(True), aria_label="Table's view")[icon("eye"), "Table"]
    return h.nav("#tabs.tabs", aria_label="Scene")[tabs, page.is_narrator and switch]


@tap
def _start_afresh(tab: LibraryTab) -> None:
    tab.discard_draft(tab.url)
