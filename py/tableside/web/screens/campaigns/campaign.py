"""A campaign on one screen: what is in play, the party, and the scenes to come and gone by."""

from contextlib import suppress

from tableside.table.format import formats
from tableside.table.model.notes import Note
from tableside.table.model.refusals import Refused, require
from tableside.table.play.commands import NARRATOR
from tableside.table.storage.campaigns import Campaign
from tableside.web.library import new_scenes, party
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.campaigns import backup, going_on, lists, managing, safekeeping
from tableside.web.screens.cast.party import party as the_party
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.notes import notes_form, notes_list
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, next_step


def campaign(tab: EncounterTab, page: AnyPage) -> Node:
    whole = _open_campaign(tab, page)
    at_party, members = None, None
    with suppress(Refused):  # A damaged scene must not keep the Narrator from the others.
        holder = party.holder(tab, whole)
        at_party = page if holder is tab.saved else holder.page(NARRATOR, {})
        members = the_party(at_party, editable=at_party is page)
    is_new = whole.is_between_scenes and not whole.finished
    now = _between(tab, at_party, whole) if whole.is_between_scenes else _in_play(tab, whole)
    return [
        h.div(".heading")[
            h.h2["Scenes"],
            page.link("Search", "search", look="quiet"),
            lists.manage_link(f"#/campaign/{whole.id}", "the campaign"),
        ],
        safekeeping.warning(tab),
        members if is_new else now,
        _prepared(tab, page, whole),
        not is_new and members,
        h.section(".stack")[
            h.h3["Campaign notes"],
            notes_list(whole.notes, page.ui.narrator),
            buttons(page.link("Write campaign notes", "campaign-notes")),
        ],
        _finished(tab, whole),
        managing.deleted_scenes(tab, whole),
        buttons(page.link("Campaign settings", "settings"), backup.campaign_button(tab, whole.id)),
        _saving_next(tab, whole),
    ]


def campaign_notes(tab: EncounterTab, page: AnyPage) -> Node:
    before = tuple(note.plain for note in _open_campaign(tab, page).notes)
    written = notes_form(page.form, before, page.ui.narrator)
    saving = _save_notes(formats.plain(written), formats.plain(before))
    return [
        h.h2["Campaign notes"],
        page.form.nodes,
        next_step(page.cancel("scenes"), page.form.submit("Save", saving, "primary")),
    ]


def _open_campaign(tab: EncounterTab, page: AnyPage) -> Campaign:
    page.require_narrator()
    require(tab.saved.info.is_played, "A kept character has no scenes.")
    return tab.library.campaign(tab.saved.info.campaign)


def _in_play(tab: EncounterTab, whole: Campaign) -> Node:
    scene = tab.library.summary(whole.party)
    last = party.can_go_back(tab, whole) and tab.library.summary(whole.finished[-1]).title
    return h.section(".panel.stack", aria_label="In play")[
        h.div(".line.spread")[
            h.p["The party is in ", h.b[scene.title], "."],
            not whole.is_one_off and lists.manage_link(f"#/manage/{scene.id}", scene.title),
        ],
        buttons(
            h.a(".button.primary", href=url_of(scene.id))["Continue"],
            h.button(going_on.go_on(whole.party, going_on.BETWEEN))["End the scene"],
            h.button(going_on.go_on(whole.party, going_on.NEXT))["Next scene"],
            last and h.button(".quiet", going_on.go_back(whole.party))[f"Go back to {last}"],
        ),
    ]


def _between(tab: EncounterTab, page: AnyPage | None, whole: Campaign) -> Node:
    last = tab.library.summary(whole.finished[-1]) if whole.finished else None
    return h.section(".panel.stack", aria_label="Between scenes")[
        h.p[last and [h.b[last.title], " has ended. "], "The party is between scenes."],
        buttons(
            last and h.a(".button", href=f"{url_of(last.id)}/recap")["Recap"],
            page is not None
            and [page.link(words, s, "scenes") for s, words in page.ui.downtime.items()],
            h.button(going_on.go_on(whole.party, going_on.NEXT))["Next scene"],
            party.can_go_back(tab, whole)
            and h.button(".quiet", going_on.go_back(whole.party))["Reopen the scene"],
        ),
    ]


def _prepared(tab: EncounterTab, page: AnyPage, whole: Campaign) -> Node:
    form = page.form.within("prepared").aside()
    is_ordering = len(whole.prepared) > 1 and bool(form.until_left().value("ordering"))
    entries = [_waiting(tab, whole, each, is_ordering=is_ordering) for each in whole.prepared]
    title = page.form.text("scene", "Title of a new scene", required=False)
    ordering = h.button(".quiet", form.setting("ordering", "" if is_ordering else "on"))
    is_first = whole.is_between_scenes and not (whole.finished or whole.prepared)
    return h.section(".stack")[
        h.div(".line.spread")[
            h.h3["Prepared scenes"],
            len(entries) > 1 and ordering["Done" if is_ordering else "Change the order"],
        ],
        h.ul(".list", aria_label="Prepared scenes")[entries]
        if entries
        else h.p(".hint")["Set out foes and notes ahead. The party joins when you open the scene."],
        page.form.nodes,
        buttons(
            page.form.submit("Prepare a scene", _prepare(title)),
            is_first and h.button(going_on.go_on(whole.party, going_on.NEXT))["Start playing"],
        ),
    ]


def _waiting(tab: EncounterTab, whole: Campaign, record_id: str, *, is_ordering: bool) -> Node:
    scene = tab.library.summary(record_id)
    more = [
        h.button(going_on.go_on(whole.party, record_id), aria_label=f"Open {scene.title}")["Open"],
        lists.manage_link(f"#/manage/{record_id}", scene.title),
    ]
    if is_ordering:
        ends = {-1: whole.prepared[0], 1: whole.prepared[-1]}
        more = [
            h.button(
                _move(record_id, by),
                id=f"move-{record_id}-{way}",
                aria_label=f"Move {scene.title} {way}",
                disabled=record_id == ends[by],
            )[way.capitalize()]
            for by, way in ((-1, "up"), (1, "down"))
        ]
    return lists.record_entry(tab, scene, lists.when(scene), *more)


def _finished(tab: EncounterTab, whole: Campaign) -> Node:
    def draw(numbered: tuple[int, str]) -> Node:
        scene = tab.library.summary(numbered[1])
        return lists.record_entry(tab, scene, f"Scene {numbered[0]} · {lists.when(scene)}")

    def title(numbered: tuple[int, str]) -> str:
        return tab.library.summary(numbered[1]).title

    name, latest_first = "Finished scenes", list(enumerate(whole.finished, 1))[::-1]
    return (
        bool(whole.finished)
        and h.section(".stack")[h.h3[name], lists.long_list(tab, name, latest_first, title, draw)]
    )


def _saving_next(tab: EncounterTab, whole: Campaign) -> Node:
    if not whole.finished or tab.browser.is_storage_kept() or tab.library.handed_over:
        return None
    if backup.saved_at(tab, whole.id) >= tab.library.summary(whole.finished[-1]).head.saved_at:
        return None
    note = "This browser has not promised to keep the campaign."
    look = "primary" if whole.is_between_scenes else ""
    return next_step(backup.campaign_button(tab, whole.id, look), note=note)


@tap
def _prepare(tab: EncounterTab, title: str) -> None:
    whole, game = tab.library.campaign(tab.saved.info.campaign), tab.saved.game
    scene = new_scenes.blank(
        game, title or party.unused_title(tab, whole), tab.saved.session.encounter
    )
    record = new_scenes.new_record(whole, game, scene)
    party.prepare(tab, whole, record)
    tab.finish(f"{url_of(record.id)}/cast")


@tap
def _move(tab: EncounterTab, record_id: str, by: int) -> None:
    whole = tab.library.campaign(tab.saved.info.campaign)
    tab.library.commit(whole.with_scene_moved(record_id, by))


@tap
def _save_notes(tab: EncounterTab, written: object, before: object) -> None:
    """Only what the form changed, since another tab may have written meanwhile."""
    new, old = (formats.typed(each, tuple[Note, ...]) for each in (written, before))
    whole = tab.library.campaign(tab.saved.info.campaign)
    now = [note.plain for note in whole.notes]
    notes = [n for n in new if n in now or n not in old] + [n for n in now if n not in old]
    tab.library.commit(whole.with_notes(notes))
    tab.finish(f"{tab.saved.url}/scenes")
