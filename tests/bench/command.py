"""Times `snl report` on one core and on two, and beside the shell; and measures its memory."""
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from common import best_times, connect, duration, print_table


def make_boards(path, count):
    db = connect("./snl")
    db.execute("ATTACH ? AS disk", [path])
    db.execute("CREATE TABLE disk.boards (id INTEGER PRIMARY KEY, name, board)")
    db.execute("WITH RECURSIVE seeds(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM seeds LIMIT ?) "
               "INSERT INTO boards SELECT n, 'board ' || n, snl_random(10, 10, 10, n) FROM seeds",
               [count])
    return path


def peak_kib(command):
    """Runs the command, and returns the most memory that it had."""
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0, command
    return usage.ru_maxrss


def report(path, *options):
    return [sys.executable, "-m", "sqlite_snl", "report", path, "--format", "csv", *options]


def time_rows(path):
    shell = ["sqlite3", "-csv", "-header", path, ".load ./snl", ".read sql/report.sql"]
    for name, commands in (
            ("The shell on `sql/report.sql`; `snl report`", [shell, report(path)]),
            ("`--players 4` with `--jobs 1`; `--jobs 2`",
             [report(path, "--players", "4", "--jobs", jobs) for jobs in "12"])):
        first, second = best_times([lambda c=c: peak_kib(c) for c in commands], rounds=3)
        yield name, duration(first), duration(second), f"{first / second:.2f}x"


def memory_rows(paths):
    for form in ("csv", "json"):
        yield form, *(f"{peak_kib(report(path, '--format', form)) // 1024} MiB" for path in paths)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(next(Path("build").glob("sqlite_snl-*.whl"))).extractall(folder)
        os.environ["PYTHONPATH"] = folder
        paths = [make_boards(f"{folder}/{count}.db", count) for count in (200_000, 2_000_000)]
        print_table(("200,000 boards", "First", "Second", "Ratio"), time_rows(paths[0]))
        print_table(("Format", "200,000 boards", "2,000,000 boards"), memory_rows(paths))
