-- A row for each of boards(id, name, board), good or bad. It writes nothing and sets no mode:
--   sqlite3 -batch -readonly -csv -header boards.db '.load ./snl' '.read sql/report.sql'
SELECT
  snl_csv_safe(b.id) AS id,
  snl_csv_safe(b.name) AS name,
  s.status,
  snl_csv_safe(s.error) AS error,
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
FROM boards AS b, snl_stats(b.board) AS s
ORDER BY b.id;
