"""snl show: one board's picture, shortest game and figures."""
from __future__ import annotations

import json
import os
import sqlite3
from argparse import Namespace
from contextlib import closing
from functools import lru_cache
from itertools import chain, islice
from typing import Any, Iterator

from . import _formats, _queries
from ._batches import decode, gather
from ._files import is_database
from ._formats import label_of, printable
from ._game_file import Settings, read_settings
from ._output import tell, write
from ._problem import Problem
from ._reports import files_to_read
from ._sources import Board, read_boards, read_text

MOST_LISTED = 5
MOST_SQUARES_DRAWN = 10_000
CANNOT_BE_FINISHED = "cannot be finished: no rolls reach the last square"
PATH_COLUMNS = ["move", "from_square", "roll", "landed", "to_square", "jump"]

# --- Choosing the board ---


def text_of(value: object) -> str | None:
    if isinstance(value, (bytes, bytearray)):
        return decode(value)
    return None if value is None else str(value)


def label_of_board(board: Board) -> str:
    return label_of(text_of(board[0]), text_of(board[1]), text_of(board[5] or None))


def listed(boards: list[Board]) -> str:
    more = " and more" if len(boards) > MOST_LISTED else ""
    return ", ".join(map(label_of_board, boards[:MOST_LISTED])) + more


def choose_board(boards: Iterator[Board], source: str, wanted: str | None) -> Board:
    """Finds the wanted board by id, or else by name. In a file, `2` is short for `FILE#2`."""
    first = list(islice(boards, MOST_LISTED + 1))
    if not first:
        raise Problem(f"{source} has no boards")
    if wanted is None:
        if len(first) > 1:
            raise Problem(f"{source} has several boards; give --id one of {listed(first)}")
        return first[0]
    in_full = source if wanted == "1" else f"{source}#{wanted}"
    named: list[Board] = []
    numbered: list[Board] = []
    for board in chain(first, boards):
        key = text_of(board[0])
        if key == wanted:
            return board
        if key == in_full:
            numbered.append(board)
        if text_of(board[1]) == wanted and len(named) <= MOST_LISTED:
            named.append(board)
    if len(named) > 1:
        raise Problem(f"several boards are named {wanted}; give --id one of {listed(named)}")
    if not named and not numbered:
        raise Problem(f"{source} has no board with the id or name {wanted}; it has {listed(first)}")
    return (named or numbered)[0]


def read_game(options: Namespace) -> tuple[Board, Settings]:
    """snl_import drops a game file's settings, so they are read from the original text."""
    source = options.sources[0]
    read = lru_cache(maxsize=1)(read_text)  # a stream can be read only once
    files = files_to_read(options)
    board = choose_board(read_boards(files, options, read=read), source, options.id)
    _, _, stored, _, _, file = board
    if not isinstance(stored, bytearray):
        return board, Settings()
    path = os.fsdecode(bytes(file)) if file else source
    is_imported = path in files and not is_database(path)
    return board, read_settings(read(path) if is_imported else bytes(stored))


# --- Showing the board. The board is the one row of `batch`. ---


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
