"""Times snl_min_moves and snl_path beside other ways to solve a table of boards."""
import json
import os
import random
import statistics
from collections import deque

from common import best_times, connect, duration, print_table, query, random_grid, store

PEER = "build/peer"
RELEASE = "build/release/snl"
COMPACT = {"separators": (",", ":")}
SPACED = {"separators": (", ", ": ")}

# Name, side, fraction of squares with a jump, boards, layout.
GRIDS = [
    ("10, 20%", 10, 0.2, 20000, {}),
    ("20, 1%", 20, 0.01, 10000, {}),
    ("20, 10%", 20, 0.1, 10000, {}),
    ("20, 60%", 20, 0.6, 10000, {}),
    ('20, 10%, `", "`', 20, 0.1, 10000, SPACED),
    ("1000, 0.01%", 1000, 0.0001, 8, {}),
    ("1000, 10%", 1000, 0.1, 8, {}),
]

# The cells go into a table that SQLite indexes, and the walk stops at its first finish.
RECURSIVE_CTE = """
WITH RECURSIVE
  size(side, last) AS (SELECT json_array_length(?1), json_array_length(?1) * json_array_length(?1)),
  cell(square, jump) AS MATERIALIZED (
    SELECT (side - 1 - r.key) * side + iif((side - 1 - r.key) % 2, side - c.key, c.key + 1), c.value
    FROM size, json_each(?1) r, json_each(r.value) c),
  roll(value) AS (VALUES (1), (2), (3), (4), (5), (6)),
  walk(square, moves) AS (
    SELECT 1, 0
    UNION
    SELECT iif(jump < 0, cell.square, jump), moves + 1
    FROM walk CROSS JOIN roll CROSS JOIN cell ON cell.square = walk.square + roll.value
    WHERE moves < (SELECT last FROM size))
SELECT coalesce((SELECT moves FROM walk WHERE square = (SELECT last FROM size) LIMIT 1), -1)
"""


def python_min_moves(text):
    cells = [0]
    for rows_below, row in enumerate(reversed(json.loads(text))):
        cells.extend(reversed(row) if rows_below % 2 else row)
    last = len(cells) - 1
    moves = {1: 0}
    queue = deque([1])
    while queue and last not in moves:
        square = queue.popleft()
        for landed in range(square + 1, min(square + 6, last) + 1):
            to = landed if cells[landed] < 0 else cells[landed]
            if to not in moves:
                moves[to] = moves[square] + 1
                queue.append(to)
    return moves.get(last, -1)


def as_jsonb(value):
    """What SQLite's jsonb() gives, which the system's SQLite may lack."""
    if isinstance(value, dict):
        kind, payload = 12, b"".join(as_jsonb(key) + as_jsonb(item) for key, item in value.items())
    elif isinstance(value, list):
        kind, payload = 11, b"".join(map(as_jsonb, value))
    else:
        kind, payload = 7 if isinstance(value, str) else 3, str(value).encode()
    size = len(payload)
    if size < 12:
        return bytes([size << 4 | kind]) + payload
    code = 0 if size < 1 << 8 else 1 if size < 1 << 16 else 2
    return bytes([(12 + code) << 4 | kind]) + size.to_bytes(1 << code, "big") + payload


def total_of(db, function):
    return query(db, f"SELECT sum({function}(board)) FROM boards")


def answers_of(db, function):
    return db.execute(f"SELECT {function}(board) FROM boards").fetchall()


def holding(boards, *extensions):
    db = connect(*extensions)
    store(db, boards)
    return db


def race(db, boards, peer):
    """Seconds a board for each contender, once their answers agree.

    Each has a table of its own, so that none finds its boards in the CPU's cache.
    """
    store(db, boards)
    values = [json.loads(board) for board in boards]
    contenders = {
        "snl": (db, "snl_min_moves"),
        "branching": (holding(boards, PEER), peer),
        "branchless": (holding(boards, PEER), peer + "_branchless"),
        "compact": (holding((json.dumps(v, **COMPACT) for v in values), "./snl"), "snl_min_moves"),
        "jsonb": (holding(map(as_jsonb, values), "./snl"), "snl_min_moves"),
    }
    if os.path.exists(RELEASE + ".so"):
        contenders["release"] = (holding(boards, RELEASE), "snl_min_moves")
    wanted = answers_of(db, "snl_min_moves")
    for name, contender in contenders.items():
        assert answers_of(*contender) == wanted, f"{name} disagrees"
    contenders["floor"] = (holding(boards, PEER), "fetch_text")
    seconds = best_times([total_of(*contender) for contender in contenders.values()])
    times = {name: total / len(boards) for name, total in zip(contenders, seconds)}
    times["peer"] = min(times["branching"], times["branchless"])
    return times


COLUMNS = ("snl", "Floor", "Peer", "Peer / snl", "0.3.0 / snl", "JSONB / compact text")


def cells_of(times):
    return (duration(times["snl"]), duration(times["floor"]), duration(times["peer"]),
            f"{times['peer'] / times['snl']:.1f}x",
            f"{times['release'] / times['snl']:.2f}x" if "release" in times else "not built",
            f"{times['jsonb'] / times['compact']:.2f}x")


def print_means(races):
    for name, label in (("peer", "the peer"), ("release", "0.3.0")):
        ratios = [times[name] / times["snl"] for times in races if name in times]
        if ratios:
            print(f"\nAgainst {label}: geometric mean {statistics.geometric_mean(ratios):.2f}x, "
                  f"lowest {min(ratios):.2f}x")


def time_sample(db, solver, count):
    sample = db.execute("SELECT board, snl_min_moves(board) FROM boards LIMIT ?", (count,))
    boards, answers = zip(*sample)
    found = []
    [seconds] = best_times([lambda: found.extend(map(solver, boards))], rounds=1)
    assert tuple(found) == answers, "a sampled solver disagrees"
    return duration(seconds / count)


def grid_rows(db, races):
    db.create_function("python_min_moves", 1, python_min_moves)

    def solver(sql):
        return lambda board: db.execute(sql, (board,)).fetchone()[0]

    for name, side, fraction, count, layout in GRIDS:
        rng = random.Random(name)
        boards = [random_grid(rng, side, fraction, **layout) for _ in range(count)]
        races.append(race(db, boards, "peer_grid"))
        small = side <= 20
        yield (name, *cells_of(races[-1]),
               time_sample(db, solver("SELECT python_min_moves(?)"), 200 if small else 1),
               time_sample(db, solver(RECURSIVE_CTE), 20) if small else "not run")


def jump_list(rng, shape, **layout):
    jumps = [(square, rng.randint(1, 100)) for square in sorted(rng.sample(range(2, 100), 20))]
    return json.dumps({"squares": 100, "jumps": shape(jumps)}, **(layout or COMPACT))


def as_objects(jumps):
    return [{"from": start, "to": end} for start, end in jumps]


# Name, peer, boards, and a board from a random generator.
OTHER_FORMS = [
    ("20 jumps as pairs", "peer_pairs", 20000, lambda rng: jump_list(rng, list)),
    ("20 jumps as a map", "peer_map", 20000, lambda rng: jump_list(rng, dict)),
    ("20 jumps as indented objects", "peer_objects", 10000,
     lambda rng: jump_list(rng, as_objects, indent=2)),
    ("indented grid", "peer_grid", 4000, lambda rng: random_grid(rng, 20, 0.1, indent=2)),
    ('`{"grid":[...]}`', "peer_wrapped", 10000,
     lambda rng: '{"grid":' + random_grid(rng, 20, 0.1) + "}"),
]


def other_form_rows(db, races):
    rng = random.Random("forms")
    for name, peer, count, make in OTHER_FORMS:
        races.append(race(db, [make(rng) for _ in range(count)], peer))
        yield name, *cells_of(races[-1])


def report_path(db, count=10000):
    rng = random.Random("path")
    boards = [random_grid(rng, 20, 0.1) for _ in range(count)]
    store(db, boards)
    rolls = "SELECT sum(roll) FROM boards, snl_path(board)"
    actions = [total_of(db, "snl_min_moves"), query(db, rolls)]
    if os.path.exists(RELEASE + ".so"):
        actions.append(query(holding(boards, RELEASE), rolls))
    moves, path, *release = best_times(actions)
    print(f"\nsnl_path at side 20, 10%: {duration(path / count)}, {path / moves:.1f}x the time of "
          "snl_min_moves", *(f"and {old / path:.2f}x as fast as 0.3.0" for old in release))


def main():
    db = connect("./snl")
    for header, rows in ((("Side, jumps", *COLUMNS, "Python", "Recursive CTE"), grid_rows),
                         (("Board", *COLUMNS), other_form_rows)):
        races = []
        print_table(header, rows(db, races))
        print_means(races)
    report_path(db)


if __name__ == "__main__":
    main()
