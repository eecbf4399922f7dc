"""snl import. It reads every source first, so that the database is locked only to be changed."""
from __future__ import annotations

import os
import sqlite3
from argparse import Namespace
from collections import Counter
from contextlib import closing
from hashlib import sha256
from itertools import chain, groupby
from operator import itemgetter
from typing import Iterator

from . import _queries
from ._batches import gather
from ._databases import any_row, has_table
from ._files import Source, files_of, is_database, is_same_file, is_stream
from ._formats import count_of, label_of, notice_line
from ._locations import FileKey, file_key
from ._output import check_not_source, tell, write
from ._problem import Problem
from ._renames import File
from ._sources import blaming, list_sources, read_boards, read_text
from ._sync import Sync
from ._ties import ADD_ROW, Tie
from ._transaction import changing

COUNTED = ("added", "changed", "renamed", "removed", "unchanged", "refused")


def sources_to_import(options: Namespace) -> list[Source]:
    named = [path for path in options.sources if not os.path.isdir(path)]
    check_not_source(options.database, named, named)
    if options.delete and all(is_stream(path) or is_database(path) for path in options.sources):
        raise Problem("--delete is for files and folders, and no source is one")
    return [Source([file for file in files if not is_same_file(file, options.database)], folders)
            for files, folders in list_sources(options)]


def read_all(sources: list[Source],
             options: Namespace) -> tuple[sqlite3.Connection, dict[FileKey, File]]:
    """Returns a database with the boards in its table `found`, and the files they came from."""
    digests: dict[str, str | None] = {}

    def read(path: str) -> bytes:
        text = read_text(path)
        digests[path] = sha256(text).hexdigest() if text else None
        return text

    each_once: dict[FileKey, str] = {}
    for file in files_of(sources):
        each_once.setdefault(file_key(file), file)
    found = gather(read_boards(list(each_once.values()), options, with_sources=False, read=read))
    found.execute(_queries.FOUND_TABLE, {"strict": options.strict})
    return found, {file_key(file): File(file, digests.get(file)) for file in files_in(found)}


def files_in(found: sqlite3.Connection, condition: str = "1") -> list[str]:
    return [os.fsdecode(file) for (file,) in found.execute(
        f"SELECT DISTINCT file FROM found WHERE file IS NOT NULL AND {condition}")]


def boards_by_file(found: sqlite3.Connection) -> Iterator[tuple[str, list[Tie]]]:
    rows = found.execute("SELECT file, nullif(name, ''), board, import_warning, error FROM found "
                         "WHERE file IS NOT NULL ORDER BY rowid")
    for file, own in groupby(rows, itemgetter(0)):
        yield os.fsdecode(file), [Tie(None, place, name, None, board, warning, error)
                                  for place, (_, name, board, warning, error) in enumerate(own, 1)]


def add_untied_boards(found: sqlite3.Connection, db: sqlite3.Connection) -> Counter[str]:
    """Adds the boards from streams and databases, which are not tied to a file.

    A board is skipped if a row has the same name and the same board, however its JSON is written.
    """
    def remember(row: tuple[object, object]) -> bool:
        """Returns True if the row is new. A key cannot be NULL, so 0 stands for no name."""
        return db.execute("INSERT OR IGNORE INTO seen VALUES (ifnull(?, 0), ?)", row).rowcount > 0

    db.execute("CREATE TEMP TABLE seen (name, board, PRIMARY KEY (name, board)) WITHOUT ROWID")
    for row in db.execute("SELECT CAST(name AS TEXT), snl_json(board) "
                          "FROM main.boards WHERE snl_valid(board)"):
        remember(row)  # a row at a time, since Ctrl-C is heard only between statements
    counts: Counter[str] = Counter()
    add_row = ADD_ROW if has_table(db, "replaced_boards") else (
        "INSERT INTO main.boards (name, board) VALUES (?, ?)")
    for row in found.execute("SELECT CAST(coalesce(nullif(name, ''), id) AS TEXT), board "
                             "FROM found WHERE file IS NULL"):
        kind = "refused" if row[1] is None else "added" if remember(row) else "unchanged"
        counts[kind] += 1
        if kind == "added":
            db.execute(add_row, row)
    return counts


def apply(found: sqlite3.Connection, files: dict[FileKey, File], sources: list[Source],
          options: Namespace) -> tuple[list[str], Counter[str]]:
    """Returns a line for each row that was touched or is gone, and the counts."""
    log: list[str] = []
    counts: Counter[str] = Counter()
    with changing(options.database, options.dry_run) as db:
        if not has_table(db, "boards"):
            for statement in _queries.statements_of("schema"):
                db.execute(statement)
        if files:
            home = os.path.dirname(os.path.realpath(options.database))
            sync = Sync(db, home, files, options.delete)
            sync.settle_absent_files(sources, files_in(found, "error IS NULL"))
            for file, boards in boards_by_file(found):
                sync.settle_file(file, boards)
            log, counts = sync.log, sync.counts
        if any_row(found, "found WHERE file IS NULL"):
            counts += add_untied_boards(found, db)
    return log, counts


def store(options: Namespace) -> int:
    sources = sources_to_import(options)
    found, files = read_all(sources, options)
    with closing(found):
        with blaming(options.database):
            log, counts = apply(found, files, sources, options)

        if counts["gone"]:
            log.append(f"{count_of(counts['gone'], 'board')} gone but kept; " + (
                "nothing is deleted from a folder without boards, or a refused file\n"
                if options.delete else "--delete removes what is gone\n"))
        log.append(", ".join(f"{counts[kind]} {kind}" for kind in COUNTED) + "\n")
        notices = (notice_line(label_of(key, name), kind, cause) for key, name, kind, cause
                   in found.execute(_queries.IMPORT_NOTICES))
        try:
            write(None, chain(notices, log))
        except Problem as problem:  # status 2 would say that nothing was changed
            if options.dry_run:
                raise
            tell(f"the import is done, but its list is lost: {problem}")
    return int(counts["refused"] > 0)
