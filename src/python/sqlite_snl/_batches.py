"""Runs one query over a stream of boards, a batch at a time, on several cores.

Python's sqlite3 lets other threads run while a statement steps. So each query gives its whole
batch's answer in one step, and each thread has a connection of its own.
"""
from __future__ import annotations

import sqlite3
import sys
import threading
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from pathlib import Path
from typing import Any, Iterator

from . import connect
from ._output import Progress
from ._sources import Board, Problem

MOST_BOARDS = 1024
MOST_BYTES = 1 << 20

# An id or a name becomes text if JSON, which carries the answers, cannot hold it.
LABEL = "iif(typeof({0}) = 'blob' OR {0} IN (9e999, -9e999), CAST({0} AS TEXT), {0})"

ADD_BOARDS = f"""
INSERT INTO batch (id, name, board, remark, error)
SELECT {LABEL.format("column1")}, {LABEL.format("column2")}, column3,
       nullif(CAST(column4 AS TEXT), ''), nullif(CAST(column5 AS TEXT), '')
FROM (VALUES {{}})"""


def open_for_writing(path: str | Path) -> sqlite3.Connection:
    """It begins no transaction by itself, and reads text that is not UTF-8."""
    db = connect(path, isolation_level=None)
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


def create_batch_table(path: str) -> sqlite3.Connection:
    db = open_for_writing(path)
    db.execute("CREATE TABLE batch (position INTEGER PRIMARY KEY, id, name, board, remark, error)")
    return db


def add_boards(db: sqlite3.Connection, boards: list[Board]) -> None:
    db.execute(ADD_BOARDS.format(",".join(["(?,?,?,?,?)"] * len(boards))),
               list(chain.from_iterable(boards)))


def in_batches(boards: Iterator[Board]) -> Iterator[list[Board]]:
    """They start small, so that a few slow boards are shared out too, and stay so for large ones.

    Their sizes are powers of two, so that few statements need be prepared to add them.
    """
    size = 1
    with Progress() as progress:
        while batch := list(islice(boards, size)):
            yield batch
            progress.add(len(batch))
            room = MOST_BYTES // sys.getsizeof(batch[-1][2])
            most = max(1, min(progress.count // 16, MOST_BOARDS, room))
            size = 2 ** (most.bit_length() - 1)
        if not progress.count:
            raise Problem("the sources have no boards")


def answer_batches(boards: Iterator[Board], query: str, parameters: dict[str, Any],
                   jobs: int) -> Iterator[str]:
    """The query's one value for each batch, in order. Few batches are held at once."""
    own = threading.local()

    def answer(batch: list[Board]) -> str:
        if not hasattr(own, "db"):
            own.db = create_batch_table(":memory:")
        own.db.execute("DELETE FROM batch")
        add_boards(own.db, batch)
        text: str = own.db.execute(query, parameters).fetchone()[0]
        return text

    pending: deque[Future[str]] = deque()
    with ThreadPoolExecutor(jobs) as threads:
        try:
            for batch in in_batches(boards):
                pending.append(threads.submit(answer, batch))
                if len(pending) > 2 * jobs:
                    yield pending.popleft().result()
        except Problem:  # where a source fails, the output ends at the same row for any `jobs`
            yield from (future.result() for future in pending)
            raise
        yield from (future.result() for future in pending)
