// The page in the other two engines. WebKit is Safari's, and that of every browser on an iPhone.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By, Key, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { ADDRESS, CLASSIC, ENDLESS } from "./page.mjs";

const PATIENCE_MS = 60_000;

/** It solves a board of 40,000 squares 10,500 times, and seldom returns to SQLite. */
const MINUTES_IN_SNL =
  "SELECT sum(mean_moves_without) FROM snl_jumps(snl_random(200, 1500, 9000, 1))";

const ENGINES = {
  Firefox: { driver: "geckodriver", capabilities: { browserName: "firefox" } },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** The processor time of this process's descendants, in hundredths of a second. */
function timeOfBrowser() {
  const processes = readdirSync("/proc").flatMap((pid) => {
    try {
      const fields = readFileSync(`/proc/${Number(pid)}/stat`, "utf8")
        .split(") ")
        .at(-1)
        .split(" ");
      return { pid, parent: fields[1], time: Number(fields[11]) + Number(fields[12]) };
    } catch {
      return []; // it is no process, or has just ended
    }
  });
  const timeBelow = (pid) =>
    processes
      .filter(({ parent }) => parent === pid)
      .reduce((sum, child) => sum + child.time + timeBelow(child.pid), 0);
  return timeBelow(String(process.pid));
}

/** The share of one core that the browser uses in the next second. */
async function load() {
  const before = timeOfBrowser();
  await sleep(1000);
  return (timeOfBrowser() - before) / 100;
}

async function useThePage(browser) {
  const find = (path) => browser.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS);
  const press = async (name) => (await find(`//button[.="${name}"]`)).sendKeys(Key.ENTER);
  const replace = async (field, ...keys) => {
    await browser.executeScript("arguments[0].focus(); arguments[0].select()", field);
    await browser
      .actions()
      .sendKeys(...keys)
      .perform();
  };
  const summary = () =>
    browser.executeScript(
      () =>
        [...document.querySelectorAll(".summary dd")].map((dd) => dd.textContent).join(" ") ||
        document.getElementById("app").textContent,
    );
  const figures = (wanted) =>
    browser
      .wait(async () => (await summary()) === wanted, PATIENCE_MS)
      .catch(async () => assert.equal(await summary(), wanted));
  async function run(sql) {
    await replace(await find('//*[@id="panel-SQL"]//textarea'), sql);
    await press("Run");
  }

  await browser.get(ADDRESS);
  await figures(CLASSIC);
  await press("Rules");
  await replace(await find('//input[@id=//label[.="Players"]/@for]'), "4", Key.ENTER);
  await figures("7 39.2 19.3 100%");
  await browser.navigate().refresh();
  await figures("7 39.2 19.3 100%");

  await press("SQL");
  for (const sql of [ENDLESS, MINUTES_IN_SNL]) {
    await run(sql);
    await browser.wait(async () => (await load()) > 0.3, PATIENCE_MS, "it never got busy");
    await press("Stop");
    await find('//p[contains(., "Stopped.")]');
    await browser.wait(async () => (await load()) < 0.1, 15_000, "the processor is still busy");
  }
  await run("SELECT count(*) || ' boards' FROM boards");
  await find('//td[.="5 boards"]');
}

for (const [name, { driver, capabilities }] of Object.entries(ENGINES)) {
  test(`in ${name}, the page starts, keeps an edit, and stops a query`, async () => {
    const port = await findFreePort("127.0.0.1");
    const service = new DriverService(driver, { port, args: [`--port=${port}`], loopback: true });
    try {
      const server = await service.start();
      const browser = await new Builder()
        .usingServer(server)
        .withCapabilities(capabilities)
        .build();
      await useThePage(browser).finally(() => browser.quit());
    } finally {
      await service.kill();
    }
  });
}
