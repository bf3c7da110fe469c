"""The ready-made encounter. Both lists of scores are open, so most of these names are ours."""

from tableside.games.story_arc.actions import Effort, Saved
from tableside.games.story_arc.characters import Character, Sheet
from tableside.games.story_arc.scene import Scene
from tableside.table.model.emblems import Colour, Emblem
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores


def sample() -> Scene:
    kit = Sheet(Scores(Agility=5, Strength=3, Wits=3), Scores(Jumping=12, Sneaking=10, Bluffing=7))
    mabel = Sheet(Scores(Wits=5, Agility=2, Strength=2), Scores(Bluffing=13, Noticing=11, Locks=9))
    bram = Sheet(Scores(Strength=6, Agility=2, Wits=2), Scores(Wrestling=12, Jumping=7, Baking=15))
    butler = Sheet(Scores(Wits=4, Agility=3, Strength=2), Scores(Noticing=14, Wrestling=6))
    footman = Sheet(Scores(Strength=4, Agility=3, Wits=2), Scores(Wrestling=9, Noticing=7))
    leap = Saved("Leap", Effort("", "Agility", "Jumping"))
    locks = Saved("Pick a lock", Effort("", "Agility", "Locks"))
    bluff = Saved("Bluff", Effort("", "Wits", "Bluffing"), is_contest=True)
    heave = Saved("Heave", Effort("", "Strength", "Wrestling"))
    foe = Role.ANTAGONIST
    return Scene(
        title="The Wedding Cake Job",
        cast=(
            Character(id="kit", name="Kit", sheet=kit, saved=(leap,), emblem=Emblem("thief")),
            Character(
                id="mab",
                name="Mabel",
                sheet=mabel,
                saved=(bluff, locks),
                emblem=Emblem("woman"),
                colour=Colour.PINK,
            ),
            Character(
                id="bram",
                name="Bram",
                sheet=bram,
                saved=(heave,),
                emblem=Emblem("brute"),
                colour=Colour.ORANGE,
            ),
            Character(id="but", name="Butler", role=foe, sheet=butler),
            *(Character(id=f"f{n}", name=f"Footman {n}", role=foe, sheet=footman) for n in (1, 2)),
        ),
    )
