"""Hurting and healing by hand, and telling of a fall. What harm does is each game's own."""

from dataclasses import dataclass

from tableside.table.model.causes import Cause
from tableside.table.model.encounter import AnyEncounter, E
from tableside.table.model.facts import Common, Phrase
from tableside.table.model.refusals import require, require_in
from tableside.table.play.commands import Command, Context, telling

AMOUNTS = range(1, 1000)


@dataclass(frozen=True)
class Harm(Command[E]):
    """The base of the command in each game that has health."""

    who: tuple[str, ...]
    amount: int
    heals: bool = False
    cause: Cause = Cause()
    relayed = True

    def run(self, encounter: E, context: Context) -> E:
        require(self.who, "Choose who it is for.")
        require_in(self.amount, AMOUNTS, "The amount")
        for who in dict.fromkeys(self.who):
            encounter = (self.heal if self.heals else self.hurt)(encounter, who, context)
        return encounter

    def hurt(self, encounter: E, who: str, context: Context, /) -> E:
        raise NotImplementedError

    def heal(self, encounter: E, who: str, context: Context, /) -> E:
        raise NotImplementedError


def log_fall(
    encounter: AnyEncounter,
    who: str,
    cause: Cause,
    context: Context,
    *,
    caused: Phrase,
    bare: Phrase,
    **facts: object,
) -> None:
    """The table reads the `bare` phrase if the cause is secret, or is someone hidden's."""
    fallen, by = encounter[who], encounter.by_id.get(cause.by)
    plainly = telling(bare, [fallen], who=fallen, **facts)
    if not cause.what:
        context.tell(plainly)
        return
    words = Common.WHOSE(who=by, what=cause.what) if by else cause.what
    fully = telling(caused, [fallen, by] if by else [fallen], who=fallen, cause=words, **facts)
    context.tell(fully._replace(is_public=fully.is_public and not cause.secret), plainly)
