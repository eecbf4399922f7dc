-- What `make demo` shows. From the project's folder:
--   sqlite3 -batch :memory: '.load ./snl' '.read sql/demo.sql'
.read sql/schema.sql
.read sql/samples.sql

.mode list
.headers off
.print 'SELECT snl_text(board) FROM boards WHERE id = 2;'
SELECT snl_text(board) FROM boards WHERE id = 2;

.mode column
.headers on
.print
.print 'SELECT p.* FROM boards, snl_path(board) p WHERE id = 2;'
SELECT p.* FROM boards, snl_path(board) p WHERE id = 2;

.print
.print 'SELECT name, snl_min_moves(board), ... FROM boards, snl_stats(board);'
SELECT name, snl_min_moves(board) AS fewest, status, round(finish_probability, 3) AS finishes,
       round(mean_moves, 1) AS mean, median_moves AS median
FROM boards, snl_stats(board);

.mode list
.headers off
.print
.print 'SELECT mean_rounds FROM boards, snl_game(board, 2) WHERE id = 1;  -- and 3, and 4'
SELECT 'Rounds of classic: '
       || group_concat(printf('%.1f for %d players', mean_rounds, players), ', ')
FROM boards, (SELECT 2 AS n UNION SELECT 3 UNION SELECT 4), snl_game(board, n) WHERE id = 1;
