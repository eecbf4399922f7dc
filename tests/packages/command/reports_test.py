"""snl report, check and gallery, and what all the subcommands do alike."""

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
import time
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from unittest import mock

from commands import (COMMAND, NAMES, ODD, PROJECT, InFolder, as_nobody, execute, report, run,
                      run_script, snapshot)
from sqlite_snl import _command, _databases, _workers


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

    def test_advice_names_the_option(self):
        self.assertIn("set the squares option", report("levels/a.csv")[0]["error"])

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

    def test_threads_read_a_lone_table_themselves_and_answer_the_same(self):
        self.add_boards(300)
        for number, name in enumerate([*NAMES, b"=\xff\0;=", 1.5], 1):
            execute("five.db", "UPDATE boards SET id = ?, name = ? WHERE id = ?",
                    (-21) ** (number + 6), name, number)
        for form in ("csv", "json"):
            arguments = ["report", "five.db", "--format", form, "--players", "2"]
            options = _command.read_options([*arguments, "-o", "out"])
            with mock.patch.object(_workers, "add_boards", side_effect=AssertionError):
                options.job(options)
            self.assertEqual(Path("out").read_bytes().decode(),
                             run(*arguments, "--query", "SELECT * FROM boards ORDER BY id"))

    def test_ids_that_are_no_rowids_keep_their_order(self):
        for number, key in enumerate(("id", "id TEXT PRIMARY KEY", "id INT PRIMARY KEY")):
            execute("five.db", f"CREATE TABLE t{number} ({key}, board)")
            execute("five.db", f"INSERT INTO t{number} VALUES (2, '[[-1]]'), (1, '[[-1]]')")
            rows = report("five.db", "--table", f"t{number}")
            self.assertEqual([int(row["id"]) for row in rows], [1, 2])

    def test_tsv_and_json_lines_hold_the_same_rows(self):
        for number, name in enumerate([*NAMES[1:], "a\tb"], 1):
            execute("five.db", "REPLACE INTO boards VALUES (?, ?, '[[-1]]')", number, name)
        as_csv, as_tsv = (
            list(csv.reader(io.StringIO(run("report", "five.db", "--format", form), newline=""),
                            delimiter=separator))
            for form, separator in (("csv", ","), ("tsv", "\t")))
        self.assertEqual((as_tsv, as_tsv[1][1], as_tsv[6][1]), (as_csv, "'=1+1", "a\tb"))
        lines = run("report", "five.db", "--format", "jsonl").splitlines()
        self.assertEqual(list(map(json.loads, lines)), report("five.db"))

    def test_the_format_follows_the_suffix(self):
        for suffix, start in ((".CSV", "id,"), (".json", "["), (".md", "| id"), (".txt", "id  "),
                              (".tsv", "id\t"), (".jsonl", '{"id"')):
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

    def test_the_gallery_takes_rules(self):
        page = run("gallery", "five.db", "--rules", '{"start":20}')
        self.assertIn("5 boards: 4 can be finished, 0 cannot, and 1 is invalid.", page)
        self.assertIn("20 is beyond the last square", page)
        self.assertIn("43.3", run("gallery", "five.db", "--rules", '{"overshoot":"bounce"}'))

    def test_backups_and_excluded_files_are_left_out(self):
        for name in ("x~", "#x#", "x.bak", "X.BAK", "~$x", "notes.md", "b/notes.md"):
            Path("levels", name).write_text("[[-1]]")
        for source, patterns, left in (
            ("levels", ["*.md", "?.*"], ["two.json", "two.json#2"]),
            ("levels", [os.path.abspath("levels/b"), "*.txt"], ["a.csv", "notes.md"]),
            ("./levels/", ["levels/b/*.json", "[ac].*"], ["notes.md", "notes.md"]),
            (os.path.abspath("levels"), ["b/*", "./levels/notes.md"], ["a.csv", "c.txt"]),
        ):
            rows = report(source, *(f"--exclude={pattern}" for pattern in patterns))
            self.assertEqual([os.path.basename(row["id"]) for row in rows], left)
        for _ in range(2):
            run("report", "levels/b", "--exclude", "out.csv", "-o", "levels/b/out.csv")
        self.assertEqual(Path("levels/b/out.csv").read_text().count("\n"), 4)
        self.assert_refuses("--exclude out.csv", "report", "levels", "-o", "levels/b/out.csv")

    def test_options_may_stand_between_sources(self):
        Path("-x").write_text("[[-1]]")
        self.assertEqual(len(report("five.db", "--squares", "100", "levels")), 9)
        self.assertEqual(report("--jobs", "1", "--", "-x")[0]["id"], "-x")
        run("import", "new.db", "--squares", "100", "levels/a.csv", "--strict", "five.db", status=1)

    def test_boards_with_no_name(self):
        query = ["five.db", "--query", "VALUES (NULL, NULL, '[[-1]]'), (7, '', '[[-1]]')"]
        for counts in ("2 added", "2 unchanged"):
            self.assertIn(counts, run("import", "new.db", *query))
        self.assertEqual(execute("new.db", "SELECT name FROM boards"), [(None,), ("7",)])
        self.assertEqual(run("gallery", *query).count(">Unnamed</a>"), 2)

    def test_help_has_examples(self):
        for command in ("show", "report", "check", "gallery", "import"):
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
            ("put it in --players", "report", "five.db", "--rules", '{"again":6}'),
            ("put it in --rules", "report", "five.db", "--players", '{"players":2,"die":4}'),
            ("--table is for a database", "report", "levels", "--table", "boards"),
            ("--column is for a database", "check", "levels", "--column", "board"),
            ("--query is for a database", "gallery", "levels", "--query", "SELECT 1"),
            ("--squares is for files", "check", "five.db", "--squares", "100"),
            ("--exclude leaves", "check", "levels/a.csv", "--exclude", "*.csv"),
            ("--delete is for files", "import", "new.db", "five.db", "--delete"),
            ("cannot write xlsx", "report", "five.db", "-o", "x.xlsx"),
            ("cannot write svg", "gallery", "five.db", "-o", "x.svg"),
            ("lost/new.db: No such file", "import", "lost/new.db", "levels", "--dry-run"),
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

    def test_an_idle_wal_database_gets_no_side_files(self):
        execute("five.db", "PRAGMA journal_mode = WAL")
        before = snapshot(), os.stat(".").st_mtime_ns
        self.assertEqual(len(report("five.db")), 5)
        self.assertIn("3 added", run("import", "five.db", "levels/b", "levels/a.csv",
                                     "--squares", "100", "--dry-run"))
        self.assertEqual((snapshot(), os.stat(".").st_mtime_ns), before)

    def test_an_idle_wal_database_is_read_again_if_somebody_writes(self):
        execute("five.db", "PRAGMA journal_mode = WAL")
        counts = []

        def count_and_let_a_writer_in(db, is_locked):
            counts.append(db.execute("SELECT count(*) FROM boards").fetchone()[0])
            if len(counts) == 1:
                self.add_boards(100)
            return counts[-1]

        with _databases.reading("five.db", count_and_let_a_writer_in) as count:
            self.assertEqual((count, counts), (105, [5, 105]))

    def test_a_windows_share_has_a_uri_that_sqlite_takes(self):
        self.assertEqual(
            [_databases.uri_of(path) for path in (PureWindowsPath(r"\\server\share\a b.db"),
                                                  PureWindowsPath(r"C:\x.db"),
                                                  PurePosixPath("/x?.db"))],
            ["file:////server/share/a%20b.db", "file:///C:/x.db", "file:///x%3F.db"])

    def test_a_large_file_that_is_no_board_is_one_row_in_little_memory(self):
        def limit_memory():
            resource.setrlimit(resource.RLIMIT_DATA, (150 << 20, 150 << 20))

        for name, start, size in (("film.mp4", b"\0\0\0 ftypisom", 300 << 20),
                                  ("longer.mp4", b"\0\0\0 ftypisom", 3 << 30),
                                  ("log.txt", b"word " * 20000, 3 << 30),
                                  ("medium.txt", b"word " * 20000, 300 << 20)):
            Path("levels/b", name).write_bytes(start)
            os.truncate(Path("levels/b", name), size)
        rows = report("levels/b", "--jobs", "1", preexec_fn=limit_memory)
        self.assertEqual([row["error"] and row["error"][:14] for row in rows],
                         ["it is not text", "it is over 1 G", "it is not text", "it is too larg",
                          None, None])

    def test_a_large_board_may_have_nul_bytes(self):
        padding = 5 << 20
        Path("wide").write_text("[[-1]]" + " " * padding, encoding="utf-16")
        members = b"\x47grid\x4b\x3b\x23-1\x47note\xe7" + padding.to_bytes(4, "big")
        Path("jsonb").write_bytes(b"\xec" + (len(members) + padding).to_bytes(4, "big")
                                  + members + b"x" * padding)
        self.assertEqual([row["squares"] for row in report("wide", "jsonb")], [1, 1])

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
        os.remove("levels/c.txt")
        Path("level.json").write_text("[[-1]]")
        for page, made in (("README.md", "my.db"), ("docs/storing.md", "boards.db")):
            examples = re.findall(r"```sh\n(snl .*?)```", (PROJECT / page).read_text(), re.S)
            script = f'snl() {{ {shlex.join(COMMAND)} "$@"; }}\n' + "".join(examples)
            done = subprocess.run(["sh", "-c", script], capture_output=True, check=True)
            self.assertRegex(done.stderr, rb"^(snl: a game for 4 players lasts .*\n)?$")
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
