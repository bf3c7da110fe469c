"""A game by itself, for a link or a file."""

from tableside.games.own.description.rules import Rules
from tableside.games.own.game import GAME
from tableside.games.own.scene import UNDESCRIBED, Scene
from tableside.table.format import formats
from tableside.table.format.formats import Document
from tableside.table.model.refusals import require

NOT_A_GAME = "This does not hold a group's own game."


def alone(rules: Rules) -> Document:
    return formats.document(game=GAME.key, rules=formats.plain(rules))


def rules_of(document: Document) -> Rules:
    """From a game that was shared alone, or from any scene of it."""
    require(document.get("game") == GAME.key, NOT_A_GAME)
    if "rules" in document:
        return formats.typed(document["rules"], Rules)
    scene: Scene = GAME.load(document)
    require(scene.rules != UNDESCRIBED, NOT_A_GAME)
    return scene.rules
