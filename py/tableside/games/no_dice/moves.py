"""What can be done next. It is worked out from a view, so it cannot tell of a sealed number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from tableside.games.no_dice import defaults, groups
from tableside.games.no_dice.actions import Action, Method, Ruling
from tableside.games.no_dice.attempts import Attempt
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.characters import Character, positive
from tableside.games.no_dice.contests import Discover, Reveal, Seal
from tableside.games.no_dice.declaring import Amend, Declare, DeclareAll
from tableside.games.no_dice.effects import affected
from tableside.games.no_dice.methods import (
    bidding_hindrance,
    hindrance,
    pending,
    points_left,
    prospect,
    resolution,
)
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.presets import CONTEST, Preset, usable
from tableside.games.no_dice.resolving import Resolve, ResolveAll, Rule, ShareOut
from tableside.games.no_dice.scene import MOST_ACTIONS, Scene
from tableside.games.no_dice.terms import Knowledge
from tableside.games.no_dice.wounds import Divide, HurtOrHeal
from tableside.table.model.words import listed, numeral
from tableside.table.play import moves
from tableside.table.play.moves import Aim, Move, Rank
from tableside.table.play.saved_actions import forgetting

MOST_AT_HAND = 3
"""Of a character's saved actions and Abilities. The rest are on their sheet."""


class Moves(moves.Moves[Scene]):
    attempt = Attempt

    def next_steps(self) -> Iterator[Move]:
        """Damage, then what is declared, then whoever has yet to act, and then a new period."""
        view, said = self.view, set[object]()
        cast = [each for each in view.cast if each.sheet and self.actor.plays(each.id)]
        busy = {action.plan.who for action in view.actions}
        dividing = (move for each in cast if each.to_divide for move in self._dividing(each))
        # On a player's own phone, their character is at hand until there is something to watch.
        is_at_hand = len(self.actor.characters or ()) == 1 and not busy
        acting = (
            move._replace(
                words=f"{each.name} acts",
                note="",
                rank=Rank.LIKELY,
                aim=Aim((each.id,)) if is_at_hand else None,
                picks="" if is_at_hand else each.id,
            )
            for each in cast
            if each.id not in busy
            for move in self._acting(each)
            if move.form and move.command
        )
        # What was declared last lies in the middle, so the bar starts with it.
        due = sorted(super().next_steps(), key=lambda move: move.action not in view.latest)
        for move in chain(dividing, self._resolving_all(), due, acting):
            if (move.words, move.who) not in said:
                said.add((move.words, move.who))
                yield move
        if busy and not said and not any(action.sealed for action in view.actions):
            yield Move("New period", NewPeriod(), rank=Rank.LIKELY)

    def for_action(self, action: Action, /) -> Iterator[Move]:
        if action.confirmed and action.is_blind:
            yield from self._contesting(action)
        elif action.is_ready and self.actor.plays(action.plan.who):
            yield from self._resolving(action, self.view[action.plan.who])
        if self.actor.decides:
            yield from self._deciding(action)

    def for_character(self, character: Character, /) -> Iterator[Move]:
        if character.sheet is None:
            return
        if character.to_divide:
            yield from self._dividing(character)
        elif not character.is_unconscious and len(self.view.actions) < MOST_ACTIONS:
            yield from self._presets(character)
            yield from self._acting(character)
        yield from forgetting(character)
        if self.actor.decides:
            yield Move("Stats and Fate", form=("condition", character.id), rank=Rank.RARE)

    def for_table(self) -> Iterator[Move]:
        if not any(action.sealed for action in self.view.actions):
            yield Move("New period", NewPeriod(), note="Pools and Action Points refill.")
        if self.actor.is_narrator:
            yield Move("Difficulty scale", form=("scale",))

    def aimed(self, move: Move, target: Character, /) -> Move | None:
        if isinstance(move.command, DeclareAll):
            return groups.aimed(self.view, move.words, move.command, target)
        if not isinstance(move.command, Declare) or target.id == move.command.plan.who:
            return None
        plan = replace(move.command.plan, against=target.id)
        if self.view.obstacle(plan):
            return None
        difficulty, note = None, ""
        if plan.kind is Knowledge.KNOWN:
            difficulty = defaults.difficulty(self.view, plan) if target.sheet else None
            note = prospect(self.view, plan, difficulty)
        words = f"{move.words} against {target.name}"
        return Move(words, Declare(plan, difficulty), who=move.who, note=note)

    def odds(self, action: Action, /) -> str:
        if action.is_blind:
            return f"{len(action.sealed)} sealed" if action.sealed else "contest"
        if not (action.is_ready and action.difficulty and self.view[action.plan.who].sheet):
            return "to come"
        return prospect(self.view, action.plan, action.difficulty)

    def is_on_sheet(self, draft: Action, /) -> bool:
        """With no difficulty of its own, it has to wait for the GM in any case."""
        own = usable(self.view, self.view[draft.plan.who]).values()
        terms = (draft.plan, draft.difficulty)
        return any(each.difficulty and terms == (each.plan, each.difficulty) for each in own)

    def gathers(self, character: Character, /) -> bool:
        is_able = not (character.is_unconscious or character.to_divide)
        return self.actor.is_narrator and not character.is_protagonist and is_able

    def of_group(self, characters: Sequence[Character], /) -> list[Move]:
        has_room = len(self.view.actions) + len(characters) <= MOST_ACTIONS
        can_act = has_room and all(map(self.gathers, characters))
        return list(groups.moves(self.view, characters)) if can_act else []

    def terms(self, action: Action, /) -> str:
        plan, is_open = action.plan, self.view[action.plan.who].sheet is not None
        known = f": {action.difficulty}" if action.difficulty else ""
        sentences = (
            f"{plan.kind.label} difficulty{known}",
            known and plan.pools and f"Uses {listed(plan.pools)}",
            is_open and f"Costs {plan.cost}",
            is_open
            and plan.kind is Knowledge.DISCOVERABLE
            and f"Discovering it costs {plan.price}",
        )
        return " ".join(f"{sentence}." for sentence in sentences if sentence)

    def _presets(self, actor: Character) -> Iterator[Move]:
        for at, (key, preset) in enumerate(usable(self.view, actor).items()):
            rank = Rank.LIKELY if at < MOST_AT_HAND or key == CONTEST else Rank.RARE
            yield self._preset(actor, key, preset)._replace(rank=rank)

    def _preset(self, actor: Character, key: str, preset: Preset) -> Move:
        """One that is opposed waits for a target. Any other is declared in one tap."""
        plan, difficulty, note = preset.plan, preset.difficulty, "both seal"
        if plan.kind is Knowledge.KNOWN:
            most = affected(self.view, plan, Side.SCORE, points_left(self.view, plan)).value
            note = f"{numeral(most)} with {plan.stat}"
            note = prospect(self.view, plan, difficulty) if difficulty else note
            difficulty = difficulty or (None if self.actor.proposes else defaults.PLAIN)
        elif actor.is_protagonist and not self.actor.is_narrator:
            plan = replace(plan, ability="", stat="")  # What applies is for the GM to say.
        move = Move(preset.words, Declare(plan, difficulty), who=_player(actor), note=note)
        if preset.opposed:
            return move._replace(form=("act", actor.id, key), aim=Aim((actor.id,)))
        return move

    def _acting(self, actor: Character) -> Iterator[Move]:
        if actor.is_unconscious or len(self.view.actions) >= MOST_ACTIONS:
            return
        plan, form, who = defaults.plan(actor), ("act", actor.id), _player(actor)
        if actor.can_pay(plan.cost):
            declare = Declare(plan, None if self.actor.proposes else defaults.PLAIN)
            yield Move("Other action", declare, form, Rank.LIKELY, who, note="the full form")
        elif not self.actor.proposes:
            yield Move("Other action", None, form, who=who, note="no AP left")
        if again := defaults.repeat(self.view, actor.id):
            yield Move("Repeat", again, who=who, note=self.view.describe_fully(again.plan))

    def _dividing(self, victim: Character) -> Iterator[Move]:
        divide, form = Divide(victim.id, defaults.division(victim)), ("divide", victim.id)
        words, note = f"Divide {victim.name}'s damage", f"{victim.to_divide} damage"
        yield Move(words, divide, form, Rank.DUE, _player(victim), note=note)
        shares = ", ".join(f"{stat} {amount}" for stat, amount in divide.shares.items())
        yield Move(
            "Take from the highest", divide, rank=Rank.LIKELY, who=_player(victim), note=shares
        )

    def _deciding(self, action: Action) -> Iterator[Move]:
        plan, amend, overrule = action.plan, ("amend", action.id), ("overrule", action.id)
        if action.is_over:
            yield Move("Rule on it", form=overrule, rank=Rank.LIKELY)
            loser = self.view.by_id.get(plan.against if (action.outcome or 0) > 0 else plan.who)
            is_ours = loser and loser.sheet and self.actor.plays(loser.id)
            if action.outcome and loser and is_ours and not loser.is_unconscious:
                yield Move(f"Hurt {loser.name}", HurtOrHeal((loser.id,), 1), ("harm", loser.id))
            return
        actor = self.view[plan.who]
        may_change = actor.sheet and not (actor.is_unconscious or action.sealed)
        if may_change and action.unset:
            if not plan.pools or self.view.obstacle(plan):
                plan = plan.using(*defaults.pools(actor))
            usual = Amend(action.id, plan, defaults.difficulty(self.view, plan, action.difficulty))
            words = "Say what applies" if action.difficulty else "Set the difficulty"
            yield Move(words, usual, amend, Rank.DUE, note=self.view.describe_fully(plan))
        elif may_change:
            yield Move("Change", form=amend, rank=Rank.LIKELY)
        yield Move("Settle it now", Rule(action.id, Ruling(outcome=1)), overrule, Rank.RARE)

    def _resolving_all(self) -> Iterator[Move]:
        """The NPCs' Automatic actions, which leave nothing to choose."""
        view = self.view
        theirs = (a for a in view.actions if a.is_ready and not view[a.plan.who].is_protagonist)
        automatic = tuple(
            action.id
            for action in (theirs if self.actor.is_narrator else ())
            if not hindrance(view, action.plan.who)
            and resolution(view, action).method is Method.AUTOMATIC
        )
        if automatic[1:]:
            yield Move(f"Resolve all {len(automatic)}", ResolveAll(automatic), rank=Rank.DUE)

    def _resolving(self, action: Action, actor: Character) -> Iterator[Move]:
        if hindrance(self.view, actor.id):
            return
        method = resolution(self.view, action).method
        move = Move(f"Resolve for {actor.name}", Resolve(action.id), rank=Rank.DUE)
        if method is Method.MANUAL:
            shares = defaults.even_shares(actor, pending(self.view, actor.id, method))
            words, form = f"Share out {actor.name}'s pools", ("manual", actor.id)
            move = Move(words, ShareOut(actor.id, shares), form, Rank.DUE)
        note = prospect(self.view, action.plan, action.difficulty, "against")
        yield move._replace(who=_player(actor), note=note if method is Method.AUTOMATIC else "")

    def _contesting(self, action: Action) -> Iterator[Move]:
        plan, actor = action.plan, self.view[action.plan.who]
        # The GM goes first on a phone that is passed, and last where their number is spoken.
        sides = [side for side in Side if side not in action.sealed]
        sides.sort(key=lambda side: bool(self.view.player_of(plan, side)))
        if self.actor.calls_out and Side.SCORE in sides:
            sides = [Side.SCORE]
        yield from (self._sealing(action, side) for side in sides)
        if not sides:
            yield Move("Reveal", Reveal(action.id), rank=Rank.DUE, final=True)
        if action.can_be_discovered and actor.sheet and actor.can_pay(plan.price):
            yield Move(
                "Pay to discover it",
                Discover(action.id),
                rank=Rank.LIKELY,
                who=_player(actor),
                note=f"Costs {plan.price}.",
                final=bool(action.sealed),
            )

    def _sealing(self, action: Action, side: Side) -> Move:
        bidder = self.view.by_id.get(action.plan.holder(side))
        form = ("seal", action.id, side.value)
        bid, reason = defaults.PLAIN, ""
        if bidder and bidder.sheet and not (reason := bidding_hindrance(self.view, action, side)):
            pools = defaults.bid_pools(bidder, action.plan, side)
            bid = Bid(positive({pool: bidder.left(pool) for pool in pools}))
        if not (bidder and bidder.is_protagonist):
            return Move("Seal the GM's number", Seal(action.id, side, bid), form, Rank.DUE)
        # A player who would have points to bid by waiting is not pressed to seal none.
        rank = Rank.RARE if reason and not bidder.is_unconscious else Rank.DUE
        seal = Seal(action.id, side, Bid() if reason else bid)
        return Move(f"Seal {bidder.name}'s number", seal, form, rank, (bidder.id,), note=reason)


def _player(character: Character) -> tuple[str, ...]:
    return (character.id,) if character.is_protagonist else ()
