"""Shows how time and memory grow with the input, for ordinary and awkward boards."""
import json
import random

from common import best_times, connect, duration, peak_bytes, print_table, random_grid

SOLVE = "SELECT snl_min_moves(?)"
PATH = "SELECT count(*) FROM snl_path(?)"
SQUARES = "SELECT sum(moves_from_start), sum(moves_to_finish) FROM snl_squares(?)"
MEAN = "SELECT mean_moves FROM snl_stats(?)"


def grid(fraction):
    return lambda size: random_grid(random.Random(size), round(size ** 0.5), fraction)


def jump_list(jumps, **more):
    return lambda size: json.dumps({"squares": size, "jumps": list(jumps(size)), **more})


def unknown_keys(size):
    return json.dumps({"squares": 9, "jumps": [], **{f"key{n}": n for n in range(size)}})


CASES = [
    ("Grid, 10% jumps: `snl_min_moves`", SOLVE, grid(0.1)),
    ("Grid, 10% jumps: `snl_path`", PATH, grid(0.1)),
    ("Grid, no jumps: `snl_min_moves`", SOLVE, grid(0)),
    ("Grid, no jumps: `snl_path`", PATH, grid(0)),
    ("Grid, 10% jumps: both searches of `snl_squares`", SQUARES, grid(0.1)),
    ("A move for each square: `snl_min_moves`", SOLVE, jump_list(lambda size: [], die=1)),
    ("All snakes", SOLVE, jump_list(lambda size: ((n, n - 1) for n in range(2, size)))),
    ("One chain of ladders", SOLVE,
     jump_list(lambda size: ((n, n + 1) for n in range(2, size)), chain=True)),
    ("One huge row, refused", "SELECT snl_error(?)", lambda size: json.dumps([[-1] * size])),
    ("Unknown keys", SOLVE, unknown_keys),
    ("Ten snakes: `mean_moves`", MEAN,
     jump_list(lambda size: ((n * size // 11, n) for n in range(1, 11)))),
]


def measure(db, sql, board):
    """Seconds, and peak bytes beyond the copy of the text that binding it makes."""
    board = board.encode()  # SQLite would copy TEXT again, to end it with a NUL

    def run():
        db.execute(sql, (board,)).fetchall()

    db.execute(sql, ("[[-1]]",)).fetchall()
    peak = max(peak_bytes(run) - len(board), 0)
    return best_times([run], rounds=9)[0], peak


def scale_rows(db, small=200000, large=2000000):
    for name, sql, make in CASES:
        small_time, small_bytes = measure(db, sql, make(small))
        large_time, large_bytes = measure(db, sql, make(large))
        yield (name, duration(large_time), f"{large_time / small_time:.1f}x",
               f"{small_bytes / small:.1f}", f"{large_bytes / large:.1f}")


if __name__ == "__main__":
    print_table(("Input", "Time at 2,000,000", "Against 200,000", "Bytes each at 200,000",
                 "Bytes each at 2,000,000"), scale_rows(connect("./snl")))
