"""What this phone is looking at: who is picked, and which action lies in the middle.

It is a half-filled form like any other, and ends when play moves on.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from tableside.table.model.actions import Action
from tableside.table.model.encounter import Character
from tableside.table.model.outcomes import Outcome
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.play.moves import Beyond, Move, Rank
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Attributes

_FIELD = "attention"
ANYONE = "?"


class Choice(NamedTuple):
    """What was last tapped."""

    picked: Sequence[str] = ()
    guided: bool = False
    """Whoever is next to declare is picked, so that each takes one tap on a target."""
    aim: str = ""
    """The words of the move that a tap on a target makes."""
    action: str = ""
    latest: Sequence[str] = ()
    """The actions that had last moved when `action` was tapped. Newer ones take its place."""
    group: str = ""
    """The group of copies that is laid out one by one."""
    pages: Sequence[int] = (0, 0, 0)
    """Of the far side, the near side and the strip."""
    beyond: str = ""
    """A target who was tapped though out of reach."""
    aimed_by: Sequence[str] = ()
    """Whose choices `aim` and `beyond` are."""
    difficulty: int | None = None
    aid: str = ""
    rival: str = ""
    """In a contest of scores. It is `ANYONE` until their token is tapped."""
    answer: str = ""
    leaf: int = 0
    """The page of scores."""
    everyone: bool = False
    """The whole party is to try a score."""
    check: str = ""
    """The name of a prepared check that waits for someone to try it."""
    prop: str = ""
    """A clock, or the toss, whose moves are laid out."""

    def as_text(self) -> str:
        """Every token's button carries one, so it stops at its last unusual field."""
        unusual = (at for at, usual in enumerate(_USUAL) if self[at] != usual)
        return json.dumps(self[: max(unusual, default=0) + 1])


_USUAL = Choice()


class Attention:
    def __init__(self, page: AnyPage) -> None:
        self.page = page
        self.view = page.view
        self.table = page.table
        self.steps = list(islice(page.moves.next(), 4))
        self._due = next((m.action for m in self.steps[:1] if m.rank is Rank.DUE), "")
        track = self.table.track()
        self._form = page.form.until_left().about(track.title, track.now, self._due)
        self.is_calm = not track.steps
        """There is no fight."""
        self._outcomes: dict[str, Outcome | None] = {}
        self.choice = self._read()

    def setting(self, **changes: Any) -> Attributes:
        """The attributes of a button that changes part of the choice."""
        return self._form.setting(_FIELD, self.choice._replace(**changes).as_text())

    def picking(self, who: Sequence[str]) -> Attributes:
        """For a tap on a token, which a prepared check or a contest may be waiting for."""
        moves = self.page.moves
        if who and self.check:
            with suppress(Refused):
                return self.page.making(moves.trying(moves.attempt((who[-1],), self.check)))
        if who and self.is_contest and who[-1] != self.picked[0].id:
            return self.setting(rival=who[-1], answer="")
        return self.holding(picked=who)

    def holding(self, **chosen: Any) -> Attributes:
        """As `setting`, but it lets go of whatever was picked or held."""
        old = self.choice
        afresh = Choice(group=old.group, pages=old.pages, difficulty=old.difficulty)
        return self._form.setting(_FIELD, afresh._replace(**chosen).as_text())

    def showing(self, action: Action) -> Attributes:
        return self.holding(action=action.id, latest=self.view.latest)

    @cached_property
    def picked(self) -> list[Character]:
        ids = self.choice.picked
        if self.choice.guided and not self._due:
            ids = next((move.aim.by for move in self.steps if move.aim), ())
            if not (ids or self.table.track().steps or self.table.strip()):
                ids = tuple(self.page.actor.characters or ())
        return [self.view[who] for who in ids if who in self.view]

    @cached_property
    def check(self) -> ReadyCheck | None:
        return next((each for each in self.view.checks if each.name == self.choice.check), None)

    @property
    def is_contest(self) -> bool:
        return bool(self.choice.rival) and len(self.picked) == 1

    @property
    def rival(self) -> Character | None:
        return next((each for each in self.view.cast if each.id == self.choice.rival), None)

    @cached_property
    def together(self) -> list[Action]:
        """The group's check, if the action in the middle is part of it and was not singled out."""
        group, action = self.view.group_check, self.action
        if not (group and action and action.id in group.actions) or self._tapped:
            return []
        actions = [each for each in self.view.actions if each.id in group.actions]
        return sorted(actions, key=lambda each: group.actions.index(each.id)) * (len(actions) > 1)

    @cached_property
    def menu(self) -> list[Move]:
        """The moves of whoever is picked."""
        if len(self.picked) > 1:
            return self.page.moves.of_group(self.picked)
        is_busy = self.action or self.is_contest
        return [] if is_busy or not self.picked else self.page.moves.of(self.picked[0])

    @cached_property
    def aim(self) -> Move | None:
        aims = [move for move in self.menu if move.aim]
        usual = next((move for move in aims if move.aim and not move.aim.at_zone), None)
        # While they are guided, a choice is for one character, and not for the next as well.
        chosen = self.choice.aim if self.is_about_picked else ""
        return next((move for move in aims if move.words == chosen), usual)

    @property
    def is_about_picked(self) -> bool:
        return list(self.choice.aimed_by) == [each.id for each in self.picked]

    def aiming(self, move: Move, beyond: str = "") -> Attributes:
        return self.setting(aim=move.words, beyond=beyond, aimed_by=[c.id for c in self.picked])

    @property
    def is_moving(self) -> bool:
        return bool(self.aim and self.aim.aim and self.aim.aim.at_zone)

    @cached_property
    def beyond(self) -> Beyond | None:
        target = self.view.by_id.get(self.choice.beyond) if self.is_about_picked else None
        return self.page.moves.beyond(self.aim, target) if self.aim and target else None

    @cached_property
    def action(self) -> Action | None:
        """The action in the middle."""
        view, choice = self.view, self.choice
        if self.picked:
            return None if self.picked[1:] else self.table.declared(self.picked[0])
        if choice.everyone or choice.prop or self.check:
            return None
        if self._tapped:
            return self._tapped
        strip = {action.id: action for action in self.table.strip()}
        due: Action | None = view.action(self._due) if self._due else None
        latest = [strip[each] for each in view.latest if each in strip]
        # A Narrator who draws one hand after another sees each result before the next is drawn.
        if due and not (self.page.is_narrator and latest and due.confirmed and not due.is_begun):
            return due
        if not strip and len(own := self.page.actor.characters or ()) == 1:
            return self.table.declared(*view.characters(own))
        return max(latest, key=self.weight, default=next(reversed(strip.values()), None))

    @cached_property
    def _tapped(self) -> Action | None:
        choice, group = self.choice, self.view.group_check
        if not choice.action or tuple(choice.latest) != self.view.latest:
            return None
        in_group = group and choice.action in group.actions
        shown = self.view.actions if in_group else self.table.strip()
        return next((action for action in shown if action.id == choice.action), None)

    def outcome(self, action: Action) -> Outcome | None:
        if action.id not in self._outcomes:
            self._outcomes[action.id] = self.table.outcome(action)
        return self._outcomes[action.id]

    def weight(self, action: Action) -> tuple[bool, int]:
        outcome = self.outcome(action)
        return not action.is_over, outcome.weight if outcome else 0

    def _read(self) -> Choice:
        """A player with a phone of their own starts with their character picked."""
        usual = Choice(guided=len(self.page.actor.characters or ()) == 1)
        try:
            return Choice(*json.loads(self._form.value(_FIELD)))
        except (ValueError, TypeError):
            return usual
