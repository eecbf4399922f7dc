// The page as a whole: its size, its fit, its focus and its printing.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, linkTo, PHONE, SMALL_PHONE, visit } from "./chromium.mjs";
import { ADDRESS } from "./page.mjs";

test("it is one file of at most 3 MB, with its libraries' licences", () => {
  assert.ok(statSync(new URL(ADDRESS)).size <= 3e6);
  assert.match(
    readFileSync(new URL(ADDRESS), "utf8"),
    /@observablehq\/plot [\d.]+: ISC\n\nCopyright/,
  );
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, "small phone": SMALL_PHONE })) {
  visit(
    `every tab is accessible, and fits a ${name}`,
    async (on) => {
      await on.sees("50.8%");
      await on.sees("-10.4");
      await on.page.locator(".chart rect").first().waitFor();
      await on.isAccessible();
      await on.tab("Board");
      await on.enter("Title", "A title that is too long for the top of a small telephone");
      await on.enter("Squares in all", "50");
      await on.sees("no room");
      await on.isAccessible();
      for (const tab of ["Rules", "Design", "Games", "Share"]) {
        await on.tab(tab);
        await on.isAccessible();
      }
      await on.tab("Open");
      await on
        .field("Paste JSON")
        .fill('{"squares": 9, "jumps": [], "extra": 1}\n{"squares": 9, "jumps": [[2, 99]]}');
      await on.sees("Check this");
      await on.isAccessible();
      await on.sql("DELETE FROM boards WHERE id = 1");
      await on.click("This board's figures");
      await on.sees("1 row.");
      await on.isAccessible();
      await on.tab("Open");
      await on.sees("4 boards");
      await on.isAccessible();
    },
    device,
  );
}

visit(
  "a small phone shows every digit of every jump",
  async (on) => {
    const clipped = () =>
      on.page
        .locator(".jumps input")
        .evaluateAll(
          (inputs) => inputs.filter((input) => input.scrollWidth > input.clientWidth).length,
        );
    await on.tab("Board");
    await on.reads("End of the ladder from 80", "100");
    assert.equal(await clipped(), 0);
    await on.page.goto(linkTo({ squares: 1e6, jumps: { 888888: 1e6 } }));
    await on.reads("End of the ladder from 888888", "1000000");
    assert.equal(await clipped(), 0);
  },
  SMALL_PHONE,
);

visit(
  "on a phone, a finger adds a jump, and what an edit did stays in sight",
  async (on) => {
    await on.emptyBoard();
    await on.page.touchscreen.tap(...(await on.square(2)));
    await on.page.touchscreen.tap(...(await on.square(100)));
    await on.figures("1");
    await on.tab("Board");
    await on.field("From square").scrollIntoViewIfNeeded();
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

visit(
  "on a small phone, a refusal and the list of games come into view",
  async (on) => {
    async function isInView(locator) {
      const box = await locator.elementHandle();
      await on.page.waitForFunction(
        (item) => item.getBoundingClientRect().bottom <= innerHeight + 1,
        box,
      );
    }
    await on.page.touchscreen.tap(...(await on.square(16)));
    await on.page.touchscreen.tap(...(await on.square(4)));
    await isInView(on.page.getByText("A ladder already starts on 4"));
    await on.click("Dismiss");
    await on.page.touchscreen.tap(...(await on.square(80)));
    await on.field("Label for square 80").fill("x".repeat(41));
    await isInView(on.page.getByRole("alert"));
    await on.click("This game: Snakes and Ladders");
    await isInView(on.card("Your games").getByRole("listitem"));
  },
  SMALL_PHONE,
);

visit("the focus stays with the work", async (on) => {
  await on.tab("Board");
  await on.enter("Start of the ladder from 4", "30");
  await on.hasFocus(on.field("Start of the snake from 30"));
  await on.field("From square").fill("2");
  await on.enter("To square", "20");
  await on.hasFocus(on.field("From square"));
  await on.click("Remove the snake from 98");
  await on.hasFocus(on.card("Snakes and ladders").getByRole("list"));
  await on.tab("SQL");
  await on.click("Draw it in text");
  await on.hasFocus(on.page.getByRole("button", { name: "Draw it in text" }));
});

visit("the picture is saved, and printed on one page", async (on) => {
  await on.tab("Share");
  assert.match(String(await on.saves("Save SVG")), /Shortest game: 7 moves/);
  await on.field("Show the solution").uncheck();
  await on.seesNo("Shortest game: 7 moves");
  assert.doesNotMatch(String(await on.saves("Save SVG")), /Shortest game/);
  for (const landscape of [false, true]) {
    assert.equal(
      (await on.page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g).length,
      1,
    );
  }
});
