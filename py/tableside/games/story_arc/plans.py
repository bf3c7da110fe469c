"""What a character's part in an action starts from, and what it may yet bring."""

from tableside.games.story_arc import odds
from tableside.games.story_arc.actions import Action, Effort
from tableside.games.story_arc.characters import Sheet
from tableside.games.story_arc.pools import STARTING_ATTRIBUTE, STARTING_SKILL
from tableside.games.story_arc.scene import Scene
from tableside.table.model.scores import Scores


def usual_effort(scene: Scene, who: str, leaders: Effort | None = None) -> Effort:
    """An opponent starts from the leader's scores, and a leader from those that they used last.

    Failing those, they start from their best.
    """
    sheet, last = scene[who].sheet or Sheet(), scene.last_plan(who)
    like = last.efforts[0] if last else Effort(who)
    if leaders:
        like = Effort(who, leaders.attribute, leaders.skill)
    attribute, dice = _pick(
        sheet.attributes, like.attribute, like.typed_attribute, STARTING_ATTRIBUTE
    )
    skill, target = _pick(sheet.skills, like.skill, like.typed_skill, STARTING_SKILL)
    return Effort(who, attribute, skill, typed_attribute=dice, typed_skill=target)


def _pick(scores: Scores, name: str, typed: int | None, start: int) -> tuple[str, int | None]:
    """The name of a score on the sheet, or else a number."""
    if typed is None and scores:
        return name if name in scores else max(scores, key=scores.__getitem__), None
    return "", start if typed is None else typed


def possible_degrees(scene: Scene, action: Action) -> list[odds.Ways] | None:
    """What each character may yet score, or None if this view cannot tell."""
    known = {who: odds.certainly(degrees) for who, degrees in action.degrees.items()}
    for who in action.waiting:
        if not (pool := scene.pool_for(action, who)):
            return None
        known[who] = odds.ways(pool.dice, pool.target)
    return [known[who] for who in action.plan.members]


def prospect(scene: Scene, action: Action) -> odds.Prospect | None:
    """Its leader's. To succeed alone is to beat no degrees."""
    field = possible_degrees(scene, action)
    return odds.odds_of_each(field if field[1:] else [*field, [1]])[0] if field else None
