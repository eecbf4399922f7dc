"""Which files the sources stand for, and what kind each is."""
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
    """What one argument stands for."""
    files: list[str]  # in order of name
    folders: list[str]  # that were listed to find them


def start_of(path: str, size: int) -> bytes | None:
    """None unless it is an ordinary file that can be read."""
    if path in STANDARD_INPUT or not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return file.read(size)
    except OSError:
        return None


def is_database(path: str) -> bool:
    """A database has no header until its first transaction ends, so its name may have to tell."""
    start = start_of(path, len(HEADER))
    if start is None or any(start):
        return start == HEADER
    return os.path.exists(f"{path}-journal") or (not start and path.endswith(DATABASE_SUFFIXES))


def is_stream(path: str) -> bool:
    """Whether it gives other bytes each time, as a pipe does."""
    return path in STANDARD_INPUT or (
        not os.path.isfile(path) and not os.path.isdir(path) and os.path.exists(path))


def is_same_file(first: str, second: str) -> bool:
    return os.path.exists(first) and os.path.exists(second) and os.path.samefile(first, second)


def is_side_file(path: str) -> bool:
    stem, dash, suffix = path.rpartition("-")
    return dash + suffix in SIDE_FILES and is_database(stem)


def short_name(path: str) -> str:
    """`lv/a.csv` for `./lv/a.csv` and `$PWD/lv/a.csv`."""
    here, whole = os.path.join(os.getcwd(), ""), os.path.abspath(path)
    is_below = whole.startswith(here) and here != os.sep
    return whole[len(here):] if is_below else os.path.normpath(path)


def is_left_out(path: str, top: str, excluded: list[str]) -> bool:
    """Of the folder `top`. A pattern may fit the name, the path from `top`, or the whole path."""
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
            source.files.append(folder)  # so that it gets a row, with the cause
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
