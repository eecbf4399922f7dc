"""Runs one query over all the boards, a batch at a time, on several cores.

Python's sqlite3 lets other threads run while a statement steps. So each query gives its whole
batch's answer in one step, and each thread has a connection of its own.
"""
from __future__ import annotations

import sqlite3
import threading
from argparse import Namespace
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from math import inf
from typing import Any, Callable, Iterator, Tuple, TypeVar

from ._batches import (WITH_BOARDS, add_boards, create_batch_table, decode, in_batches,
                       next_batch_size)
from ._databases import NEVER_STORED, Table, any_row, find_table, is_wal, open_read_only, reading
from ._files import is_database
from ._output import Progress
from ._problem import Problem
from ._sources import Board, blaming, read_boards

Batch = TypeVar("Batch")
Range = Tuple[str, float, float]  # a SELECT of Board tuples, and its :after and :last rowids


def in_threads(batches: Iterator[Batch], jobs: int, connect: Callable[[], sqlite3.Connection],
               answer: Callable[[sqlite3.Connection, Batch], Any]) -> Iterator[str]:
    """Yields the answer to each batch, in order. Few batches are held in memory at once."""
    own = threading.local()

    def work(batch: Batch) -> str:
        if not hasattr(own, "db"):
            own.db = connect()
            own.db.text_factory = decode
        return str(answer(own.db, batch))

    pending: deque[Future[str]] = deque()
    with ThreadPoolExecutor(jobs) as threads:
        try:
            for batch in batches:
                pending.append(threads.submit(work, batch))
                if len(pending) > 2 * jobs:
                    yield pending[0].result()  # a failed batch stays first, so raises again below
                    pending.popleft()
        except (Problem, sqlite3.Error):  # the output ends at the same row for any `jobs`
            yield from (future.result() for future in pending)
            raise
        yield from (future.result() for future in pending)


def in_ranges(db: sqlite3.Connection, table: Table) -> Iterator[Range]:
    after = -inf
    with Progress() as progress:
        while True:
            count, last = db.execute(
                f"SELECT count(*), max(id) FROM (SELECT _rowid_ AS id FROM {table.name} "
                "WHERE _rowid_ > ? ORDER BY 1 LIMIT ?)",
                [after, next_batch_size(progress.count)]).fetchone()
            if not count:
                break
            yield f"{table.select} WHERE b._rowid_ > :after AND b._rowid_ <= :last", after, last
            progress.add(count)
            after = last
    if table.has_sources and any_row(db, f"({NEVER_STORED})"):
        yield NEVER_STORED, 0, 0


def answer_batches(files: list[str], options: Namespace, query: str,
                   parameters: dict[str, Any]) -> Iterator[str]:
    """Runs a query that gives one value on each batch, and yields the values in order."""
    def answer_boards(db: sqlite3.Connection, boards: list[Board]) -> Any:
        db.execute("DELETE FROM batch")
        add_boards(db, boards)
        return db.execute(query, parameters).fetchone()[0]

    def answer_range(db: sqlite3.Connection, rows: Range) -> Any:
        select, after, last = rows
        return db.execute(f"{WITH_BOARDS.format(select)}, batch AS (SELECT * FROM some_boards) "
                          + query, {**parameters, "after": after, "last": last}).fetchone()[0]

    # If the only source is a table, each thread reads its own rows, which then never pass through
    # Python. The first connection's read lock makes all threads see one state of the database. In
    # WAL mode that lock would not stop writers, so a WAL database is read the ordinary way.
    if len(files) == 1 and is_database(files[0]) and not is_wal(files[0]) and not options.query:
        with blaming(files[0]), reading(
                files[0], lambda db, _: (db, find_table(db, options, True))) as (db, table):
            if table and table.is_keyed_by_rowid and any_row(db, table.name):
                yield from in_threads(in_ranges(db, table), options.jobs,
                                      lambda: open_read_only(files[0]), answer_range)
                return
    yield from in_threads(in_batches(read_boards(files, options)), options.jobs,
                          lambda: create_batch_table(":memory:"), answer_boards)
