"""Members of the party going away and coming back. `Remove` is how one retires."""

from dataclasses import dataclass, replace

from tableside.table.log.phrases import Said
from tableside.table.model.encounter import AnyEncounter, Character
from tableside.table.model.labels import next_label
from tableside.table.model.refusals import Refused, require
from tableside.table.play.cast import giving_up_names, leave
from tableside.table.play.commands import Command, Context


@dataclass(frozen=True)
class SendAway(Command[AnyEncounter]):
    who: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        member = encounter[self.who]
        require(member.is_protagonist, "Only one of the party can be away.")
        left = leave(encounter, member, Said.WENT_AWAY, context)
        return replace(left, away=(*encounter.away, member))


@dataclass(frozen=True)
class Return(Command[AnyEncounter]):
    """They keep their id, and with it their seat at a live table."""

    who: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        member = _absent(encounter, self.who)
        encounter = giving_up_names(_without(encounter, member), [member.name], context)
        cast, names = encounter.cast, [character.name for character in encounter.cast]
        if member.name in names:
            member = replace(member, name=next_label(member.name, names))
        context.log(Said.CAME_BACK, [member], who=member)
        at = max((at for at, each in enumerate(cast, 1) if each.is_protagonist), default=0)
        return replace(encounter, cast=(*cast[:at], member, *cast[at:]))


@dataclass(frozen=True)
class ForgetMember(Command[AnyEncounter]):
    """The only way that a party loses a member."""

    who: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        member = _absent(encounter, self.who)
        context.log(Said.MEMBER_FORGOTTEN, name=member.name)
        return _without(encounter, member)


COMMANDS = (SendAway, Return, ForgetMember)


def _absent(encounter: AnyEncounter, who: str) -> Character:
    absent: tuple[Character, ...] = (*encounter.away, *encounter.gone)
    for member in absent:
        if member.id == who:
            return member
    raise Refused("That character is not away.")


def _without(encounter: AnyEncounter, member: Character) -> AnyEncounter:
    away, gone = (
        tuple(each for each in group if each is not member)
        for group in (encounter.away, encounter.gone)
    )
    return replace(encounter, away=away, gone=gone)
