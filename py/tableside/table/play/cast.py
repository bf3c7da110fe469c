"""The commands that every game shares: keeping a cast, and writing things down."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Generic

from tableside.table.log.phrases import Said
from tableside.table.model.changes import in_brief
from tableside.table.model.encounter import AnyEncounter, C, Character
from tableside.table.model.facts import Word
from tableside.table.model.gear import Thing
from tableside.table.model.labels import closing_gaps, namesakes, stem
from tableside.table.model.labels import next_label as next_label
from tableside.table.model.ledger import with_names
from tableside.table.model.notes import Note
from tableside.table.model.refusals import require
from tableside.table.model.validation import with_suffix
from tableside.table.model.words import folded
from tableside.table.play.commands import Command, Context, telling
from tableside.table.play.edits import merged
from tableside.table.play.gear_rules import PARTY, AddThing

LONGEST_REMARK = 500


@dataclass(frozen=True)
class Enlist(Command[AnyEncounter], Generic[C]):
    """Add characters, each under a fresh id, and a numbered name if theirs is taken."""

    characters: tuple[C, ...]
    party_gear: tuple[Thing, ...] = ()
    """What comes with them, for the party."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        members = {character.name for character in self.characters if character.is_protagonist}
        encounter = giving_up_names(encounter, members, context)
        cast, ids = list(encounter.cast), encounter.ids
        names = {character.name for character in cast}
        for character in self.characters:
            require(character.sheet, f"{character.name} has no scores.")
            name = next_label(character.name, names) if character.name in names else character.name
            cast.append(replace(character, id=context.new_id(ids), name=name))
            ids.add(cast[-1].id)
            names.add(name)
        after = _joined(encounter, replace(encounter, cast=tuple(cast)), context)
        for thing in self.party_gear:
            after = AddThing(PARTY, thing).run(after, context)
        return after


@dataclass(frozen=True)
class Edit(Command[AnyEncounter], Generic[C]):
    """Take what the character form holds from `edited`, and keep what play has changed."""

    edited: C
    was: C | None = None
    """As the form found them. What the form left alone stays as it is now."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        before = encounter[self.edited.id]
        edited = merged(before.afresh(), self.was, self.edited, type(before))
        require(edited.sheet, f"{edited.name} has no scores.")
        if edited.is_protagonist and edited.name != before.name:
            encounter = giving_up_names(encounter, [edited.name], context)
        require(
            all(other.name != edited.name for other in encounter.cast if other.id != before.id),
            f"Another character is already called {edited.name}.",
        )
        after = before.described_as(edited)
        if after.name == before.name:
            _log_edit(before, after, context)
            return _shown_or_hidden(encounter, after, context)
        encounter = _renamed(encounter, {after.id: after.name}, context)
        _log_edit(before, after, context)
        _log_visibility(before, after, context)
        return encounter.with_character(after)


@dataclass(frozen=True)
class EditTwins(Command[AnyEncounter], Generic[C]):
    """One edit for several. `edited` and `was` have no number, and each twin keeps their own."""

    twins: tuple[str, ...]
    edited: C
    was: C

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        for who in _keeping_numbers(self.twins, hiding=self.edited.hidden):
            name = encounter[who].name
            renamed = with_suffix(self.edited.name, name.removeprefix(stem(name)))
            edited = replace(self.edited, id=who, name=renamed)
            encounter = Edit(edited, replace(self.was, id=who, name=name)).run(encounter, context)
        return encounter


@dataclass(frozen=True)
class Hide(Command[AnyEncounter]):
    who: str
    hidden: bool
    also: tuple[str, ...] = ()

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        for who in _keeping_numbers((self.who, *self.also), hiding=self.hidden):
            after = replace(encounter[who], hidden=self.hidden)
            encounter = _shown_or_hidden(encounter, after, context)
        return encounter


@dataclass(frozen=True)
class Copy(Command[AnyEncounter]):
    """Add an unhurt twin. A lone Wolf becomes Wolf 1 once the table can see another."""

    who: str
    hidden: bool = False
    """The twin of a hidden character is hidden in any case."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        original = encounter[self.who]
        require(original.sheet, f"{original.name} has no scores to copy.")
        kin = namesakes(original.name, encounter.cast)
        twin = replace(
            original.afresh(),
            id=context.new_id(encounter.ids),
            name=next_label(original.name, [c.name for c in kin]),
            hidden=self.hidden or original.hidden,
        )
        first, in_sight = f"{original.name} 1", [c.name for c in kin if not c.hidden]
        is_lone = next_label(original.name, in_sight) == f"{original.name} 2"
        if is_lone and not twin.hidden and all(c.name != first for c in kin):
            encounter = _renamed(encounter, {original.id: first}, context)
        at = list(encounter.by_id).index(kin[-1].id) + 1
        cast = (*encounter.cast[:at], twin, *encounter.cast[at:])
        return _joined(encounter, replace(encounter, cast=cast), context)


@dataclass(frozen=True)
class Remove(Command[AnyEncounter]):
    """One of the party is kept among those who have gone."""

    who: str
    also: tuple[str, ...] = ()

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        for leaving in encounter.characters(dict.fromkeys((self.who, *self.also))):
            kept = [leaving.as_member()] if leaving.has_been_member else []
            left = leave(encounter, leaving, Said.LEFT, context)
            encounter = replace(left, gone=(*encounter.gone, *kept))
        return encounter


@dataclass(frozen=True)
class Retitle(Command[AnyEncounter]):
    title: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        context.log(Said.RETITLED, title=self.title)
        return replace(encounter, title=self.title)


@dataclass(frozen=True)
class Annotate(Command[AnyEncounter]):
    """Replace the notes on a character, or else those on the scene."""

    notes: tuple[Note, ...]
    who: str = ""
    was: tuple[Note, ...] | None = None
    """As the form found them. What the form left alone stays as it is now."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        now = (encounter[self.who] if self.who else encounter).notes
        notes = merged(now, self.was, self.notes, tuple[Note, ...])
        if not self.who:
            context.log(Said.ANNOTATED, who=Word("the scene"))
            return replace(encounter, notes=notes)
        noted = replace(encounter[self.who], notes=notes)
        context.log(Said.ANNOTATED, [noted], who=noted)
        return encounter.with_character(noted)


@dataclass(frozen=True)
class Remark(Command[AnyEncounter]):
    """A line in the log: the Narrator's, or a player's under their character's name."""

    text: str
    secret: bool = False
    who: str = ""

    def is_open_to(self, characters: frozenset[str], view: AnyEncounter) -> bool:
        return self.who in characters and not self.secret

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        text = " ".join(self.text.split())
        require(text, "A line cannot be empty.")
        require(len(text) <= LONGEST_REMARK, f"A line can have at most {LONGEST_REMARK} letters.")
        if self.who and not self.secret:
            writer = encounter[self.who]
            context.log(Said.PLAYER_REMARKED, [writer], who=writer, words=text)
        else:
            foes = (c for c in encounter.cast if not (c.hidden or c.is_protagonist))
            named = [foe for foe in foes if folded(foe.name) in folded(text)]
            context.log(Said.REMARKED_SECRETLY if self.secret else Said.REMARKED, named, text=text)
        return encounter


COMMANDS = (Enlist, Edit, EditTwins, Hide, Copy, Remove, Retitle, Annotate, Remark)


def leave(
    encounter: AnyEncounter, leaving: Character, phrase: Said, context: Context
) -> AnyEncounter:
    # This entry is how the log remembers what the table knew of them.
    shown = [] if leaving.is_secret else [leaving]
    context.tell(telling(phrase, [leaving], shown, who=leaving))
    return replace(encounter, cast=tuple(c for c in encounter.cast if c is not leaving))


def giving_up_names(
    encounter: AnyEncounter, wanted: Collection[str], context: Context
) -> AnyEncounter:
    """Someone hidden takes a number, since a player who was given one would ask why."""
    for each in (c for c in encounter.cast if c.hidden and c.name in wanted):
        name = next_label(each.name, [*wanted, *(c.name for c in encounter.cast)])
        encounter = _renamed(encounter, {each.id: name}, context)
    return encounter


def _keeping_numbers(twins: tuple[str, ...], *, hiding: bool) -> tuple[str, ...]:
    """The hidden have the highest numbers, so the last is hidden first and revealed last."""
    return twins[::-1] if hiding else twins


def _joined(before: AnyEncounter, after: AnyEncounter, context: Context) -> AnyEncounter:
    newcomers = [who for who in after.by_id if who not in before]
    names: dict[str, str] = {}
    for hidden in (c for c in after.cast if c.hidden):
        twins = namesakes(hidden.name, after.cast)
        if any(twin.id in newcomers for twin in twins):
            names |= closing_gaps(twins, newcomers)
    after = _renamed(after, names, context, unlogged=newcomers)
    for joined in after.characters(newcomers):
        context.log(Said.JOINED, [joined], who=joined)
    return after


def _shown_or_hidden(encounter: AnyEncounter, after: Character, context: Context) -> AnyEncounter:
    before, encounter = encounter[after.id], encounter.with_character(after)
    if before.hidden == after.hidden:
        return encounter
    twins = namesakes(after.name, encounter.cast)
    # Hiding works backwards, so the rest are numbered as if the table had never met this one.
    unmet = [twin.id for twin in twins] if after.hidden else [after.id]
    encounter = _renamed(encounter, closing_gaps(twins, unmet), context)
    _log_visibility(before, encounter[after.id], context)
    return encounter


def _renamed(
    encounter: AnyEncounter,
    names: Mapping[str, str],
    context: Context,
    unlogged: Collection[str] = (),
) -> AnyEncounter:
    """`names` is by id. The ledgers of actions on the table follow."""
    if not names:
        return encounter
    cast = tuple(replace(c, name=names[c.id]) if c.id in names else c for c in encounter.cast)
    for was, now in zip(encounter.cast, cast, strict=True):
        if was is not now and was.id not in unlogged:
            context.log(Said.RENAMED, [now], was=was.name, who=now)
    actions = (
        action if names.keys().isdisjoint(action.plan.involved) else with_names(action, names)
        for action in encounter.actions
    )
    return replace(encounter, cast=cast, actions=tuple(actions))


def _log_edit(before: Character, after: Character, context: Context) -> None:
    """The table reads of a player's scores, which it could see both before and after."""
    told = ["name", "hidden"]
    if before.is_protagonist and after.is_protagonist and before.sheet != after.sheet:
        scores = in_brief(before.sheet, after.sheet)
        context.log_scores(Said.PLAYER_EDITED, [after], who=after, changes=scores)
        told.append("sheet")
    if rest := in_brief(before, after, besides=told):
        context.log(Said.EDITED_THUS, [after], who=after, changes=rest)
    elif before == after:
        context.log(Said.EDITED, [after], who=after)


def _log_visibility(before: Character, after: Character, context: Context) -> None:
    if before.hidden != after.hidden:
        context.log(Said.HIDDEN if after.hidden else Said.REVEALED, [after], who=after)
