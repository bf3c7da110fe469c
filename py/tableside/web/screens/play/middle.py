"""The middle of the table: one hand, or the moves of whoever is picked, or what has changed."""

from collections.abc import Sequence

from tableside.table.model.actions import Action
from tableside.table.model.encounter import Character
from tableside.table.model.outcomes import Outcome
from tableside.table.model.words import listed_briefly
from tableside.table.play.moves import Move, Rank
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.crowds import kind_of, paged
from tableside.web.screens.play.harm import effect_link, harm_link
from tableside.web.screens.play.tokens import spoken
from tableside.web.ui import html as h
from tableside.web.ui.emblems import initials
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import spotlight, tag

MOST_TILES = 8
MOST_IN_STRIP = 7
MOST_NEWS = 5


def middle(attention: Attention, in_bar: Sequence[Move]) -> Node:
    if action := attention.action:
        return _hand(attention, action, in_bar)
    if attention.picked:
        return _menu(attention)
    return h.section("#middle.middle.idle")[_idle(attention)]


def strip(attention: Attention) -> Node:
    """Every action of the stage at a glance. A lone one is in the middle already."""
    actions = attention.table.strip()
    if attention.picked or not any(action is not attention.action for action in actions):
        return None
    if len(actions) > MOST_IN_STRIP:
        # What matters most must not be a page away.
        actions = sorted(actions, key=attention.weight, reverse=True)
    shown, turner = paged(attention, 2, actions, MOST_IN_STRIP)
    return h.ol(".strip", aria_label="Actions")[[_brief(attention, a) for a in shown], turner]


def tone_of(outcome: Outcome) -> str:
    return {1: "good", -1: "bad"}.get(outcome.favour, "near")


def _hand(attention: Attention, action: Action, in_bar: Sequence[Move]) -> Node:
    page, table = attention.page, attention.table
    title, outcome = attention.view.describe(action.plan), attention.outcome(action)
    choices = () if page.is_watching else table.choices(action)
    lit = spotlight(f"{action.id} {outcome and outcome.sentence}")
    return h.article("#middle.middle", lit, aria_label=title)[
        h.h3[title, attention.view.is_hidden(action.plan) and [" ", tag("Hidden")]],
        _tiles(attention, choices) if choices else h.div(".hand")[table.hand(action)],
        h.p(class_=["outcome", tone_of(outcome)])[outcome.sentence]
        if outcome
        else not choices and h.p(".outcome.need")[table.need(action)],
        h.div(".asides")[
            h.p[outcome.detail if outcome else _lack(attention, action)],
            not page.is_watching and _asides(attention, action, [*in_bar, *choices]),
        ],
    ]


def _lack(attention: Attention, action: Action) -> str:
    return "" if action.is_made else attention.view.lack(action.plan)


def _asides(attention: Attention, action: Action, elsewhere: Sequence[Move]) -> Node:
    """The likeliest move that is not offered already. The rest are behind "Details"."""
    page, offered = attention.page, {move.words for move in elsewhere}
    moves = (
        m for m in page.moves.about(action) if m.rank <= Rank.LIKELY and m.words not in offered
    )
    likeliest = next(moves, None)
    return [
        likeliest and page.move(likeliest, look="quiet"),
        [_sheet_link(attention, each) for each in attention.picked],
        page.link("Details", "action", action.id, look="quiet"),
    ]


def _menu(attention: Attention) -> Node:
    page, picked = attention.page, attention.picked
    title = listed_briefly([each.name for each in picked], most=3)
    token = attention.table.token(picked[0])
    state = "" if picked[1:] else " · ".join(spoken(picked[0], token._replace(doing="")))
    moves = [move for move in attention.menu if move.rank < Rank.RARE]
    # Someone who did not pick their own character has yet to read the news.
    news = _news(attention) if attention.choice.guided and not page.is_narrator else []
    beyond = attention.beyond
    return h.section("#middle.middle.picking", aria_label=title)[
        h.h3[title, state and h.small[" ", state]],
        h.p(".prompt", role="status")[
            beyond.reason if beyond else " ".join(news) or _aiming(attention)
        ],
        _tiles(attention, _fitting(moves, picked[0])),
        h.div(".asides")[
            h.button(".quiet", page.making(beyond.anyway, ends=not attention.choice.guided))[
                beyond.anyway.words
            ]
        ]
        if beyond and beyond.anyway
        else h.div(".asides")[
            _gathering(attention),
            harm_link(page, picked, look="quiet"),
            effect_link(page, picked, look="quiet"),
            not picked[1:] and _sheet_link(attention, picked[0]),
        ],
    ]


def _fitting(moves: Sequence[Move], character: Character) -> Sequence[Move]:
    """Their sheet lists every move, so the last tile leads there if some do not fit."""
    if len(moves) <= MOST_TILES:
        return moves
    rest = f"{len(moves) - MOST_TILES + 1} of them"
    return [*moves[: MOST_TILES - 1], Move("More…", form=("sheet", character.id), note=rest)]


def _aiming(attention: Attention) -> str:
    if attention.aim is None:
        return ""
    if attention.is_moving:
        return "Tap a zone."
    is_guess = not all(character.sheet for character in attention.view.cast)
    secrets = f" Odds are before the {attention.page.ui.narrator}'s secrets."
    return "Tap a target." + secrets * is_guess


def _tiles(attention: Attention, moves: Sequence[Move]) -> Node:
    def tile(move: Move) -> Node:
        label = [h.b[move.words], move.note and [" ", h.small[move.note]]]
        if move.aim:
            tap, is_current = attention.aiming(move), move is attention.aim
            return h.button(tap, aria_pressed=str(is_current).lower())[label]
        stays = attention.choice.guided or bool(move.action)
        pressed = None if move.chosen is None else str(move.chosen).lower()
        return h.button(attention.page.making(move, ends=not stays), aria_pressed=pressed)[label]

    return h.div(".moves", role="group", aria_label="Moves")[map(tile, moves)]


def _gathering(attention: Attention) -> Node:
    """One tap to pick their copies as well, and another for their whole side."""
    first, gathers = attention.picked[0], attention.page.moves.gathers
    fellows = [c for c in attention.view.cast if c.role is first.role and gathers(c)]
    copies = [c for c in fellows if kind_of(c) == kind_of(first)]
    for label, group in ((f"Every {kind_of(first)}", copies), (f"All {len(fellows)}", fellows)):
        if gathers(first) and len(group) > len(attention.picked):
            return h.button(".quiet", attention.picking([each.id for each in group]))[label]
    return None


def _sheet_link(attention: Attention, character: Character) -> Node:
    return character.sheet is not None and attention.page.link(
        "Sheet", "sheet", character.id, look="quiet"
    )


def _idle(attention: Attention) -> Node:
    page, news = attention.page, _news(attention)
    can_act = page.actor.characters != frozenset()
    return [
        bool(news) and h.ul(".news", aria_label="What has changed")[[h.li[line] for line in news]],
        can_act and h.p(".prompt")[attention.table.prompt()],
    ]


def _news(attention: Attention) -> list[str]:
    lines = list(attention.table.news())
    rest = len(lines) - MOST_NEWS
    return [*lines[: MOST_NEWS - 1], f"And {rest + 1} more in the log."] if rest > 0 else lines


def _brief(attention: Attention, action: Action) -> Node:
    view, outcome = attention.view, attention.outcome(action)
    leader, *others = view.characters(action.plan.involved)
    who = "→".join(initials(each.name) for each in (leader, *others[-1:]))
    gist = outcome.gist if outcome else attention.table.odds(action)
    shown = {
        "class": ["brief", outcome and tone_of(outcome), action is attention.action and "now"],
        "aria-label": f"{view.describe(action.plan)}, {gist}",
    }
    inside: Node = [h.small(data_who=who), h.b[gist]]
    if attention.page.is_watching:
        return h.li[h.div(shown, role="img")[inside]]
    return h.li[h.button(shown, attention.showing(action))[inside]]
