// The figures tell the truth. They are the manual's, or are worked out beside the test.
import assert from "node:assert/strict";
import { linkTo, visit } from "./chromium.mjs";
import { CLASSIC } from "./page.mjs";

visit("every rule can be set in words", async (on) => {
  await on.tab("Rules");
  await on.enter(/^Players$/, "4");
  await on.figures("7 39.2 19.3");
  await on.enter("Roll again after", "6");
  await on.field("The third such roll").selectOption("restart");
  await on.sees("16.5", on.card("Summary"));
  await on.draws("A roll of 6 rolls again.");
  await on.enter("Faces", "0");
  await on.sees("0 is not a die; use a number of faces");
  await on.field("The third such roll").selectOption("none");
  await on.enter("To begin", "6");
  await on.enter("That roll puts", "0");
  await on.sees("19.8", on.card("Summary"));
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
  await on.sees("In 1.7% of games, nobody wins."); // the summary's 98.3%, from the other side
  await on.sees("in half of the games that are won");
});

visit("a figure honours the roll to begin, or gives way to the reason", async (on) => {
  await on.field("Heat map").selectOption("visits");
  await on.draws("Visits to each square");
  await on.tab("Rules");
  await on.enter(/^Players$/, "1");
  await on.enter("To begin", "6");
  await on.figures("8 45.1 45.1 100%"); // the 6, and snl_min_moves from square 6
  await on.sees("turns on average, alone");
  await on.sees("The solution and a heat map cannot be shown, because the roll to begin");
  await on.draws("Roll 6 to begin");
  assert.doesNotMatch(await on.page.locator(".drawing").textContent(), /Shortest|Visits/);
  await on.tab("Figures");
  await on.sees("The shortest game, the traps and what each jump adds cannot be shown");
  assert.equal(await on.page.getByText("Lands on").count(), 0);
});

visit("no winning route is drawn where the third roll lets nobody win", async (on) => {
  // Six snakes leave only 6, 6, 6 as a way to 19 with a die of 5 and 6.
  const board = { squares: 19, die: [5, 6], jumps: { 6: 1, 12: 1, 18: 1 } };
  await on.page.goto(linkTo(board));
  await on.draws("Shortest game: 3 moves");
  await on.page.goto(linkTo(board, { turns: { players: 2, again: [6], third: "restart" } }));
  await on.sees("Nobody can win");
  await on.figures("— — — 0%");
  await on.sees("because the rule for a third roll changes", on.card("The board"));
  await on.seesNo("Shortest game: 3 moves");
});

visit("players who stand in a trap are told from a board that cannot be won", async (on) => {
  await on.page.goto(linkTo({ squares: 5, die: [2] }, { turns: { players: [2, 4] } }));
  await on.figures("2 2.0 — 0%");
  await on.sees("fewest moves from the start");
  await on.sees("Nobody can win from where they stand", on.card("Summary"));
});

visit("traps are all counted, and a wide bar says what it holds", async (on) => {
  await on.seesNo("Each bar holds");
  // With only 2s from square 1, the 350 odd squares are reached, and the last is even.
  await on.page.goto(linkTo({ squares: 700, die: [2] }));
  await on.sees("A token can reach 350 squares");
  await on.page.goto(linkTo({ squares: 100, die: 100 }, { turns: { players: 1 } }));
  // Each roll wins once in 100, so 99 games in 100 are over by round 459: 92 bars of 5, less one round.
  await on.sees("Each bar holds 5 rounds, but the last holds 4.");
});

visit("a jump or a penalty that does nothing says so", async (on) => {
  const turns = { players: 2, lose_turn: [5, 9, 12] };
  await on.page.goto(linkTo({ squares: 30, jumps: { 1: 20, 5: 9, 9: 15 } }, { turns }));
  await on.sees("The ladder on square 1 does nothing at the start");
  await on.sees("Nobody misses a turn on 5:"); // the ladder from 5 leaves a token on 9
  await on.tab("Rules");
  await on.field("takes to the start of another").selectOption("yes");
  await on.sees("Nobody misses a turn on 5 or 9:");
  await on.enter("Start on square", "0");
  await on.seesNo("does nothing at the start");
});

visit("a heat map keeps the caption, and says what is wrong with its moves", async (on) => {
  await on.tab("Board");
  await on.enter("Below the board", "Have fun");
  await on.field("Heat map").selectOption("position");
  await on.field(/^after/).fill("1.5");
  await on.sees("'1.5' is not an integer", on.card("The board"));
  await on.field(/^after/).fill("8");
  await on.draws("after 8 moves");
  await on.draws("Have fun");
  await on.tab("Rules");
  await on.enter("Roll again after", "6");
  await on.draws(/^A roll of 6 rolls again\.$/); // on a line of its own
});

visit(
  "slow work hides old figures and can be stopped, and a missing figure says why",
  async (on) => {
    await on.stall("s.mean_moves AS mean");
    await on.tab("Rules");
    await on.enter("Faces", "4");
    await on.sees("Working…", on.card("Summary"));
    assert.equal(await on.card("Summary").locator("dd").count(), 0);
    await on.click("Undo");
    await on.figures(CLASSIC);
    await on.tab("Games");
    await on.stall("snl_json");
    await on.click("Empty board");
    await on.click("Stop the change");
    await on.sees("Not made: stopped.");
    await on.click("wall");
    await on.sees("No rolls lead");
    await on.field("Heat map").selectOption("visits");
    await on.sees("No game finishes, so there are no visits");
    await on.page.goto(linkTo({ squares: 10_001, die: 1 }));
    await on.figures("10,000");
    await on.sees("the limit for a picture", on.card("The board"));
  },
);
