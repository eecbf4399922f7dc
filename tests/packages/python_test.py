"""The installed Python package. tests/scripts/packages.sh runs this outside the checkout."""
import base64
import hashlib
import importlib.metadata
import os
import sqlite3
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import sqlite_snl
from sqlite_snl import _automatic

SOLVE = """SELECT snl_min_moves('{"squares":100,"jumps":[]}')"""
CAN_LOAD = hasattr(sqlite3.Connection, "enable_load_extension")


def solve(db):
    return db.execute(SOLVE).fetchone()[0]


class Package(unittest.TestCase):
    def test_the_versions_agree(self):
        (library,) = sqlite_snl.connect(":memory:").execute("SELECT snl_version()").fetchone()
        versions = {library, sqlite_snl.__version__, importlib.metadata.version("sqlite-snl")}
        self.assertEqual(versions, {os.environ["SNL_VERSION"]})

    def test_it_is_typed_and_whole_and_needs_nothing(self):
        self.assertIsNone(importlib.metadata.requires("sqlite-snl"))
        # pip install --target records a wrong path for the script that it makes.
        files = {file.name: file for file in importlib.metadata.files("sqlite-snl")
                 if file.hash and ".." not in file.parts}
        self.assertIn("py.typed", files)
        self.assertIn(os.path.basename(sqlite_snl.loadable_path()), files)
        for file in files.values():
            self.assertEqual(base64.urlsafe_b64decode(file.hash.value + "="),
                             hashlib.sha256(file.read_binary()).digest())

    def test_the_scripts_run(self):
        db = sqlite_snl.connect(":memory:")
        db.executescript(sqlite_snl.script("schema") + sqlite_snl.script("samples"))
        self.assertEqual(db.execute(sqlite_snl.script("report")).fetchone()[:3],
                         (1, "classic", "ok"))
        with self.assertRaisesRegex(ValueError, "no script '../__init__'; it has check, gallery"):
            sqlite_snl.script("../__init__")

    def test_load_points_to_connect_where_it_cannot_work(self):
        connection = object() if CAN_LOAD else sqlite3.connect(":memory:")
        with self.assertRaisesRegex(sqlite3.NotSupportedError, r"sqlite_snl\.connect\(\)"):
            sqlite_snl.load(connection)


@unittest.skipUnless(CAN_LOAD, "this Python has no enable_load_extension")
class Load(unittest.TestCase):
    def test_loading_stays_off(self):
        db = sqlite3.connect(":memory:")
        db.enable_load_extension(False)
        sqlite_snl.load(db)
        self.assertEqual(solve(db), 17)
        with self.assertRaisesRegex(sqlite3.OperationalError, "not authorized"):
            db.load_extension(sqlite_snl.loadable_path())

    def test_loading_stays_on(self):
        db = sqlite3.connect(":memory:")
        db.enable_load_extension(True)
        sqlite_snl.load(db)
        db.load_extension(sqlite_snl.loadable_path())
        self.assertEqual(solve(db), 17)


class Connect(unittest.TestCase):
    def tearDown(self):
        with self.assertRaisesRegex(sqlite3.OperationalError, "no such function"):
            solve(sqlite3.connect(":memory:"))

    def test_the_arguments_are_passed_on(self):
        class Mine(sqlite3.Connection):
            pass

        db = sqlite_snl.connect("file:none?mode=memory", 1.0, factory=Mine, uri=True)
        self.assertIsInstance(db, Mine)
        self.assertEqual(solve(db), 17)
        self.assertFalse(os.path.exists("file:none?mode=memory"))

    def test_a_bad_path_gets_sqlites_error(self):
        with self.assertRaisesRegex(sqlite3.OperationalError, "unable to open"):
            sqlite_snl.connect("no/such/folder.db")

    def test_a_missing_library_gets_the_systems_error(self):
        message = "(?i)module.*found" if os.name == "nt" else "lost"  # Windows names no file
        with mock.patch("sqlite_snl.loadable_path", return_value="./lost"):
            with self.assertRaisesRegex(sqlite3.OperationalError, message):
                sqlite_snl.connect(":memory:")

    def test_one_that_ends_leaves_snl_to_one_that_has_begun(self):
        def open_after_another(*args, **kwargs):
            with ThreadPoolExecutor() as threads:
                threads.submit(lambda: sqlite_snl.connect(":memory:").close()).result()
            return sqlite3.Connection(*args, **kwargs)

        self.assertEqual(solve(sqlite_snl.connect(":memory:", factory=open_after_another)), 17)


@unittest.skipUnless(sys.platform == "linux", "other Pythons hide their SQLite's functions")
class ConnectThroughCtypes(Connect):
    def setUp(self):
        patch = mock.patch.object(_automatic, "NEEDED", True)
        patch.start()
        self.addCleanup(patch.stop)

    def test_each_obstacle_is_named(self):
        apples = mock.Mock(**{"sqlite3_compileoption_used.return_value": 1})
        for obstacle, reason in [
            (mock.patch.dict(sys.modules, ctypes=None), "without ctypes"),
            (mock.patch("ctypes.CDLL", return_value=object()), "keeps its SQLite's functions"),
            (mock.patch("ctypes.CDLL", return_value=apples), "SQLITE_OMIT_LOAD_EXTENSION"),
        ]:
            with obstacle, self.assertRaisesRegex(sqlite3.NotSupportedError, reason):
                sqlite_snl.connect(":memory:")


if __name__ == "__main__":
    unittest.main()
