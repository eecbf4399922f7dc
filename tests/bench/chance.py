"""Times the chance figures beside LAPACK and SuperLU, and the batch report."""
import json
import math
import os
from pathlib import Path

from common import best_times, connect, duration, peak_bytes, print_table, query, store, verdict

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # read when numpy loads

import numpy  # noqa: E402
from scipy.linalg.lapack import dgesv  # noqa: E402
from scipy.sparse import csc_matrix  # noqa: E402
from scipy.sparse.linalg import splu  # noqa: E402

# Side, snakes and as many ladders, target ratio.
WORKLOADS = [(10, 10, 10), (20, 20, 20)]

# The peers solve only the first SAMPLE boards, since their matrices are large.
BOARDS, SAMPLE = 2000, 100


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


def chance_rows(db):
    for side, jumps, target in WORKLOADS:
        boards = random_boards(db, side, jumps, BOARDS)
        store(db, boards)
        means = query(db, "SELECT mean_moves FROM boards, snl_stats(board)")
        peers = peers_for(boards[:SAMPLE])
        for name, peer in peers:
            assert all(math.isclose(ours, theirs, rel_tol=1e-7)
                       for (ours,), theirs in zip(means(), peer())), f"{name} disagrees"
        whole_row = query(db, f"SELECT s.* FROM boards, snl_stats(board) s WHERE id <= {SAMPLE}")
        all_jumps = query(db, f"SELECT j.* FROM boards, snl_jumps(board) j WHERE id <= {SAMPLE}")
        mean, *sampled = best_times([means, whole_row, all_jumps, *(peer for _, peer in peers)])
        mean /= BOARDS
        row, jump_rows, lapack, *superlu = (seconds / SAMPLE for seconds in sampled)
        ratio = min(lapack, *superlu) / mean
        yield (f"{side * side}, {2 * jumps}", duration(mean), duration(lapack),
               duration(min(superlu)), f"{ratio:.0f}x", f"{target}x: {verdict(ratio >= target)}",
               duration(row), duration(jump_rows))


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
    print_table(("Squares, jumps", "`mean_moves`", "LAPACK", "SuperLU", "Ratio", "Target",
                 "Whole `snl_stats` row", "All of `snl_jumps`"), chance_rows(db))
    report_batch(db)


if __name__ == "__main__":
    main()
