"""The ready-made encounter: four travellers, and the gang that has taken over a ferry."""

from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.sheets import ABILITIES, Armor, Attack, Sheet, Stage, Trauma
from tableside.table.encounter import Role
from tableside.table.scores import Scores


def sample() -> Fight:
    mail = Armor(Trauma.PHYSICAL, success=0, one_short=50, two_short=75)
    isa = Sheet(
        _abilities(Labor=4, Move=3, Will=3),
        Scores(Correl=2, Focal=1),
        attacks=(Attack("Boat hook", "Labor", "Focal", subtype="Blunt", percent=60, one_short=30),),
        armor=(mail,),
    )
    tam = Sheet(
        _abilities(Move=4, Operate=4, Sense=3),
        Scores(Focal=2, Marvel=1),
        attacks=(Attack("Sling", "Operate", "Focal", Stage.QUICK, 8, subtype="Blunt", percent=40),),
    )
    odo = Sheet(
        _abilities(Think=4, Will=4, Communicate=3),
        Scores(Marvel=3, Natural=1),
        attacks=(
            Attack(
                "Lullaby", "Will", "Marvel", Stage.SLOW, 9, Trauma.MENTAL, "Sleep", "Slumber", 90
            ),
        ),
    )
    wren = Sheet(
        _abilities(Move=3, Sense=4, Operate=3, Think=3),
        Scores(Natural=2, Marvel=1),
        attacks=(
            Attack("Flare", "Operate", "Natural", kind=Trauma.CHEMICAL, subtype="Fire", percent=50),
        ),
    )
    keeper = Sheet(
        _abilities(Labor=5, Will=3),
        Scores(Correl=2),
        size=1,
        attacks=(Attack("Anchor chain", "Labor", "Correl", Stage.SLOW, 9, percent=70),),
        armor=(mail,),
    )
    deckhand = Sheet(
        _abilities(Labor=3),
        Scores(Focal=1),
        attacks=(Attack("Oar", "Labor", "Focal", subtype="Blunt", percent=35, one_short=15),),
    )
    hound = Sheet(
        Scores(Labor=2, Move=3, Think=1, Sense=4, Will=1),
        Scores(Natural=2),
        size=-1,
        attacks=(Attack("Bite", "Move", "Natural", Stage.QUICK, subtype="Piercing", percent=30),),
        vulnerabilities=Scores(Fire=150),
    )
    foe = Role.ANTAGONIST
    return Fight(
        title="The Toll at Heron Ferry",
        cast=(
            Character(id="isa", name="Isa", sheet=isa),
            Character(id="tam", name="Tam", sheet=tam),
            Character(id="odo", name="Odo", sheet=odo),
            Character(id="wren", name="Wren", sheet=wren),
            Character(id="toll", name="Tollkeeper", role=foe, sheet=keeper),
            *(
                Character(id=f"d{n}", name=f"Deckhand {n}", role=foe, sheet=deckhand)
                for n in (1, 2)
            ),
            *(Character(id=f"h{n}", name=f"Hound {n}", role=foe, sheet=hound) for n in (1, 2, 3)),
        ),
    )


def _abilities(**unusual: int) -> Scores:
    return Scores({name: unusual.get(name, Sheet().abilities[name]) for name in ABILITIES})
