// The Design tab, and a picture in the user's own language.
import assert from "node:assert/strict";
import { linkTo, PHONE, visit } from "./chromium.mjs";
import { CLASSIC } from "./page.mjs";

/** Waits for the tab to give the game a length within 1% of this, to three digits. */
async function lasts(on, minutes) {
  await on.settles();
  const words = await on.page.getByText(/now lasts/).innerText();
  const shown = Number(words.match(/([\d.]+) minutes/)[1]);
  assert.ok(Math.abs(shown / minutes - 1) < 0.015, words);
}

const endsOf = ({ jumps }) => Object.entries(jumps).flat().map(Number);

visit("a board is tuned, shows what moved, and comes back with one Undo", async (on) => {
  const before = await on.saved();
  await on.tab("Design");
  await on.sees("A game for 2 players now lasts 13 minutes on average.");
  await on.field(/^Minutes$/).fill("11,5");
  await on.click("Make it last 11,5 minutes");
  const moved = await on.page.getByText(/now goes from/).innerText();
  await lasts(on, 11.5);
  await on.isAccessible();
  assert.equal(await on.page.locator(".moved").count(), 2);
  const [from, to, newFrom, newTo] = moved.match(/\d+/g).map(Number);
  const { [from]: wasTo, ...others } = before.jumps;
  assert.deepEqual([wasTo, (await on.saved()).jumps], [to, { ...others, [newFrom]: newTo }]);
  await on.tab("Design");
  await on.click("Make it last 11,5 minutes");
  await on.sees("Nothing had to move.");
  await on.click("Undo");
  await on.figures(CLASSIC);
  await on.seesNo("Nothing had to move.");
  assert.deepEqual(await on.saved(), before);
});

visit("a length that is out of reach is refused in minutes, which can then be had", async (on) => {
  await on.tab("Design");
  await on.enter(/^Minutes$/, "soon");
  await on.sees("Not changed: “soon” is not a number of minutes.");
  await on.enter(/^Minutes$/, "1");
  const refusal = await on.page.getByText(/^Not changed: no board met the target/).innerText();
  await on.figures(CLASSIC);
  const nearest = refusal.match(/a mean of ([\d.]+) minutes\. Ask for that/)[1];
  await on.enter(/^Minutes$/, nearest);
  await on.sees(/now goes from/);
  await lasts(on, Number(nearest));
});

visit(
  "a new board keeps the rules and words, and keeps off the labelled squares",
  async (on) => {
    const labels = { 100: "Meta", 80: "Far" };
    for (let square = 3; square < 72; square += 3) {
      labels[square] = "?";
    }
    const turns = { players: 4, again: [6] };
    await on.page.goto(
      linkTo({ squares: 100, overshoot: "win" }, { labels, turns, title: "Ours" }),
    );
    await on.draws("Ours");
    await on.tab("Design");
    await on.field("Minutes to play").fill("10");
    await on.field("Rows").fill("12");
    await on.enter("Columns", "6");
    await on.sees("Not changed: 72 squares have no room for the label “Far” on 80.");
    await on.tab("Board");
    await on.click("Remove the label on 80");
    await on.tab("Design");
    await on.enter(/^Snakes$/, "15");
    await on.sees("Not changed: 15 is not a number of snakes for this board; use 0 to 14.");
    await on.enter(/^Snakes$/, "5");
    await on.seesNo("Not changed");
    await lasts(on, 10);
    const first = await on.saved();
    assert.deepEqual([first.squares, first.columns, first.overshoot], [72, 6, "win"]);
    assert.deepEqual([first.snl.players, first.snl.picture.labels[72]], [turns, "Meta"]);
    assert.equal(endsOf(first).filter((square) => square % 3 > 0).length, 2 * (5 + 6));
    await on.tab("Design");
    await on.click("Make one for me");
    assert.notDeepEqual((await on.saved()).jumps, first.jumps);
    await on.click("Undo");
    assert.deepEqual(await on.saved(), first);
  },
  PHONE,
);

visit("a design can be stopped", async (on) => {
  await on.tab("Design");
  await on.stall("snl_design");
  await on.click("Make one for me");
  await on.click("Stop the change");
  await on.sees("Not changed: stopped.");
  await on.figures(CLASSIC);
});

visit("a picture with the user's start, finish and caption has no other words", async (on) => {
  const words = {
    labels: { 1: "Salida", 30: "Meta" },
    turns: { players: 2, again: [6] },
    route: false,
  };
  await on.page.goto(linkTo({ squares: 30, die: 8, jumps: { 3: 14 } }, words));
  await on.sees("write the rules below the board too");
  await on.draws("Die: faces 1 to 8");
  await on.tab("Board");
  await on.field("Below the board").fill("Suerte");
  await on.draws("Suerte");
  const texts = await on.card("The board").getByRole("img").locator("text").allTextContents();
  assert.deepEqual([...new Set(texts.join(" ").match(/[a-z]+/gi))], ["Salida", "Meta", "Suerte"]);
  await on.seesNo("write the rules below the board too");
});
