"""StoryHammer's part in `test_every_game.py`."""

from collections import Counter
from dataclasses import replace
from random import Random

from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import PARTIAL_SHARES, Step
from tableside.games.storyhammer.model.cards import PERK_DECK
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.model.perks import perk_deck, sharing
from tableside.games.storyhammer.model.sheets import Armor
from tableside.games.storyhammer.model.terrain import needs_no_draw
from tableside.games.storyhammer.rules.drawing import Draw, SettlePartial, Stand
from tableside.games.storyhammer.rules.resolving import improvable_sides
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo
from tableside.games.storyhammer.rules.wounds import places
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR, Actor
from tableside.table.play.game import Applied
from tableside.table.play.life_cycle import Drop


def check(before, after):
    no_perk_card_is_lost_or_duplicated(before, after)
    vim_is_conserved(after)
    trauma_lands_only_as_a_stage_ends(before, after)
    cards_stay_as_they_fell(before, after)
    the_table_is_told_no_secret(after)
    the_round_can_end(after)


def no_perk_card_is_lost_or_duplicated(before, after):
    """Follows each card that moved: deck to hand, hand to discards, or back on a ruling."""
    assert not any(c.perks or c.discards for c in after.cast if not c.is_lead)
    leads = [c for c in (*after.protagonists, *after.away) if not c.companion]
    supply = Counter(PERK_DECK * len(leads))
    out = Counter(card for c in leads for card in c.perks + c.discards)
    # When a Protagonist leaves, nobody is made to give up a card that they already hold.
    assert out <= supply | Counter(card for c in before.members for card in c.perks + c.discards)
    assert Counter(perk_deck(sharing(after))) == supply - out
    for player in after.protagonists:
        was = before.by_id.get(player.id, player)
        gained = Counter(player.perks) - Counter(was.perks)
        lost = Counter(was.perks) - Counter(player.perks)
        discarded = Counter(player.discards) - Counter(was.discards)
        assert gained <= rewards(after, player.id)
        assert lost <= discarded + rewards(before, player.id)
        assert discarded <= Counter(was.perks)


def rewards(fight, who):
    return Counter(r.card for action in fight.actions for r in action.rewards if r.who == who)


def vim_is_conserved(fight):
    for character in fight.cast:
        amounts = places(character).values()
        assert min(amounts) >= 0
        assert sum(amounts) == character.sheet.max_vim
        assert not character.vim.excess or character.is_dead


def trauma_lands_only_as_a_stage_ends(before, after):
    assert all(action.landed == (action.step is Step.DONE) for action in after.lone_actions)
    for action in after.round_actions:
        assert action.landed == (action.is_drawn and action.stage < after.round.stage)
    landed_before = {action.id for action in before.actions if action.landed}
    for who, character in after.by_id.items():
        blows = [
            a.blow
            for a in after.actions
            if a.blow and a.plan.target == who and a.landed and a.id not in landed_before
        ]
        if blows and not any(blow.condition for blow in blows):
            was, now = before[who].vim, character.vim
            assert now.clot + now.excess == was.clot + was.excess + sum(b.amount for b in blows)


def cards_stay_as_they_fell(before, after):
    drawn = {action.id: action for action in before.actions if action.is_drawn}
    for action in after.actions:
        if (was := drawn.get(action.id)) and not was.may_be_drawn_again:
            assert list(map(as_it_fell, action.hands)) == list(map(as_it_fell, was.hands))


def as_it_fell(hand):
    """A term follows its character through a rename."""
    return hand.cards, hand.difficulty and [replace(t, name="") for t in hand.difficulty.terms]


def the_table_is_told_no_secret(fight):
    for action in GAME.view(fight, Actor(frozenset())).actions:
        hands = list(zip(action.hands, (side.members for side in action.plan.sides), strict=False))
        if action.resistance:
            hands.append((action.resistance, [action.plan.target]))
        for hand, holders in hands:
            assert not (hand.difficulty and any(term.secret for term in hand.difficulty.terms))
            if all(fight[who].is_secret for who in holders):
                assert hand.difficulty is None
                assert hand.grade not in PARTIAL_SHARES
                assert hand.cards or not hand.sizes
        if fight[action.plan.leader].is_secret:
            assert action.attack is None
        if all(fight[who].is_secret for who in action.plan.members):
            assert action.step is not Step.PARTIAL
        if action.blow:
            assert not fight[action.plan.target].is_secret
        assert action.is_stalemate or not action.deadlocked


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
            return Stand(action.id, improvable_sides(fight, action)[0])
        if not action.confirmed and needs_no_draw(fight, action.plan):
            return Drop(action.id)
        blocked = not action.is_drawn and fight.obstacle(fight.standing(action))
        return Drop(action.id) if blocked else Draw(action.id)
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
    """The table sees how hurt a foe looks or is about to, and its own difficulties and odds."""

    def hands(action):
        return tuple(
            replace(hand, difficulty=None, sizes=())
            if not action.is_drawn and any(view[who].is_protagonist for who in side.members)
            else hand
            for hand, side in zip(action.hands, action.plan.sides, strict=False)
        )

    def wound(action):
        return None if action.wound and view[action.holders(0)[0]].is_secret else action.wound

    return replace(
        view,
        cast=tuple(replace(character, looks="") for character in view.cast),
        actions=tuple(replace(a, hands=hands(a), wound=wound(a)) for a in view.actions),
    )
