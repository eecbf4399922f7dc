"""Brings the rows of boards into line with their files. docs/storing.md has the rules."""
from __future__ import annotations

import os
import sqlite3
from collections import Counter, defaultdict
from functools import cached_property
from typing import Iterable

from ._files import Source, short_name
from ._formats import label_of, notice_line
from ._locations import FileKey, file_key, folder_key, folder_that_lost, is_within, path_from
from ._matching import UntiedRows, match_boards, name_from_path, paths_in_name
from ._renames import File, trace_files
from ._ties import Tie, Ties


def name_for(label: str, row: Tie, board: Tie) -> str | None:
    """Chooses the name for a row that has been matched to a board.

    If the file names the board, or used to, the file decides. Otherwise a name that was made from
    the file's path follows the file as it moves, and a name that a user gave the row is kept.
    """
    if row.name_in_file or board.name_in_file:
        return board.name
    was_path = any(os.path.basename(path) == name_from_path(os.path.basename(row.path), 1)
                   for path, _ in paths_in_name(row.name or ""))
    has_moved = (row.path, row.place) != (board.path, board.place)
    return name_from_path(label, board.place) if was_path and has_moved else row.name


class Sync:
    """One import. `home` is the database's folder, and `now` has the files that were read."""

    def __init__(self, db: sqlite3.Connection, home: str, now: dict[FileKey, File],
                 deletes: bool) -> None:
        self.db, self.home, self.now, self.deletes = db, home, now, deletes
        self.ties = Ties(db)
        self.counts: Counter[str] = Counter()
        self.log: list[str] = []

        # Two stored paths may have come to mean one file, through a link.
        self.stored: dict[FileKey, list[tuple[str, str | None]]] = defaultdict(list)
        known: dict[FileKey, File] = {}
        for path, digest in self.ties.files():
            key = file_key(self.locate(path))
            self.stored[key].append((path, digest))
            known.setdefault(key, File(self.locate(path), digest))
        self.origins, self.absent = trace_files(known, now)
        self.claimed = set(self.origins.values())

    @cached_property
    def untied(self) -> UntiedRows:
        return UntiedRows(self.db, self.home, [file.location for file in self.now.values()])

    def locate(self, path: str) -> str:
        return os.path.normpath(os.path.join(self.home, path))

    def note(self, kind: str, tie: Tie, detail: str = "") -> None:
        self.log.append(notice_line(short_name(self.locate(tie.path)), kind,
                                    f"row {label_of(tie.board_id, tie.name_in_file)}{detail}"))

    def let_go(self, row: Tie, deletes: bool) -> list[Tie]:
        """Logs a board that is gone, and deletes its row if asked. Returns any tie that stays."""
        kind = "removed" if deletes else "gone"
        self.counts[kind] += 1
        self.note(kind, row)
        if deletes:
            self.ties.remove_row(row)
        return [] if deletes else [row._replace(error=None)]

    # --- Files that were not read ---

    def settle_absent_files(self, sources: list[Source], files_with_boards: Iterable[str]) -> None:
        listed = {folder_key(folder) for source in sources for folder in source.folders}
        good = set(map(file_key, files_with_boards))
        # A source with no good board may be a drive that is not mounted, so it deletes nothing.
        trusted = {folder_key(folder) for source in sources
                   if not good.isdisjoint(map(file_key, source.files)) for folder in source.folders}
        for key, location in self.absent.items():
            folder = folder_that_lost(location)
            is_named = is_within(location, listed)
            if not folder and not is_named:
                continue
            # A file that is gone or excluded from this run's folders loses its old error.
            old = self.ties.load(self.stored[key])
            path = self.stored[key][0][0] if file_key(location) == key else path_from(
                self.home, location)
            new = [tie._replace(path=path, error=None if is_named else tie.error)
                   for tie in old if tie.board_id is not None]
            if folder and folder_key(folder) in listed:
                deletes = self.deletes and folder_key(folder) in trusted
                new = [tie for row in new for tie in self.let_go(row, deletes)]
            self.ties.save(old, new)

    # --- Files that were read ---

    def settle_file(self, file: str, boards: list[Tie]) -> None:
        """Updates one file's rows. Its `boards` have no id, name, path or digest yet."""
        key, label = file_key(file), short_name(file)
        path = self.stored[key][0][0] if self.stored[key] else path_from(self.home, file)
        digest = self.now[key].digest
        old = self.ties.load(self.stored[self.origins[key]]) if key in self.origins else {}
        if key not in self.claimed:  # take over the rows of any file that this one overwrote
            old.update(self.ties.load(self.stored[key]))
        matches, others = match_boards(boards, [tie for tie in old if tie.board_id is not None])

        def hold(row: Tie, place: int | None, error: str) -> Tie:
            """Records the error, and leaves the row with its last good board."""
            return self.update(label, row,
                               row._replace(path=path, digest=digest, place=place, error=error))

        # If any board is refused, nobody can tell which boards the file was meant to have. So no
        # row of that file is deleted.
        new = []
        error = next((board.error for board in boards if board.error), None)
        for row in others:
            if error and row.place:
                new.append(hold(row, row.place, error))
            else:
                new += self.let_go(row._replace(path=path, digest=digest, place=None),
                                   self.deletes and not error)

        for board, match in zip(boards, matches):
            name = board.name_in_file or name_from_path(label, board.place)
            board = board._replace(path=path, digest=digest, name=name)
            match = match or self.untied.adopt(key, board)
            if board.error:
                self.counts["refused"] += 1
                new.append(hold(match, board.place, board.error) if match else board)
            elif match:
                new.append(self.update(label, match, board))
            else:
                self.counts["added"] += 1
                new.append(board._replace(board_id=self.ties.add_row(board.name, board.board)))
        self.ties.save(old, new)

    def update(self, label: str, row: Tie, board: Tie) -> Tie:
        new = board._replace(board_id=row.board_id, name=name_for(label, row, board))
        if (row.board, row.name_in_file) != (new.board, new.name_in_file):
            kind = "changed"
            self.note(kind, new)
        elif (row.path, row.name) != (new.path, new.name):
            kind = "renamed"
            was = row.name if row.path == new.path else short_name(self.locate(row.path))
            self.note(kind, new, f", was {was}")
        else:
            kind = "unchanged"
        if not new.error:
            self.counts[kind] += 1
        if (row.name, row.board) != (new.name, new.board):
            self.ties.change_row(row, new, kind)
        return new
