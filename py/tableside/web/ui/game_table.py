"""What a game puts on the shared card table: its tokens' faces, and its cards, dice or pools."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, NamedTuple

from tableside.table.log.entries import Lines
from tableside.table.log.recaps import changed_since
from tableside.table.model.actions import Action
from tableside.table.model.causes import Cause
from tableside.table.model.encounter import E
from tableside.table.model.outcomes import Outcome
from tableside.table.play.moves import Move, Moves
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.lettering import LONGEST_WHOLE, shortened


class Token(NamedTuple):
    """How a character stands. Whatever is drawn has words too, for a screen reader."""

    health: Fraction | None = None
    """How much of its ring is filled. For a secret foe, this follows from their looks alone."""
    state: str = ""
    """Such as "9 of 12" or "badly hurt"."""
    down: str = ""
    """One word for why they are out of play, if they are."""
    holds: str = ""
    """Perk Cards or the like, in words. `held` is how many."""
    held: int = 0
    doing: str = ""
    target: str = ""
    """The id of whoever `doing` is aimed at."""
    threat: str = ""
    """What is about to land on them, such as "−4"."""
    doom: str = ""
    """One word for what is becoming of them, though they still act."""


class Track(NamedTuple):
    """Where play has got to: such as "Round 2", its steps, and the one that is under way."""

    title: str = ""
    steps: Sequence[str] = ()
    now: int | None = None


class EffectWords(NamedTuple):
    """What a game calls the parts of an effect. A part with no words is not asked for."""

    period: str = "round"
    harm: str = "Harm"
    modifier: str = "Modifier to their own actions"
    to_attacks: str = "Modifier to attacks on them"
    condition: str = ""


class GameTable(Generic[E]):
    """One is made for each drawing of a screen, so it may keep whatever it works out."""

    effect_words = EffectWords()
    surroundings: Mapping[str, range] = {}
    """Those that a zone can have in a game with rules for them, each with its levels."""
    signs: Mapping[str, str] = {}
    """The emblem that stands for each of them on the map."""

    def __init__(self, moves: Moves[E], log: Lines) -> None:
        self.moves = moves
        self.view = moves.view
        self.actor = moves.actor
        self.log = log

    def token(self, character: Any, /) -> Token:
        raise NotImplementedError

    def hand(self, action: Any, /) -> Node:
        """Its cards, dice or pools, drawn or waiting, as `pile`s. They share one row."""
        raise NotImplementedError

    def outcome(self, action: Any, /) -> Outcome | None:
        """How it came out, or else what hangs on the choice that it waits for."""
        raise NotImplementedError

    def need(self, action: Any, /) -> str:
        """Until there is an outcome: what it takes, or why it cannot go on."""
        raise NotImplementedError

    def working(self, action: Any, /) -> Node:
        """Its ledgers and odds in full."""
        raise NotImplementedError

    def danger(self, character: Any, /) -> str:
        """For the Narrator, the chance that what has been declared fells them, such as "40%"."""
        return ""

    def blow(self, action: Any, who: str, /) -> Cause | None:
        """For harm that is dealt by hand: what struck `who`, if this finished action did."""
        return None

    def track(self) -> Track:
        return Track()

    def strip(self) -> Sequence[Any]:
        """The actions that lie beside the one in the middle, in the order that they are shown."""
        return self.view.actions

    def choices(self, action: Any, /) -> Sequence[Move]:
        """Moves to lay side by side in place of its hand, such as a choice of pace."""
        return ()

    def declared(self, character: Any, /) -> Action | None:
        """An action that a tap on their token shows, in place of their moves."""
        return None

    def news(self) -> Sequence[str]:
        """As a round opens, what the last one changed."""
        return ()

    def changes(self, headings: int) -> list[str]:
        """One line for each character that so many rounds have changed, as they now stand."""
        changed, moments = changed_since(self.log(skimming=True), headings)
        fallen, standing = [], []
        cast = (each for each in self.view.cast if each.id in changed)
        for each in sorted(cast, key=lambda character: not character.is_protagonist):
            token = self.token(each)
            if token.down and changed[each.id]:
                fallen.append(changed[each.id])
                continue
            state = (token.state, token.down.lower(), *(effect.in_brief for effect in each.effects))
            if words := ", ".join(filter(None, state)):
                standing.append(f"{each.name}: {words}.")
        return [*fallen, *moments, *standing]

    def briefly(self, text: str) -> str:
        """With any very long name in it shortened, so that its numbers keep their room."""
        for name in self._long_names:
            text = text.replace(name, shortened(name))
        return text

    @cached_property
    def _long_names(self) -> list[str]:
        names = (each.name for each in self.view.cast if len(each.name) > LONGEST_WHOLE)
        return sorted(names, key=len, reverse=True)

    def prompt(self) -> str:
        """What a tap on a token is for, while nothing is in the middle."""
        return "Tap a character to see what they can do."

    def warning(self) -> str:
        """What the next step will do that nobody should miss, such as that it will kill."""
        return ""


def pile(caption: Node, pieces: Iterable[Node], dealt: str = "") -> Node:
    """Cards or dice in a row. `dealt` is an id for those that are down: a new one deals them in."""
    return h.div(class_=["pile", dealt and "dealt"], id=dealt or None)[
        h.div(".pieces")[[h.span[piece] for piece in pieces]], h.p[caption]
    ]
