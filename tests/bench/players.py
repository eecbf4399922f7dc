"""Times a whole snl_game row beside NumPy, and shows how a round's cost grows with the board."""
import json
import math
import os
from pathlib import Path

from common import best_times, connect, duration, peak_bytes, print_table, query, store

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # read when numpy loads

import numpy  # noqa: E402

PLAYERS, BOARDS = 4, 50
TAIL = 1e-10  # mean_tolerance in src/players/race.c
FIGURES = ("finish_probability, mean_rounds, median_rounds, p90_rounds, p99_rounds, mean_turns, "
           "mean_rounds_for_all")


def turn_matrix(text, again):
    """The chance that a turn leads from square to square, over those that can be reached, with
    the start first and the last square last."""
    board = json.loads(text)
    last = board["squares"]
    ends, goes_on = numpy.zeros((2, last + 1, last + 1))
    for square in range(last):
        for roll in range(1, 7):
            landed = square + roll
            to = board["jumps"].get(str(landed), landed) if landed <= last else square
            (goes_on if roll == again and to != last else ends)[square, to] += 1 / 6
    turn = numpy.linalg.solve(numpy.eye(last + 1) - goes_on, ends)
    start = board["start"]
    kept = [start] + [square for square in range(start + 1, last + 1) if turn[:, square].any()]
    return numpy.ascontiguousarray(turn[numpy.ix_(kept, kept)].T)


def step_matrix(matrix, rounds):
    """The figures from exactly that many rounds. Only the product is made round by round."""
    standing = numpy.zeros((rounds + 1, len(matrix)))
    standing[0, 0] = 1
    rows = list(standing)
    dot = matrix.dot
    for before, after in zip(rows, rows[1:]):
        dot(before, after)
    finished = standing[:, -1].cumsum()
    playing = 1 - finished
    nobody = playing ** PLAYERS
    percentiles = (1 - nobody).searchsorted([0.5 - 1e-12, 0.9 - 1e-12, 0.99 - 1e-12])
    turns = sum(playing[1:] ** seat @ playing[:-1] ** (PLAYERS - seat) for seat in range(PLAYERS))
    return (1 - nobody[-1], nobody.sum(), *percentiles, turns, (1 - finished ** PLAYERS).sum())


def agree(ours, theirs, tolerance):
    return all(math.isclose(a, b, rel_tol=tolerance) for a, b in zip(ours, theirs))


def fewest_rounds(matrix, ours):
    """The peer is told beforehand how few rounds leave out no more than snl allows itself to."""
    enough, too_few = 1 << 13, 1
    wanted = step_matrix(matrix, enough)
    assert agree(ours, wanted, 2 * TAIL), "NumPy disagrees"
    while enough - too_few > 1:
        middle = (enough + too_few) // 2
        if agree(wanted, step_matrix(matrix, middle), TAIL):
            enough = middle
        else:
            too_few = middle
    return enough


def speed_row(db, name, boards, again):
    players = json.dumps({"players": PLAYERS, **({"again": again} if again else {})})
    store(db, boards)
    source = f"FROM boards, snl_game(board, '{players}') g"
    matrices = [turn_matrix(board, again) for board in boards]
    answers = query(db, f"SELECT {FIGURES} {source}")()
    rounds = [fewest_rounds(*pair) for pair in zip(matrices, answers)]
    ours, theirs = best_times([query(db, f"SELECT g.* {source}"),
                               lambda: [step_matrix(*pair) for pair in zip(matrices, rounds)]],
                              rounds=60)
    return (name, "yes" if again else "no", duration(ours / len(boards)),
            duration(theirs / len(boards)), f"{theirs / ours:.1f}x")


def speed_rows(db):
    db.execute("CREATE TABLE boards(name, board)")
    db.executescript(Path("sql/samples.sql").read_text())
    [(classic,)] = db.execute("SELECT snl_json(board) FROM boards WHERE name = 'classic'")
    seeded = [db.execute("SELECT snl_random(10, 10, 10, ?)", (seed,)).fetchone()[0]
              for seed in range(BOARDS)]
    # A cursor keeps its last answer, so the copies differ in their white space.
    copies = [classic + " " * (copy % 2) for copy in range(BOARDS)]
    for name, boards in (("classic", copies), ("random, 20 jumps", seeded)):
        for again in (None, 6):
            yield speed_row(db, name, boards, again)


def growth_rows(db):
    """On a plain board the median is also the number of rounds that it takes to find it."""
    for squares in (1000, 4000, 16000):
        median = query(db, f"""SELECT median_rounds FROM snl_game(
            '{{"squares":{squares},"jumps":[]}}', '{{"players":{PLAYERS},"again":6}}')""")
        [(rounds,)] = median()
        [seconds] = best_times([median], rounds=3)
        yield (f"{squares:,}", f"{rounds:,}", f"{seconds / rounds / squares * 1e9:.1f} ns",
               f"{peak_bytes(median) / squares:.0f}")


def main():
    db = connect("./snl")
    print_table(("Boards", "`again`", "Whole `snl_game` row", "NumPy", "Ratio"), speed_rows(db))
    print_table(("Squares", "Rounds", "Time for a square and round", "Bytes for a square"),
                growth_rows(db))


if __name__ == "__main__":
    main()
