"""A check takes an ability, eased by the lobe that it names or else by each character's best."""

from collections.abc import Iterable
from dataclasses import dataclass

from tableside.games.storyhammer.model.actions import Action
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import Effort, Plan, Side
from tableside.games.storyhammer.model.sheets import ABILITIES, LOBES, TARGETS
from tableside.games.storyhammer.moves.defaults import best_lobe
from tableside.games.storyhammer.rules.declaring import Act
from tableside.games.storyhammer.rules.drawing import Draw
from tableside.table.model.refusals import require
from tableside.table.play import attempts
from tableside.table.play.attempts import Scale


@dataclass(frozen=True)
class Attempt(attempts.Attempt[Fight]):
    verb = "draws"
    aid_name = "Lobe"
    has_rivals = True

    @classmethod
    def scale(cls, fight: Fight, /) -> Scale:
        return Scale(TARGETS, 7)

    @classmethod
    def scores(cls, fight: Fight, character: Character | None, /) -> Iterable[str]:
        return character.scores.abilities if character else ABILITIES

    @classmethod
    def aids(cls, fight: Fight, character: Character | None, /) -> Iterable[str]:
        if character is None:
            return LOBES
        sheet = character.scores
        return sorted(dict.fromkeys((*sheet.lobes, *LOBES)), key=lambda lobe: -sheet.lobe(lobe))

    @classmethod
    def succeeded(cls, fight: Fight, action: Action, /) -> bool:
        return action.is_over and action.hands[0].succeeded

    def proposal(self, fight: Fight, character: Character, /) -> Act:
        check = self.check
        require(character.can_act, f"{character.name} cannot act.")
        efforts = [Effort(character.id, check.score, check.aid or best_lobe(character.scores))]
        if self.against:
            rival = fight[self.against]
            require(rival.can_act, f"{rival.name} cannot act.")
            efforts.append(Effort(rival.id, self.answer or check.score, best_lobe(rival.scores)))
        sides = tuple(Side((effort,)) for effort in efforts)
        # A clue is found or not, and when everyone draws nobody wants to rule on each near miss.
        pass_fail = bool(check.clue or self.who[1:])
        plan = Plan(sides, check.own_name, check.difficulty, pass_fail=pass_fail)
        return Act(plan, draw=False)

    def resolution(self, fight: Fight, action: Action, /) -> Draw | None:
        return None if fight.uses_real_cards(action.plan.members) else Draw(action.id)
