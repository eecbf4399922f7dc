"""Tells when two paths are one file, and how a database should remember where that is."""
from __future__ import annotations

import os
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Tuple

# A key identifies a folder or a file, and is the same however the path is spelled.
FolderKey = str
FileKey = Tuple[FolderKey, str]


@lru_cache(maxsize=None)
def folder_key(folder: str) -> FolderKey:
    """Identifies a folder by its device and inode, since a file system may ignore case in paths.

    Some network drives give every folder the inode 0, so there the real path is used instead.
    """
    try:
        status = os.stat(folder or ".")
        return f"{status.st_dev}:{status.st_ino or os.path.realpath(folder)}"
    except (OSError, ValueError):
        return folder


def split(path: str) -> tuple[str, str]:
    """Splits a path into its folder and its name, even a path such as `lv/` or `lv/..`."""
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
    """Returns the path from `home` to the folder.

    Symbolic links stay in the path, because they may later be pointed elsewhere. They are resolved
    only if the resolved path climbs less far out of `home`.
    """
    spellings = (os.path.abspath(folder), os.path.realpath(folder))
    ways = [way_to(one, home) for one in spellings if folder_key(one) == folder_key(folder)]
    return min(ways or [way_to(spellings[0], home)],
               key=lambda way: (way.is_absolute(), way.parts.count("..")))


def path_from(home: str, path: str) -> str:
    """Returns the file's path relative to `home`, with forward slashes.

    Such a path stays right when the file and `home` are moved together, even to another system.
    """
    folder, name = split(path)
    return (best_way_to(folder, home) / name).as_posix()


@lru_cache(maxsize=None)
def names_in(folder: str) -> frozenset[str]:
    return frozenset(os.path.normcase(name) for name in os.listdir(folder))


def folder_that_lost(path: str) -> str | None:
    """If the file is certainly gone, returns the nearest folder above it that still exists.

    Returns None if the file is there, or may be behind a locked folder or a link to an absent disk.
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
