from support.headless import Headless
from tableside.games.story_arc.game import GAME
from tableside.table.spreadsheets.reading import MOST_PROBLEMS


def test_every_unknown_column_is_asked_about_however_many_there_are():
    skills = {f"Lore {n}": n for n in range(1, MOST_PROBLEMS + 10)}
    phone = Headless().begin(GAME)
    phone.open("spreadsheet")
    phone.handle(
        "input", "f-cells", f"Name,{','.join(skills)}\nIsa,{str([*skills.values()])[1:-1]}"
    )
    for at, skill in enumerate(skills):
        menus = [found["name"] for tag, found in phone.controls() if tag == "select"]
        phone.handle("input", menus[at], f"Skill: {skill}")
    *_, (_, add) = phone.controls()
    phone.handle("tap", add["data-tap"])
    assert phone.session.encounter.cast[-1].sheet.skills == skills
