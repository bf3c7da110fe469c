"""The words of Story Arc's log."""

from tableside.table.log.entries import Mark, Marked
from tableside.table.model.facts import Phrase


class Said(Phrase):
    DECLARED = "Declared: {action}."
    ROLLED = "{who} rolled {dice}. {ledger}. {verdict}."
    ROLLED_SECRETLY = "{who} rolled {dice}. {verdict}."
    REAL = "{first}{rest:, *} on real dice"
    DEGREES = "{degrees:#degree}{label:: @}"
    NO_DICE = "{who} has no dice, and fails without a roll. {ledger}."
    NO_DICE_SECRETLY = "{who} fails without a roll."
    SWEEP = Marked(Mark.MOMENT, "All {count} of {who}'s dice score.")
    BLANK = Marked(Mark.MOMENT, "Not one of {who}'s {count} dice scores.")
    WAIVED = "The Narrator waives the roll for {who}, and rules {verdict}."
    OVERRULED = "The Narrator overrules the result for {who}, and rules {verdict}."
    CONTEST = "{outcome}{margins:. *}."
    TALLY = "{who}: {won} won, {tied} tied, {lost} lost"
    WINS = "{who} wins"
    TIE_FOR_FIRST = "{who} tie for first"
    ALL_TIE = "A tie"
    TIE = "{who} tie"
    BEATS = "{who} beats {other} by {margin:#degree}{label:: @}"
    BEAT = "{who} beat {other} by {margin:#degree}{label:: @}"
    POOL = "{skill}; {attribute} {score} = {dice:#die/dice}"
    SPILT = "{skill}, stops at 1; {attribute} {score}, Spill {spill} = {dice:#die/dice}"
    CHARTED = "The Narrator sets the success chart."
