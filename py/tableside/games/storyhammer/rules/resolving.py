"""How a hand closes: reveal, Perk Cards, partial success, Perk Card earned, Resistance.

Each function takes an action at one of those steps, and carries it on until someone has a choice.
"""

from dataclasses import replace

from tableside.games.storyhammer.model import perks
from tableside.games.storyhammer.model.actions import PARTIAL_SHARES, Action, Hand, Reward, Step
from tableside.games.storyhammer.model.blows import UNLISTED_SHARES, Blow, listed_percent, workings
from tableside.games.storyhammer.model.cards import deal
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.moving import judged
from tableside.games.storyhammer.model.plans import Half
from tableside.games.storyhammer.model.sheets import RESISTED_WITH, Deck
from tableside.games.storyhammer.odds.action_odds import is_deadlocked
from tableside.games.storyhammer.odds.difficulties import resistance_hand
from tableside.games.storyhammer.rules.phrases import Said, cards_in_words, verdict_on
from tableside.games.storyhammer.rules.views import hand_for_table
from tableside.games.storyhammer.rules.wounds import at_stake
from tableside.table.model.facts import Word
from tableside.table.model.settings import Grazing
from tableside.table.play.commands import Context, Telling, telling


def reveal(fight: Fight, action: Action, context: Context) -> Fight:
    """Log the hands that have just been drawn."""
    involved, closed = fight.characters(action.plan.involved), fight.with_scores_closed()
    for side, hand in enumerate(action.live_hands):
        holders = action.holders(side)
        who = fight.characters(holders)
        full = _drew(who, hand, involved, involved)
        has_secret = hand.difficulty and any(term.secret for term in hand.difficulty.terms)
        tellings = [full._replace(is_public=full.is_public and not has_secret)]
        for known in (fight,) if closed is fight else (fight, closed):
            shown = [c for c in involved if c.id in known.scores_shown]
            tellings.append(_drew(who, hand_for_table(known, hand, holders), involved, shown))
        context.tell(*tellings)
    return offer_perks(fight, action, context)


def offer_perks(fight: Fight, action: Action, context: Context) -> Fight:
    offer = replace(action, step=Step.RESISTANCE_PERKS if action.resistance else Step.PERKS)
    if improvable_sides(fight, offer) and not _misses_whatever_is_played(fight, offer, context):
        return fight.with_action(offer)
    return _strike(fight, action) if action.resistance else _offer_partial(fight, action, context)


def perk_players(fight: Fight, action: Action, side: int) -> list[str]:
    """Who holds Perk Cards, and may still play them on this hand."""
    standing = action.live_hands[side].standing
    return [who for who in action.holders(side) if fight[who].perks and who not in standing]


def improvable_sides(fight: Fight, action: Action) -> list[int]:
    """Those whose Perk Cards could change how their hand turns out."""
    return [side for side in range(len(action.live_hands)) if _can_improve(fight, action, side)]


def conclude(fight: Fight, action: Action, context: Context) -> Fight:
    """The outcome is known: log it, give out Perk Cards, and go on to Resistance if it hit."""
    plan = action.plan
    involved = fight.characters(plan.involved)
    if action.partial is not None:
        phrase = Said.GLANCED if plan.attack else Said.PARTIAL
        facts = {} if plan.attack else {"percent": action.partial}
        context.log(phrase, involved, who=fight.characters(plan.members), **facts)
    elif plan.is_contest and action.winner is not None:
        context.log(Said.WON, involved, who=fight.characters(plan.sides[action.winner].members))
    elif plan.is_contest:
        ours, theirs = (fight.characters(side.members) for side in plan.sides)
        context.log(Said.STALEMATE, involved, ours=ours, theirs=theirs)
    if plan.half is not Half.RESISTANCE:
        for side, hand in zip(plan.sides, action.hands, strict=True):
            if hand.grade is Grade.BOTCH:
                context.log(Said.BOTCHED, involved, who=fight.characters(side.members))
        fight, action = _reward_failure(fight, action, context)
    elif plan.name and not action.is_hit:
        context.log(Said.OVERCOME, involved, who=fight.characters(plan.members), hazard=plan.name)
    if plan.destination:
        action = judged(fight, action)
    stalemate = plan.is_contest and action.winner is None
    action = replace(action, deadlocked=stalemate and is_deadlocked(fight, plan, action.hands))
    if action.is_hit and plan.attack:
        return _call_for_resistance(fight, action, context)
    return fight.with_action(replace(action, step=Step.DONE))


def dealt(hand: Hand, context: Context) -> Hand:
    return replace(hand, cards=tuple(deal(size, context.rng) for size in hand.sizes)).graded()


def _best_grade(fight: Fight, action: Action, side: int) -> Grade | None:
    """The hand's grade if every Perk Card that may be played on it were."""
    hand = action.live_hands[side]
    held = perks.held_by(fight, perk_players(fight, action, side))
    is_drawn = hand.cards or hand.call
    return hand.reading(*held).grade if is_drawn and hand.difficulty and held else hand.grade


def _can_improve(fight: Fight, action: Action, side: int) -> bool:
    now, best = action.live_hands[side].grade, _best_grade(fight, action, side)
    if best is not now and best and now and (trauma := at_stake(fight, action)):
        return trauma[best] != trauma[now]
    resisting = action.resistance is not None or action.plan.half is Half.RESISTANCE
    near_misses_count = resisting or action.plan.allows_partial
    return best is not now and (best is Grade.SUCCESS or now is Grade.BOTCH or near_misses_count)


def _misses_whatever_is_played(fight: Fight, action: Action, context: Context) -> bool:
    """Whether Perk Cards would only bring an attack to near misses that do nothing."""
    now, best = action.hands[0].grade, _best_grade(fight, action, 0)
    if action.resistance or not (action.attack and now and best) or now is Grade.BOTCH:
        return False
    grades = list(Grade)
    in_reach = grades[grades.index(best) : grades.index(now)]
    nothing = (0, None) if context.settings.grazing is Grazing.NEVER else (0,)
    return all(
        g in PARTIAL_SHARES and listed_percent(action.attack, g) in nothing for g in in_reach
    )


def _offer_partial(fight: Fight, action: Action, context: Context) -> Fight:
    grade = action.hands[0].grade
    if grade is None or grade not in PARTIAL_SHARES or not action.plan.allows_partial:
        return conclude(fight, action, context)
    listed = action.listed_percent
    grazing = context.settings.grazing if action.attack and listed is None else Grazing.ASK
    if listed == 0 or grazing is Grazing.NEVER:
        return conclude(fight, action, context)
    # Only a Lead, who would earn a Perk Card instead, has cause to turn down a listed hit.
    is_taken = listed and not any(fight[who].is_lead for who in action.plan.members)
    if is_taken or grazing is Grazing.ALWAYS:
        return conclude(fight, replace(action, partial=UNLISTED_SHARES[grade]), context)
    return fight.with_action(replace(action, step=Step.PARTIAL))


def _reward_failure(fight: Fight, action: Action, context: Context) -> tuple[Fight, Action]:
    rewards = {reward.who: reward for reward in action.rewards}
    for side, hand in zip(action.plan.sides, action.hands, strict=True):
        if hand.succeeded or action.partial is not None:
            continue
        for character in fight.characters(side.members):
            if not character.is_lead or character.id in rewards:
                continue
            if character.deck is Deck.OWN:
                card, phrase = None, Said.EARNED_OWN
            else:
                fight, card = perks.earn(fight, character.id, context)
                phrase = Said.EARNED if card else Said.NO_PERKS_LEFT
            context.log(phrase, [character], who=character, card=card.label if card else "")
            rewards[character.id] = Reward(character.id, card)
    return fight, replace(action, rewards=tuple(rewards.values()))


def _call_for_resistance(fight: Fight, action: Action, context: Context) -> Fight:
    target = fight[action.plan.target] if action.plan.target else None
    if not (target and target.sheet and action.attack):
        return fight.with_action(replace(action, step=Step.DONE))
    involved = fight.characters(action.plan.involved)
    hand = resistance_hand(target, action.attack, action.hands[0].has_natural_ten)
    if not hand.sizes:
        ability, _lobe = RESISTED_WITH[action.attack.kind]
        context.log_scores(Said.DEFENCELESS, involved, who=target, ability=ability)
        return _strike(fight, replace(action, resistance=replace(hand, grade=Grade.MISS)))
    context.log(Said.RESISTING, involved, who=target, attack=action.attack.name)
    # A player with a phone of their own draws their own Resistance.
    is_seated = target.id in context.actor.seated or (
        context.actor.proposes and target.is_protagonist
    )
    if target.deck is Deck.DEALT and not (action.hands[0].real or is_seated):
        return reveal(fight, replace(action, resistance=dealt(hand, context)), context)
    return fight.with_action(replace(action, resistance=hand, step=Step.RESISTANCE))


def _strike(fight: Fight, action: Action) -> Fight:
    hit = action.hands[0].grade
    resisted = action.resistance.grade if action.resistance else None
    target = fight[action.plan.target].sheet if action.plan.target else None
    blow = None
    if action.attack and target and hit and resisted:
        figures = workings(action.attack, hit, target, resisted)
        blow = Blow(figures.suffered, action.attack.condition, figures)
    return fight.with_action(replace(action, step=Step.DONE, blow=blow))


def _drew(
    who: list[Character], hand: Hand, about: list[Character], scores: list[Character]
) -> Telling:
    return telling(
        Said.DREW if hand.difficulty else Said.DREW_SECRETLY,
        about,
        scores,
        who=who,
        cards=Word(cards_in_words(hand)),
        ledger=hand.difficulty or "",
        verdict=verdict_on(hand),
    )
