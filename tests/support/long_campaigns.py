"""Years of play, made by the rules: five-round fights of ten, each with its whole log."""

from dataclasses import replace
from random import Random

from support.policies import next_step
from tableside.games.storyhammer.game import GAME
from tableside.table.play.commands import NARRATOR
from tableside.table.play.session import AnySession, Session
from tableside.table.storage.records import Head, Kind, Record, RecordInfo, Stage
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
    """Each is saved as play would leave it, and then packed as the end of a scene does."""
    fights = [five_rounds(seed) for seed in range(DIFFERENT_FIGHTS)]
    own = Session(GAME, GAME.encounter_type(title="The long road"))
    store.save(Record(own, Head(RecordInfo(campaign, Kind.CAMPAIGN, stage=Stage.PREPARED))))
    for number in range(count):
        fight = fights[number % DIFFERENT_FIGHTS]
        session = Session(GAME, replace(fight.encounter, title=f"Night {number}"))
        session.log = fight.log
        info = RecordInfo(campaign, stage=Stage.FINISHED)
        store.save(Record(session, Head(info, saved_at=1_700_000_000_000 + number * 10**8)))
    store.tidy(sparing="")
