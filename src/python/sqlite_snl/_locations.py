"""Tells when two paths are one file, and how a database should remember where that is."""
from __future__ import annotations

import os
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Tuple

# The same for every spelling of a folder's path, or of a file's.
FolderKey = str
FileKey = Tuple[FolderKey, str]


@lru_cache(maxsize=None)
def folder_key(folder: str) -> FolderKey:
    """A path would not do where case is ignored. Some network drives number every folder 0."""
    try:
        status = os.stat(folder or ".")
        return f"{status.st_dev}:{status.st_ino or os.path.realpath(folder)}"
    except (OSError, ValueError):
        return folder


def split(path: str) -> tuple[str, str]:
    """Its folder and its name, even if it ends as `lv/` or `lv/..` does."""
    has_name = os.path.basename(path) not in ("", ".", "..")
    return os.path.split(path if has_name else os.path.realpath(path))


def file_key(path: str) -> FileKey:
    folder, name = split(path)
    return folder_key(folder), os.path.normcase(name)


def way_to(folder: str, home: str) -> PurePath:
    try:
        return PurePath(os.path.relpath(folder, home))
    except ValueError:  # on another drive
        return PurePath(folder)


@lru_cache(maxsize=None)
def best_way_to(folder: str, home: str) -> PurePath:
    """Through links, which may be pointed elsewhere, unless that leads further from `home`."""
    spellings = (os.path.abspath(folder), os.path.realpath(folder))
    ways = [way_to(one, home) for one in spellings if folder_key(one) == folder_key(folder)]
    return min(ways or [way_to(spellings[0], home)],
               key=lambda way: (way.is_absolute(), way.parts.count("..")))


def path_from(home: str, path: str) -> str:
    """Relative to `home`, so that it holds when the two are moved together, to any system."""
    folder, name = split(path)
    return (best_way_to(folder, home) / name).as_posix()


@lru_cache(maxsize=None)
def names_in(folder: str) -> frozenset[str]:
    return frozenset(os.path.normcase(name) for name in os.listdir(folder))


def folder_that_lost(path: str) -> str | None:
    """The folder that surely no longer has this file, or the subfolder that held it.

    None if the file is there, or may be: behind a locked folder, or a link to an absent drive.
    """
    folder, name = os.path.split(path)
    try:
        is_there = os.path.normcase(name) in names_in(folder) and not os.path.isdir(path)
        return None if is_there else folder
    except FileNotFoundError:
        return folder_that_lost(folder) if name else None
    except NotADirectoryError:
        return folder_that_lost(folder) or os.path.dirname(folder)
    except OSError:
        return None


def is_within(path: str, folders: set[FolderKey]) -> bool:
    return any(folder_key(str(folder)) in folders for folder in (path, *Path(path).parents))
