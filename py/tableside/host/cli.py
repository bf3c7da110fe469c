"""The command line. A subcommand is a parser in `_parser` and the function that it runs."""

import logging
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tableside.host import server, site
from tableside.host.errors import HostError


def main() -> None:
    arguments = _parser().parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("tableside").setLevel(logging.INFO)
    try:
        arguments.run(arguments)
    except HostError as error:
        sys.exit(f"tableside: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="tableside", description="Odds and a card table for RPGs.")
    commands = parser.add_subparsers(title="commands", required=True)

    serve = commands.add_parser("serve", help="serve the site")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the local network")
    serve.add_argument("--port", type=_port, default=8000, help="8000 by default; 0 picks one")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("directory", metavar="DIR", type=Path)
    build.set_defaults(run=_build)

    return parser


def _serve(arguments: Namespace) -> None:
    with server.listen(arguments.host, arguments.port) as listener:
        server.serve(site.load(), listener)


def _build(arguments: Namespace) -> None:
    site.write(site.load(), arguments.directory)
    print(f"Wrote the site to {arguments.directory}")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
