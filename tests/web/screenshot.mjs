// Saves the page's first screen in the file that is named.
import { visit } from "./page_driver.mjs";

visit("the first screen", async ({ page }) => {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  await page.screenshot({ path: process.argv[2] });
});
