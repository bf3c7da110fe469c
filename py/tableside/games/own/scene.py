"""A scene: its game's description, what is rolled in it, and what the table sees of that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from tableside.games.own.actions import Action, Blow, Result
from tableside.games.own.characters import Attack, Character
from tableside.games.own.description import pools
from tableside.games.own.description.kinds import Band, RollKind, Tone, faces
from tableside.games.own.description.rules import Named, Order, Rules, ScoreList
from tableside.games.own.harm import along
from tableside.games.own.phrases import Account, Said, faces_of, working
from tableside.games.own.plans import Plan
from tableside.games.own.stakes import Stakes, handfuls_of, stakes_of
from tableside.table.dice.handfuls import Handful, Throw, roll
from tableside.table.dice.scene import DiceScene
from tableside.table.model.causes import Cause
from tableside.table.model.effects import Effect
from tableside.table.model.facts import Clause
from tableside.table.model.refusals import require, require_in
from tableside.table.play.commands import Context, Telling, telling
from tableside.table.play.effect_rules import count_down
from tableside.table.play.life_cycle import DRAFT

UNDESCRIBED = Rules(
    name="No game yet",
    lists=(ScoreList(name="Scores", scores=(Named("Score"),), lowest=0, highest=0, usual=0),),
    kinds=(RollKind(name="Roll", outcomes=(Band("Rolled", Tone.MIXED),)),),
)
"""For a scene that only holds something, such as a kept character. A default is never saved, so
a game that anyone might play must not be one."""


@dataclass(frozen=True)
class Turns:
    order: tuple[str, ...]
    who: str
    round: int = 1
    has_rolled: bool = False
    """Whether they have, in this turn."""
    is_begun: bool = False
    """Whether anyone has, in this round."""

    def __post_init__(self) -> None:
        require(self.who in self.order, "It is the turn of someone who has none.")
        require(len(set(self.order)) == len(self.order), "Someone has two turns.")
        require_in(self.round, range(1, 10**6), "The round")


@dataclass(frozen=True, kw_only=True)
class Scene(DiceScene[Character, Action, Plan]):
    rules: Rules = UNDESCRIBED
    turns: Turns | None = None
    accounts = Account

    def kind(self, action: Action) -> RollKind:
        return self.rules.kind(action.plan.kind)

    def band(self, action: Action) -> Band | None:
        return None if action.outcome is None else self.kind(action).outcomes[action.outcome]

    def attack(self, plan: Plan) -> Attack | None:
        sheet = self[plan.who].sheet
        return sheet.attack(plan.attack) if sheet else None

    def stakes(self, action: Action, who: str) -> Stakes:
        """For someone whose sheet is not in this view, those of a usual character."""
        if result := action.result(who):
            return result.stakes
        plan = action.plan
        return stakes_of(self.rules, plan, self[who], self.by_id.get(plan.target), action.told)

    @property
    def round_name(self) -> str:
        return f"round {self.turns.round}" if self.turns else ""

    def is_mid_round(self, who: str, /) -> bool:
        return bool(self.turns and self.turns.is_begun)

    def account(self, plan: Plan, /) -> Clause:
        aim = {"rival" if plan.opposed else "target": self.by_id.get(plan.target)}
        return Account.ACTION(who=self[plan.who], title=plan.title, **aim)

    def obstacle(self, plan: Plan, /) -> str:
        if plan.attack and self[plan.who].sheet and not self.attack(plan):
            return f"{self[plan.who].name} has no attack called {plan.attack}."
        return plan.misfit(self.rules)

    def unsettled(self, action: Action, /) -> str:
        unready = self.unready(action)
        elsewhere = f"The {self.rules.narrator} rolls for {self.names(unready)}."
        return self.obstacle(action.plan) or (elsewhere if unready else "")

    # Rolling

    def draft(self, plan: Plan, /) -> Action:
        return Action(DRAFT, plan)

    def handfuls(self, action: Action, who: str, /) -> list[Handful] | None:
        plan = action.plan
        if self[who].sheet is None or self.obstacle(plan):
            return None
        own = handfuls_of(self.stakes(action, who).sizes)
        attack = self.attack(plan) if who == plan.who else None
        return [*own, Handful(attack.dice, faces(attack.size), "Damage")] if attack else own

    def asked(self, action: Action, who: str, typed: Sequence[int], /) -> Sequence[Handful]:
        """Nobody rolls damage until they have hit, unless that hangs on a roll still to come."""
        stakes = self.stakes(action, who)
        if stakes.sizes and action.waiting == (who,):
            dice, band = tuple(typed[: len(stakes.sizes)]), None
            if len(dice) == len(stakes.sizes):
                band = self.band(action.with_result(self.kind(action), Result(who, stakes, dice)))
            if band is None or band.damage is None:
                return handfuls_of(stakes.sizes)
        return super().asked(action, who, typed)

    def rolled(self, action: Action, throw: Throw, context: Context, /) -> Self:
        who, plan = throw.who, action.plan
        stakes = self.stakes(action, who)
        dice, damage = throw.dice[: len(stakes.sizes)], throw.dice[len(stakes.sizes) :]
        if who == plan.who and (attack := self.attack(plan)):
            action = replace(action, blow=Blow(attack, damage))
        result = Result(who, stakes, dice, throw.real)
        scene = self.reading(action, result, context, Said.ROLLED, action=self.account(plan))
        if self.is_unseen_by(who, plan):
            return scene
        if turns := scene.turns:
            has_rolled = turns.has_rolled or who == plan.who == turns.who
            scene = replace(scene, turns=replace(turns, has_rolled=has_rolled, is_begun=True))
        is_timeless = self.rules.order is Order.NONE
        return count_down(scene, [who], context, toll) if is_timeless else scene

    def reading(
        self, action: Action, result: Result, context: Context, said: Said, /, **facts: object
    ) -> Self:
        """Read a new or a changed result, log it, and let its damage land."""
        kind, roller = self.kind(action), self[result.who]
        action = action.with_result(kind, result)
        band, involved = self.band(action), self.characters(action.plan.involved)
        facts["outcome"] = band and band.label
        if result.dice or kind.outcomes[1:]:
            facts["roll"] = faces_of(kind, result, roller)

        def told(stakes: Stakes, *whose: Character) -> Telling:
            steps = working(kind, stakes, result.dice)
            return telling(said, involved, whose, **facts, working=steps)

        stakes = result.stakes
        party = frozenset(each.id for each in (*self.protagonists, roller))
        whose = [self[who] for term in stakes.target for who in term.foes]
        context.tell(
            told(stakes, roller, *whose)._replace(is_public=False),
            told(self._as_known(action, result, self.scores_shown), roller, *whose),
            told(self._as_known(action, result, party), roller),
            told(stakes.blind),
        )
        return self._striking(action, context)

    def rulings(self, action: Action, /) -> dict[int, str]:
        return dict(enumerate(band.label for band in self.kind(action).outcomes))

    def ruled(self, action: Action, who: str, outcome: int, context: Context, /) -> Self:
        plan = action.plan
        if not action.blow and (attack := self.attack(plan)):
            dice = roll([Handful(attack.dice, faces(attack.size))], (), context)
            action = replace(action, blow=Blow(attack, dice))
        context.log(
            Said.OVERRULED if action.is_over else Said.WAIVED,
            self.characters(plan.involved),
            action=self.account(plan),
            narrator=self.rules.narrator,
            outcome=self.rulings(action)[outcome],
        )
        return self._striking(replace(action, outcome=outcome, ruled=True), context)

    def _striking(self, action: Action, context: Context) -> Self:
        """Put `action` on the table, with the damage of its outcome in place of any before it."""
        blow, band, target = action.blow, self.band(action), self.by_id.get(action.plan.target)
        if not (blow and band and target and target.sheet):
            return self.with_action(action)
        dealt = None
        if band.damage is not None:
            dealt = max(0, sum(blow.dice) + blow.attack.bonus + band.damage - target.sheet.armor)
        if dealt == blow.dealt:
            return self.with_action(action)
        track = self.rules.track(self.kind(action).track)
        scene, cause = self, Cause(blow.attack.name, action.plan.who)
        if blow.landed:
            context.log(Said.TAKEN_BACK, self.characters(action.plan.involved), who=target)
            scene = scene.with_character(target.harmed(track, -blow.landed))
        left = scene[target.id].left(track)
        scene = along(scene, target.id, track, dealt, cause, context) if dealt else scene
        landed = left - scene[target.id].left(track)
        if blow.fells and landed < left:
            context.log(Said.RISEN, [target], who=target, end=track.end)
        blow = replace(blow, dealt=dealt, landed=landed, fells=0 < left == landed)
        return scene.with_action(replace(action, blow=blow))

    # What the table sees

    def plan_in_sight(self, plan: Plan, /) -> Plan:
        if not self[plan.who].is_secret:
            return plan
        return Plan(
            plan.who,
            plan.kind,
            plan.scores,
            target=plan.target,
            opposed=plan.opposed,
            answer=plan.answer,
            attack=plan.attack,
            name=plan.name,
        )

    def action_in_sight(self, action: Action, /) -> Action:
        """The party learns what it is up against once the Narrator has agreed to the roll."""
        plan, told = action.plan, None
        is_due = action.confirmed and not (action.is_over or self[plan.who].is_secret)
        if is_due and plan.target and self.kind(action).against and self[plan.target].is_secret:
            told = self.stakes(action, plan.who).pool.target
        return Action(
            action.id,
            self.plan_in_sight(plan),
            tuple(self._result_in_sight(action, result) for result in action.results),
            action.outcome,
            action.ruled,
            action.blow and self._blow_in_sight(plan, action.blow),
            told,
            confirmed=action.confirmed,
            chosen=action.chosen,
        )

    def _result_in_sight(self, action: Action, result: Result) -> Result:
        """An opponent's number is the party's own difficulty. Any other foe's stays secret."""
        if not self[result.who].is_secret:
            stakes = self._as_known(action, result, self.scores_shown)
        elif self.scores_shown.isdisjoint(action.plan.members):
            stakes = result.stakes.blind
        else:
            stakes = result.stakes.folded
        return Result(result.who, stakes, result.dice, result.real, result.points)

    def _as_known(self, action: Action, result: Result, scores_shown: frozenset[str]) -> Stakes:
        """Without secret effects, unless the dice would then seem to have been misread."""
        kind, stakes = self.kind(action), result.stakes.for_table(scores_shown)
        seeming = action.with_result(kind, replace(result, stakes=stakes))
        counts = (pools.result(kind, each.pool, result.dice) for each in (stakes, result.stakes))
        fits = seeming.outcome == action.with_result(kind, result).outcome
        return stakes if fits and next(counts) == next(counts) else stakes.blind

    def _blow_in_sight(self, plan: Plan, blow: Blow) -> Blow:
        attack = blow.attack
        if self[plan.who].is_secret:
            attack = Attack(attack.name, attack.dice, attack.size)
        is_known = plan.target and not self[plan.target].is_secret
        return Blow(attack, blow.dice, blow.dealt if is_known else None, fells=blow.fells)


S = TypeVar("S", bound=Scene)


def toll(scene: S, who: str, effect: Effect, context: Context) -> S:
    """An effect's harm goes to the game's first track."""
    character = scene[who]
    for track in scene.rules.tracks[:1]:
        if character.sheet and character.left(track):
            return along(scene, who, track, effect.harm, Cause.of(effect), context)
    return scene
