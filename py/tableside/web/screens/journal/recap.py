"""A short account of a scene or several, to edit and send to the group."""

from contextlib import suppress
from functools import lru_cache

from tableside.table.format.files import file_name
from tableside.table.log.entries import Line
from tableside.table.log.recaps import recap as recap_of
from tableside.table.model.refusals import Refused, require
from tableside.table.play.commands import Actor
from tableside.web.library.library import Library
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import leave_for, tap
from tableside.web.ui.widgets import buttons, next_step

MOST_SCENES = 12
_THE_TABLE = Actor(frozenset())


def recap(tab: EncounterTab, page: AnyPage) -> Node:
    require(
        _has_whole_log(tab),
        f"This phone holds only the end of the scene. Ask the {page.ui.narrator} for the recap.",
    )
    # The Narrator's own log holds secrets, so theirs too is written from the table's.
    reader = _THE_TABLE if page.is_narrator else page.actor
    earlier = _earlier_scenes(tab, page)
    title = tab.current.view(reader).title
    parts = [_recap_of_earlier(tab, each) for each in earlier]
    written = "\n\n".join(filter(None, [*parts, recap_of(title, tab.current.lines(reader))]))
    text = page.form.about(earlier).prose("recap", "Recap", written, rows=12)
    afresh = h.button(".quiet", leave_for(page.url("recap")))["Start again from the log"]
    hint = "It is written from what the table can read. Change it as you like."
    if "•" not in written:
        hint = "The log has no fall, death or botch to tell of. Write what you like."
    copy, can_share = "Copy the recap", tab.browser.can_share()
    sending = _share(text, title) if can_share else _copy(text)
    page.form.add(
        buttons(
            can_share and h.button(_copy(text))[copy],
            h.button(_save(text, title))["Save as a file"],
            text != written and afresh,
        )
    )
    return [
        h.h2["Recap"],
        h.div(".stack.prose")[
            h.p(".hint")[hint],
            page.form.nodes,
        ],
        next_step(
            page.link("Back to the log", "log", look="quiet"),
            h.button(".primary", sending)["Share the recap" if can_share else copy],
        ),
    ]


def _earlier_scenes(tab: EncounterTab, page: AnyPage) -> tuple[str, ...]:
    """Those that the Narrator asks to have it cover as well, in the order that they were played."""
    campaign = tab.saved.campaign if page.is_narrator else None
    if campaign is None:
        return ()
    here, before = tab.saved.record.id, campaign.played
    before = (before[: before.index(here)] if here in before else before)[-MOST_SCENES:]
    if not before or page.is_prepared:
        return ()
    since = {
        count: f"From {tab.library.summary(before[-count]).title}"
        for count in range(1, len(before) + 1)
    }
    count = page.form.choice("scenes", "Covers", {0: "This scene"} | since, compact=True)
    return before[len(before) - count :]


def _recap_of_earlier(tab: EncounterTab, record_id: str) -> str:
    """What the table read then, but for anything that names someone who is hidden now."""
    title, lines = _as_read(tab.library, record_id, tab.library.store.head_text(record_id))
    gate = tab.saved.game.gate(tab.saved.session.encounter)
    return recap_of(gate.shown(title), (line for line in lines if not gate.holds(line.text)))


# The screen is drawn again at every letter that is typed.
@lru_cache(maxsize=MOST_SCENES)
def _as_read(library: Library, record_id: str, _head: str | None) -> tuple[str, list[Line]]:
    with suppress(Refused):
        session = library.playable(record_id).session
        marked = [line for line in session.lines(_THE_TABLE) if line.mark]
        return session.view(_THE_TABLE).title, marked
    return "", []


def _has_whole_log(tab: EncounterTab) -> bool:
    if isinstance(tab.current, SavedEncounter):
        return True
    from tableside.table.sharing.live.messages import (
        LOG_IS_CUT,  # Only a live phone has downloaded it.
    )

    return LOG_IS_CUT not in tab.current.lines(tab.actor)


@tap
async def _share(tab: EncounterTab, text: str, title: str) -> None:
    await tab.browser.share(title, "", text)


@tap
async def _copy(tab: EncounterTab, text: str) -> None:
    copied = await tab.browser.copy(text)
    tab.notice = (
        "Recap copied." if copied else "Copying is blocked here. Select the recap to copy it."
    )


@tap
def _save(tab: EncounterTab, text: str, title: str) -> None:
    tab.browser.download(file_name(f"{title} recap", ".txt"), text + "\n")
