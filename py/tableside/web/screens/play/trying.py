"""The middle of the table out of a fight: scores that show their odds, beside a difficulty."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tableside.table.model.encounter import Character
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.model.words import numeral
from tableside.table.play.attempts import Scale
from tableside.table.play.moves import Move
from tableside.web.screens.play.attention import ANYONE, Attention
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.lettering import shortened
from tableside.web.ui.notes import written

MOST_SCORES = 8


def scores_of(attention: Attention, characters: Sequence[Character]) -> list[str]:
    """Each one's likeliest come before anyone's others."""
    attempt, view = attention.page.moves.attempt, attention.view
    lists = (attempt.scores(view, each) for each in characters if each.sheet)
    ranked = sorted((pair for scores in lists for pair in enumerate(scores)), key=lambda p: p[0])
    return list(dict.fromkeys(score for _, score in ranked))


def alone(attention: Attention, character: Character, title: Node) -> Node:
    moves, choice, rival = attention.page.moves, attention.choice, attention.rival
    aids = list(moves.attempt.aids(attention.view, character))
    aid = choice.aid if choice.aid in aids else ""
    answers = scores_of(attention, [rival]) if rival else []
    answer = choice.answer if choice.answer in answers else ""

    def trying(score: str) -> Move:
        check = replace(_unplanned(attention, score), aid=aid)
        return moves.trying(
            moves.attempt((character.id,), check, rival.id if rival else "", answer)
        )

    if rival:
        dial = _cycler(attention, "answer", "Against", ["", *answers] * (len(answers) > 1), answer)
    else:
        dial = _stepper(attention)
    aiding = _cycler(attention, "aid", moves.attempt.aid_name, aids, aid)
    return _pad(attention, [title, aiding, dial], scores_of(attention, [character]), trying)


def everyone(attention: Attention) -> Node:
    moves = attention.page.moves
    title = f"Everyone {moves.attempt.verb}"
    pad = _pad(
        attention,
        [h.h3[title], _stepper(attention)],
        scores_of(attention, attention.view.protagonists),
        lambda score: moves.trying_all(_unplanned(attention, score)),
    )
    return h.section("#middle.middle.picking.trying", aria_label=title)[pad, _back(attention)]


def contest(attention: Attention, character: Character) -> Node:
    """The button that asks for a rival, if there is anyone to be one."""
    page = attention.page
    scores = scores_of(attention, [character])
    if not (page.moves.attempt.has_rivals and scores):
        return None
    if attention.choice.rival:
        return h.button(".quiet", attention.setting(rival=""))["No contest"]
    check = _unplanned(attention, scores[0])
    others = (each.id for each in attention.view.cast if each is not character)
    attempts = (page.moves.attempt((character.id,), check, rival) for rival in others)
    is_possible = any(_or_why_not(partial(page.moves.trying, each))[0] for each in attempts)
    return is_possible and h.button(".quiet", attention.setting(rival=ANYONE))["Contest"]


def who_tries(attention: Attention, check: ReadyCheck) -> Node:
    """For a prepared check that has been tapped. A tap on a token does as these do."""
    moves, party = attention.page.moves, attention.view.protagonists
    place = attention.view.checks.index(check)
    offers = [
        (shortened(c.name), partial(moves.trying, moves.attempt((c.id,), check))) for c in party
    ]
    offers += [("Everyone", partial(moves.trying_all, check))] * (len(party) > 1)
    return h.section("#middle.middle.picking.trying", aria_label=check.name)[
        h.h3[check.name],
        check.clue and h.section(".clue", aria_label="The clue", tabindex=0)[written(check.clue)],
        h.p(".prompt")["Tap who tries it." if party else "The party is not here yet."],
        _tiles(attention, offers, "Who tries it"),
        _back(attention, attention.page.link("Edit", "check", place, look="quiet")),
    ]


def difficulty_in_words(scale: Scale, difficulty: int) -> str:
    named = {} if isinstance(scale.steps, range) else scale.steps
    return named.get(difficulty, numeral(difficulty))


def _unplanned(attention: Attention, score: str) -> ReadyCheck:
    return ReadyCheck(score, score, _difficulty(attention))


def _difficulty(attention: Attention) -> int:
    scale, chosen = attention.page.moves.attempt.scale(attention.view), attention.choice.difficulty
    return chosen if chosen is not None and chosen in scale.steps else scale.usual


def _pad(
    attention: Attention, head: Node, scores: Sequence[str], trying: Callable[[str], Move]
) -> Node:
    turner: Node = None
    if len(scores) > MOST_SCORES:
        starts = range(0, len(scores), MOST_SCORES - 1)
        leaf = attention.choice.leaf % len(starts)
        scores = scores[starts[leaf] :][: MOST_SCORES - 1]
        turning = attention.setting(leaf=leaf + 1)
        turner = h.button(".turning", turning)[
            h.b["More"], " ", h.small[f"{leaf + 1}/{len(starts)}"]
        ]
    offers = [(score, partial(trying, score)) for score in scores]
    return [h.div(".dials")[head], _tiles(attention, offers, "Scores", turner)]


def _tiles(
    attention: Attention,
    offers: Sequence[tuple[str, Callable[[], Move]]],
    name: str,
    last: Node = None,
) -> Node:
    """If none can be made, the reason takes their place."""
    made = [(words, *_or_why_not(making)) for words, making in offers]
    if not any(move for _, move, _ in made):
        return bool(made) and h.p(".prompt")[made[0][2]]
    ends = not attention.choice.guided
    return h.div(".odds-pad", role="group", aria_label=name)[
        [
            h.button(attention.page.making(move, ends=ends))[h.b[words], " ", h.small[move.note]]
            if move
            else h.button(disabled=True, title=reason)[h.b[words], " ", h.small["cannot"]]
            for words, move, reason in made
        ],
        last,
    ]


def _or_why_not(making: Callable[[], Move]) -> tuple[Move | None, str]:
    try:
        return making(), ""
    except Refused as refused:
        return None, str(refused)


def _stepper(attention: Attention) -> Node:
    scale = attention.page.moves.attempt.scale(attention.view)
    steps, now = list(scale.steps), _difficulty(attention)
    lower, higher = (steps[min(max(steps.index(now) + by, 0), len(steps) - 1)] for by in (-1, 1))
    return (
        bool(steps[1:])
        and h.div(".dial.stepper", role="group", aria_label="Difficulty")[
            h.button(attention.setting(difficulty=lower), aria_label="Lower Difficulty")["−"],
            h.p(aria_live="polite")[
                h.small["Difficulty"], " ", h.b[difficulty_in_words(scale, now)]
            ],
            h.button(attention.setting(difficulty=higher), aria_label="Raise Difficulty")["+"],
        ]
    )


def _cycler(attention: Attention, field: str, label: str, options: Sequence[str], now: str) -> Node:
    """Each tap moves on to the next option. With none chosen, the first is in force."""
    if not options[1:]:
        return None
    now = now or options[0]
    following = options[(options.index(now) + 1) % len(options)]
    return h.div(".dial.stepper")[
        h.button(attention.setting(**{field: following}))[
            h.small[label], " ", h.b[now or "the same"]
        ]
    ]


def _back(attention: Attention, *others: Node) -> Node:
    return h.div(".asides")[others, h.button(".quiet", attention.picking([]))["Cancel"]]
