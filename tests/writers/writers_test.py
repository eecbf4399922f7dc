"""Writes known boards with real writers, among decoys, and has snl_import read them back.

Usage: SNL_LIBRARY=./snl.so python3 writers_test.py [SEED]

A writer fails if any board or name is misread, or if more than 1 in 50 texts are refused. All but
plain JSON is first read by its own language's reader, to be sure that it holds what was meant.
"""
import ast
import configparser
import csv
import io
import json
import os
import pprint
import random
import sqlite3
import sys

import tomlkit
import yaml

TEXTS = 400
MOST_REFUSED = TEXTS // 50
SHOWN = 3  # of a writer's misread texts, and of its refused ones

# No board has 144 squares or a jump from 50, so a decoy that is taken for data always shows.
DIMENSIONS = [(6, 6), (8, 8), (9, 10), (10, 10), (10, 10), (10, 12), (15, 15)]
DECOYS = [
    "50 = 5", "50: 5", "50,5", "50;5", "50 -> 5", "- [50, 5]", "size: 144", "size = 144",
    "snakes = {50: 5}", '{"from": 50, "to": 5}', "[snakes]", "ladders:", "---", "```", "~~~",
    "press ` to roll", "it's", "'tis", '6" wide', '"quoted"', '"""', "#1", "# 50 5", "; 50 = 5",
    "// 50, 5", "/* old", "*/", "img/*.png", "http://example.com/50/5", "C:\\boards\\", "{", "]",
    "a | b", "100%", "café", "the first edition had a longer snake, which nobody liked",
]
NOTE_KEYS = ["note", "notes", "description", "comment", "hint"]
NUMBER_KEYS = ["wins", "backend", "lastScore", "version", "id"]
SIZE_KEYS = ["size", "squares", "board_size", "boardSize", "total_tiles", "numSquares"]
ENDS = [("from", "to"), ("start", "end"), ("source", "destination")]
KEYS = ["easy", "garden", "hard"]
NAME_PARTS = ["Garden", "(small)", "[UK]", "{old}", "Gran's", '"big"', "a, b", "one\ntwo",
              "x\n\ny", "#2", "3: go", "a = b", "café", "🐍", "C:\\old", "(1, 2)", "a | b; c",
              "a name that is long enough for a writer to wrap"]

rng = random.Random()


def pick(*choices):
    return rng.choice(choices)


def sometimes(chance=0.5):
    return rng.random() < chance


def shuffled(items):
    return rng.sample(list(items), len(items))


def note():
    decoys = rng.sample(DECOYS, rng.randint(1, 4))
    return decoys[0] + "".join(pick(" ", " ", "\n", "\n", "\n\n") + decoy for decoy in decoys[1:])


def comment(mark):
    return f"{mark}{pick('', ' ')}{rng.choice(DECOYS)}"


def decoy_members():
    members = {key: note() for key in rng.sample(NOTE_KEYS, rng.randint(0, 2))}
    members.update({key: pick(144, 250, 8080) for key in NUMBER_KEYS if sometimes(0.15)})
    return members


class Board:
    def __init__(self, rows, columns):
        self.rows, self.columns, self.size = rows, columns, rows * columns
        self.name = None  # until a writer asks for it
        # One snake is near the top, as on a real board; without it the size would be doubtful.
        top = self.size - rng.randint(1, 5)
        free = [square for square in range(3, top) if square != 50]
        snakes, ladders = rng.randint(1, 7), rng.randint(2, 8)
        starts = rng.sample(free, snakes + ladders)
        self.snakes = [(at, rng.randint(2, at - 1)) for at in shuffled([top] + starts[:snakes])]
        self.ladders = [(at, rng.randint(at + 1, self.size)) for at in starts[snakes:]]

    def named(self):
        self.name = " ".join(rng.sample(NAME_PARTS, rng.randint(1, 3)) + [f"no. {rng.random():.6}"])
        return self.name

    def kinds(self):
        return shuffled([("snake", self.snakes), ("ladder", self.ladders)])

    def size_members(self):
        if sometimes(0.2):
            return {"rows": self.rows, pick("cols", "columns"): self.columns}
        return {rng.choice(SIZE_KEYS): self.size}

    def stored(self):
        jumps = {str(start): end for start, end in self.snakes + self.ladders}
        return {"squares": self.size, "start": 1, "die": 6, "overshoot": "stay", "chain": False,
                "jumps": jumps}


def deal(most, sized):
    """Usually one board. If the text states no size, its boards share the one that is passed."""
    shared = rng.choice(DIMENSIONS)
    count = rng.randint(1, most) if sometimes(0.4) else 1
    return [Board(*(rng.choice(DIMENSIONS) if sized else shared)) for _ in range(count)]


def shaped(jumps, shape, pair=list):
    if shape == "map":
        return dict(jumps)
    if shape == "pairs":
        return [pair(jump) for jump in jumps]
    return [dict(zip(shape, jump), **({"note": note()} if sometimes(0.2) else {}))
            for jump in jumps]


def as_object(board, sized, pair=list):
    shape = pick("map", "pairs", rng.choice(ENDS))
    if sometimes(0.75):
        members = {kind + "s": shaped(jumps, shape, pair) for kind, jumps in board.kinds()}
    else:
        members = {"jumps": shaped(shuffled(board.snakes + board.ladders), shape, pair)}
    if sized:
        members.update({"settings": board.size_members()} if sometimes(0.2)
                       else board.size_members())
    members.update(decoy_members())
    board.name = None
    if sometimes():
        members[pick("name", "title")] = board.named()
    if sometimes(0.2):
        members["tags"] = rng.sample(DECOYS, 2)
    return dict(shuffled(members.items()))


def as_document(boards, sized, pair=list):
    objects = [as_object(board, sized, pair) for board in boards]
    if len(objects) == 1:
        return {pick("game", "board"): objects[0]} if sometimes(0.2) else objects[0]
    # The keys are in order, so sorting the keys does not reorder the boards.
    return pick(objects, {"levels": objects}, dict(zip(KEYS, objects)))


def write_json(boards, sized):
    options = {"sort_keys": sometimes(), "ensure_ascii": sometimes(),
               "separators": pick(None, (",", ":"))}
    if sometimes(0.7):
        return json.dumps(as_document(boards, sized), indent=pick(None, 2, 4, "\t"), **options)
    if sized or sometimes():
        lines = [as_object(board, sized) for board in boards]
    else:
        ends = rng.choice(ENDS)
        lines = [dict(jump, **({"board": name} if len(boards) > 1 else {}))
                 for name, board in zip(KEYS, boards)
                 for jump in shaped(shuffled(board.snakes + board.ladders), ends)]
    return "".join(json.dumps(line, **options) + "\n" for line in lines)


def rows_of_jumps(board, ends, kind_column):
    return shuffled([dict(zip(ends, jump), **({kind_column: kind} if kind_column else {}))
                     for kind, jumps in board.kinds() for jump in jumps])


def rows_side_by_side(board, headings):
    rows = [{} for _ in range(max(len(board.snakes), len(board.ladders)))]
    for ends, jumps in (headings[:2], board.snakes), (headings[2:], board.ladders):
        for row, jump in zip(rows, jumps):
            row.update(zip(ends, jump))
    return rows


def write_csv(boards, sized):
    if sometimes(0.25):
        headings = pick(("snake_start", "snake_end", "ladder_start", "ladder_end"),
                        ("Snake Head", "Snake Tail", "Ladder Bottom", "Ladder Top"))
        tables = [rows_side_by_side(board, headings) for board in boards]
    else:
        layout = rng.choice(ENDS), pick(None, "type", "kind")
        tables = [rows_of_jumps(board, *layout) for board in boards]
    names = [board.named() for board in boards] if len(boards) > 1 and sometimes() else [1, 2, 3]
    extras = {  # whether each column is there, and its cell in row r, which is of board b
        pick("board", "board_id", "level", "game"): (len(boards) > 1, lambda b, r: names[b]),
        pick("size", "squares", "board_size"): (sized, lambda b, r: boards[b].size),
        rng.choice(NOTE_KEYS): (sometimes(0.8), lambda b, r: note() if sometimes() else ""),
        "id": (sometimes(0.3), lambda b, r: r),
        "label": (sometimes(0.3), lambda b, r: f"#{r}"),
        "wins": (sometimes(0.1), lambda b, r: rng.randint(0, 250)),
    }
    rows = []
    for index, table in enumerate(tables):
        for row in table:
            rows.append(row | {column: cell(index, len(rows) + 1)
                               for column, (wanted, cell) in extras.items() if wanted})
    columns = shuffled(rows[0]) if sometimes() else list(rows[0])
    delimiter = pick(",", ",", ";", "\t", "|")
    out = io.StringIO(newline="")
    writer = csv.DictWriter(
        out, columns, delimiter=delimiter, lineterminator=pick("\r\n", "\n"),
        quoting=pick(csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC))
    writer.writeheader()
    writer.writerows(rows)
    out.seek(0)
    assert list(csv.DictReader(out, delimiter=delimiter)) == [
        {column: str(row.get(column, "")) for column in columns} for row in rows]
    return out.getvalue()


def write_configparser(boards, sized):
    [board] = boards
    settings = decoy_members() | (board.size_members() if sized else {})
    sections = {}
    shape = pick("map", "map", "numbered", "inline", "json")
    for kind, jumps in board.kinds():
        if shape == "map":
            sections[kind + "s"] = dict(jumps)
        elif shape == "numbered":
            sections[kind + "s"] = {f"{kind}{n}": f"{a},{b}" for n, (a, b) in enumerate(jumps, 1)}
        elif shape == "inline":
            settings[kind + "s"] = ", ".join(f"{a}-{b}" for a, b in jumps)
        else:
            settings[kind + "s"] = json.dumps(jumps)
    sections[pick("board", "game", "settings")] = settings

    def parser(**options):
        return configparser.ConfigParser(interpolation=None, allow_no_value=True, **options)

    # This writer makes a comment from a key with no value.
    writer = parser(delimiters=pick("=", "=", ":"))
    for name, members in shuffled(sections.items()):
        comments = {comment(pick(";", "#")): None for _ in range(rng.randint(0, 2))}
        writer[name] = dict(shuffled((members | comments).items()))
    out = io.StringIO()
    writer.write(out, space_around_delimiters=sometimes(0.7))

    reader = parser()
    reader.read_string(out.getvalue())
    assert set(reader.sections()) == set(sections)
    for name, members in sections.items():
        assert len(reader[name]) == len(members)
        # A note does not come back whole if one of its lines looks like a comment.
        assert all(reader[name][str(key)] == str(value)
                   for key, value in members.items() if key not in NOTE_KEYS)
    return out.getvalue()


def write_pprint(boards, sized):
    printer = pprint.PrettyPrinter(indent=pick(1, 2, 4), width=pick(30, 60, 80, 200),
                                   compact=sometimes(), sort_dicts=sometimes())
    pair = pick(list, tuple)
    if sometimes(0.4):
        document = as_document(boards, sized, pair)
        text = printer.pformat(document) + "\n"
        assert ast.literal_eval(text) == document
        return text

    if len(boards) == 1 and sometimes(0.7):
        spell = pick(str, str.upper)
        variables = {spell(key) if key.islower() else key: value
                     for key, value in as_object(boards[0], sized, pair).items()}
        boards[0].name = None  # in a program, `name` may be any variable
    else:
        variables = {pick("config", "DATA"): as_document(boards, sized, pair)}
    text = ""
    if sometimes(0.3):
        text = '"""' + note().replace("\\", "\\\\").replace('"""', '\\"\\"\\"') + '\n"""\n'
    for name, value in variables.items():
        text += comment("#") + "\n" if sometimes(0.3) else ""
        text += f"{name} = {printer.pformat(value)}"
        text += f"  {comment('#')}\n" if sometimes(0.2) else "\n"
    assert variables == {statement.targets[0].id: ast.literal_eval(statement.value)
                         for statement in ast.parse(text).body if isinstance(statement, ast.Assign)}
    return text


def write_yaml(boards, sized, in_flow=False):
    note_style, indents_lists = pick(None, None, "|", ">", '"'), sometimes(0.3)

    class Dumper(yaml.SafeDumper):
        def increase_indent(self, flow=False, indentless=False):
            return super().increase_indent(flow, indentless and not indents_lists)

    Dumper.add_representer(str, lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, None if text.isidentifier() else note_style))
    documents = ([as_document(boards, sized)] if sometimes()
                 else [as_object(board, sized) for board in boards])
    text = yaml.dump_all(
        documents, Dumper=Dumper, default_flow_style=in_flow or pick(False, None),
        indent=pick(2, 2, 4), width=pick(30, 80, 80, 1000), sort_keys=sometimes(),
        allow_unicode=sometimes(), explicit_start=sometimes(0.3), explicit_end=sometimes(0.1))
    # PyYAML writes no comments. A line that begins with a letter is outside every scalar.
    text = "".join(comment("#") + "\n" + line if line[0].isalpha() and sometimes(0.2) else line
                   for line in text.splitlines(keepends=True))
    assert list(yaml.safe_load_all(text)) == documents
    return text


def indented(value, depth, step, inline):
    """As Go's and Node's writers lay TOML out, with each table further in than the last."""
    if isinstance(value, list) and isinstance(value[0], dict):
        items = [indented(item, depth, step, inline) for item in value]
        return tomlkit.item(items) if inline else tomlkit.items.AoT(items)
    if not isinstance(value, dict):
        is_plain = isinstance(value, str) and not set(value) & set("'\n")
        return tomlkit.string(value, literal=True) if is_plain and sometimes() else value
    table = tomlkit.inline_table() if inline else tomlkit.table(False).indent(step * depth)
    for key, member in value.items():
        table[str(key)] = indented(member, depth + 1, step, inline or sometimes(0.1))
    return table


def write_toml(boards, sized):
    document = as_document(boards, sized)
    document = document if isinstance(document, dict) else {"level": document}
    step = pick(0, 2, 2, 4)
    text = tomlkit.dumps({key: indented(value, 0, step, False) for key, value in document.items()})
    assert tomlkit.loads(text).unwrap() == json.loads(json.dumps(document))
    return text


# Each writer, and the most boards that it puts in a text.
WRITERS = {"json": (write_json, 3), "csv": (write_csv, 3), "configparser": (write_configparser, 1),
           "pprint": (write_pprint, 3), "PyYAML": (write_yaml, 3), "tomlkit": (write_toml, 3),
           "PyYAML in flow style": (lambda boards, sized: write_yaml(boards, sized, True), 3)}


def verdict(rows, boards):
    """A wrong board is a misreading even beside an error, and so is a board lost without one."""
    found = [json.loads(board) for board, _, _ in rows if board]
    for board in found:
        del board["columns"]  # only the look of the board
    wanted = [board.stored() for board in boards]
    if len(found) < len(rows):
        return "refused" if all(board in wanted for board in found) else "misread"
    has_names = all(board.name in (None, name) for board, (_, name, _) in zip(boards, rows))
    return "right" if found == wanted and has_names else "misread"


def passes(db, name, seed):
    write, most = WRITERS[name]
    reports = {"right": [], "misread": [], "refused": []}
    for number in range(TEXTS):
        rng.seed(f"{seed} {name} {number}")
        sized = sometimes(0.6)
        boards = deal(most, sized)
        text, squares = write(boards, sized), None if sized else boards[0].size
        rows = db.execute("SELECT board, name, coalesce(error, warning) FROM snl_import(?, ?)",
                          (text, squares)).fetchall()
        reports[verdict(rows, boards)].append("\n".join(
            [f"text {number}, with squares = {squares}", text.rstrip("\n")]
            + [f"==> wanted {board.stored()} {board.name!r}" for board in boards]
            + [f"==> got    {board} {name!r} {message or ''}" for board, name, message in rows]))

    too_many = [kind for kind, limit in (("misread", 0), ("refused", MOST_REFUSED))
                if len(reports[kind]) > limit]
    for kind in too_many:
        for report in sorted(reports[kind], key=len)[:SHOWN]:
            print(f"=== {name}: {kind} {report}\n")
    counts = ", ".join(f"{len(found)} {kind}" for kind, found in reports.items())
    print(f"{'FAILED' if too_many else 'ok':8}{name} ({counts})")
    return not too_many


def main(seed="1"):
    db = sqlite3.connect(":memory:")
    db.enable_load_extension(True)
    db.load_extension(os.environ["SNL_LIBRARY"])
    results = [passes(db, name, seed) for name in WRITERS]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
