"""What can be done next."""

from collections.abc import Iterator
from dataclasses import replace

from tableside.games.story_arc.actions import Action, Effort, Plan
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.declaring import Act, Amend, SetChart
from tableside.games.story_arc.forecast import headline
from tableside.games.story_arc.plans import usual_effort
from tableside.games.story_arc.rolling import Overrule, Roll, rollable
from tableside.games.story_arc.scene import Scene
from tableside.table import moves
from tableside.table.moves import Move, Rank
from tableside.table.words import listed_briefly


class Moves(moves.Moves[Scene]):
    def terms(self, action: Action, /) -> str:
        """Pools and not results, so that one contestant's roll does not make another's stale."""
        pools = ((e.who, self.view.pool(e)) for e in action.plan.efforts if self.actor.plays(e.who))
        return ". ".join(f"{self.view[who].name}: {pool}" for who, pool in pools if pool)

    def for_action(self, action: Action, /) -> Iterator[Move]:
        unready = self.view.unready(action)
        if action.is_over:
            yield from self._repeating(action.plan, "Again")
        else:
            yield self._changing(action, unready)
            yield from self._rolling(action)
        who = (*unready, *action.waiting, action.plan.leader)[0]
        ruling, form = Overrule(action.id, who, action.degrees.get(who, 1)), ("overrule", action.id)
        if unready and self.actor.calls_out:
            yield Move("Enter degrees", ruling, form, Rank.DUE)
        else:
            yield Move("Overrule" if action.is_over else "Waive the roll", ruling, form, Rank.RARE)

    def for_character(self, character: Character, /) -> Iterator[Move]:
        scene, who = self.view, character.id
        own = usual_effort(scene, who)
        yield Move("Act", Act(Plan((own,))), ("act", who), Rank.LIKELY, (who,))
        if others := [other for other in scene.cast if other is not character]:
            rival = min(others, key=lambda other: (not other.is_foe_of(character), other.hidden))
            contest = Act(Plan((own, self._effort(rival.id, own))))
            yield Move("Contest", contest, ("contest", who), who=(who,))
        if last := scene.last_plan(who):
            yield from self._repeating(last, "Repeat")

    def for_table(self) -> Iterator[Move]:
        yield Move("Success chart", SetChart(self.view.chart), ("chart",))

    def _changing(self, action: Action, unready: list[str]) -> Move:
        plan, form = action.plan, ("amend", action.id)
        picked = {who: self._effort(who, plan.efforts[0]) for who in unready}
        efforts = tuple(picked.get(effort.who, effort) for effort in plan.efforts)
        amend = Amend(action.id, replace(plan, efforts=efforts))
        if not (unready and self.actor.is_narrator):
            return Move("Change", amend, form)
        words = f"Pick scores for {self._names(unready)}"
        return Move(words, amend, form, Rank.DUE, note=self.terms(action))

    def _rolling(self, action: Action) -> Iterator[Move]:
        """One move rolls for everyone who is not left to a seated player, and one for each."""
        pools, rollers = self.view.ready(action), rollable(self.view, action, self.actor)
        note = headline(self.view, action, rollers[0]) if rollers else ""
        due = Rank.DUE if action.confirmed else Rank.OPEN

        def roll(*who: str, rank: Rank = due) -> Move:
            verb = "Roll" if any(pools[each].dice for each in who) else "Fail without a roll"
            whom = "all" if len(who) == len(action.plan.efforts) > 1 else self._names(list(who))
            return Move(f"{verb} for {whom}", Roll(action.id, who), (), rank, who, action.id, note)

        here = [who for who in rollers if not self.is_left(roll(who))]
        if len(here) > 1:
            yield roll(*here)
        for who in rollers:
            yield roll(who, rank=Rank.RARE if len(here) > 1 and who in here else due)
        if not self.actor.proposes and (typed := [who for who in rollers if pools[who].dice]):
            yield Move("Real dice", Roll(action.id, (typed[0],)), ("dice", action.id))

    def _repeating(self, plan: Plan, words: str) -> Iterator[Move]:
        """The same plan again, with real dice if those were used last."""
        scene = self.view
        results = (r for action in scene.actions if action.plan == plan for r in action.results)
        real = {*scene.real_rollers, *(result.who for result in results if result.real)}
        is_real = any(map(self.actor.plays, real.intersection(plan.members)))
        if not scene.obstacle(plan):
            act, opens = Act(plan, roll=not is_real), ("dice-of", plan.leader) if is_real else ()
            yield Move(words, act, who=(plan.leader,), note=scene.describe(plan), opens=opens)

    def _effort(self, who: str, leaders: Effort) -> Effort:
        """Left blank for anyone whose scores are not this actor's to pick."""
        return usual_effort(self.view, who, leaders) if self.actor.plays(who) else Effort(who)

    def _names(self, who: list[str]) -> str:
        return listed_briefly([self.view[each].name for each in who])
