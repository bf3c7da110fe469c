"""Telling the log of a roll, and of a contest."""

from tableside.games.story_arc.actions import Action, Result
from tableside.games.story_arc.chart import Chart, reading
from tableside.games.story_arc.contests import margin_told, margins, outcome
from tableside.games.story_arc.phrases import Said
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.facts import Clause, Common
from tableside.table.play.commands import Context, telling

HANDFUL = 4
"""With fewer dice, it is nothing special for all of them to score, or for none to."""


def verdict(chart: Chart, action: Action, result: Result) -> Clause:
    """In a contest it is the difference that is read on the chart, not anyone's own degrees."""
    degrees = result.degrees
    return Said.DEGREES(degrees=degrees) if action.plan.is_contest else reading(chart, degrees)


def log_roll(
    scene: AnyEncounter, chart: Chart, action: Action, result: Result, context: Context
) -> None:
    roller = scene[result.who]
    facts: dict[str, object] = {"who": roller}
    in_full, in_short = Said.NO_DICE, Said.NO_DICE_SECRETLY
    if result.dice:
        in_full, in_short = Said.ROLLED, Said.ROLLED_SECRETLY
        fallen = Said.REAL if result.real else Common.SERIES
        facts["dice"] = fallen(first=result.dice[0], rest=result.dice[1:])
        facts["verdict"] = verdict(chart, action, result)
    involved = scene.characters(action.plan.members)
    full = telling(in_full, involved, [roller], **facts, ledger=result.pool)
    seen = result.pool_in_sight
    known = [telling(in_full, involved, [roller], **facts, ledger=seen)] if seen else []
    context.tell(full._replace(is_public=False), *known, telling(in_short, involved, **facts))
    if len(result.dice) >= HANDFUL and result.scored in (0, len(result.dice)):
        moment = Said.SWEEP if result.scored else Said.BLANK
        context.log(moment, involved, who=roller, count=len(result.dice))


def log_contest(scene: AnyEncounter, chart: Chart, action: Action, context: Context) -> None:
    context.log(
        Said.CONTEST,
        scene.characters(action.plan.members),
        outcome=outcome(scene, action),
        margins=[margin_told(scene, chart, margin) for margin in margins(action)],
    )
