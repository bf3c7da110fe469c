"""The words of Ghostburn's log."""

from tableside.table.log import Phrase, Preparation


class Said(Phrase):
    SET_UP = "Set up: {action}."
    PROPOSED = "Put to the GM: {action}."
    CONFIRMED = "The GM confirms {action}."
    AMENDED = "The GM sets the terms of {action}."
    ROLLED = "{action}. Rolled {roll}. {against}. {outcome}."
    ROLLED_OPPOSED = "{action}. Rolled {roll}. The GM rolled {gm_roll}. {outcome}."
    ROLLED_SECRETLY = "{action}. Rolled {dice}. {outcome}."
    WAIVED = "{action}. The GM waives the roll: {outcome}."
    OVERRULED = "{action}. The GM overrules the roll: {outcome}."
    LUCK_BONUS = "{who} spends Luck for {bonus}, making {total}. {outcome}."
    LUCK_FADE = "{who} spends Luck to turn a Glitch into a Fade."
    LUCK_RESTORED = "Everyone's Luck is restored."
    TRICK_SAVED = Preparation("Saved the trick “{name}”.")
    TRICK_FORGOTTEN = Preparation("Forgot the trick “{name}”.")
    TURN = "Round {round}: it is {who}'s turn."
    TURNS_OVER = "Play is no longer in turns."
    SPENT = "{who} spends {points}."
    RESEATED = "{who} now goes before {other}."
    DAMAGED = "{who} takes {amount} damage: {state}."
    HEALED = "{who} heals {amount}: {state}."
    LOOKS_DAMAGED = "{who} is hit, and looks {looks}."
    LOOKS_HEALED = "{who} heals, and looks {looks}."
