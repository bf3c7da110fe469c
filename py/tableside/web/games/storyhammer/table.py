"""StoryHammer on the card table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from tableside.games.storyhammer.model.actions import Action, Hand, Pace, Step
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight, Phase
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.perks import held_by
from tableside.games.storyhammer.model.sheets import Stage
from tableside.games.storyhammer.model.terrain import SURROUNDINGS, WITHOUT_LEVEL, needs_no_draw
from tableside.games.storyhammer.odds.action_odds import headline
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules import outcomes
from tableside.games.storyhammer.rules.phrases import VERDICTS
from tableside.games.storyhammer.rules.wounds import trauma_dealt
from tableside.table.log.entries import Mark
from tableside.table.model.outcomes import Outcome
from tableside.table.model.words import numeral
from tableside.table.model.zones import LEVELS
from tableside.table.play.moves import Move
from tableside.web.games.storyhammer.cards import face, laid_out
from tableside.web.games.storyhammer.dangers import Dangers
from tableside.web.games.storyhammer.sheet import EFFECT_WORDS
from tableside.web.games.storyhammer.working import working
from tableside.web.ui.game_table import GameTable, Token, Track, pile
from tableside.web.ui.html import Node

_LOOKS = {"Unhurt": 12, "Hurt": 9, "Badly hurt": 4, "Felled": 1, "Unconscious": 1}
"""In twelfths, how full a foe's ring is drawn for those who know only how they look."""
_LETTERS_IN_A_ROW = 46
_SURROUNDINGS = {name: LEVELS[:1] if name in WITHOUT_LEVEL else LEVELS for name in SURROUNDINGS}
_SIGNS = {
    "Dark": "moon",
    "Bright": "sun",
    "Concealability": "leaf",
    "Quiet": "feather",
    "Loud": "bell",
    "Grade": "mountain",
    "Clutter": "barrel",
    "Traction": "paw",
    "Slippery": "snowflake",
    "Sticky": "ooze",
    "Fluid": "wave",
    "Toxic Air": "poison",
}


class Table(GameTable[Fight]):
    effect_words = EFFECT_WORDS
    surroundings = _SURROUNDINGS
    signs = _SIGNS

    def token(self, character: Character, /) -> Token:
        if character.sheet:
            left, most = character.life_support, character.sheet.max_vim
            health, state = Fraction(left, most), f"{left} of {most}"
        else:
            health = Fraction(_LOOKS.get(character.looks, 0), 12)
            state = character.looks.lower() if character.can_act else ""
        perks, threat = character.perks, self._threats[character.id]
        doing, target = self._doing(character)
        return Token(
            health,
            state,
            down="" if character.can_act else "Dead" if character.is_dead else "Unconscious",
            holds=f"holds {' '.join(card.label for card in perks)}" if perks else "",
            held=len(perks),
            doing=doing,
            target=target,
            threat=numeral(-threat) if threat else "",
            doom=outcomes.doom(character),
        )

    def danger(self, character: Character, /) -> str:
        return self._dangers.on_token(character)

    def track(self) -> Track:
        if (round_ := self.view.round) is None:
            return Track()
        is_bided = any(action.bided and not action.is_biding for action in self.view.actions)
        steps = ["Declare", "Adjust", *(s.label for s in Stage if s is not Stage.BIDED or is_bided)]
        now = round_.stage.label if round_.phase is Phase.RESOLVE else round_.phase.capitalize()
        return Track(f"Round {round_.number}", steps, steps.index(now) if now in steps else None)

    def strip(self) -> Sequence[Action]:
        fight, round_ = self.view, self.view.round
        lone = [a for a in fight.lone_actions if not (round_ and a.is_over) or a.id in fight.latest]
        if not (round_ and round_.phase is Phase.RESOLVE):
            return lone
        return [*lone, *fight.foes_first(fight.in_stage(round_.stage))]

    def hand(self, action: Action, /) -> Node:
        plan = action.plan
        is_walk = not action.hands[0].sizes if action.is_drawn else needs_no_draw(self.view, plan)
        return None if plan.destination and is_walk else list(self._piles(action))

    def outcome(self, action: Action, /) -> Outcome | None:
        told = outcomes.outcome(self.view, action)
        if told and self.actor.calls_out and (call := _to_call_out(action)):
            return told._replace(sentence=f"Call out {call}", detail=told.sentence)
        return told

    def need(self, action: Action, /) -> str:
        fight = self.view
        if obstacle := fight.obstacle(fight.standing(action) or action.plan):
            return obstacle
        if needs_no_draw(fight, action.plan):
            return "No draw is needed"
        if not action.confirmed:
            return self.moves.terms(action) if self.actor.is_narrator else "To be confirmed"
        return headline(hands_of(fight, action)) or "Yet to draw"

    def working(self, action: Action, /) -> Node:
        return working(self.view, self.actor, action)

    def choices(self, action: Action, /) -> Sequence[Move]:
        if not (action.confirmed or (action.in_round and not self.actor.is_narrator)):
            return ()  # The Narrator is being shown its difficulty.
        choices = (move for move in self.moves.about(action) if move.chosen is not None)
        return [self._dangers.noted_on(move) for move in choices]

    def declared(self, character: Character, /) -> Action | None:
        round_ = self.view.round
        early = round_ and round_.phase is not Phase.RESOLVE
        return self.view.declared.get(character.id) if early else None

    def news(self) -> Sequence[str]:
        if round_ := self.view.round:
            if round_.phase is not Phase.DECLARE or round_.number == 1:
                return ()
            return self.changes(2) or ["Nobody was hurt last round."]
        newest = next(self.log(), None)
        if not newest or newest.undone or newest.mark is not Mark.MOMENT:
            return ()
        # The end of a fight is about nobody, and comes with whatever its last round did.
        return [newest.text] if newest.who else list(dict.fromkeys([newest.text, *self.changes(1)]))

    def prompt(self) -> str:
        phase = self.view.round and self.view.round.phase
        if phase is Phase.ADJUST:
            return "Tap a character to have them go faster, go slower or bide."
        if phase is Phase.DECLARE and not self.view.undeclared:
            return "Everyone has declared. Tap a character to see their action."
        return "" if phase is Phase.RESOLVE else super().prompt()

    def warning(self) -> str:
        return outcomes.warning(self.view)

    @cached_property
    def _dangers(self) -> Dangers:
        return Dangers(self.view, self.actor)

    @cached_property
    def _threats(self) -> Counter[str]:
        threats = Counter[str]()
        for action in outcomes.about_to_land(self.view):
            threats[action.drawers[0]] += trauma_dealt(self.view, action)
        return threats

    def _doing(self, character: Character) -> tuple[str, str]:
        fight, who = self.view, character.id
        if (action := fight.declared.get(who)) is None:
            return "Passes" if fight.round and who in fight.round.passed else "", ""
        plan = action.plan
        if action.is_biding:
            return "Bides", ""
        if plan.is_contest:
            return plan.title, plan.sides[who in plan.sides[0].members].members[0]
        for zone in (zone for zone in fight.zones if zone.id == plan.destination):
            return f"To {zone.name}", ""
        pace = "" if action.pace(0) is Pace.PLANNED else f", {action.pace(0)}"
        return plan.title + (", bided" if action.bided else pace), plan.target or ""

    def _names(self, who: Sequence[str]) -> str:
        return self.briefly(self.view.names(who))

    def _piles(self, action: Action) -> Iterator[Node]:
        fight, sides = self.view, action.plan.sides
        hands = hands_of(fight, action) or [Hand()] * len(sides)
        named = [(self._names(s.members), hand) for s, hand in zip(sides, hands, strict=True)]
        resistance = action.resistance
        resisting = _resisting(self._names(action.drawers), resistance) if resistance else ""
        # Where the row is short of room, a name goes before a number does.
        fits = sum(len(_caption(*each)) for each in named) + len(resisting) <= _LETTERS_IN_A_ROW
        for at, (names, hand) in enumerate(named):
            caption = _caption(names if fits or not hand.difficulty else "", hand)
            yield laid_out(f"{action.id}{at}", caption, hand)
        if resistance:
            yield laid_out(f"{action.id}r", resisting, resistance)
        if action.step in (Step.PERKS, Step.RESISTANCE_PERKS):
            yield pile("Perk Cards", map(face, held_by(fight, action.drawers)))


def _caption(names: str, hand: Hand) -> str:
    if not hand.difficulty:
        return names
    wanted = len(hand.sizes)
    needs = f"need {wanted} cards of" if wanted > 1 else "needs"
    needs = f"{names} {needs}" if names else needs.capitalize()
    return _judged(f"{needs} {numeral(hand.target)}+", hand)


def _resisting(name: str, hand: Hand) -> str:
    if hand.difficulty and hand.sizes:
        return _judged(f"Needs {numeral(hand.target)}+ to resist", hand)
    if hand.grade is None:
        return f"{name} must resist"
    return f"{name} resists" if hand.succeeded else f"{name} fails to resist"


def _judged(needs: str, hand: Hand) -> str:
    return f"{needs}: {VERDICTS[hand.grade].lower()}" if hand.grade else needs


def _to_call_out(action: Action) -> str:
    """What the Narrator needs from a player who draws on a snapshot."""
    hand = action.hands[0] if action.is_drawn else Hand()
    if action.plan.is_contest or action.step is Step.PERKS or not hand.cards or hand.ruled:
        return ""
    result = "a botch" if hand.grade is Grade.BOTCH else hand.reading().result or "an Ace"
    return f"{result}{', with the 10♠' * bool(action.plan.attack and hand.has_natural_ten)}"
