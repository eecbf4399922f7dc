"""Hundreds of seeded nights of `snl import --delete`, against a model of the folder."""

import json
import os
import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from commands import InFolder, execute, run_forked

NIGHTS = 300


@dataclass
class Level:
    """Each version has a size of its own, by which its row is found."""
    squares: int
    name: str
    has_warning: bool
    row: tuple = None  # id and size, once it is stored

    def as_json(self):
        return json.dumps({"squares": self.squares, "jumps": {"2": 9},
                           **({"name": self.name} if self.name else {}),
                           **({"overshot": "win"} if self.has_warning else {})})


@dataclass
class File:
    levels: list
    is_broken: bool = False
    stored: list = field(default_factory=list)  # the levels that have rows


class Nights(InFolder):
    def setUp(self):
        super().setUp()
        self.random = random.Random(int(os.environ.get("SEED", 1)))
        self.numbers = count(10)
        self.files = {}
        self.home = Path("home").absolute()
        self.add(None)
        self.first = self.files.popitem()  # left alone, so that the folder always has a board

    # --- What people do by day. Each changes the file at `path`, or adds one. ---

    def new_level(self):
        number = next(self.numbers)
        return Level(number, self.random.choice(["", f"n{number}"]), self.random.random() < 0.2)

    def new_path(self):
        return self.random.choice(["", "sub/", "sub/deep/", "a b/"]) + f"{next(self.numbers)}.json"

    def put(self, path, file):
        self.files[path] = file
        place = self.home / "lv" / path
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_text(f"{next(self.numbers)} oops" if file.is_broken
                         else "\n".join(level.as_json() for level in file.levels))

    def add(self, path):
        levels = [self.new_level() for _ in range(self.random.randint(1, 4))]
        self.put(self.new_path(), File(levels))

    def add_broken(self, path):
        self.put(self.new_path(), File([self.new_level()], is_broken=True))

    def edit(self, path):
        file = self.files[path]
        if not file.is_broken:
            level = self.random.choice(file.levels)
            level.squares, level.has_warning = next(self.numbers), self.random.random() < 0.2
            self.put(path, file)

    def rearrange(self, path):
        file = self.files[path]
        if not file.is_broken:
            self.random.shuffle(file.levels)
            if len(file.levels) > 1 and self.random.random() < 0.5:
                file.levels.pop()
            else:
                file.levels.insert(0, self.new_level())
            self.put(path, file)

    def break_or_mend(self, path):
        self.files[path].is_broken ^= True
        self.put(path, self.files[path])

    def rename(self, path):
        new = self.new_path()
        os.renames(self.home / "lv" / path, self.home / "lv" / new)
        self.files[new] = self.files.pop(path)

    def swap(self, path):
        other = self.random.choice(self.untouched)
        self.untouched.remove(other)
        first, second, spare = (self.home / "lv" / name for name in (path, other, "spare"))
        for old, new in ((first, spare), (second, first), (spare, second)):
            os.rename(old, new)
        self.files[path], self.files[other] = self.files[other], self.files[path]

    def delete(self, path):
        os.remove(self.home / "lv" / path)
        del self.files[path]

    # --- The night ---

    def spell_folder(self):
        if self.random.random() < 0.1:
            moved = self.home.with_name(f"home {next(self.numbers)}")
            os.rename(self.home, moved)
            self.home = moved
        os.chdir(self.random.choice([self.home, self.home / "lv", self.home.parent]))
        folder = self.home / "lv"
        return self.random.choice([os.path.relpath(folder), f"./{os.path.relpath(folder)}/", folder,
                                   folder / "../lv"])

    def report(self, source):
        status, text = run_forked("report", source, "--format", "json", "--jobs", "1")
        self.assertEqual(status, 0, text)
        return json.loads(text)

    def assert_reports_agree(self, database, folder):
        """But for ids, and for how many rows have a refused file's error."""
        def summary(source):
            rows = self.report(source)
            return ({row["error"] for row in rows}, Counter(
                (os.path.basename(row["name"] or row["id"]), *list(row.values())[2:])
                for row in rows if not row["error"]))

        self.assertEqual(summary(database), summary(folder))

    def assert_rows_follow_levels(self, database, before):
        now = execute(database, "SELECT id, json_extract(board, '$.squares') FROM boards")
        ids = {squares: key for key, squares in now}
        wanted = []
        for file in [self.first[1], *self.files.values()]:
            if not file.is_broken:
                file.stored = list(file.levels)
                for level in file.levels:
                    level.row = (level.row[0] if level.row else ids[level.squares], level.squares)
            wanted += [level.row for level in file.stored]
        self.assertEqual(sorted(now), sorted(wanted))
        self.assertLessEqual(before - set(execute(database, "SELECT id, name, board FROM boards")),
                             set(execute(database, "SELECT id, name, board FROM replaced_boards")))

    def test_the_database_follows_the_folder(self):
        deeds = [self.add, self.add_broken, self.edit, self.edit, self.rearrange, self.rename,
                 self.swap, self.break_or_mend, self.delete, self.delete]
        before, totals = set(), Counter()
        for night in range(NIGHTS):
            paths = self.random.sample(sorted(self.files), len(self.files))
            self.untouched = paths[3:]
            for path in paths[:3]:
                self.random.choice(deeds)(path)
            while len(self.files) < 6:
                self.add(None)
            folder = self.spell_folder()
            database = os.path.relpath(self.home / "x.db")
            status, listed = run_forked("import", database, folder, "--delete")
            self.assertEqual(status, any(file.is_broken for file in self.files.values()), listed)
            for part in listed.splitlines()[-1].split(", "):
                totals[part.split()[1]] += int(part.split()[0])
            self.assert_reports_agree(database, folder)
            self.assert_rows_follow_levels(database, before)
            before = set(execute(database, "SELECT id, name, board FROM boards"))
        self.assertGreater(min(totals.values()), 50, totals)
