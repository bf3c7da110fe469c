"""What each move starts from. A form begins with it, and a policy gives it as it is."""

from dataclasses import replace

from tableside.games.no_dice.actions import Action, Plan
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.characters import Character, positive
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.resolving import Share
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import BODY, STATS
from tableside.games.no_dice.terms import NUMBERS, USUAL_NUMBER, Cost, Effort, Knowledge
from tableside.table.model.scores import Scores

PLAIN = Bid(number=USUAL_NUMBER)


def pools(character: Character) -> tuple[str, str]:
    """The first Ability on their sheet, and its Stat."""
    return next(((each.name, each.stat) for each in character.scores.abilities), ("", STATS[0]))


def cost(actor: Character, stat: str) -> Cost:
    """The kind of effort that suits a Stat, unless they have only the other kind left."""
    suited = Cost(1, Effort.PHYSICAL if stat in BODY else Effort.MENTAL)
    return next(filter(actor.can_pay, (suited, *(Cost(1, each) for each in Effort))), suited)


def plan(actor: Character, *applying: str) -> Plan:
    """A Known action, named for the Ability and Stat that apply."""
    ability, stat = applying or pools(actor)
    return Plan(actor.id, ability or stat, ability=ability, stat=stat, cost=cost(actor, stat))


def difficulty(view: Scene, plan: Plan, old: Bid | None = None) -> Bid:
    opponent = view.by_id.get(plan.against)
    if old and (old.number or 0) in NUMBERS:
        return old
    return opponent_sum(opponent, *pools(opponent)) if opponent and opponent.sheet else PLAIN


def opponent_sum(opponent: Character, *pools: str) -> Bid:
    """A Known difficulty counts the whole of an opponent's Stat and defensive Ability."""
    return Bid(positive({pool: opponent.size(pool) for pool in pools}))


def repeat(view: Scene, who: str) -> Declare | None:
    """What would declare a character's last action again, if they are able to take it."""
    last = view.last_actions.get(who)
    if last is None or view.obstacle(last.plan) or not view[who].can_pay(last.plan.cost):
        return None
    old, opponent = last.difficulty, view.by_id.get(last.plan.against)
    # Parts are summed afresh. A view without the opponent's sheet leaves that to the GM.
    if old is None or last.plan.kind is not Knowledge.KNOWN or (opponent and not opponent.sheet):
        return Declare(last.plan)
    points = opponent_sum(opponent, *old.points).points if opponent else Scores()
    return Declare(last.plan, difficulty(view, last.plan, replace(old, points=points, struck=())))


def bid_pools(bidder: Character, plan: Plan, side: Side) -> tuple[str, str]:
    """An NPC's own action starts from what the GM said applies. A player has to judge that."""
    is_told = side is Side.SCORE and plan.pools and not bidder.is_protagonist
    return (plan.ability, plan.stat) if is_told else pools(bidder)


def even_shares(actor: Character, actions: list[Action]) -> tuple[Share, ...]:
    """Odd points go to the earlier actions."""

    def part(action: Action, pool: str) -> int:
        wanting = [each.id for each in actions if pool in each.plan.pools]
        share, odd = divmod(actor.left(pool), len(wanting))
        return share + (wanting.index(action.id) < odd)

    return tuple(Share(a.id, positive({p: part(a, p) for p in a.plan.pools})) for a in actions)


def division(victim: Character) -> Scores:
    """Each point of damage goes to whichever Stat has the most left."""
    shares = dict.fromkeys(BODY, 0)
    for _ in range(victim.to_divide):
        shares[max(BODY, key=lambda stat: victim.size(stat) - shares[stat])] += 1
    return positive(shares)
