"""What can be done next."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.declaring import Amend, Declare, ForgetTrick
from tableside.games.ghostburn.harm import Damage
from tableside.games.ghostburn.levels import Level, Outcome
from tableside.games.ghostburn.luck import RestoreLuck, SpendLuck, luck_bonus, with_luck
from tableside.games.ghostburn.plans import usual_plan
from tableside.games.ghostburn.rolling import Overrule, Roll
from tableside.games.ghostburn.scene import GM, Action, Luck, Scene
from tableside.games.ghostburn.tricks import Plan, Trick
from tableside.games.ghostburn.turns import EndTurn, SitEarlier, SpendPoints, StartTurns, StopTurns
from tableside.table import moves
from tableside.table.moves import Move, Rank
from tableside.table.refusals import Refused
from tableside.table.words import signed

MOST_SHORTCUTS = 6


class Moves(moves.Moves[Scene]):
    def terms(self, action: Action, /) -> str:
        stakes = self.view.stakes_of(action)
        return str(action.outcome or (stakes.headline if stakes else ""))

    def next_steps(self) -> Iterator[Move]:
        yield from super().next_steps()
        scene = self.view
        if not scene.turns:
            return
        seat = scene.turns.who
        plans = (a.plan for a in scene.actions if a.plan.who == seat and not a.is_over)
        is_rolling = any(not scene.obstacle(plan) for plan in plans)
        if seat != GM and scene.action_points(seat) and not is_rolling:
            words = f"Trick for {scene[seat].name}"
            yield self._improvising(scene[seat])._replace(words=words, rank=Rank.DUE)
        yield self._ending(seat, Rank.OPEN if is_rolling else Rank.DUE)

    def for_action(self, action: Action, /) -> Iterator[Move]:
        yield from self._after_roll(action) if action.is_over else self._before_roll(action)
        if action.is_over or not self.view.shortfall(action.plan.who, action.plan.trick.cost):
            ruling = Overrule(action.id, action.outcome or Outcome.SUCCESS)
            words = "Overrule" if action.is_over else "Waive"
            yield Move(words, ruling, ("overrule", action.id), Rank.RARE)

    def for_character(self, character: Character, /) -> Iterator[Move]:
        who = character.id
        if character.can_roll:
            yield self._improvising(character)
            if character.is_protagonist:
                yield from self._saved_tricks(character)
            if self.view.action_points(who):
                yield Move("Spend 1 action point", SpendPoints(who), who=(who,))
        yield from self._harming(character, "Hit points")
        if character.is_protagonist and who != self.view.seats[0]:
            yield Move("Seat earlier", SitEarlier(who), rank=Rank.RARE)

    def for_table(self) -> Iterator[Move]:
        if turns := self.view.turns:
            yield self._ending(turns.who, Rank.RARE)
            yield Move("Stop taking turns", StopTurns(), rank=Rank.RARE)
        else:
            yield Move("Take turns", StartTurns())
        yield Move("Restore everyone's Luck", RestoreLuck(), rank=Rank.RARE)
        for trick in self.view.tricks:
            yield Move(f"Forget {trick.name}", ForgetTrick(trick.name), rank=Rank.RARE)

    def _before_roll(self, action: Action) -> Iterator[Move]:
        plan, form, who = action.plan, ("amend", action.id), action.plan.members
        if obstacle := self.view.obstacle(plan):
            if self.actor.decides:
                yield Move("Change", form=form, note=obstacle)
        elif self.view.stakes_of(action):
            if action.confirmed or self.actor.is_narrator:
                words, roll = f"Roll for {self.view.names(who)}", Roll(action.id)
                rank = Rank.DUE if action.confirmed else Rank.OPEN
                yield Move(words, roll, rank=rank, who=who, note=self.terms(action))
                if not self.actor.proposes:
                    # The trick's form leads to the same path, so that half-typed dice are kept.
                    which = () if action is self.view.latest_of(plan.who) else (action.id,)
                    yield Move("Real dice", roll, ("dice", plan.who, *which), who=who)
            yield Move("Change", Amend(action.id, plan), form)
        elif plan.trick.is_opposed:
            yield Move(
                "Set the bonus", Amend(action.id, replace(plan, opposition=0)), form, Rank.DUE
            )
        else:
            picks = {level: Amend(action.id, replace(plan, level=level)) for level in Level}
            yield Move("Set the DL", picks[Level.MODERATE], form, Rank.DUE)
            yield from (Move(level.label, pick) for level, pick in picks.items())

    def _after_roll(self, action: Action) -> Iterator[Move]:
        scene, plan = self.view, action.plan
        for use in Luck:
            with suppress(Refused):
                # Only where it changes the outcome, so that a stray tap cannot waste a point.
                if (outcome := with_luck(scene, action, use).outcome) is not action.outcome:
                    bonus = f"Luck {signed(luck_bonus(scene, action))}: {outcome}"
                    words = bonus if use is Luck.BONUS else "Luck: Glitch to Fade"
                    yield Move(words, SpendLuck(action.id, use), (), Rank.LIKELY, plan.members)
        if not scene.obstacle(plan):
            opens = ("dice", plan.who) if action.real else ()
            yield Move("Again", Declare(plan, roll=not opens), who=plan.members, opens=opens)
        if plan.target:
            yield from self._harming(scene[plan.target], f"Damage {scene[plan.target].name}")

    def _improvising(self, roller: Character) -> Move:
        trick = Trick("Trick", cost=0 if self.view.action_points(roller.id) == 0 else 1)
        plan = Plan(roller.id, trick, level=None if self.actor.proposes else Level.MODERATE)
        return Move("Trick", Declare(plan), ("trick", roller.id), Rank.LIKELY, plan.members)

    def _saved_tricks(self, roller: Character) -> Iterator[Move]:
        """Those that they are best at come first. The form offers any that do not fit."""
        scene, skills = self.view, roller.scores.skills
        tricks = sorted(enumerate(scene.tricks), key=lambda each: -skills.get(each[1].skill, 0))
        for at, trick in tricks[:MOST_SHORTCUTS]:
            if not scene.obstacle(plan := usual_plan(scene, roller, trick)):
                form, stakes = ("trick", roller.id, str(at)), scene.stakes_for(plan)
                note = stakes.headline if stakes else ""
                yield Move(trick.name, Declare(plan), form, who=plan.members, note=note)

    def _harming(self, character: Character, words: str) -> Iterator[Move]:
        if character.sheet and character.max_hit_points:
            yield Move(words, Damage(character.id, 1), ("harm", character.id))

    def _ending(self, seat: str, rank: Rank) -> Move:
        who = () if seat == GM else (seat,)
        return Move(f"End {self.view.seat_name(seat)}'s turn", EndTurn(seat), rank=rank, who=who)
