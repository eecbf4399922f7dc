"""The command's SQL. It reads the table `batch` of _batches.py, and takes :rules and :players."""
from __future__ import annotations

import re
import sqlite3
from contextlib import closing
from typing import Iterator

from . import connect, script
from ._problem import Problem

# Ends a subquery so that SQLite computes each of its values once, however often it is used.
COMPUTE_ONCE = "LIMIT -1 OFFSET 0"

# This expression gives a board's whole warning: first the warning from its import, and
# then the warning from snl_stats. The query must name the batch `b` and snl_stats `s`.
WARNING = ("iif(b.import_warning IS NULL, s.snl_warning, "
           "b.import_warning || ifnull('; ' || s.snl_warning, ''))")

# This gives the columns of sql/report.sql, then the warning, and then PLAYERS_COLUMNS.
REPORT = f"""
SELECT b.id, b.name, s.status,
       coalesce(b.error, s.error, iif(g.mean_rounds IS NULL, g.error, NULL)) AS error,
       s.squares, s.snakes, s.ladders, s.min_moves,
       iif(s.finish_probability BETWEEN 0.001 AND 0.999,
           round(s.finish_probability, 4), s.finish_probability) AS finish_probability,
       round(s.mean_moves, 2) AS mean_moves, round(s.stddev_moves, 2) AS stddev_moves,
       s.median_moves, s.p90_moves,
       {WARNING} AS warning,
       round(g.mean_rounds, 2) AS mean_rounds, g.p90_rounds,
       iif(g.mean_rounds IS NULL AND g.status <> 'unreachable', NULL,
           round(g.snl_first_seat_wins, 4)) AS first_seat_wins
FROM batch AS b CROSS JOIN snl_stats(b.board, :rules) AS s
LEFT JOIN snl_game(iif(:players IS NULL, NULL, b.board), :players, :rules) AS g
  ON :players IS NOT NULL
{COMPUTE_ONCE}"""

REPORT_COLUMNS = ["id", "name", "status", "error", "squares", "snakes", "ladders", "min_moves",
                  "finish_probability", "mean_moves", "stddev_moves", "median_moves", "p90_moves",
                  "warning"]
PLAYERS_COLUMNS = ["mean_rounds", "p90_rounds", "first_seat_wins"]

# This gives one JSON array: the count of boards, and a list of those that are invalid or
# unreachable. With :strict, the list also has the boards with a warning.
CHECK = f"""
SELECT json_array(count(*), json_group_array(json_array(id, name, CAST(file AS TEXT), kind, cause))
                            FILTER (WHERE cause IS NOT NULL))
FROM (SELECT b.id, b.name, b.file, iif(s.status = 'ok', 'warning', s.status) AS kind,
             CASE s.status WHEN 'invalid' THEN coalesce(b.error, s.error)
                           WHEN 'unreachable' THEN 'no rolls reach the last square'
                           ELSE iif(:strict, {WARNING}, NULL) END AS cause
      FROM batch AS b, snl_stats(b.board, :rules) AS s {COMPUTE_ONCE})"""

# sql/gallery.sql reads these rows. That script takes no :rules, so they are put into each board.
GALLERY_TABLE = f"""
CREATE TABLE shown AS
SELECT position, id, name, coalesce(b.error, s.error) AS error, {WARNING} AS warning,
       iif(s.squares IS NULL, NULL, snl_json(board, :rules)) AS board,
       position <= :pictures AS is_drawn
FROM batch AS b, snl_stats(b.board, :rules) AS s"""
GALLERY_VIEW = "CREATE TEMP VIEW snl_gallery AS SELECT * FROM shown"

# `found` has a row for each board that an import read. `board` is in canonical form, or is NULL if
# the board is refused, and then `error` says why.
FOUND_TABLE = f"""
CREATE TABLE found AS
SELECT id, name, file, import_warning, warning, error,
       iif(error IS NULL, snl_json(board), NULL) AS board
FROM (SELECT id, name, file, import_warning, board, {WARNING} AS warning,
             iif(s.squares IS NULL, coalesce(b.error, s.error),
                 iif(:strict, '--strict refuses a warning: ' || {WARNING}, NULL)) AS error
      FROM batch AS b, snl_stats(b.board) AS s {COMPUTE_ONCE})"""

# This lists the boards in `found` that are refused or have a warning, each with the reason.
IMPORT_NOTICES = """
SELECT id, name, iif(error IS NULL, 'warning', 'refused'), coalesce(error, warning) AS cause
FROM found WHERE cause IS NOT NULL"""


def report_columns(players: str | None) -> list[str]:
    return REPORT_COLUMNS + (PLAYERS_COLUMNS if players is not None else [])


def report_as_json(columns: list[str]) -> str:
    """Returns a query whose one value is the report, with a JSON object on each line.

    JSON has no infinity, so an infinite figure is written as 9e999.
    """
    def value(column: str) -> str:
        may_be_infinite = column in ("mean_moves", "stddev_moves")
        return f"iif({column} = 9e999, json('9e999'), {column})" if may_be_infinite else column

    members = ", ".join(f"'{column}', {value(column)}" for column in columns)
    return f"SELECT group_concat(json_object({members}), '\n') FROM ({REPORT})"


def report_as_csv(columns: list[str], separator: str) -> str:
    """Returns a query whose one value is the report as CSV. SQLite formats it faster than Python.

    printf's %w doubles any quotes. Both %w and %s end a text at a NUL, as the sqlite3 shell does.
    """
    def cell(column: str) -> str:
        if column not in ("id", "name", "error", "warning"):
            return column
        safe = f"snl_csv_safe({column})"
        return f"""iif({column} GLOB '*[{separator}"\r\n]*', printf('"%w"', {safe}), {safe})"""

    line = f"printf('{separator.join(['%s'] * len(columns))}', {', '.join(map(cell, columns))})"
    return f"SELECT group_concat({line}, '\n') FROM ({REPORT})"


def statements_of(name: str) -> Iterator[str]:
    statement = ""
    for line in script(name).splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def check_arguments(rules: str | None, players: str | None) -> None:
    """Refuses --rules or --players if no board could be played with them.

    If they suit some boards but not others, each of the others gets its own error later.
    """
    # snl_game leaves `players` NULL if it cannot read its arguments.
    largest = '{"squares":16777216, "die":100, "jumps":[]}'
    with closing(connect(":memory:")) as db:
        for (error,) in db.execute(
                "SELECT error FROM snl_game(?, coalesce(?, 1), ?) WHERE players IS NULL",
                [largest, players, rules]):
            raise Problem("--" + re.sub(r"the (players|rules) argument.*", r"--\1", error))
