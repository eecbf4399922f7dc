"""Reads the boards of a database, and leaves it and its folder as they were."""
from __future__ import annotations

import os
import sqlite3
from argparse import Namespace
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any, Callable, Iterator, NamedTuple, TypeVar

from . import connect
from ._files import start_of
from ._problem import Problem

Result = TypeVar("Result")

# --- Opening ---


def uri_of(file: PurePath) -> str:
    """Returns a URI that SQLite accepts, even for a file on a network share.

    SQLite refuses file://server/share/x.db, and Windows resolves a mapped drive to that form.
    """
    uri = file.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def version_of(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


def is_wal(path: str) -> bool:
    return (start_of(path, 20) or b"")[18:] == b"\2\2"


def open_read_only(path: str, is_locked: bool = True) -> sqlite3.Connection:
    """The connection is in a transaction, so all its queries see one state of the database."""
    db = connect(f"{uri_of(Path(path).resolve())}?{'mode=ro' if is_locked else 'immutable=1'}",
                 uri=True, isolation_level=None)
    db.execute("BEGIN")
    return db


@contextmanager
def reading(path: str, begin: Callable[[sqlite3.Connection, bool], Result]) -> Iterator[Result]:
    """Yields the result of begin(connection, is_locked), with the connection still open.

    To lock a WAL database that nobody has open, SQLite would make -wal and -shm files. Those would
    belong to this user, and could shut out the database's owner. So such a database is read with no
    lock. `begin` must then copy all that it needs, and is called again if somebody wrote meanwhile.
    """
    file = Path(path).resolve()
    for _ in range(5):
        version = version_of(file)
        is_locked = not is_wal(path) or os.path.exists(f"{file}-wal")
        with closing(open_read_only(path, is_locked)) as db:
            try:
                result = begin(db, is_locked)
            except sqlite3.Error as error:
                if "readonly" in str(error) and os.path.exists(f"{file}-journal"):
                    raise Problem("a write to it was cut short; to recover it, import into it "
                                  "again, or read it once with sqlite3") from None
                if is_locked or version == version_of(file):
                    raise
                continue
            if is_locked or version == version_of(file):
                yield result
                return
    raise Problem("it kept changing while it was read; try again")


# --- Finding the boards ---

# This condition holds if the row `s` of board_sources still describes the row `b` of boards. The id
# alone is not proof: another program may delete a row, and SQLite may then use its id again. That
# program may also edit a row, so only one of the name and the board has to match.
IS_TIED = "s.board_id = b.rowid AND (s.name = b.name OR s.board = b.board)"

# WITH_SOURCES gives each stored board with the warning and error from its file's last import.
# NEVER_STORED gives the boards that `snl import` refused and that have never had a row.
WITH_SOURCES = f"""
SELECT {{key}}, b.name, iif(s.error IS NULL, b.board, NULL),
       ifnull(s.warning, 0), ifnull(s.error, 0), ifnull(s.path, 0)
FROM main.boards AS b NOT INDEXED
LEFT JOIN board_sources AS s ON {IS_TIED} AND coalesce(s.error, s.warning) IS NOT NULL"""
NEVER_STORED = """
SELECT NULL, name, NULL, 0, error, path FROM board_sources
WHERE board_id IS NULL AND error IS NOT NULL ORDER BY path, place"""


class Table(NamedTuple):
    name: str  # quoted and qualified for SQL
    select: str  # gives Board tuples from the table, aliased `b`; WHERE or ORDER BY may follow
    is_keyed_by_rowid: bool
    has_sources: bool


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def find_name(wanted: str, names: list[str], kind: str) -> str:
    for name in sorted(names, key=lambda name: name != wanted):
        if name.lower() == wanted.lower():
            return name
    raise Problem(f"no {kind} {quoted(wanted)}; give --{kind} one of "
                  f"{', '.join(map(quoted, names))}")


def columns_of(db: sqlite3.Connection, rows: str) -> list[str]:
    return [column[0] for column in db.execute(f"SELECT * FROM {rows} LIMIT 0").description]


def any_row(db: sqlite3.Connection, rows: str, *values: str) -> bool:
    return bool(db.execute(f"SELECT 1 FROM {rows} LIMIT 1", values).fetchall())


def has_table(db: sqlite3.Connection, table: str) -> bool:
    return any_row(db, "pragma_table_info(?)", table)


def has_rowid(db: sqlite3.Connection, table: str) -> bool:
    return any_row(db, "sqlite_master WHERE type = 'table' AND name = ?1 COLLATE NOCASE "
                       "AND NOT EXISTS (SELECT 1 FROM pragma_index_info(?1))", table)


def find_table(db: sqlite3.Connection, options: Namespace, with_sources: bool) -> Table | None:
    """Returns None if the database has no tables or views."""
    tables = [name for (name,) in db.execute(
        "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') "
        "AND name NOT GLOB 'sqlite_*' ORDER BY name")]
    if not tables:
        return None
    table = find_name(options.table or "boards", tables, "table")
    columns = columns_of(db, quoted(table))
    column = find_name(options.column or "board", columns, "column")
    known = [name.lower() for name in columns]
    key = "b.id" if "id" in known else "b.rowid" if has_rowid(db, table) else "row_number() OVER ()"
    # `id` is the rowid if it is a primary key with no index: only INTEGER PRIMARY KEY has none.
    is_rowid = key == "b.rowid" or (
        any_row(db, "pragma_table_info(?) WHERE pk AND name LIKE 'id'", table)
        and not any_row(db, "pragma_index_list(?) WHERE origin = 'pk'", table))
    has_sources = with_sources and (table.lower(), column.lower()) == ("boards", "board") and (
        any_row(db, "pragma_table_info('board_sources') WHERE name = 'name_in_file'"))
    select = WITH_SOURCES.format(key=key) if has_sources else (
        f"SELECT {key}, {'b.name' if 'name' in known else 'NULL'}, b.{quoted(column)}, 0, 0, 0 "
        f"FROM main.{quoted(table)} AS b {'NOT INDEXED' if is_rowid else ''}")
    return Table(f"main.{quoted(table)}", select, is_rowid, has_sources)


def select_from_query(db: sqlite3.Connection, query: str) -> str:
    rows = f"({query.strip().rstrip(';')}\n)"
    columns = columns_of(db, rows)
    if {"id", "name", "board"} <= {name.lower() for name in columns}:
        return f"SELECT id, name, board, 0, 0, 0 FROM {rows}"
    if len(columns) != 3:
        raise Problem(f"--query gives {', '.join(map(quoted, columns))}; it must give id, name "
                      "and board")
    return f"SELECT *, 0, 0, 0 FROM {rows}"


def read_database(path: str, options: Namespace, with_sources: bool) -> Iterator[Any]:
    """Yields a Board tuple (see _sources.py) for each row."""
    def begin(db: sqlite3.Connection, is_locked: bool) -> list[sqlite3.Cursor]:
        queries = []
        if options.query:
            queries = [select_from_query(db, options.query)]
        elif table := find_table(db, options, with_sources):
            queries = [f"{table.select} ORDER BY 1"] + [NEVER_STORED] * table.has_sources
        if not is_locked:
            db.execute("CREATE TEMP TABLE snl_copy (id, name, board, import_warning, error, file)")
            for query in queries:
                db.execute(f"INSERT INTO snl_copy {query}")
            queries = ["SELECT * FROM snl_copy"]
        db.text_factory = bytearray
        return [db.execute(query) for query in queries]

    with reading(path, begin) as cursors:
        for cursor in cursors:
            yield from cursor
