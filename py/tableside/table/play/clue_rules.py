"""A prepared check's clue, which is handed out on a success, and taken back with that success."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from tableside.table.model.encounter import AnyEncounter, E
from tableside.table.model.handouts import Handout
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.play.attempts import Attempt
from tableside.table.play.commands import Context
from tableside.table.play.handout_rules import hand_out


class Find(NamedTuple):
    action: str
    who: str
    check: ReadyCheck


def finds(encounter: AnyEncounter, attempt: type[Attempt[Any]]) -> Iterator[Find]:
    """The successes on the table that earn a clue.

    They go by the check's name, so that trying again counts too. What a player set up never does.
    """
    clues = {check.name: check for check in encounter.checks if check.clue}
    for action in encounter.actions if clues else ():
        plan = action.plan
        is_called = not (action.chosen or plan.involved[1:]) and plan.title in clues
        if (
            is_called
            and encounter[plan.leader].is_protagonist
            and attempt.succeeded(encounter, action)
        ):
            yield Find(action.id, plan.leader, clues[plan.title])


def following_play(before: E, after: E, attempt: type[Attempt[Any]], context: Context) -> E:
    if after.actions is before.actions:
        return after
    were, are = ({find.action: find for find in finds(each, attempt)} for each in (before, after))
    givers = [each for each in after.clue_givers if each in are]
    lost = (a.id for a in after.actions if a.id in after.clue_givers and a.id not in are)
    overruled = [were[each] for each in lost if each in were]
    for find in overruled:
        after = _taken_back(after, find)
    for find in are.values():
        # A clue that one of two finders has lost is still the other's.
        if find.action not in were or any(find.check == lost.check for lost in overruled):
            to = "" if find.check.for_all else find.who
            given = hand_out(after, as_handout(find.check), context, to=to, finder=find.who)
            givers += [find.action] * (given is not after)
            after = given
    return after if (*givers,) == after.clue_givers else replace(after, clue_givers=(*givers,))


def as_handout(check: ReadyCheck) -> Handout:
    """With a title, the log does not quote the clue, which could not then be taken back."""
    return Handout(title=check.name, text=check.clue)


def _taken_back(encounter: E, find: Find) -> E:
    kept = []
    for handout in encounter.handouts:
        if (handout.title, handout.text) != (find.check.name, find.check.clue):
            kept.append(handout)
        elif readers := tuple(who for who in handout.readers if who != find.who):
            kept.append(replace(handout, readers=readers, finder=readers[0]))
        elif handout.finder != find.who:
            kept.append(handout)
    return replace(encounter, handouts=tuple(kept))
