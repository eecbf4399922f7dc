"""Detects renames, by matching the files that a database knows to those that exist now."""
from __future__ import annotations

import os
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from ._locations import FileKey, file_key, folder_key, folder_that_lost


class File(NamedTuple):
    location: str
    digest: str | None  # of its bytes, if it has any that can be read


def match_files(known: dict[FileKey, File], now: dict[FileKey, File]) -> dict[FileKey, FileKey]:
    """Maps each file in `now` to the known file that it used to be, if there is one.

    3.json -> 4.json and 2.json -> 3.json are two renames. But 3.json -> 4.json with a new 3.json
    cannot be told from a copy and an edit, and is taken as a copy and an edit.
    """
    origins = {key: key for key in now if key in known and known[key].digest == now[key].digest}
    displaced: dict[str | None, dict[FileKey, None]] = defaultdict(dict)  # ordered sets
    for key, file in known.items():
        if file.digest and key not in origins and (key in now or folder_that_lost(file.location)):
            displaced[file.digest][key] = None

    def find_renamed(keys: list[FileKey]) -> None:
        """Of several files with the same bytes, one with the same name is the likeliest."""
        for key in keys:
            if key not in origins and (same := displaced.get(now[key].digest)):
                origins[key] = next((old for old in same if old[1] == key[1]), next(iter(same)))
                del same[origins[key]]

    at_known_paths = [key for key in now if key in known]
    find_renamed(at_known_paths)
    taken = set(origins.values())
    for key in at_known_paths:
        if key not in origins and key not in taken:  # it was edited
            origins[key] = key
            displaced[known[key].digest].pop(key, None)
    find_renamed(list(now))
    return origins


def follow_moved_folders(known: dict[FileKey, File], now: dict[FileKey, File],
                         origins: dict[FileKey, FileKey]) -> dict[FileKey, str]:
    """Returns the expected new path of each unmatched known file whose folder has moved.

    A folder has moved if it no longer exists, and one of its files has turned up in a folder that
    is new to the database. Moving the database alone looks just the same.
    """
    in_use = {folder_key(str(folder))
              for parent in {os.path.dirname(file.location) for file in known.values()}
              for folder in (parent, *Path(parent).parents)}
    moves: dict[Path, Path] = {}
    for key, origin in origins.items():
        if key != origin:
            old, new = Path(known[origin].location), Path(os.path.abspath(now[key].location))
            while (old.name == new.name and not os.path.lexists(old.parent)
                   and folder_key(str(new.parent)) not in in_use):
                old, new = old.parent, new.parent
                moves[old] = new
    return {key: str(moves[folder] / Path(known[key].location).relative_to(folder))
            for key in (known.keys() - origins.values() if moves else ())
            for folder in reversed(Path(known[key].location).parents) if folder in moves}


def trace_files(known: dict[FileKey, File],
                now: dict[FileKey, File]) -> tuple[dict[FileKey, FileKey], dict[FileKey, str]]:
    """Returns the origins, as match_files does, and the expected path of each file not found."""
    origins = match_files(known, now)
    expected = follow_moved_folders(known, now, origins)
    for key, location in expected.items():
        if file_key(location) in now:
            origins.setdefault(file_key(location), key)
    accounted_for = {*origins.values(), *now}
    return origins, {key: expected.get(key, file.location) for key, file in known.items()
                     if key not in accounted_for}
