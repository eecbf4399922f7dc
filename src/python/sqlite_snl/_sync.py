"""Brings the rows of boards into line with their files. docs/storing.md has the rules."""
from __future__ import annotations

import os
import sqlite3
from collections import Counter, defaultdict
from functools import cached_property

from ._files import Source, files_of, short_name
from ._formats import label_of, remark_line
from ._locations import FileKey, file_key, folder_key, folder_that_lost, is_within, path_from
from ._matching import UntiedRows, fingerprint, match_boards, name_from_path, paths_in_name
from ._ties import Tie, Ties


class Sync:
    """One run: call add_file once for each file that was read, and then finish."""

    def __init__(self, db: sqlite3.Connection, home: str, sources: list[Source],
                 deletes: bool) -> None:
        self.db, self.home, self.sources, self.deletes = db, home, sources, deletes
        self.ties = Ties(db)
        self.counts: Counter[str] = Counter()
        self.log: list[str] = []
        self.files_with_boards: set[FileKey] = set()

        # The files that the database knows, under their paths from `home`, until they are met.
        self.known: dict[FileKey, list[str]] = defaultdict(list)
        for path in self.ties.paths():
            self.known[file_key(self.locate(path))].append(path)
        # Those that are not where they were, and so may have been renamed.
        self.lost: dict[int, dict[FileKey, None]] = defaultdict(dict)
        for key in sorted(self.known.keys() - map(file_key, files_of(sources))):
            if folder_that_lost(self.locate(self.known[key][0])):
                self.lost[fingerprint(self.ties.load(self.known[key]))][key] = None

    @cached_property
    def untied(self) -> UntiedRows:
        return UntiedRows(self.db, self.home, files_of(self.sources))

    def locate(self, path: str) -> str:
        return os.path.normpath(os.path.join(self.home, path))

    def note(self, kind: str, tie: Tie, detail: str = "") -> None:
        self.counts[kind] += 1
        if kind not in ("added", "unchanged"):
            self.log.append(remark_line(short_name(self.locate(tie.path)), kind,
                                        f"row {label_of(tie.board_id, tie.name_in_file)}{detail}"))

    # --- Files that were read ---

    def take_renamed(self, file: str, boards: list[Tie]) -> list[str]:
        """The path of a lost file with just these boards; of several, the one with this name."""
        keys = self.lost.get(fingerprint(boards)) if self.lost else None
        if not keys:
            return []
        name = file_key(file)[1]
        key = next((key for key in keys if key[1] == name), next(iter(keys)))
        del keys[key]
        return self.known.pop(key)

    def add_file(self, file: str, boards: list[Tie]) -> None:
        """`boards` have what the file says, but no id, name or path yet."""
        key = file_key(file)
        paths = self.known.pop(key, [])
        path = paths[0] if paths else path_from(self.home, file)
        old = self.ties.load(paths)
        if all(tie.board_id is None for tie in old):
            old.update(self.ties.load(self.take_renamed(file, boards)))
        matches, others = match_boards(boards, [tie for tie in old if tie.board_id is not None])

        new = []
        for board, row in zip(boards, matches):
            board = board._replace(
                path=path, name=board.name_in_file or name_from_path(short_name(file), board.place))
            row = row or self.untied.adopt(file, board)
            if board.error:
                self.counts["refused"] += 1
                new.append(self.hold(file, row, board) if row else board)
            else:
                self.files_with_boards.add(key)
                new.append(self.update(file, row, board) if row else self.add(board))

        # Nobody can tell which boards a refused text was meant to have, so none is gone from it.
        error = next((board.error for board in boards if board.error), None)
        for row in others:
            if error and row.place:
                new.append(self.hold(file, row, row._replace(path=path, error=error)))
            else:
                new += self.let_go(row._replace(path=path, place=None), self.deletes and not error)
        self.ties.save(old, new)

    def add(self, board: Tie) -> Tie:
        self.note("added", board)
        return board._replace(board_id=self.ties.add_row(board.name, board.board))

    def hold(self, file: str, row: Tie, refused: Tie) -> Tie:
        """The row keeps its last good board."""
        return self.update(file, row, row._replace(
            path=refused.path, place=refused.place, error=refused.error))

    def update(self, file: str, row: Tie, board: Tie) -> Tie:
        has_moved = row.path != board.path
        new = board._replace(board_id=row.board_id)
        if not (row.name_in_file or board.name_in_file):
            # A name that was its path follows it. Any other was given by hand.
            was_path = any(os.path.basename(path) == name_from_path(os.path.basename(row.path), 1)
                           for path, _ in paths_in_name(row.name or ""))
            follows = was_path and (has_moved or row.place != board.place)
            new = new._replace(name=name_from_path(short_name(file), board.place) if follows
                               else row.name)
        is_changed = (row.board, row.name_in_file) != (new.board, new.name_in_file)
        kind = "changed" if is_changed else "renamed" if has_moved or row.name != new.name else ""
        if (row.name, row.board) != (new.name, new.board):
            self.ties.change_row(row, new, kind)
        if not new.error:
            was = short_name(self.locate(row.path)) if has_moved else row.name
            self.note(kind or "unchanged", new, f", was {was}" if kind == "renamed" else "")
        return new

    # --- What is gone ---

    def let_go(self, row: Tie, deletes: bool) -> list[Tie]:
        """Returns the tie that is left, if any."""
        self.note("removed" if deletes else "gone", row)
        if deletes:
            self.ties.remove_row(row)
        return [] if deletes else [row._replace(error=None)]

    def finish(self) -> None:
        listed = {folder_key(folder) for source in self.sources for folder in source.folders}
        # A folder without boards may be a drive that is not mounted.
        trusted = {folder_key(folder) for source in self.sources
                   if not self.files_with_boards.isdisjoint(map(file_key, source.files))
                   for folder in source.folders}
        for paths in self.known.values():
            file = self.locate(paths[0])
            folder = folder_that_lost(file)
            if not folder and not is_within(file, listed):
                continue
            # The file is lost or left out. If it never had a row, its error is all that is dropped.
            old = self.ties.load(paths)
            new = [tie for tie in old if tie.board_id is not None]
            if folder and folder_key(folder) in listed:
                deletes = self.deletes and folder_key(folder) in trusted
                new = [tie for row in new for tie in self.let_go(row, deletes)]
            self.ties.save(old, new)
