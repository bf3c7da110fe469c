"""StoryHammer's words, and its rules in brief."""

TERMS: dict[str, str] = {
    "Lead": "A player. Each runs a Protagonist.",
    "Narrator": "Runs the story, the Antagonists and the neutral characters.",
    "Ability": "How many cards a character draws. An average human has 2.",
    "Abilities": "Scores such as Move and Will. Each says how many cards are drawn with it.",
    "Move": "An ability. It adds to Max Vim.",
    "Will": "An ability. It adds to Max Vim.",
    "Communicate": "An ability: its score is the number of cards drawn.",
    "Operate": "An ability: its score is the number of cards drawn.",
    "Sense": "An ability. Where it uses sight, darkness and glare hinder it.",
    "Labor": "An ability. It adds to Max Vim, and resists Physical trauma.",
    "Think": "An ability. It adds to Max Vim, and resists Mental trauma.",
    "Lobe": "A trait that makes some actions easier: Correl, Focal, Marvel or Natural.",
    "Correl": "A lobe. Among other things, it eases Resistance to Physical trauma.",
    "Focal": "A lobe. Among other things, it eases Resistance to Molecular trauma.",
    "Marvel": "A lobe. Among other things, it eases Resistance to Chemical trauma.",
    "Natural": "A lobe. Among other things, it eases Resistance to Mental trauma.",
    "Lobe-of-ease": "The one lobe that suits an action. Its score comes off the difficulty.",
    "Size": "A larger target adds 1 to the difficulty for each class, and a smaller takes 1 off.",
    "Target difficulty": "How hard an action is for an average human.",
    "Difficulty": "What a card must reach, once the lobe and all modifiers are counted.",
    "Surroundings": "Light, noise and ground, which add to a difficulty or take from it.",
    "Probability Deck": "28 cards from Ace to 10, with few high ones. It is whole for each draw.",
    "Result": "The best card drawn. For a group of three, the third best.",
    "1 short": "A result 1 below the difficulty. It may be offered as a 50–75% success.",
    "2 short": "A result 2 below the difficulty. It may be offered as a 25–50% success.",
    "Miss": "A result 3 or more below the difficulty, or an Ace.",
    "Falls short": "A foe did not succeed. How near they came is the Narrator's secret.",
    "Botch": "A hand of nothing but Aces: a failure that also does harm.",
    "Partial success": "A near miss that the Narrator lets partly work. It earns no Perk Card.",
    "Partial hit": "An attack that is 1 or 2 short, and lands for less. It earns no Perk Card.",
    "Perk Card": "Earned by failing. On a later hand, a face card adds 1 and a number joins in.",
    "Perk Deck": "The face cards and the spare high cards: 24 for each Protagonist.",
    "Contest": "Both sides draw. One wins by succeeding while the other fails.",
    "Supporting": "A group adds up its lobes, and needs one good card for each member.",
    "Opposing": "One against one. Each must beat the other's ability and lobe, plus 3.",
    "Complex": "A contest with a group on either side, or both.",
    "Stalemate": "Both sides of a contest succeed, or both fail. They draw again.",
    "Stage": "One part of a round: bided, quick, regular or slow. Its actions are simultaneous.",
    "Declare": "Name one action for the round. Nothing is drawn yet.",
    "Adjust": "With all actions known, each may go faster, go slower or bide.",
    "Resolve": "Draw for the actions, stage by stage.",
    "Speed": "Quick, regular or slow: the stage in which an action is drawn.",
    "Quick": "The speed of one movement. It resolves after bided actions.",
    "Regular": "The speed of two movements. It resolves after quick actions.",
    "Slow": "The speed of three movements or more. It resolves last.",
    "Faster": "One stage sooner, at +1 difficulty.",
    "Slower": "One stage later, at −1 difficulty.",
    "Bide": "Wait a round, then act first at −1, or switch to another action at +1.",
    "Biding": "Doing nothing this round, to act first in the next.",
    "Bided": "Held over from an earlier round. It resolves before all others, at −1.",
    "Dodge": "A quick action. If it succeeds, attacks on the dodger get +1 in later stages.",
    "Dive": "If it succeeds, attacks on the diver get +1 in later stages. It can be at any speed.",
    "Vim": "Health. Max Vim is Move + Think + Will + Labor.",
    "Life Support": "The Vim that keeps a character going. With 1 they fall, and with 0 they die.",
    "Clot": "Where wounds put Vim.",
    "Hunger": "Where going without food puts Vim.",
    "Fatigue": "Where going without rest puts Vim.",
    "Unconscious": "Unable to act, until a round starts with 2 or more in Life Support.",
    "Will-to-Live": "A draw that the Narrator may allow a character who is left with no Vim.",
    "Condition": "Where some attacks put Vim instead, such as Slumber. It never kills.",
    "Device": "Gear that runs on Vim, which can be pulled back at any time, all at once.",
    "Trauma": "Vim that an attack moves: a share of the target's Max Vim.",
    "Kind of trauma": "Physical, Chemical, Mental or Molecular. It sets how a hit is resisted.",
    "Subtype": "A narrower name for trauma, such as Blunt, to which a target may be vulnerable.",
    "Vulnerability": "A percentage by which one subtype of trauma is multiplied.",
    "Resistance": "The target's draw against a hit, at difficulty 10 less a lobe.",
    "Resist": "To draw against a hit, and so take less of its trauma.",
    "Natural 10": "The 10♠. An attack that draws it is resisted at 11.",
    "Armor": "The share of trauma taken when Resistance succeeds, or is 1 or 2 short.",
    "Overkill": "More Clot trauma than Life Support holds: death when the stage ends.",
    "Excess": "Trauma beyond what Life Support held. Any at all is Overkill.",
    "Fells": "Leaves the target with 1 or less in Life Support.",
    "Zone": "A part of the scene, about 3 m across.",
    "Range": "An attack's reach, in zones: Immediate 0, Close 1, Mid 3, Long 7, X Long 15.",
    "Cover": "Added to the difficulty of attacks into a zone from another.",
    "Effect": "Something that lasts on a character. It may deal trauma, or change difficulties.",
    "Grade": "A slope. Its level is added to a draw for changing zone.",
    "Toxic Air": "It calls for Resistance as each round starts, at twice its level plus 4.",
}

RULES: tuple[tuple[str, str], ...] = (
    (
        "The draw",
        "The Narrator names a target difficulty. Take off the lobe-of-ease, and add size and "
        "surroundings. Draw as many cards as the ability: the best must reach the difficulty. An "
        "Ace never counts.",
    ),
    (
        "Falling short",
        "Play Perk Cards after seeing the draw. A result that is still 1 or 2 short may be offered "
        "as a partial success. A failure earns a Perk Card.",
    ),
    (
        "Together and against",
        "A group adds up its lobes and pools its cards, and needs one good card for each member. "
        "In a contest, each side's target is the other's abilities and lobes, plus 3. A side wins "
        "by succeeding while the other fails.",
    ),
    (
        "A round",
        "Everyone declares one action: quick, regular or slow. Each may then go faster at +1, go "
        "slower at −1, or bide. Bided actions resolve first, then quick, regular and slow ones. "
        "Blows and moves land as their stage ends.",
    ),
    (
        "An attack",
        "A hit deals a percentage of the target's Max Vim, times their vulnerability. They draw "
        "Resistance, and armor says how much they take: unarmored, 10% on a success, 75% at 1 "
        "short, 90% at 2 short, and otherwise all. Each step rounds down.",
    ),
    (
        "Vim",
        "Trauma moves Vim out of Life Support. As a round starts, 1 left means unconscious and 0 "
        "means dead. Clot trauma beyond what is left is Overkill, which kills within the round.",
    ),
    (
        "Zones and range",
        "A scene can be split into zones about 3 m across. Immediate range is the same zone, Close "
        "is up to 1 zone away, Mid 3, Long 7 and X Long 15. An attack has a greatest range, and "
        "sometimes a least one.",
    ),
    (
        "Moving",
        "Going to the next zone is a slow action that needs no draw. An average human covers about "
        "two zones in a round. Grade adds its level to a move's difficulty, Clutter adds 1 and "
        "Traction takes 1 off. Slippery, Sticky and Fluid ground, and Toxic Air, call for a draw "
        "at twice their level, plus 4.",
    ),
    (
        "Effects",
        "An effect has a name, and any of these: a number of rounds, trauma in each round, a "
        "modifier to the character's own draws, and a modifier to attacks on them.",
    ),
)
