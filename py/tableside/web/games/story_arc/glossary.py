"""Story Arc's terms and rules in our own words, for the rules screen."""

TERMS: dict[str, str] = {
    "Attribute": "How many dice a character rolls. Strength is one.",
    "Skill": "The number that a die must not go over to score. Jumping is one.",
    "Degree": "One die that scored. The more degrees, the better the action went.",
    "Modifier": "Difficulty, amusement or drama. Each is added to the Skill before the roll.",
    "Difficulty": "Added to the Skill: plus for an easy action, minus for a hard one.",
    "Amusement": "A modifier to the Skill, by which the Narrator rewards a fun action.",
    "Drama": "A modifier to the Skill, by which the Narrator rewards a dramatic action.",
    "Spill": "The part of a penalty that would take the Skill below 1. Each point costs a die.",
    "Contest": "Two or more characters roll, and compare their degrees.",
    "Success chart": "Words for each number of degrees, typed in from the Narrator's book.",
    "Narrator": "Whoever runs the game. They set the modifiers and have the last word.",
}

RULES: tuple[tuple[str, str], ...] = (
    (
        "Rolling",
        "Pick an Attribute and a Skill. Roll as many d20s as the Attribute, and count a degree "
        "for each that is at or under the Skill. A 20 is always a miss.",
    ),
    (
        "Modifiers",
        "Difficulty, amusement and drama are added to the Skill before the roll. An average "
        "action is 0, a very difficult one −8 and an incredibly difficult one −14. The Narrator "
        "chooses every other value.",
    ),
    (
        "Spill",
        "Penalties take the Skill no lower than 1. Each point beyond that takes away a die. If "
        "that leaves no dice, nothing is rolled and the action fails.",
    ),
    (
        "Contests",
        "Everyone rolls with their own scores and modifiers. More degrees beat fewer, the same "
        "number is a tie, and the success chart describes the difference.",
    ),
)
