"""What a roll starts from, until someone says otherwise."""

from dataclasses import replace

from tableside.games.own.characters import Attack, Sheet
from tableside.games.own.description.kinds import RollKind
from tableside.games.own.plans import Plan
from tableside.games.own.scene import Scene


def usual_plan(scene: Scene, who: str, kind: RollKind, score: str = "") -> Plan:
    """With `score` from its own list, and their best from any other that the roll takes."""
    rules, sheet = scene.rules, scene[who].sheet or Sheet()
    scores = (
        score if score in each.names else max(each.names, key=lambda n: sheet.score(rules, n))
        for each, _ in rules.taken(kind)
    )
    return Plan(who, kind.name, tuple(scores), kind.usual)


def attack_plan(scene: Scene, who: str, attack: Attack) -> Plan | None:
    """None in a game that has no attacks."""
    kind = attack.kind_in(scene.rules)
    plan = usual_plan(scene, who, kind, attack.score) if kind else None
    return replace(plan, attack=attack.name) if plan else None


def aimed_at(scene: Scene, plan: Plan, target: str) -> Plan:
    """An opponent answers with the same scores, and an unknown target is taken to be usual."""
    kind = scene.rules.kind(plan.kind)
    if kind.opposed:
        return replace(plan, target=target, opposed=True, answer=plan.scores)
    usual = scene.rules.list_of[kind.against].usual if kind.against else plan.difficulty
    return replace(plan, target=target, difficulty=usual)
