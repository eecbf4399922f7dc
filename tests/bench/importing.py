"""Shows that snl_import's time and memory grow in proportion to the number of boards."""
import json

from common import best_times, connect, duration, peak_bytes, print_table

IMPORT = "SELECT count(board) FROM snl_import(?)"


def random_boards(db, count):
    """Boards of 100 squares with 19 jumps, in the stored form."""
    return [row[0] for row in db.execute(
        "WITH RECURSIVE seeds(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM seeds LIMIT ?) "
        "SELECT snl_random(10, 10, 9, n) FROM seeds", (count,))]


def as_python(board):
    jumps = {int(square): to for square, to in json.loads(board)["jumps"].items()}
    return repr({"total_tiles": 100, "portals": jumps})


LAYOUTS = [
    ("JSON Lines", "\n".join),
    ("One JSON array", lambda boards: "[" + ",\n".join(boards) + "]"),
    ("A Python dict to a line", lambda boards: "\n".join(map(as_python, boards))),
]


def measure(db, text, count):
    """Seconds, and peak bytes for each board."""
    def run():
        if db.execute(IMPORT, (text,)).fetchone() != (count,):
            raise SystemExit("a board was not imported")

    return best_times([run], rounds=3)[0], peak_bytes(run) / count


def import_rows(db, small=10000, large=100000):
    boards = random_boards(db, large)
    for name, lay_out in LAYOUTS:
        small_time, small_bytes = measure(db, lay_out(boards[:small]).encode(), small)
        large_time, large_bytes = measure(db, lay_out(boards).encode(), large)
        yield (name, duration(small_time), duration(large_time), f"{large_time / small_time:.1f}x",
               f"{small_bytes:.0f}", f"{large_bytes:.0f}")


def large_array(db, size=32 << 20):
    """An array of grids, which must be read a board at a time."""
    grids = [db.execute("SELECT snl_grid(?)", (board,)).fetchone()[0]
             for board in random_boards(db, 1000)]
    grids *= size // len(",".join(grids))
    text = ("[" + ",".join(grids) + "]").encode()
    seconds, bytes_each = measure(db, text, len(grids))
    return (f"{len(text) / 2**20:.0f} MiB", f"{len(grids):,}", duration(seconds),
            f"{bytes_each * len(grids) / len(text):.1f}x")


if __name__ == "__main__":
    print_table(("Text", "10,000 boards", "100,000 boards", "Ratio", "Bytes each at 10,000",
                 "Bytes each at 100,000"), import_rows(connect("./snl")))
    print_table(("One JSON array of grids", "Boards", "Time", "Memory, to the text's size"),
                [large_array(connect("./snl"))])
