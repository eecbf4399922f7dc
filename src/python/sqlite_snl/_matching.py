"""Matches a file's boards to stored rows. A wrong match can lose an id, but never a board."""
from __future__ import annotations

import os
import re
import sqlite3
from collections import defaultdict, deque
from typing import Callable

from ._batches import decode
from ._locations import FileKey, file_key
from ._ties import Tie

# A board matches a row if one of these functions gives the same value for both. The surest evidence
# is tried first. A value of None matches nothing.
LIKENESSES: list[Callable[[Tie], object]] = [
    lambda it: (it.name_in_file, it.board, it.place),
    lambda it: (it.name_in_file, it.board),
    lambda it: it.name_in_file and (it.name_in_file, it.place),
    lambda it: it.name_in_file,
    lambda it: it.board,
    lambda it: it.place,
]


def match_boards(boards: list[Tie], rows: list[Tie]) -> tuple[list[Tie | None], list[Tie]]:
    """Returns the matching row, or None, for each board; and the rows that no board matched."""
    matches: list[Tie | None] = [None] * len(boards)
    for likeness in LIKENESSES:
        if not rows:
            break
        waiting: dict[object, deque[Tie]] = defaultdict(deque)
        for row in rows:
            waiting[likeness(row)].append(row)
        waiting.pop(None, None)
        for index, board in enumerate(boards):
            if not matches[index] and waiting.get(likeness(board)):
                matches[index] = waiting[likeness(board)].popleft()
        matched = set(matches)
        rows = [row for row in rows if row not in matched]
    return matches, rows


def name_from_path(path: str, place: int | None) -> str:
    """What a board without a name is called."""
    return decode(os.fsencode(path if place == 1 else f"{path}#{place}"))


def paths_in_name(name: str) -> list[tuple[str, int]]:
    """Inverts name_from_path. `a#2` may be the second board of `a`, or the first of `a#2`."""
    return [(name, 1)] + [(path, int(place)) for path, place
                          in re.findall(r"\A(.*)#([0-9]{1,10})\Z", name, re.DOTALL)]


class UntiedRows:
    """The rows that an earlier release may have imported, with no record of their files.

    A file may adopt such a row. The row must be older than the table board_sources, and its board
    must be as snl_json writes it.
    """

    def __init__(self, db: sqlite3.Connection, home: str, files: list[str]) -> None:
        self.db = db
        names = {os.path.basename(file) for file in files}
        db.execute("CREATE TEMP TABLE untied (board_id, name, board, place_in_file)")
        for board_id, name, board in db.execute(
                "SELECT rowid, name, board FROM main.boards WHERE typeof(name) = 'text' "
                "AND rowid <= (SELECT place FROM board_sources WHERE path IS NULL) "
                "AND NOT EXISTS (SELECT 1 FROM board_sources WHERE board_id = boards.rowid) "
                "AND iif(snl_valid(board), board = snl_json(board), 0)"):
            # If the name is a path, it may be relative to the current folder or to the database's.
            keys = {ascii((file_key(os.path.join(start, path)), place))
                    for path, place in paths_in_name(name) if os.path.basename(path) in names
                    for start in ("", home)}
            db.executemany("INSERT INTO untied VALUES (?, ?, ?, ?)",
                           [(board_id, name, board, key) for key in keys or [""]])
        for columns in ("board_id", "name, board", "place_in_file"):
            db.execute(f'CREATE INDEX temp."untied by {columns}" ON untied ({columns})')

    def adopt(self, file: FileKey, board: Tie) -> Tie | None:
        """Claims an untied row with the same name and board, or one named after the file."""
        row = self.db.execute(
            "SELECT board_id, name, board FROM untied "
            "WHERE (name = ?1 AND board = ?2) OR place_in_file = ?3 "
            "ORDER BY board IS NOT ?2, board_id LIMIT 1",
            [board.name, board.board, ascii((file, board.place))]).fetchone()
        if not row:
            return None
        board_id, name, stored = row
        self.db.execute("DELETE FROM untied WHERE board_id = ?", [board_id])
        return board._replace(board_id=board_id, name=name, board=stored, warning=None, error=None,
                              name_in_file=name if name == board.name_in_file else None)
