"""What the tests of the snl command share. tests/scripts/packages.sh runs them on the wheel."""

import json
import os
import subprocess
import sys
import tempfile
import traceback
import unittest
from contextlib import closing
from pathlib import Path

import sqlite_snl
from sqlite_snl import _command

PROJECT = Path(__file__).resolve().parents[3]
COMMAND = [sys.executable, "-m", "sqlite_snl"]
ODD = "a 'b' \"c\" ?x=1 #2 %41 雪 שלום"
NAMES = [ODD, "=1+1", "x;=1+1", "<b>|*", "two\nlines\r", "\x1b[31mred"]


def run(*arguments, status=0, **options):
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, **options)
    assert done.returncode == status, done
    return (done.stderr if status == 2 else done.stdout).decode()


def report(*arguments, **options):
    return json.loads(run("report", "--format", "json", *arguments, **options))


def execute(path, sql, *values):
    with closing(sqlite_snl.connect(path)) as db, db:
        return db.execute(sql, values).fetchall()


def run_script(path, name, *flags):
    return subprocess.check_output(
        [
            "sqlite3",
            *flags,
            path,
            f".load '{sqlite_snl.loadable_path()}'",
            "\n" + sqlite_snl.script(name),
        ]
    ).decode()


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def as_nobody():
    """Root may read and write anything."""
    if os.geteuid() == 0:
        import ctypes

        drop_capability, override_permissions = 24, (1, 2)
        for capability in override_permissions:
            ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0)


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        with closing(sqlite_snl.connect("five.db")) as db:
            db.executescript(sqlite_snl.script("schema") + sqlite_snl.script("samples"))
        Path("levels/b").mkdir(parents=True)
        Path("levels/a.csv").write_text("from,to\n4,14\n87,24\n")
        Path("levels/b/two.json").write_text(
            '{"p": {"tiles": 20, "portals": {"2": 18}, "rollAgain": 6}, "q": [[-1, -1], [-1, 3]]}'
        )
        Path("levels/c.txt").write_text("4 14\n4O 7\n")
        Path("levels/.hidden").write_text("4 14\n")

    def add_boards(self, count):
        execute(
            "five.db",
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ?)"
            "INSERT INTO boards (board) SELECT snl_random(10, 8, 8, i) FROM n",
            count,
        )

    def assert_refuses(self, words, *arguments, **options):
        before = snapshot()
        message = run(*arguments, status=2, **options)
        self.assertIn(words, message)
        self.assertEqual((message.count("\n"), snapshot()), (1, before))


def run_forked(*arguments, prepare=lambda: None):
    """The status and the output. It spares starting Python, for tests with many runs."""
    with tempfile.TemporaryFile("w+") as output:
        child = os.fork()
        if not child:
            status = 99
            try:
                os.dup2(output.fileno(), 1)
                os.dup2(output.fileno(), 2)
                sys.argv = ["snl", *map(str, arguments)]
                prepare()
                status = _command.main()
            except BaseException:
                traceback.print_exc(file=sys.__stderr__)
            os._exit(status)
        status = os.waitpid(child, 0)[1]
        output.seek(0)
        return os.WEXITSTATUS(status) if os.WIFEXITED(status) else None, output.read()
