"""What must be said above the screens of a scene, as that it is finished or a snapshot."""

from tableside.table.storage.campaigns import Stage
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.campaigns import backup, going_on
from tableside.web.screens.campaigns.banners import not_saved, table_view
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap

_STAGE_UNSAID = ("scenes", "live", "recap", "search", "campaign-notes", "ending")


def for_saved(tab: LibraryTab, saved: SavedEncounter, page: AnyPage, *, playing: bool) -> Node:
    narrator = page.ui.narrator
    elsewhere, screen = bool(tab.library.unsaved), "".join(tab.url.split("/")[3:4])
    return [
        not saved.writable
        and h.div(".banner")[
            h.p["Another tab is playing this scene. This one only watches."],
            h.button(".primary", _play_here())["Play here"],
        ],
        saved.left_behind
        and h.div(".banner.warning", role="alert")[
            h.p[saved.left_behind, " A move made here will go into a copy."]
        ],
        saved.is_deleted and h.div(".banner")[h.p["This has been deleted. A move brings it back."]],
        not_saved(tab) if saved.unsaved else elsewhere and h.span(data_unsaved=True, hidden=True),
        page.is_narrator and _rivals(saved),
        page.is_narrator and screen not in _STAGE_UNSAID and _stage(saved, page),
        saved.is_snapshot and _snapshot(page, playing=playing),
        not saved.is_snapshot and table_view(tab, narrator),
        not playing and backup.reminder(tab, [saved.record.head]),
    ]


def _rivals(saved: SavedEncounter) -> Node:
    campaign = saved.campaign
    return (
        campaign is not None
        and bool(campaign.rivals)
        and h.div(".banner.warning")[
            h.p["This campaign has two parties."],
            h.a(".button", href=f"#/two-copies/{campaign.id}")["Choose one"],
        ]
    )


def _stage(saved: SavedEncounter, page: AnyPage) -> Node:
    if (campaign := saved.campaign) is None:
        return None
    match saved.stage, page.is_between:
        case Stage.PLAYING, True:
            words, way = "Between scenes.", page.link("Choose a scene", "scenes")
        case Stage.FINISHED, True:
            words, way = "The party is in a scene.", page.link("Find the scene", "scenes")
        case Stage.PREPARED, _:
            words = "Prepared. The party joins when you open it."
            way = h.button(going_on.go_on(campaign.party, saved.record.id))["Open the scene"]
        case Stage.FINISHED, _:
            words = "Finished. This is how it ended."
            way = h.button(going_on.prepare_again())["Prepare it again"]
        case Stage.DELETED, _:
            words, way = "This scene has been deleted.", page.link("Back to the scenes", "scenes")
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


@tap
async def _play_here(tab: EncounterTab) -> None:
    saved = tab.saved
    if await tab.browser.claim(saved.record.id, steal=True):
        saved.writable = True
        saved.follow()
