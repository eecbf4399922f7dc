"""Puts boards, a batch at a time, in the table `batch`, which the SQL of _queries.py reads."""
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

# Answers come back as JSON, which has no BLOB or infinity. Such an id or name is cast to text.
LABEL = "iif(typeof({0}) = 'blob' OR {0} IN (9e999, -9e999), CAST({0} AS TEXT), {0})"

# This WITH clause defines `some_boards` for the statement that follows it. Its {} takes a SELECT
# whose rows are Board tuples (see _sources.py).
WITH_BOARDS = f"""
WITH raw (id, name, board, import_warning, error, file) AS ({{}}),
     some_boards AS (
  SELECT {LABEL.format("id")} AS id, {LABEL.format("name")} AS name, board,
         CAST(nullif(import_warning, 0) AS TEXT) AS import_warning,
         CAST(nullif(error, 0) AS TEXT) AS error,
         nullif(file, 0) AS file
  FROM raw)"""


def decode(text: bytes | bytearray) -> str:
    return text.decode(errors="replace")


def open_for_writing(path: str | Path) -> sqlite3.Connection:
    """The connection begins no transaction by itself, and tolerates text that is not UTF-8."""
    db = connect(path, isolation_level=None)
    db.text_factory = decode
    return db


def create_batch_table(path: str) -> sqlite3.Connection:
    db = open_for_writing(path)
    db.execute("CREATE TABLE batch "
               "(position INTEGER PRIMARY KEY, id, name, board, import_warning, error, file)")
    return db


def add_boards(db: sqlite3.Connection, boards: list[Board]) -> None:
    values = "VALUES " + ",".join(["(?,?,?,?,?,?)"] * len(boards))
    db.execute(WITH_BOARDS.format(values) + "INSERT INTO batch SELECT NULL, * FROM some_boards",
               list(chain.from_iterable(boards)))


def next_batch_size(count_so_far: int) -> int:
    """Batches start small, so that even a few slow boards are shared among the threads."""
    return max(1, min(count_so_far // 16, MOST_BOARDS))


def in_batches(boards: Iterator[Board]) -> Iterator[list[Board]]:
    """Batch sizes are powers of two, so that add_boards prepares few distinct statements."""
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
    """Returns a temporary database, which may spill to disk, with all the boards in `batch`."""
    db = create_batch_table("")
    for batch in in_batches(boards):
        add_boards(db, batch)
    return db
