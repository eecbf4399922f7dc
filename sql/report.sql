-- A row for each of boards(id, name, board), good or bad. It writes nothing and sets no mode:
--   sqlite3 -batch -readonly -csv -header boards.db '.load ./snl' '.read sql/report.sql'
--
-- Text that a spreadsheet would run as a formula gets a ' before it. Where ; or a tab separates
-- cells, CSV's quotes are not heeded, and a formula may begin after one of those or a line break.
-- In such a text each of them is followed by a ' too.
WITH formula(at_start, further_on) AS (
  SELECT '[-+=@＋－＝＠' || char(9, 10, 13) || ']*', '*[;' || char(9, 10, 13) || '][-+=@＋－＝＠]*')
SELECT
  CASE WHEN typeof(b.id) NOT IN ('text', 'blob') THEN b.id
       WHEN replace(replace(b.id, ' ', ''), '"', '') GLOB f.further_on
       THEN '''' || replace(replace(replace(replace(b.id, ';', ';'''),
            char(9), char(9, 39)), char(10), char(10, 39)), char(13), char(13, 39))
       ELSE iif(ltrim(b.id) GLOB f.at_start, '''' || b.id, b.id) END AS id,
  CASE WHEN typeof(b.name) NOT IN ('text', 'blob') THEN b.name
       WHEN replace(replace(b.name, ' ', ''), '"', '') GLOB f.further_on
       THEN '''' || replace(replace(replace(replace(b.name, ';', ';'''),
            char(9), char(9, 39)), char(10), char(10, 39)), char(13), char(13, 39))
       ELSE iif(ltrim(b.name) GLOB f.at_start, '''' || b.name, b.name) END AS name,
  s.status,
  iif(replace(replace(s.error, ' ', ''), '"', '') GLOB f.further_on,
      '''' || replace(replace(replace(replace(s.error, ';', ';'''),
      char(9), char(9, 39)), char(10), char(10, 39)), char(13), char(13, 39)), s.error) AS error,
  s.squares,
  s.snakes,
  s.ladders,
  s.min_moves,
  -- Rounding must not turn "almost never" into 0 or "almost always" into 1.
  iif(s.finish_probability BETWEEN 0.001 AND 0.999,
      round(s.finish_probability, 4), s.finish_probability) AS finish_probability,
  round(s.mean_moves, 2) AS mean_moves,
  round(s.stddev_moves, 2) AS stddev_moves,
  s.median_moves,
  s.p90_moves
FROM boards AS b, snl_stats(b.board) AS s CROSS JOIN formula AS f
ORDER BY b.id;
