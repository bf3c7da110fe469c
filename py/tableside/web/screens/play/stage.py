"""What takes the card table's place: a handout on show, and the TV while there is no fight."""

from tableside.table.model.encounter import Character
from tableside.table.model.handouts import Handout, on_show
from tableside.table.model.pictures import Picture
from tableside.table.model.refusals import require
from tableside.table.play.handout_rules import PutAway
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.journal import handouts
from tableside.web.screens.play import card_table, props
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.crowds import MOST_UNGROUPED, grouped, kind_of
from tableside.web.screens.play.middle import middle
from tableside.web.screens.play.tokens import spoken
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.html import Node
from tableside.web.ui.notes import written
from tableside.web.ui.page import AnyPage
from tableside.web.ui.pictures import stored
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, tone_of

_SET_ASIDE = "handout-set-aside"
_LENGTHS = {"short": 170, "middling": 480, "long": 1300}
"""In letters. The longer a text is, the less room its picture has."""


def play(tab: EncounterTab, page: AnyPage) -> Node:
    handout = on_show(page.view.handouts)
    if page.is_watching:
        attention = Attention(page)
        # A map, or a fight, is more to the point than the scene's picture.
        is_quiet = attention.is_calm and not page.view.zones
        return _television(attention, handout) if handout or is_quiet else card_table.play(page)
    if page.is_narrator or page.actor.calls_out:
        return card_table.play(page)
    key = f"{page.view.id}/{handout.id}" if handout else ""
    set_aside = tab.library.recall(_SET_ASIDE)
    if handout and key != set_aside:
        return _held_up(page, handout, h.button(".primary", _set_aside(key))["Back to play"])
    if set_aside != key:
        tab.library.remember(_SET_ASIDE, "")  # So that it comes up when it is shown again.
    return card_table.play(page)


def shown(page: AnyPage, handout_id: str = "") -> Node:
    """For the Narrator to turn their phone round. With no id, it is the one that was given last."""
    page.require_narrator()
    given = [each for each in page.view.handouts if each.is_given and handout_id in ("", each.id)]
    require(given, "That is not being shown.")
    handout = given[-1]
    done = h.button(".primary", page.sending(PutAway(), page.url()))["Put away"]
    back = page.cancel(label="Back to play", look="quiet" if handout.on_show else "primary")
    if held := handouts.held_back(page, handout):
        return h.div(".panel.stack.prose")[held, buttons(back, handout.on_show and done)]
    return _held_up(page, handout, back, handout.on_show and done)


def _held_up(page: AnyPage, handout: Handout, *ways_on: Node) -> Node:
    words: Node = [
        (caption := handouts.caption(page, handout)) and h.p(".caption")[caption],
        h.h2[handout.title] if handout.title else h.h2(".unseen")["On show"],
        _passage(handout.text),
    ]
    return h.div("#table.stage")[
        h.div(".felt")[_spread(page, handout.picture, words, len(handout.text))],
        h.div("#next.next")[buttons(*ways_on)],
    ]


def _television(attention: Attention, handout: Handout | None) -> Node:
    """A draw lies beside the scene. Under a handout, only its outcome has room."""
    page, view = attention.page, attention.view
    text = handout.text if handout else "\n\n".join(note.text for note in view.notes)
    recap = [] if handout else [note.text for note in view.recap]
    found = (each for each in reversed(view.handouts) if each.finder and each is not handout)
    clue = None if recap or (handout and len(text) > _LENGTHS["short"]) else next(found, None)
    words: Node = [
        h.h2[(handout and handout.title) or view.title],
        _passage(text),
        _last_time(*recap) if recap else clue and handouts.paper(page, clue),
        props.shelf(attention),
    ]
    letters = len(text) + sum(map(len, recap)) + (len(clue.text) if clue else 0)
    has_hand = not handout and bool(attention.action or attention.together)
    outcome = attention.outcome(attention.action) if handout and attention.action else None
    others = [] if handout else [each for each in view.cast if not each.is_protagonist]
    crowd = grouped(others) if len(view.cast) > MOST_UNGROUPED else [[each] for each in others]
    return h.div("#table.stage.television")[
        h.div(".felt")[
            h.div(class_=["upstage", has_hand and "with-hand"])[
                _spread(page, handout.picture if handout else None, words, letters),
                has_hand and middle(attention, ()),
            ],
            h.div(".company")[
                _row(page, "The party", [[each] for each in view.protagonists], "party"),
                _row(page, "Everyone else", crowd, "others"),
                outcome and h.p(class_=["told", "outcome", tone_of(outcome)])[outcome.sentence],
            ],
        ]
    ]


def _spread(page: AnyPage, own: Picture | None, words: Node, letters: int) -> Node:
    """The scene's picture stands in for a handout that has none."""
    length = next((name for name, most in _LENGTHS.items() if letters <= most), "endless")
    picture = own or page.view.picture
    label = "The picture on show" if own else ""
    return h.div(class_=["tableau", length, not letters and "wordless", not own and "backdrop"])[
        stored(picture, label, own and h.p(".hint")["The picture has not reached this phone."]),
        h.shrink_to_fit(".words", tabindex=0, role="group", aria_label="On show")[words],
    ]


def _passage(text: str) -> Node:
    return text and h.div(".passage")[written(text)]


def _last_time(title: str, *moments: str) -> Node:
    return h.div(".paper")[
        h.small["Last time"],
        h.b[title],
        bool(moments) and h.ul[[h.li[each] for each in moments]],
    ]


def _row(page: AnyPage, name: str, groups: list[list[Character]], look: str) -> Node:
    faces = [h.li[_face(page, *group)] for group in groups]
    return bool(faces) and h.ul(class_=look, aria_label=name)[faces]


def _face(page: AnyPage, first: Character, *twins: Character) -> Node:
    token, name = page.table.token(first), first.name
    if twins:
        standing = sum(not page.table.token(each).down for each in (first, *twins))
        name, state = kind_of(first), f"{standing} of {len(twins) + 1} standing"
        picture, words = disc(first, None, down=not standing, name=name), [state]
    else:
        picture, words = disc(first, token.health, down=bool(token.down)), spoken(first, token)
        state = token.down or token.state
    return h.div(
        ".token", role="img", aria_label=", ".join([name, *words]), id=f"token-{first.id}"
    )[picture, h.b[name], h.small[state]]


@tap
def _set_aside(tab: EncounterTab, key: str) -> None:
    tab.library.remember(_SET_ASIDE, key)
