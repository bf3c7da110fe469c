"""What can be done next, as data. Screens, tests and played-out encounters all read these lists."""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice
from typing import Any, ClassVar, Generic, NamedTuple

from tableside.table.model.actions import Action
from tableside.table.model.encounter import Character, E
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import Refused, require
from tableside.table.model.tosses import FULL_DECK, dice_name
from tableside.table.model.words import listed
from tableside.table.model.zones import Zone
from tableside.table.play.attempts import Attempt
from tableside.table.play.commands import Actor, AnyCommand, Command, Seen, Way
from tableside.table.play.life_cycle import (
    Confirm,
    Drop,
    Placing,
    Propose,
    immovable,
    require_possible,
)
from tableside.table.play.toss_rules import TossCard, TossDice


class Rank(IntEnum):
    DUE = 0
    """Play waits for it, or for another move about the same thing."""
    LIKELY = 1
    OPEN = 2
    RARE = 3


class Aim(NamedTuple):
    """Who makes a move that is pointed at someone by a tap on their token."""

    by: tuple[str, ...]
    usual: str = ""
    """The target that its command has, if any."""
    at_zone: bool = False
    """It is pointed at a zone instead."""


class Move(NamedTuple):
    words: str
    command: AnyCommand | None = None
    """Beside a form, this is what the form starts from, which a policy can give as it is."""
    form: tuple[str, ...] = ()
    """The path of the screen that asks for its details."""
    rank: Rank = Rank.OPEN
    who: tuple[str, ...] = ()
    """The characters whose decision it is. With none, it is the Narrator's."""
    action: str = ""
    note: str = ""
    """What it takes or what it buys, such as a difficulty and its odds."""
    opens: tuple[str, ...] = ()
    """The path of a screen to go to after its command, such as the one for real dice."""
    aim: Aim | None = None
    picks: str = ""
    """For a next step, the character whose moves it lays out, as a tap on their token would."""
    chosen: bool | None = None
    """For one of several alternatives, whether it is the one in force."""
    final: bool = False
    """Undo cannot take it back, so its button keeps clear of a finger that has just tapped."""


class Beyond(NamedTuple):
    """Why a target is out of a move's reach."""

    gist: str
    reason: str
    anyway: Move | None
    """The move all the same, for whoever may allow it."""


_LOOSE_DICE = ((1, 4), (1, 6), (2, 6), (1, 8), (1, 10), (1, 12), (1, 20), (1, 100))


@dataclass(frozen=True)
class Moves(Generic[E]):
    """The moves open to one actor, from their own view. Nothing listed would be refused.

    Each game fills in the methods under "What each game lists". They may list any command that
    would be accepted from the Narrator: those that are not this actor's to give are left out
    here. Each list is made when asked for, so that a screen pays only for what it shows.
    """

    view: E
    actor: Actor
    attempt: ClassVar[type[Attempt[Any]]]
    deck: ClassVar[tuple[str, ...]] = FULL_DECK
    """What a card for nobody is dealt from."""

    def next(self) -> Iterator[Move]:
        """What this actor should do now, the most pressing first."""
        return (move for move in self._open(self.next_steps()) if not self.is_left(move))

    def awaited(self) -> list[str]:
        """The characters whose players play is waiting for, on other phones than this one."""
        away = self.actor.seated.union(
            each.id for each in self.view.protagonists if not self.actor.plays(each.id)
        )
        if not away:
            return []
        theirs = type(self)(self.view, Actor(away, Way.LIVE))
        due = (move for move in theirs.next() if move.rank is Rank.DUE and self._is_seen(move))
        return list(dict.fromkeys(who for move in due for who in move.who if who in away))

    def about(self, action: Action) -> list[Move]:
        moves = (*self.confirming(action), *self.for_action(action), *self.dropping(action))
        return self._ranked(move._replace(action=action.id) for move in moves)

    def of(self, character: Character) -> list[Move]:
        moves = self.for_character(character) if self.actor.plays(character.id) else ()
        uses_gear = any(thing.used_by for thing in character.gear)
        return self._ranked(map(self._with_count, moves) if uses_gear else moves)

    def of_table(self) -> list[Move]:
        return self._ranked(self.for_table())

    def for_nobody(self) -> list[Move]:
        card = Move("Deal a card", TossCard(self.deck), rank=Rank.RARE)
        dice = (Move(dice_name(n, d), TossDice(n, d), rank=Rank.RARE) for n, d in _LOOSE_DICE)
        return self._ranked([card, *dice])

    def with_score(self, character: Character, score: str, level: int | None = None) -> Move | None:
        """An unplanned check, if they can make it. An aid goes with the first of their scores."""
        view, attempt = self.view, self.attempt
        check = ReadyCheck(score, score, attempt.scale(view).usual if level is None else level)
        scores = list(attempt.scores(view, character)) if character.sheet else []
        if score not in scores:
            if not (scores and score in attempt.aids(view, character)):
                return None
            check = replace(check, name=scores[0], score=scores[0], aid=score)
        with suppress(Refused):
            move = self.trying(attempt((character.id,), check))
            return move._replace(note=f"{move.note} with {check.score}") if check.aid else move
        return None

    def trying(self, attempt: Attempt[E]) -> Move:
        """The move that makes a check, with its odds. Refuses, with the reason, if it cannot."""
        view, who = self.view, attempt.who
        require(self.actor.may(attempt, view), "That check is not yours to make.")
        drafts = attempt.drafts(view)
        for draft in drafts:
            require_possible(view, draft.plan)
        for old in attempt.in_the_way(view):
            raise Refused(f"“{view.describe(old.plan)}” comes first.")
        opens = () if who[1:] or self.is_left(Move("", who=who)) else self.entering(drafts[0])
        note = _span([self.odds(draft) for draft in drafts])
        return Move(attempt.check.name, attempt, who=who, note=note, opens=opens)

    def trying_all(self, check: ReadyCheck) -> Move:
        """As `trying`, for each of the party who can."""
        able: list[str] = []
        for character in self.view.protagonists:
            with suppress(Refused):
                able += self.trying(self.attempt((character.id,), check)).who
        require(able, "Nobody can try that just now.")
        return self.trying(self.attempt(tuple(able), check))

    def __iter__(self) -> Iterator[Move]:
        yield from self._open(self.next_steps())
        yield from (move for action in self.view.actions for move in self.about(action))
        yield from (move for character in self.view.cast for move in self.of(character))
        yield from self.of_table()
        yield from self.for_nobody()[:2]
        yield from self._some_checks()

    def is_left(self, move: Move) -> bool:
        """Whether a Narrator leaves it to a seated player, though free to make it."""
        return not self.actor.seated.isdisjoint(move.who) and self._is_seen(move)

    def is_ordinary(self, command: Command[E]) -> bool:
        """Whether it sets up only what is on its characters' sheets, with no number changed."""
        if isinstance(command, Attempt):
            is_usual = command.check.difficulty == self.attempt.scale(self.view).usual
            return is_usual and not (command.against or command.check.own_name)
        drafts = command.drafts(self.view) if isinstance(command, Propose) else ()
        return bool(drafts) and all(map(self.is_on_sheet, drafts))

    def stamped(self, command: Command[E]) -> Command[E]:
        """The command, saying what this actor is looking at."""
        return replace(command, seen=self._seen(command))

    def require_fresh(self, command: Command[E]) -> None:
        """The one rule for stale moves: what a command's giver saw must not have changed."""
        if (then := command.seen) is None:
            return
        view = self.view
        require(then.encounter == view.id, "That move was for another scene.")
        began = f"That move was for {then.round}" if then.round else "That move came too late"
        require(then.round == view.round_name, f"{began}, and play has moved on.")
        earlier = f"That move was for an earlier {then.round}" if then.round else began
        require(then.round_id == view.round_id, f"{earlier}, and play has moved on.")
        if then != self._seen(command):
            actions = map(view.action, command.looks_at())
            now = (f"{view.describe(a.plan)}. {self.terms(a)}".rstrip(". ") for a in actions)
            raise Refused(f"That has changed since you saw it. It is now {listed(now)}.")

    # What each game lists.

    def next_steps(self) -> Iterable[Move]:
        """Unless a game has an order of its own, whatever is due about each action."""
        due = (move for action in self.view.actions for move in self.about(action))
        return (move for move in due if move.rank is Rank.DUE)

    def for_action(self, action: Any, /) -> Iterable[Move]:
        raise NotImplementedError

    def for_character(self, character: Any, /) -> Iterable[Move]:
        raise NotImplementedError

    def for_table(self) -> Iterable[Move]:
        """Those that are about nobody in particular."""
        raise NotImplementedError

    def aimed(self, move: Move, target: Any, /) -> Move | None:
        """A move with an `aim`, made on `target` if it can be. Its note is just its odds."""
        return None

    def beyond(self, move: Move, target: Any, /) -> Beyond | None:
        """For a target that it cannot be `aimed` at only because of where they stand."""
        return None

    def headed(self, move: Move, zone: Zone, /) -> Move | None:
        """A move that is aimed at zones, made for `zone` if it can be."""
        return None

    def odds(self, action: Any, /) -> str:
        """Until there is an outcome: a chance such as "65%", or a word."""
        raise NotImplementedError

    def is_on_sheet(self, draft: Any, /) -> bool:
        """Whether it is one of its leader's attacks or saved actions, whomever it is aimed at."""
        return False

    def entering(self, draft: Any, /) -> tuple[str, ...]:
        """The screen for a new action's real cards or dice, if that is how it is to be made."""
        return ()

    def gathers(self, character: Any, /) -> bool:
        """Whether they can be picked along with others who can, for the moves `of_group`."""
        return False

    def of_group(self, characters: Sequence[Any], /) -> list[Move]:
        return []

    def terms(self, action: Any, /) -> str:
        """In words, what this actor's part in an action is up against, as far as they can see.

        The Narrator confirms these, and a move that was made under other terms is stale. So they
        leave out whatever another player can change about their own part.
        """
        raise NotImplementedError

    # What is the same for all.

    def confirming(self, action: Action) -> Iterator[Move]:
        if not (action.confirmed or self.view.unsettled(action)):
            lack = self.view.lack(action.plan)
            words, note = ("Allow it anyway", lack) if lack else ("Confirm", self.terms(action))
            yield Move(words, Confirm((action.id,)), rank=Rank.DUE, note=note)

    def dropping(self, action: Action) -> Iterator[Move]:
        if not self.view.holds(action):
            yield Move("Clear" if action.is_over else "Drop", Drop(action.id), rank=Rank.RARE)

    def _with_count(self, move: Move) -> Move:
        """A move that uses gear up says how much is left."""
        drafts = move.command.drafts(self.view) if isinstance(move.command, Placing) else ()
        things = [thing for draft in drafts for thing in self.view.used_up_by(draft.plan)]
        if not things:
            return move
        left = min(thing.number for thing in things)
        parts = (move.note, f"{left} left") if left else ("none left",)
        return move._replace(note=" · ".join(filter(None, parts)))

    def _some_checks(self) -> Iterator[Move]:
        """There are too many to list, so these stand for them all: one alone, and one together."""
        view = self.view
        for each in [c for c in view.protagonists if c.sheet and self.actor.plays(c.id)][:1]:
            for score in islice(self.attempt.scores(view, each), 1):
                check = ReadyCheck(score, score, self.attempt.scale(view).usual)
                with suppress(Refused):
                    yield self.trying(self.attempt((each.id,), check))._replace(rank=Rank.RARE)
                    yield self.trying_all(check)._replace(rank=Rank.RARE)

    def _seen(self, command: Command[E]) -> Seen:
        actions = [(a.plan, self.terms(a)) for a in map(self.view.action, command.looks_at())]
        checksum = zlib.crc32(repr(actions).encode()) if actions else 0
        return Seen(self.view.id, self.view.round_name, self.view.round_id, checksum)

    def _ranked(self, moves: Iterable[Move]) -> list[Move]:
        return sorted(self._open(moves), key=lambda move: move.rank)

    def _open(self, moves: Iterable[Move]) -> Iterator[Move]:
        for move in moves:
            command = move.command
            if command and not self.actor.may(command, self.view):
                continue
            rivals = command.in_the_way(self.view) if isinstance(command, Placing) else ()
            if not rivals:
                yield move
            elif move.form and not any(immovable(self.view, old, self.actor) for old in rivals):
                yield move._replace(command=None)  # Its form says what it would replace.

    def _is_seen(self, move: Move) -> bool:
        """No other phone is shown an action that involves someone hidden."""
        return not (move.action and self.view.is_hidden(self.view.action(move.action).plan))


def _span(odds: Sequence[str]) -> str:
    """
    >>> _span(["84%", "9%", "40%"]), _span(["6 v 5", "3 v 5"]), _span(["7%", "7%"])
    ('9–84%', '3–6 v 5', '7%')
    """
    numbered = sorted((int(found[0]), each) for each in odds if (found := re.match(r"\d+", each)))
    if not numbered or numbered[0][0] == numbered[-1][0]:
        return odds[0]
    return f"{numbered[0][0]}–{numbered[-1][1]}"
