"""What the table is waiting for from a player."""

from collections.abc import Iterable, Iterator

from tableside.games.storyhammer.actions import Action, Step
from tableside.games.storyhammer.closing import improvable_sides, perk_players
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.fight import Fight, Phase


def awaits(view: Fight, characters: frozenset[str], /) -> str:
    """The most pressing call on the player of `characters`, or "" if there is none."""
    for words, called in _calls(view):
        if mine := [who for who in called if who in characters]:
            return words.format(view.names(mine))
    return ""


def called_by(view: Fight, action: Action) -> list[str]:
    """The characters whose players could take this action's next step."""
    return [who for _, called in _calls_of(view, action) for who in called]


def _calls(view: Fight) -> Iterator[tuple[str, Iterable[str]]]:
    due = [*view.lone_actions, *view.unfinished]
    for action in sorted(due, key=lambda each: not each.is_open):
        yield from _calls_of(view, action)
    phase = view.round and view.round.phase
    if phase is Phase.DECLARE:
        yield "Declare for {}", (character.id for character in view.undeclared)
    elif phase is Phase.ADJUST:
        for action in view.round_actions:
            if not action.paces:
                yield "Choose a pace for {}", action.plan.members


def _calls_of(view: Fight, action: Action) -> Iterator[tuple[str, Iterable[str]]]:
    match action.step:
        case Step.DRAW if action.confirmed and hands_of(view, action):
            yield "Draw for {}", (view.standing(action) or action.plan).members
        case Step.RESISTANCE:
            yield "Draw Resistance for {}", action.drawers
        case Step.PERKS | Step.RESISTANCE_PERKS:
            for side in improvable_sides(view, action):
                yield "Play or keep Perk Cards for {}", perk_players(view, action, side)
        case Step.PARTIAL if action.listed_percent:
            yield "Take or leave the partial hit for {}", action.plan.members
