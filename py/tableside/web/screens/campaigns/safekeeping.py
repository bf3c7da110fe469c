"""How full storage is, how to make room, and how to keep a browser from erasing it."""

from fractions import Fraction

from tableside.table.model.words import counted
from tableside.table.storage.store import QUOTA
from tableside.web.library.library import Library
from tableside.web.library.tabs import LibraryTab
from tableside.web.screens.campaigns import backup, receiving
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import bar, buttons

NEARLY_FULL = Fraction(4, 5)
"""What is left then holds about a hundred fights."""
RECENT_SCENES = 10


def gauge(tab: LibraryTab) -> Node:
    full = _fullness(tab)
    return h.div(".stack.tight")[
        h.p(".hint")[f"Storage is {float(full):.0%} full."],
        bar([(full, "good" if full < NEARLY_FULL else "bad")]),
        full < NEARLY_FULL and buttons(_mover(tab, "quiet")),
    ]


def warning(tab: LibraryTab) -> Node:
    if (full := _fullness(tab)) < NEARLY_FULL:
        return None
    return h.div(".banner.warning", role="status")[
        h.p[h.b[f"Storage is {float(full):.0%} full."], " Make room before it runs out."],
        _mover(tab, "primary"),
    ]


def mention(tab: LibraryTab) -> None:
    """For a Narrator who goes from scene to scene without seeing a screen that warns."""
    if (full := _fullness(tab)) >= NEARLY_FULL:
        tab.notice = f"Storage is {float(full):.0%} full. Make room under Scenes."


def installing(tab: LibraryTab) -> Node:
    return not tab.browser.is_installed() and [
        h.h3["Install Tableside"],
        h.p["Safari erases a site that goes unvisited for a week, but not an installed one."],
        h.p["On an iPhone or iPad, tap Share, then Add to Home Screen."],
        h.p["In other browsers, open the menu, then Install or Add to Home screen."],
        h.p["The app may start empty. Back up here first, and it will ask for the file."],
    ]


def welcome(tab: LibraryTab) -> Node:
    """For an empty library. An iPhone gives an installed app storage of its own."""
    return (
        tab.browser.is_installed()
        and h.section(".panel.stack")[
            h.h2["Already have a campaign?"],
            h.p[
                "This app cannot see what your browser holds. Back it up there, and open the file."
            ],
            buttons(receiving.json_picker("Bring a campaign in")),
        ]
    )


def _fullness(tab: LibraryTab) -> Fraction:
    return min(Fraction(tab.library.store.used(), QUOTA), Fraction(1))


def _old_scenes(library: Library) -> list[str]:
    """Finished scenes and one-offs, but for the latest. No campaign loses its party."""
    over = [
        record_id
        for campaign in library.shelf.all()
        for record_id in (campaign.played if campaign.is_one_off else campaign.finished)
        if not campaign.deleted
    ]
    return sorted(over, key=lambda each: -library.summary(each).head.saved_at)[RECENT_SCENES:]


def _mover(tab: LibraryTab, look: str) -> Node:
    old = len(_old_scenes(tab.library))
    label = f"Move {counted(old, 'old scene')} to a file"
    return bool(old) and h.button(_move_out(), class_=look)[label]


@tap
async def _move_out(tab: LibraryTab) -> None:
    old = _old_scenes(tab.library)
    campaigns = [each for each in tab.library.shelf.all() if not each.records.isdisjoint(old)]
    await backup.hand_over(tab, campaigns, "old scenes", moving=old)
