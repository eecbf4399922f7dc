"""snl show: one board's picture, shortest game and figures."""
from __future__ import annotations

import json
import sqlite3
from argparse import Namespace
from contextlib import closing
from typing import Any

from . import _formats, _queries
from ._batches import gather
from ._formats import printable
from ._one_board import label_of_board, read_game
from ._output import tell, write
from ._problem import Problem

MOST_SQUARES_DRAWN = 10_000
CANNOT_BE_FINISHED = "cannot be finished: no rolls reach the last square"
PATH_COLUMNS = ["move", "from_square", "roll", "landed", "to_square", "jump"]

# In these functions, the board is the one row of `batch`.


def draw(db: sqlite3.Connection, function: str, rules: str | None, picture: dict[str, Any]) -> str:
    (drawing,) = db.execute(f"SELECT {function}(board, ?, ?) FROM batch",
                            [rules, json.dumps(picture)]).fetchone()
    return str(drawing).rstrip("\n") + "\n"


def shortest_game(db: sqlite3.Connection, rules: str | None) -> list[_formats.Row]:
    return db.execute("SELECT p.* FROM batch, snl_path(board, ?) AS p", [rules]).fetchall()


def as_text(db: sqlite3.Connection, options: Namespace, picture: dict[str, Any],
            figures: dict[str, Any]) -> str:
    parts = []
    if figures["squares"] <= MOST_SQUARES_DRAWN:
        without_shade = {key: value for key, value in picture.items() if key != "shade"}
        parts.append(draw(db, "snl_text", options.rules, without_shade))
    else:
        parts.append(f"A picture has at most {MOST_SQUARES_DRAWN:,} squares, so there is none.\n")
    if figures["status"] == "unreachable":
        parts.append(f"This board {CANNOT_BE_FINISHED}.\n")
    elif options.route and figures["min_moves"]:
        parts.append("".join(_formats.table_lines(PATH_COLUMNS, shortest_game(db, options.rules))))
    parts.append("".join(f"{name:20}{printable(str(value))}\n" for name, value in figures.items()
                         if value is not None and name != "warning"))
    return "\n".join(parts)


def as_json(db: sqlite3.Connection, options: Namespace, report: str) -> str:
    if options.route:
        path = [dict(zip(PATH_COLUMNS, move)) for move in shortest_game(db, options.rules)]
        (report,) = db.execute("SELECT json_set(?, '$.path', json(?))",
                               [report, json.dumps(path)]).fetchone()
    return report + "\n"


def show(options: Namespace) -> int:
    form = options.format or _formats.format_of(options.output, _formats.SHOW_FORMATS)
    if form == "svg" and options.players is not None:
        raise Problem("--players changes only the figures, and an SVG has none")
    board, settings = read_game(options)
    label = label_of_board(board)
    players = settings.players if options.players is None else options.players
    picture = settings.picture if options.route else {**settings.picture, "route": False}
    with closing(gather(iter([board]))) as db:
        (report,) = db.execute(_queries.report_as_json(_queries.report_columns(players)),
                               {"rules": options.rules, "players": players}).fetchone()
        figures = _formats.parse(report)
        if figures["status"] == "invalid":
            tell(f"{label}: invalid: {figures['error']}")
            return 1
        for warning in filter(None, (figures["warning"], settings.warning)):
            tell(f"{label}: warning: {warning}")
        if figures["status"] == "unreachable" and form == "svg":
            tell(f"{label}: it {CANNOT_BE_FINISHED}")
        try:
            db.execute("SELECT seat FROM batch, snl_seats(board, ?, ?)",  # raises for bad players
                       [players, options.rules]).fetchall()
            shown = (draw(db, "snl_svg", options.rules, picture) if form == "svg"
                     else as_json(db, options, report) if form == "json"
                     else as_text(db, options, picture, {**figures, "players": players}))
        except sqlite3.OperationalError as error:
            raise Problem(f"{label}: {str(error).partition(': ')[2] or error}") from None
    write(options.output, [shown])
    return 0
