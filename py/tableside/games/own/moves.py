"""What can be done next."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from tableside.games.own import outlook, points
from tableside.games.own.actions import Action
from tableside.games.own.attempts import Attempt
from tableside.games.own.characters import Character, Sheet
from tableside.games.own.defaults import aimed_at, attack_plan, usual_plan
from tableside.games.own.description.kinds import Tone
from tableside.games.own.description.rules import Order, Points, Spend
from tableside.games.own.plans import Plan
from tableside.games.own.points import ChangePoints, SpendPoint
from tableside.games.own.scene import Scene
from tableside.games.own.tracks import MarkTrack
from tableside.games.own.turns import EndScene, EndTurn, StartTurns, able
from tableside.table.dice.commands import Act
from tableside.table.dice.moves import DiceMoves
from tableside.table.model.words import signed
from tableside.table.play.moves import Aim, Move, Rank
from tableside.table.play.saved_actions import forgetting

MOST_TILES = 8


class Moves(DiceMoves[Scene]):
    attempt = Attempt

    def terms(self, action: Action, /) -> str:
        """Those of a roll that is down stay as they are, whatever its points then do."""
        if action.is_over or self.view.obstacle(action.plan):
            return ""
        kind, own = self.view.kind(action), filter(self.actor.plays, action.plan.members)
        parts = ((who, self.view.stakes(action, who)) for who in own)
        return ". ".join(f"{self.view[who].name}: {outlook.need(kind, s)}" for who, s in parts)

    def chance(self, action: Action, /) -> Fraction | None:
        found = outlook.chances(self.view, action)
        is_known = found is not None and not outlook.is_guess(self.view, action)
        return outlook.success(self.view.kind(action), found) if found and is_known else None

    def headline(self, action: Action, who: str, /) -> str:
        scene = self.view
        if scene.handfuls(action, who) is None:
            return ""
        kind, stakes = scene.kind(action), scene.stakes(action, who)
        if not kind.outcomes[1:] and (attack := scene.attack(action.plan)):
            return f"{attack.damage} damage"
        if outlook.is_guess(scene, action) and kind.against and not self.actor.calls_out:
            stakes = replace(stakes, target=())
        parts = (outlook.need(kind, stakes), outlook.in_brief(scene, action, who))
        return " · ".join(filter(None, parts))

    def usual_ruling(self, action: Action, who: str, /) -> int:
        bands = self.view.kind(action).outcomes
        good = (at for at, band in enumerate(bands) if band.tone is Tone.GOOD)
        return next(good, len(bands) - 1) if action.outcome is None else action.outcome

    def changing(self, action: Action, /) -> Iterable[Move]:
        return () if action.is_begun else super().changing(action)

    def next_steps(self) -> Iterator[Move]:
        scene = self.view
        yield from super().next_steps()
        if not all(action.is_over for action in scene.actions):
            return
        if (turns := scene.turns) is None:
            idle = (each for each in self.longest_idle() if not each.ended(scene.rules))
            yield from [self._spotlight(each, Rank.LIKELY) for each in idle][:1]
            yield from self._starting() if self._is_at_odds else ()
            return
        if not self._is_at_odds:
            yield self._stopping(Rank.LIKELY)
        character = scene[turns.who]
        if self.actor.plays(turns.who) and not (turns.has_rolled or character.ended(scene.rules)):
            yield self._spotlight(character, Rank.DUE)
        yield Move("End the turn", EndTurn(turns.who), (), Rank.DUE, (turns.who,))

    def for_action(self, action: Action, /) -> Iterator[Move]:
        if spending := self.view.rules.points:
            for result in action.results:
                yield from self._spending(action, result.who, spending)
        yield from super().for_action(action)

    def for_character(self, character: Character, /) -> Iterator[Move]:
        scene, who, first = self.view, character.id, self.view.rules.kinds[0]
        quick = [*self._attacks(character), *self._saved(character), *self._scores(character)]
        usual = usual_plan(scene, who, first)
        others = list(self._aiming("Against someone", usual) if first.opposed else ())
        for at, kind in enumerate(scene.rules.kinds):
            if at and not kind.track:
                plan = usual_plan(scene, who, kind)
                others.append(Move(kind.name, Act(plan), ("act", who, str(at)), who=(who,)))
        form = Move(
            "Other roll", Act(usual, roll=False), ("act", who), who=(who,), note="the full form"
        )
        # The form must not be the tile that there is no room for.
        is_crowded = len(quick) + len(others) >= MOST_TILES
        yield from (form, *quick, *others) if is_crowded else (*quick, *others, form)
        yield from self._bookkeeping(character)
        yield from forgetting(character)

    def aimed(self, move: Move, target: Character, /) -> Move | None:
        """An attack is rolled at once. Anything that needs a choice or a number opens its form."""
        scene = self.view
        if not (isinstance(move.command, Act) and move.aim) or target.ended(scene.rules):
            return None
        plan = aimed_at(scene, move.command.plan, target.id)
        words, kind = f"{move.words}: {target.name}", scene.rules.kind(plan.kind)
        note = outlook.in_brief(scene, scene.draft(plan))
        if not plan.attack or (self.actor.calls_out and kind.against and target.sheet is None):
            return Move(words, form=(*move.form, target.id), note=note)
        return self.giving(words, plan)._replace(note=note if kind.outcomes[1:] else "")

    def is_on_sheet(self, draft: Action, /) -> bool:
        scene, plan, leader = self.view, draft.plan, self.view[draft.plan.who]
        own = [replace(saved.plan, who=leader.id) for saved in leader.saved]
        own += filter(
            None, (attack_plan(scene, leader.id, a) for a in (leader.sheet or Sheet()).attacks)
        )
        own += [
            usual_plan(scene, leader.id, scene.rules.kinds[0], name) for name in plan.scores[-1:]
        ]
        if plan.target:
            return any(plan == aimed_at(scene, each, plan.target) for each in own if each.attack)
        return plan in own

    def for_table(self) -> Iterator[Move]:
        scene = self.view
        yield from [self._stopping(Rank.OPEN)] if scene.turns else self._starting()
        if scene.turns:
            who = scene.turns.who
            yield Move("End the turn", EndTurn(who), who=(who,))
        spent = tuple(each.id for each in scene.protagonists if each.spent)
        if spent and (spending := scene.rules.points):
            yield Move(f"Restore all {spending.name}", ChangePoints(spent, spending.most))
        if self.actor.is_narrator:
            yield Move("Change the game", form=("game",), note=scene.rules.name)

    @property
    def _is_at_odds(self) -> bool:
        standing = self.view.characters(able(self.view))
        return any(
            one.is_foe_of(other) for one in standing if one.is_protagonist for other in standing
        )

    def _starting(self) -> Iterator[Move]:
        if self.view.rules.order is not Order.NONE and able(self.view):
            yield Move("Start a fight", StartTurns())

    def _stopping(self, rank: Rank) -> Move:
        ending = EndScene()
        return Move("End the fight", ending, ending.form(self.view), rank)

    def _spotlight(self, character: Character, rank: Rank) -> Move:
        who = character.id
        act = Act(usual_plan(self.view, who, self.view.rules.kinds[0]))
        return Move(f"{character.name} acts", act, ("act", who), rank, (who,), picks=who)

    def _attacks(self, character: Character) -> Iterator[Move]:
        for attack in (character.sheet or Sheet()).attacks:
            if plan := attack_plan(self.view, character.id, attack):
                yield from (m._replace(note=attack.damage) for m in self._aiming(attack.name, plan))

    def _saved(self, character: Character) -> Iterator[Move]:
        for saved in character.saved:
            plan = replace(saved.plan, who=character.id)
            if not self.view.obstacle(plan):
                yield from self._aiming(saved.name, plan) if plan.attack else [self._at_once(plan)]

    def _scores(self, character: Character) -> Iterator[Move]:
        """A roll that takes two scores is offered by its second, with their best of the first."""
        scene, kind = self.view, self.view.rules.kinds[0]
        taken = scene.rules.taken(kind)
        for score in taken[-1][0].names if taken else [""]:
            move = self._at_once(usual_plan(scene, character.id, kind, score))
            yield move._replace(words=score or kind.name)

    def _at_once(self, plan: Plan) -> Move:
        note = outlook.in_brief(self.view, self.view.draft(plan))
        return self.giving(plan.title, plan)._replace(note=note)

    def _aiming(self, words: str, plan: Plan) -> Iterator[Move]:
        """It waits for a tap on the other side of the table. With nobody there, it is a form."""
        scene, leader = self.view, self.view[plan.who]
        attacks = [each.name for each in (leader.sheet or Sheet()).attacks]
        form = ("attack", plan.who, str(attacks.index(plan.attack))) if plan.attack else ()
        form = form or ("act", plan.who, "0")
        others = (c for c in scene.cast if c.role is not leader.role and not c.ended(scene.rules))
        rival = min(others, key=lambda c: (c.hidden, not c.is_foe_of(leader)), default=None)
        act = Act(aimed_at(scene, plan, rival.id) if rival else plan)
        aim = Aim((plan.who,)) if rival and not act.in_the_way(scene) else None
        yield Move(words, act, form, who=(plan.who,), aim=aim)

    def _spending(self, action: Action, who: str, spending: Points) -> Iterator[Move]:
        scene, result = self.view, action.result(who)
        for way in spending.spends:
            if not (result and (offered := points.offer(scene, action, who, way))):
                continue
            note, is_worth_it = points.prospect(scene, action, who, offered)
            words = f"{spending.name}: {spend_in_words(way, spending)}"
            if sum(scene[each].is_protagonist for each in action.plan.members) > 1:
                words = f"{scene[who].name}'s {words}"
            is_typed = result.real and offered.handfuls and not self.actor.proposes
            yield Move(
                f"{words} ({note})" if note else words,
                SpendPoint(action.id, who, way, result.points),
                ("point", action.id, who, way) if is_typed else (),
                Rank.LIKELY if is_worth_it else Rank.OPEN,
                (who,),
            )

    def _bookkeeping(self, character: Character) -> Iterator[Move]:
        rules, who = self.view.rules, character.id
        for track in rules.tracks if character.sheet else ():
            if track.rises or track is not rules.tracks[0]:
                left = character.left(track)
                step = 1 if track.rises else -1
                if left:
                    yield Move(
                        f"{track.name} {signed(step)}", MarkTrack(who, track.name), rank=Rank.RARE
                    )
                if left < character.most(track):
                    clearing = MarkTrack(who, track.name, clears=True)
                    yield Move(f"{track.name} {signed(-step)}", clearing, rank=Rank.RARE)
        if rules.points and character.is_protagonist:
            for by, can in ((-1, character.points(rules)), (1, character.spent)):
                if can:
                    words = f"{rules.points.name} {signed(by)}"
                    yield Move(words, ChangePoints((who,), by), rank=Rank.RARE)


def spend_in_words(way: Spend, spending: Points) -> str:
    return {
        Spend.NUMBER: f"add {spending.bonus}",
        Spend.DIE: "add a die",
        Spend.ALL: "reroll",
        Spend.ONE: "reroll the worst die",
        Spend.MISSES: "reroll the misses",
    }[way]
