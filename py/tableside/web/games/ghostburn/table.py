"""Ghostburn on the card table."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import islice

from tableside.games.ghostburn import outcomes
from tableside.games.ghostburn.actions import Action
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.harm import changed_by
from tableside.games.ghostburn.landing import felling
from tableside.games.ghostburn.levels import D10, DICE, is_two_tens
from tableside.games.ghostburn.scene import GM, Scene
from tableside.games.ghostburn.tricks import Basis
from tableside.games.ghostburn.turns import tolls
from tableside.table.log.entries import Mark
from tableside.table.model.causes import Cause
from tableside.table.model.outcomes import Outcome
from tableside.table.model.words import counted, listed_briefly, numeral, rough, signed
from tableside.table.play.life_cycle import DRAFT
from tableside.table.play.moves import Move
from tableside.web.games.ghostburn.glossary import TERMS
from tableside.web.games.ghostburn.odds_panel import ladder, odds_panel, result
from tableside.web.screens.play.dice_table import DiceTable
from tableside.web.ui import html as h
from tableside.web.ui.dice import die
from tableside.web.ui.game_table import EffectWords, Token, Track, pile
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import tag

MOST_SEATS = 6
_LOOKS = {"Unhurt": 12, "Grazed": 9, "Hurt": 4, "Defeated": 0}
"""In twelfths, how full a foe's ring is drawn for those who know only how they look."""


class Table(DiceTable[Scene]):
    effect_words = EffectWords(
        "turn", "Damage", "Added to their rolls", "Added to tricks aimed at them"
    )

    def token(self, character: Character, /) -> Token:
        health, state = _health(character)
        points = self.view.action_points(character.id) if character.can_roll else None
        holds = [f"{character.luck} Luck"] if character.is_protagonist else []
        holds += [] if points is None else [counted(points, "action point")]
        last = self.view.latest_of(character.id)
        plan = last.plan if last and not last.is_over else None
        return Token(
            health,
            state,
            down=str(character.mark) if character.is_down else "",
            holds=", ".join(holds),
            held=character.luck,
            doing=plan.trick.name if plan else "",
            target=plan.target if plan else "",
            threat=numeral(-toll) if (toll := self._tolls.get(character.id)) else "",
        )

    def blow(self, action: Action, who: str, /) -> Cause | None:
        plan = action.plan
        is_hit = plan.target == who and action.outcome is not plan.trick.mode.outcomes[0]
        return Cause(plan.trick.name, plan.who) if is_hit else None

    def danger(self, character: Character, /) -> str:
        aimed = [
            a.plan for a in self.view.actions if not a.is_over and a.plan.target == character.id
        ]
        chance = (
            felling(self.view, character.id, aimed) if aimed and self.actor.is_narrator else None
        )
        return rough(chance) if chance else ""

    def track(self) -> Track:
        scene, turns = self.view, self.view.turns
        if turns is None:
            return Track()
        seats = scene.seats if len(scene.seats) <= MOST_SEATS else [turns.who]
        steps = ["GM" if seat == GM else scene[seat].name for seat in seats]
        now = seats.index(turns.who)
        if turns.who != GM:
            steps[now] += f": {scene.action_points(turns.who)} left"
        return Track(f"Round {turns.round}", steps, now)

    def strip(self) -> Sequence[Action]:
        """Old rolls make way for a trick that has just been set up, and for a new round's news."""
        actions, own = self.view.actions, self.actor.characters or ()
        if self._is_round_new:
            return [action for action in actions if not action.is_over]
        if actions and not actions[-1].is_over:
            # A player may still want to spend Luck on their own.
            return [a for a in actions if not a.is_over or a.is_pending or a.plan.who in own]
        return actions

    def news(self) -> Sequence[str]:
        if not self._is_round_new:
            return ()
        return self.changes(2) or ["Nobody was hurt last round."]

    def hand(self, action: Action, /) -> Node:
        stakes, name = self.view.stakes_of(action), self.briefly(self.view[action.plan.who].name)
        own = _caption(name, action.dice, stakes.bonus.value if stakes else None)
        gms = _caption("GM", action.gm_dice, stakes.against.amount if stakes else None)
        return [
            _pair(f"roll-{action.id}", own, action.dice, shines=is_two_tens(action.dice)),
            action.plan.trick.is_opposed and _pair(f"gm-{action.id}", gms, action.gm_dice),
        ]

    def choices(self, action: Action, /) -> Sequence[Move]:
        """The GM is shown the five DLs for a trick whose DL is theirs to pick."""
        if action.plan.trick.basis is not Basis.IMPROVISED or not self.actor.is_narrator:
            return ()
        return [move for move in self.moves.about(action) if move.chosen is not None]

    def outcome(self, action: Action, /) -> Outcome | None:
        told = outcomes.outcome(self.view, action)
        if told and self.actor.calls_out and action.stakes and not action.ruled:
            call = f"Call out {numeral(action.stakes.total(action.dice))}: {action.outcome}"
            return told._replace(sentence=call, detail=told.sentence)
        return told

    def need(self, action: Action, /) -> str:
        scene, plan = self.view, action.plan
        if action.confirmed and scene[plan.who].sheet and not scene.stakes_of(action):
            return scene.obstacle(plan) or "The GM has yet to set its difficulty"
        return scene.obstacle(plan) or super().need(action)

    def working(self, action: Action, /) -> Node:
        stakes = self.view.stakes_of(action)
        if action.outcome:
            rolled = stakes and bool(action.dice) and result(stakes, action.dice, action.gm_dice)
            return [h.p(".hint")[TERMS[action.outcome]], rolled, action.real and tag("Real dice")]
        if action.id == DRAFT and not stakes:
            return h.p(".hint")["Only the GM knows this difficulty. Go on to see the odds."]
        return [h.p[h.b[self.need(action)]], stakes and [odds_panel(stakes), ladder(stakes)]]

    def warning(self) -> str:
        struck = ((self.view[who], toll) for who, toll in self._tolls.items())
        after = (changed_by(character, -toll) for character, toll in struck)
        fates = [f"{each.name} is {each.mark}" for each in after if each.is_down]
        return f"As this turn ends, {listed_briefly(fates, 3)}." if fates else ""

    @cached_property
    def _tolls(self) -> dict[str, int]:
        """Only the GM's view says which effects began too lately to do harm."""
        return tolls(self.view) if self.actor.is_narrator else {}

    @cached_property
    def _is_round_new(self) -> bool:
        turns = self.view.turns
        newest = islice((line for line in self.log() if not line.undone), 1)
        opened = any(line.mark is Mark.HEADING for line in newest)
        return bool(turns and turns.round > 1 and opened)


def _health(character: Character) -> tuple[Fraction | None, str]:
    mark = None if character.is_down else character.mark
    if character.is_device and not character.appearance():
        return None, "a device"
    if character.sheet is None:
        looks = "" if character.is_down else character.looks.lower()
        return Fraction(_LOOKS.get(character.looks, 0), 12), looks
    left, most = character.hit_points, character.max_hit_points
    more = counted(character.dying_marks, "mark") if character.is_dying else mark
    return Fraction(left, most), f"{left} of {most}" + (f", {more}" if more else "")


def _caption(name: str, dice: Sequence[int], bonus: int | None) -> str:
    if bonus is None:
        return name
    if not dice:
        return f"{name}: 2d10 {signed(bonus)}"
    return f"{name}: {sum(dice)} {signed(bonus)} = {numeral(sum(dice) + bonus)}"


def _pair(key: str, caption: str, dice: Sequence[int], *, shines: bool = False) -> Node:
    fallen = [die(D10, value, "scores" if shines else "") for value in dice]
    return pile(caption, fallen or [die(D10)] * DICE, key if dice else "")
