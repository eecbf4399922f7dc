"""Times the same queries in the native library and in snl.wasm, under Node."""
import subprocess

from common import best_times, connect, duration, print_table, query

SHELL = ["node", "tests/web/shell.mjs", "../../build/web/snl.mjs", "--timer"]
LIST = "snl_random({0}, {1}, {1}, value)"
GRID = f"snl_grid({LIST})"
SOLVE = "sum(snl_min_moves(board)) FROM boards"

# Name, boards, how to make one, and a query that gives an integer.
CASES = [
    ("`snl_min_moves`, 10 x 10 grids", 5000, GRID.format(10, 8), SOLVE),
    ("`snl_min_moves`, 20 x 20 grids", 2500, GRID.format(20, 20), SOLVE),
    ("`snl_min_moves`, 1000 x 1000, 0.01% jumps", 2, GRID.format(1000, 50), SOLVE),
    ("`snl_min_moves`, 1000 x 1000, 10% jumps", 2, GRID.format(1000, 50000), SOLVE),
    ("`snl_min_moves`, jump lists", 5000, LIST.format(10, 8), SOLVE),
    ("`snl_path`", 2000, GRID.format(10, 8), "sum(move) FROM boards, snl_path(board)"),
    ("`snl_stats`", 500, LIST.format(10, 8),
     "sum(median_moves + (mean_moves > 30)) FROM boards, snl_stats(board)"),
    ("`snl_stats`, 100 x 100", 2, LIST.format(100, 200),
     "sum(median_moves + (mean_moves > 30)) FROM boards, snl_stats(board)"),
    ("`snl_game`, 4 players", 200, LIST.format(10, 8),
     "sum(median_rounds) FROM boards, snl_game(board, 4)"),
    ("`snl_svg`", 50, LIST.format(10, 8), "count(snl_svg(board)) FROM boards"),
    ("`snl_import`", 1000, LIST.format(10, 8),
     "count(i.board) FROM boards b, snl_import(b.board) i"),
    ("`snl_random`, tidy", 5, "value",
     "sum(length(snl_random(10, 8, 8, board, 'tidy'))) FROM boards"),
    ("`snl_design`, 50 x 50, 300 rounds", 1,
     """'{"rows":50,"columns":50,"players":4,"mean_rounds":300}'""",
     "length(snl_design(board)) FROM boards"),
]


def best_pair(db, node, sql, rounds=30):
    """The shortest native and WebAssembly times. They take turns, and must agree."""
    [(answer,)] = db.execute(sql)
    native, wasm = [], []
    for _ in range(rounds):
        native += best_times([query(db, sql)], rounds=1)
        print(sql + ";", file=node.stdin, flush=True)
        value, seconds = node.stdout.readline().split("|")
        assert int(value) == answer, sql
        wasm.append(float(seconds))
    return min(native), min(wasm)


def wasm_rows(db, node):
    for name, count, board, select in CASES:
        store = ("DROP TABLE IF EXISTS boards; CREATE TABLE boards AS WITH RECURSIVE n(value) AS "
                 f"(SELECT 1 UNION ALL SELECT value + 1 FROM n LIMIT {count}) "
                 f"SELECT {board} AS board FROM n;")
        db.executescript(store)
        print(store, file=node.stdin)
        native, wasm = best_pair(db, node, "SELECT " + select)
        yield name, duration(native / count), duration(wasm / count), f"{wasm / native:.1f}x"


if __name__ == "__main__":
    with subprocess.Popen(SHELL, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as shell:
        print_table(("Each board", "Native", "WebAssembly", "Ratio"),
                    wasm_rows(connect("./snl"), shell))
