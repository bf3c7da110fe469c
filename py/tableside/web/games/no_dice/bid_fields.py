"""The fields that make up a number: a plain one, one summed from parts, or a bid from pools."""

from dataclasses import replace

from tableside.games.no_dice import defaults
from tableside.games.no_dice.bids import COMPLICATIONS, Bid
from tableside.games.no_dice.characters import Character, positive
from tableside.games.no_dice.sheets import RESERVES, STATS
from tableside.games.no_dice.terms import NUMBERS, USUAL_NUMBER
from tableside.table.model.scores import Scores
from tableside.web.ui import fields
from tableside.web.ui.forms import Form


def plain_number(form: Form, scale: Scores, old: Bid | None = None) -> Bid:
    old = old or Bid()
    if scale:
        levels = {"": "Any number"} | {name: f"{name} {number}" for name, number in scale.items()}
        if level := form.choice("level", "From the scale", levels, old.level):
            return Bid(number=scale[level], level=level)
    default = old.number if old.number is not None and old.number in NUMBERS else USUAL_NUMBER
    return Bid(number=form.number("number", "Number", NUMBERS, default))


def parts(form: Form, opponent: Character, old: Bid | None) -> Bid:
    chosen = old.points if old and old.points else defaults.pools(opponent)
    ability = next((pool for pool in chosen if pool not in STATS), "")
    stat = next((pool for pool in chosen if pool in STATS), "")
    labels = ("Defensive Ability", "Their Stat")
    pools = ability_and_stat(form.within(opponent.id), opponent, ability, stat, labels=labels)
    return defaults.opponent_sum(opponent, *pools)


def from_pools(form: Form, bidder: Character, ability: str, stat: str) -> Bid:
    ability, stat = ability_and_stat(form, bidder, ability, stat, left=True)
    offered = {pool: bidder.left(pool) for pool in (ability, stat) if pool}
    offered |= dict.fromkeys(RESERVES, 0)
    points = {
        pool: form.within("points").number(pool, f"{pool} points", range(left + 1), default)
        for pool, default in offered.items()
        if (left := bidder.left(pool))
    }
    return Bid(positive(points), form.number("less", "Complications", COMPLICATIONS, 0))


def with_modifiers(form: Form, bid: Bid, old: Bid | None = None) -> Bid:
    existing = old.modifiers if old else ()
    with form.fold("modifiers", "Modifiers", unfolded=bool(existing)):
        return replace(bid, modifiers=fields.modifiers(form, existing))


def ability_and_stat(
    form: Form,
    character: Character,
    ability: str,
    stat: str,
    *,
    labels: tuple[str, str] = ("Ability", "Stat"),
    left: bool = False,
) -> tuple[str, str]:
    """Choosing an Ability brings its own Stat with it, which can then be changed."""
    sheet, amount = character.scores, character.left if left else character.size
    abilities = {each.name: f"{each.name} {amount(each.name)}" for each in sheet.abilities}
    chosen = form.choice("ability", labels[0], abilities | {"": "None"}, ability)
    usual = stat if stat and chosen == ability else sheet.influence(chosen)
    stats = {each: f"{each} {amount(each)}" for each in STATS}
    return chosen, form.within("stat").choice(chosen, labels[1], stats, usual, compact=True)
