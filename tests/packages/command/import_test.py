"""snl import: each rule of docs/storing.md, and what may go wrong."""

import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import sqlite_snl
from commands import (COMMAND, PROJECT, InFolder, as_nobody, execute, report, run, run_forked,
                      snapshot)

RELEASE_0_3_0 = "8e08db4"


def board(top, name=None, **keys):
    """It is known by where its one ladder leads."""
    return {**({"name": name} if name else {}), "squares": 99, "jumps": {"2": top}, **keys}


def save(path, *boards):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("".join(json.dumps(one) + "\n" for one in boards))


def rows(table="boards", database="x.db"):
    return execute(database, f"SELECT id, name, json_extract(board, '$.jumps.\"2\"') FROM {table}")


class Importing(InFolder):
    def night(self, counts, *arguments, status=0, database="x.db", **options):
        """`counts` are those of the last line that are not 0."""
        got, listed = run_forked("import", database, *(arguments or ["lv"]), **options)
        self.assertEqual(got, status, listed)
        self.assertEqual(", ".join(re.findall(r"\b[1-9]\d* \w+", listed.splitlines()[-1])), counts)
        return listed


class Rules(Importing):
    def test_an_edit_keeps_the_id_and_the_old_board(self):
        save("lv/a", board(10))
        save("lv/b", board(10, "same"))
        save("lv/c", board(10, "same"))
        self.night("3 added")
        for top in (11, 10):
            save("lv/a", board(top))
            self.assertIn("lv/a: changed: row 1", self.night("1 changed, 2 unchanged"))
        self.assertEqual(rows(), [(1, "lv/a", 10), (2, "same", 10), (3, "same", 10)])
        self.assertEqual(rows("replaced_boards"), [(1, "lv/a", 10), (1, "lv/a", 11)])
        self.assertEqual(execute("x.db", "SELECT DISTINCT replaced_because, replaced_from, "
                                 "replaced_at > datetime('now', '-1 hour') FROM replaced_boards"),
                         [("changed", "lv/a", 1)])

    def test_boards_are_matched_by_name_then_content_then_place(self):
        save("lv/a", board(10, "p"), board(11, "q"), board(12), board(13), board(14))
        self.night("5 added")
        save("lv/a", board(12), board(10, "q"), board(11, "p"), board(20))
        listed = self.night("3 changed, 1 renamed")
        self.assertRegex(listed, "lv/a: gone: row 5\n(?s:.*)1 board gone but kept; --delete")
        self.night("1 removed, 4 unchanged", "lv/a", "--delete")
        self.assertEqual(rows(), [(1, "p", 11), (2, "q", 10), (3, "lv/a", 12), (4, "lv/a#4", 20)])

    def test_a_renamed_file_keeps_its_ids_even_while_it_is_refused(self):
        save("lv/a", board(10), board(11, "p"))
        save("lv/twin", board(10), board(11, "p"))
        save("lv/z", board(12))
        self.night("5 added")
        save("lv/z", board(100))
        self.night("4 unchanged, 1 refused", status=1)
        os.renames("lv/a", "new/z/a")
        os.renames("lv/twin", "new/twin")
        os.renames("lv/z", "new/y")
        self.night("4 renamed, 1 refused", "new", "--delete", status=1)
        self.assertEqual([row[1] for row in rows()], ["new/z/a", "p", "new/twin", "p", "new/y"])

    def test_ids_follow_files_that_are_renumbered_or_swapped(self):
        for number in (1, 2, 3):
            save(f"lv/{number}", board(10 + number))
        self.night("3 added")
        for old, new in ("34", "23", "12"):
            os.rename(f"lv/{old}", f"lv/{new}")
        save("lv/1", board(20))
        self.night("1 added, 3 renamed")
        for old, new in ("2x", "32", "x3", "41"):
            os.rename(f"lv/{old}", f"lv/{new}")
        self.night("3 renamed, 1 removed", "lv", "--delete")
        self.assertEqual(rows(), [(1, "lv/3", 11), (2, "lv/2", 12), (3, "lv/1", 13)])

    def test_a_file_that_is_copied_and_then_edited_keeps_its_id(self):
        save("lv/b", board(10))
        self.night("1 added")
        shutil.copy("lv/b", "lv/a")
        save("lv/b", board(11))
        self.night("1 added, 1 changed")
        self.assertEqual(rows(), [(1, "lv/b", 11), (2, "lv/a", 10)])

    def test_the_same_error_does_not_make_two_files_one(self):
        save("lv/a", board(10))
        save("lv/b", board(11))
        self.night("2 added")
        Path("lv/a").write_text("oops")
        self.night("1 unchanged, 1 refused", status=1)
        os.remove("lv/a")
        Path("lv/a").mkdir()
        Path("lv/a/notes").write_text("hello")
        self.night("1 removed, 1 unchanged, 1 refused", "lv", "--delete", status=1)

    def test_a_folder_or_the_database_may_move_alone_while_files_change(self):
        for top, path in enumerate(("lv/sub/a", "lv/b", "lv/other/c"), 10):
            save(path, board(top))
        self.night("3 added")
        os.rename("lv", "new")
        save("new/b", board(20))
        os.remove("new/other/c")
        self.assertIn("new/other/c: gone", self.night("1 changed, 1 renamed", "new"))
        os.renames("x.db", "store/x.db")
        save("new/b", board(21))
        self.night("1 changed, 1 renamed, 1 removed", "new", "--delete", database="store/x.db")
        self.assertEqual(rows(database="store/x.db"), [(1, "new/b", 21), (3, "new/sub/a", 10)])

    def test_one_file_from_a_missing_folder_does_not_bring_the_others(self):
        for top, path in enumerate(("lv/a", "drive/b", "drive/c"), 10):
            save(path, board(top))
        self.night("3 added", "lv", "drive")
        os.rename("drive/b", "lv/b")
        shutil.rmtree("drive")
        self.night("1 renamed, 1 unchanged", "lv", "--delete")

    def test_every_spelling_is_one_file_even_after_a_move(self):
        save("home/lv/a", board(10))
        os.symlink("home/lv", "link")
        os.chdir("home")
        self.night("1 added", os.path.abspath("../link"), "lv", "./lv/a")
        before = snapshot()
        for source in ("lv", "./lv/", os.path.abspath("lv"), ".", "../link", "../link/../lv/a"):
            self.night("1 unchanged", source, "--delete")
        self.assertEqual(snapshot(), before)
        os.chdir("..")
        os.rename("home", "moved")
        save("moved/lv/a", board(11))
        self.night("1 changed", "moved/lv", database="moved/x.db")

    def test_a_link_may_be_pointed_at_a_new_copy(self):
        for release, counts in ((10, "1 added"), (11, "1 changed")):
            save(f"releases/{release}/a", board(release))
            os.symlink(f"releases/{release}", "next")
            os.replace("next", "lv")
            self.night(counts)

    def test_a_path_need_not_be_utf8(self):
        for top, counts in ((10, "1 added"), (10, "1 unchanged"), (11, "1 changed")):
            save(os.fsdecode(b"lv/\xff"), board(top))
            self.night(counts)
        self.assertEqual(rows(), [(1, "lv/\ufffd", 11)])

    def test_a_refused_file_keeps_its_boards_and_fails_the_check_until_it_is_mended(self):
        save("lv/a", board(10, "p"), board(11, "q"))
        save("lv/b", board(12))
        self.night("3 added")
        Path("lv/a").write_text('{"name": "p", "squ')
        Path("lv/new").write_text("oops")
        self.night("1 unchanged, 2 refused", "lv", "--delete", status=1)
        self.assertEqual(rows(), [(1, "p", 10), (2, "q", 11), (3, "lv/b", 12)])
        broken, _, new = (row["error"] for row in report("lv"))
        self.assertEqual([(row["id"], row["error"], row["min_moves"]) for row in report("x.db")],
                         [(1, broken, None), (2, broken, None), (3, None, 16), (None, new, None)])
        self.assertIn(f"2 (q, in lv/a): invalid: {broken}\nlv/new: invalid: {new}\n",
                      run("check", "x.db", status=1))
        self.night("3 added", "x.db", database="copy.db")
        self.night("1 unchanged", "lv", "--exclude", "[an]*")
        run("check", "x.db")
        self.night("1 unchanged, 1 refused", "lv", "--exclude", "new", status=1)
        save("lv/a", board(10, "p"), board(11, "q"))
        self.night("3 unchanged", "lv", "--exclude", "new")
        self.assertEqual(run("check", "x.db"), "3 boards: 0 invalid, 0 unreachable\n")

    def test_a_warning_is_kept_or_refuses(self):
        save("lv/a", board(10))
        self.night("1 added", "lv", "--strict")
        save("lv/a", board(11, overshot="win"))
        listed = self.night("1 refused", "lv", "--strict", status=1)
        self.assertIn("lv/a: refused: --strict", listed)
        self.assertEqual(rows(), [(1, "lv/a", 10)])
        self.assertIn('lv/a: warning: ignored "overshot"', self.night("1 changed"))
        self.assertIn('warning: ignored "overshot"', run("check", "x.db", "--strict", status=1))
        save("lv/a", board(11))
        self.night("1 unchanged")
        run("check", "x.db", "--strict")

    def test_only_what_is_gone_from_a_named_folder_is_deleted(self):
        for top, path in enumerate(("lv/a", "lv/b", "lv/sub/c", "lv/draft", "other/d"), 10):
            save(path, board(top))
        self.night("5 added", "lv", "other")
        execute("x.db", "ALTER TABLE boards ADD COLUMN notes DEFAULT 'mine'")
        os.remove("lv/b")
        shutil.rmtree("lv/sub")
        shutil.rmtree("other")
        self.assertEqual(self.night("2 unchanged").count(": gone: "), 2)
        self.night("2 removed, 1 unchanged", "lv", "--delete", "--exclude", "draft")
        self.assertEqual([row[1] for row in rows()], ["lv/a", "lv/draft", "other/d"])
        self.assertEqual(execute("x.db", "SELECT name, notes FROM replaced_boards ORDER BY 1"),
                         [("lv/b", "mine"), ("lv/sub/c", "mine")])

    def test_a_removed_id_is_not_used_again(self):
        save("lv/a", board(10))
        for top, name, counts in ((11, "b", "2 added"), (12, "c", "1 added, 1 unchanged")):
            save(f"lv/{name}", board(top))
            self.night(counts)
            os.remove(f"lv/{name}")
            self.night("1 removed, 1 unchanged", "lv", "--delete")
        self.assertEqual(rows("replaced_boards"), [(2, "lv/b", 11), (3, "lv/c", 12)])
        run("import", "x.db", "-", input=json.dumps(board(13)).encode())
        self.assertEqual(rows()[1], (4, "-", 13))

    def test_a_folder_that_cannot_be_trusted_deletes_nothing(self):
        for top, path in enumerate(("lv/a", "lv/locked/b", "drive/c", "emptied/d"), 10):
            save(path, board(top))
        os.symlink("../drive", "lv/link")
        self.night("4 added", "lv", "emptied")
        os.remove("emptied/d")
        self.assert_refuses("no boards", "import", "x.db", "emptied", "--delete")
        self.assert_refuses("No such file", "import", "x.db", "lv", "lost", "--delete")
        Path("emptied/README").write_text("Mount the levels here.")
        shutil.rmtree("drive")
        os.chmod("lv/locked", 0)
        self.addCleanup(os.chmod, "lv/locked", 0o755)
        listed = run("import", "x.db", "lv", "emptied", "--delete", status=1, preexec_fn=as_nobody)
        self.assertIn("1 board gone but kept; nothing is deleted", listed)
        self.assertEqual(len(rows()), 4)

    def test_other_programs_may_write_to_boards(self):
        for top, name in enumerate("abc", 10):
            save(f"lv/{name}", board(top, x=1))
        self.night("3 added")
        execute("x.db", "UPDATE boards SET name = 'by hand' WHERE id = 1")
        execute("x.db", "UPDATE boards SET board = ? WHERE id = 2", json.dumps(board(50)))
        execute("x.db", "DELETE FROM boards WHERE id = 3")
        execute("x.db", "INSERT INTO boards VALUES (NULL, 'mine', ?)", json.dumps(board(60)))
        self.assertEqual(report("x.db")[2]["warning"], None)
        os.rename("lv/a", "lv/z")
        self.night("1 added, 1 changed, 1 renamed", "lv", "--delete")
        self.assertEqual(rows(), [(1, "by hand", 10), (2, "lv/b", 11), (3, "mine", 60),
                                  (4, "lv/c", 12)])
        self.assertEqual(rows("replaced_boards"), [(2, "lv/b", 50)])

    def test_a_row_that_no_import_wrote_is_not_adopted(self):
        shutil.copy("five.db", "x.db")
        execute("x.db", "UPDATE boards SET name = 'lv/a' WHERE id = 1")
        before = execute("x.db", "SELECT * FROM boards")
        save("lv/a", board(10))
        save("lv/b", {"name": "wall", **json.loads(before[4][2])})
        self.night("2 added")
        self.assertEqual(execute("x.db", "SELECT * FROM boards LIMIT 5"), before)
        run("import", "x.db", "-", input=json.dumps(board(11, "later")).encode())
        save("lv/c", board(11, "later"))
        self.night("1 added, 2 unchanged")

    def test_a_tables_own_constraint_drops_no_row(self):
        execute("x.db", "CREATE TABLE boards (id INTEGER PRIMARY KEY, "
                        "name UNIQUE ON CONFLICT REPLACE, board)")
        execute("x.db", "INSERT INTO boards VALUES (1, 'mine', '[[-1]]')")
        save("lv/a", board(10, "p"))
        self.night("1 added")
        os.remove("lv/a")
        save("lv/b", board(11, "p"))
        self.night("1 added, 1 removed", "lv", "--delete")
        save("lv/c", board(12, "mine"))
        self.assert_refuses("UNIQUE", "import", "x.db", "lv")

    def test_streams_and_databases_are_only_added(self):
        for counts in ("6 added", "6 unchanged"):
            self.assertIn(counts, run("import", "x.db", "five.db", "-", input=b"[[-1]]"))
        self.assertEqual(execute("x.db", "SELECT name FROM sqlite_master WHERE type = 'table'"),
                         [("boards",)])

    def test_a_dry_run_prints_the_same_and_writes_nothing(self):
        save("lv/a", board(10, x=1))
        save("lv/b", board(11))
        for new_name in "cd":
            before = snapshot()
            listed = run("import", "x.db", "lv", "--delete", "--dry-run")
            self.assertEqual(snapshot(), before)
            self.assertEqual(run("import", "x.db", "lv", "--delete"), listed)
            save("lv/a", board(12), board(13))
            os.rename(max(Path("lv").iterdir()), f"lv/{new_name}")
        self.assertIn("1 added, 1 changed, 1 renamed", listed)

    def test_a_night_writes_only_the_rows_that_changed(self):
        for number in range(300):
            save(f"lv/{number}", board(10, f"level {number}"), board(11))
        self.night("600 added")
        execute("x.db", "CREATE TABLE writes (place)")
        for table in ("boards", "board_sources", "replaced_boards"):
            for write in ("INSERT", "UPDATE", "DELETE"):
                execute("x.db", f"CREATE TRIGGER {table}_{write} AFTER {write} ON {table} "
                                f"BEGIN INSERT INTO writes VALUES ('{write} {table}'); END")
        for number in range(0, 300, 30):
            save(f"lv/{number}", board(10, f"level {number}"), board(12))
        self.night("10 changed, 590 unchanged", "./lv", "--delete")
        self.assertEqual(dict(execute("x.db", "SELECT place, count(*) FROM writes GROUP BY 1")),
                         {"UPDATE boards": 10, "INSERT replaced_boards": 10,
                          "DELETE board_sources": 20, "INSERT board_sources": 20})


class Recorded(Importing):
    def test_a_database_that_0_4_0_imported_still_follows_its_folder(self):
        """It has the ladders 11, 12 and 13, from lv/a, lv/b and lv/c. That of lv/a was once 10."""
        shutil.copy(PROJECT / "tests/releases/0.4.0/imported.db", "x.db")
        save("lv/a", board(20))
        save("lv/moved", board(12, "p"))
        self.night("1 changed, 1 renamed, 1 removed", "lv", "--delete")
        self.assertEqual(rows(), [(1, "lv/a", 20), (2, "p", 12)])
        self.assertEqual(sorted(rows("replaced_boards")),
                         [(1, "lv/a", 10), (1, "lv/a", 11), (3, "lv/c", 13)])


class Upgrading(Importing):
    def setUp(self):
        """The release's own command and scripts, on today's library."""
        super().setUp()
        archive = subprocess.run(["git", "archive", RELEASE_0_3_0, "src/python", "sql"],
                                 cwd=PROJECT, capture_output=True)
        if archive.returncode:
            self.skipTest("this tree has no history")
        subprocess.run(["tar", "-x"], input=archive.stdout, check=True)
        os.rename("sql", "src/python/sqlite_snl/sql")
        shutil.copy(sqlite_snl.loadable_path(), "src/python/sqlite_snl")
        with open("src/python/sqlite_snl/__init__.py", "a") as module:
            module.write('__version__ = "0.3.0"\n')

    def run_old(self, *arguments):
        return run(*arguments, env={**os.environ, "PYTHONPATH": "src/python"})

    def test_a_database_of_0_3_0_is_adopted_and_cleared_of_duplicates(self):
        save("lv/a", board(10), board(11))
        save("lv/b", board(12, "p"))
        save("lv/c", board(13))
        self.assertIn("4 stored", self.run_old("import", "boards.db", "./lv"))
        save("lv/a", board(20), board(11))
        save("lv/b", board(22, "p"))
        self.run_old("import", "boards.db", "lv")
        save("lv/c", board(23))
        self.night("1 changed, 3 unchanged", "lv", "--delete", database="boards.db")
        self.assertEqual(len(rows(database="boards.db")), 8)

        changelog = (PROJECT / "docs/changelog.md").read_text()
        steps = re.findall(r"```sqlite\n(.*?)```", changelog, re.S)
        with closing(sqlite_snl.connect("boards.db")) as db:
            db.executescript("".join(steps))
        self.assertEqual(rows(database="boards.db"),
                         [(2, "./lv/a#2", 11), (4, "./lv/c", 23), (5, "lv/a", 20), (7, "p", 22)])
        self.assertEqual(len(rows("old_duplicates", "boards.db")), 4)
        for form in ("csv", "json", "table"):
            arguments = ["report", "boards.db", "--players", "4", "--format", form]
            self.assertEqual(self.run_old(*arguments), run(*arguments))


class Trouble(Importing):
    def state(self):
        if not os.path.exists("x.db"):
            return None
        return [rows(), rows("replaced_boards"), execute("x.db", "SELECT * FROM board_sources")]

    def test_a_kill_at_any_moment_leaves_the_old_state_or_the_new(self):
        def kill_at_call(number):
            def count(frame, event, function):
                nonlocal number
                is_write = getattr(function, "__name__", "") in ("execute", "backup", "replace")
                number -= is_write
                if number < 0:
                    os.kill(os.getpid(), signal.SIGKILL)

            return lambda: sys.setprofile(count)

        for files in ({"a": 10, "b": 11, "c": 12}, {"a": 20, "d": 11}):
            shutil.rmtree("lv", ignore_errors=True)
            for name, top in files.items():
                save(f"lv/{name}", board(top))
            old, states = self.state(), []
            arguments = ("import", "x.db", "lv", "--delete")
            while run_forked(*arguments, prepare=kill_at_call(len(states)))[0] is None:
                states.append(self.state())
            self.assertEqual([row[2] for row in rows()], list(files.values()))
            self.assertGreater(states.count(old), 40)
            self.assertEqual(states.count(old) + states.count(self.state()), len(states))

    def test_a_first_import_that_0_3_0_left_unfinished_is_not_read_as_text(self):
        save("lv/a", board(10))
        with closing(sqlite3.connect("first.db")) as writer:
            writer.executescript("BEGIN; CREATE TABLE boards (board)")
            for suffix in ("", "-journal"):
                shutil.copy("first.db" + suffix, "lv/x" + suffix)
        for empty in ("first.db", "lv/x"):
            self.assert_refuses("no boards", "report", empty)
        self.assertEqual(len(report("lv")), 1)
        self.night("1 added", database="lv/x")

    def test_a_deleted_databases_journal_is_not_applied_to_a_new_one(self):
        with closing(sqlite3.connect("five.db")) as writer:
            writer.executescript(
                "PRAGMA cache_size = 1; BEGIN; CREATE TABLE t AS SELECT zeroblob(999999)")
            shutil.copy("five.db-journal", "x.db-journal")
        save("lv/a", board(10))
        self.night("1 added")
        self.assertEqual(rows(), [(1, "lv/a", 10)])

    def test_ctrl_c_does_not_wait_for_a_lock(self):
        save("lv/a", board(10))
        before = snapshot()
        for lock in ("BEGIN IMMEDIATE", "BEGIN; SELECT * FROM boards"):
            with closing(sqlite_snl.connect("five.db")) as other:
                other.executescript(lock)
                os.mkfifo("pipe")
                process = subprocess.Popen([*COMMAND, "import", "five.db", "lv", "pipe"])
                Path("pipe").write_text("[[-1]]")  # which waits until the command has got that far
                time.sleep(0.5)
                process.send_signal(signal.SIGINT)
                self.assertEqual(process.wait(timeout=3), -signal.SIGINT)
            os.remove("pipe")
            self.assertEqual(snapshot(), before)

    def test_a_brief_reader_is_waited_for(self):
        save("lv/a", board(10))
        with closing(sqlite_snl.connect("five.db")) as reader:
            reader.executescript("BEGIN; SELECT * FROM boards")
            process = subprocess.Popen([*COMMAND, "import", "five.db", "lv"],
                                       stdout=subprocess.PIPE)
            while process.poll() is None and not os.path.exists("five.db-journal"):
                time.sleep(0.01)
            time.sleep(0.3)
        self.assertIn(b"1 added", process.communicate()[0])

    def test_the_status_is_not_2_once_it_has_committed(self):
        save("lv/a", board(10))
        told = self.night("", prepare=lambda: os.dup2(os.open("/dev/full", os.O_WRONLY), 1))
        self.assertIn("the import is done, but its list is lost", told)
        self.assertEqual(rows(), [(1, "lv/a", 10)])

    def test_a_file_that_cannot_be_removed_does_not_hide_the_cause(self):
        def as_on_windows():
            def fail(code):
                raise OSError(code, os.strerror(code))

            os.remove, os.replace = lambda *_: fail(13), lambda *_: fail(28)

        save("lv/a", board(10))
        self.assertEqual(run_forked("import", "x.db", "lv", prepare=as_on_windows),
                         (2, "snl: x.db: No space left on device\n"))
