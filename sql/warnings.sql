-- Lists the boards of boards(id, name, board) that are valid but doubtful: a key was ignored, the
-- size was assumed, or some games never end. It writes nothing and sets no mode:
--   sqlite3 -batch -readonly boards.db '.load ./snl' '.read sql/warnings.sql'
--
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
  iif(replace(replace(warning, ' ', ''), '"', '') GLOB f.further_on,
      '''' || replace(replace(replace(replace(warning, ';', ';'''),
      char(9), char(9, 39)), char(10), char(10, 39)), char(13), char(13, 39)), warning) AS warning
FROM (SELECT id, name, snl_warning(board) AS warning FROM boards) AS b CROSS JOIN formula AS f
WHERE b.warning IS NOT NULL
ORDER BY b.id;
