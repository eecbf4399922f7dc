// Saves the page's first screen in the file that is named.
import { visit } from "./chromium.mjs";

visit("the first screen", async (on) => {
  await on.settles();
  await on.page.screenshot({ path: process.argv[2] });
});
