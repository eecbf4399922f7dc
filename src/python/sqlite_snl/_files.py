"""Expands the command's SOURCE arguments into files, and tells what kind each file is."""
from __future__ import annotations

import os
import re
import stat
from fnmatch import fnmatch
from typing import NamedTuple

from ._problem import Problem

HEADER = b"SQLite format 3\0"
STANDARD_INPUT = ("-", "/dev/stdin")
SIDE_FILES = ("-wal", "-shm", "-journal")
DATABASE_SUFFIXES = (".db", ".sqlite", ".sqlite3")
HIDDEN_OR_BACKUP = re.compile(r"\..*|.*~|#.*#|.*\.bak|~\$.*", re.IGNORECASE | re.DOTALL)


class Source(NamedTuple):
    """The files that one SOURCE argument stands for."""
    files: list[str]  # in order of name
    folders: list[str]  # every folder that was listed to find the files


def start_of(path: str, size: int) -> bytes | None:
    """Returns a file's first bytes, or None unless it is an ordinary file that can be read."""
    if path in STANDARD_INPUT or not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return file.read(size)
    except OSError:
        return None


def is_database(path: str) -> bool:
    """Whether the file is a SQLite database.

    A new database has no header until its first transaction ends. A file that is blank so far
    therefore counts if it has a journal, or if it is empty and has a database's suffix.
    """
    start = start_of(path, len(HEADER))
    if start is None or any(start):
        return start == HEADER
    return os.path.exists(f"{path}-journal") or (not start and path.endswith(DATABASE_SUFFIXES))


def is_stream(path: str) -> bool:
    """Whether the path gives different bytes each time it is read, as a pipe does."""
    return path in STANDARD_INPUT or (
        not os.path.isfile(path) and not os.path.isdir(path) and os.path.exists(path))


def is_same_file(first: str, second: str) -> bool:
    return os.path.exists(first) and os.path.exists(second) and os.path.samefile(first, second)


def is_side_file(path: str) -> bool:
    stem, dash, suffix = path.rpartition("-")
    return dash + suffix in SIDE_FILES and is_database(stem)


def short_name(path: str) -> str:
    """Shortens a path for display: `./lv/a.csv` and `$PWD/lv/a.csv` both give `lv/a.csv`."""
    here, whole = os.path.join(os.getcwd(), ""), os.path.abspath(path)
    is_below = whole.startswith(here) and here != os.sep
    return whole[len(here):] if is_below else os.path.normpath(path)


def is_left_out(path: str, top: str, excluded: list[str]) -> bool:
    """Whether the path is skipped when the folder `top` is listed.

    A pattern in `excluded` may match the file's name, its path from `top`, or its whole path.
    """
    name = os.path.basename(path)
    if HIDDEN_OR_BACKUP.fullmatch(name) or is_side_file(path):
        return True
    return any(fnmatch(spelling, os.path.normpath(pattern)) for pattern in excluded
               for spelling in (name, os.path.relpath(path, top), os.path.normpath(path),
                                short_name(path), os.path.abspath(path)))


def list_folder(top: str, excluded: list[str]) -> Source:
    source = Source([], [])

    def add(folder: str, parents: tuple[str, ...]) -> None:
        real = os.path.realpath(folder)
        try:
            names = [] if real in parents else sorted(os.listdir(folder))
        except OSError:
            source.files.append(folder)  # reading it will fail, which puts the cause in the output
            return
        source.folders.append(folder)
        for name in names:
            path = os.path.join(folder, name)
            if is_left_out(path, top, excluded):
                continue
            if os.path.isdir(path):
                add(path, (*parents, real))
            elif not is_stream(path):
                source.files.append(path)

    add(top, ())
    return source


def list_source(path: str, excluded: list[str]) -> Source:
    try:
        is_folder = path != "-" and stat.S_ISDIR(os.stat(path).st_mode)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from None
    return list_folder(path, excluded) if is_folder else Source([path], [])


def files_of(sources: list[Source]) -> list[str]:
    return [file for source in sources for file in source.files]
