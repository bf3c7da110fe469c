"""Handouts on the felt, and the list of them: to give out, or to read again."""

import re
from collections.abc import Iterable
from itertools import groupby

from tableside.table.log.gate import checksum
from tableside.table.log.journal import Clipping
from tableside.table.model.handouts import Handout, on_show
from tableside.table.model.words import listed
from tableside.table.play.handout_rules import PutAway, Show
from tableside.table.play.secret_rules import ShowAnyway
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.journal import own_notes
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.notes import written
from tableside.web.ui.page import AnyPage
from tableside.web.ui.pictures import stored
from tableside.web.ui.widgets import buttons, next_step

_ROOM_ON_A_CARD = 75
_READ = "handouts-read"
_MOST_READ = 300


def on_the_felt(page: AnyPage) -> Node:
    """For the Narrator, the next thing to show. For a player, the last that the table was given."""
    if page.actor.proposes and not page.is_watching:
        return None  # Their scores need the room, and a banner tells them of anything new.
    handouts = page.view.handouts
    if page.is_narrator:
        waiting = [] if on_show(handouts) else [each for each in handouts if not each.is_given]
        handout = next(iter(waiting), None)
    else:
        handout = handouts[-1] if handouts else None
    if handout is None and (page.is_narrator or not page.view.picture):
        return None
    return h.div(".paper.on-the-felt")[
        h.a(href=page.url("handouts"))[
            stored((handout and handout.picture) or page.view.picture),
            h.span[
                handout and h.small[_found_by(page, handout)],
                h.i[gist(handout) if handout else page.view.title],
            ],
        ],
        handout and page.is_narrator and show_button(page, handout),
    ]


def banner(tab: EncounterTab, page: AnyPage, screen: str) -> Node:
    """What is on show, or has been found, or given to this player alone."""
    if screen == "handouts" or page.is_watching:
        return None
    if page.actor.proposes and (unread := _unread(tab, page)):
        news = _alone(page, unread[0]) or f"{_found_by(page, unread[0]) or 'Found:'} a clue"
        return h.a(".banner.call.urgent", href=page.url("handouts"))[
            h.p(aria_live="polite")[h.b[f"{news}."], " Read it"]
        ]
    if not (page.is_narrator and (handout := on_show(page.view.handouts))):
        return None
    return h.div(".banner.on-show")[
        h.a(href=page.url("shown", handout.id))[h.span[h.b["On show: "], gist(handout)]],
        page.button("Put away", PutAway()),
    ]


def handouts(tab: EncounterTab, page: AnyPage) -> Node:
    journal, here = tuple(page.journal()), page.view.id
    private = [each.handout for each in journal if each.scene == here]
    if unread := _unread(tab, page) if page.actor.proposes else []:
        read = [*tab.library.recall(_READ).split(), *map(_key, unread)]
        tab.library.remember(_READ, " ".join(read[-_MOST_READ:]))
    pages, earlier = page.paged("handouts", [each for each in journal if each.scene != here])
    if page.is_narrator:
        waiting_first = sorted(page.view.handouts, key=lambda each: each.is_given)
        now = [_with_controls(page, each) for each in waiting_first]
        nothing = "Prepare a passage, a clue or a picture, to show the table or one player alone."
    else:
        now = [paper(page, each) for each in (*private, *reversed(page.view.handouts))]
        nothing = "Whatever the table is shown, or you find, stays here to be read again."
    return [
        h.div(".heading")[
            h.h2["Handouts"],
            page.is_narrator
            and not page.is_between
            and page.link("The scene's picture", "scene-picture", look="quiet"),
        ],
        h.div(".stack.prose")[
            own_notes.own_notes(tab, page),
            _papers("This scene", now) if now else h.p(".hint")[nothing],
            not page.is_narrator and stored(page.view.picture, page.view.title),
            pages,
            _by_scene(page, earlier),
        ],
        next_step(
            page.link("Back to play", look="" if page.is_narrator else "primary"),
            page.is_narrator and page.link("New handout", "handout", look="primary"),
        ),
    ]


def gist(handout: Handout) -> str:
    r"""Its title, or else as many whole sentences as fit on a card.

    >>> gist(Handout(text="**Candles** gutter.\nNobody will meet your eye. " + "And more " * 9))
    'Candles gutter. Nobody will meet your eye.'
    """
    words = " ".join(re.sub(r"[*_`#>]", "", handout.text).split())
    fitting = re.match(rf".{{1,{_ROOM_ON_A_CARD}}}(?:$|(?<=[.!?。])(?= ))", words)
    return handout.title or (fitting[0] if fitting else "A passage" if words else "A picture")


def caption(page: AnyPage, handout: Handout) -> str:
    return " · ".join(filter(None, [_alone(page, handout), _found_by(page, handout)]))


def paper(page: AnyPage, handout: Handout, *more: Node) -> Node:
    return h.div(class_=["paper", bool(handout.readers) and "private"])[
        (words := caption(page, handout)) and h.small[words],
        handout.title and h.b[handout.title],
        stored(handout.picture, gist(handout), handout.picture and h.small["A picture"]),
        handout.text and written(handout.text),
        more,
    ]


def show_button(page: AnyPage, handout: Handout, to: str = "") -> Node:
    words = f"{page.view[to].name} alone" if to else "Show"
    opens = ("shown", handout.id) if is_held_up(page, handout, to) else ()
    return page.button(words, Show(handout.id, to), *opens, name=f"{words}: {gist(handout)}")


def is_held_up(page: AnyPage, handout: Handout, to: str) -> bool:
    """Whether it fills this phone's screen: for want of another, or to say that it is held."""
    seated = page.actor.seated
    has_screen = to in seated if to else bool(seated)
    return not has_screen or bool(page.game.gate(page.view).held_in(handout))


def held_back(page: AnyPage, handout: Handout) -> Node:
    held = page.game.gate(page.view).held_in(handout)
    return bool(held) and [
        h.p(".held", role="status")["It names someone hidden, so it is held back."],
        buttons(page.button("Show anyway", ShowAnyway(held[0]))),
    ]


def _found_by(page: AnyPage, handout: Handout) -> str:
    return f"{page.view[handout.finder].name} found" if handout.finder in page.view else ""


def _alone(page: AnyPage, handout: Handout) -> str:
    names = [each.name for each in page.view.members if each.id in handout.readers]
    return f"For {listed(names) or 'one player'} alone" if handout.readers else ""


def _unread(tab: EncounterTab, page: AnyPage) -> list[Handout]:
    news = [each.handout for each in page.journal() if each.handout.readers]
    news += [each for each in reversed(page.view.handouts) if each.finder]
    read = tab.library.recall(_READ).split() if news else []
    return [each for each in news[: _MOST_READ // 2] if _key(each) not in read]


def _key(handout: Handout) -> str:
    """Changed words are new again."""
    return f"{handout.id}/{checksum(handout.text):x}"


def _with_controls(page: AnyPage, handout: Handout) -> Node:
    unaware = [c.id for c in page.view.protagonists if c.id not in handout.readers]
    alone = [] if handout.public else [show_button(page, handout, who) for who in unaware]
    state = "On show" if handout.on_show else "The table has this"
    return paper(
        page,
        handout,
        held_back(page, handout) or (handout.public and h.small[state]),
        buttons(
            page.button("Put away", PutAway()) if handout.on_show else show_button(page, handout),
            page.link("Edit", "handout", handout.id, look="quiet", name=f"Edit: {gist(handout)}"),
        ),
        bool(alone) and h.details(".fold")[h.summary["To one player"], buttons(*alone)],
    )


def _by_scene(page: AnyPage, earlier: Iterable[Clipping]) -> Node:
    return [
        [h.h3[title], _papers(title, [paper(page, each.handout) for each in of_scene])]
        for (_, title), of_scene in groupby(earlier, key=lambda each: (each.scene, each.title))
    ]


def _papers(name: str, papers: Iterable[Node]) -> Node:
    return h.ul(".stack", aria_label=name)[[h.li[each] for each in papers]]
