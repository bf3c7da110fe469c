"""Commands that put actions on the table, change them, and take them off."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableside.games.storyhammer.actions import Action, Pace, Reward
from tableside.games.storyhammer.drawing import Draw
from tableside.games.storyhammer.fight import Fight, Phase, Round
from tableside.games.storyhammer.phrases import Said, log_plan
from tableside.games.storyhammer.plans import Plan
from tableside.table.commands import Command, Context
from tableside.table.refusals import Refused, require

PACE_WORDS = {
    Pace.FASTER: "faster",
    Pace.PLANNED: "as planned",
    Pace.SLOWER: "slower",
    Pace.BIDE: "biding",
}
_ONLY_IN_ROUNDS = "A dodge or a dive is declared in a round."


@dataclass(frozen=True)
class Act(Command[Fight]):
    """A lone action, outside the order of any round."""

    plan: Plan
    draw: bool = True

    def is_open_to(self, characters: frozenset[str], fight: Fight) -> bool:
        return characters.issuperset(self.plan.members)

    def run(self, fight: Fight, context: Context) -> Fight:
        _require_possible(fight, self.plan, context)
        require(not self.plan.evasion, _ONLY_IN_ROUNDS)
        fight = _clear_for(fight, self.plan, context)
        action = Action(_new_id(fight, context), self.plan, confirmed=not context.actor.proposes)
        fight = _remember(replace(fight, actions=(*fight.actions, action)), self.plan)
        return Draw(action.id).run(fight, context) if self.draw and action.confirmed else fight


@dataclass(frozen=True)
class Declare(Command[Fight]):
    """Give characters their actions for the round, in place of any that they had."""

    plans: tuple[Plan, ...]

    def is_open_to(self, characters: frozenset[str], fight: Fight) -> bool:
        return all(characters.issuperset(plan.members) for plan in self.plans)

    def run(self, fight: Fight, context: Context) -> Fight:
        require(self.plans, "There is nothing to declare.")
        for plan in self.plans:
            round_ = _round_taking_declarations(fight, context)
            _require_possible(fight, plan, context)
            for character in fight.characters(plan.members):
                require(character.can_act, f"{character.name} cannot act.")
            fight = _remember(withdraw(fight, plan.members), plan)
            action = Action(
                _new_id(fight, context),
                plan,
                in_round=True,
                confirmed=not context.actor.proposes,
                not_before=round_.stage,
            )
            passed = tuple(who for who in round_.passed if who not in plan.members)
            fight = replace(
                fight, actions=(*fight.actions, action), round=replace(round_, passed=passed)
            )
            log_plan(context, Said.DECLARED, fight, plan, speed=action.stage.label.lower())
        return fight


@dataclass(frozen=True)
class Pass(Command[Fight]):
    who: str

    def is_open_to(self, characters: frozenset[str], fight: Fight) -> bool:
        return self.who in characters

    def run(self, fight: Fight, context: Context) -> Fight:
        _round_taking_declarations(fight, context)
        context.log(Said.PASSED, [fight[self.who]], who=fight[self.who].name)
        return with_passed(withdraw(fight, [self.who]), [self.who])


@dataclass(frozen=True)
class Amend(Command[Fight]):
    """Correct or retarget an undrawn action. It keeps its timing, and is not a switch."""

    action: str
    plan: Plan

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.undrawn(self.action)
        _require_possible(fight, self.plan, context)
        require(not (action.bided and self.plan.is_contest), "A contest cannot be bided.")
        require(action.in_round or not self.plan.evasion, _ONLY_IN_ROUNDS)
        amended = replace(action.replanned(self.plan), confirmed=True)
        if action.in_round:
            amended = replace(amended, not_before=fight.this_round().stage)
            joining = [who for who in self.plan.members if who not in action.plan.members]
            fight = withdraw(fight, joining)
        involved = fight.characters((*self.plan.involved, *action.plan.involved))
        context.log(Said.AMENDED, involved, action=fight.describe(self.plan))
        return _remember(fight, self.plan).with_action(amended)


@dataclass(frozen=True)
class Confirm(Command[Fight]):
    """The Narrator agrees to the difficulties that players proposed from their own phones."""

    actions: tuple[str, ...]

    def run(self, fight: Fight, context: Context) -> Fight:
        for action_id in self.actions:
            fight = fight.with_action(replace(fight.action(action_id), confirmed=True))
        return fight


@dataclass(frozen=True)
class Adjust(Command[Fight]):
    """Trade speed for difficulty, or bide. For a bided action: perform it, or keep biding."""

    action: str
    pace: Pace
    side: int = 0

    def is_open_to(self, characters: frozenset[str], fight: Fight) -> bool:
        return _is_on_side(characters, fight.action_in_sight(self.action), self.side)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.undrawn(self.action)
        round_ = _round_taking_declarations(fight, context)
        require(self.side in range(len(action.plan.sides)), "The action has no such side.")
        action = replace(action.at_pace(self.pace, self.side), not_before=round_.stage)
        log_plan(context, Said.PACED, fight, action.plan, pace=PACE_WORDS[self.pace])
        return fight.with_action(action)


@dataclass(frozen=True)
class Dismiss(Command[Fight]):
    """Drop an undrawn action, or clear a finished lone one from the table."""

    action: str

    def is_open_to(self, characters: frozenset[str], fight: Fight) -> bool:
        return characters.issuperset(fight.action_in_sight(self.action).plan.members)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.action(self.action)
        if action.is_drawn:
            require(not action.is_open, "Finish this hand first.")
            require(not action.in_round, "That action has been carried out.")
            return fight.without([action])
        log_plan(context, Said.DROPPED, fight, action.plan)
        return with_passed(fight.without([action]), action.plan.members if action.in_round else ())


@dataclass(frozen=True)
class DrawAgain(Command[Fight]):
    """Carry on with a lone contest after a stalemate."""

    action: str
    draw: bool = True

    def is_open_to(self, characters: frozenset[str], fight: Fight) -> bool:
        return not characters.isdisjoint(fight.action_in_sight(self.action).plan.members)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.action(self.action)
        require(action.may_be_drawn_again, "Only a stalemate is drawn again.")
        require(not action.in_round, "This contest carries on next round.")
        fight = fight.with_action(renewed(action))
        return Draw(action.id).run(fight, context) if self.draw else fight


@dataclass(frozen=True)
class GiveUp(Command[Fight]):
    action: str
    side: int

    def is_open_to(self, characters: frozenset[str], fight: Fight) -> bool:
        return _is_on_side(characters, fight.action_in_sight(self.action), self.side)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.action(self.action)
        require(action.plan.is_contest and self.side in (0, 1), "Only a contest can be given up.")
        require(action.is_stalemate or not action.is_drawn, "Finish this hand first.")
        involved = fight.characters(action.plan.involved)
        for phrase, side in ((Said.GAVE_UP, self.side), (Said.WON, 1 - self.side)):
            context.log(phrase, involved, who=fight.names(action.plan.sides[side].members))
        declaring = fight.round and fight.round.phase is not Phase.RESOLVE
        spent = action.plan.members if action.in_round and not declaring else ()
        return with_passed(fight.without([action]), spent)


def renewed(contest: Action) -> Action:
    """A stalemate, ready for its next draw. It remembers who has had their Perk Card."""
    rewards = tuple(Reward(reward.who) for reward in contest.rewards)
    return Action(contest.id, contest.plan, in_round=contest.in_round, rewards=rewards)


def withdraw(fight: Fight, ids: Iterable[str]) -> Fight:
    """Take characters out of this round's actions. Their partners carry on if they can."""
    for who in ids:
        if action := fight.declared.get(who):
            require(not action.is_drawn, f"{fight[who].name} has already acted this round.")
            plan = action.plan.keeping(who.__ne__)
            fight = fight.with_action(action.replanned(plan)) if plan else fight.without([action])
    return fight


def with_passed(fight: Fight, ids: Iterable[str]) -> Fight:
    if fight.round is None:
        return fight
    passed = tuple(dict.fromkeys((*fight.round.passed, *ids)))
    return replace(fight, round=replace(fight.round, passed=passed))


def _clear_for(fight: Fight, plan: Plan, context: Context) -> Fight:
    """Make room for a lone action: its participants' last one goes, and finished ones too."""
    leaving = []
    for action in fight.lone_actions:
        # Hidden actions and those in sight never disturb each other.
        if fight.is_hidden(action.plan) != fight.is_hidden(plan):
            continue
        if busy := [who for who in action.plan.members if who in plan.members]:
            require(not action.is_open, f"Finish the hand of {fight.names(busy)} first.")
        # At a live table, other phones keep their cards in view.
        if busy or (action.is_over and not context.actor.proposes):
            leaving.append(action)
    return fight.without(leaving)


def _remember(fight: Fight, plan: Plan) -> Fight:
    if plan.evasion:
        return fight
    # After a hidden plan, the table must go on seeing the last one that it knew of.
    known = [p for p in fight.recent if p.leader == plan.leader and not fight.is_hidden(p)]
    spared = known[-1] if known and fight.is_hidden(plan) else None
    kept = (each for each in fight.recent if each.leader != plan.leader or each is spared)
    return replace(fight, recent=(*kept, plan))


def _require_possible(fight: Fight, plan: Plan, context: Context) -> None:
    # The same words as for someone who is missing.
    require(
        context.actor.is_narrator or not fight.is_hidden(plan), "That character is not in the cast."
    )
    if obstacle := fight.obstacle(plan):
        raise Refused(obstacle)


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


def _new_id(fight: Fight, context: Context) -> str:
    return context.new_id(action.id for action in fight.actions)
