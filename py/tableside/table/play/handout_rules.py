"""Writing handouts, showing them to the table, and giving them to one player alone."""

import re
from dataclasses import dataclass, replace

from tableside.table.log import phrases
from tableside.table.log.entries import Preparation
from tableside.table.model.encounter import AnyEncounter, E
from tableside.table.model.facts import Clause, Phrase
from tableside.table.model.handouts import Handout, on_show
from tableside.table.model.pictures import Picture
from tableside.table.model.refusals import Refused, require
from tableside.table.play.commands import Command, Context
from tableside.table.play.edits import merged

_LONGEST_QUOTED = 200
_EMPHASIS = r"(?<!\w)(\*{1,3}|_{1,3}|`)(\S(?:.*?\S)??)\1(?!\w)"
"""Around whole words only, so that taking it off cannot run a name into the next word."""


class Said(Phrase):
    HANDOUT_WRITTEN = Preparation("The Narrator prepares {what}.")
    HANDOUT_REMOVED = Preparation("The Narrator throws away {what}.")
    HANDOUT_TAKEN_BACK = Preparation("The Narrator takes back {what}.")
    HANDOUT_PUT_AWAY = Preparation("The Narrator puts away {what}.")
    HANDOUT_WHISPERED = Preparation("For {who} alone: {what}")
    HANDOUT_SHOWN = "Shown: {what}"
    HANDOUT_FOUND = "{who} found: {what}"
    SCENE_PICTURED = Preparation("The scene's picture is changed.")
    HANDOUT_QUOTED = "“{words}”"
    A_PASSAGE = "a passage"
    A_PICTURE = "a picture"


def hand_out(
    encounter: E, handout: Handout, context: Context, *, to: str = "", finder: str = ""
) -> E:
    """Give it `to` one character's player, or else to the table. It goes to the end of the list.

    One that is not in the scene yet is added, unless the same words and picture are there.
    """
    twins = (h for h in encounter.handouts if replace(h.kept_back(), id=handout.id) == handout)
    old = handout if handout in encounter.handouts else next(twins, None)
    if old and (old.public or to in old.readers):
        return encounter
    given = old or replace(handout, id=context.new_id(each.id for each in encounter.handouts))
    if to:
        require(encounter[to].is_protagonist, "Only a player's character can be given a handout.")
        given = replace(given, readers=(*given.readers, to), finder=given.finder or finder)
        context.log(Said.HANDOUT_WHISPERED, who=encounter[to], what=_called(given))
    else:
        given = replace(given, public=True, readers=(), finder=finder)
        found, what = encounter.characters([finder] if finder else []), _called(given)
        line = Said.HANDOUT_FOUND(who=found, what=what) if found else Said.HANDOUT_SHOWN(what=what)
        # As the Narrator's own words, it is in the recap, and Undo leaves no trace of it.
        if what.phrase is Said.HANDOUT_QUOTED:
            context.log(phrases.Said.REMARKED, found, text=line)
        else:
            context.log(line.phrase, found, **line.facts)
    return replace(encounter, handouts=(*_others(encounter, given), given))


@dataclass(frozen=True)
class Show(Command[AnyEncounter]):
    """Put a handout on every screen in place of the last, or give it `to` one player alone."""

    handout: str
    to: str = ""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        handout = handout_in(encounter, self.handout)
        if self.to:
            require(not handout.public, "The whole table has that already.")
            require(self.to not in handout.readers, "They have that already.")
            return hand_out(encounter, handout, context, to=self.to)
        require(not handout.on_show, "That is on show already.")
        after = hand_out(encounter, handout, context)
        shown = (replace(each, on_show=each.id == handout.id) for each in after.handouts)
        return replace(after, handouts=tuple(shown))


@dataclass(frozen=True)
class PutAway(Command[AnyEncounter]):
    """It leaves the screens, and stays in the players' list."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        if not (handout := on_show(encounter.handouts)):
            raise Refused("Nothing is on show.")
        context.log(Said.HANDOUT_PUT_AWAY, what=_called(handout))
        return _with(encounter, replace(handout, on_show=False))


@dataclass(frozen=True)
class WriteHandout(Command[AnyEncounter]):
    """Add a handout, or change the one that `was`. Who has it stays as it is."""

    written: Handout
    was: Handout | None = None
    show_to: str | None = None
    """To show it in the same step: a character, or "" for the table."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        if self.was:
            now = handout_in(encounter, self.was.id)
            new = merged(now.kept_back(), self.was.kept_back(), self.written.kept_back(), Handout)
            new = replace(now, title=new.title, text=new.text, picture=new.picture)
            encounter = _with(encounter, new)
        else:
            taken = (each.id for each in encounter.handouts)
            new = replace(self.written.kept_back(), id=context.new_id(taken))
            encounter = replace(encounter, handouts=(*encounter.handouts, new))
        if self.show_to is not None:
            return Show(new.id, self.show_to).run(encounter, context)
        context.log(Said.HANDOUT_WRITTEN, what=_called(new))
        return encounter


@dataclass(frozen=True)
class TakeHandoutBack(Command[AnyEncounter]):
    """It leaves every player's list, and waits to be given again."""

    handout: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        handout = handout_in(encounter, self.handout)
        context.log(Said.HANDOUT_TAKEN_BACK, what=_called(handout))
        return _with(encounter, handout.kept_back())


@dataclass(frozen=True)
class RemoveHandout(Command[AnyEncounter]):
    handout: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        gone = handout_in(encounter, self.handout)
        context.log(Said.HANDOUT_REMOVED, what=_called(gone))
        return replace(encounter, handouts=_others(encounter, gone))


@dataclass(frozen=True)
class PictureScene(Command[AnyEncounter]):
    picture: Picture | None = None

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        context.log(Said.SCENE_PICTURED)
        return replace(encounter, picture=self.picture)


COMMANDS = (Show, PutAway, WriteHandout, TakeHandoutBack, RemoveHandout, PictureScene)


def handout_in(encounter: AnyEncounter, handout_id: str) -> Handout:
    for handout in encounter.handouts:
        if handout.id == handout_id:
            return handout
    raise Refused("That handout is no longer here.")


def _called(handout: Handout) -> Clause:
    """Never part of a text, which could hold part of a name that the gate would not know."""
    words = handout.title or handout.text
    if 0 < len(words) <= _LONGEST_QUOTED:
        return Said.HANDOUT_QUOTED(words=handout.title or re.sub(_EMPHASIS, r"\2", words))
    return Said.A_PASSAGE() if words else Said.A_PICTURE()


def _others(encounter: AnyEncounter, handout: Handout) -> tuple[Handout, ...]:
    return tuple(each for each in encounter.handouts if each.id != handout.id)


def _with(encounter: AnyEncounter, changed: Handout) -> AnyEncounter:
    handouts = (changed if each.id == changed.id else each for each in encounter.handouts)
    return replace(encounter, handouts=tuple(handouts))
