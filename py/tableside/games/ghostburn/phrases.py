"""The words of Ghostburn's log."""

from tableside.table.log.entries import Mark, Marked, Preparation
from tableside.table.model.facts import Phrase


class Said(Phrase):
    ROLLED = "{action}. Rolled {roll}. {against}. {outcome}."
    ROLLED_OPPOSED = "{action}. Rolled {roll}. The GM rolled {gm_roll}. {outcome}."
    GRADED = "{grade} ({mode})"
    WORKING = "{dice}{terms:, *} = {total}"
    LEVEL = "{label}: {start}{shifts:, *}{level: = @}"
    SHIFT = "{label} {by}"
    ROLLED_SECRETLY = "{action}. Rolled {dice}. {outcome}."
    GLITCH = Marked(Mark.MOMENT, "A Glitch for {who}.")
    WAIVED = "{action}. The GM waives the roll: {outcome}."
    OVERRULED = "{action}. The GM overrules the roll: {outcome}."
    LUCK_BONUS = "{who} spends Luck for {bonus:+}, making {total}. {outcome}."
    LUCK_FADE = "{who} spends Luck to turn a Glitch into a Fade."
    LUCK_RESTORED = "Everyone's Luck is restored."
    TRICK_SAVED = Preparation("Saved the trick “{name}”.")
    TRICK_FORGOTTEN = Preparation("Forgot the trick “{name}”.")
    ROUND = Marked(Mark.HEADING, "Round {round} begins, with {who}'s turn.")
    TURN = "Round {round}: it is {who}'s turn."
    TURNS_OVER = "Play is no longer in turns."
    SPENT = "{who} spends {points:#action point}."
    RESEATED = "{who} now goes before {other}."
    HEALTH = "{left} of {most} hit points{mark:, @}"
    DAMAGED = Marked(Mark.CHANGE, "{who} takes {amount} damage: {state}.")
    HEALED = Marked(Mark.CHANGE, "{who} heals {amount}: {state}.")
    LOOKS_DAMAGED = Marked(Mark.CHANGE, "{who} is hit, and looks {looks}.")
    LOOKS_HEALED = Marked(Mark.CHANGE, "{who} heals, and looks {looks}.")
    FALLEN = Marked(Mark.MOMENT, "{who} is {mark}.")
    FELLED = Marked(Mark.MOMENT, "{who} is {mark}, from {cause}.")
    TAKEN_BACK = "That is taken back. {who} has {state}."
    LOOKS_TAKEN_BACK = "That is taken back. {who} looks {looks}."
    SLIPS = "{who} slips further: {marks:#mark}, and more than {most} is death."
    STABLE = Marked(Mark.MOMENT, "{who} is stable, with 1 hit point.")
    DIED = Marked(Mark.MOMENT, "{who} dies of their wounds.")
    FIGHT_WON = Marked(Mark.MOMENT, "Every opponent in sight is Defeated.")
    FIGHT_LOST = Marked(Mark.MOMENT, "The whole party is Dying.")
