"""Picks the one board that `show` or `design` is about."""
from __future__ import annotations

import os
from argparse import Namespace
from functools import lru_cache
from itertools import chain, islice
from typing import Iterator

from ._batches import decode
from ._files import is_database
from ._formats import label_of
from ._game_file import Settings, read_settings
from ._problem import Problem
from ._reports import files_to_read
from ._sources import Board, read_boards, read_text

MOST_LISTED = 5


def text_of(value: object) -> str | None:
    if isinstance(value, (bytes, bytearray)):
        return decode(value)
    return None if value is None else str(value)


def label_of_board(board: Board) -> str:
    return label_of(text_of(board[0]), text_of(board[1]), text_of(board[5] or None))


def listed(boards: list[Board]) -> str:
    more = " and more" if len(boards) > MOST_LISTED else ""
    return ", ".join(map(label_of_board, boards[:MOST_LISTED])) + more


def choose_board(boards: Iterator[Board], source: str, wanted: str | None) -> Board:
    """Finds the wanted board by id, or else by name. In a file, `2` is short for `FILE#2`."""
    first = list(islice(boards, MOST_LISTED + 1))
    if not first:
        raise Problem(f"{source} has no boards")
    if wanted is None:
        if len(first) > 1:
            raise Problem(f"{source} has several boards; give --id one of {listed(first)}")
        return first[0]
    in_full = source if wanted == "1" else f"{source}#{wanted}"
    named: list[Board] = []
    numbered: list[Board] = []
    for board in chain(first, boards):
        key = text_of(board[0])
        if key == wanted:
            return board
        if key == in_full:
            numbered.append(board)
        if text_of(board[1]) == wanted and len(named) <= MOST_LISTED:
            named.append(board)
    if len(named) > 1:
        raise Problem(f"several boards are named {wanted}; give --id one of {listed(named)}")
    if not named and not numbered:
        raise Problem(f"{source} has no board with the id or name {wanted}; it has {listed(first)}")
    return (named or numbered)[0]


def read_game(options: Namespace) -> tuple[Board, Settings]:
    """snl_import drops a game file's settings, so they are read from the original text."""
    source = options.sources[0]
    read = lru_cache(maxsize=1)(read_text)  # a stream can be read only once
    files = files_to_read(options)
    board = choose_board(read_boards(files, options, read=read), source, options.id)
    _, _, stored, _, _, file = board
    if not isinstance(stored, bytearray):
        return board, Settings()
    path = os.fsdecode(bytes(file)) if file else source
    is_imported = path in files and not is_database(path)
    return board, read_settings(read(path) if is_imported else bytes(stored))
