from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from support.headless import Headless
from support.monkey import mutate
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import ABILITIES, SKILLS, Sheet
from tableside.games.ghostburn.tricks import Trick
from tableside.games.ghostburn.turns import StartTurns
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.sharing import links


@pytest.fixture
def saved(group):
    group.do(StartTurns())
    group.roll("kit", "Sneak", "chief", dice=(1, 2, 3, 4))
    group.roll("o1", Trick("Grab"), "kit", level=Level.HARD, dice=(1, 2))
    group.set_up("marlo", "Crack", "vault", gear="Patched deck")
    group.roll("juno", "Shove", "o2", dice=(1, 2))
    return GAME.save(group.encounter)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (("cast", 0, "sheet", "abilities", "Presence"), 9, "Presence: 9 is not a number from 1"),
        (("cast", 0, "sheet", "abilities"), {"Presence": 2}, "all six abilities"),
        (("cast", 0, "sheet", "skills", "Juggling"), 1, "“Juggling” is not a skill"),
        (("cast", 0, "sheet"), None, "scores are missing"),
        (("cast", 3, "sheet", "traits", "Wits"), 15, "Wits: 15 is not 8, 14, 20, 26 or 32"),
        (("cast", 3, "sheet", "threat"), 21, "Threat: 21"),
        (("tricks", 1, "level"), None, "A static trick states its DL"),
        (("actions", 0, "dice", 0), 11, "A d10: 11"),
        (("actions", 0, "gm_dice"), [], "does not fit its trick"),
        (("actions", 0, "plan", "target"), "gone", "who is not here"),
        (("actions", 1, "stakes", "against", "amount"), 21, "no such DL"),
        (("actions", 2, "plan", "who"), "chief", "only a player can make"),
        (("turns", "who"), "chief", "belongs to nobody"),
        (("turns", "spent", "kit"), 4, "3 action points"),
    ],
)
def test_an_impossible_encounter_is_refused_with_its_cause(saved, path, value, reason):
    place = saved["encounter"]
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    with pytest.raises(Refused, match=reason):
        GAME.load(saved)


def test_whatever_loads_can_be_drawn(saved):
    rng, loaded = Random(0), []
    for _ in range(500):
        document = deepcopy(saved)
        mutate(document["encounter"], rng, [None, "", [], {}, 0, 1, -1, 8, 99, True, "kit", "o1"])
        with suppress(Refused):
            loaded.append(GAME.load(document, whole=True))
    assert len(loaded) > 40
    for scene in loaded:
        phone = Headless().begin(GAME, scene)
        for path in (
            ["cast"],
            ["trick", "kit", "0"],
            *(["amend", a.id] for a in scene.actions[-2:-1]),
        ):
            phone.open(*path)
        phone.app.show_table_view(True)
        phone.open()
        assert 'id="middle"' in phone.browser.html


def test_ten_characters_abilities_and_skills_fit_a_short_link(group):
    rng = Random(0)

    def member(name):
        abilities = Scores({ability: rng.randint(1, 5) for ability in ABILITIES})
        skills = Scores(
            {skill: rng.randint(1, 3) for skill in sorted(rng.sample(SKILLS, 4), key=SKILLS.index)}
        )
        sheet = Sheet(abilities, skills, favored=rng.choice(list(skills)), luck=rng.randint(1, 3))
        return replace(group.encounter["kit"], id=name[::-1].lower(), name=name, sheet=sheet)

    names = ["Ashe", "Brin", "Cato", "Dara", "Emil", "Faye", "Gust", "Hale", "Ines", "Joss"]
    scene = GAME.encounter_type(title="Ten runners", cast=tuple(map(member, names)))
    packed = links.pack(links.for_players(GAME, scene, "0123456789ab"))
    assert len(f"https://tableside.example/#/link/{packed}") <= 800
