-- Lists the boards of boards(id, name, board) that are valid but doubtful: a key was ignored, the
-- size was assumed, or some games never end. It writes nothing and sets no mode:
--   sqlite3 -batch -readonly boards.db '.load ./snl' '.read sql/warnings.sql'
SELECT
  -- As in report.sql, text that a spreadsheet would run as a formula gets a ' before it.
  iif(typeof(b.id) IN ('text', 'blob') AND ltrim(b.id) GLOB '[-+=@' || char(9, 10, 13) || ']*',
      '''' || b.id, b.id) AS id,
  iif(typeof(b.name) IN ('text', 'blob') AND ltrim(b.name) GLOB '[-+=@' || char(9, 10, 13) || ']*',
      '''' || b.name, b.name) AS name,
  snl_warning(b.board) AS warning
FROM boards AS b
WHERE snl_warning(b.board) IS NOT NULL
ORDER BY b.id;
