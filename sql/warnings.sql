-- Lists the boards of boards(id, name, board) that are valid but have a warning: a key was ignored,
-- the size was assumed, or some games never end. It writes nothing and sets no mode:
--   sqlite3 -batch -readonly boards.db '.load ./snl' '.read sql/warnings.sql'
SELECT snl_csv_safe(id) AS id, snl_csv_safe(name) AS name, snl_csv_safe(warning) AS warning
FROM (SELECT id, name, snl_warning(board) AS warning FROM boards) AS b
WHERE b.warning IS NOT NULL
ORDER BY b.id;
