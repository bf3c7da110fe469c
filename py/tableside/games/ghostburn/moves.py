"""What can be done next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import cycle

from tableside.games.ghostburn.actions import Action, Luck
from tableside.games.ghostburn.attempts import Attempt
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.group_tricks import ForgetTrick
from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.landing import Land, felling
from tableside.games.ghostburn.levels import Grade, Level
from tableside.games.ghostburn.luck import (
    RestoreLuck,
    SpendLuck,
    betterments,
    luck_bonus,
)
from tableside.games.ghostburn.plans import (
    can_resist,
    guessed_stakes,
    presets,
    usual_plan,
    usual_trick,
)
from tableside.games.ghostburn.scene import GM, Scene
from tableside.games.ghostburn.tricks import (
    ACTION_POINTS,
    DYING_ROLL,
    FIRST_AID,
    Basis,
    Plan,
    Trick,
)
from tableside.games.ghostburn.turns import EndTurn, SitEarlier, SpendPoints, StartTurns, StopTurns
from tableside.table.dice.commands import Act, ActAll, Amend
from tableside.table.dice.moves import DiceMoves
from tableside.table.model.words import rough, signed
from tableside.table.play.moves import Aim, Move, Rank
from tableside.table.play.saved_actions import forgetting

MOST_SHORTCUTS = 4
_ATTACK = Trick("Attack")
_START = Move("Take turns", StartTurns())


class Moves(DiceMoves[Scene]):
    attempt = Attempt

    def terms(self, action: Action, /) -> str:
        stakes = self.view.stakes_of(action)
        return str(action.outcome or (stakes.headline if stakes else ""))

    def chance(self, action: Action, /) -> Fraction | None:
        stakes = self.view.stakes_of(action)
        return stakes.chance if stakes else None

    def headline(self, action: Action, who: str, /) -> str:
        stakes = self.view.stakes_of(action)
        parts = (stakes.headline, self.at_stake(action.plan)) if stakes else ()
        return ". ".join(filter(None, parts))

    def at_stake(self, plan: Plan) -> str:
        """Such as "9/18/45 damage, 21% to fell"."""
        if not (blow := self.view.blow(plan)):
            return ""
        fells = felling(self.view, plan.target, [plan]) if plan.target else None
        armor = " through armor" if blow.is_armored else ""
        return f"{blow} damage{armor}" + (f", {rough(fells)} to fell" if fells else "")

    def usual_ruling(self, action: Action, who: str, /) -> Grade:
        return action.outcome or Grade.SUCCESS

    def next_steps(self) -> Iterator[Move]:
        scene = self.view
        yield from self.rolling_all()
        yield from super().next_steps()
        pending = [action for action in scene.actions if action.is_pending]
        for action in pending:
            yield from (m for m in self.about(action) if isinstance(m.command, SpendLuck))
        if not scene.turns:
            if scene.protagonists and not pending and all(a.is_over for a in scene.actions):
                yield _START._replace(rank=Rank.LIKELY)
            return
        seat = scene.turns.who
        plans = (a.plan for a in scene.actions if a.plan.who == seat and not a.is_over)
        is_rolling = any(not scene.obstacle(plan) for plan in plans)
        if seat != GM and scene.action_points(seat) and scene[seat].can_roll and not is_rolling:
            # On their own phone their moves come unasked, but never in place of their dice.
            last = scene.latest_of(seat)
            has_rolled = last and last.id in scene.latest and not last.plan.trick.cost
            is_fresh = scene.action_points(seat) == ACTION_POINTS and not has_rolled
            step = self._calling_on(scene[seat])
            is_at_hand = is_fresh and len(self.actor.characters or ()) == 1
            yield step._replace(picks="", aim=Aim((seat,))) if is_at_hand else step
        if seat == GM:
            yield from self._next_foe()
        # A player who waits for the GM to confirm their trick is not invited to end their turn.
        if not (is_rolling and self.actor.proposes):
            yield self._ending(seat, Rank.OPEN if is_rolling else Rank.DUE)

    def for_action(self, action: Action, /) -> Iterator[Move]:
        if action.is_over:
            yield from self._after_roll(action)
        yield from super().for_action(action)

    def changing(self, action: Action, /) -> Iterator[Move]:
        plan, form = action.plan, ("amend", action.id)
        if self.view.obstacle(plan) or self.view.stakes_of(action):
            yield from super().changing(action)
        elif plan.trick.is_opposed:
            usual = Amend(action.id, replace(plan, opposition=0))
            yield Move("Set the bonus", usual, form, Rank.DUE)
        else:
            usual = Amend(action.id, replace(plan, level=Level.MODERATE))
            yield Move("Set the DL", usual, form, Rank.DUE)
        yield from self.levels(action)

    def overruling(self, action: Action, /) -> Iterator[Move]:
        if action.is_over or not self.view.shortfall(action.plan.who, action.plan.trick.cost):
            yield from super().overruling(action)

    def for_character(self, character: Character, /) -> Iterator[Move]:
        who = character.id
        if character.sheet and character.can_roll:
            shortcuts = [*self._first_aid(character), *self._shortcuts(character)]
            yield from (move._replace(rank=Rank.LIKELY) for move in shortcuts[:MOST_SHORTCUTS])
            yield self._improvising(character)
            if self.view.action_points(who):
                yield Move("Spend 1", SpendPoints(who), who=(who,), note="action point")
            yield from shortcuts[MOST_SHORTCUTS:]
        if character.is_dying and not self.view.turns:
            yield self.giving(DYING_ROLL.name, Plan(who, DYING_ROLL))._replace(rank=Rank.LIKELY)
        yield from forgetting(character)
        if character.is_protagonist and who != self.view.seats[0]:
            yield Move("Seat earlier", SitEarlier(who), rank=Rank.RARE)

    def for_table(self) -> Iterator[Move]:
        if turns := self.view.turns:
            yield self._ending(turns.who, Rank.RARE)
            form = StopTurns().form(self.view) if self.actor.is_narrator else ()
            yield Move("Stop taking turns", StopTurns(), form, Rank.RARE)
        else:
            yield _START
        yield Move("Restore everyone's Luck", RestoreLuck(), rank=Rank.RARE)
        if tricks := self.view.tricks:
            yield Move("The group's tricks", ForgetTrick(tricks[-1].name), ("tricks",), Rank.RARE)

    def aimed(self, move: Move, target: Character, /) -> Move | None:
        scene, command = self.view, move.command
        if not isinstance(command, Act | ActAll):
            return None
        unaimed = (command.plan,) if isinstance(command, Act) else command.plans
        plans = [replace(plan, target=target.id) for plan in unaimed]
        plan, words = plans[0], f"{move.words} on {target.name}"
        if any(map(scene.obstacle, plans)):
            return None
        if plan.trick.is_resisted and not can_resist(target, plan.trick):
            return None
        if plan.trick.strike and (target.is_down or (target.is_device and not target.appearance())):
            return None
        fells = felling(scene, target.id, plans)
        note = self._odds(plan) + (f"\nfells {rough(fells)}" if fells else "")
        if plans[1:]:
            return Move(words, ActAll(tuple(plans)), note=note)
        asks = self.actor.calls_out and not scene.stakes_for(plan)
        aimed = self.giving(words, plan, roll=isinstance(command, Act) and command.roll)
        return aimed._replace(note=note, form=(*move.form, target.id) if asks else ())

    def is_on_sheet(self, draft: Action, /) -> bool:
        plan = replace(draft.plan, target="")
        own = presets(self.view, self.view[plan.who]).values()
        has_level = plan.level or plan.trick.basis is not Basis.IMPROVISED
        return bool(has_level) and any(plan == replace(each, target="") for each in own)

    def gathers(self, character: Character, /) -> bool:
        return self.actor.is_narrator and character.can_roll and not character.is_protagonist

    def of_group(self, characters: Sequence[Character], /) -> list[Move]:
        """The tricks that each of them has, by name."""
        if not all(map(self.gathers, characters)):
            return []
        offers = [{p.trick.name: p for p in self._plans(each).values()} for each in characters]
        aim, note = Aim(tuple(each.id for each in characters)), f"all {len(characters)}"
        shared = (name for name in offers[0] if all(name in offer for offer in offers))
        commands = {name: ActAll(tuple(offer[name] for offer in offers)) for name in shared}
        moves = [Move(name, c, note=note, aim=aim) for name, c in commands.items()]
        first = next(iter(commands.values()), None)
        return self._ranked([*moves, *(self._spreading(first.plans) if first else ())])

    def levels(self, action: Action) -> Iterator[Move]:
        """The five DLs that the GM picks from, each with its odds."""
        plan = action.plan
        if plan.trick.basis is Basis.IMPROVISED and self.actor.decides and not action.is_over:
            for level in () if self.view.obstacle(plan) else Level:
                picked = replace(plan, level=level)
                note, chosen = self._odds(picked), level is plan.level
                yield Move(
                    level.label,
                    Amend(action.id, picked),
                    action=action.id,
                    note=note,
                    chosen=chosen,
                )

    def _spreading(self, plans: Sequence[Plan]) -> Iterator[Move]:
        """Each takes the next of the party who is still standing."""
        party = [each.id for each in self.view.protagonists if not (each.is_down or each.hidden)]
        spread = tuple(replace(p, target=who) for p, who in zip(plans, cycle(party)))
        if party[1:] and not any(p.trick.is_resisted or self.view.obstacle(p) for p in spread):
            yield Move("Spread", ActAll(spread), note=f"{plans[0].trick.name}, over the party")

    def _next_foe(self) -> Iterator[Move]:
        """On the GM's turn, the first opponent in sight who has yet to do anything."""
        scene = self.view
        busy = {action.plan.who for action in scene.actions if not action.is_over}
        for foe in scene.cast:
            is_idle = scene.action_points(foe.id) == ACTION_POINTS and foe.id not in busy
            if (
                is_idle
                and foe.sheet
                and foe.can_roll
                and any(map(foe.is_foe_of, scene.protagonists))
            ):
                yield self._calling_on(foe)
                return

    def _calling_on(self, roller: Character) -> Move:
        words = f"Trick for {roller.name}"
        return self._improvising(roller)._replace(
            words=words, rank=Rank.DUE, note="", picks=roller.id
        )

    def _after_roll(self, action: Action) -> Iterator[Move]:
        scene, plan = self.view, action.plan
        # Only where it betters the outcome, so that a stray tap cannot waste a point.
        for use, grade in betterments(scene, action).items():
            bonus = f"Luck {signed(luck_bonus(scene, action))}: {grade}"
            words = bonus if use is Luck.BONUS else "Luck: Glitch to Fade"
            yield Move(words, SpendLuck(action.id, use), (), Rank.LIKELY, plan.members)
        if action.is_pending:
            yield Move(f"Keep the {action.outcome}", Land(action.id), (), Rank.DUE, plan.members)
        if plan.patient:
            return
        target = scene.by_id.get(plan.target)
        if target and target.sheet and target.max_hit_points and self.actor.plays(target.id):
            is_blow = plan.trick.physical or not scene[plan.who].is_protagonist
            lands = is_blow and action.outcome is not plan.trick.mode.outcomes[0]
            rank = Rank.LIKELY if lands else Rank.OPEN
            yield Move(
                f"Hurt {target.name}", HurtOrHeal((target.id,), 1), ("harm", target.id), rank
            )

    def _first_aid(self, medic: Character) -> Iterator[Move]:
        """A tap on a friend's token picks them instead, so each who is Dying has a move."""
        for patient in (each for each in self.view.protagonists if each.is_dying):
            plan = replace(usual_plan(self.view, medic, FIRST_AID), target=patient.id)
            if not self.view.obstacle(plan):
                move = self.giving(f"First Aid for {patient.name}", plan)
                yield move._replace(note=self._odds(plan))

    def _improvising(self, roller: Character) -> Move:
        trick = usual_trick(roller.scores) if roller.is_protagonist else Trick("Trick")
        trick = replace(trick, cost=0 if self.view.action_points(roller.id) == 0 else 1)
        level = None if self.actor.proposes else Level.MODERATE
        plan = replace(usual_plan(self.view, roller, trick), level=level)
        return Move(
            "Trick",
            Act(plan),
            ("trick", roller.id),
            Rank.LIKELY,
            plan.members,
            note="the full form",
        )

    def _plans(self, roller: Character) -> dict[str, Plan]:
        """Those that can be made now. The form offers any that cannot."""
        plans = presets(self.view, roller)
        if not (roller.is_protagonist or any(p.trick.name == _ATTACK.name for p in plans.values())):
            plans["attack"] = Plan(roller.id, _ATTACK, level=Level.MODERATE)
        return {key: plan for key, plan in plans.items() if not self.view.obstacle(plan)}

    def _shortcuts(self, roller: Character) -> Iterator[Move]:
        """One waits for a target if it has a use for one, and is otherwise made in one tap."""
        for key, plan in self._plans(roller).items():
            trick, form = plan.trick, ("trick", roller.id, key)
            # Nobody has picked the DL of an NPC's plain attack, so it waits for the GM to.
            move = Move(trick.name, Act(plan, roll=key != "attack"), form, who=plan.members)
            if Act(plan).in_the_way(self.view):
                yield move
            elif trick.is_resisted or trick.strike or not roller.is_protagonist:
                skill = f"{trick.skill} {signed(roller.scores.skills.get(trick.skill, 0))}"
                note = str(self.view.blow(replace(plan, target="")) or (trick.skill and skill))
                has_targets = any(
                    self.aimed(move, c)
                    for c in self.view.cast
                    if c.is_protagonist != roller.is_protagonist
                )
                yield move._replace(
                    note=note, aim=Aim(plan.members, plan.target) if has_targets else None
                )
            elif self.view.stakes_for(plan):
                yield self.giving(trick.name, plan)._replace(note=self._odds(plan))
            else:
                yield move

    def _odds(self, plan: Plan) -> str:
        if stakes := self.view.stakes_for(plan):
            return rough(stakes.chance)
        guess = guessed_stakes(self.view, plan)
        return f"≈{rough(guess.chance)}" if guess else ""

    def _ending(self, seat: str, rank: Rank) -> Move:
        who = () if seat == GM else (seat,)
        return Move(f"End {self.view.seat_name(seat)}'s turn", EndTurn(seat), rank=rank, who=who)
