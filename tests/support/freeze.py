"""Writes the fixtures that a format version lacks. It never touches one that exists."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path

from support.monkey import Monkey
from tableside.games import GAMES
from tableside.table.format import formats
from tableside.table.model.gear import Thing
from tableside.table.model.handouts import Handout
from tableside.table.model.pictures import Picture
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.play.check_rules import AddCheck
from tableside.table.play.clock_rules import AddClock
from tableside.table.play.commands import NARRATOR
from tableside.table.play.gear_rules import PARTY, AddThing
from tableside.table.play.handout_rules import PictureScene, WriteHandout
from tableside.table.sharing import links
from tableside.web.screens.campaigns.backup import back_up

FIXTURES = Path(__file__).parents[1] / "fixtures"
MOVES = 70


def spelled_out(value):
    """`value` with its defaults too, so that changing a default shows up as a changed encounter."""
    if is_dataclass(value):
        return {field.name: spelled_out(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: spelled_out(each) for key, each in value.items()}
    return [spelled_out(each) for each in value] if isinstance(value, tuple) else value


def furnishings(game, scene):
    """What random play seldom gets round to."""
    hero, attempt = scene.protagonists[0], game.moves.attempt
    score, picture = next(iter(attempt.scores(scene, hero))), Picture(f"picture-{1:032x}")
    return [
        AddCheck(ReadyCheck("Search", score, attempt.scale(scene).usual, clue="Wet boots.")),
        WriteHandout(Handout(title="A map", picture=picture), show_to=""),
        WriteHandout(Handout(text="He is *lying*."), show_to=hero.id),
        WriteHandout(Handout(text="Not yet.")),
        PictureScene(picture),
        AddThing(PARTY, Thing("Beeswax", 3)),
        AddClock("Dawn"),
    ]


def freeze(game, folder):
    monkey = Monkey(game, seed=1)
    for _ in monkey.moves(MOVES):
        pass
    phone, session = monkey.phone, monkey.session
    phone.app.show_table_view(False)
    for command in furnishings(game, session.encounter):
        phone.app.send(command)
    phone.handle("tap", back_up()["data-tap"])
    view, campaign = session.view(NARRATOR), phone.app.opened.info.campaign
    # Three undo steps show the format as well as sixty would.
    while len(session.past) > 3:
        session.past.popleft()
    phone.app.opened.save()
    expected = {
        "encounter": spelled_out(session.encounter),
        "narrator": spelled_out(view),
        "players": spelled_out(game.snapshot(view)),
        "log_lines": len(list(session.lines(NARRATOR))),
        "undo_steps": len(session.past),
    }
    files = {
        "storage.json": formats.write(phone.browser.storage),
        "backup.json": phone.browser.downloads[-1][1],
        "narrator.link": links.pack(links.for_narrator(game, view, campaign)),
        "players.link": links.pack(links.for_players(game, view, campaign)),
        "expected.json": formats.write(expected),
    }
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    for listing in GAMES:
        if not (folder := FIXTURES / f"v{formats.VERSION}" / listing.key).exists():
            freeze(listing.rules(), folder)
