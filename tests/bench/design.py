"""Times snl_design, against the means that a search through seeds would have to work out."""
import json
import sqlite3
import statistics
from contextlib import suppress
from pathlib import Path

from common import best_times, connect, duration, print_table, query

LARGEST = {"rows": 50, "columns": 50}
CLASSIC = "(SELECT board FROM boards WHERE name = 'classic')"
MEANS = 2000

# Name, brief for four players, board, whether it can be met, and how many seeds to try.
CASES = [
    ("10 x 10, 20 rounds", {"mean_rounds": 20}, "NULL", True, 50),
    ("10 x 10, 14 rounds", {"mean_rounds": 14}, "NULL", True, 50),
    ("10 x 10, 30 rounds, every fifth square free",
     {"mean_rounds": 30, "free": list(range(5, 100, 5))}, "NULL", True, 50),
    ("the classic board, tuned to 17 rounds", {"mean_rounds": 17}, CLASSIC, True, 20),
    ("the classic board, tuned to 12 rounds", {"mean_rounds": 12}, CLASSIC, True, 20),
    ("10 x 10, 2 rounds, refused", {"mean_rounds": 2}, "NULL", False, 5),
    ("50 x 50, no target", LARGEST, "NULL", True, 5),
    ("50 x 50, 300 rounds", {**LARGEST, "mean_rounds": 300}, "NULL", True, 5),
    ("50 x 50, tuned to 300 rounds", {"mean_rounds": 300},
     "snl_random(50, 208, 208, 1, 'tidy')", True, 3),
    ("50 x 50, 2 rounds, refused", {**LARGEST, "mean_rounds": 2}, "NULL", False, 1),
]


def time_of_design(db, brief, board, can_be_met):
    designs = []

    def design():
        with suppress(sqlite3.OperationalError):
            designs.extend(db.execute(f"SELECT snl_design(?, {board})", [json.dumps(brief)]))

    [seconds] = best_times([design], rounds=2)
    assert bool(designs) == can_be_met, brief
    if designs and "mean_rounds" in brief:
        [(mean,)] = db.execute("SELECT mean_rounds FROM snl_game(?, 4)", designs[0])
        assert abs(mean / brief["mean_rounds"] - 1) <= 0.01, brief
    return seconds


def design_rows(db):
    means = query(db, "SELECT sum(mean_rounds) FROM tidy, snl_game(board, 4)")
    for name, brief, board, can_be_met, seeds in CASES:
        times = [time_of_design(db, {**brief, "players": 4, "seed": seed}, board, can_be_met)
                 for seed in range(1, seeds + 1)]
        one_mean = best_times([means], rounds=5)[0] / MEANS
        yield (name, duration(statistics.median(times)), duration(max(times)),
               f"{max(times) / one_mean:,.0f}")


if __name__ == "__main__":
    connection = connect("./snl")
    connection.executescript(
        Path("sql/schema.sql").read_text() + Path("sql/samples.sql").read_text() +
        "CREATE TABLE tidy AS WITH RECURSIVE n(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM n "
        f"LIMIT {MEANS}) SELECT snl_random(10, 8, 8, seed, 'tidy') AS board FROM n")
    print_table(("Brief", "Median", "Slowest", "Slowest, in 10 x 10 means"),
                design_rows(connection))
