"""A group's own game on the card table."""

from fractions import Fraction

from tableside.games.own import outlook
from tableside.games.own.actions import Action, Result
from tableside.games.own.characters import LOOKS, Character
from tableside.games.own.description import pools
from tableside.games.own.description.kinds import Reading, RollKind, faces
from tableside.games.own.description.rules import Order
from tableside.games.own.phrases import working
from tableside.games.own.scene import Scene
from tableside.games.own.stakes import Stakes
from tableside.table.log.entries import Lines
from tableside.table.model.ledger import Ledger
from tableside.table.model.outcomes import Outcome
from tableside.table.model.words import counted, numeral, percent, signed
from tableside.table.play.moves import Moves
from tableside.web.games.own.chart import shares
from tableside.web.screens.play.dice_table import DiceTable
from tableside.web.ui import html as h
from tableside.web.ui import widgets
from tableside.web.ui.dice import Look, die, tray
from tableside.web.ui.game_table import EffectWords, Token, Track, pile
from tableside.web.ui.html import Node

MOST_SEATS = 5
_RINGS = dict(zip(LOOKS, (Fraction(1), Fraction(3, 4), Fraction(1, 3)), strict=True))
"""How full a foe's ring is drawn for those who know only how they look."""


class Table(DiceTable[Scene]):
    def __init__(self, moves: Moves[Scene], log: Lines) -> None:
        super().__init__(moves, log)
        rules = self.view.rules
        added = "Dice added" if rules.kinds[0].is_pool else "Added"
        self.effect_words = EffectWords(
            "roll" if rules.order is Order.NONE else "round",
            "Harm" if rules.tracks else "",
            f"{added} to their rolls",
            f"{added} to rolls aimed at them",
        )

    def token(self, character: Character, /) -> Token:
        rules, who = self.view.rules, character.id
        plan = next((a.plan for a in reversed(self.view.actions) if who in a.waiting), None)
        points, down = character.points(rules), character.ended(rules)
        health, state = None, ""
        if rules.tracks and character.sheet:
            first, *others = rules.tracks
            health = Fraction(character.left(first), character.most(first))
            state = (
                f"{first.name} " * first.rises
                + f"{character.level(first)} of {character.most(first)}"
            )
            state += "".join(
                f", {t.name} {character.level(t)} of {character.most(t)}" for t in others
            )
        elif rules.tracks:
            health = Fraction() if down else _RINGS.get(character.looks, Fraction(1))
            state = "" if down else character.looks.lower()
        return Token(
            health,
            state,
            down,
            holds=f"{points} {rules.points.name}"
            if rules.points and character.is_protagonist
            else "",
            held=points,
            doing=plan.title if plan else "",
            target=next((each for each in plan.involved if each != who), "") if plan else "",
        )

    def track(self) -> Track:
        scene, turns = self.view, self.view.turns
        if turns is None:
            return Track()
        order = [who for who in turns.order if who == turns.who or not scene[who].hidden]
        at = order.index(turns.who)
        # Of a crowd, whoever acts now and those who come next.
        seats = order if len(order) <= MOST_SEATS else (order[at:] + order[:at])[:3]
        names = [scene[who].name for who in seats]
        return Track(f"Round {turns.round}", names, seats.index(turns.who))

    def prompt(self) -> str:
        return (
            "Tap a character, then a score" + " or an attack" * bool(self.view.rules.attacks) + "."
        )

    def hand(self, action: Action, /) -> Node:
        scene, kind = self.view, self.view.kind(action)
        piles = [self._pile(action, kind, who) for who in action.plan.members]
        band, blow = scene.band(action), action.blow
        if blow and blow.dice and band and band.damage is not None:
            dice = [die(faces(blow.attack.size), face) for face in blow.dice]
            added = blow.attack.bonus + band.damage if scene[action.plan.who].sheet else 0
            caption = f"Damage {signed(added)}" if added else "Damage"
            piles.append(pile(caption, dice, f"damage-{action.id}"))
        elif not any(piles) and not action.is_over and (attack := scene.attack(action.plan)):
            piles.append(pile(attack.damage, [die(faces(attack.size))] * attack.dice))
        return piles

    def outcome(self, action: Action, /) -> Outcome | None:
        return outlook.outcome(self.view, action)

    def working(self, action: Action, /) -> Node:
        scene, kind, members = self.view, self.view.kind(action), action.plan.members
        if obstacle := "" if action.is_over else scene.obstacle(action.plan):
            return h.p(".hint")[obstacle]
        parts = [
            [bool(members[1:]) and h.h3[scene[w].name], self._part(action, w)] for w in members
        ]
        found = None if action.is_over else outlook.chances(scene, action)
        if not found:
            return parts
        guess = f"These odds take the {scene.rules.narrator}'s secret scores to be the usual ones."
        return [
            parts,
            bool(kind.outcomes[1:]) and widgets.odds(shares(kind, found)),
            outlook.is_guess(scene, action) and h.p(".hint")[guess],
            self._damage(action),
        ]

    def _pile(self, action: Action, kind: RollKind, who: str) -> Node:
        scene, name = self.view, self.view[who].name
        if result := action.result(who):
            read = _read(kind, result)
            caption = f"{name}: {read}" if read and action.plan.opposed else read or name
            key = f"dice-{action.id}-{who}-{result.points}"
            return bool(result.dice) and pile(caption, fallen(kind, result), key)
        if action.is_over:
            return None
        if scene.handfuls(action, who) is None:
            return pile(name, [die(faces(kind.size))])
        sizes = scene.stakes(action, who).sizes
        return bool(sizes) and pile(name, [die(faces(size)) for size in sizes])

    def _part(self, action: Action, who: str) -> Node:
        scene, kind = self.view, self.view.kind(action)
        if result := action.result(who):
            steps = working(kind, result.stakes, result.dice)
            return [
                tray(fallen(kind, result)),
                steps and h.p[steps.in_words()],
                result.real and widgets.tag("Real dice"),
                result.points > 0 and widgets.tag(f"{counted(result.points, 'point')} spent"),
            ]
        if action.is_over or scene[who].sheet is None:
            return h.p(".hint")["No roll." if action.is_over else "Their scores are a secret."]
        stakes = scene.stakes(action, who)
        return [tray(die(faces(size)) for size in stakes.sizes), _ledgers(kind, stakes)]

    def _damage(self, action: Action) -> Node:
        attack, fatal = self.view.attack(action.plan), outlook.felling(self.view, action)
        fells = "" if fatal is None else f" The chance to fell them is {percent(fatal)}."
        return h.p[f"It deals {attack.damage}, less armor.{fells}"] if attack else None


def fallen(kind: RollKind, result: Result) -> list[Node]:
    """A die that is left out is crossed, and those that decide it are starred."""
    pool = result.stakes.pool
    kept = pools.kept(kind, pool, result.dice)

    def look(at: int, face: int) -> Look:
        if at not in kept:
            return "lost"
        if kind.is_count:
            is_known = not (kind.is_under and result.stakes.is_blind)
            return "scores" if is_known and pools.scores(kind, pool, face) else ""
        return "scores" if kind.reading is Reading.HIGHEST and kept[1:] and at == kept[0] else ""

    dice = enumerate(zip(pool.sizes, result.dice, strict=True))
    return [die(faces(size), face, look(at, face)) for at, (size, face) in dice]


def _read(kind: RollKind, result: Result) -> str:
    """Such as "8 +1 = 9 against 10"."""
    stakes, pool = result.stakes, result.stakes.pool
    if stakes.is_blind:
        return ""
    number = pools.result(kind, pool, result.dice)
    words = f"{number} scoring" if kind.is_count else numeral(number)
    if kind.reading is Reading.UNDER:
        words += f" against {numeral(pool.number)}"
    elif pool.number and not kind.is_under:
        words += f" {signed(pool.number)} = {numeral(number + pool.number)}"
    return words + f" against {numeral(pool.target)}" * bool(stakes.target)


def _ledgers(kind: RollKind, stakes: Stakes) -> Node:
    named = {
        "Dice": stakes.dice_ledger.terms if stakes.dice_ledger else (),
        "At or under" if kind.is_under else "Added": stakes.number,
        "Against": stakes.target,
    }
    return [
        h.div(".line")[h.span(".hint")[title], widgets.ledger(Ledger(terms))]
        for title, terms in named.items()
        if terms
    ]
