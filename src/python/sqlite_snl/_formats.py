"""The formats of the command's output. Real numbers keep the digits that SQLite wrote."""
from __future__ import annotations

import json
import re
import unicodedata
from pathlib import Path
from typing import Any, Iterable, List, Sequence

from ._problem import Problem

Row = List[Any]

# The first of each is the default.
REPORT_FORMATS = ("table", "csv", "tsv", "json", "jsonl", "markdown")
SHOW_FORMATS = ("text", "json", "svg")

# A program that opens a file with one of these suffixes expects that format, and no other.
FORMAT_OF_SUFFIX = {"md": "markdown", "ndjson": "jsonl", "htm": "html", **{
    name: name for name in (
        "csv tsv json jsonl markdown svg html xml yaml yml toml sql db sqlite sqlite3 parquet "
        "xls xlsx xlsm ods numbers doc docx odt rtf pptx pdf png jpg jpeg gif webp bmp tif tiff "
        "svgz zip gz bz2 xz zst").split()}}

TEXT_COLUMNS = ("id", "name", "status", "error", "warning", "jump")

# These are control codes, line separators, overrides of text direction, and lone surrogates.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def format_of(output: str | None, formats: Sequence[str]) -> str:
    named = FORMAT_OF_SUFFIX.get(Path(output or "").suffix[1:].lower(), formats[0])
    if named not in formats:
        raise Problem(f"{output}: this command cannot write {named}; it writes "
                      f"{', '.join(formats)}")
    return named


def count_of(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def label_of(key: object, name: object, file: str | None = None) -> str:
    """Labels a board as `7 (easy)`. The file is added unless the id or name already has it."""
    if key is None and not file:
        key = "NULL"
    parts = [str(part) for part in (key, name) if part is not None]
    if file and not any(Path(file).name in part for part in parts):
        parts.append(f"in {file}")
    first, *rest = parts
    return f"{first} ({', '.join(rest)})" if rest else first


def notice_line(label: str, kind: str, cause: object) -> str:
    return printable(f"{label}: {kind}: {cause}") + "\n"


def parse(text: str) -> Any:
    return json.loads(text, parse_float=lambda digits: "Inf" if digits == "9e999" else digits)


def rows_of(json_lines: str) -> list[Row]:
    return [list(row.values()) for row in parse("[" + json_lines.replace("\n", ",") + "]")]


def cells_of(row: Sequence[object]) -> list[str]:
    return ["" if value is None else printable(str(value)) for value in row]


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
