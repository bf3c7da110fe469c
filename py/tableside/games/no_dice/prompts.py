"""What the table is waiting for from a player."""

from collections.abc import Iterator

from tableside.games.no_dice.actions import Method
from tableside.games.no_dice.bids import Side
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.methods import bidding_hindrance, hindrance, pending
from tableside.games.no_dice.scene import Scene


def awaits(view: Scene, characters: frozenset[str]) -> str:
    theirs = (c for c in view.cast if c.id in characters and c.sheet)
    return next((prompt for character in theirs for prompt in _prompts(view, character)), "")


def _prompts(view: Scene, character: Character) -> Iterator[str]:
    who, name = character.id, character.name
    if character.to_divide:
        yield f"Divide {name}'s damage"
    for action in view.actions:
        for side in Side:
            is_open = action.is_blind and side not in action.sealed
            is_theirs = is_open and action.plan.holder(side) == who
            if is_theirs and not bidding_hindrance(view, action, side):
                yield f"Seal a number for {name}"
    if not hindrance(view, who):
        if pending(view, who, Method.MANUAL):
            yield f"Share out {name}'s pools"
        if pending(view, who, Method.AUTOMATIC):
            yield f"Resolve {name}'s action"
