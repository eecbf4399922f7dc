// What the tests of the page know of it, in any browser.
export const ADDRESS = new URL("../../../build/web/snl.html", import.meta.url).href;

/** The summary's figures on a first visit, as the manual gives them. */
export const CLASSIC = "7 39.2 26.3 100%";

export const ENDLESS =
  "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n";
