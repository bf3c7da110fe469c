"""The words of No Dice's log. An action is told from each reader's own view of it."""

from collections.abc import Container, Iterable

from tableside.games.no_dice import views
from tableside.games.no_dice.actions import Action, Method
from tableside.games.no_dice.bids import Side
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import Knowledge
from tableside.table.log.entries import Mark, Marked, Preparation
from tableside.table.model.facts import Clause, Common, Phrase, Word
from tableside.table.play.commands import Context, Telling, telling


class Said(Phrase):
    PERIOD = Marked(Mark.HEADING, "Period {number} begins. Pools and Action Points refill.")
    SCALE = Preparation("The GM's scale of difficulties is now: {scale}.")
    DECLARED = "Declared: {action}.{details: *.}"
    AMENDED = "The GM sets up {action}.{details: *.}"
    DISCOVERED = "{action}. The price is paid.{details: *.}"
    LAPSED = "Never resolved: {action}."
    SEALED = "{action}. The {side} is sealed."
    RESOLVED = "{action}.{details: *.}"
    RULED = "The GM rules on {action}.{details: *.}"
    REOPENED = "{action}. No longer Automatic, as its pools are wanted elsewhere."
    KNOWLEDGE = "The difficulty is {kind}"
    KNOWN = "Known difficulty: {difficulty}{pools:, using @}"
    SIDE = "{side}: {ledger}"
    TIE = "Tie"
    SUCCESS = "Success{degrees: by @}"
    FAILURE = "Failure{degrees: by @}"
    DEGREES = "{count:#degree}"
    HIT = Marked(Mark.CHANGE, "{who} takes {amount} damage.")
    DIVIDED = "{who} divides the damage: {shares}."
    LOOKS = Marked(Mark.CHANGE, "{who} looks {looks}.")
    UNCONSCIOUS = Marked(Mark.MOMENT, "{who} is unconscious.")
    FELLED = Marked(Mark.MOMENT, "{who} is unconscious, from {cause}.")
    FIGHT_WON = Marked(Mark.MOMENT, "Every opponent in sight is unconscious.")
    FIGHT_LOST = Marked(Mark.MOMENT, "The whole party is unconscious.")
    HEALED = Marked(Mark.CHANGE, "{who} gets back {amount}.")
    HIT_POINTS = "{count:#hit point}"
    CORRECTED = "The GM sets {who} to {changes}."


def announce(phrase: Said, scene: Scene, action: Action, context: Context, **more: object) -> None:
    def told(seen: Action, scores_shown: Container[str], *, degrees: bool) -> Telling:
        about = [scene[who] for who in (seen.plan.who, seen.plan.against) if who]
        facts = {"action": scene.full_account(seen.plan), **more}
        if "{details" in phrase.value:
            facts["details"] = _details(seen, degrees)
        return telling(phrase, about, [c for c in about if c.id in scores_shown], **facts)

    full = told(views.for_narrator(action), scene, degrees=True)
    has_secrets = any(term.secret for side in Side for term in action.effects(side))
    tellings = [full._replace(is_public=full.is_public and not has_secrets)]
    for known in (scene, scene.with_scores_closed()):
        seen, is_secret = views.for_table(known, action), known[action.plan.who].is_secret
        # The table is not told that a foe's action was Automatic, so nor that it no longer is.
        if seen and not (is_secret and phrase is Said.REOPENED):
            tellings.append(told(seen, known.scores_shown, degrees=shows_degrees(seen, is_secret)))
    context.tell(*tellings)


def verdict(outcome: int, *, degrees: bool = True) -> Clause:
    """
    >>> [verdict(outcome).in_words() for outcome in (4, 0, -1)]
    ['Success by 4 degrees', 'Tie', 'Failure by 1 degree']
    """
    if outcome == 0:
        return Said.TIE()
    margin = Said.DEGREES(count=abs(outcome)) if degrees else None
    return (Said.SUCCESS if outcome > 0 else Said.FAILURE)(degrees=margin)


def numbered(scores: Iterable[tuple[str, int]]) -> list[Clause]:
    """Such as "Strength 2 and Fitness 1"."""
    return [Common.SCORE(label=label, amount=amount) for label, amount in scores]


def shows_degrees(action: Action, actor_is_secret: bool) -> bool:
    return action.method is Method.CONTEST or not actor_is_secret


def _details(action: Action, degrees: bool) -> list[object]:
    """Any number of sentences."""
    plan, ruling = action.plan, action.ruling
    if action.method is None or action.outcome is None:
        if plan.kind is not Knowledge.KNOWN:
            return [Said.KNOWLEDGE(kind=Word(plan.kind.label))]
        known = action.difficulty
        return [Said.KNOWN(difficulty=known, pools=tuple(plan.pools))] if known else []
    return [
        Word(action.method.label),
        *(
            Said.SIDE(side=Word(s.capitalize()), ledger=action.worked(s))
            for s in Side
            if action.bid(s)
        ),
        *ruling.modifiers,
        verdict(action.outcome, degrees=degrees),
        ruling.meaning.rstrip("."),
    ]
