"""Times the chance figures beside LAPACK, SuperLU and release 0.3.0, and the batch report."""
import json
import math
import os
from pathlib import Path

from common import best_times, connect, duration, peak_bytes, print_table, query, store

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # read when numpy loads

import numpy  # noqa: E402
from scipy.linalg.lapack import dgesv  # noqa: E402
from scipy.sparse import csc_matrix  # noqa: E402
from scipy.sparse.linalg import splu  # noqa: E402

RELEASE = "build/release/snl"

# Side, and snakes with as many ladders.
SIZES = [(10, 10), (20, 20)]

# The peers solve only the first SAMPLE boards, since their matrices are large.
BOARDS, SAMPLE = 2000, 100

# Each column is counted, so that it is computed but not handed to Python.
STATS = ("status error squares start_square snakes ladders min_moves shortest_games "
         "finish_probability mean_moves stddev_moves median_moves p90_moves p99_moves")
QUERIES = {
    "`mean_moves`": ("snl_stats", "mean_moves"),
    "whole `snl_stats` row": ("snl_stats", STATS),
    "`snl_distribution`": ("snl_distribution", "moves probability cumulative"),
    "`snl_squares`": ("snl_squares", "finish_probability mean_moves mean_visits"),
    "`snl_jumps`": ("snl_jumps", "mean_uses min_moves_without mean_moves_without"),
}
ROW = ["whole `snl_stats` row"]


def random_boards(db, side, jumps, count):
    sql = "SELECT snl_random(?1, ?2, ?2, ?3)"
    return [db.execute(sql, (side, jumps, seed)).fetchone()[0] for seed in range(count)]


def matrix_of(text):
    """I - Q over the squares from 1 to the last but one."""
    board = json.loads(text)
    last = board["squares"]
    matrix = numpy.eye(last - 1, order="F")
    for square in range(1, last):
        for landed in range(square + 1, square + 7):
            to = board["jumps"].get(str(landed), landed) if landed <= last else square
            if to != last:
                matrix[square - 1, to - 1] -= 1 / 6
    return matrix


def peers_for(boards):
    """The peers by name. Each is handed its finished matrices, and returns the means."""
    dense = [matrix_of(board) for board in boards]
    sparse = [csc_matrix(matrix) for matrix in dense]
    ones = numpy.ones(len(dense[0]))

    def superlu(ordering):
        tuning = {"permc_spec": ordering, "diag_pivot_thresh": 0, "relax": 1, "panel_size": 1}
        return lambda: [splu(matrix, **tuning).solve(ones)[0] for matrix in sparse]

    return [("LAPACK", lambda: [dgesv(matrix, ones)[2][0] for matrix in dense]),
            ("SuperLU", superlu("NATURAL")), ("SuperLU", superlu("COLAMD"))]


def peer_rows(db):
    for side, jumps in SIZES:
        boards = random_boards(db, side, jumps, BOARDS)
        store(db, boards)
        means = query(db, "SELECT mean_moves FROM boards, snl_stats(board)")
        peers = peers_for(boards[:SAMPLE])
        for name, peer in peers:
            assert all(math.isclose(ours, theirs, rel_tol=1e-7)
                       for (ours,), theirs in zip(means(), peer())), f"{name} disagrees"
        mean, *sampled = best_times([means, *(peer for _, peer in peers)])
        mean /= BOARDS
        lapack, *superlu = (seconds / SAMPLE for seconds in sampled)
        yield (f"{side * side}, {2 * jumps}", duration(mean), duration(lapack),
               duration(min(superlu)), f"{min(lapack, *superlu) / mean:.0f}x")


def release_workloads(db):
    """A name, the boards, and the QUERIES to time on them."""
    def changed(boards, **rules):
        return [json.dumps({**json.loads(board), **rules}) for board in boards]

    def one(squares, jumps, **rules):
        return [json.dumps({"squares": squares, "jumps": jumps, **rules})]

    small = random_boards(db, 10, 10, 500)
    pit = [[square, 40] for square in range(41, 47)] + [[30, 60]]
    yield "100 squares", small, QUERIES
    yield "400 squares", random_boards(db, 20, 20, 100), QUERIES
    yield "100 squares, 2d6, bounce", changed(small[:200], die="2d6", overshoot="bounce"), ROW
    yield "100 squares with a trap", [one(100, pit + [[95, n]])[0] for n in range(1, 90)], ROW
    yield "10,000 squares", random_boards(db, 100, 100, 1), ROW
    yield "70,000 squares, percentiles NULL", one(70000, [], die=[1, 2, 3, 4, 5, 6, 6]), ROW
    yield "a mean of 130,000 moves", one(33, [[n, 1] for n in range(2, 33, 2)], die=2), ROW


def assert_same_answers(connections, table, columns):
    sql = f"SELECT {', '.join(columns)} FROM boards, {table}(board) WHERE id <= 20"
    for rows in zip(*(db.execute(sql) for db in connections)):
        for ours, theirs in zip(*rows):
            assert ours == theirs or math.isclose(ours, theirs, rel_tol=1e-9), (sql, rows)


def release_rows(connections):
    for name, boards, queries in release_workloads(connections[0]):
        for db in connections:
            store(db, boards)
        for label in queries:
            table, columns = QUERIES[label]
            assert_same_answers(connections, table, columns.split())
            counts = ", ".join(f"count({column})" for column in columns.split())
            sql = f"SELECT {counts} FROM boards, {table}(board)"
            ours, theirs = best_times([query(db, sql) for db in connections],
                                      rounds=25 if len(boards) > 1 else 2)
            yield (f"{name}: {label}", duration(ours / len(boards)),
                   duration(theirs / len(boards)), f"{theirs / ours:,.2f}x")


def report_batch(db, count=100000):
    store(db, random_boards(db, 10, 10, count))
    db.execute("ALTER TABLE boards ADD COLUMN name TEXT DEFAULT 'a board'")
    report = Path("sql/report.sql").read_text()

    def run():
        return sum(1 for _ in db.execute(report))

    [seconds] = best_times([run], rounds=2)
    print(f"\nsql/report.sql over {count:,} boards of side 10: {duration(seconds)}, "
          f"in {peak_bytes(run) // 1024} KiB")


def main():
    db = connect("./snl")
    print_table(("Squares, jumps", "`mean_moves`", "LAPACK", "SuperLU", "Ratio"), peer_rows(db))
    if os.path.exists(RELEASE + ".so"):
        print_table(("Boards: query", "snl", "0.3.0", "Ratio"),
                    release_rows([db, connect(RELEASE)]))
    report_batch(db)


if __name__ == "__main__":
    main()
