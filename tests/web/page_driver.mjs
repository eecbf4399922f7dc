// Opens build/web/snl.html from the disk in Chromium, and names the things that people do on it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const ADDRESS = new URL("../../build/web/snl.html", import.meta.url).href;
export const DESKTOP = { viewport: { width: 1280, height: 860 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ENDLESS =
  "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n";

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
      await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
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
      await on.figures("7 39.2 26.3 100%");
      await work(on);
      assert.deepEqual(surprises, []);
    } finally {
      await context.close();
    }
  });
}
