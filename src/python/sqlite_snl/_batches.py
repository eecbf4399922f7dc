"""A batch: some boards, as the table that the queries of _queries.py read."""
from __future__ import annotations

import sqlite3
import sys
from itertools import chain, islice
from pathlib import Path
from typing import Iterator

from . import connect
from ._output import Progress
from ._problem import Problem
from ._sources import Board

MOST_BOARDS = 1024
MOST_BYTES = 1 << 20

# An id or a name becomes text if JSON, which carries the answers, cannot hold it.
LABEL = "iif(typeof({0}) = 'blob' OR {0} IN (9e999, -9e999), CAST({0} AS TEXT), {0})"

# Goes before a statement, and gives it the rows of a SELECT of Boards as `some_boards`.
WITH_BOARDS = f"""
WITH raw (id, name, board, remark, error, file) AS ({{}}),
     some_boards AS (
  SELECT {LABEL.format("id")} AS id, {LABEL.format("name")} AS name, board,
         CAST(nullif(remark, 0) AS TEXT) AS remark, CAST(nullif(error, 0) AS TEXT) AS error,
         nullif(file, 0) AS file
  FROM raw)"""


def decode(text: bytes | bytearray) -> str:
    return text.decode(errors="replace")


def open_for_writing(path: str | Path) -> sqlite3.Connection:
    """It begins no transaction by itself, and reads text that is not UTF-8."""
    db = connect(path, isolation_level=None)
    db.text_factory = decode
    return db


def create_batch_table(path: str) -> sqlite3.Connection:
    db = open_for_writing(path)
    db.execute("CREATE TABLE batch "
               "(position INTEGER PRIMARY KEY, id, name, board, remark, error, file)")
    return db


def add_boards(db: sqlite3.Connection, boards: list[Board]) -> None:
    values = "VALUES " + ",".join(["(?,?,?,?,?,?)"] * len(boards))
    db.execute(WITH_BOARDS.format(values) + "INSERT INTO batch SELECT NULL, * FROM some_boards",
               list(chain.from_iterable(boards)))


def next_batch_size(count_so_far: int) -> int:
    """Batches start small, so that a few slow boards are shared out too."""
    return max(1, min(count_so_far // 16, MOST_BOARDS))


def in_batches(boards: Iterator[Board]) -> Iterator[list[Board]]:
    """Their sizes are powers of two, so that few statements need be prepared to add them."""
    size = 1
    with Progress() as progress:
        while batch := list(islice(boards, size)):
            yield batch
            progress.add(len(batch))
            room = MOST_BYTES // sys.getsizeof(batch[-1][2])
            most = max(1, min(next_batch_size(progress.count), room))
            size = 2 ** (most.bit_length() - 1)
        if not progress.count:
            raise Problem("the sources have no boards")


def gather(boards: Iterator[Board]) -> sqlite3.Connection:
    """All the boards in one batch, in a database that spills to a file with no name."""
    db = create_batch_table("")
    for batch in in_batches(boards):
        add_boards(db, batch)
    return db
