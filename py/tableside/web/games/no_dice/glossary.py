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

RULINGS: tuple[str, ...] = (
    "An action costs 1 Action Point unless the GM says otherwise, which is returned if it is "
    "dropped. Defending is free.",
    "Action Points are counted apart from the Fitness and Will pools, but damage to Fitness "
    "lowers both its pool and physical Action Points.",
    "A new period refills pools and Action Points, and unresolved actions lapse. Only the GM "
    "gives Fate and Inspiration.",
    "A character declares a period's actions before resolving them, so that competition shows.",
    "An Automatic action counts the whole of both pools. If something competes later, it becomes "
    "Manual and loses any ruling, unless the GM has set its Outcome.",
    "A Known action that is not Automatic is Manual. Its points are spent for the period.",
    "A side may bid any points that its pools hold, and the GM may seal a plain number. The points "
    "are spent, and compete with other actions, only from the reveal.",
    "A character with a sealed number cannot draw on their pools until it is revealed. It stands "
    "even if those pools shrink. A player is freed while the NPC who began the contest is hidden.",
    "A character answers a contest that the other side has sealed before beginning another.",
    "Discovering opens the GM's number, and costs an NPC no points. It is paid for before the "
    "player seals, and never refunded. A player's own number cannot be Discoverable.",
    "An effect's modifier is added to its bearer's scores, and to their number in a contest. One "
    "to actions against them comes off the difficulty. A secret effect has no say in whether an "
    "action is Automatic.",
    "Effects deal their damage and count down as a period ends. One that began after an action "
    "was resolved starts with the next period. Those with a count end with the scene.",
    "Damage is divided before its victim draws on their pools again.",
    "Healing takes back damage that is not yet divided, and then mends the Stat that has lost "
    "most.",
    "After the reveal the GM may add Outcome Modifiers or strike points, which stay spent. The GM "
    "says what a tie means.",
    "The same effect again keeps the stronger of each part. A secret one and an open one stay "
    "apart.",
    "When effects end with the scene, the GM chooses whether the rest of their damage lands.",
)
