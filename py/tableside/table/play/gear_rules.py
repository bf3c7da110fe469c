"""Counting gear, handing it over, and using it up. A player needs nobody's leave for their own."""

from dataclasses import dataclass, replace

from tableside.table.model import gear
from tableside.table.model.actions import Plan
from tableside.table.model.encounter import AnyEncounter, Character, E
from tableside.table.model.facts import Phrase
from tableside.table.model.gear import COUNTS, Gear, Thing, UnseenUse
from tableside.table.model.refusals import Refused, require
from tableside.table.model.renames import renames
from tableside.table.model.tracked import Tracked
from tableside.table.play.commands import Command, Context, telling
from tableside.table.play.edits import merged

PARTY = ""
"""Stands for the party, where a character's id says whose gear is meant."""
GONE = "That thing has been handed over, renamed or removed."
TRACKED = (
    Tracked("gear", "gear", name=lambda thing: thing.name),
    Tracked("party_gear", "The party's gear", name=lambda thing: thing.name, common=True),
)


class Said(Phrase):
    THE_PARTY = "The party"
    THING_GAINED = "{who} gains {thing}."
    THING_COUNTED = "{who}'s {name}: {was} → {count}."
    THING_CHANGED = "{who}'s {was} is now {thing}{uses:, used up by @}."
    THING_LOST = "{who} no longer has {thing}."
    THING_HANDED = "{who} hands {thing} to {to}."
    THING_POOLED = "{who} hands {thing} to the party."
    THING_USED = "{who}'s {name}: 1 used, {count} left."
    THING_LACKED = "{who} has no {name} left, and goes ahead anyway."


@dataclass(frozen=True)
class _OnGear(Command[AnyEncounter]):
    who: str

    def is_open_to(self, characters: frozenset[str], view: AnyEncounter) -> bool:
        return self.who in characters or (self.who == PARTY and bool(characters))


@dataclass(frozen=True)
class AddThing(_OnGear):
    thing: Thing

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        _log(Said.THING_GAINED, encounter, self.who, context, thing=self.thing)
        return _holding(encounter, self.who, gear.plus(held_by(encounter, self.who), self.thing))


@dataclass(frozen=True)
class CountThing(_OnGear):
    """It says by how many, so that two people who spend at once both pay."""

    name: str
    by: int

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        old = found(encounter, self.who, self.name)
        require(old.count is not None, f"{old.name} is not counted.")
        _require_enough(old, -self.by)
        new = replace(old, count=old.number + self.by)
        facts = {"name": old.name, "was": old.count, "count": new.count}
        _log(Said.THING_COUNTED, encounter, self.who, context, **facts)
        return _exchanging(encounter, self.who, old, new)


@dataclass(frozen=True)
class ChangeThing(_OnGear):
    was: Thing
    """As the form found it. What the form left alone stays as it is now."""
    thing: Thing

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        old = found(encounter, self.who, self.was.name)
        new = merged(old, self.was, self.thing, Thing)
        if new != old:
            facts = {"was": old, "thing": new, "uses": new.used_by}
            _log(Said.THING_CHANGED, encounter, self.who, context, **facts)
        return _exchanging(encounter, self.who, old, new)


@dataclass(frozen=True)
class RemoveThing(_OnGear):
    name: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        old = found(encounter, self.who, self.name)
        _log(Said.THING_LOST, encounter, self.who, context, thing=old)
        return _exchanging(encounter, self.who, old, None)


@dataclass(frozen=True)
class HandOver(_OnGear):
    name: str
    to: str
    count: int = 1

    def is_open_to(self, characters: frozenset[str], view: AnyEncounter) -> bool:
        """Only the Narrator changes what a foe carries."""
        is_ours = self.to == PARTY or (self.to in view and view[self.to].is_protagonist)
        return is_ours and super().is_open_to(characters, view)

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        old = found(encounter, self.who, self.name)
        require(self.to != self.who, "They have it already.")
        require(self.count in COUNTS[1:], "Hand over at least one.")
        _require_enough(old, self.count)
        handed = Thing(old.name, old.count and self.count)
        _log_handing(_holder(encounter, self.who), _holder(encounter, self.to), handed, context)
        # An empty quiver stays, so that the bow still says what it lacks.
        left = old.number - self.count
        kept = replace(old, count=left) if left or old.used_by else None
        encounter = _exchanging(encounter, self.who, old, kept)
        return _holding(encounter, self.to, gear.plus(held_by(encounter, self.to), handed))


COMMANDS = (AddThing, CountThing, ChangeThing, RemoveThing, HandOver)


def held_by(encounter: AnyEncounter, who: str) -> Gear:
    held: Gear = encounter.party_gear if who == PARTY else encounter[who].gear
    return held


def found(encounter: AnyEncounter, who: str, name: str) -> Thing:
    if thing := gear.named(held_by(encounter, who), name):
        return thing
    raise Refused(GONE)


def following_play(before: AnyEncounter, after: E, context: Context) -> E:
    """An action uses its things up as it is made. Undo gives them back, and overruling does not."""
    if not (after.unseen_uses or any(thing.used_by for c in after.cast for thing in c.gear)):
        return after
    after = _following_reveals(_following_renames(before, after), context)
    earlier = {action.id: action for action in before.actions}
    for action in after.actions:
        if action.is_made and not (action.id in earlier and earlier[action.id].is_made):
            after = _making(after, action.plan, context)
    for action in after.actions:
        is_waiting = action.id in earlier and action.confirmed and not action.is_begun
        if is_waiting and after.needs_leave(action.plan) and not before.lack(action.plan):
            after = after.with_action(replace(action, confirmed=False))
    return after


def _making(encounter: E, plan: Plan, context: Context) -> E:
    who = plan.leader
    if _used_by(encounter[who], plan.means) and not encounter.used_up_by(plan):
        use = UnseenUse(who, plan.means, plan.involved)
        return replace(encounter, unseen_uses=(*encounter.unseen_uses, use))
    return _using_up(encounter, who, plan.means, context)


def _following_reveals(encounter: E, context: Context) -> E:
    """Someone who leaves unrevealed leaves no mark."""
    waiting = []
    for use in encounter.unseen_uses:
        if all(who in encounter for who in (use.who, *use.involved)):
            if any(encounter[who].hidden for who in use.involved):
                waiting.append(use)
            else:
                encounter = _using_up(encounter, use.who, use.means, context)
    is_same = len(waiting) == len(encounter.unseen_uses)
    return encounter if is_same else replace(encounter, unseen_uses=tuple(waiting))


def _used_by(holder: Character, means: str) -> list[Thing]:
    return [thing for thing in holder.gear if means in thing.used_by]


def _using_up(encounter: E, who: str, means: str, context: Context) -> E:
    for thing in _used_by(encounter[who], means):
        if not thing.count:
            _log(Said.THING_LACKED, encounter, who, context, name=thing.name)
            continue
        _log(Said.THING_USED, encounter, who, context, name=thing.name, count=thing.count - 1)
        encounter = _exchanging(encounter, who, thing, replace(thing, count=thing.count - 1))
    return encounter


def _following_renames(before: AnyEncounter, after: E) -> E:
    for now in after.cast:
        was = before.by_id.get(now.id)
        if was and now.gear and was.sheet and now.sheet and now.sheet is not was.sheet:
            lists = zip(was.means, now.means, strict=True)
            names = {old: new for pair in lists for old, new in renames(*pair).items()}
            things = (
                replace(t, used_by=tuple(names.get(n, n) for n in t.used_by)) for t in now.gear
            )
            after = _holding(after, now.id, tuple(things)) if names else after
    return after


def _require_enough(thing: Thing, wanted: int) -> None:
    left = f"only {thing.number}" if thing.number else "none"
    require(wanted <= thing.number, f"{thing.name}: {left} left.")


def _exchanging(encounter: E, who: str, old: Thing, new: Thing | None) -> E:
    return _holding(encounter, who, gear.exchanged(held_by(encounter, who), old, new))


def _holding(encounter: E, who: str, things: Gear) -> E:
    if who == PARTY:
        return replace(encounter, party_gear=things)
    return encounter.with_character(replace(encounter[who], gear=things))


def _holder(encounter: AnyEncounter, who: str) -> list[Character]:
    return [] if who == PARTY else [encounter[who]]


def _subject(holder: list[Character]) -> object:
    return holder or Said.THE_PARTY()


def _log(
    phrase: Said, encounter: AnyEncounter, who: str, context: Context, /, **facts: object
) -> None:
    """A foe's gear is as secret as their scores."""
    holder = _holder(encounter, who)
    context.log_scores(phrase, holder, who=_subject(holder), **facts)


def _log_handing(
    giver: list[Character], taker: list[Character], thing: Thing, context: Context
) -> None:
    """The table reads of what the party gains or loses, even if not from or to whom."""
    ours = [
        telling(phrase, holder, who=_subject(holder), thing=thing)
        for phrase, holder in ((Said.THING_GAINED, taker), (Said.THING_LOST, giver))
        if all(each.is_protagonist for each in holder)
    ]
    both, phrase = [*giver, *taker], Said.THING_HANDED if taker else Said.THING_POOLED
    facts = {"who": _subject(giver), "thing": thing, "to": taker}
    context.tell(telling(phrase, both, () if ours else both, **facts), *ours[:1])
