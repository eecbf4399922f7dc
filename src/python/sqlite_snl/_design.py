"""snl design: a board that is made or tuned to order."""
from __future__ import annotations

import json
import re
import sqlite3
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from . import _formats, _queries, connect
from ._batches import gather
from ._game_file import Settings, parse_loosely, write_game
from ._one_board import label_of_board, read_game, text_of
from ._output import tell, write
from ._problem import Problem

FORMATS = ("json", "svg")
USUAL_TURN_SECONDS = 15
LARGEST_TARGET = 1_000_000
FOR_A_NEW_BOARD = ("size", "snakes", "ladders")
FOR_A_SOURCE = ("id", "squares", "exclude", "table", "column", "query")

# snl_design's errors name the keys of its brief. These keys are set by an option of another name.
OPTIONS = {"rows": "size", "columns": "size", "mean_rounds": "rounds"}


class Unmet(Exception):
    """Why there is no design, when the options themselves are sound."""


class Original(NamedTuple):
    """The game to tune. The defaults are for a new board."""
    board: str | None = None  # as snl_json gives it, under --rules
    name: str | None = None
    settings: Settings = Settings()


def check_options(options: Namespace) -> None:
    for name in FOR_A_NEW_BOARD if options.sources else FOR_A_SOURCE:
        if getattr(options, name) not in (None, []):
            raise Problem(f"--{name} is for a new board; a SOURCE keeps its size and its counts"
                          if options.sources else f"--{name} is for a SOURCE, and none is given")
    if options.turn_seconds and not options.minutes:
        raise Problem("--turn-seconds is for --minutes, which is not given")
    _queries.check_arguments(options.rules, options.players)


def read_original(options: Namespace) -> Original:
    board, settings = read_game(options)
    label = label_of_board(board)
    with closing(gather(iter([board]))) as db:
        (report,) = db.execute(_queries.report_as_json(["status", "error", "warning"]),
                               {"rules": options.rules, "players": None}).fetchone()
        status, error, warning = json.loads(report).values()
        if status == "invalid":
            raise Unmet(f"{label}: invalid: {error}")
        for cause in filter(None, (warning, settings.warning)):
            tell(f"{label}: warning: {cause}")
        (text,) = db.execute("SELECT snl_json(board, ?) FROM batch", [options.rules]).fetchone()
        try:  # to check the settings
            db.execute("SELECT seat FROM snl_seats(?, ?)",
                       [text, None if options.players else settings.players])
            if settings.picture:
                db.execute("SELECT snl_svg(?, NULL, ?)", [text, json.dumps(settings.picture)])
        except sqlite3.OperationalError as refusal:
            raise Problem(f"{label}: {str(refusal).partition(': ')[2]}") from None
    return Original(text, text_of(board[1]), settings)


def labelled_squares(original: Original) -> list[int]:
    """A label on square 0, the start or the finish only names it, and a jump may stay there."""
    board = json.loads(original.board or "{}")
    labels = original.settings.picture.get("labels", {})
    squares = (int(float(square)) for square, label in labels.items() if label)
    return [square for square in squares if square not in (0, board["start"], board["squares"])]


def in_minutes(turns: float, seconds: float) -> str:
    """Three digits are enough to ask for this length again, and have it met."""
    return f"{float(f'{turns * seconds / 60:.3g}'):.10g} minutes"


def ask_for_design(db: sqlite3.Connection, options: Namespace, original: Original, players: Any,
                   seconds: float) -> str:
    columns, rows = options.size or (None, None)
    # Minutes that are out of the target's range are out of reach too, which is the better error.
    turns = options.minutes and min(max(1, 60 * options.minutes / seconds), LARGEST_TARGET)
    brief = {"rows": rows, "columns": columns, "snakes": options.snakes, "ladders": options.ladders,
             "free": options.free + labelled_squares(original), "players": players,
             "rules": parse_loosely(options.rules or "null"), "mean_rounds": options.rounds,
             "mean_turns": turns, "seed": options.seed}
    try:
        found = db.execute("SELECT snl_design(?, ?)", [json.dumps(brief), original.board])
        return str(found.fetchone()[0])
    except sqlite3.OperationalError as refusal:
        cause = str(refusal).partition(": ")[2]
    if cause.startswith("no board"):
        raise Unmet(re.sub(r"([\d.]+) turns", lambda n: in_minutes(float(n[1]), seconds), cause))
    raise Problem(re.sub(r"^brief \$\.(\w+)\S*", lambda key: f"--{OPTIONS.get(key[1], key[1])}:",
                         cause))


def tell_length(db: sqlite3.Connection, board: str, players: Any, seconds: float) -> None:
    count, rounds, turns, error = db.execute(
        "SELECT players, mean_rounds, mean_turns, iif(mean_rounds IS NULL, error, NULL) "
        "FROM snl_game(?, ?)", [board, json.dumps(players or 1)]).fetchone()
    tell(error or f"a game for {_formats.count_of(count, 'player')} lasts {rounds:.1f} rounds on "
                  f"average, or {in_minutes(turns, seconds)} at {seconds:g} seconds a turn")


def tell_moves(old: dict[str, int], new: dict[str, int]) -> None:
    def only_in(jumps: dict[str, int], others: dict[str, int]) -> list[tuple[str, int, int]]:
        return sorted(("ladder" if to > int(start) else "snake", int(start), to)
                      for start, to in jumps.items() if others.get(start) != to)

    for (kind, start, to), (_, new_start, new_to) in zip(only_in(old, new), only_in(new, old)):
        tell(f"the {kind} from {start} to {to} now goes from {new_start} to {new_to}")
    if old == new:
        tell("no jump had to move")


def write_design(options: Namespace, form: str, original: Original) -> None:
    players = parse_loosely(options.players or original.settings.players or "null")
    picture = original.settings.picture
    seconds = options.turn_seconds or USUAL_TURN_SECONDS
    with closing(connect(":memory:")) as db:
        board = ask_for_design(db, options, original, players, seconds)
        # This is drawn even for a game file, in case square 0 has gone and left its label behind.
        (text,) = db.execute("SELECT snl_svg(?, NULL, ?) || char(10)",
                             [board, json.dumps({**picture, "route": False})]).fetchone()
        if form == "json":
            name = original.name or Path(options.output or "").stem.strip("-")
            text = write_game(name or "Snakes and Ladders", board, players, picture)
        write(options.output, [text])
        tell_length(db, board, players, seconds)
    if original.board:
        tell_moves(json.loads(original.board)["jumps"], json.loads(board)["jumps"])


def design(options: Namespace) -> int:
    options.sources = [] if options.sources is None else [options.sources]
    form = _formats.format_of(options.output, FORMATS)
    check_options(options)
    try:
        write_design(options, form, read_original(options) if options.sources else Original())
    except Unmet as unmet:
        tell(str(unmet))
        return 1
    return 0
