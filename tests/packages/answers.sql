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
SELECT square, printf('%.9g', probability) FROM boards, snl_positions(board, 20) WHERE id = 1;
SELECT square, printf('%.9g', mean_moves) FROM boards, snl_squares(board) WHERE id = 1;
SELECT from_square, printf('%.9g', mean_moves_without) FROM boards, snl_jumps(board) WHERE id = 1;
SELECT error FROM snl_stats('{"squares":16777216,"die":100,"jumps":[]}');

-- The vector code's other paths: indented and wrapped grids, lists of jumps, and JSONB, which is
-- spelt out here because older hosts cannot make it. The last board is a grid of 20 x 20.
SELECT snl_min_moves(replace(replace(board, ',', ', '), '[', char(10) || '  [')),
       snl_min_moves('{"board":' || board || '}'), snl_min_moves(snl_json(board))
FROM boards WHERE board LIKE '[%';
SELECT snl_min_moves(snl_random(side * 10, side * 20, side * 20, 1)) FROM sides;
SELECT snl_json(x'CC1F7773717561726573233330576A756D7073CB0C5B13332332325B2332371331', x'6C376469651334');
WITH line(cells) AS (SELECT x'CB3C' || replace(hex(zeroblob(19)), '00', '#-1') || '#99')
SELECT snl_json(CAST(x'DB04D8' || replace(hex(zeroblob(20)), '00', cells) AS BLOB)) FROM line;

SELECT snl_random(10, 8, 8, side, 'tidy'), snl_random(side, side / 2, side / 2, -side, 'tidy'),
       snl_random(10, 16, 8, side, 'tricky'), snl_svg(snl_random(10, 6, 6, side, 'tidy'))
FROM sides;
SELECT snl_valid(board), snl_warning(board), snl_judge(board, 7), snl_judge(board, '[1,2,1,1]')
FROM boards;
SELECT snl_warning('{"squares":20, "jumps":[], "trapdoors":[4]}');

WITH texts(text) AS (VALUES
  ('const snakes = {16: 6, 47: 26}; const ladders = {4: 14, 80: 99};'),
  ('from,to' || char(13, 10) || '2,15' || char(13, 10) || '98,13'),
  ('{"levels": [{"name": "café", "numSquares": 30, "portals": [[3, 22]]}, {"size": 9, "jumps": [[2, 70]]}]}'),
  (x'FFFE3200200039003500'), -- "2 95" in UTF-16
  ('no board here'))
SELECT i.* FROM texts, snl_import(text) i;

CREATE TABLE parties AS
SELECT 4 AS party UNION ALL
SELECT '{"players":[3,17], "again":6, "third":"cancel", "lose_turn":[12]}' UNION ALL
SELECT '{"players":3, "again":6, "third":"restart", "enter":[2,6]}';
SELECT status, error, printf('%.9g %.9g %.9g %.9g', finish_probability, mean_rounds, mean_turns,
                             mean_rounds_for_all), median_rounds, p99_rounds
FROM boards, parties, snl_game(board, party) WHERE id <= 12 ORDER BY id, parties.rowid;
SELECT seat, printf('%.9g', win_probability)
FROM boards, parties, snl_seats(board, party) WHERE id = 1 ORDER BY parties.rowid, seat;
SELECT rounds, printf('%.9g %.9g', probability, cumulative)
FROM boards, parties, snl_rounds(board, party) WHERE id = 1 AND rounds <= 40
ORDER BY parties.rowid, rounds;

SELECT snl_csv_safe('=1+1'), snl_csv_safe('a;＠b'), snl_csv_safe(-1);
SELECT snl_design('{"rows":12,"columns":6,"free":[7,15],"players":4,"mean_turns":60.5}'),
       snl_design('{"rows":20,"columns":20,"rules":{"die":"2d6"},"mean_rounds":90,"seed":-4000000000}'),
       snl_design('{"players":{"players":4,"again":6},"mean_rounds":12}', snl_random(10, 8, 8, 1));
