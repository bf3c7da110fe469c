"""Ghostburn's terms and rules in brief, for looking up at the table."""

from tableside.games.ghostburn.levels import SPAN, Level
from tableside.games.ghostburn.sheets import SKILLS_OF
from tableside.table.model.words import listed

TERMS: dict[str, str] = {
    **{
        name: f"An ability. Its skills are {listed(own)}." for name, own in SKILLS_OF.items() if own
    },
    "Resilience": "An ability with no skills. With Strength, it sets hit points.",
    **{
        skill: f"A skill, rolled with {ability} unless the GM says otherwise."
        for ability, skills in SKILLS_OF.items()
        for skill in skills
    },
    **{
        level.name.capitalize(): f"The DL whose range is {level} to {level + SPAN - 1}."
        for level in Level
    },
    "Trick": "Anything that a character tries that takes a roll.",
    "GM": "The game master, who runs the world and has the last word.",
    "NPC": "A character that the GM plays.",
    "Device": "A lock, terminal or other thing that has Security and never rolls.",
    "Ability": "One of six scores. Every player's roll adds one.",
    "Skill": "Training that adds up to +3. A roll can use one.",
    "Favored skill": "The skill on whose rolls Luck adds +3 instead of +2.",
    "Gear": "Equipment that adds up to +3. A roll can use one piece.",
    "Aug": "An augment that adds up to +3. A roll can use one.",
    "DL": "Difficulty Level: Easy (8), Moderate (14), Hard (20), Severe (26) or Extreme (32).",
    "Difficulty Level": "How hard a trick is: the range that its total must reach. DL for short.",
    "Trivial": "Totals of 2 to 7. No trick has this DL; it only helps to read outcomes.",
    "Static": "The trick states its own DL.",
    "Trait": "A target's Wits, Fort or Security, written as the DL of tricks against it.",
    "Wits": "The trait that resists tricks on an NPC's mind.",
    "Fort": "The trait that resists tricks on an NPC's body.",
    "Security": "The trait that resists tricks on a device.",
    "Improvised": "No trick fits, so the GM picks the DL.",
    "Opposed": "The player and the GM both roll, and the gap between the totals decides.",
    "Threat": "The one bonus that an NPC adds to its rolls. It also sets its hit points.",
    "Level shift": "A circumstance that moves the DL by whole levels. Shifts add up.",
    "Cool Success": "The trick works, and brings a benefit.",
    "Success": "The trick works.",
    "Fade": "The trick works, but brings a complication.",
    "Glitch": "The trick fails, and brings a complication.",
    "Failure": "The trick fails. Only a Basic roll has this outcome.",
    "Upgraded": "The roll's outcome is one better.",
    "Downgraded": "The roll's outcome is one worse.",
    "Basic": "A roll that either succeeds or fails, with nothing between.",
    "Luck": "Points spent after a roll, to raise its total or turn a Glitch into a Fade.",
    "Action point": "What a character spends to do things on their turn. They have three.",
    "Round": "One turn for each player, and then one for the GM.",
    "Hit point": "What damage takes away. As they run low, tricks get harder.",
    "Grazed": "A foe that has taken damage, but too little to hinder it.",
    "Wounded": "Down to half their hit points: physical tricks are one level harder.",
    "Severely Wounded": "Down to a quarter of their hit points, and hindered as if Wounded.",
    "Death's Door": "Down to an eighth of their hit points: every trick is one level harder.",
    "Dying": "A player's character with no hit points left. They are unconscious.",
    "Dying roll": "A Basic Resilience roll at Moderate. Each failure adds a mark.",
    "First Aid": "A Medicine trick that brings someone round. Their Resilience sets its DL.",
    "Armor": "It lowers damage one step, against the groups of weapon that it is rated for.",
    "Hurt": "An NPC down to half its hit points: its tricks are one level harder.",
    "Defeated": "An NPC down to a tenth of its hit points. It cannot roll.",
}

RULES: tuple[tuple[str, str], ...] = (
    (
        "Rolling a trick",
        "Roll 2d10 and add an ability. One skill, one piece of gear and one aug may each add "
        "up to 3 more.",
    ),
    (
        "Difficulty Levels",
        "Each DL covers six totals, starting at its number. It comes from the trick, from the "
        "target's trait or from the GM. On social tricks a friendly target lowers it a level and "
        "a hostile one raises it; partial cover raises it too.",
    ),
    (
        "Outcomes",
        "Landing in the DL's range is a Success, and anywhere higher a Cool Success. The range "
        "just below is a Fade, which still works. Lower than that is a Glitch. Two 10s are a Cool "
        "Success whatever the DL.",
    ),
    (
        "Opposed rolls",
        "The GM rolls 2d10 and adds the NPC's Threat. The player Glitches if behind and Fades on "
        "a tie. A lead of 1 to 5 is a Success, and a bigger one a Cool Success.",
    ),
    (
        "Luck",
        "Once the dice are down, a point adds 2, or 3 with the favored skill. It can instead make "
        "a Glitch a Fade. Luck comes back whenever the group meets.",
    ),
    (
        "Turns",
        "Players go in seat order, and the GM last. A turn has three action points.",
    ),
    (
        "Harm",
        "Hit points are 5 × (Strength + Resilience), or 5 × an NPC's Threat. Losing them brings "
        "marks such as Wounded, which make tricks harder. Tableside adds those for you.",
    ),
    (
        "Attacks",
        "A weapon deals its base on a Fade, twice that on a Success and five times on a Cool "
        "Success. A melee weapon's base includes Strength. Attacks are Moderate, but Burst Fire is "
        "Hard and Full Auto Severe.",
    ),
    (
        "Dying",
        "Someone who falls starts with one mark, and makes a dying roll on each of their turns. "
        "More marks than Resilience is death. A success, or First Aid, gives them 1 hit point.",
    ),
)
