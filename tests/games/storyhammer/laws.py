"""StoryHammer's part in `test_every_game.py`."""

from collections import Counter
from dataclasses import replace
from random import Random

from tableside.games.storyhammer.actions import Step
from tableside.games.storyhammer.cards import PERK_DECK
from tableside.games.storyhammer.closing import can_improve
from tableside.games.storyhammer.declaring import Dismiss
from tableside.games.storyhammer.drawing import Draw, SettlePartial, Stand
from tableside.games.storyhammer.fight import Phase
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.perks import held_by, perk_deck
from tableside.games.storyhammer.rounds import EndStage, GoTo
from tableside.games.storyhammer.sheets import Armor
from tableside.games.storyhammer.wounds import places
from tableside.table.commands import NARRATOR
from tableside.table.game import Applied
from tableside.table.scores import Scores


def check(before, after):
    no_perk_card_is_lost_or_duplicated(before, after)
    vim_is_conserved(after)
    the_round_can_end(after)


def no_perk_card_is_lost_or_duplicated(before, after):
    supply = Counter(PERK_DECK * len(after.protagonists))
    held = Counter(held_by(after, after.by_id))
    everywhere = held + Counter(after.discards) + Counter(perk_deck(after, after.protagonists))
    # When a Protagonist leaves, nobody is made to give up a card that they already hold.
    assert everywhere == supply | held
    held_before = Counter(held_by(before, before.by_id))
    assert held <= supply | held_before
    if len(after.protagonists) >= len(before.protagonists):
        returnable = Counter(reward.card for action in before.actions for reward in action.rewards)
        hands = (hand for a in after.actions for hand in (*a.hands, a.resistance) if hand)
        played = Counter(card for hand in hands for card in hand.perks)
        assert held_before - held <= played + returnable


def vim_is_conserved(fight):
    for character in fight.cast:
        amounts = places(character).values()
        assert min(amounts) >= 0
        assert sum(amounts) == character.sheet.max_vim
        assert not character.vim.excess or character.is_dead


def the_round_can_end(fight):
    number = fight.round and fight.round.number
    while fight.round and fight.round.number == number:
        outcome = GAME.apply(fight, next_command(fight), NARRATOR, Random(0))
        assert isinstance(outcome, Applied), outcome
        assert outcome.encounter != fight
        fight = outcome.encounter


def next_command(fight):
    if fight.round.phase is not Phase.RESOLVE:
        return GoTo(Phase.RESOLVE)
    for action in fight.unfinished:
        if action.step is Step.PARTIAL:
            return SettlePartial(action.id)
        if action.step in (Step.PERKS, Step.RESISTANCE_PERKS):
            return Stand(action.id, 0 if can_improve(fight, action, 0) else 1)
        blocked = not action.is_drawn and fight.obstacle(fight.standing(action))
        return Dismiss(action.id) if blocked else Draw(action.id)
    return EndStage()


def with_other_secrets(fight, rng):
    def changed(character):
        sheet = character.sheet
        sheet = replace(
            sheet,
            abilities=Scores({name: rng.randint(1, 10) for name in sheet.abilities}),
            lobes=Scores(Focal=rng.randint(0, 10), Natural=rng.randint(0, 10)),
            size=rng.randint(-3, 3),
            set_max_vim=999,
            attacks=tuple(replace(a, percent=rng.randint(1, 99)) for a in sheet.attacks),
            armor=(Armor(None, 1, 2, 3),),
            vulnerabilities=Scores(Blunt=rng.randint(0, 300)),
        )
        return replace(character, sheet=sheet, name="Other" if character.hidden else character.name)

    return replace(fight, cast=tuple(changed(c) if c.is_secret else c for c in fight.cast))


def without_what_secrets_decide(view):
    """The table sees how hurt a foe looks, and its own final difficulties and odds."""

    def hands(action):
        return tuple(
            replace(hand, difficulty=None, sizes=())
            if not action.is_drawn and any(view[who].is_protagonist for who in side.members)
            else hand
            for hand, side in zip(action.hands, action.plan.sides, strict=False)
        )

    return replace(
        view,
        cast=tuple(replace(character, looks="") for character in view.cast),
        actions=tuple(replace(action, hands=hands(action)) for action in view.actions),
    )
