"""The snl command in Windows' Python. tests/scripts/desktops.sh runs it under Wine, in an empty
folder that is also the share \\\\server\\share."""

import json
import os
import sqlite3
import subprocess
import sys
import unittest
from pathlib import Path

from sqlite_snl import _databases

SHARE = r"\\server\share"


def run(*arguments):
    done = subprocess.run([sys.executable, "-m", "sqlite_snl", *arguments], input="",
                          capture_output=True, text=True)
    return done.stdout + done.stderr


class Windows(unittest.TestCase):
    def test_a_database_on_a_share_follows_its_folder(self):
        os.makedirs("levels/sub")
        Path("levels/sub/a.json").write_text("[[-1]]")
        self.assertIn("1 added", run("import", rf"{SHARE}\x.db", rf"{SHARE}\levels"))
        Path("levels/sub/a.json").write_text("[[-1,-1],[-1,-1]]")
        self.assertIn("0 added, 1 changed", run("import", "x.db", "LEVELS/", "--delete"))
        (row,) = json.loads(run("report", rf"{SHARE}\x.db", "--format", "json"))
        self.assertEqual((row["id"], row["squares"]), (1, 4))
        # Wine resolves the share to a drive, which Windows would not, so this is asked directly.
        db = sqlite3.connect(_databases.uri_of(Path(SHARE, "x.db")), uri=True)
        self.assertEqual(db.execute("SELECT id FROM boards").fetchall(), [(1,)])
        db.close()

    def test_a_failed_first_import_gives_its_cause(self):
        Path("board.json").write_text("[[-1]]")
        fail = ("import sys; from sqlite_snl import _command, _ties; "
                "_ties.ADD_ROW = 'SELECT the_cause'; sys.exit(_command.main())")
        done = subprocess.run([sys.executable, "-c", fail, "import", "new.db", "board.json"],
                              input="", capture_output=True, text=True)
        self.assertEqual((done.stderr, os.path.exists("new.db")),
                         ("snl: new.db: no such column: the_cause\n", False))


if __name__ == "__main__":
    unittest.main()
