"""The snl command's arguments, and how it ends."""
from __future__ import annotations

import argparse
import os
import signal
import sqlite3
from contextlib import suppress
from typing import Callable

from . import __version__, _jobs
from ._formats import FORMATS, printable
from ._sources import Problem

SOURCES = """\
A SOURCE is a SQLite database, which is only read; any other file with boards in
it; a folder of those; or - for standard input.

exit status: 0 done; 1 check found a bad board, or import refused one;
             2 the job could not be done"""


def whole_number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) < 2**31:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, {least} or more")
        return int(text)
    return read


def make_parser() -> argparse.ArgumentParser:
    examples = {
        "report": "snl report boards.db --players 4 -o report.csv",
        "check": "snl check levels/ --squares 100 --strict",
        "gallery": "snl gallery games.db --table layouts --column json -o boards.html",
        "import": "snl import boards.db levels/ extra.csv",
    }
    parser = argparse.ArgumentParser(
        prog="snl", description="Reports on Snakes and Ladders boards.",
        epilog="examples:\n  " + "\n  ".join(examples.values()) + "\n\n" + SOURCES,
        formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--version", action="version", version=f"snl {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add_command(name: str, job: Callable[[argparse.Namespace], int],
                    summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name, help=summary, description=summary.capitalize() + ".", allow_abbrev=False,
            epilog=f"example:\n  {examples[name]}\n\n{SOURCES}",
            formatter_class=argparse.RawDescriptionHelpFormatter)
        command.set_defaults(job=job, output=None, rules=None, players=None, jobs=1)
        return command

    report = add_command("report", _jobs.report, "give each board's figures")
    check = add_command("check", _jobs.check, "list the boards that are invalid or never finish")
    gallery = add_command("gallery", _jobs.gallery, "make a web page with pictures of the boards")
    store = add_command("import", _jobs.store, "store the good boards in a database")

    store.add_argument("database", metavar="DATABASE", help="it is made if it does not exist")
    report.add_argument("--format", choices=FORMATS, help="by default -o's suffix, or else table")
    report.add_argument("--players", metavar="P",
                        help="""a count, or JSON such as '{"players":4,"again":6}'""")
    check.add_argument("--strict", action="store_true", help="count a warning as bad too")
    gallery.add_argument("--pictures", metavar="N", type=whole_number(0), default=200,
                         help="how many boards to draw (200)")
    for command in (report, gallery):
        command.add_argument("-o", "--output", metavar="FILE",
                             help="it is replaced only when the work is complete")
    for command in (report, check):
        command.add_argument("--rules", metavar="R",
                             help="""JSON such as '{"overshoot":"bounce"}', for every board""")
        command.add_argument("--jobs", metavar="N", type=whole_number(1),
                             default=os.cpu_count() or 1, help="cores to use (all)")
    for command in (report, check, gallery, store):
        command.add_argument("sources", metavar="SOURCE", nargs="+")
        where = command.add_argument_group("reading the sources")
        where.add_argument("--squares", metavar="N", type=whole_number(1),
                           help="the size of the boards in files that state none")
        where.add_argument("--table", help="a database's table of boards (boards)")
        where.add_argument("--column", help="that table's column of JSON (board)")
        where.add_argument("--query", metavar="SELECT",
                           help="in place of those, a query for id, name and board")
    return parser


def main() -> int:
    # Python would not notice these until SQLite returned. Dying is safe, since nothing that lasts
    # is written outside _output.undoable().
    for name in ("SIGINT", "SIGPIPE"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    try:
        options = make_parser().parse_args()
        status: int = options.job(options)
        return status
    except (Problem, sqlite3.Error, OSError, UnicodeError, MemoryError) as problem:
        with suppress(OSError):  # the status must be 2 even if the log's disk is full
            os.write(2, f"snl: {printable(str(problem)) or 'out of memory'}\n".encode())
        return 2
