"""An action's life cycle in every game: proposed, confirmed, changed, dropped or resolved.

Resolving is each game's own, once `require_confirmed` lets it begin.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from tableside.table.log.entries import Preparation
from tableside.table.model.actions import Action, Plan
from tableside.table.model.encounter import AnyEncounter, E
from tableside.table.model.facts import Phrase
from tableside.table.model.refusals import require
from tableside.table.play.commands import Actor, Command, Context

DRAFT = "draft"


class Said(Phrase):
    PROPOSED = "Proposed: {action}."
    SET_UP = "Set up: {action}."
    CONFIRMED = "Confirmed: {action}."
    AMENDED = "Changed to {action}."
    DROPPED = "Dropped: {action}."
    KEPT = Preparation("Saved “{name}” on {who}.")
    UNKEPT = Preparation("{who} no longer has “{name}” saved.")


@dataclass(frozen=True)
class OnAction(Command[E]):
    """The base of each game's commands about one action."""

    action: str

    def looks_at(self) -> Sequence[str]:
        return (self.action,)


@dataclass(frozen=True)
class OnActions(Command[E]):
    """The base of the commands about several actions at once."""

    actions: tuple[str, ...]

    def looks_at(self) -> Sequence[str]:
        return self.actions


@dataclass(frozen=True)
class Placing(Command[E]):
    """A command that needs room on the table. Nothing unfinished goes unless it is named."""

    _: KW_ONLY
    replacing: tuple[str, ...] = ()

    def drafts(self, encounter: E, /) -> Sequence[Action]:
        """The actions as it would place them. A new one has the id `DRAFT`."""
        raise NotImplementedError

    def in_the_way(self, view: E) -> list[Action]:
        """The unfinished actions that it would have to name, and does not."""
        rivals = {old.id: old for draft in self.drafts(view) for old in _rivals(view, draft)}
        return [old for old in rivals.values() if not (old.is_over or old.id in self.replacing)]

    def make_room(self, encounter: E, draft: Action, context: Context) -> E:
        for old in _rivals(encounter, draft):
            require(not (reason := immovable(encounter, old, context.actor)), reason)
            if not old.is_over:
                title = encounter.describe(old.plan)
                require(old.id in self.replacing, f"“{title}” is in the way. Drop it first.")
                log_plan(Said.DROPPED, encounter, old.plan, context)
            encounter = encounter.making_way(old, draft)
        return encounter


@dataclass(frozen=True)
class Propose(Placing[E]):
    """The base of each game's commands that put new actions on the table."""

    def is_open_to(self, characters: frozenset[str], view: E) -> bool:
        return all(
            characters.issuperset(draft.plan.members)
            and all(w in view for w in draft.plan.involved)
            for draft in self.drafts(view)
        )

    def put(self, encounter: E, draft: Action, context: Context) -> E:
        """Add an action, last. It waits for the Narrator if they could not see it being built."""
        actor = context.actor
        require_possible(encounter, draft.plan)
        is_called = actor.is_narrator or _is_second_try(encounter, draft)
        encounter = self.make_room(encounter, draft, context)
        fresh = context.new_id(action.id for action in encounter.actions)
        is_trusted = context.is_trusted and not is_called
        waits = (actor.proposes and not is_trusted) or encounter.needs_leave(draft.plan)
        action = replace(draft, id=fresh, confirmed=not waits, chosen=not is_called)
        if not action.confirmed:
            log_plan(Said.PROPOSED, encounter, action.plan, context)
        return replace(encounter, actions=(*encounter.actions, action))


@dataclass(frozen=True)
class Change(OnAction[E], Placing[E]):
    """The base of each game's command by which the Narrator changes an action, and confirms it."""

    relayed = True

    def run(self, encounter: E, context: Context) -> E:
        old = encounter.action(self.action)
        require(not old.is_over, "That action is over. Overrule its result instead.")
        (changed,) = self.drafts(encounter)
        encounter = self.make_room(encounter, changed, context)
        involved = encounter.characters((*old.plan.involved, *changed.plan.involved))
        context.log(Said.AMENDED, involved, action=encounter.account(changed.plan))
        return encounter.with_action(replace(changed, confirmed=True))


@dataclass(frozen=True)
class Confirm(OnActions[AnyEncounter]):
    """The Narrator agrees to what players proposed from their own phones, or lack the gear for."""

    relayed = True

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        for action in map(encounter.action, self.actions):
            require(not action.confirmed, "That action is already confirmed.")
            require(not (missing := encounter.unsettled(action)), missing)
            log_plan(Said.CONFIRMED, encounter, action.plan, context)
            encounter = encounter.with_action(replace(action, confirmed=True))
        return encounter


@dataclass(frozen=True)
class Drop(OnAction[AnyEncounter]):
    """Take an action off the table: an unfinished one for good, or a finished one to tidy up."""

    relayed = True

    def is_open_to(self, characters: frozenset[str], view: AnyEncounter) -> bool:
        """A player cannot duck what the Narrator called for, or what has begun."""
        action = view.action(self.action)
        if action.is_over:
            return characters.issuperset(action.plan.members)
        return action.chosen and not action.is_begun and action.plan.leader in characters

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        action = encounter.action(self.action)
        require(not (reason := encounter.holds(action)), reason)
        if not action.is_over:
            log_plan(Said.DROPPED, encounter, action.plan, context)
        return encounter.dropping(action)


COMMANDS = (Confirm, Drop)


def immovable(encounter: AnyEncounter, action: Action, actor: Actor) -> str:
    """Why an action will not make way for one of this actor's, if it will not."""
    if action.is_over or actor.may(Drop(action.id), encounter):
        return encounter.holds(action)
    return f"“{encounter.describe(action.plan)}” comes first, and is not yours to drop."


def require_possible(encounter: AnyEncounter, plan: Plan) -> None:
    require(not (obstacle := encounter.obstacle(plan)), obstacle)


def require_confirmed(action: Action, actor: Actor) -> None:
    """The Narrator confirms an action by resolving it."""
    require(action.confirmed or actor.is_narrator, "That action has yet to be confirmed.")


def log_plan(
    phrase: Phrase, encounter: AnyEncounter, plan: Plan, context: Context, **facts: object
) -> None:
    """Log a phrase whose `action` is `plan`, for whoever may know of it."""
    involved = encounter.characters(plan.involved)
    context.log(phrase, involved, **facts, action=encounter.account(plan))


def _is_second_try(encounter: AnyEncounter, draft: Action) -> bool:
    """A prepared check is still the Narrator's when a player tries again, and can find its clue."""
    called = (action.plan for action in encounter.actions if not action.chosen)
    return (
        any(check.name == draft.plan.title for check in encounter.checks) and draft.plan in called
    )


def _rivals(encounter: AnyEncounter, action: Action) -> list[Action]:
    others = (old for old in encounter.actions if old.id != action.id)
    return [old for old in others if encounter.competes(old, action)]
