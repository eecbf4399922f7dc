"""The report's formats. Numbers arrive as SQLite's own digits, and are not formatted again."""
from __future__ import annotations

import csv
import json
import re
import unicodedata
from types import SimpleNamespace
from typing import Any, Iterable, List, Sequence

Row = List[Any]

FORMATS = ("table", "csv", "json", "markdown")
FORMAT_OF_SUFFIX = {".csv": "csv", ".json": "json", ".md": "markdown", ".markdown": "markdown"}
TEXT_COLUMNS = ("id", "name", "status", "error", "warning")

# What a terminal would act on, or would break a line or turn it round.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def parse(text: str) -> Any:
    return json.loads(text, parse_float=str)


def cells_of(row: Sequence[object]) -> list[str]:
    return ["" if value is None else printable(str(value)) for value in row]


def csv_lines(rows: Iterable[Sequence[object]]) -> str:
    # The writer quotes a CR in a cell only if its own lines end with one.
    lines: list[str] = []
    csv.writer(SimpleNamespace(write=lines.append)).writerows(rows)
    return "".join([line[:-2] + "\n" for line in lines])


def markdown_line(row: Sequence[object]) -> str:
    cells = (re.sub(r"[\\`*_~\[\]<>&|$]", r"\\\g<0>", cell) for cell in cells_of(row))
    return f"| {' | '.join(cells)} |\n"


def markdown_header(columns: list[str]) -> str:
    rules = ("---" if column in TEXT_COLUMNS else "---:" for column in columns)
    return f"| {' | '.join(columns)} |\n|{'|'.join(rules)}|\n"


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(
        0 if unicodedata.category(character) in ("Mn", "Me", "Cf")
        else 2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def table_lines(columns: list[str], rows: Iterable[Row]) -> Iterable[str]:
    cells = [columns, *map(cells_of, rows)]
    widths = [max(map(width_of, column)) for column in zip(*cells)]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        gaps = (" " * (width - width_of(cell)) for cell, width in zip(row, widths))
        yield "  ".join(cell + gap if column in TEXT_COLUMNS else gap + cell
                        for column, cell, gap in zip(columns, row, gaps)).rstrip() + "\n"
