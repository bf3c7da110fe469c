"""One plain sentence for how each trick came out."""

from tableside.games.ghostburn.actions import Action, Luck
from tableside.games.ghostburn.levels import Grade, is_two_tens
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.tricks import Rescue
from tableside.table.model.outcomes import Outcome, Weight, favour
from tableside.table.model.words import deed_of, numeral

_ENDINGS = {
    Grade.COOL_SUCCESS: "is a Cool Success",
    Grade.SUCCESS: "succeeds",
    Grade.FADE: "only just works: a Fade",
    Grade.GLITCH: "goes wrong: a Glitch",
    Grade.FAILURE: "fails",
}
_FAILURES = {Grade.GLITCH: Weight.BOTCH, Grade.FAILURE: Weight.NOTHING}


def outcome(scene: Scene, action: Action) -> Outcome | None:
    """None until it is rolled or waived."""
    plan, grade = action.plan, action.outcome
    if grade is None:
        return None
    roller, works = scene[plan.who], grade not in _FAILURES
    target = f" on {scene[plan.target].name}" if plan.target else ""
    leaning = favour(roller, fares_well=works)
    weight = Weight.SOMETHING if grade is Grade.FADE else Weight.HARM
    if not works:
        # A foe's Glitch matters less to the party than a foe's success.
        weight = Weight.NOTHING if leaning > 0 else _FAILURES[grade]
    sentence = f"{deed_of(roller.name, plan.trick.name)}{target} {_ENDINGS[grade]}"
    detail = ". ".join(filter(None, (_damage(scene, action), _reason(action))))
    told = Outcome(sentence, grade.split()[0], leaning, weight, detail)
    return _fate(scene, action, told) if action.landed else told


def _fate(scene: Scene, action: Action, told: Outcome) -> Outcome:
    """A fall, a rescue or a death matters more than the grade that brought it."""
    plan, fells = action.plan, bool(action.landed and action.landed.fells)
    roller, patient = scene[plan.who].name, scene[plan.target or plan.who].name
    if plan.trick.rescue is Rescue.DYING_ROLL:
        if fells:
            return told._replace(sentence=f"{roller} dies", gist="dies", weight=Weight.DEATH)
        fate = "comes round" if action.succeeds else "slips closer to death"
        return told._replace(sentence=f"{roller} {fate}")
    if plan.trick.rescue:
        return told._replace(sentence=f"{roller}'s First Aid brings {patient} round")
    sentence = f"{deed_of(roller, plan.trick.name)} fells {patient}"
    return told._replace(sentence=sentence, gist="fells", weight=Weight.FALL) if fells else told


def _damage(scene: Scene, action: Action) -> str:
    if action.landed and action.landed.damage:
        return f"{action.landed.damage} damage"
    blow, target = scene.blow(action.plan), scene.by_id.get(action.plan.target)
    if not (blow and action.succeeds):
        return ""
    return f"{blow.damage(action.outcome)} damage" + (
        "" if target and target.sheet else " before armor"
    )


def _reason(action: Action) -> str:
    stakes = action.stakes
    if action.ruled:
        return "The GM's ruling"
    if action.luck is Luck.FADE:
        return "Luck turned the Glitch"
    if is_two_tens(action.dice):
        return "Two 10s!"
    if stakes is None:
        return ""
    against = numeral(stakes.gm_total(action.gm_dice)) if stakes.opposed else stakes.level.label
    return f"{numeral(stakes.total(action.dice))} against {against}"
