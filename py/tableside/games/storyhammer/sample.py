"""The ready-made encounter: four travellers, and the gang that has taken over a ferry."""

from dataclasses import replace

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import (
    ABILITIES,
    Armor,
    Attack,
    SavedAction,
    Sheet,
    Stage,
    Trauma,
)
from tableside.table.model.effects import Effect
from tableside.table.model.emblems import Colour, Emblem
from tableside.table.model.encounter import Role
from tableside.table.model.gear import Thing
from tableside.table.model.scores import Scores
from tableside.table.model.zones import Zone

_MAIL = Armor(Trauma.PHYSICAL, success=0, one_short=50, two_short=75)


def sample() -> Fight:
    hook = Attack("Boat hook", "Labor", "Focal", subtype="Pierce", percent=60, one_short=30)
    isa = Sheet(
        _abilities(Labor=4, Move=3, Will=3),
        Scores(Correl=2, Focal=2),
        attacks=_only(hook, Range.CLOSE),
        armor=(_MAIL,),
    )
    sling = Attack("Sling", "Operate", "Focal", Stage.QUICK, 8, subtype="Blunt", percent=90)
    tam = Sheet(
        _abilities(Move=4, Operate=4, Sense=3),
        Scores(Focal=2, Marvel=1),
        attacks=_only(sling, Range.LONG),
    )
    lullaby = Attack(
        "Lullaby", "Will", "Marvel", Stage.SLOW, 9, Trauma.MENTAL, "Sleep", "Slumber", percent=120
    )
    odo = Sheet(
        _abilities(Think=4, Will=4, Communicate=3),
        Scores(Marvel=3, Natural=1),
        attacks=_only(lullaby, Range.MID),
        saved=(SavedAction("Talk them down", "Communicate", "Marvel", Stage.SLOW, 10),),
    )
    flare = Attack(
        "Flare", "Operate", "Natural", Stage.REGULAR, 8, Trauma.CHEMICAL, "Fire", percent=100
    )
    wren = Sheet(
        _abilities(Move=3, Sense=4, Operate=3, Think=3),
        Scores(Natural=2, Marvel=1),
        attacks=_only(replace(flare, effect=Effect("Burning", rounds=2, harm=1)), Range.MID),
    )
    chain = Attack("Anchor chain", "Labor", "Correl", Stage.SLOW, 10, percent=50, one_short=30)
    keeper = Sheet(
        _abilities(Labor=5, Will=3),
        Scores(Correl=1),
        size=1,
        attacks=_only(chain, Range.IMMEDIATE),
        armor=(_MAIL,),
        vulnerabilities=Scores(Blunt=50, Fire=50),
    )
    oar = Attack("Oar", "Labor", "Focal", subtype="Blunt", percent=20, one_short=15)
    deckhand = Sheet(_abilities(Labor=3), Scores(Focal=1), attacks=_only(oar, Range.CLOSE))
    hound = Sheet(
        Scores(Labor=2, Move=3, Think=1, Sense=4, Will=1),
        Scores(Natural=1),
        size=-1,
        attacks=_only(
            Attack("Bite", "Move", "Natural", Stage.QUICK, subtype="Pierce", percent=10),
            Range.CLOSE,
        ),
        vulnerabilities=Scores(Fire=150),
    )
    foe = Role.ANTAGONIST
    return Fight(
        title="The Toll at Heron Ferry",
        cast=(
            Character(id="isa", name="Isa", sheet=isa, emblem=Emblem("swordswoman")),
            Character(
                id="tam",
                name="Tam",
                sheet=tam,
                emblem=Emblem("adventurer"),
                colour=Colour.TEAL,
                gear=(Thing("Sling stones", 20, ("Sling",)), Thing("Rope")),
            ),
            Character(id="odo", name="Odo", sheet=odo, emblem=Emblem("monk"), colour=Colour.VIOLET),
            Character(
                id="wren", name="Wren", sheet=wren, emblem=Emblem("witch"), colour=Colour.ORANGE
            ),
            Character(
                id="toll", name="Tollkeeper", role=foe, sheet=keeper, gear=(Thing("Coins", 34),)
            ),
            *(
                Character(id=f"d{n}", name=f"Deckhand {n}", role=foe, sheet=deckhand)
                for n in (1, 2)
            ),
            *(Character(id=f"h{n}", name=f"Hound {n}", role=foe, sheet=hound) for n in (1, 2, 3)),
        ),
        party_gear=(Thing("Coins", 12), Thing("Lantern")),
        zones=(
            Zone("deck", "Ferry deck", ("jetty",), cover=1, occupants=("d2",)),
            Zone("jetty", "Jetty", ("deck", "bank"), occupants=("isa", "toll", "d1", "h1")),
            Zone("bank", "Riverbank", ("jetty",), occupants=("tam", "odo", "wren", "h2", "h3")),
        ),
    )


def _abilities(**unusual: int) -> Scores:
    return Scores({name: unusual.get(name, Sheet().abilities[name]) for name in ABILITIES})


def _only(attack: Attack, reach: Range) -> tuple[Attack]:
    """With both near misses listed, the Narrator is never stopped to rule on one."""
    return (replace(attack, one_short=attack.one_short or 0, two_short=0, greatest_range=reach),)
