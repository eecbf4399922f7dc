"""Reads the command's sources as one stream of boards."""
from __future__ import annotations

import os
import sqlite3
from argparse import Namespace
from contextlib import closing, contextmanager
from typing import Any, Callable, Iterator, Tuple

from . import connect
from ._databases import read_database
from ._files import HEADER, Source, files_of, is_database, is_stream, list_source, start_of
from ._problem import Problem

# A Board is (id, name, board, warning, error, file). The warning and the error are from the board's
# import, and the warning leaves out any trap (see IMPORT). Each of the last three may be 0, meaning
# none. Text is not decoded, since it need not be UTF-8. The types are chosen for speed: Python
# binds a bytearray or 0 several times as fast as bytes or None.
Board = Tuple[Any, Any, Any, Any, Any, Any]

MOST_BYTES_OF_ONE_BOARD = 4 << 20
MOST_BYTES_FOR_SQLITE = 1_000_000_000

# A trap is a square that a token can reach and never finish from. The warning about a trap is cut
# from the import's warning, because under other rules the square may be no trap. snl_warning gives
# just the text to cut, since it has nothing else to say of a board that snl_import wrote.
IMPORT = """
SELECT iif(number = 1, :path, :path || '#' || number), name, board,
       nullif(rtrim(replace(warning, coalesce(snl_warning(board), ''), ''), '; '), ''),
       error, :file
FROM snl_import(:text, :squares)"""


class Refusal(Exception):
    """Why a file has no boards. The job goes on."""


def list_sources(options: Namespace) -> list[Source]:
    """Lists the files of each source, and refuses any reading option that would do nothing."""
    sources = [list_source(path, options.exclude) for path in options.sources]
    files = files_of(sources)
    if options.query and (options.table or options.column):
        raise Problem("--query takes the place of --table and --column; give one or the other")
    for name in ("table", "column", "query"):
        if getattr(options, name) is not None and not any(map(is_database, files)):
            raise Problem(f"--{name} is for a database, and no source is one")
    if options.squares and files and all(map(is_database, files)):
        raise Problem("--squares is for files that state no size, and every source is a database")
    if options.exclude and not any(map(os.path.isdir, options.sources)):
        raise Problem("--exclude leaves files out of a folder, and no source is one")
    return sources


def check_large_file(path: str, size: int) -> None:
    """Reading a file takes four times its size in memory, so a video is refused unread."""
    start = start_of(path, 1 << 16) or b""
    is_utf16 = start[:2] in (b"\xff\xfe", b"\xfe\xff")
    is_jsonb = start[:1] in (b"\xeb", b"\xec") and int.from_bytes(start[1:5], "big") == size - 5
    if b"\0" in start and not is_utf16 and not is_jsonb:
        raise Refusal("it is not text; leave it out with --exclude")
    if size >= MOST_BYTES_FOR_SQLITE:
        raise Refusal("it is over 1 GB, which is SQLite's limit; divide it, or use --exclude")


def read_text(path: str) -> bytes:
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
        size = os.fstat(file.fileno()).st_size
        if size > MOST_BYTES_OF_ONE_BOARD:
            check_large_file(path, size)
        text = file.read()
    if text.startswith(HEADER):
        raise Problem("a database cannot be read as a stream; name its file")
    return text


def import_file(db: sqlite3.Connection, path: str, squares: int | None,
                read: Callable[[str], bytes]) -> Iterator[Board]:
    name = os.fsencode(path)
    file = 0 if is_stream(path) else name
    try:
        yield from db.execute(
            IMPORT, {"path": name, "file": file, "text": read(path), "squares": squares})
    except Refusal as refusal:
        yield name, None, None, 0, str(refusal), file
    except OSError as error:
        yield name, None, None, 0, f"it cannot be read: {error.strerror}", file
    except (OverflowError, MemoryError, sqlite3.DataError):
        yield name, None, None, 0, "it is too large to read", file


@contextmanager
def blaming(path: str) -> Iterator[None]:
    """Puts the path before the message of any error that ends the job."""
    try:
        yield
    except (Problem, sqlite3.Error, sqlite3.Warning, MemoryError) as problem:
        raise Problem(f"{path}: {str(problem) or 'out of memory'}") from None
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from None


def read_boards(paths: list[str], options: Namespace, with_sources: bool = True,
                read: Callable[[str], bytes] = read_text) -> Iterator[Board]:
    """`with_sources` gives a database's boards the warnings and errors of their files."""
    with closing(connect(":memory:")) as db:
        db.text_factory = bytearray
        db.execute("SELECT * FROM snl_import('', ?)", [options.squares])  # refuses a bad size
        for path in paths:
            with blaming(path):
                yield from (read_database(path, options, with_sources) if is_database(path)
                            else import_file(db, path, options.squares, read))
