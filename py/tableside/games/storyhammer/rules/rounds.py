"""Commands that move a fight through its rounds: declare, adjust, then each stage."""

from dataclasses import dataclass, replace

from tableside.games.storyhammer.model.actions import Action
from tableside.games.storyhammer.model.fight import Fight, Phase, Round
from tableside.games.storyhammer.model.sheets import Stage
from tableside.games.storyhammer.rules.declaring import renewed
from tableside.games.storyhammer.rules.drawing import Draw, dealable
from tableside.games.storyhammer.rules.phrases import Said
from tableside.games.storyhammer.rules.toxic_air import breathe
from tableside.games.storyhammer.rules.wounds import afflict, land, review, run_effects
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import Refused, require
from tableside.table.play import ending
from tableside.table.play.commands import Command, Context
from tableside.table.play.effect_rules import all_begun
from tableside.table.play.life_cycle import log_plan


@dataclass(frozen=True)
class StartRounds(Command[Fight]):
    def run(self, fight: Fight, context: Context) -> Fight:
        require(fight.round is None, "A round is already under way.")
        finished = [action for action in fight.lone_actions if action.is_over]
        return _begin(all_begun(fight.without(finished)), Round(), context)


@dataclass(frozen=True)
class SetOrder(Command[Fight]):
    leads_first: bool

    def run(self, fight: Fight, context: Context) -> Fight:
        return replace(fight, round=replace(fight.this_round(), leads_first=self.leads_first))


@dataclass(frozen=True)
class GoTo(Command[Fight]):
    """Move between declaring and adjusting, or on to resolving. Whoever has no action passes."""

    phase: Phase
    dealing: bool = False
    """Deal the first stage's cards as well, as far as the app can."""

    def run(self, fight: Fight, context: Context) -> Fight:
        round_ = fight.this_round()
        require(round_.phase is not Phase.RESOLVE, "The round is already being resolved.")
        stage = Stage.BIDED
        if self.phase is Phase.RESOLVE:
            stage = min(_busy_stages(fight), default=Stage.SLOW)
        fight = replace(fight, round=replace(round_, phase=self.phase, stage=stage))
        return _dealt(fight, context) if self.dealing else fight


@dataclass(frozen=True)
class EndStage(Command[Fight]):
    """Land this stage's actions, and go on to the next stage with one, or the next round."""

    dealing: bool = False

    def run(self, fight: Fight, context: Context) -> Fight:
        round_ = fight.this_round()
        require(round_.phase is Phase.RESOLVE, "The round is not being resolved yet.")
        if unfinished := fight.unfinished:
            raise Refused(f"Finish or drop this first: {fight.describe(unfinished[0].plan)}.")
        ending = fight.in_stage(round_.stage)
        fight = _lose(fight, [action for action in ending if not action.is_drawn], context)
        fight = land(fight, ending, context)
        # The table draws ahead of a stage that it cannot see, and Overkill there still counts.
        early = (a for a in fight.round_actions if a.is_drawn and not a.landed)
        killed = [a for a in early if not a.plan.keeping(lambda who: fight[who].can_act)]
        fight = _lose(fight, killed, context)
        stage = next_stage(fight)
        if stage is None:
            return _next_round(fight, round_, context)
        fight = replace(fight, round=replace(round_, stage=stage))
        return _dealt(fight, context) if self.dealing else fight


@dataclass(frozen=True)
class EndScene(ending.EndScene):
    """What has been drawn lands, and the rest of the round is dropped."""

    hurt = staticmethod(afflict)

    def land(self, fight: Fight, context: Context, /) -> Fight:
        for action in fight.actions:
            if action.is_open and fight.players(action.plan.involved):
                raise Refused(f"Finish this hand first: {fight.describe(action.plan)}.")
        return land(fight, fight.round_actions, context).without(fight.round_actions)

    def close(self, fight: Fight, context: Context, /) -> Fight:
        fight = review(fight, context)
        if fight.round:
            context.log(_ending(fight))
        return replace(fight, round=None)


@dataclass(frozen=True)
class StopRounds(EndScene):
    """A fight ends as a scene does, but the scene goes on."""

    def land(self, fight: Fight, context: Context, /) -> Fight:
        require(fight.round, "The fight is already over.")
        require(not any(a.is_open for a in fight.round_actions), "Finish the open hands first.")
        return land(fight, fight.round_actions, context).without(fight.round_actions)


def next_stage(fight: Fight) -> Stage | None:
    return min((s for s in _busy_stages(fight) if s > fight.this_round().stage), default=None)


def _dealt(fight: Fight, context: Context) -> Fight:
    for action in dealable(fight, context.actor):
        fight = Draw(action.id).run(fight, context)
    return fight


def _ending(fight: Fight) -> Said:
    """As the table sees it, since a hidden foe may still be standing."""
    seen = [character for character in fight.cast if not character.hidden]
    down = {c.role for c in seen} - {c.role for c in seen if c.can_act}
    if Role.PROTAGONIST in down:
        return Said.FIGHT_LOST
    return Said.FIGHT_WON if Role.ANTAGONIST in down else Said.FIGHT_OVER


def _lose(fight: Fight, actions: list[Action], context: Context) -> Fight:
    for action in actions:
        log_plan(Said.LOST_ACTION, fight, action.plan, context)
        fight = fight.dropping(action)
    return fight


def _carried(fight: Fight, biding: Action) -> Action:
    """Whoever declared it, to switch from a bided action is a player's right."""
    plan, chosen = biding.plan, fight[biding.plan.leader].is_protagonist
    return Action(
        biding.id, plan, in_round=True, bided=True, confirmed=biding.confirmed, chosen=chosen
    )


def _busy_stages(fight: Fight) -> set[Stage]:
    return {action.stage for action in fight.round_actions if not action.is_biding}


def _begin(fight: Fight, round_: Round, context: Context) -> Fight:
    """Falls are logged under the round that caused them."""
    fight = review(replace(fight, round=round_), context)
    context.log(Said.ROUND, number=round_.number)
    return breathe(fight, context)


def _next_round(fight: Fight, ended: Round, context: Context) -> Fight:
    actions = fight.round_actions
    biding = [action for action in actions if action.is_biding]
    round_ = Round(
        number=ended.number + 1,
        leads_first=ended.leads_first,
        biders=tuple(who for action in biding for who in action.plan.members),
        previous=tuple(action.plan for action in actions),
    )
    fight = _begin(run_effects(fight, context).without(actions), round_, context)
    carried = [
        *(_carried(fight, action) for action in biding),
        *(renewed(action) for action in actions if action.is_stalemate),
    ]
    standing = [action.replanned(plan) for action in carried if (plan := fight.standing(action))]
    return replace(fight, actions=(*fight.actions, *standing))
