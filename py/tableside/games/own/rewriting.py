"""Changing the game in mid-campaign. Sheets follow what is renamed, and keep what is dropped."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tableside.games.own.attempts import Attempt
from tableside.games.own.characters import Character
from tableside.games.own.description.rules import Order, Rules
from tableside.games.own.phrases import Said
from tableside.games.own.plans import Plan
from tableside.games.own.scene import Scene
from tableside.games.own.turns import stopped
from tableside.table.log.gate import Gate
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.table.model.words import counted, listed, numeral
from tableside.table.play import life_cycle
from tableside.table.play.commands import Command, Context


@dataclass(frozen=True)
class Rewrite(Command[Scene]):
    rules: Rules

    def run(self, scene: Scene, context: Context) -> Scene:
        require(self.rules != scene.rules, "Nothing about the game has changed.")
        context.log(Said.REWRITTEN, narrator=self.rules.narrator)
        after = under(scene, self.rules)
        for action in () if after.actions else scene.actions:
            if not action.is_over:
                life_cycle.log_plan(life_cycle.Said.DROPPED, scene, action.plan, context)
        return after if after.turns else stopped(replace(after, turns=scene.turns), context)


def under(scene: Scene, rules: Rules) -> Scene:
    """`scene` as a scene of `rules`. Dice that fell under other rules leave the table."""
    old = scene.rules
    if rules == old:
        return scene
    names, kinds = _renamed(old, rules), _renamed_kinds(old, rules)
    cast, away, gone = (
        tuple(_following(each, names, kinds) for each in group)
        for group in (scene.cast, scene.away, scene.gone)
    )
    scene = replace(
        scene,
        rules=rules,
        cast=cast,
        away=away,
        gone=gone,
        turns=None if rules.order is Order.NONE else scene.turns,
    )
    checks = (_following_check(each, old, scene, kinds | names) for each in scene.checks)
    scene = replace(scene, checks=tuple(checks))
    return scene if _plays_alike(old, rules) else replace(scene, actions=(), recent=(), latest=())


def consequences(scene: Scene, rules: Rules) -> Iterator[str]:
    """In sentences, what changing to `rules` does to this scene."""
    old, names = scene.rules, _renamed(scene.rules, rules)
    yield from (f"{was} becomes {now} on every sheet." for was, now in names.items())
    everyone = (each.sheet for each in (*scene.cast, *scene.away, *scene.gone) if each.sheet)
    held = {name for sheet in everyone for name in (*sheet.scores, *sheet.maximums)}
    held.update(each.name for each in old.named)
    for lost in (name for name in names.values() if name in held and name not in names):
        yield f"The old {lost} is erased from every sheet, since another takes its name."
    before = [names.get(each.name, each.name) for each in old.named]
    now = [each.name for each in rules.named]
    if gone := [name for name in before if name not in now]:
        yield f"Sheets keep {listed(gone)} out of sight, in case you put it back."
    after = under(scene, rules)
    sheets = {each.name: each.sheet for each in (*after.cast, *after.away) if each.sheet}
    for name, scores in rules.list_of.items():
        if name not in before and not any(name in sheet.scores for sheet in sheets.values()):
            yield f"Everyone starts with {name} {numeral(scores.usual)}."
        for who, sheet in sheets.items():
            if (kept := sheet.scores.get(name)) not in (None, counts := sheet.score(rules, name)):
                yield f"{who}'s {name} {kept} counts as {numeral(counts)} while it is out of range."
    usual = {names.get(track.name, track.name): track.most for track in old.tracks}
    for track in (each for each in rules.tracks if usual.get(each.name, each.most) != each.most):
        if any(sheet.most(track) != track.most for sheet in sheets.values()):
            yield f"Sheets keep their own maximum for {track.name}. New ones have {track.most}."
    for was, check in zip(scene.checks, after.checks, strict=True):
        if check.difficulty != was.difficulty:
            yield f"The check “{check.name}” now has the difficulty {numeral(check.difficulty)}."
    for name in filter(Gate.of(scene, old.vocabulary).holds, rules.vocabulary):
        yield f"The table will read “{name}”, though it names someone hidden."
    waiting = sum(not action.is_over for action in scene.actions)
    if waiting and not _plays_alike(old, rules):
        yield f"This drops {counted(waiting, 'action')} still to be rolled."


def _plays_alike(old: Rules, new: Rules) -> bool:
    return (old.lists, old.kinds, old.tracks) == (new.lists, new.kinds, new.tracks)


def _renamed(old: Rules, new: Rules) -> dict[str, str]:
    now = {each.identity: each.name for each in new.named}
    names = {each.name: now.get(each.identity, each.name) for each in old.named}
    return {was: name for was, name in names.items() if was != name}


def _renamed_kinds(old: Rules, new: Rules) -> dict[str, str]:
    """A kind of roll has no identity but its place."""
    was, now = ([kind.name for kind in rules.kinds] for rules in (old, new))
    return {a: b for a, b in zip(was, now, strict=False) if a not in now and b not in was}


def _following(each: Character, names: Mapping[str, str], kinds: Mapping[str, str]) -> Character:
    if not (each.sheet and (names or kinds)):
        return each

    def replanned(plan: Plan) -> Plan:
        scores = tuple(names.get(score, score) for score in plan.scores)
        return replace(plan, scores=scores, kind=kinds.get(plan.kind, plan.kind))

    sheet = replace(
        each.sheet,
        scores=_rekeyed(each.sheet.scores, names),
        maximums=_rekeyed(each.sheet.maximums, names),
        attacks=tuple(
            replace(a, score=names.get(a.score, a.score), kind=kinds.get(a.kind, a.kind))
            for a in each.sheet.attacks
        ),
    )
    saved = tuple(replace(one, plan=replanned(one.plan)) for one in each.saved)
    return replace(each, sheet=sheet, saved=saved, harm=_rekeyed(each.harm, names))


def _following_check(
    check: ReadyCheck, old: Rules, scene: Scene, names: Mapping[str, str]
) -> ReadyCheck:
    """Its difficulty goes by name, or else to the nearest that the game still has."""
    numbers = {level.name: level.number for level in scene.rules.kinds[0].levels}
    named = (level.name for level in old.kinds[0].levels if level.number == check.difficulty)
    wanted = numbers.get(next(named, ""), check.difficulty)
    return replace(
        check,
        score=names.get(check.score, check.score),
        aid=names.get(check.aid, check.aid),
        difficulty=min(Attempt.scale(scene).steps, key=lambda step: abs(step - wanted)),
    )


def _rekeyed(scores: Scores, names: Mapping[str, str]) -> Scores:
    """Two that swap names both survive. One that is displaced by another's new name does not."""
    kept = (name for name in scores if name in names or name not in names.values())
    return Scores({names.get(name, name): scores[name] for name in kept})
