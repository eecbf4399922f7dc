"""snl show, and the game file."""

import json
import re
import shlex
import subprocess
from pathlib import Path

from commands import COMMAND, PROJECT, InFolder, execute, report, run

PICTURE = {"caption": "Have fun", "labels": {"13": "Sing"}, "route": False}
PLAYERS = {"players": 4, "again": 6}
GAME = json.dumps({"name": "Class 4B", "squares": 36, "jumps": {"3": 16, "33": 20},
                   "snl": {"players": PLAYERS, "picture": PICTURE}})


def show(*arguments, **options):
    return json.loads(run("show", "--format", "json", *arguments, **options))


def ask(sql, *values):
    return execute(":memory:", sql, *values)[0][0]


def streams_of(*arguments):
    done = subprocess.run([*COMMAND, "show", *arguments], capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


class Show(InFolder):
    def test_the_manual_shows_leetcodes_first_example(self):
        example, shown = re.search(r"```sh\n(echo .*?)```\n\n```text\n(.*?)```",
                                   (PROJECT / "docs/command.md").read_text(), re.S).groups()
        script = f'snl() {{ {shlex.join(COMMAND)} "$@"; }}\n{example}'
        self.assertEqual(subprocess.check_output(["sh", "-c", script], text=True), shown)
        self.assertRegex(shown, r"\n +2 +15 +2 +17 +13  snake\n(?s:.*)\nmin_moves +4\n")

    def test_json_is_the_reports_object_with_the_path(self):
        options = ["--players", "3", "--rules", '{"overshoot":"win"}']
        shown = show("five.db", "--id", "2", *options)
        path = shown.pop("path")
        self.assertEqual(shown, report("five.db", *options)[1])
        self.assertEqual([move["to_square"] for move in path], [15, 13, 35, 36])
        self.assertEqual(path[0], {"move": 1, "from_square": 1, "roll": 1, "landed": 2,
                                   "to_square": 15, "jump": "ladder"})

    def test_the_route_can_be_left_out(self):
        board = execute("five.db", "SELECT board FROM boards WHERE id = 1")[0][0]
        for flags, route in (([], 1), (["--no-route"], 0)):
            run("show", "five.db", "--id", "1", "-o", "x.svg", *flags)
            self.assertEqual(Path("x.svg").read_text().strip(),
                             ask("SELECT snl_svg(?, NULL, ?)", board, route).strip())
            self.assertEqual("from_square" in run("show", "five.db", "--id", "1", *flags), route)
            self.assertEqual("path" in show("five.db", "--id", "1", *flags), route)

    def test_a_board_is_chosen_by_id_and_then_by_name(self):
        execute("five.db",
                "UPDATE boards SET name = iif(id = 1, '3', 'twin') WHERE id IN (1, 4, 5)")
        for source, wanted, key in (("five.db", "3", 3), ("five.db", "leetcode", 2),
                                    ("levels", "q", "levels/b/two.json#2"),
                                    ("levels", "levels/b/two.json", "levels/b/two.json"),
                                    ("levels/b/two.json", "2", "levels/b/two.json#2")):
            self.assertEqual(show(source, "--id", wanted)["id"], key)
        self.add_boards(9)
        self.assert_refuses("give --id one of 1 (3), 2 (leetcode), 3 (two dice), 4 (twin), "
                            "5 (twin) and more", "show", "five.db")
        self.assert_refuses("one of 4 (twin), 5 (twin)\n", "show", "five.db", "--id", "twin")
        self.assert_refuses("no board with the id or name 99", "show", "five.db", "--id", "99")

    def test_bad_boards_and_warnings(self):
        status, shown, told = streams_of("levels/c.txt", "-o", "x.svg")
        self.assertEqual((status, shown, Path("x.svg").exists()), (1, "", False))
        self.assertIn("levels/c.txt: invalid: line 2", told)
        status, shown, told = streams_of("five.db", "--id", "wall")
        self.assertEqual((status, "This board cannot be finished" in shown), (0, True))
        self.assertIn("warning: some games never end", told)
        self.assertIn("cannot be finished", streams_of("five.db", "--id", "5", "-o", "x.svg")[2])
        self.assertEqual(show("five.db", "--id", "wall")["path"], [])

    def test_a_board_too_large_to_draw_still_has_its_moves(self):
        Path("big").write_text('{"squares": 10001, "jumps": [[2, 10001]]}')
        self.assertRegex(run("show", "big"), r"at most 10,000 squares(?s:.*)10001  ladder")
        self.assert_refuses("10000", "show", "big", "-o", "x.svg")

    def test_options_that_do_not_suit(self):
        for words, *options in (("cannot write png", "-o", "x.png"),
                                ("an SVG has none", "-o", "x.svg", "--players", "2"),
                                ("use 0 (off the board) to 35", "--players", '{"players":[50]}')):
            self.assert_refuses(words, "show", "five.db", "--id", "2", *options)


class GameFile(InFolder):
    def test_both_parts_are_used_wherever_and_however_it_is_saved(self):
        rounds = ask("SELECT round(mean_rounds, 2) FROM snl_game(?, ?)", GAME, json.dumps(PLAYERS))
        svg = ask("SELECT snl_svg(?, NULL, ?)", GAME, json.dumps(PICTURE)).strip()
        Path("levels/b/game.json").write_text(GAME)
        Path("wide.json").write_text(GAME, encoding="utf-16")
        Path("typed.json").write_text(
            "// mine\n" + GAME.replace("false", "false, /* x */").replace('"picture', '"Picture'),
            encoding="utf-8-sig")
        execute("five.db", "INSERT INTO boards (board) VALUES (?)", GAME)
        for source in (["levels/b/game.json"], ["wide.json"], ["typed.json"], ["-"],
                       ["levels", "--id", "Class 4B"], ["five.db", "--id", "6"]):
            with self.subTest(source):
                shown = show(*source, input=GAME.encode())
                self.assertEqual((shown["mean_rounds"], shown["warning"]), (rounds, None))
                drawn = run("show", *source, "--format", "svg", input=GAME.encode())
                self.assertEqual(drawn.strip(), svg)

    def test_options_override_it(self):
        Path("game").write_text(GAME.replace("false", 'true, "shade": {"4": 1}'))
        self.assertEqual(show("game", "--players", "1")["mean_rounds"], 15.6)
        self.assertRegex(run("show", "game"), r"#1(?s:.*)Sing")
        self.assertNotIn("#1", run("show", "game", "--no-route"))

    def test_settings_that_cannot_be_used_are_named(self):
        for text, status, words in (
            (GAME.replace('"picture', '"pictures'), 0, '"pictures" in "snl"'),
            (f"[{GAME}]", 0, "only in a file of one JSON object"),
            (GAME.replace('"13"', '"99"'), 2, "game (Class 4B): options"),
            (GAME.replace('"again": 6', '"again": 7'), 2, "$.again: 7"),
        ):
            Path("game").write_text(text)
            got, _, told = streams_of("game")
            self.assertEqual(got, status)
            self.assertIn(words, told)
