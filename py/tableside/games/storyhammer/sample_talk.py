"""The sample's second scene, which has no fight in it: who was the toll being gathered for?"""

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import Sheet
from tableside.table.model.clocks import Clock
from tableside.table.model.emblems import Emblem
from tableside.table.model.encounter import Role
from tableside.table.model.handouts import Handout
from tableside.table.model.notes import Note
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.scores import Scores


def sample_talk() -> Fight:
    abilities = Sheet().abilities
    keeper = Sheet(abilities.plus("Communicate", 2).plus("Will", 1), Scores(Correl=1))
    clerk = Sheet(abilities.plus("Think", 2), Scores(Focal=1))
    return Fight(
        title="Supper at the Eel Pot",
        cast=(
            Character(
                id="maud", name="Maud", role=Role.NEUTRAL, sheet=keeper, emblem=Emblem("woman")
            ),
            Character(
                id="clerk", name="The clerk", role=Role.NEUTRAL, sheet=clerk, emblem=Emblem("hood")
            ),
        ),
        notes=(
            Note(
                "**Maud** keeps the inn, and fears for her brother. **The clerk** came for the"
                " toll money. Fill the clock on each failure: when it is full, he slips away."
            ),
        ),
        handouts=(
            Handout(
                id="supper",
                text="Rain on the shutters, eel stew on the fire. The talk stops as you come in.",
            ),
        ),
        clocks=(Clock("leaving", "The clerk leaves"),),
        checks=(
            ReadyCheck(
                "Watch the clerk",
                "Sense",
                7,
                "Focal",
                clue="He has ordered two suppers, and keeps looking at the cellar door.",
            ),
            ReadyCheck(
                "Win Maud over",
                "Communicate",
                8,
                clue="The true ferryman is her brother. He is locked in the cellar below.",
                for_all=True,
            ),
        ),
    )
