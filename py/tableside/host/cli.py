"""The command line. A subcommand is a parser in `_parser` and the function that it runs."""

import logging
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tableside.games import GAMES
from tableside.games.own import STARTS, chances
from tableside.games.own.game import OwnGame
from tableside.games.storyhammer.forecast import Assumptions, Tactic
from tableside.games.storyhammer.forecast.sampling import FIGHTS
from tableside.host import forecast, odds, roster, site
from tableside.host.errors import HostError
from tableside.table.model.refusals import Refused
from tableside.table.sharing.live.invites import Broker

_CODED = {game.key: game for game in GAMES if not game.setup}
_OWN = f"a saved game's file, or one of {', '.join(STARTS)}"


def main() -> None:
    arguments = _parser().parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("tableside").setLevel(logging.INFO)
    # amqtt reports every client that leaves without a goodbye.
    logging.getLogger("amqtt").setLevel(logging.CRITICAL)
    try:
        arguments.run(arguments)
    except (HostError, Refused) as error:
        sys.exit(f"tableside: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="tableside", description="Odds and a card table for RPGs.")
    commands = parser.add_subparsers(title="commands", required=True)

    serve = commands.add_parser("serve", help="serve the site, and a broker for live tables")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the local network")
    serve.add_argument("--port", type=_port, default=8000, help="8000 by default; 0 picks one")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("directory", metavar="DIR", type=Path)
    for option, metavar, purpose in [
        ("broker", "URL", "the MQTT broker for live tables, as in wss://broker.example/mqtt"),
        ("broker-username", "NAME", "its user name, which every visitor can read"),
        ("broker-password", "PASSWORD", "its password, which every visitor can read"),
        ("offer", "URL", "with no broker, the one to offer in place of the public one, or none"),
        ("offer-operator", "NAME", "who runs the offered broker"),
    ]:
        variable = f"TABLESIDE_{option.upper().replace('-', '_')}"
        build.add_argument(
            f"--{option}",
            metavar=metavar,
            default=os.environ.get(variable, ""),
            help=f"{purpose}; ${variable} by default",
        )
    build.set_defaults(run=_build)

    read = commands.add_parser("roster", help="print a spreadsheet's characters as JSON")
    read.add_argument("file", metavar="FILE", type=Path, help="an .xlsx workbook, or CSV in UTF-8")
    read.add_argument(
        "--game",
        default="storyhammer",
        help=f"one of {', '.join(_CODED)}; or for your own, {_OWN}; storyhammer by default",
    )
    read.add_argument(
        "--role", default="Protagonist", help="for rows that give none; Protagonist by default"
    )
    read.add_argument("--sheet", metavar="NAME", help="the first that lists characters by default")
    read.add_argument(
        "--find",
        metavar="WORDS",
        action="append",
        default=[],
        help="read only the rows that hold these words; may be given again",
    )
    read.set_defaults(run=_roster)

    play = commands.add_parser("forecast", help="print how a StoryHammer fight is likely to go")
    play.add_argument(
        "file", metavar="FILE", type=Path, help="a spreadsheet, or a Narrator's shared file"
    )
    play.add_argument(
        "--fights", metavar="N", type=_count, default=FIGHTS, help=f"{FIGHTS} by default"
    )
    play.add_argument("--seed", metavar="S", type=int, default=0, help="0 by default")
    play.add_argument("--no-perks", action="store_true", help="nobody plays Perk Cards")
    for side, who in (("foes", "the foes"), ("party", "the party")):
        play.add_argument(
            f"--{side}",
            choices=[tactic.value for tactic in Tactic],
            default=Tactic.SPREAD,
            help=f"how {who} pick their targets; spread by default",
        )
    play.set_defaults(run=_forecast)

    ask = commands.add_parser("odds", help="print the exact odds of a roll in a group's own game")
    ask.add_argument("game", metavar="GAME", help=_OWN)
    ask.add_argument(
        "--score",
        metavar="N",
        type=int,
        action="append",
        required=True,
        help="the character's score; give it twice for a roll that takes two",
    )
    ask.add_argument("--difficulty", metavar="N", type=int, help="the roll's usual one by default")
    ask.add_argument("--advantage", action="store_true", help="one more die, less the worst")
    ask.add_argument("--disadvantage", action="store_true", help="one more die, less the best")
    ask.add_argument("--roll", metavar="NAME", default="", help="the first kind by default")
    ask.set_defaults(run=_odds)

    return parser


def _serve(arguments: Namespace) -> None:
    # Its libraries take longer to import than the other commands take to run.
    from tableside.host import server

    with server.listen(arguments.host, arguments.port) as listener:
        server.serve(site.load(), listener)


def _build(arguments: Namespace) -> None:
    fields = (arguments.broker, arguments.broker_username, arguments.broker_password)
    broker = Broker(*fields) if any(fields) else None
    offer = site.offer_of(arguments.offer, arguments.offer_operator)
    site.write(site.with_broker(site.with_headers(site.load()), broker, offer), arguments.directory)
    print(f"Wrote the site to {arguments.directory}")


def _roster(arguments: Namespace) -> None:
    name = arguments.game
    if not (name in _CODED or odds.is_a_game(name)):
        raise HostError(f"--game: name one of {', '.join(_CODED)}. For your own, give {_OWN}.")
    game = _CODED[name].rules() if name in _CODED else OwnGame(odds.rules_in(name))
    roster.show(arguments.file, game, arguments.role, arguments.sheet, arguments.find)


def _forecast(arguments: Namespace) -> None:
    tactics = Tactic(arguments.foes), Tactic(arguments.party)
    assumptions = Assumptions(*tactics, perks=not arguments.no_perks)
    forecast.show(arguments.file, arguments.fights, arguments.seed, assumptions)


def _odds(arguments: Namespace) -> None:
    found = chances(
        odds.rules_in(arguments.game),
        arguments.score,
        arguments.difficulty,
        advantage=arguments.advantage,
        disadvantage=arguments.disadvantage,
        roll=arguments.roll,
    )
    odds.show(found)


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
