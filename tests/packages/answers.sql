-- Asks something of every function, after sql/schema.sql and sql/samples.sql. Every build on every
-- host must print the same. Figures keep the 9 digits that snl promises; all else is exact.
CREATE TABLE sides AS
WITH RECURSIVE s(side) AS (SELECT 6 UNION ALL SELECT side + 1 FROM s WHERE side < 40) SELECT * FROM s;
INSERT INTO boards (board) SELECT snl_grid(snl_random(side, side, side, 1)) FROM sides;
INSERT INTO boards (board) SELECT snl_random(10, 8, 8, side * -1000000007) FROM sides;

SELECT snl_version();
SELECT snl_json(board), snl_svg(board), snl_text(board), snl_error(board || ']') FROM boards;
SELECT snl_min_moves(snl_grid(snl_random(300, 900, 900, 1)));
SELECT p.* FROM boards, snl_path(board) p;
SELECT p.* FROM boards, snl_play(board, '[2,3,4,5,6]') p WHERE id > 5;
SELECT status, shortest_games, printf('%.9g %.9g %.9g', finish_probability, mean_moves, stddev_moves),
       median_moves, p99_moves
FROM boards, snl_stats(board);
SELECT moves, printf('%.9g', probability) FROM boards, snl_distribution(board) WHERE id = 1;
SELECT square, printf('%.9g', mean_moves) FROM boards, snl_squares(board) WHERE id = 1;
SELECT from_square, printf('%.9g', mean_moves_without) FROM boards, snl_jumps(board) WHERE id = 1;
SELECT error FROM snl_stats('{"squares":16777216,"die":100,"jumps":[]}');
