"""Telling the log of a roll, as fully as each reader may know it."""

from tableside.games.ghostburn.actions import Action
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import Grade, Mode
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.stakes import Stakes
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.facts import Clause
from tableside.table.model.ledger import Ledger
from tableside.table.play.commands import Context, Telling, telling


def working(fallen: tuple[int, ...], bonus: Ledger) -> Clause:
    """
    >>> from tableside.table.model.ledger import Term
    >>> working((3, 9), Ledger.of(Term("Presence", 3), Term("Persuade", 2))).in_words()
    '3 and 9, Presence +3, Persuade +2 = 17'
    """
    return Said.WORKING(dice=fallen, terms=bonus.terms, total=sum(fallen) + bonus.value)


def log_roll(scene: AnyEncounter, action: Action, stakes: Stakes, context: Context) -> None:
    plan = action.plan
    grade, mode = action.outcome, stakes.mode
    outcome = grade if mode is Mode.NORMAL else Said.GRADED(grade=grade, mode=mode)
    facts = {"action": scene.account(plan), "outcome": outcome}
    involved = scene.characters(plan.involved)

    def rolled(known: Stakes, scores: list[Character]) -> Telling:
        roll = working(action.dice, known.bonus)
        if not known.opposed:
            return telling(Said.ROLLED, involved, scores, roll=roll, against=known, **facts)
        gm_roll = working(action.gm_dice, Ledger.of(known.against))
        return telling(Said.ROLLED_OPPOSED, involved, scores, roll=roll, gm_roll=gm_roll, **facts)

    full = rolled(stakes, involved)
    context.tell(
        full._replace(is_public=full.is_public and not stakes.has_secret_effect),
        rolled(stakes.for_table(scene.scores_shown), involved),
        rolled(stakes.for_table(frozenset()), [scene[plan.who]]),
        telling(Said.ROLLED_SECRETLY, involved, dice=action.dice, **facts),
    )
    if action.outcome is Grade.GLITCH and (roller := scene[plan.who]).is_protagonist:
        context.log(Said.GLITCH, involved, who=roller)
