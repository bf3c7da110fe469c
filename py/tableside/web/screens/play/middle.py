"""The middle of the table: one hand, or the moves of whoever is picked, or what has changed."""

from collections.abc import Sequence

from tableside.table.model.actions import Action
from tableside.table.model.emblems import INITIALS, suggested
from tableside.table.model.encounter import Character
from tableside.table.model.words import listed_briefly
from tableside.table.play.moves import Move, Rank
from tableside.web.screens.play import props, trying
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.crowds import kind_of, paged
from tableside.web.screens.play.harm import effect_link, harm_link
from tableside.web.screens.play.results import results
from tableside.web.screens.play.tokens import spoken
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc, initials
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import spotlight, tag, tone_of

MOST_TILES = 8
MOST_IN_STRIP = 7
MOST_NEWS = 5


def middle(attention: Attention, in_bar: Sequence[Move]) -> Node:
    if attention.together and (group := attention.view.group_check):
        return results(attention, group.name)
    if action := attention.action:
        return _hand(attention, action, in_bar)
    if attention.picked:
        return _menu(attention)
    if attention.check:
        return trying.who_tries(attention, attention.check)
    if attention.choice.everyone:
        return trying.everyone(attention)
    return props.in_hand(attention) or h.section("#middle.middle.idle")[_idle(attention)]


def strip(attention: Attention) -> Node:
    """Every action of the stage at a glance. A lone one is in the middle already."""
    actions = attention.table.strip()
    is_covered = attention.picked or attention.together or not attention.action
    if is_covered or not any(action is not attention.action for action in actions):
        return None
    if len(actions) > MOST_IN_STRIP:
        # What matters most must not be a page away.
        actions = sorted(actions, key=attention.weight, reverse=True)
    shown, turner = paged(attention, 2, actions, MOST_IN_STRIP)
    return h.ol(".strip", aria_label="Actions")[[_brief(attention, a) for a in shown], turner]


def _hand(attention: Attention, action: Action, in_bar: Sequence[Move]) -> Node:
    page, table = attention.page, attention.table
    title, outcome = attention.view.describe(action.plan), attention.outcome(action)
    choices = () if page.is_watching else table.choices(action)
    lit = spotlight(f"{action.id} {outcome and outcome.sentence}")
    is_hidden = attention.view.is_hidden(action.plan)
    # The sentence says who did what, and a map needs the room.
    has_title = is_hidden or not (outcome and attention.view.zones)
    return h.article("#middle.middle", lit, aria_label=title)[
        has_title and h.h3[table.briefly(title), is_hidden and [" ", tag("Hidden")]],
        _tiles(attention, choices) if choices else h.div(".hand")[table.hand(action)],
        props.clues(attention, [action]),
        h.div(".telling")[
            _told(attention, action, has_choices=bool(choices)),
            not page.is_watching
            and h.div(".asides")[_asides(attention, action, [*in_bar, *choices])],
        ],
    ]


def _lack(attention: Attention, action: Action) -> str:
    return "" if action.is_made else attention.view.lack(action.plan)


def _told(attention: Attention, action: Action, *, has_choices: bool) -> Node:
    briefly = attention.table.briefly
    if outcome := attention.outcome(action):
        return h.div(class_=["told", tone_of(outcome)])[
            h.p(".outcome")[briefly(outcome.sentence)],
            outcome.detail and h.p(".detail")[briefly(outcome.detail)],
        ]
    need, lack = "" if has_choices else attention.table.need(action), _lack(attention, action)
    return (need or lack) and h.div(".told")[
        need and h.p(".outcome.need")[briefly(need)], lack and h.p(".detail")[briefly(lack)]
    ]


def _asides(attention: Attention, action: Action, elsewhere: Sequence[Move]) -> Node:
    """The likeliest move that is not offered already. The rest are behind "Details"."""
    page, offered = attention.page, {move.words for move in elsewhere}
    moves = (
        m for m in page.moves.about(action) if m.rank <= Rank.LIKELY and m.words not in offered
    )
    likeliest = next(moves, None)
    return [
        likeliest
        and page.move(
            likeliest._replace(words=attention.table.briefly(likeliest.words)), look="quiet"
        ),
        [_sheet_link(attention, each) for each in attention.picked],
        page.link("Details", "action", action.id, look="quiet"),
    ]


def _menu(attention: Attention) -> Node:
    page, picked = attention.page, attention.picked
    title = listed_briefly([each.name for each in picked], most=3)
    token = attention.table.token(picked[0])
    state = "" if picked[1:] else " · ".join(spoken(picked[0], token._replace(doing="")))
    heading = h.h3[attention.table.briefly(title), state and h.small[" ", state]]
    tries = attention.is_calm and not picked[1:] and page.actor.plays(picked[0].id)
    scores = trying.scores_of(attention, picked) if tries else []
    moves = [m for m in attention.menu if m.rank < Rank.RARE and (m.aim or m.words not in scores)]
    # Someone who did not pick their own character has yet to read the news.
    news = _news(attention) if attention.choice.guided and not page.is_narrator else []
    beyond = attention.beyond
    prompt = beyond.reason if beyond else " ".join(news) or _aiming(attention, bool(scores))
    if beyond and beyond.anyway:
        allowing = page.making(beyond.anyway, ends=not attention.choice.guided)
        asides: Node = h.button(".quiet", allowing)[beyond.anyway.words]
    else:
        asides = [
            bool(scores) and trying.contest(attention, picked[0]),
            _gathering(attention),
            harm_link(page, picked, look="quiet"),
            effect_link(page, picked, look="quiet"),
            not picked[1:] and _sheet_link(attention, picked[0]),
        ]
    has_pad = bool(scores) and bool(attention.rival or not attention.is_contest)
    return h.section(
        id="middle", class_=["middle picking", has_pad and "trying"], aria_label=title
    )[
        not has_pad and heading,
        h.p(".prompt", role="status")[attention.table.briefly(prompt)],
        _tiles(attention, _fitting(moves, picked[0])),
        has_pad and trying.alone(attention, picked[0], heading),
        h.div(".asides")[asides],
    ]


def _fitting(moves: Sequence[Move], character: Character) -> Sequence[Move]:
    """Their sheet lists every move, so the last tile leads there if some do not fit."""
    if len(moves) <= MOST_TILES:
        return moves
    rest = f"{len(moves) - MOST_TILES + 1} of them"
    return [*moves[: MOST_TILES - 1], Move("More", form=("sheet", character.id), note=rest)]


def _aiming(attention: Attention, has_scores: bool) -> str:
    """It asks for a target only while there is one to tap."""
    aim, cast, rival = attention.aim, attention.view.cast, attention.rival
    if attention.is_contest:
        return f"Tap a score to use against {rival.name}." if rival else "Tap their rival."
    if attention.is_moving:
        return "Tap a zone."
    others = (each for each in cast if each.role is not attention.picked[0].role)
    if not (aim and any(attention.page.moves.aimed(aim, each) for each in others)):
        return ""
    is_guess = not all(character.sheet for character in cast)
    secrets = f" Odds are before the {attention.page.ui.narrator}'s secrets."
    return ("Tap a target, or a score." if has_scores else "Tap a target.") + secrets * is_guess


def _tiles(attention: Attention, moves: Sequence[Move]) -> Node:
    whose = f"{attention.picked[0].name}: " if attention.picked else ""

    def tile(move: Move) -> Node:
        words, note = map(attention.table.briefly, (move.words, move.note.removeprefix(whose)))
        label = [h.b[words], note and [" ", h.small[note]]]
        if move.aim:
            tap, is_current = attention.aiming(move), move is attention.aim
            return h.button(tap, aria_pressed=str(is_current).lower())[label]
        stays = attention.choice.guided or bool(move.action)
        pressed = None if move.chosen is None else str(move.chosen).lower()
        return h.button(attention.page.making(move, ends=not stays), aria_pressed=pressed)[label]

    return bool(moves) and h.div(".moves", role="group", aria_label="Moves")[map(tile, moves)]


def _gathering(attention: Attention) -> Node:
    """One tap to pick their copies as well, and another for their whole side."""
    first, gathers = attention.picked[0], attention.page.moves.gathers
    fellows = [c for c in attention.view.cast if c.role is first.role and gathers(c)]
    copies = [c for c in fellows if kind_of(c) == kind_of(first)]
    for label, group in ((f"Every {kind_of(first)}", copies), (f"All {len(fellows)}", fellows)):
        if gathers(first) and len(group) > len(attention.picked):
            return h.button(".quiet", attention.holding(picked=[each.id for each in group]))[label]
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
    lines = list(map(attention.table.briefly, attention.table.news()))
    rest = len(lines) - MOST_NEWS
    return [*lines[: MOST_NEWS - 1], f"And {rest + 1} more in the log."] if rest > 0 else lines


def _small_face(character: Character) -> Node:
    """Initials are a picture, so they are no part of the label that a voice command must match."""
    if (character.emblem or suggested(character.name)) != INITIALS:
        return disc(character, None)
    looks = ("disc", character.role, character.colour)
    return h.span(class_=looks)[h.b(data_initials=initials(character.name))]


def _brief(attention: Attention, action: Action) -> Node:
    view, outcome = attention.view, attention.outcome(action)
    leader, *others = view.characters(action.plan.involved)
    faces = [_small_face(each) for each in (leader, *others[-1:])]
    gist = outcome.gist if outcome else attention.page.moves.odds(action)
    shown = {
        "class": ["brief", outcome and tone_of(outcome), action is attention.action and "now"],
        "aria-label": f"{view.describe(action.plan)}, {gist}",
    }
    inside: Node = [h.span(".pair")[faces], h.b[gist]]
    if attention.page.is_watching:
        return h.li[h.div(shown, role="img")[inside]]
    return h.li[h.button(shown, attention.showing(action))[inside]]
