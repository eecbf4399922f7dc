"""The subcommands that go through many boards: report, check and gallery."""
from __future__ import annotations

from argparse import Namespace
from collections import Counter
from contextlib import closing
from itertools import chain
from typing import Iterable, Iterator

from . import _formats, _queries
from ._batches import gather
from ._files import files_of
from ._formats import count_of, label_of, notice_line
from ._output import check_not_source, write
from ._sources import Board, list_sources, read_boards
from ._workers import answer_batches


def files_to_read(options: Namespace) -> list[str]:
    """Lists the files, and checks the options that can be checked before any board is read."""
    _queries.check_arguments(options.rules, options.players)
    files = files_of(list_sources(options))
    if options.output not in (None, "-"):
        check_not_source(options.output, files, options.sources)
    return files


def after_header(header: str, pieces: Iterable[str], between: str = "") -> Iterator[str]:
    """The header waits for the first piece, so that a job that cannot begin prints nothing."""
    for number, piece in enumerate(pieces):
        yield (between if number else header) + piece


def report(options: Namespace) -> int:
    files = files_to_read(options)
    form = options.format or _formats.format_of(options.output, _formats.REPORT_FORMATS)
    columns = _queries.report_columns(options.players)
    separator = {"csv": ",", "tsv": "\t"}.get(form)
    batches = answer_batches(
        files, options,
        _queries.report_as_csv(columns, separator) if separator
        else _queries.report_as_json(columns),
        {"rules": options.rules, "players": options.players})
    lines = (batch + "\n" for batch in batches)
    rows = chain.from_iterable(map(_formats.rows_of, batches))
    pieces: Iterable[str]
    if separator:
        pieces = after_header(separator.join(columns) + "\n", lines)
    elif form == "jsonl":
        pieces = lines
    elif form == "json":
        items = (batch.replace("\n", ",\n") for batch in batches)
        pieces = chain(after_header("[\n", items, ",\n"), ["\n]\n"])
    elif form == "markdown":
        pieces = after_header(_formats.markdown_header(columns), map(_formats.markdown_line, rows))
    else:
        pieces = _formats.table_lines(columns, rows)
    write(options.output, pieces)
    return 0


def check(options: Namespace) -> int:
    batches = answer_batches(files_to_read(options), options, _queries.CHECK,
                             {"rules": options.rules, "strict": options.strict})
    counts: Counter[str] = Counter()

    def lines() -> Iterator[str]:
        for count, rows in map(_formats.parse, batches):
            counts["all"] += count
            for key, name, file, kind, cause in rows:
                counts[kind] += 1
                yield notice_line(label_of(key, name, file), kind, cause)
        warned = f", {counts['warning']} with a warning" if options.strict else ""
        yield (f"{count_of(counts['all'], 'board')}: {counts['invalid']} invalid, "
               f"{counts['unreachable']} unreachable{warned}\n")

    write(None, lines())
    return int(counts["invalid"] + counts["unreachable"] + counts["warning"] > 0)


def gallery(options: Namespace) -> int:
    def page(boards: Iterator[Board]) -> Iterator[str]:
        with closing(gather(boards)) as db:
            db.execute(_queries.GALLERY_TABLE,
                       {"rules": options.rules, "pictures": options.pictures})
            db.execute(_queries.GALLERY_VIEW)
            for statement in _queries.statements_of("gallery"):
                yield from (f"{text}\n" for (text,) in db.execute(statement))

    files = files_to_read(options)
    _formats.format_of(options.output, ["html"])  # refuses the suffix of another format
    write(options.output, page(read_boards(files, options)))
    return 0
