"""Commands that put actions on the table, and change them."""

from dataclasses import dataclass, replace

from tableside.games.storyhammer.model.actions import Action, Pace, Reward
from tableside.games.storyhammer.model.fight import Fight, Phase, Round
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.terrain import needs_no_draw
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules.drawing import Draw
from tableside.games.storyhammer.rules.phrases import Said
from tableside.table.model.facts import Word
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context
from tableside.table.play.life_cycle import (
    DRAFT,
    Change,
    OnAction,
    Propose,
    log_plan,
    require_possible,
)

_PACE_WORDS = {Pace.PLANNED: "as planned", Pace.BIDE: "biding"}
_ONLY_IN_ROUNDS = "A dodge or a dive is declared in a round."


@dataclass(frozen=True)
class Act(Propose[Fight]):
    """A lone action, outside the order of any round."""

    plan: Plan
    draw: bool = True

    def drafts(self, fight: Fight, /) -> list[Action]:
        return [Action(DRAFT, self.plan)]

    def run(self, fight: Fight, context: Context) -> Fight:
        require(not self.plan.evasion, _ONLY_IN_ROUNDS)
        require(not (self.plan.destination and fight.round), "In a round, a move is declared.")
        _require_leave(self.plan, context)
        # At a live table, other phones keep their finished cards in view.
        if not context.actor.proposes:
            alike = fight.is_hidden(self.plan)
            over = (a for a in fight.lone_actions if a.is_over and fight.is_hidden(a.plan) == alike)
            fight = fight.without(over)
        fight = _remember(self.put(fight, self.drafts(fight)[0], context), self.plan)
        return _drawn_if_ready(fight, fight.actions[-1], context) if self.draw else fight


@dataclass(frozen=True)
class Declare(Propose[Fight]):
    """Give characters their actions for the round."""

    plans: tuple[Plan, ...]

    def drafts(self, fight: Fight, /) -> list[Action]:
        stage = fight.this_round().stage
        return [Action(DRAFT, plan, in_round=True, not_before=stage) for plan in self.plans]

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        """A pass is final for a player, since it may stand for an action that is hidden."""
        members = {who for plan in self.plans for who in plan.members}
        return super().is_open_to(characters, view) and members.isdisjoint(view.this_round().passed)

    def run(self, fight: Fight, context: Context) -> Fight:
        require(self.plans, "There is nothing to declare.")
        _round_taking_declarations(fight, context)
        for draft in self.drafts(fight):
            _require_leave(draft.plan, context)
            for character in fight.characters(draft.plan.members):
                require(character.can_act, f"{character.name} cannot act.")
            fight = _taking_part(self.put(fight, draft, context), draft)
            if fight.actions[-1].confirmed:
                log_plan(
                    Said.DECLARED, fight, draft.plan, context, speed=Word(draft.stage.label.lower())
                )
        return fight


@dataclass(frozen=True)
class Pass(Command[Fight]):
    who: str

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        return self.who in characters and view[self.who] in view.undeclared

    def run(self, fight: Fight, context: Context) -> Fight:
        _round_taking_declarations(fight, context)
        character = fight[self.who]
        require(self.who not in fight.declared, f"{character.name} has an action. Drop it first.")
        context.log(Said.PASSED, [character], who=character)
        return fight.with_passed([self.who])


@dataclass(frozen=True)
class Amend(Change[Fight]):
    """Correct or retarget an undrawn action."""

    plan: Plan
    draw: bool = False

    def drafts(self, fight: Fight, /) -> list[Action]:
        action = fight.undrawn(self.action)
        require_possible(fight, self.plan)
        require(action.in_round or not self.plan.evasion, _ONLY_IN_ROUNDS)
        return [amended(fight, action, self.plan)]

    def run(self, fight: Fight, context: Context) -> Fight:
        fight = super().run(fight, context)
        action = fight.action(self.action)
        fight = _taking_part(fight, action)
        return _drawn_if_ready(fight, action, context) if self.draw else fight


@dataclass(frozen=True)
class Adjust(OnAction[Fight]):
    """Trade speed for difficulty, or bide. For a bided action: perform it, or keep biding."""

    pace: Pace
    side: int = 0

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        return _is_on_side(characters, view.action(self.action), self.side)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.undrawn(self.action)
        round_ = _round_taking_declarations(fight, context)
        require(self.side in range(len(action.plan.sides)), "The action has no such side.")
        is_free = self.pace is Pace.FASTER and needs_no_draw(fight, action.plan)
        require(not is_free, "A move with no draw has no difficulty to trade for speed.")
        action = replace(action.at_pace(self.pace, self.side), not_before=round_.stage)
        pace = _PACE_WORDS.get(self.pace, self.pace)
        log_plan(Said.PACED, fight, action.plan, context, pace=Word(pace))
        return fight.with_action(action)


@dataclass(frozen=True)
class DrawAgain(OnAction[Fight]):
    """Carry on with a lone contest after a stalemate."""

    draw: bool = True

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        return not characters.isdisjoint(view.action(self.action).plan.members)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.action(self.action)
        require(action.may_be_drawn_again, "Only a stalemate is drawn again.")
        require(not action.in_round, "This contest carries on next round.")
        fight = fight.with_action(renewed(action))
        return _drawn_if_ready(fight, renewed(action), context) if self.draw else fight


@dataclass(frozen=True)
class GiveUp(OnAction[Fight]):
    side: int

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        return _is_on_side(characters, view.action(self.action), self.side)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.action(self.action)
        require(action.plan.is_contest and self.side in (0, 1), "Only a contest can be given up.")
        require(action.is_stalemate or not action.is_drawn, "Finish this hand first.")
        involved = fight.characters(action.plan.involved)
        for phrase, side in ((Said.GAVE_UP, self.side), (Said.WON, 1 - self.side)):
            context.log(phrase, involved, who=fight.characters(action.plan.sides[side].members))
        return fight.dropping(action)


def amended(fight: Fight, action: Action, plan: Plan) -> Action:
    """It keeps its timing, but what was gained by biding never passes to another action."""
    if not action.in_round:
        return replace(action, hands=()).replanned(plan)
    round_ = fight.this_round()
    has_bided = action.bided or (action.is_biding and round_.phase is Phase.RESOLVE)
    if has_bided and not plan.is_still(action.plan):
        action = replace(action, bided=False, paces=())
    return replace(action, hands=(), not_before=round_.stage).replanned(plan)


def renewed(contest: Action) -> Action:
    """A stalemate, ready for its next draw. It remembers who has had their Perk Card."""
    rewards = tuple(Reward(reward.who) for reward in contest.rewards)
    return Action(contest.id, contest.plan, in_round=contest.in_round, rewards=rewards)


def _require_leave(plan: Plan, context: Context) -> None:
    allowed = context.actor.decides or not plan.any_range
    require(allowed, "Only the Narrator can allow an attack that is out of range.")


def _drawn_if_ready(fight: Fight, action: Action, context: Context) -> Fight:
    # A seated player's action lies there first, so that the Narrator can change it.
    ready = action.confirmed and not context.actor.proposes and hands_of(fight, action)
    return Draw(action.id).run(fight, context) if ready else fight


def _taking_part(fight: Fight, action: Action) -> Fight:
    """Its members have no longer passed, and may repeat it."""
    if fight.round and action.in_round:
        passed = tuple(who for who in fight.round.passed if who not in action.plan.members)
        fight = replace(fight, round=replace(fight.round, passed=passed))
    return _remember(fight, action.plan)


def _remember(fight: Fight, plan: Plan) -> Fight:
    if plan.evasion or plan.destination:
        return fight
    # After a hidden plan, the table must go on seeing the last one that it knew of.
    known = [p for p in fight.recent if p.leader == plan.leader and not fight.is_hidden(p)]
    spared = known[-1] if known and fight.is_hidden(plan) else None
    kept = (each for each in fight.recent if each.leader != plan.leader or each is spared)
    return replace(fight, recent=(*kept, plan))


def _round_taking_declarations(fight: Fight, context: Context) -> Round:
    round_ = fight.this_round()
    require(
        round_.phase is not Phase.RESOLVE or context.actor.is_narrator,
        "The round is being resolved. Only the Narrator can change an action now.",
    )
    return round_


def _is_on_side(characters: frozenset[str], action: Action, side: int) -> bool:
    sides = action.plan.sides
    return side in range(len(sides)) and not characters.isdisjoint(sides[side].members)
