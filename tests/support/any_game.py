"""Seeded random games, from anywhere within the form's limits."""

from contextlib import suppress
from functools import cache
from random import Random

from support.seeds import seeds
from tableside.games import GAMES, Listing
from tableside.games.own.description import kinds as k
from tableside.games.own.description import rules as r
from tableside.games.own.game import OwnGame
from tableside.table.model.refusals import Refused


class _Random(Listing):
    def rules(self):
        return _game(self.title)


@cache
def _game(seed):
    return OwnGame(any_game(Random(seed)))


_COUNT = 1 + len(seeds()) // 2
WITH_RANDOM = (*GAMES, *(_Random("own", f"random{n}", "dice", "") for n in range(_COUNT)))
"""Every listing, and some for games that a group might describe."""


def any_game(rng):
    """Most draws make no sense, so it draws until one does."""
    while True:
        with suppress(Refused):
            lists = tuple(_scores(rng, title) for title in ("Gift", "Craft")[: rng.randint(1, 2)])
            names = ("Vigour", "Dread")[: rng.randint(0, 2)]
            tracks = tuple(
                r.Track(name, most=rng.randint(3, 12), end="Out", rises=rng.random() < 0.5)
                for name in names
            )
            kinds = ("Try", "Strike", "Resist")[: rng.randint(1, 3)]
            spends = tuple(way for way in r.Spend if rng.random() < 0.5)
            bonus, order = 1 + (r.Spend.NUMBER in spends), rng.choice(list(r.Order))
            parts = {
                "tracks": tracks,
                "points": rng.choice([None, r.Points("Hope", 3, spends, bonus)]),
                "order": order,
                "initiative": rng.choice(["", lists[0].names[0]]) * (order == "roll"),
            }
            rolls = tuple(_kind(rng, name, lists, parts["tracks"]) for name in kinds)
            return r.Rules(name="Chance", narrator="Keeper", lists=lists, kinds=rolls, **parts)


def _scores(rng, title):
    are_dice = rng.random() < 0.25
    lowest, highest = (4, 12) if are_dice else rng.choice([(0, 4), (-1, 3), (1, 5), (3, 18)])
    return r.ScoreList(
        name=f"{title}s",
        scores=tuple(r.Named(f"{title} {letter}") for letter in "ABC"[: rng.randint(1, 3)]),
        lowest=lowest,
        highest=highest,
        usual=6 if are_dice else rng.randint(lowest, highest),
        are_dice=are_dice,
    )


def _kind(rng, name, lists, tracks):
    reading = rng.choice(list(k.Reading))
    for _ in range(50):
        with suppress(Refused):
            kind = _any_kind(rng, name, reading, lists, tracks)
            r.Rules(name="Alone", lists=lists, kinds=(kind,), tracks=tracks)
            return kind
    raise Refused("These scores do not suit that reading.")


def _any_kind(rng, name, reading, lists, tracks):
    size = rng.choice([k.FUDGE_SIZE, 2, 4, 6, 6, 7, 10, 12, 20, 100])
    shown, is_count = k.faces(size), reading in (k.Reading.COUNT_OVER, k.Reading.COUNT_UNDER)
    measure = rng.choice(list(k.Measure)) if reading is k.Reading.UNDER else k.Measure.MARGIN
    values = range(-2, 7) if is_count else range(-6, 16) if measure == "margin" else range(1, 11)
    lowests = [None, *sorted(rng.sample(values, rng.randint(1, 5)))]
    for _ in range(rng.randint(0, 2)):
        lowests.insert(rng.randint(0, len(lowests)), None)
    track = rng.choice(["", *(each.name for each in tracks)]) if name != "Try" else ""
    difficulty = rng.choice(list(k.Difficulty))
    numbers = rng.sample(range(-2, 3) if is_count or difficulty == "dice" else range(-4, 12), 3)
    return k.RollKind(
        name=name,
        dice=rng.randint(0, 3),
        size=size,
        uses=tuple(rng.choice(list(k.Use)) for _ in lists),
        lower_of_two=rng.random() < 0.5,
        reading=reading,
        face=rng.choice(shown),
        measure=measure,
        difficulty=difficulty,
        levels=tuple(k.Level(f"Level {n}", n) for n in sorted(numbers)) * (difficulty != "none"),
        usual=numbers[0] * (difficulty != "none"),
        against=rng.choice(["", lists[-1].names[0]]) if difficulty == "target" else "",
        opposed=rng.random() < 0.4,
        outcomes=tuple(
            k.Band(f"Step {at}", rng.choice(list(k.Tone)), lowest, at if track and at else None)
            for at, lowest in enumerate(lowests)
        ),
        specials=tuple(
            k.Special(
                *sorted(rng.choices(shown, k=2)),
                outcome=rng.randrange(len(lowests)),
                count=rng.choice([1, 1, 2, 3]),
                force=rng.choice(list(k.Force)),
            )
            for _ in range(rng.choice([0, 0, 1, 2, 3]))
        ),
        track=track,
    )


def id_of(listing):
    return f"own-{listing.title}" if isinstance(listing, _Random) else listing.key
