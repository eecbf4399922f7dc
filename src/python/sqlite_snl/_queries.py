"""The command's SQL. It reads the table of _batches.py, and takes :rules and :players."""
from __future__ import annotations

import sqlite3
from contextlib import closing
from typing import Iterator

from . import connect, script
from ._sources import Problem, columns_of

# Ends a subquery so that SQLite computes each of its values once, however often it is used.
COMPUTE_ONCE = "LIMIT -1 OFFSET 0"

# Of the board b: the import's remark, and then what is doubtful under these rules.
WARNING = """iif(b.remark IS NULL, snl_warning(b.board, :rules),
                 b.remark || coalesce('; ' || snl_warning(b.board, :rules), ''))"""

# snl_seats raises where snl_game, as g, has only an error.
FIRST_SEAT_WINS = """(SELECT round(win_probability, 4) FROM snl_seats(
  iif(g.mean_rounds IS NOT NULL OR g.status = 'unreachable', b.board, NULL), :players, :rules)
  WHERE seat = 1)"""

# The count of boards, and the id, name, kind of trouble and cause of each that is bad or doubtful.
CHECK = f"""
SELECT json_array(count(*), json_group_array(json_array(id, name, kind, cause))
                            FILTER (WHERE cause IS NOT NULL))
FROM (SELECT b.id, b.name, iif(s.status = 'ok', 'warning', s.status) AS kind,
             CASE s.status WHEN 'invalid' THEN coalesce(b.error, s.error)
                           WHEN 'unreachable' THEN 'no rolls reach the last square'
                           ELSE iif(:strict, {WARNING}, NULL) END AS cause
      FROM batch AS b, snl_stats(b.board, :rules) AS s {COMPUTE_ONCE})"""

GALLERY_BOARDS = f"""
CREATE TEMP VIEW snl_gallery AS
SELECT position, id, name, board, error, {WARNING.replace(":rules", "NULL")} AS warning,
       position <= {{pictures}} AS is_drawn
FROM batch AS b"""

# The id, name, kind and cause of each board that the import refuses or doubts.
REMARKS = f"""
SELECT id, name, iif(snl_valid(board), 'warning', 'refused'),
       iif(snl_valid(board), {WARNING}, coalesce(error, snl_error(board), 'it is NULL')) AS cause
FROM batch AS b WHERE cause IS NOT NULL"""


def statements_of(name: str) -> Iterator[str]:
    statement = ""
    for line in script(name).splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def check_arguments(rules: str | None, players: str | None) -> None:
    """Refuses those that could suit no board. One that they do not suit gets its own error."""
    # snl_game leaves `players` NULL if it cannot read its arguments.
    largest = '{"squares":16777216, "die":100, "jumps":[]}'
    with closing(connect(":memory:")) as db:
        for (error,) in db.execute(
                "SELECT error FROM snl_game(?, coalesce(?, 1), ?) WHERE players IS NULL",
                [largest, players, rules]):
            raise Problem(f"--{error}")


def report_over(boards: str) -> str:
    """sql/report.sql, as a subquery about these rows of id, name and board."""
    query = script("report").rstrip().rstrip(";")
    return f"(WITH boards(id, name, board) AS ({boards}) SELECT * FROM ({query}))"


def until_nul(column: str) -> str:
    """CSV cannot hold a NUL, at which the shell too ends a text."""
    return f"iif(typeof({column}) = 'text', printf('%s', {column}), {column})"


def guarded(column: str) -> str:
    """The column's text as sql/report.sql would give it for a name: safe for a spreadsheet."""
    as_name = report_over(f"SELECT 0, {until_nul('x.' + column)}, NULL")
    return f"iif(typeof({column}) = 'text', (SELECT name FROM {as_name}), {column})"


def report_rows(is_csv: bool, has_rules: bool, has_players: bool) -> tuple[list[str], str]:
    """The names of the report's columns, and a subquery for them."""
    board = "iif(snl_valid(board, :rules), snl_json(board, :rules), NULL)" if has_rules else "board"
    boards = f"SELECT position, {until_nul('name') if is_csv else 'NULL'}, {board} FROM batch"
    tables = f"{report_over(boards)} AS r CROSS JOIN batch AS b ON b.position = r.id"
    with closing(connect(":memory:")) as db:
        values = {name: f"r.{name}" for name in columns_of(db, report_over("SELECT 0, 0, 0"))}
    values.update(id="b.id", name="r.name" if is_csv else "b.name", warning=WARNING)
    errors = ["b.error", "iif(r.status = 'invalid', snl_error(b.board, :rules), NULL)", "r.error"]
    if has_players:
        tables += " CROSS JOIN snl_game(b.board, :players, :rules) AS g"
        errors.append("iif(g.mean_rounds IS NULL, g.error, NULL)")
        values.update(mean_rounds="round(g.mean_rounds, 2)", p90_rounds="g.p90_rounds",
                      first_seat_wins=FIRST_SEAT_WINS)
    values["error"] = f"coalesce({', '.join(errors)})"
    columns = ", ".join(f"{value} AS {name}" for name, value in values.items())
    return list(values), f"(SELECT {columns} FROM {tables} {COMPUTE_ONCE})"


def report(form: str, has_rules: bool, has_players: bool) -> tuple[list[str], str]:
    """The columns, and a query for a batch: a JSON object to a line, or else an array of arrays."""
    columns, rows = report_rows(form == "csv", has_rules, has_players)
    values = {name: name for name in columns}
    infinity = "json('9e999')" if form == "json" else "'Inf'"  # older SQLites write no valid JSON
    for name in ("mean_moves", "stddev_moves"):
        values[name] = f"iif({name} = 9e999, {infinity}, {name})"
    if form == "csv":
        values.update({name: guarded(name) for name in ("id", "error", "warning")})
    if form == "json":
        members = ", ".join(f"'{name}', {value}" for name, value in values.items())
        return columns, f"SELECT group_concat(json_object({members}), ',\n') FROM {rows}"
    items = ", ".join(values.values())
    return columns, f"SELECT json_group_array(json_array({items})) FROM {rows} AS x"
