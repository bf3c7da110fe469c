"""The games' rules and odds. Listing a game here imports nothing of it."""

from importlib import import_module
from typing import NamedTuple

from tableside.table.model.refusals import Refused
from tableside.table.play.game import AnyGame


class Listing(NamedTuple):
    key: str
    title: str
    emblem: str
    blurb: str
    setup: str = ""
    """The address at which the game is described, if a campaign cannot start without that."""

    @property
    def package(self) -> str:
        """The name of its folders in `games` and `web`."""
        return self.key.replace("-", "_")

    def rules(self) -> AnyGame:
        game: AnyGame = import_module(f"{__name__}.{self.package}.game").GAME
        return game


GAMES = (
    Listing(
        "storyhammer", "StoryHammer", "cards", "Draw cards, and beat the difficulty with your best."
    ),
    Listing(
        "ghostburn", "Ghostburn", "cyborg", "Roll 2d10, and see which range the total lands in."
    ),
    Listing("story-arc", "Story Arc", "dice", "Roll d20s under your Skill, and count the degrees."),
    Listing(
        "no-dice", "No Dice", "coins", "Spend from pools, and seal secret bids. The 2022 edition."
    ),
    Listing(
        "own",
        "Your own game",
        "quill",
        "Describe its dice on a form, and get all the odds.",
        "#/own",
    ),
)


def find(key: object) -> Listing:
    for listing in GAMES:
        if listing.key == key:
            return listing
    raise Refused("This is for a game that this Tableside does not play.")
