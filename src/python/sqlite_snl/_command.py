"""Parses the snl command's arguments, runs the subcommand, and gives the exit status."""
from __future__ import annotations

import argparse
import math
import os
import re
import signal
import sqlite3
import sys
from contextlib import suppress
from typing import Callable

from . import __version__, _design, _import, _reports, _show
from ._formats import REPORT_FORMATS, SHOW_FORMATS
from ._output import tell
from ._problem import Problem

EXAMPLES = {
    "show": "snl show level.json -o level.svg",
    "report": "snl report boards.db --players 4 -o report.csv",
    "check": "snl check levels/ --squares 100 --strict",
    "gallery": "snl gallery games.db --table layouts --column json -o boards.html",
    "import": "snl import boards.db levels/ --delete --exclude '*.md'",
    "design": "snl design --size 6x12 --players 4 --minutes 15 --free 10,20,30 -o board.svg",
}

SOURCES = """\
A SOURCE is a SQLite database, which is only read; any other file with boards in
it; a folder of those; or - for standard input.

exit status: 0 done; 1 a board was bad or was refused, or no design was found;
             2 the job could not be done"""


def whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) < 2**31:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, {least} or more")
        return int(text)
    return read


def positive_number(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0, such as 12.5")


def size(text: str) -> list[int]:
    sides = re.split("[xX×]", text)
    if len(sides) != 2:
        raise argparse.ArgumentTypeError(f"{text!r} is not columns and rows, such as 6x12")
    return [whole_number(1)(side.strip()) for side in sides]


def squares(text: str) -> list[int]:
    return [whole_number(0)(square) for square in text.replace(",", " ").split()]


def add_design_options(design: argparse.ArgumentParser) -> None:
    design.add_argument("--size", metavar="COLUMNSxROWS", type=size, help="of a new board (10x10)")
    for kind in ("snakes", "ladders"):
        design.add_argument(f"--{kind}", metavar="N", type=whole_number(0),
                            help="on a new board (a twelfth of its squares)")
    design.add_argument("--free", metavar="5,10,15", type=squares, action="extend", default=[],
                        help="squares to keep jumps off, as well as any labelled ones")
    target = design.add_mutually_exclusive_group()
    target.add_argument("--rounds", metavar="N", type=positive_number,
                        help="how many rounds a game should last on average")
    target.add_argument("--minutes", metavar="M", type=positive_number, help="or how many minutes")
    design.add_argument("--turn-seconds", metavar="S", type=positive_number,
                        help=f"how long one turn takes ({_design.USUAL_TURN_SECONDS})")
    design.add_argument("--seed", metavar="N", type=int, help="another gives another board (1)")


def make_parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    """Returns the main parser, and each subcommand's parser by name."""
    parser = argparse.ArgumentParser(
        prog="snl",
        description="Solves, checks, stores and designs Snakes and Ladders boards.",
        epilog="examples:\n  " + "\n  ".join(EXAMPLES.values()) + "\n\n" + SOURCES,
        formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--version", action="version", version=f"snl {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add_command(name: str, job: Callable[[argparse.Namespace], int],
                    summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name, help=summary, description=summary.capitalize() + ".", allow_abbrev=False,
            epilog=f"example:\n  {EXAMPLES[name]}\n\n{SOURCES}",
            formatter_class=argparse.RawDescriptionHelpFormatter)
        command.set_defaults(job=job, output=None, players=None)
        return command

    show = add_command("show", _show.show, "draw one board, with its shortest game and figures")
    report = add_command("report", _reports.report, "give each board's figures")
    check = add_command("check", _reports.check, "list the boards that are invalid or never finish")
    gallery = add_command("gallery", _reports.gallery, "make a web page of the boards' pictures")
    store = add_command("import", _import.store, "make a database match the boards in files")
    design = add_command("design", _design.design, "make a board to order, or tune a source's")

    add_design_options(design)
    for command in (show, design):
        command.add_argument("--id", help="the board's id or name, if the source has several")
    show.add_argument("--no-route", dest="route", action="store_false",
                      help="leave out the shortest game")
    check.add_argument("--strict", action="store_true", help="count a warning as bad too")
    gallery.add_argument("--pictures", metavar="N", type=whole_number(0), default=200,
                         help="how many boards to draw (200)")
    store.add_argument("database", metavar="DATABASE", help="it is made if it does not exist")
    store.add_argument("--delete", action="store_true",
                       help="move the boards that are gone to the table replaced_boards")
    store.add_argument("--dry-run", action="store_true", help="print the same, but write nothing")
    store.add_argument("--strict", action="store_true", help="refuse a board that has a warning")
    for command, formats in ((show, SHOW_FORMATS), (report, REPORT_FORMATS)):
        command.add_argument("--format", choices=formats,
                             help=f"by default -o's suffix, or else {formats[0]}")
    for command in (show, report, design):
        command.add_argument("--players", metavar="P",
                             help="""a count, or JSON such as '{"players":4,"again":6}'""")
    for command in (show, report, gallery, design):
        command.add_argument("-o", "--output", metavar="FILE",
                             help="it is replaced only when the work is complete")
    for command in (show, report, check, gallery, design):
        command.add_argument("--rules", metavar="R",
                             help="""JSON such as '{"overshoot":"bounce"}', for every board""")
    for command in (report, check):
        command.add_argument("--jobs", metavar="N", type=whole_number(1),
                             default=os.cpu_count() or 1, help="cores to use (all)")
    for command in (show, report, check, gallery, store, design):
        command.add_argument("sources", metavar="SOURCE",
                             nargs=1 if command is show else "?" if command is design else "+")
        where = command.add_argument_group("reading the sources")
        where.add_argument("--squares", metavar="N", type=whole_number(1),
                           help="the size of the boards in files that state none")
        where.add_argument("--exclude", metavar="GLOB", action="append", default=[],
                           help="leave these files out of a folder; it may be repeated")
        where.add_argument("--table", help="a database's table of boards (boards)")
        where.add_argument("--column", help="that table's column of JSON (board)")
        where.add_argument("--query", metavar="SELECT",
                           help="in place of those, a query for id, name and board")
    return parser, commands.choices


def read_options(arguments: list[str]) -> argparse.Namespace:
    """Lets options stand between sources, unless the arguments include `--`.

    parse_intermixed_args allows that order, but it refuses subcommands and drops a `--`.
    """
    parser, commands = make_parsers()
    if arguments and arguments[0] in commands and "--" not in arguments:
        return commands[arguments[0]].parse_intermixed_args(arguments[1:])
    return parser.parse_args(arguments)


def main() -> int:
    # Python's own handling of these signals would wait until SQLite returned. Dying at once is
    # safe, since nothing that lasts is written outside _output.undoable().
    for name in ("SIGINT", "SIGPIPE"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    try:
        options = read_options(sys.argv[1:])
        status: int = options.job(options)
        return status
    except (Problem, sqlite3.Error, OSError, UnicodeError, MemoryError) as problem:
        tell(str(problem) or "out of memory")
        return 2
