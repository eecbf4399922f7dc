"""From the command's sources to one stream of boards."""
from __future__ import annotations

import argparse
import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from typing import Any, Iterator, Tuple

from . import connect

# id, name, board, and then the warning (less any trap) and the error of its import, which may be
# empty. Text is not decoded, since it need not be UTF-8. Python binds a bytearray or '' several
# times as fast as bytes or None.
Board = Tuple[Any, Any, Any, Any, Any]

HEADER = b"SQLite format 3\0"
SIDE_FILES = ("-wal", "-shm", "-journal")

# The trap, which is all that snl_warning can say of a stored board, is cut from the import's
# warning: other rules may take it away. An error's advice is put in the command's terms.
IMPORT = """
SELECT iif(number = 1, :path, :path || '#' || number), name, board,
       rtrim(replace(warning, coalesce(snl_warning(board), ''), ''), '; '),
       replace(error, 'snl_import(text, squares)', '--squares 100')
FROM snl_import(:text, :squares)"""


class Problem(Exception):
    """Why the job cannot be done, in one line."""


def start_of(path: str) -> bytes:
    """A file's first bytes, if it has any that can be read."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return b""
    with open(path, "rb") as file:
        return file.read(20)


def files_under(folder: str, parents: tuple[str, ...] = ()) -> Iterator[str]:
    """In order of name. A folder that cannot be listed stands for itself, and so gets a row."""
    real = os.path.realpath(folder)
    try:
        names = [] if real in parents else sorted(os.listdir(folder))
    except OSError:
        yield folder
        return
    for name in names:
        path = os.path.join(folder, name)
        stem, dash, suffix = path.rpartition("-")
        if name.startswith(".") or (
                dash + suffix in SIDE_FILES and start_of(stem).startswith(HEADER)):
            continue
        if os.path.isdir(path):
            yield from files_under(path, (*parents, real))
        elif os.path.isfile(path) or not os.path.exists(path):  # not a pipe or a device
            yield path


def list_files(sources: list[str]) -> list[str]:
    files: list[str] = []
    for source in sources:
        try:
            is_folder = source != "-" and stat.S_ISDIR(os.stat(source).st_mode)
        except OSError as error:
            raise Problem(f"{source}: {error.strerror}") from None
        files += files_under(source) if is_folder else [source]
    return files


def is_same_file(first: str, second: str) -> bool:
    return os.path.exists(first) and os.path.exists(second) and os.path.samefile(first, second)


def open_read_only(path: str) -> sqlite3.Connection:
    # A WAL database needs side files, which a read-only folder cannot get. If it has none, nobody
    # is using it, and all of it is in the one file.
    file = Path(path).resolve()
    is_idle_wal = start_of(path)[18:] == b"\2\2" and not os.path.exists(f"{file}-wal")
    mode = "immutable=1" if is_idle_wal and not os.access(file.parent, os.W_OK) else "mode=ro"
    return connect(f"{file.as_uri()}?{mode}", uri=True)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def find_name(wanted: str, names: list[str], kind: str) -> str:
    for name in sorted(names, key=lambda name: name != wanted):
        if name.lower() == wanted.lower():
            return name
    raise Problem(f"no {kind} {quoted(wanted)}; " + (
        f"give --{kind} one of {', '.join(map(quoted, names))}" if names else "it has none"))


def columns_of(db: sqlite3.Connection, rows: str) -> list[str]:
    return [column[0] for column in db.execute(f"SELECT * FROM {rows} LIMIT 0").description]


def select_from_table(db: sqlite3.Connection, table: str, column: str) -> str:
    kinds = dict(db.execute("SELECT name, type FROM sqlite_master WHERE type IN ('table', 'view') "
                            "AND name NOT GLOB 'sqlite_*' ORDER BY name"))
    table = find_name(table, list(kinds), "table")
    columns = columns_of(db, quoted(table))
    known = [name.lower() for name in columns]
    has_rowid = kinds[table] == "table" and not db.execute(
        "SELECT 1 FROM pragma_index_info(?)", [table]).fetchall()
    key = "id" if "id" in known else "rowid" if has_rowid else "row_number() OVER ()"
    return (f"SELECT {key}, {'name' if 'name' in known else 'NULL'}, "
            f"{quoted(find_name(column, columns, 'column'))}, '', '' "
            f"FROM {quoted(table)} ORDER BY 1")


def select_from_query(db: sqlite3.Connection, query: str) -> str:
    rows = f"({query.strip().rstrip(';')}\n)"
    columns = columns_of(db, rows)
    if {"id", "name", "board"} <= {name.lower() for name in columns}:
        return f"SELECT id, name, board, '', '' FROM {rows}"
    if len(columns) != 3:
        raise Problem(f"--query gives {', '.join(map(quoted, columns))}; it must give id, name "
                      "and board")
    return f"SELECT *, '', '' FROM {rows}"


def read_database(path: str, options: argparse.Namespace) -> Iterator[Board]:
    if path == "-" or not os.path.isfile(path):
        raise Problem("a database cannot be read as a stream; name its file")
    with closing(open_read_only(path)) as db:
        query = (select_from_query(db, options.query) if options.query else
                 select_from_table(db, options.table or "boards", options.column or "board"))
        db.text_factory = bytearray
        yield from db.execute(query)


def read_unless_database(path: str) -> bytes | None:
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
        start = file.read(len(HEADER))
        return None if start == HEADER else start + file.read()


def read_boards(paths: list[str], options: argparse.Namespace) -> Iterator[Board]:
    if options.query and (options.table or options.column):
        raise Problem("--query takes the place of --table and --column; give one or the other")
    with closing(connect(":memory:")) as db:
        db.text_factory = bytearray
        db.execute("SELECT * FROM snl_import('', ?)", [options.squares])  # refuses a bad size
        for path in paths:
            name = os.fsencode(path)
            try:
                text = read_unless_database(path)
                if text is None:
                    yield from read_database(path, options)
                else:
                    yield from db.execute(
                        IMPORT, {"path": name, "text": text, "squares": options.squares})
            except OSError as error:
                yield name, None, None, "", f"it cannot be read: {error.strerror}"
            except (OverflowError, sqlite3.DataError):
                yield name, None, None, "", "it is too large for SQLite"
            except (Problem, sqlite3.Error, sqlite3.Warning) as problem:
                cause = str(problem)
                if "readonly" in cause and os.path.exists(f"{path}-journal"):
                    cause = "a write to it was cut short; open it once with sqlite3 to recover it"
                raise Problem(f"{path}: {cause}") from None
