"""snl import. It reads every source first, so that the database is locked only to be changed."""
from __future__ import annotations

import os
import sqlite3
from argparse import Namespace
from collections import Counter
from contextlib import closing
from itertools import chain, groupby
from operator import itemgetter
from typing import Iterator

from . import _queries
from ._batches import gather
from ._databases import any_row
from ._files import Source, files_of, is_database, is_same_file, is_stream
from ._formats import count_of, label_of, remark_line
from ._locations import file_key
from ._output import check_not_source, tell, write
from ._problem import Problem
from ._sources import blaming, list_sources, read_boards
from ._sync import Sync
from ._ties import Tie
from ._transaction import changing

COUNTED = ("added", "changed", "renamed", "removed", "unchanged", "refused")


def sources_to_import(options: Namespace) -> list[Source]:
    named = [path for path in options.sources if not os.path.isdir(path)]
    check_not_source(options.database, named, named)
    if options.delete and all(is_stream(path) or is_database(path) for path in options.sources):
        raise Problem("--delete is for files and folders, and no source is one")
    return [Source([file for file in files if not is_same_file(file, options.database)], folders)
            for files, folders in list_sources(options)]


def boards_by_file(found: sqlite3.Connection) -> Iterator[tuple[str, list[Tie]]]:
    rows = found.execute("SELECT file, nullif(name, ''), board, remark, error FROM found "
                         "WHERE file IS NOT NULL ORDER BY rowid")
    for file, own in groupby(rows, itemgetter(0)):
        yield os.fsdecode(file), [Tie(None, place, name, None, board, warning, error, "")
                                  for place, (_, name, board, warning, error) in enumerate(own, 1)]


def add_untied_boards(found: sqlite3.Connection, db: sqlite3.Connection) -> Counter[str]:
    """Those of streams and databases, unless they are there under the same name, in any form."""
    def remember(row: tuple[object, object]) -> bool:
        """True the first time. A key cannot be NULL, so the number 0 stands for no name."""
        return db.execute("INSERT OR IGNORE INTO seen VALUES (ifnull(?, 0), ?)", row).rowcount > 0

    db.execute("CREATE TEMP TABLE seen (name, board, PRIMARY KEY (name, board)) WITHOUT ROWID")
    for row in db.execute("SELECT CAST(name AS TEXT), snl_json(board) "
                          "FROM main.boards WHERE snl_valid(board)"):
        remember(row)  # a row at a time, since Ctrl-C is heard only between statements
    counts: Counter[str] = Counter()
    for row in found.execute("SELECT CAST(coalesce(nullif(name, ''), id) AS TEXT), board "
                             "FROM found WHERE file IS NULL"):
        kind = "refused" if row[1] is None else "added" if remember(row) else "unchanged"
        counts[kind] += 1
        if kind == "added":
            db.execute("INSERT INTO main.boards (name, board) VALUES (?, ?)", row)
    return counts


def apply(found: sqlite3.Connection, sources: list[Source],
          options: Namespace) -> tuple[list[str], Counter[str]]:
    """Returns a line for each row that was touched or is gone, and the counts."""
    log: list[str] = []
    counts: Counter[str] = Counter()
    with changing(options.database, options.dry_run) as db:
        if not db.execute("PRAGMA main.table_info(boards)").fetchall():
            for statement in _queries.statements_of("schema"):
                db.execute(statement)
        if any_row(found, "found WHERE file IS NOT NULL"):
            sync = Sync(db, os.path.dirname(os.path.realpath(options.database)), sources,
                        options.delete)
            for file, boards in boards_by_file(found):
                sync.add_file(file, boards)
            sync.finish()
            log, counts = sync.log, sync.counts
        if any_row(found, "found WHERE file IS NULL"):
            counts += add_untied_boards(found, db)
    return log, counts


def store(options: Namespace) -> int:
    sources = sources_to_import(options)
    each_once: dict[object, str] = {}
    for file in files_of(sources):
        each_once.setdefault(file_key(file), file)
    with closing(gather(read_boards([*each_once.values()], options, with_sources=False))) as found:
        found.execute(_queries.FOUND_TABLE, {"strict": options.strict})
        with blaming(options.database):
            log, counts = apply(found, sources, options)

        if counts["gone"]:
            log.append(f"{count_of(counts['gone'], 'board')} gone but kept; " + (
                "nothing is deleted from a folder without boards, or a refused file\n"
                if options.delete else "--delete removes what is gone\n"))
        log.append(", ".join(f"{counts[kind]} {kind}" for kind in COUNTED) + "\n")
        remarks = (remark_line(label_of(key, name), kind, cause) for key, name, kind, cause
                   in found.execute(_queries.IMPORT_REMARKS))
        try:
            write(None, chain(remarks, log))
        except Problem as problem:  # status 2 would say that nothing was changed
            if options.dry_run:
                raise
            tell(f"the import is done, but its list is lost: {problem}")
    return int(counts["refused"] > 0)
