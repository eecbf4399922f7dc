// Games are documents: nothing that arrives replaces one, and tabs lose none of their edits.
import assert from "node:assert/strict";
import { linkTo, MARKUP, visit } from "./chromium.mjs";
import { CLASSIC } from "./page.mjs";

const FIRST = "Snakes and Ladders";

visit("a link, a sample and a file are new games, each with its own history", async (on) => {
  await on.tab("Rules");
  await on.enter(/^Players$/, "4");
  await on.figures("7 39.2 19.3");
  await on.page.goto(linkTo({ squares: 13 }, { title: "A friend's" }));
  await on.sees(`“${FIRST}” is still under Games`);
  await on.page.keyboard.press("Control+z");
  await on.enter("Faces", "12");
  await on.figures("1");
  await on.opens({ "mine.json": '{"squares": 19, "jumps": []}' });
  await on.click("Open Board 1");
  await on.figures("3");
  await on.tab("Games");
  await on.click("leetcode");
  await on.figures("4");
  await on.page.reload();
  assert.deepEqual(await on.games(), ["leetcode", "mine.json", "A friend's", FIRST]);

  await on.click(`Show ${FIRST}`);
  await on.figures("7 39.2 19.3");
  await on.click("Undo");
  await on.figures(CLASSIC);
  await on.click("Show A friend's");
  await on.figures("1");
  await on.click("Undo");
  await on.figures("2");
});

visit("a game is named, copied and deleted", async (on) => {
  await on.tab("Games");
  await on.field("This game's name").fill(MARKUP);
  await on.click(`Copy ${MARKUP}`);
  await on.field("This game's name").fill("Second");
  await on.tab("Rules");
  await on.enter(/^Players$/, "4");
  assert.deepEqual(await on.games(), ["Second", MARKUP]);
  await on.sees("19 jumps · edited");
  await on.answers(false, () => on.click("Delete Second"));
  await on.figures("7 39.2 19.3");
  await on.answers(true, () => on.click("Delete Second"));
  await on.figures(CLASSIC);
  await on.page.reload();
  assert.deepEqual(await on.games(), [MARKUP]);
  await on.answers(true, () => on.click(`Delete ${MARKUP}`));
  await on.sees(FIRST, on.card("Your games"));
  assert.deepEqual(await on.games(), [FIRST]);
});

visit("each tab keeps to its own game, and Back returns to the one before a link", async (on) => {
  const other = await on.anotherTab(linkTo({ squares: 13 }, { title: "Short" }));
  await other.figures("2");
  await on.tab("Games");
  await on.sees("Short", on.card("Your games"));
  await on.page.reload();
  await on.figures(CLASSIC);
  await on.page.goto(linkTo({ squares: 100 }));
  await on.figures("17");
  await on.page.goBack();
  await on.figures(CLASSIC);
  await other.page.reload();
  await other.figures("2");
  assert.deepEqual(await other.games(), ["Untitled", "Short", FIRST]);
});

visit("two tabs on one game lose no edit, however close together", async (on) => {
  await on.emptyBoard();
  const tabs = [on, await on.anotherTab()];
  await Promise.all(
    tabs.map(async (tab, which) => {
      await tab.tab("Board");
      await tab.page.evaluate(
        async (first) => {
          const form = document.querySelector("form[aria-label=Add]");
          for (let from = first; from < first + 20; from++) {
            [form[0].value, form[1].value] = [from, from + 50];
            form.requestSubmit();
            while (form[0].value) {
              await new Promise((resolve) => setTimeout(resolve));
            }
          }
        },
        2 + 20 * which,
      );
    }),
  );
  for (const tab of tabs) {
    await tab.page.locator(".jumps li").nth(39).waitFor();
  }
  await on.page.reload();
  assert.equal(Object.keys((await on.saved()).jumps).length, 40);
});

visit("a tab that has not heard of an edit builds on it all the same", async (on) => {
  const other = await on.anotherTab();
  await other.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await other.tab("Board");
  await other.enter("End of the ladder from 4", "100");
  await other.figures("1");
  await on.tab("Board");
  await on.enter("Start of the ladder from 4", "5");
  await on.reads(/End of the ladder from 5$/, "100");
});

visit("a game that another tab deletes stays on show, and can be kept", async (on) => {
  await on.emptyBoard();
  const other = await on.anotherTab();
  await other.tab("Games");
  await other.answers(true, () => other.click("Delete Untitled"));
  await on.sees("deleted in another tab");
  await on.figures("17");
  await on.click("Keep it");
  await other.sees("Untitled", other.card("Your games"));
  await on.seesNo("deleted in another tab");
});

visit("a browser that stores nothing says so, and asks before the work is left", async (on) => {
  // Firefox does this when it blocks all cookies.
  await on.page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage", "BroadcastChannel"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("The operation is insecure.", "SecurityError");
        },
      });
    }
  });
  await on.page.reload();
  await on.emptyBoard();
  await on.sees("will not keep your work");
  await on.click(`Show ${FIRST}`);
  await on.click("Show Untitled");
  await on.figures("17");
  await on.answers(false, () => on.page.evaluate(() => void setTimeout(() => location.reload())));
  assert.deepEqual(await on.games(), ["Untitled", FIRST]);
});

// --- Links and files ---

const GAME_FILE = {
  name: 'Class 4B: "雪" [a]',
  ...{ squares: 36, columns: 6, start: 0, die: "2d6", overshoot: "bounce", chain: true },
  jumps: { 3: 16, 33: 20 },
  snl: {
    players: {
      players: [0, 5, 9],
      again: [12],
      third: "cancel",
      enter: [7],
      enter_on: 0,
      lose_turn: [8],
    },
    picture: {
      title: `雪 & ${MARKUP}`,
      caption: "Have fun",
      labels: { 13: "Sing" },
      route: [7, 2],
      shade: { 4: 0.5 },
    },
  },
};

visit("a file and a link each give back the whole game", async (on) => {
  await on.opens({ "a.json": JSON.stringify(GAME_FILE) });
  await on.click(`Open ${GAME_FILE.name}`);
  await on.draws(`雪 & ${MARKUP}`);
  assert.deepEqual(await on.saved(), GAME_FILE);
  await on.click("Copy link");
  await on.sees("Copied.");
  const link = await on.page.evaluate(() => navigator.clipboard.readText());
  const other = await on.anotherTab(link);
  assert.deepEqual(await other.saved(), GAME_FILE);
  await on.tab("Open");
  await on.field("Paste JSON").fill(`${link}\n`);
  await on.click("Open the link");
  assert.deepEqual(await on.saved(), GAME_FILE);
  assert.deepEqual(await on.games(), [...Array(3).fill(GAME_FILE.name), FIRST]);
});

visit("a game file may be typed by hand, and a fault in it is named", async (on) => {
  const typed = `\ufeff{"name": "Typed", "squares": 13, "jumps": [], // a comment
    "SNL": {"Players": {"players": "3", "loseTurn": [5], "again": 6,}, "picture": 0}}`;
  await on.opens({
    "typed.json": Buffer.from(typed, "utf16le"),
    "bad.json":
      '{"name": "Bad", "squares": 9, "jumps": [], "snl": {"players": {"players": 2, "again": 7}}}',
    "list.json": '[{"name": "Listed", "squares": 9, "jumps": [], "snl": {"players": 5}}]',
  });
  await on.click("Open Bad");
  await on.sees("Not opened: players $.again: 7 is not a roll of this die");
  await on.click("Open Listed");
  await on.sees('The players and words under "snl" were left out');
  await on.click("Open Typed");
  await on.figures("2");
  assert.deepEqual((await on.saved()).snl, {
    players: { players: 3, again: [6], lose_turn: [5] },
    picture: { title: "", caption: "", labels: {}, route: false },
  });
});

visit("a bad link adds nothing, and its error goes with the next edit", async (on) => {
  await on.page.goto(linkTo({ squares: 9 }).slice(0, -9));
  await on.sees("damaged or cut short");
  await on.page.goto(linkTo({ squares: 9, jumps: { 2: 99 } }));
  await on.sees("99 is beyond the last square");
  assert.deepEqual(await on.games(), [FIRST]);
  await on.field("Show the solution").uncheck();
  await on.seesNo("99 is beyond the last square");
});

visit("the solution stays hidden after a reload", async (on) => {
  await on.field("Show the solution").uncheck();
  await on.settles();
  await on.page.reload();
  await on.draws("Up the ladders");
  assert.equal(await on.field("Show the solution").isChecked(), false);
});
