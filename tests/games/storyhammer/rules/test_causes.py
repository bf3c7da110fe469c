"""Every fall and death is told with its cause, unless the cause is a secret."""

from games.storyhammer.playing import Play, attack, foe, lead
from support.driver import ONLOOKER
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.vim import LIFE_SUPPORT, Place, Use, Vim
from tableside.games.storyhammer.rules.downtime import PassTime
from tableside.games.storyhammer.rules.rounds import StartRounds
from tableside.games.storyhammer.rules.wounds import HurtOrHeal, MoveVim
from tableside.table.log.recaps import recap
from tableside.table.model.effects import Effect
from tableside.table.play.cast import Remove
from tableside.table.play.commands import NARRATOR
from tableside.table.play.effect_rules import PutEffect

LAMP = Place(Use.DEVICE, "Lamp")


def told(play, actor=ONLOOKER):
    return [line.removeprefix("• ") for line in recap("", play.lines(actor)).splitlines()]


def struck(clot, **ox):
    """Isa has 8 Vim, and Ox's Club takes 4."""
    play = Play(lead("Isa", vim=Vim(clot)), lead("Tam"), foe("Ox", **ox))
    return play.declare(attack("ox", "isa")).resolve().strike("ox")


def poisoned(harm, **details):
    play = Play(lead("Isa")).do(PutEffect(("isa",), Effect("Poison", 1, harm, **details)))
    return play.do(StartRounds()).resolve().end_stage()


def test_a_blow_is_named_whether_it_fells_kills_or_overkills():
    assert [told(struck(clot).end_stage()) for clot in (3, 4, 5)] == [
        ["Isa is unconscious, from Ox's Club."],
        ["Isa is dead, from Ox's Club."],
        ["Overkill: Isa dies, from Ox's Club."],
    ]


def test_poison_is_named_though_it_has_run_out():
    assert told(poisoned(7)) == ["Isa is unconscious, from Poison."]


def test_only_the_narrator_is_told_of_a_secret_effect_or_a_hidden_attacker():
    cursed, ambushed = poisoned(8, secret=True), struck(4, hidden=True).end_stage()
    assert told(cursed) == told(ambushed) == ["Isa is dead."]
    assert told(cursed, NARRATOR) == ["Isa is dead, from Poison."]
    assert told(ambushed, NARRATOR) == ["Isa is dead, from Ox's Club."]


def waiting_to_fall(**ox):
    play = Play(lead("Isa", vim=Vim(3)), foe("Ox", **ox)).do(StartRounds())
    return play.propose(attack("ox", "isa")).strike("ox")


def test_a_hidden_attacker_who_has_left_is_not_given_away_by_their_weapon():
    play = waiting_to_fall(hidden=True).do(Remove("ox"))
    assert not play.seen.fellings
    assert told(play.resolve().end_stage()) == ["Isa is unconscious."]


def test_a_cause_outlasts_a_reload_but_not_a_later_one():
    play = waiting_to_fall()
    assert GAME.load(GAME.save(play.fight)) == play.fight
    play.do(HurtOrHeal(("isa",), 4, heals=True), MoveVim("isa", LIFE_SUPPORT, LAMP, 4))
    assert told(play.resolve().end_stage()) == ["Isa is unconscious, from Lamp."]


def test_waking_has_no_cause_and_hunger_is_one():
    play = poisoned(7).do(GAME.ending(), HurtOrHeal(("isa",), 7, heals=True))
    assert told(play)[-1] == "Isa is conscious."
    play = Play(lead("Isa", vim=Vim(hunger=6))).do(PassTime(("isa",), 60, fed=False))
    assert told(play) == ["Isa is dead, from Hunger."]


def test_a_blow_that_lands_as_the_scene_ends_is_in_the_recap():
    assert told(struck(4).do(GAME.ending())) == [
        "Isa is dead, from Ox's Club.",
        "The fight is over.",
    ]


def test_the_recap_does_not_leave_dead_someone_whom_a_device_saved():
    play = Play(lead("Isa"), foe("Ox")).do(StartRounds(), MoveVim("isa", LIFE_SUPPORT, LAMP, 6))
    play.propose(attack("ox", "isa")).strike("ox").do(MoveVim("isa", LAMP, LIFE_SUPPORT, 6))
    assert told(play) == ["Overkill: Isa dies, from Ox's Club.", "Isa is not dead after all."]
