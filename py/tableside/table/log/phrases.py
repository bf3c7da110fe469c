"""The words of the log for what happens to a cast, which `disclosure` also reads."""

from tableside.table.log.entries import Mark, Marked, Preparation
from tableside.table.model.facts import Phrase


class Said(Phrase):
    JOINED = Preparation("{who} joins the cast.")
    EDITED = Preparation("{who}'s sheet is edited.")
    EDITED_THUS = Preparation("{who}'s sheet is edited: {changes}.")
    PLAYER_EDITED = "{who}'s sheet changes: {changes}."
    RENAMED = Preparation("{was} is now called {who}.")
    REVEALED = "{who} is revealed."
    HIDDEN = Preparation("{who} is hidden from the table.")
    LEFT = Preparation("{who} leaves the cast.")
    WENT_AWAY = "{who} is away."
    CAME_BACK = "{who} is back with the party."
    MEMBER_FORGOTTEN = Preparation("{name} is no longer kept.")
    RETITLED = Preparation("The scene is now “{title}”.")
    ANNOTATED = Preparation("The notes on {who} are edited.")
    REMARKED = Marked(Mark.REMARK, "{text}")
    REMARKED_SECRETLY = Preparation("Secret: {text}")
    PLAYER_REMARKED = "{who} writes: “{words}”"
    SHOWN_ANYWAY = Preparation("Shown to the table anyway: {text}")
    NO_SECRET = Preparation("The name “{name}” is no longer a secret.")
    UPDATED = "The snapshot is updated from a link."
    LOST = "Part of the log could not be read."
