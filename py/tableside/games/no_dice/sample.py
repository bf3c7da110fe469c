"""The ready-made encounter: three friends, and a bell that must be out of its tower by dawn."""

from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import ORDINARY, STATS, Ability, Sheet
from tableside.table.model.emblems import Colour, Emblem
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores


def sample() -> Scene:
    marit = Sheet(
        _stats(Strength=3, Agility=2, Fitness=3, Smarts=3, Will=2),
        (Ability("Rigging", 3, "Smarts"), Ability("Wrestling", 2, "Strength")),
    )
    jory = Sheet(
        _stats(Agility=4, Fitness=2, Intuition=3, Will=2),
        (Ability("Sneaking", 3, "Agility"), Ability("Locks", 2, "Agility")),
    )
    sabe = Sheet(
        _stats(Fitness=2, Smarts=2, Intuition=2, Will=3, Appearance=4),
        (Ability("Bluffing", 3, "Appearance"), Ability("Town lore", 2, "Smarts")),
    )
    warden = Sheet(
        _stats(Strength=3, Agility=2, Fitness=2, Intuition=3, Will=2),
        (Ability("Watchfulness", 2, "Intuition"), Ability("Cudgel", 3, "Strength")),
    )
    goose = Sheet(_stats(Agility=3, Smarts=0, Will=4), (Ability("Honking", 4, "Will"),))
    foe = Role.ANTAGONIST
    return Scene(
        title="The Borrowed Bell",
        cast=(
            Character(
                id="marit",
                name="Marit",
                sheet=marit,
                reserves=Scores(Fate=1),
                emblem=Emblem("sailor"),
            ),
            Character(
                id="jory",
                name="Jory",
                sheet=jory,
                reserves=Scores(Fate=2),
                emblem=Emblem("adventurer"),
                colour=Colour.TEAL,
            ),
            Character(
                id="sabe",
                name="Sabe",
                sheet=sabe,
                reserves=Scores(Inspiration=2),
                emblem=Emblem("jester"),
                colour=Colour.VIOLET,
            ),
            Character(id="warden", name="Warden", role=foe, sheet=warden),
            Character(id="goose", name="Goose", role=foe, sheet=goose),
        ),
    )


def _stats(**unusual: int) -> Scores:
    return Scores(dict.fromkeys(STATS, ORDINARY), **unusual)
