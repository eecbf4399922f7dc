"""snl design."""

import json
import re
import shlex
import subprocess
from pathlib import Path

from commands import COMMAND, PROJECT, InFolder, execute, run, snapshot

LABELS = {"1": "Salida", "13": "Canta 雪", "33": "Salta", "36": "Meta"}
SETTINGS = {"players": {"players": 4, "again": 6}, "picture": {"caption": "Hola", "labels": LABELS}}
GAME = {"name": "Class 4B", "squares": 36, "jumps": {"3": 16, "22": 36, "33": 20}, "snl": SETTINGS}


def design(*arguments, status=0, **options):
    done = subprocess.run([*COMMAND, "design", *arguments], capture_output=True, **options)
    assert done.returncode == status, done
    return done.stdout.decode(), done.stderr.decode()


def ask(sql, *values):
    return execute(":memory:", sql, *values)[0][0]


class Design(InFolder):
    def test_the_manuals_examples_say_what_it_shows(self):
        manual = (PROJECT / "docs/command.md").read_text()
        examples = re.findall(r"```sh\n(snl design .*?)```\n\n```text\n(.*?)```", manual, re.S)
        self.assertEqual(len(examples), 2)
        Path("five.db").rename("boards.db")
        for example, shown in examples:
            script = f'snl() {{ {shlex.join(COMMAND)} "$@" 2>&1; }}\n{example}'
            self.assertEqual(subprocess.check_output(["sh", "-c", script], text=True), shown)

    def test_each_option_reaches_the_brief(self):
        text, told = design("--size", "6X12", "--snakes", "5", "--ladders", "7", "--free", "5, 10",
                            "--free", "15", "--players", '{"players":3, "again":6,}', "--rules",
                            '{"overshoot":"win"}', "--minutes", "12", "--turn-seconds", "20",
                            "--seed", "-7")
        players = {"players": 3, "again": 6}
        brief = {"columns": 6, "rows": 12, "snakes": 5, "ladders": 7, "free": [5, 10, 15],
                 "players": players, "rules": {"overshoot": "win"}, "mean_turns": 36, "seed": -7}
        board = json.loads(ask("SELECT snl_design(?)", json.dumps(brief)))
        self.assertEqual(json.loads(text),
                         {"name": "Snakes and Ladders", **board, "snl": {"players": players}})
        self.assertRegex(told, r"^snl: a game for 3 players lasts 12\.\d rounds on average, or "
                               r"(11\.9|12|12\.1) minutes at 20 seconds a turn\n$")

    def test_its_file_opens_with_no_warning(self):
        design("--players", "4", "--rounds", "20", "-o", "ours.json")
        shown = json.loads(run("show", "ours.json", "--format", "json"))
        self.assertEqual((shown["name"], shown["warning"]), ("ours", None))
        self.assertAlmostEqual(shown["mean_rounds"], 20, delta=0.2)

    def test_a_game_file_keeps_its_words_and_frees_its_labelled_squares(self):
        Path("class.json").write_text(json.dumps(GAME))
        text, told = design("class.json")
        game = json.loads(text)
        start, to = re.search(r"snake from 33 to 20 now goes from (\d+) to (\d+)\n$", told).groups()
        self.assertEqual((game["name"], game["snl"], game["jumps"]),
                         ("Class 4B", SETTINGS, {"3": 16, "22": 36, start: int(to)}))
        self.assertIn("a game for 4 players", told)
        self.assertRegex(design("-", "--players", "2", input=text.encode())[1],
                         "a game for 2 players.*\nsnl: no jump had to move\n$")

    def test_a_picture_has_the_words_and_no_route(self):
        Path("class.json").write_text(json.dumps(GAME))
        board = design("class.json", "--rounds", "6")[0]
        design("class.json", "--rounds", "6", "-o", "class.svg")
        options = json.dumps({**SETTINGS["picture"], "route": False})
        self.assertEqual(Path("class.svg").read_text(encoding="utf-8"),
                         ask("SELECT snl_svg(?, NULL, ?)", board, options) + "\n")

    def test_a_target_out_of_reach_writes_nothing_and_gives_one_in_reach(self):
        Path("ours.json").write_text("mine")
        before = snapshot()
        told = design("--players", "4", "--minutes", "0.1", "-o", "ours.json", status=1)[1]
        self.assertEqual(snapshot(), before)
        nearest = re.search(r"a mean of ([\d.]+) minutes\. Ask for that", told)[1]
        design("--players", "4", "--minutes", nearest)

    def test_a_label_on_square_0_moves_no_jump(self):
        Path("zero.json").write_text(json.dumps({"squares": 99, "start": 1, "jumps": {"20": 0},
                                                 "snl": {"picture": {"labels": {0: "Home"}}}}))
        self.assertEqual(json.loads(design("zero.json")[0])["jumps"], {"20": 0})
        self.assert_refuses("no such square", "design", "zero.json", "--free", "20", "-o", "b.json")

    def test_an_invalid_board_has_status_1(self):
        self.assertIn("c.txt: invalid: line 2", design("levels/c.txt", status=1)[1])

    def test_a_mistake_names_its_option(self):
        Path("bad.json").write_text(json.dumps({**GAME, "snl": {"picture": {"labels": {"x": ""}}}}))
        for words, *arguments in [
            ("--size: 2 is not a number of rows; use 3 to 50", "--size", "9x2"),
            ("--free: 101 is not a square of this board", "--free", "5,101"),
            ("--rounds: 0.5 is not a game's length", "--rounds", "0.5"),
            ("--players: 7 is not a roll of this die", "--players", '{"players":2,"again":7}'),
            ("put it in --rules", "--players", '{"players":2,"die":4}'),
            ("15 snakes and 8 ladders do not fit", "--snakes", "15"),
            ("--snakes is for a new board", "levels/a.csv", "--snakes", "0"),
            ("--id is for a SOURCE", "--id", "2"),
            ("--turn-seconds is for --minutes", "--turn-seconds", "9"),
            ("five.db has several boards", "five.db"),
            ("$.labels.x: the board has no such square", "bad.json"),
            ("cannot write png", "-o", "board.png"),
            ("is one of the sources", "bad.json", "-o", "bad.json"),
        ]:
            with self.subTest(words):
                self.assert_refuses(words, "design", *arguments)
        for words, *arguments in [("such as 6x12", "--size", "10"), ("above 0", "--minutes", "nan"),
                                  ("not allowed with", "--rounds", "9", "--minutes", "9")]:
            self.assertIn(words, run("design", *arguments, status=2))
