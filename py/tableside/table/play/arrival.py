"""The party's way from one scene into another."""

from collections.abc import Collection
from dataclasses import fields, replace
from random import Random
from typing import TypeVar

from tableside.table.log.secret_names import MOST_REMEMBERED
from tableside.table.model.encounter import E
from tableside.table.model.labels import next_label
from tableside.table.model.zones import with_occupants
from tableside.table.play.commands import NARRATOR, Context
from tableside.table.play.game import Game
from tableside.table.play.zone_rules import following_cast

T = TypeVar("T")


def arrive(game: Game[E], scene: E, previous: E, *, between: bool = False) -> E:
    """`scene`, joined at its way in by the party as they leave `previous`.

    Until they enter another, a party that is only `between` scenes is still winding up the last.
    """
    party = game.sequel(previous, scene.title)
    host = _making_room(game, game.carry_over(previous, scene), party)
    unset = (f.name for f in fields(host) if getattr(host, f.name) == f.default)
    joined = replace(host, **{name: getattr(party, name) for name in unset})
    joined = replace(
        joined,
        party_gear=party.party_gear if party.members else joined.party_gear,
        unrevealed=_united(party.unrevealed, host.unrevealed),
        shown_anyway=_united(party.shown_anyway, host.shown_anyway),
    )
    for tracked in (each for each in game.tracked if each.common):
        joined = tracked.merged(party, joined, tracked.entries(joined))
    if entrance := host.entrance:
        placed = {who for zone in host.zones for who in zone.occupants}
        entering = [who for who in party.by_id if who not in placed]
        joined = replace(joined, zones=with_occupants(host.zones, entering, entrance.id))
    cast, away, gone = (
        tuple(member if between else member.rested() for member in members)
        for members in (party.cast, party.away, party.gone)
    )
    joined = replace(joined, cast=cast + host.cast, away=away + host.away, gone=gone + host.gone)
    # Loaded afresh, since two valid scenes could merge into one that is not.
    return game.load(game.save(joined), whole=True)


def without_party(game: Game[E], scene: E) -> E:
    """The scene, ready for them to arrive again."""
    return replace(_without(game, scene, {each.id for each in scene.members}), party_gear=())


def _making_room(game: Game[E], scene: E, party: E) -> E:
    """The scene without its old copies of the members. Anyone else gives up an id or a name."""
    ids, names = party.ids, {member.name for member in party.cast}
    # Those who are in it already keep their places and their actions.
    room = _without(game, scene, ids - {c.id for c in scene.protagonists if c.id in party})
    taken_ids, taken_names = ids | scene.ids, names | {c.name for c in scene.cast}
    cast, zones = [], room.zones
    for each in (c for c in scene.cast if not (c.id in ids and c.has_been_member)):
        who = Context(NARRATOR, Random(each.id)).new_id(taken_ids) if each.id in ids else each.id
        name = next_label(each.name, taken_names) if each.name in names else each.name
        cast.append(replace(each, id=who, name=name))
        taken_ids.add(who)
        taken_names.add(name)
        if who != each.id and (zone := scene.zone_of(each.id)):
            zones = with_occupants(zones, [who], zone.id)
    away, gone = (tuple(c for c in kept if c.id not in ids) for kept in (room.away, room.gone))
    return replace(room, cast=tuple(cast), away=away, gone=gone, zones=zones)


def _united(theirs: tuple[T, ...], own: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*theirs, *own)))[-MOST_REMEMBERED:]


def _without(game: Game[E], scene: E, ids: Collection[str]) -> E:
    cast, away, gone = (
        tuple(each for each in group if each.id not in ids)
        for group in (scene.cast, scene.away, scene.gone)
    )
    after = following_cast(scene, replace(scene, cast=cast, away=away, gone=gone))
    return after if cast == scene.cast else game.settle(scene, after, Context(NARRATOR, Random()))
