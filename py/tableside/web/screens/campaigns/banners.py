"""What must be said above every screen: not saved, read-only, a snapshot, the table's view."""

from tableside.table.storage.records import Kind, Stage
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.campaigns import backup, records
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap

_STAGE_UNSAID = ("scenes", "live", "recap")


def for_saved(tab: LibraryTab, saved: SavedEncounter, page: AnyPage, *, playing: bool) -> Node:
    narrator = saved.ui.narrator
    elsewhere, screen = bool(tab.library.unsaved), "".join(tab.url.split("/")[3:4])
    return [
        not saved.writable
        and h.div(".banner")[
            h.p["Another tab is playing this encounter. This one only watches."],
            h.button(".primary", _play_here())["Play here"],
        ],
        saved.left_behind
        and h.div(".banner.warning", role="alert")[
            h.p[saved.left_behind, " A move made here will go into a copy."]
        ],
        saved.info.deleted
        and h.div(".banner")[h.p["This encounter has been deleted. A move brings it back."]],
        not_saved(tab) if saved.unsaved else elsewhere and h.span(data_unsaved=True, hidden=True),
        page.is_narrator and screen not in _STAGE_UNSAID and _stage(saved, page),
        saved.is_snapshot and _snapshot(page, playing=playing),
        not saved.is_snapshot and table_view(tab, narrator),
        not playing and backup.reminder(tab, [saved.record.head]),
    ]


def _stage(saved: SavedEncounter, page: AnyPage) -> Node:
    match saved.info.kind, saved.info.stage:
        case Kind.CAMPAIGN, Stage.PLAYING:
            words, way = "Between scenes.", page.link("Choose a scene", "scenes")
        case Kind.CAMPAIGN, _:
            words, way = "The party is in a scene.", page.link("Find the scene", "scenes")
        case Kind.ENCOUNTER, Stage.PREPARED:
            words = "Prepared. The party joins when you open it."
            way = h.button(records.open_scene(saved.record.id))["Open the scene"]
        case Kind.ENCOUNTER, Stage.FINISHED:
            words = "Finished. This is how it ended."
            way = h.button(records.prepare_again())["Prepare it again"]
        case _:
            return None
    return h.div(".banner")[h.p[words], way]


def _snapshot(page: AnyPage, *, playing: bool) -> Node:
    apart = f"It does not follow the {page.ui.narrator}'s phone"
    if not playing:
        return h.p(".hint.banner")[f"A snapshot. {apart}."]
    return h.div(".banner")[
        h.p[h.b["A snapshot."], f" {apart}: call out results."],
        [
            page.link(f"Not {page.view[who].name}?", "seat", look="quiet")
            for who in page.actor.characters or ()
        ],
    ]


def not_saved(tab: LibraryTab) -> Node:
    """While `data-unsaved` is on the page, leaving it is queried and no update is offered."""
    return h.div(".banner.warning", role="alert", data_unsaved=True)[
        h.p[
            h.b["Not saved."],
            " This browser's storage is full or blocked. Play can go on while this tab is open.",
            tab.table_view and " Leave the table's view to make a backup.",
        ],
        backup.backup_button(tab, "primary"),
    ]


def table_view(tab: LibraryTab, narrator: str = "Narrator") -> Node:
    """Leaving takes two taps, so that nobody sees a secret by accident."""
    return (
        tab.table_view
        and h.details("#table-view.banner.fold")[
            h.summary["Table's view: no secrets are shown"],
            h.button(switch_view(False))[f"I am the {narrator}: show secrets"],
        ]
    )


@tap
def switch_view(tab: EncounterTab, to_table: bool) -> None:
    tab.show_table_view(to_table)
    if to_table and tab.url.split("/")[3:] not in ([], ["cast"], ["log"]):
        tab.go(tab.current.url)


@tap
async def _play_here(tab: EncounterTab) -> None:
    saved = tab.saved
    if await tab.browser.claim(saved.record.id, steal=True):
        saved.writable = True
        saved.follow()
