// What is shown is what is stored: on the picture, and in the fields.
import assert from "node:assert/strict";
import { linkTo, visit } from "./chromium.mjs";
import { CLASSIC } from "./page.mjs";

// --- On the picture ---

visit("a mouse adds, moves and removes jumps, and work survives a reload", async (on) => {
  const { mouse } = on.page;
  await on.emptyBoard();
  await mouse.click(...(await on.square(2)));
  await mouse.click(...(await on.square(94)));
  await on.figures("2");
  await on.settles();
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

visit("at the end of the page, a click only picks, and the picture stays still", async (on) => {
  const { mouse } = on.page;
  await on.settles();
  await on.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const [x, y] = await on.square(79);
  await mouse.click(x, y, { delay: 100 });
  await on.sees("Picked 79.");
  assert.deepEqual(await on.square(79), [x, y]);
  await on.click("Done");

  // A hand that slips over the edge of a square has not dragged.
  const edge = (x + (await on.square(78))[0]) / 2;
  await mouse.move(edge - 2, y);
  await mouse.down();
  await mouse.move(edge + 3, y);
  await mouse.up();
  await on.sees("Picked 79.");
  assert.equal(Object.keys((await on.saved()).jumps).length, 19);
});

visit("the keyboard adds and removes a jump", async (on) => {
  await on.emptyBoard();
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
  await on.click("Undo");
  await on.figures("17");
  await on.page.getByRole("button", { name: "Redo" }).dblclick();
  await on.page.locator("[aria-disabled=true]", { hasText: "Redo" }).waitFor();
});

visit(
  "a click away from a label makes no jump, and drops no label that is too long",
  async (on) => {
    await on.page.mouse.click(...(await on.square(3)));
    await on.field("Label for square 3").fill("Rest");
    await on.page.mouse.click(...(await on.square(99)));
    await on.sees("Picked 99.");
    await on.draws("Rest");
    await on.field("Label for square 99").fill("x".repeat(41));
    await on.page.mouse.click(...(await on.square(50)));
    await on.click("Done");
    await on.sees("A label can have 40 characters, and this has 41.");
    await on.reads("Label for square 99", "x".repeat(41));
    await on.click("Cancel");
    await on.click("Done");
    await on.sees("Pick two squares");
    await on.figures(CLASSIC);
  },
);

// --- In the fields ---

visit("a refused edit gets its reason, and keeps what was typed", async (on) => {
  await on.tab("Board");
  await on.enter("End of the ladder from 4", "200");
  await on.sees("200 is beyond the last square", on.card("Snakes and ladders"));
  await on.reads("End of the ladder from 4", "200");
  await on.enter("Start of the ladder from 9", "16");
  await on.sees("A snake already starts on 16");
  await on.page.keyboard.press("Escape");
  await on.reads("Start of the ladder from 9", "9");
  await on.enter("Squares in all", "1e2");
  await on.sees("“1e2” is not a whole number", on.card("Size"));
  await on.figures(CLASSIC);
  await on.enter("End of the ladder from 4", "100");
  await on.figures("1");
});

visit("a refused value can be entered again once its cause is gone", async (on) => {
  await on.tab("Board");
  await on.enter("Squares in all", "99");
  await on.sees("the ladder from 80 to 100", on.card("Size"));
  await on.enter("Start of the ladder from 4", "80");
  await on.click("Remove the ladder from 80");
  await on.sees("Not applied yet.", on.card("Size"));
  await on.sees("The game has 100.", on.card("Size"));
  await on.seesNo("already starts on 80");
  await on.field("Squares in all").press("Enter");
  await on.card("Snakes and ladders").getByRole("button", { name: "Apply" }).click();
  await on.seesNo("Not applied");

  await on.tab("Rules");
  await on.enter("Roll again after", "6");
  await on.enter("Faces", "4");
  await on.sees("6 is not a roll of this die", on.card("The die"));
  await on.enter("Roll again after", "");
  await on.field("Faces").press("Enter");
  await on.seesNo("Not applied");
  const { squares, die, jumps } = await on.saved();
  assert.deepEqual([squares, die, jumps[80], jumps[4]], [99, 4, 14, undefined]);
});

visit("a refused value stays with its own jump", async (on) => {
  await on.page.goto(linkTo({ squares: 100, jumps: { 2: 50, 3: 50, 4: 50 } }));
  await on.tab("Board");
  await on.enter("End of the ladder from 3", "200");
  await on.sees("200 is beyond");
  await on.click("Remove the ladder from 2");
  await on.field("End of the ladder from 2").waitFor({ state: "detached" });
  await on.settles();
  await on.sees("200 is beyond"); // it is still true
  await on.reads("End of the ladder from 3", "200");
  await on.reads("End of the ladder from 4", "50");
  await on.tab("Games");
  await on.click("Copy Untitled");
  await on.sees("Copy of Untitled");
  await on.tab("Board");
  await on.reads("End of the ladder from 3", "50");
});

visit("a refusal does not move a button from under a press", async (on) => {
  await on.tab("Board");
  await on.field("End of the ladder from 36").fill("900");
  await on.page.getByRole("button", { name: "Remove the snake from 47" }).click({ delay: 300 });
  await on.sees("900 is beyond");
  assert.equal((await on.saved()).jumps[47], undefined);
});

visit("a saved file and a reload both have what was last typed", async (on) => {
  await on.tab("Board");
  await on.page.evaluate(() => {
    const box = document.querySelector("#panel-Board input");
    const saving = [...document.querySelectorAll("button")].find(
      (button) => button.textContent === "Save the game",
    );
    addEventListener(
      "keydown",
      () => {
        box.value = "At once";
        box.dispatchEvent(new Event("input"));
        saving.click();
      },
      { once: true },
    );
  });
  const [download] = await Promise.all([
    on.page.waitForEvent("download"),
    on.page.keyboard.press("a"),
  ]);
  assert.equal(download.suggestedFilename(), "At once.json");
  await on.tab("Rules");
  await on.field(/^Players$/).fill("4");
  await on.page.reload();
  await on.figures("7 39.2 19.3");
});

visit("words are stored as they are typed, as one step of Undo", async (on) => {
  await on.tab("Board");
  await on.field("Title").clear();
  await on.page.keyboard.type("Class 4B");
  await on.draws("Class 4B"); // and so printed
  // From here nothing can be stored, as if the reload came before the last letters were.
  await on.page.evaluate(() => (IDBObjectStore.prototype.get = () => new Promise(() => {})));
  await on.page.keyboard.type(", Friday");
  await on.page.reload();
  await on.draws("Class 4B, Friday");
  await on.click("Undo");
  await on.draws("Snakes and Ladders");
});

visit(
  "a caption keeps its lines, and one that is refused is not left without a question",
  async (on) => {
    await on.page.goto(linkTo({ squares: 13 }, { caption: "Name:\nClass:" }));
    await on.figures("2");
    await on.tab("Board");
    await on.field("Below the board").press("Control+End");
    await on.page.keyboard.type("\nDate:");
    assert.equal((await on.saved()).snl.picture.caption, "Name:\nClass:\nDate:");
    await on.tab("Board");
    await on.field("Below the board").fill("x".repeat(1001));
    await on.sees("A caption can have 1,000 characters");
    await on.answers(false, () => on.page.evaluate(() => void setTimeout(() => location.reload())));
  },
);

visit("a label that is refused after its box has closed is still told", async (on) => {
  await on.stall("snl_json"); // so that the label waits its turn
  await on.tab("Games");
  await on.click("Empty board");
  await on.page.mouse.click(...(await on.square(3)));
  await on.field("Label for square 3").fill("x".repeat(41));
  await on.click("Done");
  await on.click("Stop the change");
  await on.sees("Label for square 3: Not changed: a label can have 40 characters");
});

visit("Add label neither overwrites nor deletes, and its error does not linger", async (on) => {
  async function add(square, label) {
    await on.field(/^Square$/).fill(square);
    await on.enter(/^Label$/, label);
    await on.settles();
  }
  await on.tab("Board");
  await add("13", "Sing");
  await add("13", "Dance");
  await on.sees("Square 13 already says “Sing”");
  await add("13", "");
  await on.sees("Type the label's words");
  await add("101", "Far");
  await on.sees("The board has no square 101");
  await on.enter("Squares in all", "110");
  await on.seesNo("The board has no square 101");
  await on.draws("Sing");
  await on.field("Label on 13").clear();
  await on.seesNo("Sing");
  await on.page.keyboard.type("Hop");
  assert.deepEqual((await on.saved()).snl.picture.labels, { 13: "Hop" });
});

visit("a double click removes one thing", async (on) => {
  await on.tab("Board");
  await on.doubleClicks("Remove the ladder from 9");
  const { jumps } = await on.saved();
  assert.deepEqual([jumps[9], Object.keys(jumps).length], [undefined, 18]);
});

visit("players keep their squares when their number changes", async (on) => {
  await on.tab("Rules");
  await on.enter("Where they stand", "40, 65");
  await on.enter(/^Players$/, "3");
  await on.reads("Where they stand", "40, 65, 0");
  await on.enter(/^Players$/, "1");
  await on.reads("Where they stand", "40");
});

visit("shrinking lists all that is in the way, and removes it in one step", async (on) => {
  const turns = { players: [5, 50], enter: [6], enter_on: 55, lose_turn: [7, 70] };
  const jumps = { 2: 9, 4: 60, 80: 3 };
  await on.page.goto(linkTo({ squares: 100, jumps }, { turns, labels: { 50: "In", 51: "Out" } }));
  await on.tab("Board");
  await on.reads("Label on 51", "Out");
  await on.enter("Squares in all", "50");
  await on.sees("no room");
  assert.deepEqual(await on.card("Size").getByRole("listitem").allTextContents(), [
    "the ladder from 4 to 60",
    "the snake from 80 to 3",
    "the label “Out” on 51",
    "missing a turn on 70",
    "player 2 on 50, who goes back to the start",
    "beginning on 55",
  ]);
  await on.click("Remove and resize");
  await on.seesNo("no room");
  const cut = await on.saved();
  assert.deepEqual(
    [cut.squares, cut.jumps, cut.snl.players, cut.snl.picture.labels],
    [50, { 2: 9 }, { players: [5, 1], enter: [6], lose_turn: [7] }, { 50: "In" }],
  );
  await on.click("Undo");
  await on.draws("Out");
  assert.deepEqual((await on.saved()).jumps, jumps);
});
