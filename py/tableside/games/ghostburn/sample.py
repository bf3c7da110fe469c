"""The ready-made encounter: three runners, and a clinic that holds a friend's memories."""

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import Item, Sheet
from tableside.games.ghostburn.tricks import Basis, Trick
from tableside.games.ghostburn.weapons import Group, Weapon
from tableside.table.model.emblems import Colour, Emblem
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores


def sample() -> Scene:
    kit = Sheet(
        _abilities(Presence=3, Awareness=3, Agility=3),
        Scores(Deception=1, Persuade=2, Insight=2, Stealth=1),
        favored="Persuade",
        luck=3,
        weapons=(Weapon("Pocket knife", Group.BLADES, 1),),
    )
    marlo = Sheet(
        _abilities(Presence=1, Awareness=3, Intelligence=5),
        Scores(Perception=1, Hacking=3, Medicine=1),
        favored="Hacking",
        gear=(Item("Patched deck", 2, "Hacking"),),
        augs=(Item("Wrist jack", 1, "Hacking"),),
        luck=2,
        weapons=(Weapon("Holdout pistol", Group.SMALL_ARMS, 3),),
    )
    juno = Sheet(
        _abilities(Agility=4, Strength=3, Resilience=3),
        Scores(Intimidate=1, Firearms=2, Stealth=2, Brawl=2),
        favored="Firearms",
        gear=(Item("Coil pistol", 1, "Firearms"),),
        augs=(Item("Steel knuckles", 2, "Brawl"),),
        weapons=(Weapon("Coil pistol", Group.SMALL_ARMS, 5, burst=8),),
        armor=(Group.BLADES, Group.BLUNT_FORCE),
    )
    chief = Sheet(
        threat=9,
        traits=Scores(Wits=20, Fort=20),
        weapons=(Weapon("Dart gun", Group.SMALL_ARMS, 2),),
        armor=(Group.SMALL_ARMS,),
    )
    orderly = Sheet(
        threat=4, traits=Scores(Wits=14, Fort=14), weapons=(Weapon("Baton", Group.BLUNT_FORCE, 2),)
    )
    vault = Sheet(traits=Scores(Security=26))
    foe = Role.ANTAGONIST
    return Scene(
        title="Night Shift at the Lethe Clinic",
        cast=(
            Character(id="kit", name="Kit", sheet=kit, emblem=Emblem("spy")),
            Character(
                id="marlo", name="Marlo", sheet=marlo, emblem=Emblem("cyborg"), colour=Colour.TEAL
            ),
            Character(
                id="juno", name="Juno", sheet=juno, emblem=Emblem("pistol"), colour=Colour.VIOLET
            ),
            Character(id="chief", name="Night Chief", role=foe, sheet=chief),
            *(Character(id=f"o{n}", name=f"Orderly {n}", role=foe, sheet=orderly) for n in (1, 2)),
            Character(id="vault", name="Memory vault", role=Role.NEUTRAL, sheet=vault),
        ),
        tricks=(
            Trick("Sweet-talk", "Presence", "Persuade", Basis.TRAIT, trait="Wits"),
            Trick("Scan", "Awareness", "Perception", Basis.STATIC, Level.MODERATE),
            Trick("Crack", "Intelligence", "Hacking", Basis.TRAIT, trait="Security", cost=2),
            Trick("Shove", "Strength", "Brawl", Basis.TRAIT, trait="Fort", physical=True),
            Trick("Sneak", "Agility", "Stealth", Basis.OPPOSED, physical=True),
        ),
    )


def _abilities(**unusual: int) -> Scores:
    return Scores(Sheet().abilities, **unusual)
