"""The moves of every game of dice: changing an action, rolling it, overruling it, going again."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from tableside.table.dice.commands import Act, Amend, Overrule, Roll, RollAll
from tableside.table.dice.handfuls import size
from tableside.table.dice.scene import DiceAction, S
from tableside.table.model.actions import Plan
from tableside.table.model.words import listed_briefly, rough
from tableside.table.play.moves import Move, Moves, Rank


class DiceMoves(Moves[S]):
    # What each game says, besides `terms`, `for_character` and `aimed`.

    def chance(self, action: Any, /) -> Fraction | None:
        """That its leader succeeds, or wins. None if this view cannot tell."""
        raise NotImplementedError

    def headline(self, action: Any, who: str, /) -> str:
        """In one line, what `who` rolls and its odds. Nothing if this view cannot tell."""
        raise NotImplementedError

    def usual_ruling(self, action: Any, who: str, /) -> Any:
        """Their result as one of the scene's `rulings`, or a plain success if they have none."""
        raise NotImplementedError

    def changing(self, action: Any, /) -> Iterable[Move]:
        """Until it is over. A game makes this due where the Narrator must settle something."""
        if not self.view.obstacle(action.plan):
            yield Move("Change", Amend(action.id, action.plan), ("amend", action.id), Rank.LIKELY)
        elif self.actor.decides:
            note = self.view.obstacle(action.plan)
            yield Move("Change", form=("amend", action.id), rank=Rank.LIKELY, note=note)

    # What is the same for all, though a game may add to it.

    def next_steps(self) -> Iterator[Move]:
        """Real dice are offered beside a roll that is due."""
        for action in self.view.actions:
            due = [move for move in self.about(action) if move.rank is Rank.DUE]
            yield from due
            if any(isinstance(move.command, Roll) and not self.is_left(move) for move in due):
                yield from self._real_dice(action)

    def for_action(self, action: Any, /) -> Iterator[Move]:
        if not action.is_over:
            yield from self._rolling(action)
            yield from self.changing(action)
        elif not self.view.obstacle(action.plan):
            yield self.giving("Again", action.plan)._replace(rank=Rank.LIKELY)
        yield from self.overruling(action)

    def for_table(self) -> Iterable[Move]:
        return ()

    def odds(self, action: Any, /) -> str:
        chance = self.chance(action)
        return "to come" if chance is None else rough(chance)

    def entering(self, draft: Any, /) -> tuple[str, ...]:
        """Whoever last rolled real dice is asked for them again."""
        real = {*self.view.real_rollers}.intersection(draft.plan.members)
        asks = real and not real.isdisjoint(self.with_dice(draft))
        return ("dice", draft.plan.leader) if asks else ()

    def overruling(self, action: Any, /) -> Iterator[Move]:
        who = (*self.view.unready(action), *action.waiting, action.plan.leader)[0]
        ruling = Overrule(action.id, who, self.usual_ruling(action, who))
        words = "Overrule" if action.is_over else "Waive the roll"
        yield Move(words, ruling, ("overrule", action.id), Rank.RARE)

    def giving(self, words: str, plan: Plan, *, roll: bool = True) -> Move:
        """Takes an action in one tap."""
        opens = self.entering(self.view.draft(plan)) if roll else ()
        return Move(words, Act(plan, roll=roll and not opens), who=(plan.leader,), opens=opens)

    def rolling_all(self) -> Iterator[Move]:
        """One tap for all that the Narrator's own characters have set up."""
        scene = self.view
        fresh = (a for a in scene.actions if not (a.is_begun or scene.unsettled(a)))
        theirs = (a for a in fresh if not any(scene[w].is_protagonist for w in a.plan.members))
        ready = {action.plan.leader: action.id for action in theirs}
        if len(ready) > 1:
            yield Move(f"Roll all {len(ready)}", RollAll(tuple(ready.values())), rank=Rank.DUE)

    def longest_idle(self) -> list[Any]:
        """For play without turns: this actor's characters in sight, by how long ago they acted."""
        led = {plan.leader: at for at, plan in enumerate(self.view.recent)}
        cast = (each for each in self.view.cast if self.actor.plays(each.id) and not each.hidden)
        here = (each for each in cast if each.id not in self.actor.seated)
        return sorted(here, key=lambda each: (led.get(each.id, -1), not each.is_protagonist))

    def with_dice(self, action: DiceAction) -> tuple[str, ...]:
        """Whom this actor could roll for now, but for any who have no dice."""
        dice = self.view.due(action)
        return tuple(who for who in self.view.rollable(action, self.actor) if size(dice[who]))

    def names(self, who: Sequence[str]) -> str:
        return listed_briefly([self.view[each].name for each in who])

    def _rolling(self, action: DiceAction) -> Iterator[Move]:
        """One move rolls for everyone who is not left to a seated player, and one for each."""
        dice, rollers = self.view.due(action), self.view.rollable(action, self.actor)
        chance = self.chance(action) if rollers == action.plan.members[:1] else None
        note = "" if chance is None else rough(chance)
        due = Rank.DUE if action.confirmed else Rank.OPEN

        def roll(*who: str, rank: Rank = due) -> Move:
            verb = "Roll" if any(size(dice[each]) for each in who) else "Fail without a roll"
            whom = "all" if len(who) == len(action.plan.members) > 1 else self.names(who)
            return Move(f"{verb} for {whom}", Roll(action.id, who), (), rank, who, action.id, note)

        here = [who for who in rollers if not self.is_left(roll(who))]
        if len(here) > 1:
            yield roll(*here)
        for who in rollers:
            yield roll(who, rank=Rank.RARE if len(here) > 1 and who in here else due)
        yield from self._real_dice(action)

    def _real_dice(self, action: DiceAction) -> Iterator[Move]:
        # A form cannot know the id of the action that it makes. Both use one path, and one draft.
        leader = action.plan.leader
        path = ("dice", leader, *([] if action is self.view.latest_of(leader) else [action.id]))
        if not self.actor.proposes and (rollers := self.with_dice(action)):
            yield Move("Real dice", Roll(action.id, rollers), path, action=action.id)
