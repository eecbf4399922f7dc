// The page, used as people use it. The figures are the manual's, or are worked out beside the test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ADDRESS, DESKTOP, ENDLESS, PHONE, visit } from "./page_driver.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";

const linkTo = (game) => `${ADDRESS}#${new URLSearchParams({ game: JSON.stringify(game) })}`;
const gameOn = (board) => ({
  board: { columns: 10, start: 1, die: 6, overshoot: "stay", chain: false, jumps: {}, ...board },
  turns: { players: 2 },
  title: "",
  caption: "",
  labels: {},
});

/** Opens the database that the SQL makes. */
async function openDatabase(on, sql) {
  const folder = mkdtempSync(join(tmpdir(), "snl-"));
  execFileSync("sqlite3", [join(folder, "made.db"), sql]);
  const buffer = readFileSync(join(folder, "made.db"));
  rmSync(folder, { recursive: true });
  await on.field("Or open a file").setInputFiles({ name: "made.db", mimeType: "", buffer });
}

async function emptyBoard(on) {
  await on.tab("Board");
  await on.click("Empty board");
  await on.figures("17"); // 99 squares, six at a time
}

test("it is one file of at most 3 MB, with its libraries' licences", () => {
  assert.ok(statSync(new URL(ADDRESS)).size <= 3e6);
  assert.match(
    readFileSync(new URL(ADDRESS), "utf8"),
    /@observablehq\/plot [\d.]+: ISC\n\nCopyright/,
  );
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  visit(
    `every tab is accessible, and fits a ${name}`,
    async (on) => {
      await on.sees("50.8%");
      await on.sees("-10.4");
      await on.page.locator(".chart rect").first().waitFor();
      await on.isAccessible();
      for (const tab of ["Board", "Rules", "Share"]) {
        await on.tab(tab);
        await on.isAccessible();
      }
      await on.tab("Open");
      await on
        .field("Paste")
        .fill('{"squares": 9, "jumps": [], "extra": 1}\n{"squares": 9, "jumps": [[2, 99]]}');
      await on.sees("Check this");
      await on.isAccessible();
      await on.tab("SQL");
      await on.click("This board's figures");
      await on.sees("1 row.");
      await on.isAccessible();
    },
    device,
  );
}

visit("a mouse adds, moves and removes jumps, and work survives a reload", async (on) => {
  const { mouse } = on.page;
  await emptyBoard(on);
  await mouse.click(...(await on.square(2)));
  await mouse.click(...(await on.square(94)));
  await on.figures("2");
  await mouse.move(...(await on.square(94)));
  await mouse.down();
  await mouse.move(...(await on.square(88)));
  await mouse.up();
  await on.figures("3");
  await mouse.click(...(await on.square(2)));
  await on.click("Remove the ladder");
  await on.figures("17");
  await on.hasFocus(on.page.getByRole("application"));
  await on.page.reload();
  await on.click("Undo");
  await on.figures("3");
  await on.click("Redo");
  await on.figures("17");
});

visit(
  "on a phone, a finger adds a jump, and what an edit did stays in sight",
  async (on) => {
    await emptyBoard(on);
    await on.page.touchscreen.tap(...(await on.square(2)));
    await on.page.touchscreen.tap(...(await on.square(100)));
    await on.figures("1");
    await on.enter("Squares in a row", "20");
    await on.field("Enlarge").waitFor();
    const { y } = await on.card("Summary").boundingBox();
    assert.ok(y > 0 && y < 100, `the summary is at ${y}`);
    await on.click("Go to the board");
    await on.field("Enlarge").check();
    assert.ok((await on.page.getByRole("application").boundingBox()).width > 20 * 40);
    await on.isAccessible();
  },
  PHONE,
);

visit("the keyboard adds and removes a jump", async (on) => {
  await emptyBoard(on);
  await on.page.getByRole("application").focus();
  for (const key of ["ArrowRight", "Enter", ...Array(9).fill("ArrowUp"), "Enter"]) {
    await on.page.keyboard.press(key);
  }
  await on.sees("Square 99: the ladder from 2 to 99.");
  await on.figures("2");
  await on.page.keyboard.press("Delete");
  await on.figures("17");
  await on.page.keyboard.press("Control+z");
  await on.figures("2");
  await on.page.getByRole("button", { name: "Undo" }).dblclick();
  await on.figures("7 39.2");
});

visit("the focus stays with the work", async (on) => {
  await on.tab("Board");
  await on.enter("Start of the ladder from 4", "30");
  await on.hasFocus(on.field("Start of the snake from 30"));
  await on.field("From square").fill("2");
  await on.enter("To square", "20");
  await on.hasFocus(on.field("From square"));
  await on.click("Remove the snake from 98");
  await on.hasFocus(on.page.getByRole("group", { name: "Snakes and ladders" }));
  await on.tab("SQL");
  await on.click("Draw it in text");
  await on.hasFocus(on.page.getByRole("button", { name: "Draw it in text" }));
});

visit("a click away from a label applies it, and makes no jump", async (on) => {
  await on.page.mouse.click(...(await on.square(3)));
  await on.field("Label for square 3").fill("Rest");
  await on.page.mouse.click(...(await on.square(99)));
  await on.sees("Picked 99.");
  await on.sees("Rest", on.card("The board"));
  await on.figures("7 39.2");
});

visit(
  "tabs share their work, a full store keeps the game, and a damaged one is told",
  async (on) => {
    const other = await on.page.context().newPage();
    await other.goto(linkTo(gameOn({ squares: 100 })));
    await on.figures("17");
    await other.close();
    await on.page.evaluate(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        setItem.call(this, key, JSON.parse(text).past.length ? text.repeat(1e4) : text);
      };
    });
    await on.page.goto(linkTo(gameOn({ squares: 13 })));
    await on.figures("2");
    await on.page.reload();
    await on.figures("2");
    const damaged = { past: [], present: gameOn({ squares: -4 }), future: [] };
    await on.page.evaluate((text) => localStorage.setItem("snl", text), JSON.stringify(damaged));
    await on.page.reload();
    await on.sees("could not be read");
    await on.figures("7 39.2");
  },
);

visit("a refused edit gets its reason, and keeps what was typed", async (on) => {
  await on.tab("Board");
  await on.enter("End of the ladder from 4", "200");
  await on.sees("Not changed. 200 is beyond the last square", on.card("Snakes and ladders"));
  assert.equal(await on.field("End of the ladder from 4").inputValue(), "200");
  await on.enter("Start of the ladder from 9", "16");
  await on.sees("A snake already starts on 16");
  await on.enter("Squares in all", "1e2");
  await on.sees("“1e2” is not a whole number", on.card("Size"));
  await on.figures("7 39.2");
  await on.enter("End of the ladder from 4", "100");
  await on.figures("1");
});

visit("every rule can be set in words", async (on) => {
  await on.tab("Rules");
  await on.enter(/^Players$/, "4");
  await on.figures("7 39.2 19.3");
  await on.enter("Roll again after", "6");
  await on.field("The third such roll").selectOption("restart");
  await on.figures("7 39.2 16.5");
  await on.sees("A roll of 6 rolls again.", on.card("The board"));
  await on.enter("Faces", "0");
  await on.sees("0 is not a number of faces; use 1 or more.");
  await on.enter("Faces", "4");
  await on.sees("Rolling again: 6 is not a roll of this die", on.card("The die"));
  await on.field("The third such roll").selectOption("none");
  await on.enter("To begin", "6");
  await on.enter("That roll puts", "0");
  await on.figures("7 39.2 19.8");
  await on.enter("To begin", "");
  await on.enter("Roll again after", "");
  await on.enter("Miss a turn", "26 and 44");
  await on.figures("7 39.2 20.1");
  await on.enter("Miss a turn", "");
  await on.field("would pass").selectOption("bounce");
  await on.figures("7 43.3 19.9");
  await on.field("would pass").selectOption("stay");
  await on.field("Players roll").selectOption("sum");
  await on.figures("5 21.3 14.4 98.3%");
  await on.tab("Figures");
  await on.sees("never finish: 99.");
  await on.sees("Nobody wins 1.7% of games."); // the summary's 98.3%, from the other side
});

visit("pasted text shows its errors, takes a size, and offers each board", async (on) => {
  await on.tab("Open");
  await on.field("Paste").fill("level,from,to\na,3,22\nb,2,30\n");
  await on.page.getByRole("alert").first().waitFor();
  await on.field("if the text does not say").fill("30");
  await on.click("Use b");
  await on.figures("1");
  const dataTransfer = await on.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["SIZE = 13\nladders = {}\nsnakes = {9: 2}\n"], "mine.py"));
    return transfer;
  });
  await on.page.dispatchEvent("main", "drop", { dataTransfer });
  await on.sees("Boards in mine.py");
  await on.click("Use Board 1");
  await on.figures("2");
});

visit("a database gives its boards, and its file does not change", async (on) => {
  const folder = mkdtempSync(join(tmpdir(), "snl-"));
  const file = join(folder, "my.db");
  execFileSync("sqlite3", [
    file,
    `PRAGMA journal_mode = WAL; CREATE TABLE "a ""b"(Name, json); CREATE VIEW broken AS SELECT * FROM gone;
    INSERT INTO "a ""b" VALUES ('${MARKUP}', '[[-1,-1],[-1,-1]]'), ('bad', '[[0]]')`,
  ]);
  const bytes = readFileSync(file);
  await on.tab("Open");
  await on.field("Or open a file").setInputFiles(file);
  await on.sees("0 is not a square");
  await on.sees("“broken” could not be read");
  await on.click(`Use ${MARKUP}`);
  await on.figures("1");
  await on.sees(MARKUP, on.card("The board"));
  await on
    .field("Or open a file")
    .setInputFiles({ name: "cut.db", mimeType: "text/plain", buffer: bytes.subarray(0, 200) });
  await on.sees("cut.db could not be opened");
  await on.sql(`DELETE FROM "a ""b" WHERE Name = 'bad'; SELECT count(*) || ' left' FROM "a ""b"`);
  await on.sees("1 left");
  assert.equal(await on.page.locator("img").count(), 0);
  assert.deepEqual(readFileSync(file), bytes);
  rmSync(folder, { recursive: true });
});

visit("a database is read a page at a time, or says why it gives no boards", async (on) => {
  await on.tab("Open");
  await openDatabase(on, "PRAGMA encoding = 'UTF-16'; CREATE TABLE boards(board)");
  await on.sees("its text is UTF-16");
  await openDatabase(on, "CREATE TABLE people AS SELECT 1 AS age");
  await on.sees("No boards were found.");
  await openDatabase(
    on,
    "CREATE TABLE t AS SELECT 'No. ' || value AS name, '[[0]]' AS board FROM generate_series(1, 21)",
  );
  await on.sees("0 is not a square");
  await on.click("Later");
  await on.sees("No. 21");
  await on.hasFocus(on.page.getByRole("button", { name: "Later" }));
});

visit("a link holds the whole game, and a bad one loses no work", async (on) => {
  await on.tab("Board");
  await on.enter("Title", `雪 & ${MARKUP}`);
  await on.field(/^Square$/).fill("13");
  await on.enter(/^Label$/, "Rest");
  await on.sees("Rest", on.card("The board"));
  await on.tab("Share");
  await on.click("Copy link");
  await on.sees("Copied.");
  const link = await on.page.evaluate(() => navigator.clipboard.readText());
  await emptyBoard(on);
  await on.page.goto(link.slice(0, -9));
  await on.sees("damaged or cut short");
  await on.page.goto(linkTo(gameOn({ squares: 9, columns: 3, jumps: { 2: 99 } })));
  await on.sees("99 is beyond the last square");
  await on.figures("17");
  await on.page.goto("about:blank");
  await on.page.goto(link);
  await on.sees(`雪 & ${MARKUP}`, on.card("The board"));
  await on.sees("Rest", on.card("The board"));
  await on.click("Undo");
  await on.figures("17");
});

visit("the picture is shaded, saved, and printed on one page", async (on) => {
  async function saved(button) {
    const [download] = await Promise.all([on.page.waitForEvent("download"), on.click(button)]);
    return readFileSync(await download.path(), "utf8");
  }
  await on.tab("Share");
  assert.match(await saved("Save SVG"), /Shortest game: 7 moves/);
  assert.equal(JSON.parse(await saved("Save JSON")).jumps[28], 84);
  await on.field("Show the solution").uncheck();
  await on.field("Heat map").selectOption("visits");
  await on.sees("Visits to each square");
  await on.field("Heat map").selectOption("position");
  await on.field("after").fill("1.5");
  await on.sees("'1.5' is not an integer", on.card("The board"));
  await on.field("after").fill("8");
  await on.sees("after 8 moves");
  assert.doesNotMatch(await saved("Save SVG"), /Shortest game/);
  for (const landscape of [false, true]) {
    assert.equal(
      (await on.page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g).length,
      1,
    );
  }
});

visit("the console runs each panel's query and example, and survives a stop", async (on) => {
  await on.card("Each seat's chance").getByText("Show the query").click();
  await on.click("Run it in the console");
  await on.sees("2 rows.");
  for (const example of await on.page
    .getByRole("group", { name: "Examples" })
    .getByRole("button")
    .all()) {
    await example.click();
    await on.sees(/^\d+ rows?\.$/);
  }
  await on.sql("CREATE TABLE mine AS SELECT 'kept;' AS a; SELECT nothing_at_all");
  await on.sees("no such column: nothing_at_all");
  await on.sql(ENDLESS);
  await on.click("Stop");
  await on.sees("Stopped.");
  await on.sql("SELECT a FROM mine, current_game -- the end");
  await on.sees("kept;");
  await emptyBoard(on);
  await on.tab("SQL");
  await on.sees("The game has changed");
});

visit(
  "slow work hides old figures and can be stopped, and a missing figure says why",
  async (on) => {
    await on.stall("s.mean_moves, g.mean_rounds");
    await on.page.goto(linkTo(gameOn({ squares: 100 })));
    await on.sees("Working…", on.card("Summary"));
    assert.equal(await on.card("Summary").locator("dd").count(), 0);
    await on.click("Undo");
    await on.figures("7 39.2");
    await on.tab("Board");
    await on.stall("snl_random");
    await on.click("Random board");
    await on.click("Stop the change");
    await on.sees("Not changed. Stopped.");
    await on.click("wall");
    await on.field("Heat map").selectOption("visits");
    await on.sees("No game finishes, so there are no visits");
    await on.page.goto(linkTo(gameOn({ squares: 10_001, die: 1 })));
    await on.figures("10,000");
    await on.sees("the limit for a picture", on.card("The board"));
  },
);
