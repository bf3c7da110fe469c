"""The live protocol over a network that loses, repeats, reorders and replays its messages."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from support.acting import act
from support.seeds import seeds
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.vim import LIFE_SUPPORT, Place, Use
from tableside.games.storyhammer.rules.wounds import MoveVim
from tableside.table.log.entries import Line
from tableside.table.model.notes import Note
from tableside.table.model.refusals import Refused
from tableside.table.play import edits
from tableside.table.play.cast import Copy, Edit, Hide, Remove, Retitle
from tableside.table.play.commands import NARRATOR, Actor
from tableside.table.play.game import write_command
from tableside.table.play.session import Session
from tableside.table.sharing import links
from tableside.table.sharing.live import messages, pieces, wishes
from tableside.table.sharing.live.company import Company
from tableside.table.sharing.live.guest import Guest
from tableside.table.sharing.live.host import MOST_PHONES, Host
from tableside.table.sharing.live.messages import PendingRequest, TableState, Wish


class Room:
    """A Narrator, their guests, and the messages on their way between them."""

    is_between_scenes = False

    def __init__(self, *players):
        self.session, self.seats, self.now = Session(GAME, GAME.sample()), {}, 0.0
        self.in_flight, self.history, self.answers, self.guests = [], [], [], {}
        self.submitted, self.company, self.spare = 0, Company(), None
        self.restart()
        for who in players:
            self.arrive(who)
            self.run(who, take=who)

    def restart(self):
        self.host = Host(self, lambda: self.now)
        self.host.publish()

    def arrive(self, name, pending=None):
        def send(text):
            self.in_flight.append(("up", name, text))

        self.guests[name] = Guest(send, lambda: self.now, pending)

    def reseat(self, seats):
        self.seats = seats

    def regroup(self, company):
        self.company = company

    def play(self, command, actor, command_id):
        if refusal := self.session.play(command, actor, Random(0), command_id):
            raise Refused(refusal.reason)

    def send(self, phone, text):
        self.in_flight.append(("down", phone, text))

    def deliver(self, message):
        way, name, text = message
        self.history.append(message)
        if way == "up":
            self.host.receive(name, text)
        elif answer := self.guests[name].receive(text):
            self.answers.append(answer)

    def wait(self, seconds):
        self.now += seconds
        for guest in self.guests.values():
            guest.tick()

    def settle(self):
        for _ in range(3):
            self.wait(messages.PING_EVERY)
            while self.in_flight:
                self.deliver(self.in_flight.pop(0))

    def idle(self, seconds):
        """Each phone's messages, and the Narrator's, counting those of one moment as one."""
        sent = 0
        for _ in range(seconds):
            self.wait(1)
            self.host.tick()
            while self.in_flight:
                batch, self.in_flight = self.in_flight, []
                ways = [way for way, _, _ in batch]
                sent += ways.count("up") + ("down" in ways)
                for message in batch:
                    self.deliver(message)
        return sent

    def misbehave(self, rng, who):
        """One step on a bad network, with now and then a reload at either end."""
        dice = rng.random()
        if dice < 0.01:
            self.restart()
        elif dice < 0.02:
            self.arrive(who, self.guests[who].pending)
        elif dice < 0.13:
            self.wait(1)
        elif dice < 0.25:
            self.deliver(rng.choice(self.history))
        elif self.in_flight:
            message = self.in_flight.pop(rng.randrange(len(self.in_flight)))
            if dice < 0.9:
                self.deliver(message)

    def submit(self, name, command=None, **pending):
        text = json.dumps(write_command(command)) if command else ""
        self.submitted += 1
        self.guests[name].submit(PendingRequest(f"e{self.submitted}", text, **pending))

    def run(self, name, command=None, **pending):
        self.submit(name, command, **pending)
        self.settle()
        return self.answers[-1].refusal

    def narrate(self, command):
        assert self.session.play(command, NARRATOR, Random(0)) is None
        self.host.publish()

    def seen_by(self, name):
        return GAME.load(messages.unpack_view(self.guests[name].packed)[0])


def charge(who):
    """A move that shows how many times it was made."""
    return MoveVim(who, LIFE_SUPPORT, Place(Use.DEVICE, "Lamp"), 1)


@pytest.mark.parametrize("longest_piece", [pieces.LONGEST_PIECE, 250])
@pytest.mark.parametrize("seed", seeds(12))
def test_every_move_lands_once_and_no_phone_goes_back_whatever_the_network_does(
    seed, longest_piece, monkeypatch
):
    monkeypatch.setattr(pieces, "LONGEST_PIECE", longest_piece)
    rng, players = Random(seed), ("isa", "tam", "odo")
    room, sent, newest = Room(*players), dict.fromkeys(players, 0), dict.fromkeys(players, 0)
    for _ in range(600):
        who, dice = rng.choice(players), rng.random()
        if dice < 0.06 and room.guests[who].pending is None and sent[who] < 8:
            room.submit(who, charge(who))
            sent[who] += 1
        else:
            room.misbehave(rng, who)
        if room.guests[who].packed:
            moves = sum(character.vim.spent for character in room.seen_by(who).cast)
            assert moves >= newest[who]
            newest[who] = moves
    room.settle()
    assert min(sent.values()) > 0
    assert {who: room.session.encounter[who].vim.spent for who in players} == sent
    assert all(room.seen_by(who) == room.session.view(Actor(frozenset())) for who in players)


def test_a_move_is_seen_though_the_reply_to_its_duplicate_arrives_first():
    room = Room("isa")
    room.submit("isa", charge("isa"))
    request = room.in_flight.pop()
    room.deliver(request)
    room.deliver(request)
    while room.in_flight:
        room.deliver(room.in_flight.pop())
    assert (room.guests["isa"].pending, room.seen_by("isa")["isa"].vim.spent) == (None, 1)


def test_phones_follow_a_restored_backup_back_to_its_older_state():
    room = Room("isa")
    for _ in range(3):
        room.run("isa", charge("isa"))
    stale = list(room.history)
    room.session = Session(GAME, GAME.sample())
    room.restart()
    room.settle()
    for message in stale:
        room.deliver(message)
    room.settle()
    assert room.seen_by("isa")["isa"].vim.spent == room.session.encounter["isa"].vim.spent == 0


def test_a_phone_acts_only_for_its_own_seat():
    room = Room("isa", "tam")
    room.arrive("tv")
    assert room.run("isa", charge("tam")) == "That move is not yours to make."
    assert room.run("isa", Remove("toll")) == "That move is not yours to make."
    assert room.run("isa", take="tam") == "Someone else has that seat."
    assert room.run("isa", take="toll") == "That character is not there to be played."
    assert room.run("tv", charge("odo")) == "Pick a character first."
    room.run("isa", leave="tam")
    assert (room.seats, room.session.revision) == ({"isa": "isa", "tam": "tam"}, 0)


def test_a_secret_move_sends_nothing():
    room = Room("isa")
    keeper = room.session.encounter["toll"]
    room.narrate(Edit(replace(keeper, sheet=GAME.sample()["d1"].sheet)))
    assert not room.in_flight
    room.narrate(Retitle("Seen by all"))
    assert len(room.in_flight) == 1


def test_hiding_takes_a_foe_out_of_a_phones_log_and_what_follows_is_silent():
    room = Room("isa")

    def on_the_phone():
        room.settle()
        return str(messages.unpack_view(room.guests["isa"].packed))

    act(room.session, "toll", "isa")
    assert "Tollkeeper drew" in on_the_phone()
    room.narrate(Hide("toll", True))
    assert "Tollkeeper" not in on_the_phone()
    room.narrate(Copy("d1", hidden=True))
    room.narrate(Edit(replace(room.session.encounter["toll"], name="Troll")))
    room.narrate(Remove("toll"))
    room.session.undo()
    room.host.publish()
    assert not room.in_flight


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{",
        json.dumps({"protocol": messages.PROTOCOL}),
        json.dumps({"protocol": messages.PROTOCOL, "message": {"count": "1"}}),
        "[" * 9999,
        " " * 40_000,
    ],
    ids=lambda text: text[:20],
)
def test_nonsense_is_dropped_at_both_ends(text):
    room = Room("isa")
    room.deliver(("up", "isa", text))
    room.deliver(("down", "isa", text))
    assert not room.in_flight
    assert room.run("isa", charge("isa")) == ""


def test_a_phone_on_another_protocol_is_told(monkeypatch):
    room = Room("isa")
    room.wait(messages.PING_EVERY)
    with monkeypatch.context() as newer:
        newer.setattr(messages, "PROTOCOL", 99)
        room.deliver(room.in_flight.pop())
    room.deliver(room.in_flight.pop())
    assert room.guests["isa"].other_protocol == 99


def test_silence_shows_at_both_ends():
    room = Room("isa")
    assert (room.host.present, room.guests["isa"].state) == ({"isa"}, TableState.OPEN)
    for _ in range(int(messages.SILENT_AFTER)):
        room.wait(1)
    assert (room.host.present, room.guests["isa"].state) == (set(), TableState.AWAY)


def test_a_phone_that_slept_does_not_blame_the_narrator():
    room = Room("isa")
    room.wait(3600)
    assert room.guests["isa"].state is TableState.OPEN


def test_a_crowd_of_watchers_cannot_push_out_a_seated_phone():
    room = Room("isa")
    for number in range(2 * MOST_PHONES):
        room.arrive(f"tv{number}")
    room.settle()
    assert len(room.host.present) == MOST_PHONES
    assert sum(guest.state is TableState.FULL for guest in room.guests.values()) == MOST_PHONES + 1
    assert room.run("isa", charge("isa")) == ""


def test_a_phone_that_was_forgotten_to_make_room_cannot_be_replayed():
    room = Room("isa")
    room.run("isa", leave="isa")
    recorded = [message for message in room.history if message[0] == "up"]
    until_seated = recorded[: next(n for n, each in enumerate(recorded) if "leave" in each[2])]
    gone = room.guests.pop("isa")
    for number in range(MOST_PHONES):
        room.arrive(f"tv{number}")
    room.settle()
    room.settle()
    assert len(room.host.present) == MOST_PHONES
    room.guests = {"isa": gone}
    room.now += messages.SILENT_AFTER
    for message in until_seated:
        room.deliver(message)
    assert room.seats == {}


def test_a_move_too_large_to_be_read_is_refused_and_blocks_nothing():
    room = Room("isa")
    with pytest.raises(Refused, match="too large to send"):
        # Each of these is escaped, and so counts twice.
        room.guests["isa"].submit(PendingRequest("big", '"' * 14_999))
    assert room.run("isa", charge("isa")) == ""


def with_notes(room, text_of):
    """Give the table 60 more characters to see, each with ten open notes."""
    isa, scene = room.session.encounter["isa"], room.session.encounter
    crowd = (
        replace(
            isa, id=f"c{n}", name=f"C{n}", notes=tuple(Note(text_of(), False) for _ in range(10))
        )
        for n in range(60)
    )
    room.session.advance(replace(scene, cast=(*scene.cast, *crowd)), [])
    room.host.publish()


def test_a_view_too_large_for_a_broker_comes_in_pieces_and_a_lost_one_costs_only_itself():
    room, noise = Room("isa"), Random(0)
    room.history.clear()
    with_notes(room, lambda: noise.randbytes(500).hex())
    for _ in range(4):  # Two pieces, and the request that follows each.
        room.deliver(room.in_flight.pop())
    room.in_flight.clear()
    room.settle()
    assert room.seen_by("isa") == room.session.view(Actor(frozenset()))
    sent = [text for way, _, text in room.history if way == "down"]
    assert max(map(len, sent)) < 256 * 1024 < len(room.guests["isa"].packed)
    assert "".join(text.partition("\n")[2] for text in sent) == room.guests["isa"].packed


def test_both_ends_know_of_a_view_that_packs_small_but_is_more_than_a_phone_unpacks():
    room = Room("isa")
    before = room.guests["isa"].packed
    with_notes(room, lambda: "語" * 1200)
    room.settle()
    assert room.host.is_too_large
    assert (room.guests["isa"].state, room.guests["isa"].packed) == (TableState.TOO_LARGE, before)
    for number in range(10):
        room.narrate(Remove(f"c{number}"))
    room.settle()
    assert (room.guests["isa"].state, room.host.is_too_large) == (TableState.OPEN, False)
    assert "c59" in room.seen_by("isa")


def test_a_long_log_says_where_the_rest_of_it_is():
    lines = (Line(str(number)) for number in range(1000))
    _, sent = messages.unpack_view(
        links.pack(messages.view_with_log(GAME.save(GAME.sample()), lines))
    )
    assert [line.text for line in sent[58:]] == [
        "58",
        "59",
        "Most earlier lines are only on the phone that runs the table.",
    ]


def test_a_late_copy_of_a_withdrawn_move_is_not_carried_out():
    room = Room("isa")
    room.submit("isa", charge("isa"))
    for _ in range(30):  # Its count is then beyond any that the reloaded phone will reach.
        room.guests["isa"].ask()
    late = room.in_flight.pop()
    room.in_flight.clear()
    room.arrive("isa", room.guests["isa"].pending)
    room.guests["isa"].withdraw()
    room.settle()
    room.run("isa", take="isa")
    room.deliver(late)
    assert room.session.encounter["isa"].vim.spent == 0


@pytest.mark.parametrize("seed", seeds(12))
def test_a_player_is_told_truly_which_moves_were_made_whatever_they_withdraw(seed):
    rng, room = Random(seed), Room("isa")
    room.answers.clear()
    for _ in range(600):
        guest, dice = room.guests["isa"], rng.random()
        if dice < 0.1 and guest.pending is None:
            room.submit("isa", charge("isa"))
        elif dice < 0.13:
            guest.withdraw()
        else:
            room.misbehave(rng, "isa")
    room.settle()
    made = [answer.pending for answer in room.answers if not answer.refusal]
    assert made == list(room.session.handled)
    assert made and len(made) < room.submitted


def test_an_idle_table_sends_under_a_message_a_second_and_nobody_seems_away():
    room = Room("isa", "tam", "odo")
    for number in range(4):
        room.arrive(f"tv{number}")
    room.idle(20)
    sent = 0
    for _ in range(200):
        sent += room.idle(1)
        assert len(room.host.present) == 7
        assert {guest.state for guest in room.guests.values()} == {TableState.OPEN}
    assert sent == 190


def test_a_waiting_phone_asks_ever_less_then_stops_and_still_hears_the_narrator_return():
    room, asked_at = Room("isa"), []
    for second in range(2000):
        room.wait(1)
        asked_at += [second] * len(room.in_flight)
        room.in_flight.clear()
    gaps = [later - earlier for earlier, later in pairwise(asked_at)]
    assert gaps == [3, 6, 12, *[20] * 28]
    assert room.guests["isa"].has_given_up
    room.restart()
    room.idle(1)
    assert (room.guests["isa"].state, room.guests["isa"].has_given_up) == (TableState.OPEN, False)


def told(room, name):
    """Everything that has been sent to a phone since the history was cleared, less its counts."""
    texts = (text for way, to, text in room.history if (way, to) == ("down", name))
    return {
        replace(messages.read(t, messages.Update), challenge="", epoch="", count=0) for t in texts
    }


def test_a_shut_door_lets_known_phones_back_and_tells_new_ones_nothing_until_it_opens():
    room = Room("isa")
    room.arrive("tv")
    room.settle()
    room.host.set_door(shut=True)
    room.restart()
    room.arrive("tv")
    room.arrive("late")
    room.settle()
    assert (room.host.present, room.host.outside) == ({"isa", "tv"}, {"late": 3})
    assert told(room, "late") == {messages.Update("", "", 0, TableState.SHUT, number=3)}
    room.host.set_door(shut=False)
    room.idle(1)
    assert "isa" in room.seen_by("late")
    assert [member.number for member in room.company.members.values()] == [1, 2, 3]


def test_a_removed_phone_learns_nothing_more_under_any_key():
    room = Room("isa", "tam")
    room.host.remove("tam")
    room.history.clear()
    room.narrate(Retitle("After"))
    room.settle()
    assert room.guests["tam"].state is TableState.REMOVED
    room.arrive("tam's other browser")
    room.settle()
    room.arrive("late")
    room.settle()
    with pytest.raises(Refused, match="could come back"):
        room.host.set_door(shut=False)
    assert room.host.outside == {"tam's other browser": 3, "late": 4}
    room.host.let_in("late")
    room.settle()
    assert (room.seen_by("late").title, room.guests["late"].latest.number) == ("After", 4)
    room.restart()
    room.arrive("tam", PendingRequest("back", take="tam"))
    del room.guests["tam's other browser"]
    room.settle()
    assert told(room, "tam") == {messages.Update("", "", 0, TableState.REMOVED)}
    assert told(room, "tam's other browser") == {
        messages.Update("", "", 0, TableState.SHUT, number=3)
    }
    assert (room.seats, room.seen_by("isa").title) == ({"isa": "isa"}, "After")


def test_phones_that_have_left_the_door_make_room_for_a_latecomer():
    room = Room()
    room.host.set_door(shut=True)
    for number in range(MOST_PHONES + 1):
        room.arrive(f"tv{number}")
    room.settle()
    assert len(room.host.outside) == MOST_PHONES
    room.guests.clear()
    room.settle()
    room.arrive("late")
    room.settle()
    assert list(room.host.outside) == ["late"]


def test_a_farewell_is_believed_by_a_phone_that_has_heard_nothing_else():
    room = Room()
    room.arrive("isa")
    room.deliver(("down", "isa", messages.last_word(TableState.CLOSED)))
    assert (room.guests["isa"].state, room.idle(60)) == (TableState.CLOSED, 0)


def test_a_player_writes_only_the_name_sheet_and_gear_of_their_own_character():
    room, cast = Room("isa"), GAME.sample()
    isa = replace(cast["isa"], notes=(Note("A spy"),))
    room.narrate(Edit(isa))
    wanted = replace(cast["toll"], name="Isadora", notes=(Note("Mine"),))
    sent = json.dumps(edits.patch(cast["isa"], wanted) | {"id": ["tam"], "experience": [99]})
    for seat in ("tam", "toll", "nobody"):
        refusal = room.run("isa", wish=Wish("w", seat, sent))
        assert refusal == "A player can change only their own character."
    assert room.run("isa", wish=Wish("w", "isa", sent)) == ""
    assert room.session.encounter["isa"] == isa
    room.restart()
    room.host.grant("isa", 1)
    own = {"name": "Isadora", "emblem": wanted.emblem, "sheet": wanted.sheet}
    assert room.session.encounter["isa"] == replace(isa, **own, gear=wanted.gear)


def test_the_narrator_grants_only_the_wish_that_they_read_and_only_once():
    room = Room("isa", "tam")
    room.run("isa", wish=Wish("w", "odo"))
    room.run("isa", wish=Wish("w", "tam"))
    with pytest.raises(Refused, match="no longer asking"):
        room.host.grant("isa", 1)
    room.host.decline("isa", 2)
    room.run("isa", wish=Wish("w", "tam"))
    assert (room.company.members["isa"].wish, room.seats["tam"]) == (None, "tam")


def test_accepting_a_change_keeps_what_play_has_changed_since_it_was_sent():
    room, isa = Room("isa"), GAME.sample()["isa"]
    wanted = replace(isa, sheet=replace(isa.sheet, size=1))
    room.run("isa", wish=Wish("w", "isa", wishes.written(wanted, isa)))
    room.narrate(Edit(replace(isa, name="Isadora", sheet=replace(isa.sheet, attacks=()))))
    room.host.grant("isa", 1)
    after = room.session.encounter["isa"]
    assert (after.name, after.sheet) == ("Isadora", replace(isa.sheet, size=1, attacks=()))
