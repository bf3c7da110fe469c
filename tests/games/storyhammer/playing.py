"""A short way to set up characters and play StoryHammer with chosen cards."""

from dataclasses import replace

from support.driver import Driver
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.cards import Card
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight, Phase
from tableside.games.storyhammer.model.plans import Effort, Plan, Side
from tableside.games.storyhammer.model.sheets import Attack, Sheet, Stage
from tableside.games.storyhammer.model.vim import Vim
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules.declaring import Act, Declare
from tableside.games.storyhammer.rules.drawing import Draw, Typed
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo, StartRounds
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit
from tableside.table.play.commands import NARRATOR

CLUB = Attack("Club", percent=50)
HIT, MISS = (9, 2), (3, 2)
"""Two cards that succeed at 7, and two that miss both 7 and a Resistance draw."""


def cards(text):
    return tuple(map(Card, text.split()))


def lead(name, *, perks="", vim=Vim(), role=Role.PROTAGONIST, hidden=False, **sheet):  # noqa: B008
    """An average human with a club. Capitalized keywords are abilities and lobes."""
    scores = {key: sheet.pop(key) for key in list(sheet) if key[0].isupper()}
    lobes = {
        key: scores.pop(key) for key in ("Correl", "Focal", "Marvel", "Natural") if key in scores
    }
    sheet = Sheet(
        Scores(Sheet().abilities, **scores), Scores(lobes), **{"attacks": (CLUB,)} | sheet
    )
    return Character(
        id=name.lower(),
        name=name,
        role=role,
        hidden=hidden,
        sheet=sheet,
        perks=cards(perks),
        vim=vim,
    )


def foe(name, **details):
    return lead(name, role=Role.ANTAGONIST, **details)


def side(members, ability="Labor", lobe="Focal", speed=Stage.REGULAR, **details):
    return Side(tuple(Effort(who, ability, lobe, speed) for who in members.split()), **details)


def plan(ours, theirs="", *, speed=Stage.REGULAR, ability="Labor", **details):
    sides = (side(members, ability, speed=speed) for members in (ours, theirs) if members)
    return Plan(tuple(sides), **details)


def attack(who, target, **details):
    return plan(who, target=target, attack="Club", **details)


class Play(Driver):
    def __init__(self, *cast, actor=NARRATOR):
        super().__init__(GAME, Fight(title="Test", cast=cast), actor)

    @property
    def fight(self):
        return self.encounter

    def action(self, who):
        return next(a for a in reversed(self.fight.actions) if who in a.plan.members)

    def id(self, who):
        return self.action(who).id

    def steps(self, actor=None):
        return [move.words for move in self.moves(actor).next()]

    def take(self, words, by=None):
        """Make the first listed move with these words."""
        return self.do(next(m.command for m in self.moves(by) if m.words == words), by=by)

    def ledgers(self, who):
        return [str(hand.difficulty) for hand in hands_of(self.fight, self.action(who))]

    def needs(self, who):
        return hands_of(self.fight, self.action(who))[0].target

    def propose(self, plan):
        return self.do(Act(plan, draw=False))

    def draw(self, who, *sides):
        """Each side is one character's ranks, or a list of each participant's."""
        typed = (Typed(tuple(each) if isinstance(each, list) else (each,)) for each in sides)
        return self.do(Draw(self.id(who), tuple(typed)))

    def act(self, plan, *sides):
        return self.propose(plan).draw(plan.leader, *sides)

    def strike(self, who, hand=HIT, resistance=MISS):
        return self.draw(who, hand).draw(who, resistance)

    def declare(self, *plans):
        if self.fight.round is None:
            self.do(StartRounds())
        return self.do(Declare(plans))

    def resolve(self):
        return self.do(GoTo(Phase.RESOLVE))

    def end_stage(self):
        return self.do(EndStage())

    def edit(self, who, **changes):
        return self.do(Edit(replace(self[who], sheet=replace(self[who].sheet, **changes))))
