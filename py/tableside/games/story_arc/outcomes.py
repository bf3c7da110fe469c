"""One plain sentence for how each action came out."""

from tableside.games.story_arc import contests
from tableside.games.story_arc.actions import Action
from tableside.games.story_arc.chart import label, worded
from tableside.games.story_arc.scene import Scene
from tableside.table.model.outcomes import Outcome, favour
from tableside.table.model.words import deed_of, listed_briefly


def outcome(scene: Scene, action: Action) -> Outcome | None:
    """None until everyone in it has their degrees."""
    if not action.is_over:
        return None
    ruled = any(result.ruling is not None for result in action.results)
    told = _contest(scene, action) if action.plan.is_contest else _alone(scene, action)
    return told._replace(detail="The Narrator's ruling") if ruled else told


def _alone(scene: Scene, action: Action) -> Outcome:
    plan, (result,) = action.plan, action.results
    leader, degrees = scene[plan.leader], result.degrees
    deed = plan.name or plan.efforts[0].skill
    subject = deed_of(leader.name, deed) if deed else leader.name
    ending = f"succeeds by {worded(degrees)}" if degrees else "fails"
    named = label(scene.chart, degrees)
    return Outcome(
        f"{subject} {ending}: {named}" if named else f"{subject} {ending}",
        worded(degrees) if degrees else "fails",
        favour(leader, fares_well=degrees > 0),
        detail="" if result.dice else "No dice were left to roll",
    )


def _contest(scene: Scene, action: Action) -> Outcome:
    plan, degrees = action.plan, action.degrees
    first, *rest = contests.ranking(action)
    if plan.against_group:
        own, *theirs = (degrees[who] for who in plan.members)
        won, lost = sum(own > each for each in theirs), sum(own < each for each in theirs)
        leader = scene[plan.leader]
        counts = {"beats": won, "ties with": theirs.count(own), "loses to": lost}
        parts = [
            f"{verb} {'them all' if n == len(theirs) else n}" for verb, n in counts.items() if n
        ]
        leaning = favour(leader, fares_well=won > lost) if won != lost else 0
        return Outcome(f"{leader.name} {listed_briefly(parts)}", f"{won} of {len(theirs)}", leaning)
    if first.members[1:]:
        names = listed_briefly([scene[who].name for who in first.members])
        return Outcome(f"{names} tie{' for first' * bool(rest)}", "tied")
    winner, margin = scene[first.members[0]], contests.margins(action)[0]
    sentence = f"{winner.name} wins by {worded(margin.difference)}"
    if len(plan.members) == 2:
        sentence = contests.margin_told(scene, scene.chart, margin).in_words()
    is_friendly = all(scene[who].role is winner.role for who in plan.members)
    leaning = 0 if is_friendly else favour(winner, fares_well=True)
    return Outcome(sentence, "wins" if winner.id == plan.leader else "loses", leaning)
