-- Lists the invalid and unreachable boards of boards(id, name, board). If there are any, its last
-- statement fails, so that the shell exits non-zero. It writes only to TEMP tables:
--   sqlite3 -batch -readonly boards.db '.load ./snl' '.read sql/check.sql'
DROP TABLE IF EXISTS temp.snl_bad_boards;
DROP TABLE IF EXISTS temp.snl_verdict;

CREATE TEMP TABLE snl_bad_boards AS
SELECT b.id, b.name, s.status,
       iif(s.status = 'invalid', s.error, 'no rolls reach the last square') AS error
FROM boards AS b, snl_stats(b.board) AS s
WHERE s.status <> 'ok';

-- As in report.sql, text that a spreadsheet would run as a formula gets a ' before it.
WITH formula(at_start, further_on) AS (
  SELECT '[-+=@＋－＝＠' || char(9, 10, 13) || ']*', '*[;' || char(9, 10, 13) || '][-+=@＋－＝＠]*')
SELECT
  CASE WHEN typeof(id) NOT IN ('text', 'blob') THEN id
       WHEN replace(replace(id, ' ', ''), '"', '') GLOB f.further_on
       THEN '''' || replace(replace(replace(replace(id, ';', ';'''),
            char(9), char(9, 39)), char(10), char(10, 39)), char(13), char(13, 39))
       ELSE iif(ltrim(id) GLOB f.at_start, '''' || id, id) END AS id,
  CASE WHEN typeof(name) NOT IN ('text', 'blob') THEN name
       WHEN replace(replace(name, ' ', ''), '"', '') GLOB f.further_on
       THEN '''' || replace(replace(replace(replace(name, ';', ';'''),
            char(9), char(9, 39)), char(10), char(10, 39)), char(13), char(13, 39))
       ELSE iif(ltrim(name) GLOB f.at_start, '''' || name, name) END AS name,
  status,
  iif(replace(replace(error, ' ', ''), '"', '') GLOB f.further_on,
      '''' || replace(replace(replace(replace(error, ';', ';'''),
      char(9), char(9, 39)), char(10), char(10, 39)), char(13), char(13, 39)), error) AS error
FROM snl_bad_boards AS b CROSS JOIN formula AS f
ORDER BY b.id;

CREATE TEMP TABLE snl_verdict (
  bad_boards INTEGER CONSTRAINT every_board_is_valid_and_can_be_finished CHECK (bad_boards = 0)
);
INSERT INTO snl_verdict SELECT count(*) FROM snl_bad_boards;
