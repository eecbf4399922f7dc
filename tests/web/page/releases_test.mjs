// What the page of each release stored, in Chromium, still opens.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./chromium.mjs";
import { ADDRESS, CLASSIC } from "./page.mjs";

const stored = (release, name) =>
  readFileSync(new URL(`../../releases/${release}/page/${name}`, import.meta.url), "utf8");

const CLASS_4B = {
  name: "Class 4B 雪",
  ...{ squares: 36, columns: 6, start: 1, die: 6, overshoot: "stay", chain: false },
  jumps: { 2: 15, 14: 35, 17: 13 },
  snl: {
    players: { players: 4, again: [6], lose_turn: [20] },
    picture: {
      title: "Class 4B 雪",
      caption: "Have fun & play fair",
      labels: { 13: "Sing" },
      route: true,
    },
  },
};

// The work is eight edits and one Undo.
visit("0.3.0's work opens once, with its Undo and Redo, and is left in its place", async (on) => {
  await on.page.evaluate(
    (text) => localStorage.setItem("snl", text),
    stored("0.3.0", "local_storage.json"),
  );
  const other = await on.anotherTab();
  await other.figures("4 13.1 6.6 100%");
  assert.deepEqual(await other.saved(), CLASS_4B);
  await other.click("Redo");
  await other.settles();
  assert.equal((await other.saved()).die, 8);
  for (let steps = 0; steps < 8; steps++) {
    await other.click("Undo");
  }
  await other.figures(CLASSIC);
  await other.page.reload();
  assert.equal((await other.games()).length, 2);
  assert.equal(
    await on.page.evaluate(() => localStorage.snl),
    stored("0.3.0", "local_storage.json"),
  );

  await on.page.evaluate(() => localStorage.setItem("snl", '{"present":'));
  await on.page.reload();
  await on.sees("could not be read");
  assert.equal((await on.games()).length, 2);
});

visit("0.3.0's link and file open", async (on) => {
  await on.page.goto(ADDRESS + stored("0.3.0", "link.txt"));
  await on.figures("4 13.1 6.6 100%");
  assert.deepEqual(await on.saved(), CLASS_4B);
  await on.opens({ "saved.json": stored("0.3.0", "saved.json") });
  await on.click("Open Class 4B 雪");
  await on.seesNo("Have fun & play fair");
  const { snl, ...board } = await on.saved();
  assert.deepEqual(board, JSON.parse(stored("0.3.0", "saved.json")));
  assert.equal(snl.picture.title, "Class 4B 雪");
});

const FRIDAY = {
  ...CLASS_4B,
  name: "Friday",
  snl: { ...CLASS_4B.snl, picture: { ...CLASS_4B.snl.picture, route: false } },
};

// The second of the two games is 0.3.0's link, after three edits and one Undo.
visit("0.4.0's games open, with their Undo and Redo", async (on) => {
  await on.page.evaluate(
    (entries) =>
      new Promise((resolve) => {
        indexedDB.open("snl").onsuccess = ({ target }) => {
          const writing = target.result.transaction("games", "readwrite");
          writing.objectStore("games").clear();
          entries.forEach((entry) => writing.objectStore("games").put(entry));
          writing.oncomplete = () => resolve();
        };
      }),
    JSON.parse(stored("0.4.0", "indexed_db.json")),
  );
  await on.page.reload();
  assert.deepEqual(await on.games(), ["Friday", "Snakes and Ladders"]);
  assert.deepEqual(await on.saved(), FRIDAY);
  await on.click("Redo");
  await on.settles();
  assert.equal((await on.saved()).die, 8);
  for (let steps = 0; steps < 3; steps++) {
    await on.click("Undo");
  }
  await on.settles();
  assert.deepEqual(await on.saved(), CLASS_4B);
});

visit("0.4.0's link and file open", async (on) => {
  await on.opens({ "saved.json": stored("0.4.0", "saved.json") });
  await on.click("Open Friday");
  await on.figures("4 13.1 6.6 100%");
  assert.deepEqual(await on.saved(), FRIDAY);
  const other = await on.anotherTab(ADDRESS + stored("0.4.0", "link.txt"));
  assert.deepEqual(await other.saved(), FRIDAY);
  assert.deepEqual(await other.games(), ["Friday", "Friday", "Snakes and Ladders"]);
});
