"""What the benchmarks share: a connection, seeded boards, timing and tables."""
import ctypes
import ctypes.util
import json
import sqlite3
import time

ROUNDS = 60


def connect(*extensions):
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.enable_load_extension(True)
    for path in extensions:
        db.load_extension(path)
    return db


def store(db, boards):
    db.execute("DROP TABLE IF EXISTS boards")
    db.execute("CREATE TABLE boards(id INTEGER PRIMARY KEY, board TEXT)")
    db.executemany("INSERT INTO boards(board) VALUES (?)", ((board,) for board in boards))


def random_grid(rng, side, fraction, **layout):
    """A grid in which about `fraction` of the squares, the last apart, jump to a random square."""
    squares = side * side
    cells = [-1] * squares
    for square in rng.sample(range(1, squares), round(fraction * squares)):
        cells[square - 1] = rng.randint(1, squares)
    rows = [cells[row * side:(row + 1) * side][::-1 if row % 2 else 1] for row in range(side)]
    return json.dumps(rows[::-1], **(layout or {"separators": (",", ":")}))


def best_times(actions, rounds=ROUNDS):
    """The shortest time of each action. They take turns, so that noise falls on all alike."""
    best = [float("inf")] * len(actions)
    for _ in range(rounds):
        for index, action in enumerate(actions):
            began = time.perf_counter()
            action()
            best[index] = min(best[index], time.perf_counter() - began)
    return best


def peak_bytes(action):
    """How far SQLite's count of allocated memory rises during the action."""
    library = ctypes.CDLL(ctypes.util.find_library("sqlite3"))  # the one that Python has loaded
    library.sqlite3_memory_used.restype = library.sqlite3_memory_highwater.restype = ctypes.c_int64
    before = library.sqlite3_memory_used()
    library.sqlite3_memory_highwater(1)
    action()
    return library.sqlite3_memory_highwater(0) - before


def query(db, sql):
    return lambda: db.execute(sql).fetchall()


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size or unit == "µs":
            value = seconds / size
            return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f} {unit}"


def print_table(header, rows):
    print("\n| " + " | ".join(header) + " |\n|---" + "|---:" * (len(header) - 1) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)
