"""Characters that need no typing: spreads of scores to start a Lead from, and a dozen foes."""

from dataclasses import replace
from functools import cache
from typing import Any

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import Armor, Attack, Sheet, Stage, Trauma
from tableside.table.model.effects import Effect
from tableside.table.model.encounter import Role
from tableside.table.model.gear import Thing
from tableside.table.model.scores import Scores

_QUICK, _REGULAR, _SLOW = Stage.QUICK, Stage.REGULAR, Stage.SLOW
_LEATHER = (Armor(Trauma.PHYSICAL, success=10, one_short=60, two_short=80),)
_MAIL = (Armor(Trauma.PHYSICAL, success=0, one_short=50, two_short=75),)


@cache
def spreads() -> dict[str, Sheet]:
    """Each has five points over the average in abilities, and the five that lobes are allowed."""
    mental = {"kind": Trauma.MENTAL, "subtype": "Sanity"}
    return {
        "Fighter": Sheet(
            _human(Labor=4, Move=3, Will=3, Sense=3),
            Scores(Correl=3, Focal=2),
            attacks=(_attack("Sword", "Labor", "Focal", _REGULAR, 7, 60, subtype="Slash"),),
        ),
        "Scout": Sheet(
            _human(Move=4, Sense=4, Operate=3),
            Scores(Focal=2, Natural=2, Marvel=1),
            attacks=(
                _attack("Bow", "Operate", "Focal", _REGULAR, 7, 70, Range.LONG, subtype="Pierce"),
            ),
        ),
        "Talker": Sheet(
            _human(Communicate=4, Sense=3, Think=3, Move=3),
            Scores(Marvel=2, Natural=2, Correl=1),
            attacks=(_attack("Dagger", "Move", "Marvel", _QUICK, 7, 40, subtype="Pierce"),),
        ),
        "Tinkerer": Sheet(
            _human(Operate=4, Think=4, Labor=3),
            Scores(Correl=2, Focal=2, Natural=1),
            attacks=(_attack("Wrench", "Operate", "Correl", _REGULAR, 7, 50, subtype="Blunt"),),
        ),
        "Mystic": Sheet(
            _human(Will=4, Think=4, Communicate=3),
            Scores(Marvel=3, Natural=1, Focal=1),
            attacks=(_attack("Hex", "Will", "Marvel", _SLOW, 9, 90, Range.MID, **mental),),
        ),
    }


@cache
def foes() -> tuple[Character, ...]:
    """The rank and file come first, and those who can lead a fight last."""
    bolts = Thing("Crossbow bolts", 8, ("Crossbow",))
    venom = {"kind": Trauma.CHEMICAL, "subtype": "Poison", "effect": Effect("Poisoned", 3, 1)}
    dread = {"kind": Trauma.MENTAL, "subtype": "Sanity"}
    return (
        _foe(
            "Cellar rat",
            "Harmless alone, and never alone.",
            Sheet(Scores(Labor=1, Move=3, Think=1, Sense=3, Will=1), size=-2),
            _attack("Gnaw", "Move", "", _QUICK, 6, 20, Range.IMMEDIATE, subtype="Pierce"),
        ),
        _foe(
            "Alley thug",
            "Brave for as long as he is winning.",
            Sheet(_human(Labor=3, Think=1)),
            _attack("Cudgel", "Labor", "", _REGULAR, 7, 40, subtype="Blunt"),
            Thing("Coins", 4),
        ),
        _foe(
            "Candle cultist",
            "Has been promised something, and believes it.",
            Sheet(_human(Will=3), Scores(Marvel=1)),
            _attack("Curved knife", "Will", "Marvel", _REGULAR, 8, 45, subtype="Slash"),
            Thing("Black candle"),
        ),
        _foe(
            "Moor wolf",
            "Waits for whoever falls behind.",
            Sheet(Scores(Labor=2, Move=4, Think=1, Sense=4, Will=2), Scores(Natural=1)),
            _attack("Bite", "Move", "Natural", _QUICK, 8, 45, subtype="Pierce"),
        ),
        _foe(
            "Road bandit",
            "Shoots from the hedge, and then asks for a toll.",
            Sheet(_human(Operate=3, Sense=3), Scores(Focal=1), armor=_LEATHER),
            _attack("Crossbow", "Operate", "Focal", _SLOW, 8, 65, Range.LONG, subtype="Pierce"),
            bolts,
            Thing("Coins", 11),
        ),
        _foe(
            "Barrow skeleton",
            "Still keeps a watch that ended long ago.",
            Sheet(
                Scores(Labor=3, Move=2, Think=1, Sense=2, Will=3),
                Scores(Correl=1),
                vulnerabilities=Scores(Blunt=150, Pierce=50, Poison=0, Sleep=0),
            ),
            _attack("Rusted spear", "Labor", "Correl", _REGULAR, 8, 50, subtype="Pierce"),
        ),
        _foe(
            "Gate guard",
            "Would rather arrest you than fight you.",
            Sheet(_human(Labor=3, Will=3, Sense=3), Scores(Correl=1, Focal=1), armor=_MAIL),
            _attack("Halberd", "Labor", "Focal", _REGULAR, 8, 55, subtype="Slash"),
            Thing("Gate key"),
        ),
        _foe(
            "Rafter spider",
            "Bites once, climbs away, and waits.",
            Sheet(
                Scores(Labor=2, Move=4, Think=1, Sense=3, Will=1),
                Scores(Marvel=2),
                vulnerabilities=Scores(Fire=150),
            ),
            _attack("Fangs", "Move", "Marvel", _QUICK, 9, 40, Range.IMMEDIATE, **venom),
        ),
        _foe(
            "Well ghost",
            "Wants its name remembered. Blades barely trouble it.",
            Sheet(
                Scores(Communicate=3, Labor=1, Move=3, Think=2, Sense=3, Will=4),
                Scores(Marvel=2),
                armor=(Armor(Trauma.PHYSICAL, success=0, one_short=25, two_short=50),),
                vulnerabilities=Scores(Blunt=50, Pierce=50, Slash=50),
            ),
            _attack("Cold whisper", "Will", "Marvel", _SLOW, 9, 60, Range.MID, **dread),
        ),
        _foe(
            "Fen witch",
            "Offers a bargain first, and it is nearly fair.",
            Sheet(_human(Think=4, Will=4, Communicate=4, Labor=1), Scores(Marvel=2, Natural=2)),
            _attack("Marsh fever", "Will", "Natural", _REGULAR, 9, 50, Range.MID, **venom),
            Thing("Healing potion", 2),
        ),
        _foe(
            "Mercenary captain",
            "Fights well, and only for as long as it pays.",
            Sheet(_human(Labor=4, Move=3, Think=3, Will=4), Scores(Correl=2, Focal=2), armor=_MAIL),
            _attack("Longsword", "Labor", "Focal", _REGULAR, 8, 50, subtype="Slash"),
            Thing("Coins", 60),
        ),
        _foe(
            "Quarry troll",
            "Slow to anger, slow to swing, and afraid of fire.",
            Sheet(
                _human(Labor=5, Will=4, Think=1, Operate=1),
                Scores(Correl=2),
                size=2,
                set_max_vim=24,
                armor=_LEATHER,
                vulnerabilities=Scores(Blunt=50, Fire=200),
            ),
            _attack("Stone hammer", "Labor", "Correl", _SLOW, 10, 90, subtype="Blunt"),
        ),
    )


def _human(**unusual: int) -> Scores:
    return Scores({**Sheet().abilities, **unusual})


def _attack(
    name: str,
    ability: str,
    lobe: str,
    speed: Stage,
    difficulty: int,
    percent: int,
    reach: Range = Range.CLOSE,
    **more: Any,
) -> Attack:
    """With both near misses listed, the Narrator is never stopped to rule on one."""
    plain = Attack(name, ability, lobe, speed, difficulty, percent=percent, greatest_range=reach)
    return replace(plain, one_short=percent // 2, two_short=0, **more)


def _foe(name: str, concept: str, sheet: Sheet, attack: Attack, *gear: Thing) -> Character:
    return Character(
        id=name.split()[-1],
        name=name,
        role=Role.ANTAGONIST,
        concept=concept,
        sheet=replace(sheet, attacks=(attack,)),
        gear=gear,
    )
