"""Between fights: letting time pass, and the points that a scene earns."""

from dataclasses import dataclass, replace

from tableside.games.storyhammer.model.characters import POINTS, Character, Points
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.recovery import (
    FATIGUE,
    HUNGER,
    TURNS_A_MINUTE,
    Spell,
    after_spell,
)
from tableside.games.storyhammer.model.sheets import MAX_VIMS
from tableside.games.storyhammer.model.vim import CLOT, Place, Vim
from tableside.games.storyhammer.rules.phrases import Said
from tableside.games.storyhammer.rules.wounds import drained
from tableside.table.model.causes import Cause
from tableside.table.model.effects import after_rest, after_rounds
from tableside.table.model.facts import Clause
from tableside.table.model.refusals import require, require_in
from tableside.table.model.words import listed
from tableside.table.play.commands import Command, Context
from tableside.table.play.effect_rules import log_ended

HOUR, DAY = 60, 24 * 60
MINUTES = range(1, 365 * DAY + 1)
DORMANCY = 8 * HOUR
OBJECTIVES = range(21)
RESTORED = range(MAX_VIMS.stop)


@dataclass(frozen=True)
class PassTime(Command[Fight]):
    who: tuple[str, ...]
    minutes: int
    dormant: bool = False
    fed: bool = True
    """They have a meal first, and go on eating as usual."""
    tended: bool = False
    meal: int | None = None
    """How much Hunger the meal restores, if not all of it."""
    rest: int | None = None
    """How much Fatigue the dormancy restores, if not all of it."""

    def run(self, fight: Fight, context: Context) -> Fight:
        require(fight.round is None, "End the fight before time passes.")
        require(not any(a.is_open for a in fight.actions), "Finish the hand that is down first.")
        require(self.who, "Choose whom the time passes for.")
        require(self.minutes in MINUTES, "From a minute to 365 days can pass at once.")
        require(not self.dormant or self.minutes >= DORMANCY, "Dormancy takes 8 hours or more.")
        for amount in (self.meal, self.rest):
            require_in(amount or 0, RESTORED, "The Vim that is restored")
        context.log(Said.TIME_PASSED, time=duration(self.minutes))
        for before in fight.characters(dict.fromkeys(self.who)):
            after = self.after(before)
            if changes := vim_changes(before, after):
                context.log_scores(Said.AFTER_TIME, [after], who=after, changes=changes)
            log_ended(before, after, context)
            lacks = (p.use for p in (HUNGER, FATIGUE) if p in after.vim.places)
            fight = drained(fight, after, Cause(listed(lacks)))
        return fight

    def after(self, character: Character) -> Character:
        if character.is_dead:
            return character
        most = character.scores.max_vim
        spell = Spell(self.minutes * TURNS_A_MINUTE, self.dormant, self.fed, self.tended)
        vim = _restored(character.vim, HUNGER, self.meal) if self.fed else character.vim
        vim, carried = after_spell(vim, character.carried, most, spell)
        vim = _restored(vim, FATIGUE, self.rest) if self.dormant else vim
        effects = after_rounds(character.effects, self.minutes * TURNS_A_MINUTE)
        effects = after_rest(effects) if self.dormant else effects
        return replace(character.with_vim(vim), carried=carried, effects=effects)


@dataclass(frozen=True)
class Award(Command[Fight]):
    """Experience for each living Lead, and Flashback Points for those who earned them."""

    objectives: int = 0
    boss: bool = False
    in_character: tuple[str, ...] = ()
    best: str = ""
    left_out: tuple[str, ...] = ()

    def run(self, fight: Fight, context: Context) -> Fight:
        require_in(self.objectives, OBJECTIVES, "The number of objectives")
        require(earners(fight), "No Lead is alive to earn anything.")
        shares = self.shares(fight)
        require(shares, "Choose who earns points.")
        require(shares.keys() >= set(self.in_character), "Only a living Lead earns points.")
        require(self.best in ("", *self.in_character), "The best is one of those who earned one.")
        for who, share in shares.items():
            lead, so_far = fight[who], fight[who].earned
            context.log(Said.AWARDED, [lead], who=lead, points=told(share))
            paid = replace(
                lead,
                experience=lead.experience + share.experience,
                flashbacks=lead.flashbacks + share.flashbacks,
                earned=Points(
                    so_far.experience + share.experience, so_far.flashbacks + share.flashbacks
                ),
            )
            fight = fight.with_character(paid)
        return fight

    def shares(self, fight: Fight) -> dict[str, Points]:
        paid = (lead.id for lead in earners(fight) if lead.id not in self.left_out)
        return {
            who: Points(self.experience, (who in self.in_character) + (who == self.best))
            for who in paid
        }

    @property
    def experience(self) -> int:
        """
        >>> Award().experience, Award(1).experience, Award(3, boss=True).experience
        (1, 1, 17)
        """
        return 1 + 2 * self.objectives * (self.objectives > 1) + 10 * self.boss


@dataclass(frozen=True)
class SetPoints(Command[Fight]):
    """For Flashback Points that are spent, and for corrections."""

    who: str
    experience: int
    flashbacks: int

    def run(self, fight: Fight, context: Context) -> Fight:
        lead = fight[self.who]
        require(lead.is_lead, "Only a Lead has points.")
        for points in (self.experience, self.flashbacks):
            require_in(points, POINTS, "Points")
        lead = replace(lead, experience=self.experience, flashbacks=self.flashbacks)
        context.log(Said.POINTS_SET, [lead], who=lead, points=held_by(lead))
        return fight.with_character(lead)


def earners(fight: Fight) -> list[Character]:
    return [lead for lead in fight.protagonists if lead.is_lead and not lead.is_dead]


def told(points: Points) -> Clause:
    """
    >>> told(Points(1)).in_words(), told(Points(5, 2)).in_words()
    ('1 experience point', '5 experience points and 2 Flashback Points')
    """
    flashbacks = Said.FLASHBACKS(count=points.flashbacks) if points.flashbacks else None
    return Said.POINTS(experience=points.experience, flashbacks=flashbacks)


def held_by(lead: Character) -> Clause:
    flashbacks = Said.FLASHBACKS(count=lead.flashbacks)
    return Said.POINTS(experience=lead.experience, flashbacks=flashbacks)


def vim_changes(before: Character, after: Character) -> Clause | None:
    """Such as "Clot 3 → 0, Hunger 0 → 2"."""
    old, new = before.vim.places, after.vim.places
    pairs = ((p, old.get(p, 0), new.get(p, 0)) for p in (CLOT, HUNGER, FATIGUE))
    changes = [Said.VIM_CHANGE(place=p, was=was, now=now) for p, was, now in pairs if was != now]
    return Said.VIM_CHANGES(first=changes[0], rest=changes[1:]) if changes else None


def duration(minutes: int) -> Clause:
    """
    >>> duration(1).in_words(), duration(25 * 60 + 30).in_words()
    ('1 minute', '1 day, 1 hour and 30 minutes')
    """
    days, hours = minutes // DAY, minutes % DAY // HOUR
    parts = ((Said.DAYS, days), (Said.HOURS, hours), (Said.MINUTES, minutes % HOUR))
    return Said.DURATION(parts=[unit(count=count) for unit, count in parts if count])


def _restored(vim: Vim, place: Place, amount: int | None) -> Vim:
    held = vim.places.get(place, 0)
    return vim.plus(place, -(held if amount is None else min(amount, held)))
