"""The installed snl command. tests/scripts/packages.sh runs this outside the checkout."""

import csv
import io
import json
import os
import pty
import re
import resource
import shlex
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

import sqlite_snl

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


class Report(InFolder):
    def test_the_csv_is_the_scripts(self):
        execute("odd.db", "CREATE TABLE boards (id, name, board)")
        endless = json.dumps(
            {"squares": 2401, "die": 2, "jumps": [[n, 1] for n in range(2, 2401, 2)]}
        )
        boards = [row[0] for row in execute("five.db", "SELECT board FROM boards")]
        for number, board in enumerate([*boards, endless, None, "oops", '{"jumps":{";=a":1}}']):
            execute(
                "odd.db",
                "INSERT INTO boards VALUES (?, ?, ?)",
                f"-{number}",
                NAMES[number % len(NAMES)],
                board,
            )
        shell = run_script("odd.db", "report", "-csv", "-header")
        ours = run("report", "odd.db", "--format", "csv")
        rows = [list(csv.reader(io.StringIO(text, newline=""))) for text in (ours, shell)]
        self.assertEqual([row[:-1] for row in rows[0]], rows[1])
        self.assertEqual(rows[0][5][-1], "some games never end: square 1 is a trap")
        self.assertEqual([row["name"] for row in report("odd.db")][:6], NAMES)
        self.assertEqual(report("odd.db")[5]["mean_moves"], float("inf"))
        table = run("report", "odd.db")
        self.assertEqual((table.count("\n"), table.count("\x1b")), (11, 0))
        self.assertIn(r"| \<b\>\|\* |", run("report", "odd.db", "--format", "markdown"))
        self.assertNotIn("<b>", run("gallery", "odd.db"))

    def test_files_folders_and_standard_input(self):
        rows = report("levels", "-", "--squares", "100", input=b"[[-1]]")
        self.assertEqual(
            [(row["id"], row["name"], row["squares"], row["warning"]) for row in rows],
            [
                ("levels/a.csv", None, 100, None),
                ("levels/b/two.json", "p", 20, 'ignored "rollAgain"'),
                ("levels/b/two.json#2", "q", 4, None),
                ("levels/c.txt", None, None, None),
                ("-", None, 1, None),
            ],
        )
        self.assertIn("line 2", rows[3]["error"])

    def test_advice_names_the_flag(self):
        self.assertIn("--squares 100", report("levels/a.csv")[0]["error"])

    def test_ids_and_names_of_any_type(self):
        query = ["five.db", "--query", "VALUES (9e999, -9e999, '[[-1]]'), (NULL, x'41', NULL)"]
        self.assertEqual(
            [(row["id"], row["name"]) for row in report(*query)], [("Inf", "-Inf"), (None, "A")]
        )
        self.assertIn("NULL (A): invalid", run("check", *query, status=1))

    def test_players_and_rules(self):
        rows = report("five.db", "--players", '{"players":2,"again":6}')
        self.assertEqual([row["first_seat_wins"] for row in (rows[0], rows[4])], [0.5093, 0])
        self.assertEqual(report("five.db", "--players", "4")[0]["mean_rounds"], 19.27)
        self.assertIn("use 0", report("five.db", "--players", '{"players":[50]}')[1]["error"])
        self.assertEqual(
            report("five.db", "--rules", '{"overshoot":"bounce"}')[0]["mean_moves"], 43.32
        )
        self.assertIn("beyond", report("five.db", "--rules", '{"start":50}')[1]["error"])
        row = report("-", "--rules", '{"die":6}', input=b'{"size":9,"die":[3],"jumps":[],"x":1}')[0]
        self.assertEqual(row["warning"], 'ignored "x"')

    def test_any_table_in_any_file(self):
        name = ODD.replace('"', '""')
        execute(ODD, f'CREATE TABLE "{name}" AS SELECT 0, \'[[-1]]\' AS "{name}"')
        execute(ODD, f'CREATE VIEW v AS SELECT "{name}" AS Board FROM "{name}"')
        for options in (
            ["--table", ODD, "--column", ODD],
            ["--table", "V"],
            ["--query", "SELECT 1, NULL, board FROM v;"],
            ["--query", "SELECT board, NULL AS name, 1 AS id FROM v -- all"],
        ):
            self.assertEqual(
                [(row["id"], row["squares"]) for row in report(ODD, *options)], [(1, 1)]
            )
        self.assert_refuses(f'"{name}", "v"', "report", ODD)
        self.assert_refuses('"fewest_moves"', "report", "five.db", "--column", "json")
        self.assert_refuses("id, name and board", "report", "five.db", "--query", "SELECT 1")

    def test_jobs_change_no_byte(self):
        self.add_boards(3000)
        one, three = (run("report", "five.db", "--format", "csv", "--jobs", n) for n in "13")
        self.assertEqual((one, one.count("\n")), (three, 3006))
        fails = "SELECT id, name, iif(id < 3000, board, json('oops')) FROM boards"
        command = [*COMMAND, "report", "five.db", "--query", fails, "--format", "csv", "--jobs"]
        one, three = (subprocess.run([*command, n], capture_output=True) for n in "13")
        self.assertEqual((one.returncode, one.stdout), (2, three.stdout))

    def test_the_format_follows_the_suffix(self):
        for suffix, start in ((".CSV", "id,"), (".json", "["), (".md", "| id"), (".txt", "id  ")):
            self.assertEqual(run("report", "five.db", "-o", "out" + suffix), "")
            self.assertTrue(Path("out" + suffix).read_text().startswith(start))


class Others(InFolder):
    def test_check(self):
        self.assertEqual(
            run("check", "five.db", status=1).splitlines(),
            [
                "5 (wall): unreachable: no rolls reach the last square",
                "5 boards: 0 invalid, 1 unreachable",
            ],
        )
        self.assertEqual(run("check", "levels/b"), "2 boards: 0 invalid, 0 unreachable\n")
        self.assertIn("1 with a warning", run("check", "levels/b", "--strict", status=1))
        self.assertIn("0 unreachable", run("check", "five.db", "--rules", '{"die":9}'))
        self.assertIn("2 invalid", run("check", "levels", status=1))

    def test_the_gallery_is_the_scripts(self):
        self.assertEqual(run("gallery", "five.db"), run_script("five.db", "gallery"))
        page = run("gallery", "five.db", "levels", "--pictures", "2")
        self.assertEqual(
            [page.count(part) for part in ("<tr class", 'href="#board-', 'id="board-')], [9, 2, 2]
        )
        self.assertIn("rollAgain", page)

    def test_import_twice_is_harmless(self):
        for counts in ("3 stored, 0 there already", "0 stored, 3 there already"):
            listed = run("import", "levels/new.db", "levels", "--squares", "100", status=1)
            for part in (counts, "levels/c.txt: refused: line 2", 'warning: ignored "rollAgain"'):
                self.assertIn(part, listed)
        self.assertEqual(
            execute("levels/new.db", "SELECT name, fewest_moves FROM boards ORDER BY id"),
            [("levels/a.csv", 16), ("p", 2), ("q", 1)],
        )

    def test_boards_with_no_name(self):
        query = ["five.db", "--query", "VALUES (NULL, NULL, '[[-1]]'), (7, '', '[[-1]]')"]
        for counts in ("2 stored", "2 there already"):
            self.assertIn(counts, run("import", "new.db", *query))
        self.assertEqual(execute("new.db", "SELECT name FROM boards"), [(None,), ("7",)])
        self.assertEqual(run("gallery", *query).count(">Unnamed</a>"), 2)

    def test_help_has_examples(self):
        for command in ("report", "check", "gallery", "import"):
            self.assertIn(f"example:\n  snl {command} ", run(command, "--help"))


class Trouble(InFolder):
    def test_jobs_that_cannot_be_done(self):
        Path("empty").mkdir()
        Path("old.csv").write_text("kept")
        Path("damaged.db").write_bytes(Path("five.db").read_bytes()[:200])
        for words, *arguments in (
            ("No such file", "check", "five.db", "lost"),
            ("no boards", "check", "empty"),
            ("no boards", "import", "new.db", "empty"),
            ("--rules $.dice", "check", "five.db", "--rules", '{"dice":2}'),
            ("--players", "report", "five.db", "--players", "0"),
            ("malformed", "report", "five.db", "damaged.db", "-o", "old.csv"),
            ("one of the sources", "report", "five.db", "-o", "./five.db"),
            ("one of the sources", "gallery", "levels", "-o", "levels/a.csv"),
            ("one of the sources", "import", "five.db", "five.db"),
            ("not a database", "import", "levels/a.csv", "five.db"),
            ("lost/out: No such file", "report", "five.db", "-o", "lost/out"),
            ("Is a directory", "report", "five.db", "-o", "empty"),
            ("Is a directory", "report", "five.db", "-o", "lost/"),
            ("one statement", "report", "five.db", "--query", "SELECT 1); SELECT (1"),
            ("No space", "report", "five.db", "-o", "/dev/full"),
        ):
            with self.subTest(arguments):
                self.assert_refuses(words, *arguments)

    def test_standard_streams_that_are_closed_full_or_files(self):
        Path("log").write_text("kept\n")
        Path("-").write_bytes(Path("five.db").read_bytes())
        for status, line in (
            (2, "check five.db >&-"),
            (2, "check lost 2>/dev/full"),
            (2, "check - <five.db"),
            (1, "check - <&-"),
            (0, "report five.db --format csv -o /dev/stdout 2>&- >>log"),
        ):
            done = subprocess.run(f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True)
            self.assertEqual((done.returncode, b"Traceback" in done.stderr), (status, False), line)
        self.assertEqual(Path("log").read_text()[:8], "kept\nid,")

    def test_a_write_that_was_cut_short_is_named(self):
        with closing(sqlite3.connect("five.db")) as writer:
            writer.executescript(
                "PRAGMA cache_size = 1; BEGIN; CREATE TABLE t AS SELECT zeroblob(999999)"
            )
            for suffix in ("", "-journal"):
                Path("cut.db" + suffix).write_bytes(Path("five.db" + suffix).read_bytes())
        self.assert_refuses("cut short", "check", "cut.db")

    def test_a_disk_that_fills_changes_nothing(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))

        self.add_boards(500)
        run("import", "small.db", "levels/b")
        Path("old.csv").write_text("kept")
        for arguments in (
            ["report", "five.db", "-o", "old.csv"],
            ["import", "small.db", "five.db"],
            ["import", "new.db", "five.db"],
        ):
            self.assert_refuses("snl: ", *arguments, preexec_fn=limit_files)

    def test_locked_and_wal_databases(self):
        with closing(sqlite3.connect("five.db", isolation_level=None)) as writer:
            writer.execute("BEGIN EXCLUSIVE")
            os.chmod(".", 0o555)
            message = run("check", "five.db", status=2, preexec_fn=as_nobody)
            self.assertIn("five.db: database is locked", message)
            os.chmod(".", 0o755)
            writer.executescript(
                "PRAGMA journal_mode = WAL; DELETE FROM boards WHERE id = 5;"
                "BEGIN; DELETE FROM boards"
            )
            self.assertEqual(len(report("five.db")), 4)
            self.assertEqual(len(report(".")), 8)  # the WAL's own files are no sources
        os.chmod(".", 0o555)
        self.addCleanup(os.chmod, ".", 0o755)
        os.symlink("../five.db", "levels/link")
        self.assertEqual(len(report("five.db", "levels/link", preexec_fn=as_nobody)), 8)

    def test_a_file_that_cannot_be_read_is_a_row(self):
        os.symlink("lost", "levels/b/link")
        os.symlink("..", "levels/b/loop")
        Path(os.fsdecode(b"levels/b/\xff")).write_text("[[-1]]")
        Path("levels/c.txt-journal").write_text("[[-1]]")  # no database's side file
        rows = {row["id"]: row for row in report("levels")}
        self.assertIn("No such file", rows["levels/b/link"]["error"])
        self.assertEqual((rows["levels/b/\ufffd"]["status"], len(rows)), ("ok", 7))

    def test_ctrl_c_leaves_things_as_they_were(self):
        Path("old.csv").write_text("kept")
        before = snapshot()
        for arguments in (["report", "-o", "old.csv"], ["import", "new.db"], ["import", "five.db"]):
            os.mkfifo("pipe")
            process = subprocess.Popen(
                [*COMMAND, *arguments, "levels/b", "pipe"], stderr=subprocess.PIPE
            )
            with open("pipe", "w"):  # which waits until the command has got that far
                process.send_signal(signal.SIGINT)
                self.assertEqual(
                    (process.communicate()[1], process.returncode), (b"", -signal.SIGINT)
                )
            os.remove("pipe")
            self.assertEqual(snapshot(), before)

    def test_a_signal_inside_the_transaction_leaves_no_journal(self):
        self.add_boards(3000)
        execute("slow.db", "CREATE TABLE boards (name, board CHECK (hex(zeroblob(1e6)) <> name))")
        before = snapshot()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            process = subprocess.Popen(
                [*COMMAND, "import", "slow.db", "five.db"],
                stdout=subprocess.DEVNULL,
                preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
            )
            while process.poll() is None and not os.path.exists("slow.db-journal"):
                time.sleep(0.01)
            process.send_signal(number)
            self.assertEqual((process.wait(), snapshot()), (-number, before))

    def test_the_manual_s_examples_run(self):
        project = Path(__file__).parents[2]
        for page, made in (("README.md", "my.db"), ("docs/storing.md", "boards.db")):
            example = re.search(r"```sh\n(snl .*?)```", (project / page).read_text(), re.S)[1]
            subprocess.run(["sh", "-c", f'snl() {{ {shlex.join(COMMAND)} "$@"; }}\n{example}'],
                           capture_output=True, check=True)
            self.assertEqual(Path("report.csv").read_text().count("\n"), 1 + len(report(made)))
            self.assertIn("<svg", Path("boards.html").read_text())
            os.remove("boards.html")

    def test_a_closed_pipe_ends_it_quietly(self):
        self.add_boards(3000)
        with subprocess.Popen(
            [*COMMAND, "report", "five.db", "--format", "json"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as process:
            process.stdout.close()
            self.assertEqual((process.stderr.read(), process.wait()), (b"", -signal.SIGPIPE))

    def test_a_terminal_gets_no_control_characters(self):
        screen, terminal = pty.openpty()
        subprocess.run(
            [*COMMAND, "report", "--format", "csv", "-"],
            stdout=terminal,
            check=True,
            input=rb'{"name":"\u001b[31m", "grid":[[-1]]}',
        )
        self.assertIn(rb",\x1b[31m,", os.read(screen, 9999))
        os.close(screen), os.close(terminal)


if __name__ == "__main__":
    unittest.main()
