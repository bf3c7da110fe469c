"""A whole fight by a Narrator whose phone reloads in each form, and whose thumb taps twice."""

from playwright.sync_api import expect

from games.storyhammer.playing import foe, lead
from support.driver import ONLOOKER
from support.fingers import double_tap
from support.steps import log_lines, next_step, reach, stored, tap, token
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import Attack
from tableside.table.sharing import links
from tableside.table.storage.store import PREFIX, Store

SECRET = "Vampire"


class Narrator:
    def __init__(self, page):
        self.page = page

    def saved(self):
        record_id = self.page.url.partition("#/e/")[2].partition("/")[0]
        return Store(stored(self.page, PREFIX)).load(record_id, GAME).session

    def twice(self, button, *, moves):
        before = len(self.saved().past)
        double_tap(reach(self.page, button) if isinstance(button, str) else button)
        assert len(self.saved().past) == before + moves, button

    def opens(self, *buttons):
        for button in buttons:
            self.twice(button, moves=0)

    def makes(self, *buttons):
        """Each is one move, after which the table's log still keeps the secret."""
        for button in buttons:
            self.twice(button, moves=1)
            assert SECRET not in " ".join(line.text for line in self.saved().lines(ONLOOKER))

    def reloads(self):
        content = self.page.locator("#content")
        values = "(all) => all.map((field) => [field.name, field.value, field.checked])"
        words, fields = content.text_content(), content.locator("input, select")
        before = fields.evaluate_all(values)
        self.page.reload()
        expect(content).to_have_text(words)
        assert fields.evaluate_all(values) == before


def test_a_fight_with_a_hidden_foe_survives_reloads_and_double_taps(page, site_url):
    ann = lead("Ann", Labor=6, attacks=(Attack("Maul", difficulty=2, percent=400),))
    fight = Fight(title="Test", cast=(ann, foe("Ox", attacks=(Attack("Slap", percent=10),))))
    page.goto(f"{site_url}#/link/{links.pack(links.for_narrator(GAME, fight, 'test'))}")
    page.wait_for_url("**/#/e/*")
    narrator = Narrator(page)

    narrator.opens("Cast", "Add character")
    page.get_by_label("Name", exact=True).fill(SECRET)
    page.get_by_role("radio", name="Antagonist").check()
    narrator.reloads()
    narrator.twice("Save", moves=1)
    narrator.makes(f"Hide {SECRET}")

    narrator.opens("Play", token(page, SECRET), "Other action")
    page.get_by_role("spinbutton", name="Target difficulty").fill("4")
    narrator.reloads()
    narrator.makes("Real cards")
    tap(page, "9", "2")
    narrator.reloads()
    narrator.makes("Reveal", "Start a fight")

    narrator.opens(token(page, SECRET), "Other action")
    page.get_by_role("radio", name="Dodge").check()
    narrator.reloads()
    narrator.makes("Declare")
    for attacker, target in [("Ox", "Ann"), ("Ann", "Ox")]:
        narrator.opens(token(page, attacker))
        narrator.makes(token(page, target))
    while narrator.saved().encounter.round.number == 1:
        narrator.makes(next_step(page))

    narrator.opens(token(page, SECRET), "Hurt or heal")
    page.get_by_role("spinbutton", name="Amount").fill("30")
    narrator.reloads()
    narrator.makes("Hurt")
    while narrator.saved().encounter.round:
        narrator.makes(next_step(page))

    narrator.opens("Log")
    expect(log_lines(page).filter(has_text=f"{SECRET} drew")).to_have_count(2)
    narrator.opens("Table's view")
    expect(log_lines(page).filter(has_text="Ann drew").first).to_be_visible()
    assert SECRET not in page.locator("#app").inner_html()
