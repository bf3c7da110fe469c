"""The words of StoryHammer's log."""

from tableside.games.storyhammer.model.actions import Hand
from tableside.games.storyhammer.model.cards import ACE
from tableside.games.storyhammer.model.hands import Grade
from tableside.table.log.entries import Mark, Marked
from tableside.table.model.facts import Phrase, Word

VERDICTS = {
    Grade.SUCCESS: "Success",
    Grade.ONE_SHORT: "1 short",
    Grade.TWO_SHORT: "2 short",
    Grade.MISS: "Miss",
    Grade.BOTCH: "Botch",
}


def verdict_on(hand: Hand) -> Word:
    """The table is not told how near a foe came, so their miss may yet be a partial hit."""
    grade = hand.grade or Grade.MISS
    return Word("Falls short" if grade is Grade.MISS and not hand.difficulty else VERDICTS[grade])


def cards_in_words(hand: Hand) -> str:
    if hand.call:
        result = "an Ace" if hand.call.result == ACE else hand.call.result
        return f"their own cards and called {result}"
    shown = [[card.index if hand.real else card.label for card in cards] for cards in hand.cards]
    return " and ".join(map(" ".join, shown))


class Said(Phrase):
    ROUND = Marked(Mark.HEADING, "Round {number} begins.")
    FIGHT_OVER = Marked(Mark.MOMENT, "The fight is over.")
    FIGHT_WON = Marked(Mark.MOMENT, "The fight is over: the party wins.")
    FIGHT_LOST = Marked(Mark.MOMENT, "The fight is over: the party is down.")
    BOTCHED = Marked(Mark.MOMENT, "A botch by {who}: nothing but Aces.")
    DECLARED = "Declared, {speed}: {action}."
    PASSED = "{who} passes."
    PACED = "{action}: {pace}."
    LOST_ACTION = "Never carried out: {action}."
    BEGUN = "{action}."
    DREW = "{who} drew {cards}. {ledger}. {verdict}."
    DREW_SECRETLY = "{who} drew {cards}. {verdict}."
    RESISTING = "{who} tries to resist {attack}."
    DEFENCELESS = "{who} lacks {ability}, and cannot resist."
    OVERCOME = Marked(Mark.MOMENT, "{who} fails to resist {hazard}.")
    PLAYED = "{who} plays {card}. {verdict}."
    OVERRULED = "The Narrator rules for {who}: {verdict}."
    PARTIAL = "{who}: a partial success, {percent}%."
    GLANCED = "{who}: a partial hit."
    WON = "The contest goes to {who}."
    STALEMATE = "Stalemate between {ours} and {theirs}."
    GAVE_UP = "Given up by {who}."
    EARNED = "{who} earns a Perk Card: {card}."
    EARNED_OWN = "{who} earns a Perk Card from their own deck."
    NO_PERKS_LEFT = "{who} earns no Perk Card: every one is already in somebody's hand."
    UNEARNED = "{who} gives back {card}."
    TRAUMA_RULED = "The Narrator sets the trauma to {who} at {amount}."
    WOUNDED = Marked(Mark.CHANGE, "{who} takes {harm}: {left} Vim left.")
    TRAUMA = "{amount} trauma{condition: as @}"
    SUFFERED = Marked(Mark.CHANGE, "{who} suffers {amount} trauma, to {place}.")  # In old logs.
    LOOKS = Marked(Mark.CHANGE, "{who} is hit, and looks {looks}.")
    UNHARMED = "{who} takes no trauma."
    HEALED = Marked(Mark.CHANGE, "{who} gets back {amount} Vim.")
    LOOKS_HEALED = Marked(Mark.CHANGE, "{who} is healed, and looks {looks}.")
    TAKEN_BACK = "The trauma to {who} is taken back."
    OVERKILL = Marked(Mark.MOMENT, "Overkill: {who} dies.")
    OVERKILL_FROM = Marked(Mark.MOMENT, "Overkill: {who} dies, from {cause}.")
    SAVED = Marked(Mark.MOMENT, "{who} is not dead after all.")
    TIME_PASSED = "Time passes: {time}."
    DURATION = "{parts}"
    DAYS = "{count:#day}"
    HOURS = "{count:#hour}"
    MINUTES = "{count:#minute}"
    VIM_CHANGES = "{first}{rest:, *}"
    VIM_CHANGE = "{place} {was} → {now}"
    AFTER_TIME = Marked(Mark.CHANGE, "{who}: {changes}.")
    AWARDED = "{who} earns {points}."
    POINTS = "{experience:#experience point}{flashbacks: and @}"
    FLASHBACKS = "{count:#Flashback Point}"
    ADVANCED = "{who} raises {score} to {to} for {cost} experience, and has {left} left."
    ASKED_TO_ADVANCE = "{who} asks to raise {score} to {to} for {cost} experience."
    NOT_ADVANCED = "{who} keeps their experience for now."
    POINTS_SET = "{who} now has {points}."
    MOVED_VIM = "{who}: {amount} Vim moves from {source} to {destination}."
    LIFE = Marked(Mark.MOMENT, "{who} is {life}.")
    LIFE_FROM = Marked(Mark.MOMENT, "{who} is {life}, from {cause}.")
    LIFE_RULED = Marked(Mark.MOMENT, "The Narrator rules that {who} is {life}.")
