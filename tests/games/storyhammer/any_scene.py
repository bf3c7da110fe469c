"""Seeded scenes with zones, effects, armor and Perk Cards."""

from dataclasses import replace
from random import Random

from games.storyhammer.playing import foe, lead
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import SPEEDS, Armor, Attack, Trauma
from tableside.games.storyhammer.model.vim import Vim
from tableside.table.model.effects import Effect
from tableside.table.model.scores import Scores
from tableside.table.model.zones import Zone

EFFECTS = (
    Effect("Poison", 2, harm=2),
    Effect("Dazed", 2, modifier=2),
    Effect("Pinned", to_attacks=-2),
    Effect("Drowsy", 3, harm=1, condition="Slumber", modifier=1),
)
GROUNDS = ({}, {}, {"Slippery": 1}, {"Sticky": 1, "Clutter": 1}, {"Toxic Air": 1})


def line(*occupants, **details):
    """Zones in a row, each holding the ids in one string. A keyword has a value for each zone."""
    ids = [f"z{at}" for at in range(len(occupants))]
    return tuple(
        Zone(
            ids[at],
            f"Zone {at}",
            joins=(*ids[max(at - 1, 0) : at], *ids[at + 1 : at + 2]),
            occupants=tuple(who.split()),
            **{name: values[at] for name, values in details.items()},
        )
        for at, who in enumerate(occupants)
    )


def scene(*cast, zones=()):
    return Fight(title="Test", cast=cast, zones=zones)


def any_attack(rng: Random, name):
    least, greatest = rng.choice(
        [(None, Range.IMMEDIATE), (None, Range.CLOSE), (Range.CLOSE, Range.MID), (None, None)]
    )
    return Attack(
        name,
        lobe="Focal",
        speed=rng.choice(list(SPEEDS)),
        difficulty=rng.randint(5, 8),
        kind=rng.choice([Trauma.PHYSICAL, Trauma.MENTAL]),
        subtype=rng.choice(["", "Fire"]),
        condition=rng.choice(["", "", "", "Slumber"]),
        percent=rng.randint(45, 110),
        one_short=rng.choice([None, 0, 35]),
        two_short=rng.choice([None, 0, 20]),
        least_range=least,
        greatest_range=greatest,
        effect=rng.choice([None, *EFFECTS]),
    )


def any_scene(rng: Random, extras=0):
    """With `extras` more on each side, of whom no two are alike."""

    def member(make, name, **details):
        character = make(
            name,
            Labor=rng.randint(2, 4),
            Focal=rng.randint(0, 1),
            Correl=rng.randint(0, 3),
            size=rng.choice([0, 0, 1]),
            attacks=tuple(any_attack(rng, f"Attack {n}") for n in range(rng.randint(1, 2))),
            armor=rng.choice([(), (Armor(Trauma.PHYSICAL, 0, 25, 50),)]),
            vulnerabilities=Scores(Fire=rng.choice([50, 100, 150])),
            vim=Vim(clot=rng.randint(0, 2)),
            **details,
        )
        return replace(character, effects=tuple(rng.sample(EFFECTS, rng.choice([0, 0, 1]))))

    cast = (
        member(lead, "Ann", perks="JH 8H"),
        member(lead, "Bo", perks=rng.choice(["", "QS KS"])),
        *(member(foe, name) for name in ("Ogre", "Wolf", "Imp")[: rng.randint(2, 3)]),
        *(
            member(make, f"{make.__name__}{chr(97 + n)}")
            for make in (lead, foe)
            for n in range(extras)
        ),
    )
    places = {each.id: rng.randrange(3) for each in cast}
    zones = line(
        *(" ".join(who for who, place in places.items() if place == at) for at in range(3)),
        cover=[rng.choice([0, 1, 2]) for _ in range(3)],
        surroundings=[Scores(rng.choice(GROUNDS)) for _ in range(3)],
    )
    return scene(*cast, zones=zones)
