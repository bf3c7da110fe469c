"""One plain sentence for how each action came out, and a warning of what a new period will do."""

from tableside.games.no_dice.actions import Action
from tableside.games.no_dice.phrases import shows_degrees
from tableside.games.no_dice.scene import Scene
from tableside.table.model.effects import Start
from tableside.table.model.outcomes import Outcome, Weight, favour
from tableside.table.model.words import counted, listed, listed_briefly, signed


def outcome(view: Scene, action: Action) -> Outcome | None:
    if (margin := action.outcome) is None:
        return None
    actor, opponent = view[action.plan.who], view.by_id.get(action.plan.against)
    reason = _reason(action)
    if margin == 0:
        tie = f"{actor.name} ties" + (f" with {opponent.name}" if opponent else "")
        unsaid = "" if action.ruling.meaning else "The GM says what a tie means."
        return Outcome(tie, "tie", detail=". ".join(filter(None, (reason, unsaid))))
    wins = margin > 0
    verb, leaning = "succeeds" if wins else "fails", favour(actor, fares_well=wins)
    gist = verb
    if opponent:
        verb = f"{'beats' if wins else 'loses to'} {opponent.name}"
        leaning += favour(opponent, fares_well=not wins)
    if shows_degrees(action, actor.sheet is None):
        verb, gist = f"{verb} by {counted(abs(margin), 'degree')}", signed(margin)
    weight = Weight.HARM if opponent else Weight.SOMETHING
    return Outcome(f"{actor.name} {verb}", gist, (leaning > 0) - (leaning < 0), weight, reason)


def _reason(action: Action) -> str:
    """Whatever decided it besides the two numbers on the table, and what the GM made of it."""
    ruling = action.ruling
    decided = listed(f"{term.label} {signed(term.amount)}" for term in ruling.modifiers)
    if ruling.outcome is not None:
        decided = "The GM's ruling" if action.score else ""
    return ". ".join(filter(None, (decided, ruling.meaning)))


def warning(view: Scene) -> str:
    """Who falls, or else what is lost, if a new period begins now."""
    falling = [
        each.name
        for each in view.cast
        if each.sheet
        and 0 < each.health <= sum(e.harm for e in each.effects if e.start is not Start.NOW)
    ]
    if falling:
        return f"A new period leaves {listed_briefly(falling)} unconscious."
    lapsing = [view.describe(action.plan) for action in view.actions if not action.is_over]
    return f"A new period drops {listed_briefly(lapsing, 1)}." if lapsing else ""
