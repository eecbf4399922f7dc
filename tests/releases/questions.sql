-- What a release is asked about its database. A blank line ends a question, and the writes are
-- undone. The wording of errors and the look of pictures may change, so they are never selected.
SELECT id, name, typeof(board), fewest_moves, snl_min_moves(board), snl_valid(board),
       snl_error(board), snl_json(board) FROM boards ORDER BY id;

SELECT id, s.* FROM boards, snl_stats(board) s ORDER BY id;

SELECT id, p.* FROM boards, snl_path(board) p WHERE move <= 8 ORDER BY id, move;

SELECT id, j.* FROM boards, snl_jumps(board) j ORDER BY id, from_square;

SELECT id, s.* FROM boards, snl_squares(board) s
WHERE name IN ('pit', 'wall', 'chain', 'loaded die', 'dimensions', 'one square') ORDER BY id, square;

SELECT id, count(*), sum(grid_row * square), sum(grid_col * square), sum(jump_to),
       sum(moves_from_start), sum(moves_to_finish), sum(finish_probability), sum(mean_moves),
       sum(mean_visits) FROM boards, snl_squares(board) GROUP BY id;

SELECT id, d.* FROM boards, snl_distribution(board) d WHERE moves <= fewest_moves + 1
ORDER BY id, moves;

SELECT id, count(*), max(cumulative) FROM boards, snl_distribution(board)
WHERE name <> 'many games' GROUP BY id;

SELECT id, p.* FROM boards, snl_play(board, '[2,5,5,6,2,4,6,6]') p
WHERE name IN ('classic', 'two dice', 'chain', 'no chain', 'turns ignored', 'blob object')
ORDER BY id, move;

SELECT v.rowid, snl_valid(board, rules), snl_error(board, rules), snl_min_moves(board, rules),
       snl_json(board, rules), s.*,
       (SELECT group_concat(roll) FROM snl_path(board, rules)) AS path,
       (SELECT group_concat(to_square) FROM snl_play(board, '[2,4,4,2,4,4]', rules)) AS play,
       (SELECT max(moves) FROM snl_distribution(board, rules)) AS distribution,
       (SELECT sum(mean_moves) FROM snl_squares(board, rules)) AS squares,
       (SELECT sum(mean_uses + mean_moves_without) FROM snl_jumps(board, rules)) AS jumps
FROM boards, variants v, snl_stats(board, rules) s WHERE name IN ('classic', 'no chain')
ORDER BY id, v.rowid;

SELECT snl_board, snl_rolls, snl_rules, landed FROM snl_play
WHERE snl_board = '[[-1,-1],[-1,-1]]' AND snl_rolls = '[2]' AND snl_rules = '{"start":0}';

SELECT id, snl_grid(board) FROM boards
WHERE name IN ('leetcode', 'wall', 'nulls and strings', 'comments', 'blob like JSONB') ORDER BY id;

SELECT snl_grid(board) FROM boards WHERE name = 'classic';

SELECT *, snl_random(side, snakes, ladders, seed) = board AS same FROM dealt ORDER BY rowid;

SELECT snl_random(3, 2, 2, 1);

SELECT *, snl_random(side, snakes, ladders, seed, style) = board AS same FROM styled ORDER BY rowid;

SELECT id, p.rowid, status, typeof(error), g.players, finish_probability, mean_rounds, median_rounds,
       p90_rounds, p99_rounds, mean_turns, mean_rounds_for_all
FROM boards, parties p, snl_game(board, p.players) g
WHERE name IN ('classic', 'pit', 'wall') ORDER BY id, p.rowid;

SELECT g.* FROM boards, variants v, snl_game(board, 2, rules) g WHERE name = 'classic'
ORDER BY v.rowid;

SELECT id, p.rowid, s.* FROM boards, (SELECT rowid, * FROM parties LIMIT 8) p, snl_seats(board, players) s
WHERE name IN ('classic', 'pit') ORDER BY id, p.rowid, seat;

SELECT id, p.* FROM boards, snl_positions(board, 5, '{"die":4}') p
WHERE name IN ('leetcode', 'pit', 'wall') ORDER BY id, square;

SELECT id, p.rowid, r.* FROM boards, (SELECT rowid, * FROM parties LIMIT 8) p, snl_rounds(board, players) r
WHERE name IN ('classic', 'pit') AND rounds <= 9 ORDER BY id, p.rowid, rounds;

SELECT snl_svg(board, NULL, '{"route":false}') = snl_svg(board, NULL, 0),
       snl_svg(board, NULL, '{"title":"Ab", "caption":"Cd", "labels":{"13":"Ef"}, "route":[1,2],
                              "shade":{"0":1, "2":0.5, "3":null}}') GLOB '*Ab*',
       snl_text(board, NULL, '{"labels":{"13":"Ef"}}') GLOB '*Ef*'
FROM boards WHERE name = 'classic';

SELECT id, a.rowid, snl_judge(board, answer), snl_judge(board, answer, '{"die":2}')
FROM boards, answers a WHERE name IN ('leetcode', 'wall') ORDER BY id, a.rowid;

SELECT snl_csv_safe('=1+1'), snl_csv_safe(' @x'), snl_csv_safe('x;-1'), snl_csv_safe('x'), snl_csv_safe(-1);

-- A later release may design other boards, so only what a brief orders is selected.
CREATE TEMP TABLE designs AS SELECT snl_design('{}') AS usual,
  snl_design('{"rows":12, "columns":6, "snakes":5, "ladders":7, "free":[10,20], "seed":7,
               "rules":{"overshoot":"win"}, "players":{"players":4,"again":6}, "mean_turns":48}') AS made,
  snl_design('{"players":4, "mean_rounds":17}', board) AS tuned, board
FROM boards WHERE name = 'classic';
SELECT json_remove(design, '$.jumps') AS rules, snakes, ladders, finish_probability
FROM (SELECT usual AS design FROM designs UNION ALL SELECT made FROM designs
      UNION ALL SELECT tuned FROM designs), snl_stats(design);
SELECT abs(m.mean_turns - 48) <= 0.48 AS made_fits, abs(t.mean_rounds - 17) <= 0.17 AS tuned_fits,
       (SELECT count(*) FROM snl_jumps(made) WHERE 10 IN (from_square, to_square)) AS on_free,
       snl_design('{}', board) = snl_json(board) AS stays
FROM designs, snl_game(made, '{"players":4,"again":6}') m, snl_game(tuned, 4) t;
DROP TABLE designs;

SELECT snl_design('{"rows":9}', '[[-1]]');

SELECT id, typeof(snl_warning(board)) FROM boards ORDER BY id;

SELECT f.rowid, number, line, name, board, typeof(error)
FROM files f, snl_import(text, f.squares) ORDER BY f.rowid, number;

SELECT title, number, line, iif(named, name, NULL) AS name, board
FROM texts t, snl_import(text, t.squares) JOIN text_rows USING (id, number) ORDER BY id, number;

SELECT * FROM snl_import('[[-1]]');

SELECT count(*), min(snl_svg(board) LIKE '%<svg%</svg>%'), min(snl_text(board) GLOB '*1*'),
       max(snl_svg(board, '{}', 1) <> snl_svg(board, NULL, 0)),
       max(snl_text(board, '{}', 1) <> snl_text(board, NULL, 0)),
       min(snl_svg(board) = snl_svg(board, NULL, 1) AND snl_text(board) = snl_text(board, NULL, 1)),
       snl_version() GLOB '[0-9]*.[0-9]*.[0-9]*' FROM boards;

SELECT r.rowid, snl_valid(board), typeof(snl_error(board)), status, typeof(error), squares, min_moves
FROM refused r, snl_stats(board) ORDER BY r.rowid;

SELECT snl_min_moves(NULL), snl_json(NULL), snl_grid(NULL), snl_random(4, 1, 1, NULL), snl_svg(NULL),
       snl_text(NULL), (SELECT count(*) FROM snl_path(NULL)), (SELECT count(*) FROM snl_jumps(NULL)),
       (SELECT count(*) FROM snl_play('[[-1]]', NULL)), (SELECT count(*) FROM snl_squares(NULL)),
       (SELECT count(*) FROM snl_distribution(NULL));

SELECT snl_min_moves('[[-1,0],[-1,-1]]');

SELECT * FROM snl_play('[[-1,-1],[-1,-1]]', '[7]');

SELECT * FROM lengths WHERE id <= 5 ORDER BY id;

SELECT count(*) FROM boards a, boards b INDEXED BY boards_by_form
WHERE snl_json(b.board) = snl_json(a.board);

BEGIN;
INSERT OR IGNORE INTO boards (board) SELECT board FROM refused UNION ALL SELECT grid FROM dealt;
UPDATE boards SET board = snl_json(board);
DELETE FROM dealt WHERE fewest < 4;
SELECT count(*), sum(fewest_moves), (SELECT count(*) FROM dealt) FROM boards;
PRAGMA integrity_check;
ROLLBACK;
