"""Times the snl command beside release 0.3.0's and the shell, and measures its memory."""
import filecmp
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from common import best_times, connect, duration, print_table

RELEASE = Path("build/release")
SEEDS = "WITH RECURSIVE seeds(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM seeds LIMIT ?) "


def make_boards(path, count):
    db = connect("./snl")
    db.execute("ATTACH ? AS disk", [path])
    db.execute("CREATE TABLE disk.boards (id INTEGER PRIMARY KEY, name, board)")
    db.execute(SEEDS + "INSERT INTO boards SELECT n, 'board ' || n, snl_random(10, 10, 10, n) "
                       "FROM seeds", [count])
    return path


def install(wheels, folder):
    """Returns how to run the command of the wheel there."""
    zipfile.ZipFile(next(wheels.glob("sqlite_snl-*.whl"))).extractall(folder)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    return ["env", f"PYTHONPATH={folder}", sys.executable, "-m", "sqlite_snl"]


def peak_kib(command, output=os.devnull):
    """Runs the command, and returns the most memory that it had."""
    with open(output, "w") as file:
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=file).pid, 0)
    assert status == 0, command
    return usage.ru_maxrss


def compared(name, ours, theirs, rounds):
    first, second = best_times([lambda: peak_kib(ours), lambda: peak_kib(theirs)], rounds)
    return name, duration(first), duration(second), f"{second / first:.2f}x"


def report_rows(snl, old, path):
    plain = ["report", path, "--format", "csv"]
    players = [*plain, "--players", "4"]
    for name, arguments, rounds in (("CSV", plain, 20), ("CSV, `--players 4`", players, 3)):
        if old:
            peak_kib(snl + arguments, f"{path}.new")
            peak_kib(old + arguments, f"{path}.old")
            assert filecmp.cmp(f"{path}.new", f"{path}.old", shallow=False)
            yield compared(f"{name}; 0.3.0", snl + arguments, old + arguments, rounds)
    shell = ["sqlite3", "-csv", "-header", path, ".load ./snl", ".read sql/report.sql"]
    yield compared("CSV; the shell on `sql/report.sql`", snl + plain, shell, 10)
    yield compared("CSV, `--players 4`; `--jobs 1`", snl + players,
                   [*snl, *players, "--jobs", "1"], 2)


def import_rows(snl, levels):
    def save(count, snakes):
        for seed, board in connect("./snl").execute(
                SEEDS + "SELECT n, snl_random(10, ?, 10, n) FROM seeds", [count, snakes]):
            (levels / f"{seed}.json").write_text(board)

    levels.mkdir()
    for name, count, snakes in (("all new", 10_000, 10), ("10 changed", 10, 9)):
        save(count, snakes)
        command = [*snl, "import", f"{levels}.db", levels, "--delete"]
        yield name, duration(*best_times([lambda: peak_kib(command)], rounds=1))


def memory_rows(snl, paths):
    for form in ("csv", "json"):
        yield form, *(f"{peak_kib([*snl, 'report', path, '--format', form]) // 1024} MiB"
                      for path in paths)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        snl, old = install(Path("build"), f"{folder}/new"), None
        if RELEASE.exists():
            subprocess.run(["make", "-s", "-C", RELEASE, "wheel"], check=True, capture_output=True,
                           env={**os.environ, "MAKEFLAGS": ""})
            old = install(RELEASE / "build", f"{folder}/old")
        paths = [make_boards(f"{folder}/{count}.db", count) for count in (100_000, 2_000_000)]
        print_table(("100,000 boards; the peer", "snl", "Peer", "Peer / snl"),
                    report_rows(snl, old, paths[0]))
        print_table(("Format", "100,000 boards", "2,000,000 boards"), memory_rows(snl, paths))
        print_table(("Importing 10,000 files", "Time"), import_rows(snl, Path(folder, "levels")))
