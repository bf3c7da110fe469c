"""No Dice on the card table: two numbers face each other, on slips or in sealed envelopes."""

from collections.abc import Sequence
from fractions import Fraction

from tableside.games.no_dice import outcomes
from tableside.games.no_dice.actions import UNNAMED, Action, Method
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.effects import affected
from tableside.games.no_dice.methods import (
    bidding_hindrance,
    hindrance,
    points_left,
    resolution,
)
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import Effort, Knowledge
from tableside.table.model.causes import Cause
from tableside.table.model.outcomes import Outcome
from tableside.table.model.words import listed, numeral
from tableside.web.games.no_dice.pools import counters
from tableside.web.games.no_dice.working import working
from tableside.web.ui import html as h
from tableside.web.ui.game_table import EffectWords, GameTable, Token, Track, pile
from tableside.web.ui.html import Node

_LOOKS = {"Unhurt": Fraction(1), "Hurt": Fraction(3, 4), "Badly hurt": Fraction(1, 3)}
"""How full a foe's ring is drawn for those who know only how they look."""


class Table(GameTable[Scene]):
    effect_words = EffectWords(
        "period", "Damage", "Added to their own numbers", "Added to actions against them"
    )

    def token(self, character: Character, /) -> Token:
        looks = character.appearance()
        down = looks if looks == "Unconscious" else ""
        token = Token(_LOOKS.get(looks, Fraction(0)), "" if down else looks.lower(), down)
        if mine := self.view.actions_of(character.id):
            plan = next((action for action in mine if not action.is_over), mine[-1]).plan
            token = token._replace(doing="Acts" if plan.name == UNNAMED else plan.name)
            token = token._replace(target="" if down else plan.against)
        if character.sheet is None:
            return token
        if character.to_divide:
            token = token._replace(doing=f"Divides {character.to_divide}", target="")
        left, most = character.health, character.full_hit_points
        points = {effort: 0 if down else character.action_points(effort) for effort in Effort}
        holds = listed(f"{amount} {effort}" for effort, amount in points.items() if amount)
        return token._replace(
            health=Fraction(left, most or 1),
            state=f"{left} of {most}",
            holds=holds and f"{holds} AP",
            held=sum(points.values()),
        )

    def blow(self, action: Action, who: str, /) -> Cause | None:
        plan = action.plan
        is_hit = plan.against == who and (action.outcome or 0) > 0
        return Cause(plan.name, plan.who) if is_hit else None

    def track(self) -> Track:
        return Track(f"Period {self.view.period}")

    def hand(self, action: Action, /) -> Node:
        side_of = self._envelope if action.is_blind else self._slip
        return [side_of(action, side) for side in Side]

    def outcome(self, action: Action, /) -> Outcome | None:
        told = outcomes.outcome(self.view, action)
        if told and self.actor.calls_out and not told.detail:
            return told._replace(detail="Call this out to the GM.")
        return told

    def need(self, action: Action, /) -> str:
        view, plan = self.view, action.plan
        if not (view[plan.who].sheet or action.is_blind):
            return "The GM resolves this."
        if unsettled := view.unsettled(action):
            return unsettled
        if not action.confirmed:
            return self.moves.terms(action) if self.actor.is_narrator else "To be confirmed"
        if action.is_blind:
            return self._contest_need(action)
        method, reason = resolution(view, action)
        return hindrance(view, plan.who) or (f"{method.label}: {reason}" if method else reason)

    def working(self, action: Action, /) -> Node:
        return working(self.moves, action)

    def news(self) -> Sequence[str]:
        if self.view.period == 1:
            return self.changes(1)
        return self.changes(2) or ["Pools and Action Points have refilled."]

    def warning(self) -> str:
        step = next(self.moves.next(), None)
        return outcomes.warning(self.view) if step and isinstance(step.command, NewPeriod) else ""

    def _contest_need(self, action: Action) -> str:
        unsealed = [side for side in Side if side not in action.sealed]
        for side in unsealed:
            is_players = self.view.player_of(action.plan, side)
            if is_players and (delay := bidding_hindrance(self.view, action, side)):
                return delay
        if action.can_be_discovered and self.view[action.plan.who].sheet:
            return f"Seal a number, or pay {action.plan.price} to learn the difficulty."
        if len(unsealed) == 1:
            return f"The {unsealed[0].other} is sealed. The {unsealed[0]} is still to come."
        return "Each side seals a number." if unsealed else "Both numbers are sealed."

    def _whose(self, action: Action, side: Side) -> str:
        holder = self.view.by_id.get(action.plan.holder(side))
        return self.briefly(holder.name) if holder else "Difficulty"

    def _envelope(self, action: Action, side: Side) -> Node:
        is_sealed = side in action.sealed
        envelope = h.span(class_=["envelope", not is_sealed and "open"], aria_hidden="true")
        whose = self._whose(action, side)
        caption = [whose, ": ", h.b["sealed" if is_sealed else "to seal"]]
        return pile(caption, [envelope], f"{action.id}-{side}-sealed" * is_sealed)

    def _slip(self, action: Action, side: Side) -> Node:
        bid, plan = action.bid(side), action.plan
        is_known = plan.kind is Knowledge.KNOWN and plan.pools and self.view[plan.who].sheet
        is_pencilled = side is Side.SCORE and not action.is_over
        if is_pencilled and is_known:
            bid = points_left(self.view, action.plan)
        ledger = (
            action.ledger(side) if action.is_over else affected(self.view, plan, side, bid or Bid())
        )
        slip = h.span(class_=["slip", (is_pencilled or not bid) and "pencilled"])[
            h.small[self._whose(action, side)],
            " ",
            h.strong[numeral(ledger.value) if bid else "–" if action.is_over else "?"],
            counters(*[["kept"] * n for n in bid.points.values()]) if bid else None,
        ]
        parts = ledger.lines if bid and (ledger.lines[1:] or not bid.is_bare) else []
        caption = ", ".join(map(" ".join, parts)) or "\N{NO-BREAK SPACE}"
        is_revealed = action.is_over and (side is Side.SCORE or action.method is Method.CONTEST)
        return pile(caption, [slip], f"{action.id}-{side}" * is_revealed)
