"""Years of play, made by the rules: five-round fights of ten, each with its whole log."""

from dataclasses import replace
from random import Random

from support.policies import next_step
from tableside.games.storyhammer.game import GAME
from tableside.table.play.commands import NARRATOR
from tableside.table.play.session import AnySession, Session
from tableside.table.storage.campaigns import Details
from tableside.table.storage.records import Head, Record, RecordInfo
from tableside.table.storage.shelf import Shelf
from tableside.table.storage.store import Store

DIFFERENT_FIGHTS = 3


def five_rounds(seed: int) -> AnySession:
    """The sample with weak attacks, so that all ten are still fighting in the fifth round."""
    fight = GAME.sample()
    for each in fight.cast:
        attacks = (replace(a, percent=6, one_short=3, two_short=1) for a in each.scores.attacks)
        sheet = replace(each.scores, attacks=tuple(attacks))
        fight = fight.with_character(replace(each, sheet=sheet))
    session, rng = Session(GAME, fight), Random(seed)
    while session.encounter.round_name != "round 6":
        command = next_step(GAME.moves(session.view(NARRATOR), NARRATOR))
        assert command
        refusal = session.play(command, NARRATOR, rng)
        assert refusal is None
    return session


def add_finished_scenes(store: Store, count: int, campaign: str) -> None:
    """Before the campaign's scene in play. Each is packed, as tidying leaves it."""
    fights, shelf = [five_rounds(seed) for seed in range(DIFFERENT_FIGHTS)], Shelf(store)
    before = shelf.get(campaign)
    assert before
    shelf.store_head(campaign)
    scenes, road = {}, dict[str, int]()
    for number in range(count):
        fight = fights[number % DIFFERENT_FIGHTS]
        session = Session(GAME, replace(fight.encounter, title=f"Night {number}"))
        session.log = fight.log
        head = Head(RecordInfo(campaign), saved_at=1_700_000_000_000 + number * 10**8)
        record = Record(session, head)
        scenes[record.id] = record.raw()
        road |= record.head.history
    after = replace(before, finished=tuple(scenes), details=Details("The long road"), road=road)
    shelf.commit(after, scenes)
