"""Times snl_min_moves and snl_path beside other ways to solve a table of boards."""
import json
import random
import statistics
import sys
from collections import deque

from common import (best_times, connect, duration, print_table, query, random_grid, store, verdict)

SPACED = {"separators": (", ", ": ")}

# Name, side, share of squares with a jump, boards, layout.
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


def total_of(db, function):
    return query(db, f"SELECT sum({function}(board)) FROM boards")


def time_against(db, peer, count):
    """Seconds a board for snl, the peer's faster form and the floor, once the answers agree."""
    peers = (peer, peer + "_branchless")
    for name in peers:
        differing = f"SELECT count(*) FROM boards WHERE snl_min_moves(board) IS NOT {name}(board)"
        assert db.execute(differing).fetchone() == (0,), f"{name} disagrees"
    actions = [total_of(db, name) for name in ("snl_min_moves", "fetch_text", *peers)]
    ours, floor, *theirs = (seconds / count for seconds in best_times(actions))
    return ours, min(theirs), floor


def time_sample(db, solver, count):
    sample = db.execute("SELECT board, snl_min_moves(board) FROM boards LIMIT ?", (count,))
    boards, answers = zip(*sample)
    found = []
    [seconds] = best_times([lambda: found.extend(map(solver, boards))], rounds=1)
    assert tuple(found) == answers, "a sampled solver disagrees"
    return duration(seconds / count)


def grid_rows(db, ratios):
    db.create_function("python_min_moves", 1, python_min_moves)

    def solver(sql):
        return lambda board: db.execute(sql, (board,)).fetchone()[0]

    for name, side, share, count, layout in GRIDS:
        rng = random.Random(name)
        store(db, (random_grid(rng, side, share, **layout) for _ in range(count)))
        ours, peer, floor = time_against(db, "peer_grid", count)
        ratios.append(peer / ours)
        small = side <= 20
        yield (name, duration(ours), duration(peer), f"{peer / ours:.1f}x", duration(floor),
               time_sample(db, solver("SELECT python_min_moves(?)"), 200 if small else 1),
               time_sample(db, solver(RECURSIVE_CTE), 20) if small else "not run")


def jump_list(rng, shape):
    jumps = [(square, rng.randint(1, 100)) for square in sorted(rng.sample(range(2, 100), 20))]
    return json.dumps({"squares": 100, "jumps": shape(jumps)}, separators=(",", ":"))


def other_form_rows(db):
    rng = random.Random("forms")
    for name, peer_name, count, make in (
        ("100 squares, 20 jumps as pairs", "peer_pairs", 20000, lambda: jump_list(rng, list)),
        ("100 squares, 20 jumps as a map", "peer_map", 20000, lambda: jump_list(rng, dict)),
        ("20, 10%, indented", "peer_grid", 4000, lambda: random_grid(rng, 20, 0.1, indent=2)),
    ):
        store(db, (make() for _ in range(count)))
        ours, peer, floor = time_against(db, peer_name, count)
        yield name, duration(ours), duration(peer), f"{peer / ours:.1f}x", duration(floor)


def report_path(db, count=10000):
    rng = random.Random("path")
    store(db, (random_grid(rng, 20, 0.1) for _ in range(count)))
    rolls = query(db, "SELECT sum(roll) FROM boards, snl_path(board)")
    path, moves = best_times([rolls, total_of(db, "snl_min_moves")])
    print(f"\nsnl_path at side 20, 10%: {duration(path / count)}, {path / moves:.1f}x the time of "
          f"snl_min_moves (at most 3x: {verdict(path <= 3 * moves)})")


def main():
    db = connect("./snl", sys.argv[1])
    ratios = []
    print_table(("Side, jumps", "snl", "Peer", "Ratio", "Floor", "Python", "Recursive CTE"),
                grid_rows(db, ratios))
    mean = statistics.geometric_mean(ratios)
    print(f"\nGeometric mean {mean:.1f}x (4x: {verdict(mean >= 4)}); "
          f"lowest {min(ratios):.1f}x (2.5x: {verdict(min(ratios) >= 2.5)})")
    print_table(("Board", "snl", "Peer", "Ratio", "Floor"), other_form_rows(db))
    report_path(db)


if __name__ == "__main__":
    main()
