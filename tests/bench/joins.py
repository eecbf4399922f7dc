"""Times joins between table functions beside the same joins over materialised copies."""
import json
import math
import random

from common import best_times, connect, duration, print_table, query

# A name, the two tables with the columns that the join reads, and the join, in which {0} and {1}
# stand for the tables. No join says which table goes inside: that is left to SQLite.
JOINS = [
    ("Two distributions, `USING (moves)`",
     [("snl_distribution(slow)", "moves, probability"),
      ("snl_distribution(slow, '{\"overshoot\":\"win\"}')", "moves, cumulative")],
     "SELECT count(*), sum(l.probability * r.cumulative) "
     "FROM b, {0} AS l JOIN {1} AS r USING (moves)"),
    ("`snl_jumps` to `snl_squares`",
     [("snl_jumps(board)", "to_square"), ("snl_squares(board)", "square, moves_to_finish")],
     "SELECT count(*), sum(r.moves_to_finish) "
     "FROM b, {0} AS l JOIN {1} AS r ON r.square = l.to_square"),
    ("`snl_path` to `snl_squares`",
     [("snl_path(long)", "to_square"), ("snl_squares(long)", "square, grid_row")],
     "SELECT count(*), sum(r.grid_row) FROM b, {0} AS l JOIN {1} AS r ON r.square = l.to_square"),
]


def store_boards(db):
    """`slow` has games of some 100,000 moves, `board` 1,000 jumps, and `long` a long path."""
    slow = {"squares": 23, "die": 2, "jumps": [[square, 1] for square in range(2, 23, 2)]}
    rng = random.Random(1)
    long = {"squares": 100000,
            "jumps": [[square, square - rng.randint(1, 50)] for square in range(99, 100000, 997)]}
    db.execute("CREATE TABLE b(slow TEXT, board TEXT, long TEXT)")
    db.execute("INSERT INTO b VALUES (?, snl_random(100, 500, 500, 1), ?)",
               (json.dumps(slow), json.dumps(long)))


def over_copies(db, tables, join):
    """Makes the copies and joins them, for which SQLite builds an index."""
    def run():
        for number, (call, columns) in enumerate(tables):
            db.execute(f"CREATE TABLE copy{number} AS SELECT {columns} FROM b, {call}")
        rows = db.execute(join.format("copy0", "copy1")).fetchall()
        db.executescript("DROP TABLE copy0; DROP TABLE copy1")
        return rows

    return run


def join_rows(db):
    for name, tables, join in JOINS:
        direct = query(db, join.format(*(call for call, _ in tables)))
        copied = over_copies(db, tables, join)
        [(count, total)], [(copied_count, copied_total)] = direct(), copied()
        assert count == copied_count and math.isclose(total, copied_total), name
        direct_time, copied_time = best_times([direct, copied], rounds=5)
        yield (name, f"{count:,}", duration(direct_time), duration(copied_time),
               f"{direct_time / copied_time:.2f}x")


def main():
    db = connect("./snl")
    store_boards(db)
    print_table(("Join", "Rows", "Direct", "Over copies", "Direct / copies"), join_rows(db))


if __name__ == "__main__":
    main()
