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

SELECT snl_csv_safe(id) AS id, snl_csv_safe(name) AS name, status, snl_csv_safe(error) AS error
FROM snl_bad_boards AS b
ORDER BY b.id;

CREATE TEMP TABLE snl_verdict (
  bad_boards INTEGER CONSTRAINT every_board_is_valid_and_can_be_finished CHECK (bad_boards = 0)
);
INSERT INTO snl_verdict SELECT count(*) FROM snl_bad_boards;
