"""What can be done next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tableside.games.story_arc.action_odds import chance, chance_against_an_equal, headline
from tableside.games.story_arc.actions import Action, Effort, Plan
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.declaring import Act, Amend, SetChart, Unkeep
from tableside.games.story_arc.plans import usual_effort
from tableside.games.story_arc.rolling import Overrule, Roll, rollable
from tableside.games.story_arc.scene import Scene
from tableside.table.model.words import listed_briefly, rough
from tableside.table.play import moves
from tableside.table.play.life_cycle import DRAFT
from tableside.table.play.moves import Aim, Move, Rank

MOST_SHORTCUTS = 3
MOST_FRIENDS = 5
"""In a larger party, one move leads to the form, which lists them all."""


class Moves(moves.Moves[Scene]):
    def terms(self, action: Action, /) -> str:
        """Pools and not results, so that one contestant's roll does not make another's stale."""
        pools = ((e.who, self.view.pool(e)) for e in action.plan.efforts if self.actor.plays(e.who))
        return ". ".join(f"{self.view[who].name}: {pool}" for who, pool in pools if pool)

    def next_steps(self) -> Iterator[Move]:
        """Real dice are offered beside a roll that is due. With none due, someone else acts."""
        if all(action.is_over for action in self.view.actions):
            yield from self._spotlight()
        for action in self.view.actions:
            moves = self.about(action)
            due = [move for move in moves if move.rank is Rank.DUE]
            yield from due
            if any(isinstance(move.command, Roll) and not self.is_left(move) for move in due):
                yield from (move for move in moves if move.form == ("dice", action.id))

    def for_action(self, action: Action, /) -> Iterator[Move]:
        unready = self.view.unready(action)
        if action.is_over:
            yield from (
                move._replace(rank=Rank.LIKELY) for move in self._repeating(action.plan, "Again")
            )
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
        own, shortcuts = usual_effort(scene, who), list(self._shortcuts(character))
        yield from (move._replace(rank=Rank.LIKELY) for move in shortcuts[:MOST_SHORTCUTS])
        yield _acting(own)
        yield from self._challenging("Contest", own, ("contest", who))
        if last := scene.last_plan(who):
            yield from self._repeating(last, "Repeat")
        yield from self._against_friends(own)
        yield from shortcuts[MOST_SHORTCUTS:]
        for saved in character.saved:
            yield Move(f"Forget {saved.name}", Unkeep(who, saved.name), rank=Rank.RARE)

    def aimed(self, move: Move, target: Character, /) -> Move | None:
        """A saved contest is rolled at once. Any other opens its form, for the scores."""
        if not (isinstance(move.command, Act) and move.aim):
            return None
        plan, words, by = move.command.plan, f"{move.words} with {target.name}", move.aim.by
        own = plan.efforts[0]
        if by[1:]:
            own = usual_effort(self.view, target.id)
            plan = Plan((own, *(self._effort(who, own) for who in by)), against_group=True)
            note = self._odds(plan, of_failing=True)
            return Move(words, form=("contest", target.id, *by), note=note)
        plan = replace(plan, efforts=(own, self._effort(target.id, own)))
        form = () if plan.name else ("contest", own.who, target.id)
        aimed = next(self._repeating(plan, words), None)
        return aimed and aimed._replace(note=self._odds(plan), form=form)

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

    def _spotlight(self) -> Iterator[Move]:
        """The game has no turns, so this suggests whoever has gone longest without acting."""
        led = {plan.leader: at for at, plan in enumerate(self.view.recent)}
        cast = (each for each in self.view.cast if self.actor.plays(each.id) and not each.hidden)
        for each in sorted(cast, key=lambda each: (led.get(each.id, -1), not each.is_protagonist)):
            move = _acting(usual_effort(self.view, each.id))
            if not self.is_left(move):
                yield move._replace(words=f"{each.name} acts", note="", picks=each.id)
                return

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
                yield from (
                    m._replace(note=self._odds(plan)) for m in self._repeating(plan, saved.name)
                )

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

    def _odds(self, plan: Plan, *, of_failing: bool = False) -> str:
        """Its leader's. Secret scores are taken to match theirs."""
        if (known := chance(self.view, Action(DRAFT, plan))) is not None:
            return rough(1 - known if of_failing else known)
        pool = self.view.pool(plan.efforts[0])
        return f"≈{rough(chance_against_an_equal(pool))}" if pool else ""

    def _changing(self, action: Action, unready: list[str]) -> Move:
        plan, form = action.plan, ("amend", action.id)
        picked = {who: self._effort(who, plan.efforts[0]) for who in unready}
        efforts = tuple(picked.get(effort.who, effort) for effort in plan.efforts)
        amend = Amend(action.id, replace(plan, efforts=efforts))
        if not (unready and self.actor.is_narrator):
            return Move("Change", amend, form, Rank.LIKELY)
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


def _acting(own: Effort) -> Move:
    form = ("act", own.who)
    return Move("Act", Act(Plan((own,))), form, Rank.LIKELY, (own.who,), note="the full form")
