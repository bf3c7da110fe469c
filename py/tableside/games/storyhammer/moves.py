"""What can be done next: by a character, by the table, and in which order."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice

from tableside.games.storyhammer.action_moves import action_moves, again
from tableside.games.storyhammer.actions import Action, Pace
from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.declaring import Act, Adjust, Declare, Pass
from tableside.games.storyhammer.defaults import ANYTHING, presets, repeatable, repeated
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.drawing import DrawAll
from tableside.games.storyhammer.fight import Fight, Phase
from tableside.games.storyhammer.phrases import cards_in_words
from tableside.games.storyhammer.plans import Evasion, Plan
from tableside.games.storyhammer.rounds import (
    EndStage,
    GoTo,
    SetOrder,
    StartRounds,
    StopRounds,
    next_stage,
)
from tableside.games.storyhammer.wounds import trauma_dealt
from tableside.table import moves
from tableside.table.life_cycle import Confirm, Drop
from tableside.table.moves import Move, Rank
from tableside.table.words import counted, listed_briefly

_START = Move("Start a fight", StartRounds(), rank=Rank.LIKELY)
_REST_PASS = Move("The rest pass", GoTo(Phase.ADJUST))
_RESOLVE = Move("Resolve", GoTo(Phase.RESOLVE), rank=Rank.LIKELY)
_END = Move("End the fight", StopRounds(), rank=Rank.RARE)


class Moves(moves.Moves[Fight]):
    def next_steps(self) -> Iterator[Move]:
        fight = self.view
        yield from self._due(action for action in fight.actions if action.is_open)
        yield from self._due(a for a in fight.lone_actions if not a.is_open)
        yield from self._due(a for a in fight.round_actions if not a.confirmed)
        match fight.round and fight.round.phase:
            case Phase.DECLARE:
                yield from self._declaring()
            case Phase.ADJUST:
                yield from self._adjusting()
            case Phase.RESOLVE:
                yield from self._drawing() if fight.unfinished else [self._stage_end()]
            case _ if len(fight.sides_standing) == 2:
                yield _START

    def for_action(self, action: Action, /) -> Iterator[Move]:
        return action_moves(self.view, self.actor, action)

    def for_character(self, character: Character, /) -> Iterator[Move]:
        fight, who = self.view, character.id
        if character.sheet is None:
            return
        if fight.round:
            yield from self._in_round(character)
        else:
            plans = presets(fight, character, self.actor, in_round=False)
            rank = Rank.LIKELY if character.can_act else Rank.OPEN
            yield from self._starting("Act", plans[ANYTHING], rank=rank)
            for key, plan in plans.items():
                if plan.attack and character.can_act:
                    yield from self._starting(plan.attack, plan, key)
            if last := fight.last_plan(who):
                yield from again(fight, last, f"Repeat {last.title}")
        yield Move("Vim", form=("vim", who), who=fight.players([who]))

    def for_table(self) -> Iterator[Move]:
        round_ = self.view.round
        if round_ is None:
            yield _START
            return
        if round_.phase is Phase.DECLARE and self.view.undeclared:
            yield _REST_PASS
        if round_.phase is Phase.ADJUST:
            yield Move("Back to declaring", GoTo(Phase.DECLARE))
        if any(c.sheet and self.actor.plays(c.id) for c in self.view.cast):
            yield Move("Act outside the round", form=("act",), rank=Rank.RARE)
        order = "Antagonists declare first" if round_.leads_first else "Leads declare first"
        yield Move(order, SetOrder(not round_.leads_first), rank=Rank.RARE)
        if not any(action.is_open for action in self.view.round_actions):
            yield _END

    def terms(self, action: Action, /) -> str:
        parts = []
        hands = (action.resistance,) if action.resistance else hands_of(self.view, action)
        for side, hand in enumerate(hands):
            holders = action.holders(side)
            if hand.difficulty and any(map(self.actor.plays, holders)):
                whose = f"{self.view.names(holders)}: " if action.plan.is_contest else ""
                drew = f", and drew {cards_in_words(hand)}" if hand.cards or hand.call else ""
                cards = counted(sum(hand.sizes), "card")
                parts.append(f"{whose}{hand.difficulty}, from {cards}{drew}")
        return "; ".join(parts)

    def _due(self, actions: Iterable[Action]) -> Iterator[Move]:
        """Each of the Narrator's decisions comes with its alternative: to change, or to drop."""
        for action in actions:
            change = ("amend", action.id)
            for move in (move for move in self.about(action) if move.rank is Rank.DUE):
                if isinstance(move.command, Confirm):
                    yield move._replace(note=f"{self.view.describe(action.plan)}. {move.note}")
                    yield Move("Change", form=change, action=action.id)
                    continue
                yield move
                if move.form == change:
                    yield Move("Drop", Drop(action.id), rank=Rank.DUE, action=action.id)

    def _starting(
        self, words: str, plan: Plan, *preset: str, rank: Rank = Rank.OPEN
    ) -> Iterator[Move]:
        """The form for a new action, which starts from `plan`."""
        fight = self.view
        lone = Act(plan, draw=not fight.uses_real_cards(plan.members))
        form = ("declare" if fight.round else "act", plan.leader, *preset)
        command = Declare((plan,)) if fight.round else lone
        for move in self._open([Move(words, command, form, rank, fight.players(plan.members))]):
            yield move._replace(command=None) if fight.obstacle(plan) else move

    def _in_round(self, character: Character) -> Iterator[Move]:
        fight, who, round_ = self.view, character.id, self.view.this_round()
        action = fight.declared.get(who)
        if not character.can_act or (round_.phase is not Phase.DECLARE and action):
            return
        if action and action.bided:
            yield from self._declaration("Switch, at +1", character, Rank.OPEN)
        elif action:
            yield from self._declaration("Declare again", character, Rank.RARE)
        elif round_.phase is not Phase.DECLARE or who in round_.passed:
            if self.actor.is_narrator:
                yield from self._declaration("Declare late", character, Rank.OPEN)
        else:
            free = {each.id for each in fight.undeclared}
            for old in (plan for plan in round_.previous if who in plan.members):
                if plan := repeated(fight, old, free):
                    yield self._repeating(f"Repeat {plan.title}", [plan], Rank.LIKELY)
            for key, plan in presets(fight, character, self.actor, in_round=True).items():
                if plan.attack or key in (Evasion.DODGE, ANYTHING):
                    words = "Other action" if key == ANYTHING else plan.title
                    yield from self._starting(words, plan, key)
            yield Move("Pass", Pass(who), who=fight.players([who]))

    def _declaration(self, words: str, character: Character, rank: Rank) -> Iterator[Move]:
        """Their first attack that can be made, or else what they are best at."""
        plans = presets(self.view, character, self.actor, in_round=True)
        attacks = (key for key, p in plans.items() if p.attack and not self.view.obstacle(p))
        key = next(attacks, ANYTHING)
        return self._starting(words, plans[key], key, rank=rank)

    def _repeating(self, words: str, plans: list[Plan], rank: Rank) -> Move:
        who = self.view.players(who for plan in plans for who in plan.members)
        note = listed_briefly([self.view.describe(plan) for plan in plans], most=1)
        return Move(words, Declare(tuple(plans)), rank=rank, who=who, note=note)

    def _declaring(self) -> Iterator[Move]:
        fight, actor = self.view, self.actor
        if fight.is_decided:
            yield _END._replace(rank=Rank.DUE, note="One side is down.")
        if not fight.undeclared:
            note = "Everyone has declared."
            yield from (Move("Adjust", GoTo(Phase.ADJUST), rank=Rank.DUE, note=note), _RESOLVE)
        ours = {c.id for c in fight.undeclared if c.sheet and actor.plays(c.id)} - actor.seated
        if plans := [plan for plan in repeatable(fight) if ours.issuperset(plan.members)]:
            yield self._repeating("Repeat last round", plans, Rank.DUE)
        waiting = [c for c in fight.in_declaring_order(fight.undeclared) if c.id in ours]
        note = f"Still to declare: {listed_briefly([c.name for c in fight.undeclared])}"
        for character in waiting:
            for move in self._declaration(f"Declare for {character.name}", character, Rank.DUE):
                yield move._replace(note=note)
            if character is waiting[0]:
                yield _REST_PASS

    def _adjusting(self) -> Iterator[Move]:
        """The Narrator need not say that each action goes as planned, but waits for players to."""
        yield _RESOLVE
        for action in () if self.actor.is_narrator else self.view.round_actions:
            for move in () if action.paces else self.about(action):
                if isinstance(move.command, Adjust) and move.command.pace is Pace.PLANNED:
                    names = self.view.names(move.who)
                    yield move._replace(words=f"As planned for {names}", rank=Rank.DUE)

    def _drawing(self) -> Iterator[Move]:
        """The foes, then each Lead in turn, with one move for all beside the first."""
        fight = self.view
        undrawn = [a for a in fight.foes_first(fight.unfinished) if a.confirmed and not a.is_drawn]
        dealt = [
            action
            for action in (undrawn if self.actor.is_narrator else ())
            if self.actor.seated.isdisjoint(action.plan.members)
            and not fight.uses_real_cards(action.plan.members)
            and hands_of(fight, action)
        ]
        foes = tuple(action.id for action in dealt if not fight.players(action.plan.members))
        draws: Iterator[Move] = filterfalse(self.is_left, self._due(undrawn))
        if len(foes) > 1:
            draws = chain([Move(f"Draw for {len(foes)} foes", DrawAll(foes), rank=Rank.DUE)], draws)
        yield from islice(draws, 1)
        if len(dealt) > max(len(foes), 1):
            everyone = DrawAll(tuple(action.id for action in dealt))
            yield Move(f"Draw all {len(dealt)}", everyone, rank=Rank.LIKELY)
        yield from draws

    def _stage_end(self) -> Move:
        fight, following = self.view, next_stage(self.view)
        words = "End the round" if following is None else f"On to {following.label.lower()} actions"
        trauma: Counter[str] = Counter()
        for action in fight.in_stage(fight.this_round().stage):
            if action.blow and action.plan.target:
                trauma[fight[action.plan.target].name] += trauma_dealt(fight, action)
        landing = [f"{amount} to {name}" for name, amount in trauma.items() if amount]
        note = f"Trauma about to land: {listed_briefly(landing)}" if landing else ""
        return Move(words, EndStage(), rank=Rank.DUE, note=note)
