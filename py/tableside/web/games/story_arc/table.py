"""Story Arc on the card table."""

from collections.abc import Sequence

from tableside.games.story_arc import outcomes
from tableside.games.story_arc.actions import Action
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.chart import worded
from tableside.games.story_arc.pools import D20
from tableside.games.story_arc.scene import Scene
from tableside.table.model.outcomes import Outcome
from tableside.web.games.story_arc.odds_panel import fallen_dice, pool_dice
from tableside.web.games.story_arc.working import working
from tableside.web.screens.play.dice_table import DiceTable
from tableside.web.ui.dice import die
from tableside.web.ui.game_table import EffectWords, Token, pile
from tableside.web.ui.html import Node

MOST_PILES = 3


class Table(DiceTable[Scene]):
    effect_words = EffectWords("roll", harm="", modifier="Added to their Skill", to_attacks="")

    def token(self, character: Character, /) -> Token:
        who = character.id
        plan = next((a.plan for a in reversed(self.view.actions) if who in a.waiting), None)
        if plan is None:
            return Token()
        effort = plan.effort(who)
        doing = plan.name or (effort and effort.skill) or ("Contest" if plan.is_contest else "Roll")
        return Token(doing=doing, target=next((m for m in plan.members if m != who), ""))

    def hand(self, action: Action, /) -> Node:
        return [self._pile(action, who) for who in self._shown(action)]

    def outcome(self, action: Action, /) -> Outcome | None:
        told = outcomes.outcome(self.view, action)
        own = [r for r in action.results if self.actor.plays(r.who) and r.ruling is None]
        if self.actor.calls_out and len(own) == 1 and not (told and action.plan.is_contest):
            call = f"Call out {worded(own[0].degrees)}"
            return (
                told._replace(sentence=call, detail=told.sentence)
                if told
                else Outcome(call, "to call")
            )
        return told

    def working(self, action: Action, /) -> Node:
        return working(self.view, action)

    def _shown(self, action: Action) -> Sequence[str]:
        """Of a crowd, this phone's own, the leader and the best. The rest are in its details."""
        members, degrees = action.plan.members, action.degrees
        own = self.actor.characters or ()
        ranked = sorted(
            members, key=lambda who: (who not in own, who != members[0], -degrees.get(who, 0))
        )
        return sorted(ranked[:MOST_PILES], key=members.index)

    def _pile(self, action: Action, who: str) -> Node:
        name, is_crowded = self.briefly(self.view[who].name), len(action.plan.members) >= MOST_PILES
        if result := action.result(who):
            degrees = result.degrees if is_crowded else worded(result.degrees)
            return pile(f"{name}: {degrees}", fallen_dice(result), f"dice-{action.id}-{who}")
        if not (pool := self.view.pool_for(action, who)):
            return pile(f"{name}: dice unknown", [die(D20)])
        needs = f": ≤{pool.target}" if is_crowded else f" needs {pool.target} or under"
        return pile(name + needs if pool.dice else name, pool_dice(pool))
