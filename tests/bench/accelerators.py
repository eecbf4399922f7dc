"""Times a job with each accelerator barred, and with none barred."""
import ctypes
import json
import math
import random
import re
from pathlib import Path

from common import best_times, connect, print_table, random_grid

BOARDS = 500
JOBS = ["`snl_min_moves`", "`snl_warning`", "`mean_moves`", "`stddev_moves`", "`p99_moves`",
        "`finish_probability`", "`mean_rounds`"]

# The job that each accelerator is for, by its number above, and the kind of board.
TRIALS = {
    "SCANNER": (0, "grid"), "STENCIL": (0, "list"), "SMALL_SEARCH": (0, "grid"),
    "NO_TRAPS": (1, "list"), "LANES": (2, "list"), "ORDINARY_LANES": (2, "list"),
    "AVX2_LANES": (2, "list"), "MOMENTS": (3, "list"), "ORDINARY_ADVANCE": (4, "list"),
    "AVX2_ADVANCE": (4, "list"), "TAIL": (4, "list"), "BOUND": (4, "long"),
    "CLIMBING": (5, "list"), "SIX_EDGES": (6, "list"),
}


def boards_by_kind():
    db, rng = connect("./snl"), random.Random(1)
    return {
        "grid": [random_grid(rng, 20, 0.1) for _ in range(BOARDS)],
        "list": [db.execute("SELECT snl_random(20, 20, 20, ?)", [seed]).fetchone()[0]
                 for seed in range(BOARDS)],
        # Its percentiles are past the limit, and a token never goes back to the start.
        "long": [json.dumps({"squares": 70000, "die": [1, 2, 3, 4, 5, 6, 6], "jumps": []})],
    }


def main():
    sum_figures = ctypes.CDLL("build/accelerators.so").sum_figures
    sum_figures.restype = ctypes.c_double
    kinds, rows = boards_by_kind(), []
    header = Path("src/core/base/call.h").read_text()
    for name, bit in re.findall(r"SNL_FAST_(\w+) = 1 << (\d+)", header):
        job, kind = TRIALS[name]
        texts = (ctypes.c_char_p * len(kinds[kind]))(*map(str.encode, kinds[kind]))
        plain, fast = (lambda barred=barred: sum_figures(texts, len(texts), job, barred)
                       for barred in (1 << int(bit), 0))
        assert math.isclose(plain(), fast())
        slow, quick = best_times([plain, fast], rounds=3 if kind == "long" else 60)
        rows.append([name, JOBS[job], kind, f"{slow / quick:.2f}x"])
    print_table(["Accelerator", "Job", "Boards", "Gain"], rows)


if __name__ == "__main__":
    main()
