"""Keeps the tables board_sources and replaced_boards in step with the table boards.

A *tie* is a row of board_sources. It records which file a row of boards came from.
"""
from __future__ import annotations

import os
import sqlite3
from typing import Iterable, NamedTuple

from ._databases import IS_TIED, has_rowid, has_table, quoted
from ._problem import Problem

# docs/storing.md describes these. Later releases must go on reading them.
SCHEMA = ["""
CREATE TABLE IF NOT EXISTS board_sources (
  board_id     INTEGER UNIQUE, -- NULL for a refused board that never had a row
  path         TEXT,           -- from the database's folder
  digest       TEXT,           -- SHA-256 of the file
  place        INTEGER,        -- among the file's boards; NULL once it is taken out
  name_in_file TEXT,
  name         TEXT,           -- this and board are as in its row, to recognise that by
  board        TEXT,
  warning      TEXT,
  error        TEXT
)""", """
CREATE INDEX IF NOT EXISTS board_sources_by_path ON board_sources (path)""", """
CREATE TABLE IF NOT EXISTS replaced_boards (
  id               INTEGER,
  name             TEXT,
  board            TEXT,
  replaced_at      TEXT NOT NULL, -- in UTC
  replaced_because TEXT NOT NULL, -- 'changed', 'renamed' or 'removed'
  replaced_from    TEXT NOT NULL  -- its path in board_sources
)""", """
CREATE INDEX IF NOT EXISTS replaced_boards_by_id ON replaced_boards (id)"""]

# Only rows older than board_sources can have come from an earlier release's import. So when that
# table is made, a row with no path records the highest id in boards as its `place`.
NOTE_OLDER_ROWS = """
INSERT INTO board_sources (path, place) SELECT NULL, rowid FROM main.boards
ORDER BY rowid DESC LIMIT 1"""

FORGET_DELETED_ROWS = f"""
DELETE FROM board_sources AS s
WHERE board_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM main.boards AS b WHERE {IS_TIED})"""

TIES_OF_FILE = """
SELECT s.board_id, s.place, s.name_in_file, iif(s.board_id IS NULL, s.name, CAST(b.name AS TEXT)),
       b.board, s.warning, s.error, s.digest, s.rowid
FROM board_sources AS s LEFT JOIN main.boards AS b ON b.rowid = s.board_id
WHERE s.path = ? AND s.digest IS ? ORDER BY s.place IS NULL, s.error IS NOT NULL, s.place"""

# The new id is above every id in replaced_boards. SQLite would reuse the highest id once its row
# was removed, though other programs may still refer to that id. OR ABORT overrides a table's own ON
# CONFLICT, which could drop a row unseen.
ADD_ROW = """
INSERT OR ABORT INTO main.boards (rowid, name, board)
VALUES ((SELECT max(id) + 1 FROM replaced_boards WHERE id BETWEEN
           (SELECT ifnull(max(rowid), 0) FROM main.boards) AND 9223372036854775806), ?, ?)"""


class Tie(NamedTuple):
    """A row of board_sources, with the name and board that its row of boards has now."""
    board_id: int | None
    place: int | None
    name_in_file: str | None
    name: str | None
    board: str | None
    warning: str | None
    error: str | None
    digest: str | None = None
    path: str = ""


def as_stored(path: str) -> str | bytes:
    """A path that is not UTF-8 is kept as a BLOB."""
    return os.fsencode(path) if any("\ud800" <= letter <= "\udfff" for letter in path) else path


class Ties:
    def __init__(self, db: sqlite3.Connection) -> None:
        if not has_rowid(db, "boards"):
            raise Problem("boards is a view or has no rowid, so its rows cannot be tied to files")
        self.db = db
        is_first = not has_table(db, "board_sources")
        for statement in [*SCHEMA, NOTE_OLDER_ROWS if is_first else FORGET_DELETED_ROWS]:
            db.execute(statement)
        self.copy_row = self.prepare_to_copy_rows()

    def prepare_to_copy_rows(self) -> str:
        """Adds the user's own columns to replaced_boards, and returns SQL to copy a row there."""
        def ordinary_columns(table: str) -> list[str]:
            """Leaves out generated columns."""
            return [quoted(name) for (name,) in self.db.execute(
                "SELECT lower(name) FROM pragma_table_info(?)", [table])]

        columns, kept = ordinary_columns("boards"), ordinary_columns("replaced_boards")
        for column in columns:
            if column not in kept:
                self.db.execute(f"ALTER TABLE replaced_boards ADD COLUMN {column}")
        key = '"id"' if '"id"' in columns else "rowid"
        others = ", ".join(column for column in columns if column != key)
        return (f"INSERT INTO replaced_boards (id, {others}, replaced_at, replaced_because, "
                f"replaced_from) SELECT {key}, {others}, datetime('now'), ?, ? "
                "FROM main.boards WHERE rowid = ?")

    def files(self) -> list[tuple[str, str | None]]:
        """Returns the path and digest of each file that has ties."""
        return [(os.fsdecode(path), digest) for path, digest in self.db.execute(
            "SELECT DISTINCT path, digest FROM board_sources WHERE path IS NOT NULL ORDER BY path")]

    def load(self, files: Iterable[tuple[str, str | None]]) -> dict[Tie, int]:
        """Returns the ties of these files, each mapped to its rowid in board_sources.

        A file is given by path and digest, since two files that swap names share a path midway.
        """
        return {Tie._make((*row[:-1], path)): row[-1] for path, digest in files
                for row in self.db.execute(TIES_OF_FILE, [as_stored(path), digest])}

    def save(self, old: dict[Tie, int], new: list[Tie]) -> None:
        """Replaces the old ties with the new, writing only those that differ."""
        for tie in old.keys() - new:
            self.db.execute("DELETE FROM board_sources WHERE rowid = ?", [old[tie]])
        for tie in new:
            if tie not in old:
                self.db.execute(f"INSERT INTO board_sources ({', '.join(Tie._fields)}) "
                                "VALUES (?,?,?,?,?,?,?,?,?)", (*tie[:-1], as_stored(tie.path)))

    def add_row(self, name: str | None, board: str | None) -> int | None:
        return self.db.execute(ADD_ROW, [name, board]).lastrowid

    def change_row(self, old: Tie, new: Tie, because: str) -> None:
        self.db.execute(self.copy_row, [because, as_stored(old.path), old.board_id])
        self.db.execute("UPDATE OR ABORT main.boards SET name = ?, board = ? WHERE rowid = ?",
                        [new.name, new.board, old.board_id])

    def remove_row(self, old: Tie) -> None:
        self.db.execute(self.copy_row, ["removed", as_stored(old.path), old.board_id])
        self.db.execute("DELETE FROM main.boards WHERE rowid = ?", [old.board_id])
