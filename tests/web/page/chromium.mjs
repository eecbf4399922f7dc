// Opens build/web/snl.html from the disk in Chromium, and names the things that people do on it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { ADDRESS, CLASSIC, ENDLESS } from "./page.mjs";

export const DESKTOP = { viewport: { width: 1280, height: 860 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const MARKUP = "<img src=x onerror=alert(1)>";

/** A link to a game for two, on a board that is ten squares wide and otherwise plain. */
export function linkTo(board, others = {}) {
  const game = {
    board: { columns: 10, start: 1, die: 6, overshoot: "stay", chain: false, jumps: {}, ...board },
    turns: { players: 2 },
    title: "",
    caption: "",
    labels: {},
    ...others,
  };
  return `${ADDRESS}#${new URLSearchParams({ game: JSON.stringify(game) })}`;
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
});
after(() => browser.close());

function actionsOn(page) {
  const shown = (locator) => locator.filter({ visible: true });
  const on = {
    page,
    tab: (name) => page.getByRole("tab", { name }).click(),
    click: (name) => page.getByRole("button", { name, exact: true }).click(),
    field: (label) => shown(page.getByLabel(label)).first(),
    card: (name) => page.getByRole("region", { name }),
    sees: (text, where = page) => shown(where.getByText(text)).first().waitFor(),
    seesNo: (text, where = page) =>
      shown(where.getByText(text)).first().waitFor({ state: "detached" }),
    draws: (text) => on.sees(text, on.card("The board").getByRole("img")),
    /** Waits for a field to show the text. */
    async reads(label, text) {
      const field = await on.field(label).elementHandle();
      await page
        .waitForFunction(([input, wanted]) => input.value === wanted, [field, text])
        .catch(async () => assert.equal(await field.inputValue(), text));
    },
    /** Waits until nothing is being changed, drawn or worked out. */
    settles: () =>
      page.waitForFunction(() => !document.querySelector("[aria-busy=true], .running")),
    /** The first click has had its effect before the second comes. */
    async doubleClicks(name) {
      await page.getByRole("button", { name, exact: true }).hover();
      for (const clickCount of [1, 2]) {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
        await on.settles();
      }
    },
    /** Does something that asks a question, answers it, and gives its words. */
    async answers(isAgreed, act) {
      const asked = page.waitForEvent("dialog").then(async (dialog) => {
        await (isAgreed ? dialog.accept() : dialog.dismiss());
        return dialog.message();
      });
      await act();
      return asked;
    },
    /** The bytes that a button saves. */
    async saves(button) {
      const [download] = await Promise.all([page.waitForEvent("download"), on.click(button)]);
      return readFileSync(await download.path());
    },
    /** The game file of the game on show. */
    async saved() {
      await on.tab("Share");
      return JSON.parse(await on.saves("Save the game"));
    },
    /** `files` maps names to text or bytes. */
    async opens(files) {
      await on.tab("Open");
      await on.field("Choose saved games").setInputFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: "",
          buffer: Buffer.from(content),
        })),
      );
    },
    async emptyBoard() {
      await on.tab("Games");
      await on.click("Empty board");
      await on.figures("17"); // 99 squares, six at a time
    },
    /** The names under "Your games". */
    async games() {
      await on.tab("Games");
      await on.settles();
      return on.card("Your games").locator("li b").allTextContents();
    },
    async anotherTab(address = ADDRESS) {
      const other = actionsOn(await page.context().newPage());
      await other.page.goto(address);
      await other.card("Summary").locator("dd").first().waitFor();
      return other;
    },
    hasFocus: (locator) => locator.and(page.locator(":focus")).waitFor(),
    /** The next query with these words in it never ends. */
    stall: (words) =>
      page.evaluate(
        ([wanted, endless]) => {
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (request) {
            const isWanted = request.sql.includes(wanted);
            Worker.prototype.postMessage = isWanted ? post : Worker.prototype.postMessage;
            post.call(this, isWanted ? { ...request, sql: endless } : request);
          };
        },
        [words, ENDLESS],
      ),
    async enter(label, text) {
      await on.field(label).fill(text);
      await on.field(label).press("Enter");
    },
    /** Waits for the summary's figures, which are joined by spaces. */
    figures: (wanted) =>
      page
        .waitForFunction(
          (start) =>
            `${[...document.querySelectorAll(".summary dd")].map((dd) => dd.textContent).join(" ")} `.startsWith(
              `${start} `,
            ),
          wanted,
        )
        .catch(async () => assert.fail(`not ${wanted}: ${await on.card("Summary").innerText()}`)),
    /** The middle of a square of a 10 x 10 board. */
    async square(number) {
      await page.getByRole("application").scrollIntoViewIfNeeded();
      const box = await page.getByRole("application").boundingBox();
      const [row, along] = [Math.floor((number - 1) / 10), (number - 1) % 10];
      return [
        box.x + (box.width * ((row % 2 ? 9 - along : along) + 0.5)) / 10,
        box.y + (box.height * (9.5 - row)) / 10,
      ];
    },
    async sql(text) {
      await on.tab("SQL");
      await page.getByRole("textbox", { name: "Query" }).fill(text);
      await on.click("Run");
    },
    async isAccessible() {
      await on.settles();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        page.viewportSize().width,
      );
    },
  };
  return on;
}

/** A test on a first visit. It fails too if the page logs anything, or asks for anything. */
export function visit(name, work, device = DESKTOP) {
  test(name, async () => {
    const context = await browser.newContext({
      ...device,
      offline: true,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.setDefaultTimeout(20_000);
    const surprises = [];
    // SQLite logs each failed statement as a warning.
    context.on(
      "console",
      (message) => /^sqlite3_step/.test(message.text()) || surprises.push(message.text()),
    );
    context.on("weberror", (error) => surprises.push(error.error().message));
    context.on(
      "request",
      (request) =>
        request.url().startsWith(ADDRESS) ||
        /^(blob|data):/.test(request.url()) ||
        surprises.push(request.url()),
    );
    try {
      const on = actionsOn(await context.newPage());
      await on.page.goto(ADDRESS);
      await on.figures(CLASSIC);
      await work(on);
      assert.deepEqual(surprises, []);
    } finally {
      await context.close();
    }
  });
}
