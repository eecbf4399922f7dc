-- Starts the fuzzer's corpus from the sample boards and some random ones, under several rules.
.read sql/schema.sql
.read sql/samples.sql
INSERT INTO boards (board) VALUES
  (snl_random(9, 9, 9, 1)),
  (snl_grid(snl_random(4, 2, 2, 2))),
  (snl_grid(snl_random(12, 20, 20, 3))),
  (replace(snl_grid(snl_random(7, 6, 6, 4)), ',', ', ')),
  ('{"grid": [[null, "1"], [4.0, -1,]], /* a */ "name": "\u00e9", "dice": 6} // b');

CREATE TABLE seeds AS
WITH endings(text) AS (VALUES
  (''),
  ('|{"die":[1,1,3],"overshoot":"bounce","chain":true}|[3,1,1]'),
  ('|{"die":"2d6","overshoot":"win","start":0}|[7,12]'))
SELECT board || text AS input FROM boards, endings;
