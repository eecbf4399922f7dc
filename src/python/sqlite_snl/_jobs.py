"""The four subcommands. Each returns the exit status."""
from __future__ import annotations

import os
import sqlite3
from argparse import Namespace
from collections import Counter
from contextlib import closing
from itertools import chain, starmap
from pathlib import Path
from typing import Iterable, Iterator

from . import _formats, _queries
from ._batches import add_boards, answer_batches, create_batch_table, in_batches, open_for_writing
from ._output import check_not_source, remove, undoable, write
from ._sources import Board, Problem, is_same_file, list_files, read_boards


def boards_of(options: Namespace) -> Iterator[Board]:
    """Checks all that can be checked before the work begins."""
    _queries.check_arguments(options.rules, options.players)
    files = list_files(options.sources)
    if options.output not in (None, "-"):
        check_not_source(options.output, files)
    return read_boards(files, options)


def after_header(header: str, pieces: Iterable[str], between: str = "") -> Iterator[str]:
    """The header waits for the first piece, so that a job that cannot begin prints nothing."""
    for number, piece in enumerate(pieces):
        yield (between if number else header) + piece


def report(options: Namespace) -> int:
    suffix = Path(options.output or "").suffix.lower()
    form = options.format or _formats.FORMAT_OF_SUFFIX.get(suffix, "table")
    boards = boards_of(options)
    columns, query = _queries.report(form, options.rules is not None, options.players is not None)
    parameters = {"rules": options.rules, "players": options.players}
    batches = answer_batches(boards, query, parameters, options.jobs)
    rows = map(_formats.parse, batches)
    pieces: Iterable[str]
    if form == "json":
        pieces = chain(after_header("[\n", batches, ",\n"), ["\n]\n"])
    elif form == "csv":
        pieces = after_header(_formats.csv_lines([columns]), map(_formats.csv_lines, rows))
    elif form == "markdown":
        pieces = after_header(_formats.markdown_header(columns),
                              map(_formats.markdown_line, chain.from_iterable(rows)))
    else:
        pieces = _formats.table_lines(columns, chain.from_iterable(rows))
    write(options.output, pieces)
    return 0


def remark_line(key: object, name: object, kind: str, cause: object) -> str:
    label = ("NULL" if key is None else str(key)) + ("" if name is None else f" ({name})")
    return _formats.printable(f"{label}: {kind}: {cause}") + "\n"


def count_of(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def check(options: Namespace) -> int:
    parameters = {"rules": options.rules, "strict": options.strict}
    batches = answer_batches(boards_of(options), _queries.CHECK, parameters, options.jobs)
    counts: Counter[str] = Counter()

    def lines() -> Iterator[str]:
        for count, rows in map(_formats.parse, batches):
            counts["all"] += count
            for key, name, kind, cause in rows:
                counts[kind] += 1
                yield remark_line(key, name, kind, cause)
        warned = f", {counts['warning']} with a warning" if options.strict else ""
        yield (f"{count_of(counts['all'], 'board')}: {counts['invalid']} invalid, "
               f"{counts['unreachable']} unreachable{warned}\n")

    write(None, lines())
    return int(counts["invalid"] + counts["unreachable"] + counts["warning"] > 0)


def gather(boards: Iterator[Board]) -> sqlite3.Connection:
    """All the boards in one batch, in a database that spills to a file with no name."""
    db = create_batch_table("")
    for batch in in_batches(boards):
        add_boards(db, batch)
    return db


def gallery(options: Namespace) -> int:
    def page(boards: Iterator[Board]) -> Iterator[str]:
        with closing(gather(boards)) as db:
            db.execute(_queries.GALLERY_BOARDS.format(pictures=options.pictures))
            for statement in _queries.statements_of("gallery"):
                yield from (f"{text}\n" for (text,) in db.execute(statement))

    write(options.output, page(boards_of(options)))
    return 0


def add_new_boards(found: sqlite3.Connection, db: sqlite3.Connection) -> int:
    """Returns how many were not there under the same name, in any form."""
    def remember(row: tuple[object, object]) -> bool:
        """True the first time. A key cannot be NULL, so the number 0 stands for no name."""
        return db.execute("INSERT OR IGNORE INTO seen VALUES (ifnull(?, 0), ?)", row).rowcount > 0

    db.execute("CREATE TEMP TABLE seen (name, board, PRIMARY KEY (name, board)) WITHOUT ROWID")
    for row in db.execute("SELECT CAST(name AS TEXT), snl_json(board) "
                          "FROM main.boards WHERE snl_valid(board)"):
        remember(row)  # a row at a time, since Ctrl-C is heard only between statements
    added = 0
    for row in found.execute("SELECT CAST(coalesce(nullif(name, ''), id) AS TEXT), snl_json(board) "
                             "FROM batch WHERE snl_valid(board)"):
        if remember(row):
            db.execute("INSERT INTO main.boards (name, board) VALUES (?, ?)", row)
            added += 1
    return added


def store_in(path: str, found: sqlite3.Connection) -> int:
    is_new = not os.path.lexists(path)
    db = open_for_writing(Path(path).absolute())

    def undo() -> None:
        db.rollback()
        if is_new and not os.path.getsize(path):
            remove(path)

    with closing(db), undoable(undo):
        db.execute("BEGIN IMMEDIATE")
        if not db.execute("PRAGMA main.table_info(boards)").fetchall():
            for statement in _queries.statements_of("schema"):
                db.execute(statement)
        added = add_new_boards(found, db)
        db.execute("COMMIT")
    return added


def store(options: Namespace) -> int:
    path = options.database
    check_not_source(path, [source for source in options.sources if not os.path.isdir(source)])
    files = [file for file in list_files(options.sources) if not is_same_file(file, path)]
    with closing(gather(read_boards(files, options))) as found:
        write(None, starmap(remark_line, found.execute(_queries.REMARKS, {"rules": None})))
        count, good = found.execute(
            "SELECT count(*), count(*) FILTER (WHERE snl_valid(board)) FROM batch").fetchone()
        try:
            added = store_in(path, found)
        except sqlite3.Error as error:
            raise Problem(f"{path}: {error}") from None
    write(None, [f"{count_of(count, 'board')}: {added} stored, {good - added} there already, "
                 f"{count - good} refused\n"])
    return int(good < count)
