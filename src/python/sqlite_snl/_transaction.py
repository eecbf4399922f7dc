"""Changes a database so that, however the process ends, it is as before or wholly changed."""
from __future__ import annotations

import os
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Iterator

from . import connect
from ._batches import open_for_writing
from ._databases import reading
from ._files import SIDE_FILES
from ._output import remove, replacing, undoable
from ._problem import Problem

SECONDS_FOR_READERS = 5


def commit(db: sqlite3.Connection) -> None:
    """Waits for readers in Python, because Ctrl-C would go unheard while SQLite waited."""
    deadline = time.monotonic() + SECONDS_FOR_READERS
    while db.in_transaction:
        try:
            db.execute("COMMIT")
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def save_as_new(db: sqlite3.Connection, target: Path) -> None:
    with replacing(target) as hidden:
        with closing(connect(hidden)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            db.backup(copy)
        if target.exists():
            raise Problem("another program has just made it; import again")
        for suffix in SIDE_FILES:  # SQLite would apply a deleted database's journal to this one
            remove(f"{target}{suffix}")


def copy_into(db: sqlite3.Connection, path: str) -> None:
    def copy(original: sqlite3.Connection, is_locked: bool) -> None:
        # This read fails if the database stays locked, whereas backup() would wait for ever.
        original.execute("SELECT count(*) FROM sqlite_master")
        original.backup(db)

    with reading(path, copy):
        pass


@contextmanager
def changing(path: str, is_dry_run: bool) -> Iterator[sqlite3.Connection]:
    """Yields a connection in a transaction, which is committed if the block succeeds.

    A dry run or a new database is built in a nameless file, so a failure leaves nothing behind.
    """
    target = Path(os.path.realpath(path))
    is_new = not target.exists()
    target.parent.stat()  # so that a dry run fails too
    with closing(open_for_writing("" if is_new or is_dry_run else target)) as db:
        if is_dry_run and not is_new:
            copy_into(db, path)
        db.execute("BEGIN IMMEDIATE")
        db.execute("PRAGMA busy_timeout = 0")
        with undoable(db.rollback):
            yield db
            commit(db)
        if is_new and not is_dry_run:
            save_as_new(db, target)
