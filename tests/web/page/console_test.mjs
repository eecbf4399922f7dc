// The console's database stays a database.
import assert from "node:assert/strict";
import { PHONE, visit } from "./chromium.mjs";
import { ask, databaseOf } from "./databases.mjs";
import { ENDLESS } from "./page.mjs";

async function runs(on, sql, answer = "Done.") {
  await on.sql(sql);
  await on.page.locator(".result").getByText(answer, { exact: true }).waitFor();
}

const has = (on, count) => runs(on, "SELECT count(*) || ' left' FROM boards", `${count} left`);

async function stops(on, sql) {
  await on.sql(sql);
  await on.click("Stop");
  await on.sees("Stopped. All that was committed is kept");
}

visit("each panel's query and each example runs", async (on) => {
  await on.card("Each seat's chance").getByText("Show the query").click();
  await on.click("Run it in the console");
  await on.sees("2 rows.");
  const examples = on.page.getByRole("group", { name: "Examples" }).getByRole("button");
  for (const example of await examples.all()) {
    await example.click();
    await on.sees(/^\d+ rows?\.$/);
  }
  await on.sql("CREATE TABLE mine AS SELECT 'kept;' AS a; SELECT nothing_at_all");
  await on.sees("no such column: nothing_at_all (in statement 2; those before it have run)");
  await runs(on, "SELECT a FROM mine, current_game -- the end", "kept;");
  await on.emptyBoard();
  await on.tab("SQL");
  await on.sees("The game has changed");
});

visit("Stop keeps exactly what was committed", async (on) => {
  await runs(on, "BEGIN; DELETE FROM boards");
  await runs(on, "ROLLBACK");
  await stops(on, ENDLESS);
  await has(on, 5);

  await runs(on, "BEGIN; DELETE FROM boards WHERE id = 1");
  await runs(on, "COMMIT");
  await stops(on, ENDLESS);
  await has(on, 4);

  await stops(on, `DELETE FROM boards WHERE id = 2; PRAGMA user_version = 7; ${ENDLESS}`);
  await has(on, 3);
  await runs(on, "PRAGMA user_version", "7");
});

visit("Stop, or an error, says what else it dropped", async (on) => {
  await runs(on, "CREATE TEMP TABLE notes(a); ATTACH '' AS spare; PRAGMA foreign_keys = ON");
  await stops(on, `BEGIN; DELETE FROM boards; ${ENDLESS}`);
  await on.sees(
    "drop the open transaction, the TEMP table “notes”, the attached database “spare” and PRAGMA foreign_keys.",
  );
  await on.seesNo("A transaction is open");
  await has(on, 5);
  await stops(on, ENDLESS);
  await on.seesNo("had to drop");
  await runs(on, "BEGIN; DELETE FROM boards");
  await on.sql("INSERT OR ROLLBACK INTO boards(board) VALUES ('oops')");
  await on.sees("The transaction was rolled back.");
});

visit("a double click on Run inserts once", async (on) => {
  await runs(on, "INSERT INTO boards(board) VALUES ('[[-1]]')");
  await on.doubleClicks("Run");
  await has(on, 7);
});

visit("another database asks before it discards changes, and the copy is saved", async (on) => {
  const bytes = databaseOf(
    "CREATE TABLE boards AS SELECT '[[-1]]' AS board FROM generate_series(1, 3)",
  );
  await on.opens({ "a.db": bytes });
  await on.sees("3 boards");
  await runs(on, "DELETE FROM boards WHERE rowid = 1");
  const question = await on.answers(false, () => on.opens({ "b.db": bytes }));
  assert.equal(question, "Discard your changes to a.db, and open b.db?");
  await on.sees("b.db was not opened");
  await runs(on, "BEGIN; DELETE FROM boards");
  const copy = await on.saves("Save the copy");
  assert.equal(ask(copy, "PRAGMA integrity_check; SELECT count(*) FROM boards"), "ok\n2");
  await runs(on, "ROLLBACK");
  await on.opens({ "b.db": bytes }); // with nothing to lose, it does not ask
  await on.sees("Boards in b.db");
  await has(on, 3);
});

visit(
  "an example leaves a typed query alone, and its result comes into view",
  async (on) => {
    await on.tab("SQL");
    await on.click("List the tables");
    await on.click("Play some rolls");
    await on.reads("Query", "SELECT p.* FROM current_game, snl_play(board, '[4, 2, 6, 3]') AS p");
    await on.field("Query").fill("SELECT 'my own'");
    await on.page.getByRole("tab", { name: "SQL" }).scrollIntoViewIfNeeded();
    await on.click("Try other dice");
    await on.sees("5 rows.");
    await on.reads("Query", "SELECT 'my own'");
    const { y, height } = await on.page.getByRole("group", { name: "Result" }).boundingBox();
    assert.ok(y > 0 && y + height <= PHONE.viewport.height + 1, `the result is at ${y}`);
  },
  PHONE,
);
