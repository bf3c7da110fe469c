"""This round's danger in words, for the Narrator's tokens and for the choices in Adjust."""

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.odds.danger import Danger
from tableside.games.storyhammer.rules.declaring import Adjust
from tableside.table.model.words import rough
from tableside.table.play.commands import Actor
from tableside.table.play.moves import Move


class Dangers:
    def __init__(self, fight: Fight, actor: Actor) -> None:
        self._fight = fight
        self._now = Danger(fight) if actor.is_narrator else None

    def on_token(self, character: Character) -> str:
        chance = self._now.of(character.id) if self._now else None
        return rough(chance) if chance else ""

    def noted_on(self, move: Move) -> Move:
        """A choice of pace, saying how likely it leaves its target and its actor to be felled."""
        if not (self._now and isinstance(move.command, Adjust)):
            return move
        action = self._fight.action(move.command.action)
        paced = action.at_pace(move.command.pace, move.command.side)
        then = Danger(self._fight.with_action(paced))
        actor, target = action.plan.sides[move.command.side].members[0], action.plan.target
        lines = [move.note]
        if action.plan.attack and target and (theirs := then.of(target)) is not None:
            lines.append(f"fells {rough(theirs)}")
        if own := then.of(actor):
            lines.append(f"risk {rough(own)}")
        return move._replace(note="\n".join(lines))
