"""No Dice in brief, for the rules screen."""

_ACTION_POINT = "What actions cost. A period gives physical ones by Fitness, and mental by Will."

TERMS: dict[str, str] = {
    "GM": "The game master, who sets difficulties and has the last word.",
    "NPC": "A character that the GM plays.",
    "Stat": "One of seven scores from 0 to 10. An ordinary human has 1.",
    **dict.fromkeys(("Strength", "Agility"), "A Stat that counts towards hit points."),
    "Fitness": "A Stat that counts towards hit points, and sets physical Action Points.",
    "Will": "The Stat that sets mental Action Points.",
    **dict.fromkeys(("Smarts", "Intuition", "Appearance"), "A Stat that damage does not lower."),
    "Ability": "Something a character has learned, with a score and a Stat that influences it.",
    "Pool": "The points of one Stat or Ability, shared by all that a character does in a period.",
    "Period": "A scene or a combat round. Pools and Action Points refill when the next begins.",
    "Action Point": _ACTION_POINT,
    "AP": f"Action Point. {_ACTION_POINT}",
    "Effort": "Which kind of Action Point an action takes: physical or mental.",
    "Fate": "Points from the GM that can be added to a contest.",
    "Inspiration": "Like Fate: points from the GM that can be added to a contest.",
    "Score": "The points put into an action. On a sheet, the size of a Stat or Ability.",
    "Difficulty": "The number that a score must beat. Higher is harder.",
    "Known": "The player is told the difficulty, and which Stat and Ability apply.",
    "Unknown": "The player is told nothing of the difficulty, so it leads to a contest.",
    "Discoverable": "An Unknown difficulty that becomes Known for a price in Action Points.",
    "Automatic": "A success with no choice to make: the pools beat the difficulty, unrivalled.",
    "Manual": "The player chooses how many points go to each action, and their order.",
    "Double-Blind Contest": "Each side seals a number in secret, and both are revealed together.",
    "Seal": "To commit to a number in a contest. Nobody sees it until the reveal.",
    "Strike": "To rule out points from a pool that did not apply. They stay spent.",
    "Complications": "Points that are taken off a side's number in a contest.",
    "Outcome": "The score less the difficulty: degrees of success or failure, or a tie at 0.",
    "Degree": "One point of difference between the score and the difficulty.",
    "Outcome Modifiers": "Named amounts that the GM adds to an Outcome.",
    "Hit points": "Strength + Agility + Fitness. With none left, a character is unconscious.",
    "Unconscious": "Out of hit points, and unable to act until the GM heals them.",
}

RULES: tuple[tuple[str, str], ...] = (
    (
        "Pools",
        "Nothing is random. Each Stat and Ability is a pool of points, and one period's actions "
        "all draw on the same pools. This is the 2022 edition.",
    ),
    (
        "Known difficulties",
        "When Ability + Stat is more than the difficulty and no other action wants those pools, "
        "the action succeeds Automatically. When actions compete, the player shares the points "
        "among them and picks their order.",
    ),
    (
        "Unknown and Discoverable difficulties",
        "The player learns neither the number nor what applies. Each side seals an Ability and its "
        "Stat, plus any Fate or Inspiration, less Complications. A Discoverable difficulty can be "
        "made Known instead, by paying its price.",
    ),
    ("Outcome", "Take the difficulty from the score. Above 0 succeeds, below 0 fails, 0 ties."),
    (
        "Damage",
        "The victim divides it among Strength, Agility and Fitness, and those pools shrink at "
        "once. With all three empty, they are unconscious.",
    ),
)
