"""What can be done next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from tableside.games.story_arc.actions import Action, Effort, Plan, Saved
from tableside.games.story_arc.attempts import Attempt
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.odds import odds_of_each, ways
from tableside.games.story_arc.plans import prospect, usual_effort
from tableside.games.story_arc.scene import Scene, SetChart
from tableside.table.dice.commands import Act, Amend
from tableside.table.dice.moves import DiceMoves
from tableside.table.model.words import percent, rough
from tableside.table.play.life_cycle import DRAFT
from tableside.table.play.moves import Aim, Move, Rank
from tableside.table.play.saved_actions import forgetting

MOST_SHORTCUTS = 3
MOST_FRIENDS = 5
"""In a larger party, one move leads to the form, which lists them all."""


class Moves(DiceMoves[Scene]):
    attempt = Attempt

    def terms(self, action: Action, /) -> str:
        """Pools and not results, so that one contestant's roll does not make another's stale."""
        pools = ((e.who, self.view.pool(e)) for e in action.plan.efforts if self.actor.plays(e.who))
        return ". ".join(f"{self.view[who].name}: {pool}" for who, pool in pools if pool)

    def chance(self, action: Action, /) -> Fraction | None:
        known = prospect(self.view, action)
        return known.win if known else None

    def headline(self, action: Action, who: str, /) -> str:
        """The odds of a contest if they are known, or else those of `who`'s roll."""
        plan, known = action.plan, prospect(self.view, action)
        if plan.is_contest and known:
            wins = "beats them all" if plan.against_group else "wins"
            ties = "" if plan.against_group else f", ties {percent(known.tie)}"
            return f"{self.view[plan.leader].name} {wins} {percent(known.win)}{ties}"
        if not (pool := who in action.waiting and self.view.pool_for(action, who)):
            return ""
        return f"{pool.need}: {percent(known.win)} to succeed" if known and pool.dice else pool.need

    def usual_ruling(self, action: Action, who: str, /) -> int:
        return action.degrees.get(who, 1)

    def next_steps(self) -> Iterator[Move]:
        """The game has no turns, so with nothing to roll, whoever has waited longest acts."""
        if all(action.is_over for action in self.view.actions):
            for each in self.longest_idle()[:1]:
                move = _acting(usual_effort(self.view, each.id))
                yield move._replace(words=f"{each.name} acts", note="", picks=each.id)
        yield from super().next_steps()

    def changing(self, action: Action, /) -> Iterator[Move]:
        plan, unready = action.plan, self.view.unready(action)
        picked = {who: self._effort(who, plan.efforts[0]) for who in unready}
        efforts = tuple(picked.get(effort.who, effort) for effort in plan.efforts)
        amend, form = Amend(action.id, replace(plan, efforts=efforts)), ("amend", action.id)
        if unready and self.actor.is_narrator:
            words = f"Pick scores for {self.names(unready)}"
            yield Move(words, amend, form, Rank.DUE, note=self.terms(action))
        else:
            yield Move("Change", amend, form, Rank.LIKELY)

    def overruling(self, action: Action, /) -> Iterator[Move]:
        is_called = self.actor.calls_out and self.view.unready(action)
        for move in super().overruling(action):
            yield move._replace(words="Enter degrees", rank=Rank.DUE) if is_called else move

    def for_character(self, character: Character, /) -> Iterator[Move]:
        scene, who = self.view, character.id
        own, shortcuts = usual_effort(scene, who), list(self._shortcuts(character))
        yield from (move._replace(rank=Rank.LIKELY) for move in shortcuts[:MOST_SHORTCUTS])
        yield _acting(own)
        yield from self._challenging("Contest", own, ("contest", who))
        if (last := scene.last_plan(who)) and not scene.obstacle(last):
            yield self.giving("Repeat", last)._replace(note=scene.describe(last))
        yield from self._against_friends(own)
        yield from shortcuts[MOST_SHORTCUTS:]
        yield from forgetting(character)

    def aimed(self, move: Move, target: Character, /) -> Move | None:
        """A saved contest is rolled at once. Any other opens its form, for the scores."""
        if not (isinstance(move.command, Act) and move.aim):
            return None
        plan, words, by = move.command.plan, f"{move.words} with {target.name}", move.aim.by
        own = plan.efforts[0]
        if by[1:]:
            own = usual_effort(self.view, target.id)
            plan = Plan((own, *(self._effort(who, own) for who in by)), against_group=True)
            known = prospect(self.view, Action(DRAFT, plan))
            note = rough(known.lose) if known else ""
            return Move(words, form=("contest", target.id, *by), note=note)
        plan = replace(plan, efforts=(own, self._effort(target.id, own)))
        form = () if plan.name else ("contest", own.who, target.id)
        return self.giving(words, plan)._replace(note=self._odds(plan), form=form)

    def is_on_sheet(self, draft: Action, /) -> bool:
        plan = draft.plan
        return not plan.is_contest and Saved.of(plan) in self.view[plan.leader].saved

    def gathers(self, character: Character, /) -> bool:
        return self.actor.is_narrator and not character.is_protagonist

    def of_group(self, characters: Sequence[Character], /) -> list[Move]:
        """Together they face one of the party, who is compared with each of them."""
        ids = tuple(character.id for character in characters)
        if not all(map(self.gathers, characters)):
            return []
        among = Act(Plan(tuple(usual_effort(self.view, who) for who in ids)))
        form = ("contest", *ids)
        return [
            Move("Contest", among, form, note="together, against one", aim=Aim(ids)),
            Move("Among themselves", form=form),
        ]

    def for_table(self) -> Iterator[Move]:
        yield Move("Success chart", SetChart(self.view.chart), ("chart",))

    def _against_friends(self, own: Effort) -> Iterator[Move]:
        """A tap on a friend's token picks them instead, so each friend has a move of their own."""
        party, who = self.view.protagonists, own.who
        friends = [each for each in party if each.id != who and not each.hidden]
        if not self.view[who].is_protagonist:
            return
        if len(friends) > MOST_FRIENDS:
            yield Move("Against a friend", form=("contest", who), who=(who,))
            return
        for friend in friends:
            plan = Plan((own, self._effort(friend.id, own)))
            note = self._odds(Plan((own, usual_effort(self.view, friend.id, own))))
            form = ("contest", who, friend.id)
            yield Move(f"Against {friend.name}", Act(plan), form, who=(who,), note=note)

    def _shortcuts(self, character: Character) -> Iterator[Move]:
        for saved in character.saved:
            own = replace(saved.effort, who=character.id)
            if not self.view.pool(own):
                continue
            if saved.is_contest:
                yield from self._challenging(saved.name, own, ("contest", own.who), saved.name)
            else:
                plan = Plan((own,), saved.name)
                yield self.giving(saved.name, plan)._replace(note=self._odds(plan))

    def _challenging(
        self, words: str, own: Effort, form: tuple[str, ...], name: str = ""
    ) -> Iterator[Move]:
        """It waits for a tap on the other side of the table, if anyone is there."""
        leader = self.view[own.who]
        if others := [other for other in self.view.cast if other is not leader]:
            rival = min(others, key=lambda other: (not other.is_foe_of(leader), other.hidden))
            contest = Act(Plan((own, self._effort(rival.id, own)), name))
            faces = any(other.is_protagonist != leader.is_protagonist for other in others)
            aim = Aim((own.who,)) if faces and not contest.in_the_way(self.view) else None
            yield Move(words, contest, form, who=(own.who,), note=own.skill, aim=aim)

    def _odds(self, plan: Plan) -> str:
        """Its leader's. Secret scores are taken to match theirs."""
        if known := prospect(self.view, Action(DRAFT, plan)):
            return rough(known.win)
        pool = self.view.pool(plan.efforts[0])
        return f"≈{rough(odds_of_each([ways(pool.dice, pool.target)] * 2)[0].win)}" if pool else ""

    def _effort(self, who: str, leaders: Effort) -> Effort:
        """Left blank for anyone whose scores are not this actor's to pick."""
        return usual_effort(self.view, who, leaders) if self.actor.plays(who) else Effort(who)


def _acting(own: Effort) -> Move:
    form = ("act", own.who)
    return Move("Act", Act(Plan((own,))), form, Rank.LIKELY, (own.who,), note="the full form")
