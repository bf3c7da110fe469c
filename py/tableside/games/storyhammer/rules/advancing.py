"""Spending experience. The published rules give no prices, so the table names them."""

from dataclasses import dataclass, replace

from tableside.games.storyhammer.model.characters import Character, Purchase
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.rules.phrases import Said
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context


@dataclass(frozen=True)
class Advance(Command[Fight]):
    """The score goes up and the experience is paid, in one step. It answers any request."""

    who: str
    purchase: Purchase
    relayed = True

    def run(self, fight: Fight, context: Context) -> Fight:
        lead = advanced(fight[self.who], self.purchase)
        _log(Said.ADVANCED, lead, self.purchase, context)
        return fight.with_character(lead)


@dataclass(frozen=True)
class AskToAdvance(Command[Fight]):
    who: str
    purchase: Purchase | None
    """With none, the request is taken back or declined."""

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        return self.who in characters

    def run(self, fight: Fight, context: Context) -> Fight:
        lead = fight[self.who]
        if self.purchase:
            advanced(lead, self.purchase)
            _log(Said.ASKED_TO_ADVANCE, lead, self.purchase, context)
        else:
            require(lead.asks, f"{lead.name} is not asking for anything now.")
            context.log(Said.NOT_ADVANCED, [lead], who=lead)
        return fight.with_character(replace(lead, asks=self.purchase))


def advanced(lead: Character, purchase: Purchase) -> Character:
    """Refuses unless it is the next step up, so the same purchase is never paid for twice."""
    require(lead.is_lead, "Only a Lead has points.")
    sheet, name = lead.scores, purchase.score
    now = (sheet.lobes if purchase.is_lobe else sheet.abilities).get(name, 0)
    require(purchase.to == now + 1, f"{lead.name}'s {name} is {now} now.")
    require(purchase.cost <= lead.experience, f"{lead.name} has only {lead.experience} experience.")
    if purchase.is_lobe:
        sheet = replace(sheet, lobes=sheet.lobes.plus(name, 1))
    else:
        sheet = replace(sheet, abilities=sheet.abilities.plus(name, 1))
    return replace(lead, sheet=sheet, experience=lead.experience - purchase.cost, asks=None)


def _log(phrase: Said, lead: Character, purchase: Purchase, context: Context) -> None:
    facts = {"score": purchase.score, "to": purchase.to, "cost": purchase.cost}
    context.log_scores(phrase, [lead], who=lead, left=lead.experience, **facts)
