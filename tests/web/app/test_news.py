"""What a screen reader is told."""

from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.table.play.cast import Hide, Retitle


def give(phone, command):
    page = phone.app.current.page(phone.app.actor, {})
    phone.handle("tap", page.sending(command)["data-tap"])


def test_each_move_is_announced_once_and_so_is_its_undoing():
    phone = Headless().begin(GAME)
    give(phone, Retitle("Dawn"))
    give(phone, Retitle("Dusk"))
    phone.open("cast")
    phone.session.undo()
    phone.handle("redraw")
    assert list(filter(None, phone.browser.announced)) == [
        "The scene is now “Dawn”.",
        "The scene is now “Dusk”.",
        "Undone: The scene is now “Dusk”.",
    ]


def test_the_narrators_news_is_wiped_before_the_phone_is_passed():
    phone = Headless().begin(GAME)
    give(phone, Hide("toll", True))
    phone.app.show_table_view(True)
    phone.handle("redraw")
    assert phone.browser.announced[-2:] == ["Tollkeeper is hidden from the table.", ""]


def test_the_view_kept_for_the_next_start_is_the_tables():
    phone = Headless().begin(GAME)
    give(phone, Hide("toll", True))
    phone.handle("rest")
    kept = phone.browser.storage["tableside/last-view"]
    assert "Tollkeeper" in phone.text
    assert "Deckhand 1" in kept
    assert "Tollkeeper" not in kept
