"""What the screens offer, driven without a browser."""

from random import Random

from games.story_arc.playing import CHART, SCENE, jump
from support.filling import enter
from support.headless import Headless
from support.monkey import mutate
from tableside.games.story_arc.actions import Effort
from tableside.games.story_arc.game import GAME
from tableside.games.story_arc.scene import SetChart
from tableside.table.dice.commands import Roll
from tableside.table.model.refusals import Refused


def test_real_dice_are_read_on_the_chart_that_the_narrator_typed():
    phone = Headless().begin(GAME, SCENE)
    phone.tap("More moves")
    phone.tap("Success chart")
    phone.tap("Add label")
    enter(phone, "From degrees", 2)
    enter(phone, "Label", "<b>Stylish</b>")
    for name in ("Save", "Ann", "Act", "Set up", "Real dice"):
        phone.tap(name)
    for name in ("6", "1", "2", "Use these dice"):
        phone.handle(*phone.offered()[name])
    assert "Tap in 1 more die." in phone.text
    for name in ("20", "Use these dice"):
        phone.handle(*phone.offered()[name])
    assert "Ann's Jumping succeeds by 3 degrees: <b>Stylish</b>" in phone.text


def details(table, action):
    phone = Headless().begin(GAME, table.encounter)
    phone.open("action", action)
    return phone.text


def test_a_contest_of_three_shows_odds_that_follow_the_dice_and_then_a_ranking(table):
    action = table.set_up(jump("ann"), jump("ben"), jump("ogre", drama=3))
    table.do(Roll(action, ("ann",), (1, 2, 13, 14)), Roll(action, ("ben",), (1, 19, 20, 20)))
    # Against Ann's 2, the Ogre has four dice at 45%: three or more, exactly two, or fewer.
    shown = details(table, action)
    assert "Ogre, for first placeWin 24.1%Tie 36.8%Lose 39.1%" in shown
    table.do(Roll(action, ("ogre",), (9, 8, 7, 6)))
    shown = details(table, action)
    assert shown.index("1. Ogre") < shown.index("2. Ann") < shown.index("3. Ben")


def test_the_table_gets_contest_odds_against_a_foe_only_once_the_foe_has_rolled(table):
    action = table.set_up(jump("ann", drama=4), jump("ogre"))

    def seen():
        phone = Headless().begin(GAME, table.encounter)
        phone.app.show_table_view(True)
        phone.open("action", action)
        return phone.text

    assert "Win" not in seen()
    table.do(Roll(action, ("ogre",), (1, 2, 3, 20)))
    # Four coins against 3 degrees: 1, 4 and 11 in 16.
    assert "Win 6.2%Tie 25%Lose 68.8%" in seen()


def test_a_damaged_save_is_refused_or_can_be_shown(table):
    table.do(SetChart(CHART))
    table.set_up(jump("ben", difficulty=-8), Effort("ogre"))
    table.contest(against_group=True, ann=1, ben=3, ogre=1)
    rng, shown = Random(0), 0
    for _ in range(400):
        document = table.saved()
        mutate(document["encounter"], rng, [-1, 0, 1, 20, 99, "", "ann", "who", True, None, [], {}])
        try:
            scene = GAME.load(document)
        except Refused:
            continue
        phone = Headless().begin(GAME, scene)
        for action in scene.actions:
            for path in (["amend"], ["dice", action.plan.leader], ["overrule"]):
                phone.open(*path, action.id)
        shown += 1
    assert 20 < shown < 200
