// Boards that are brought in a text or a database, and the list that offers them.
import assert from "node:assert/strict";
import { MARKUP, visit } from "./chromium.mjs";
import { databaseOf, filesOf } from "./databases.mjs";
import { ENDLESS } from "./page.mjs";

const namesIn = (on, file) => on.card(`Boards in ${file}`).locator("li b").allTextContents();

visit("a size is for one text alone, and every dropped file is read", async (on) => {
  await on.tab("Open");
  await on.field("Paste JSON").fill("level,from,to\na,3,22\nb,2,30\n");
  await on.page.getByRole("alert").first().waitFor();
  await on.field("if the text does not say").fill("30");
  await on.click("Open b");
  await on.figures("1");
  await on.field("Paste JSON").fill("from,to\n3,12\n");
  await on.reads("if the text does not say", "");
  await on.page.getByRole("alert").first().waitFor();

  const dataTransfer = await on.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["SIZE = 13\nladders = {}\nsnakes = {9: 2}\n"], "mine.py"));
    transfer.items.add(new File(['{"name": "Second", "squares": 19, "jumps": []}'], "2.json"));
    return transfer;
  });
  await on.page.dispatchEvent("main", "drop", { dataTransfer });
  await on.card("Boards in mine.py").getByRole("button", { name: "Open Board 1" }).click();
  await on.figures("2");
  await on.click("Open Second");
  await on.figures("3");
});

visit("a file of many boards is counted and searched", async (on) => {
  const boards = Array.from({ length: 45 }, (_, i) => ({
    name: i === 40 ? "Überraschung" : "Plain",
    squares: 10 + i,
    jumps: [],
  }));
  await on.opens({ "many.json": JSON.stringify(boards) });
  await on.sees("45 boards, page 1 of 3");
  await on.page.getByRole("button", { name: "Later" }).dblclick();
  await on.sees("#45");
  await on.field("Find by name").fill("über");
  await on.sees("1 of 45 boards");
  await on.sees("#41 · 50 squares");
  await on.field("Find by name").fill("#33");
  await on.sees("#33 · 42 squares");
});

const LEVELS = `CREATE TABLE levels(level_id INTEGER PRIMARY KEY, level_name, layout, world);
  INSERT INTO levels VALUES (107, 'Лёгкий', '[[-1,-1],[-1,-1]]', 'Große Höhle'),
    (208, 'ΟΔΟΣ', '{"squares":13,"jumps":[],"snl":{"players":5}}', 'Sky'), (309, NULL, '[[0]]', 'Sea')`;

visit("a table's boards have names and ids, and are found by either in any case", async (on) => {
  await on.opens({ "game.db": databaseOf(LEVELS) });
  await on.sees("3 boards");
  await on.sees("0 is not a square");
  assert.deepEqual(await namesIn(on, "game.db"), ["Лёгкий", "ΟΔΟΣ", "Board 309"]);
  for (const [wanted, id] of [
    ["ЛЁГ", 107],
    ["οδος", 208],
    ["309", 309],
  ]) {
    await on.field("Find by name").fill(wanted);
    await on.sees("1 of 3 boards");
    await on.sees(`#${id}`);
  }
  await on.field("Names are in").selectOption("world");
  await on.field("Find by name").fill("GROSSE");
  await on.sees("Große Höhle");
  await on.field("Find by name").fill("");
  await on.click("Open Sky");
  await on.sees("rounds for 5 players");
});

visit("the list follows what SQL commits, and does not wait for the console", async (on) => {
  await on.opens({ "game.db": databaseOf(LEVELS) });
  await on.field("Names are in").selectOption("world");
  await on.sql(`DELETE FROM levels WHERE level_id = 309; BEGIN; DELETE FROM levels; ${ENDLESS}`);
  await on.sees("A transaction is open");
  await on.tab("Open");
  await on.sees("2 boards");
  await on.field("Find by name").fill("sky");
  await on.sees("1 of 2 boards");
  await on.sees("Its changes appear here after COMMIT");
});

visit("a write-ahead log is read with its database, or is said to be missing", async (on) => {
  const files = filesOf(`PRAGMA journal_mode = WAL; ${LEVELS}; PRAGMA wal_checkpoint;
    INSERT INTO levels VALUES (410, 'Latest', '[[-1]]', '')`);
  await on.opens({ "made.db": files["made.db"] });
  await on.sees("3 boards");
  await on.sees("If there is a file called made.db-wal");
  await on.opens({ "made.db-wal": files["made.db-wal"] });
  await on.sees("it is part of made.db; choose or drop them together");
  await on.opens(files);
  await on.sees("Latest");
  await on.seesNo("made.db-wal");
});

visit("a database that cannot be read says why, and costs nobody the one they had", async (on) => {
  const bytes =
    databaseOf(`CREATE TABLE "a ""b"(Name, json); CREATE VIEW broken AS SELECT * FROM gone;
    INSERT INTO "a ""b" VALUES ('${MARKUP}', '[[-1,-1],[-1,-1]]')`);
  await on.opens({ "people.db": databaseOf("CREATE TABLE people AS SELECT 1 AS age") });
  await on.sees("No boards were found.");
  await on.opens({
    "wide.db": databaseOf("PRAGMA encoding = 'UTF-16'; CREATE TABLE boards(board)"),
    "my.db": bytes,
    "next.db": bytes,
  });
  await on.sees("its text is UTF-16");
  await on.sees("next.db was not opened: the page holds one database at a time");
  await on.sees("“broken” could not be read");
  await on.opens({ "cut.db": bytes.subarray(0, 200) });
  await on.sees("cut.db was not opened");
  await on.click(`Open ${MARKUP}`);
  await on.draws(MARKUP);
  assert.equal(await on.page.locator("img").count(), 0);
});
