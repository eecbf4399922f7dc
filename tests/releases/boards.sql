-- What a release's database holds besides sql/schema.sql and sql/samples.sql.
INSERT INTO boards (name, board) VALUES
-- The forms.
('one square', '[[-1]]'),
('nulls and strings', '[[null,"1",-1],[-1,9.0,null],[-1,-1,5,]]'),
('grid in an object', '{"board":[[-1,-1,-1],[-1,2,-1],[-1,7,-1]],"die":2}'),
('spellings', '{"Board-Size":30, "LADDER":{"3":22}, "chutes":[[27,1],{"top":17,"bottom":4}]}'),
('size assumed', '{"snakes":[{"start":97,"end":8}],"ladders":[{"from":1,"to":40}]}'),
('dimensions', '{"goal":12,"width":4,"height":3,"jumps":[[2,11],[9,9],[12,3],[5,12]]}'),
('comments', char(65279) || '/* a */ {"cells":9, // b' || char(133, 160) || '"jumps":{"4":8},}'),
('escapes', '{"squ\u0061res":8,"jumps":{"\u0033":7},"name":"\ud83d\udc0d"}'),
-- The rules.
('chain', '{"squares":20,"chain":true,"jumps":{"3":8,"8":15,"15":11,"18":3}}'),
('no chain', '{"squares":20,"jumps":{"3":8,"8":15,"15":11,"18":3}}'),
('loaded die', '{"squares":14,"die":[1,1,2,5],"overshoot":"win","start":0,"jumps":{"9":0}}'),
('starts finished', '{"squares":5,"start":5,"jumps":[]}'),
('many games', '{"squares":1000,"die":[9,10,11],"jumps":[[500,3]]}'),
-- Keys that have no effect, and so must never gain one.
('turns ignored', '{"squares":20,"jumps":{"4":13,"17":2},"players":3,"again":6,"third":"cancel",
                    "enter":[1,6],"enter_on":4,"lose_turn":[5,6]}'),
('sizes ignored', '{"squares":20,"jumps":{"4":13},"total_tiles":30,"numSquares":40,"winTile":15,
                    "num_of_rows":9,"width":640,"height":480}'),
('no size but ignored ones', '{"jumps":{"4":95},"total_tiles":120,"config":{"size":144}}'),
('jumps ignored', '{"squares":20,"snakes":[[17,2]],"ladders":[],"portals":{"2":19},
                    "snakesAndLadders":[[3,20]],"boards":[{"squares":9,"jumps":[]}]}'),
('rules ignored', '{"squares":9,"jumps":[],"start":2,"startPosition":0,"die":3,"numDice":2,
                    "bounce":true,"exact_finish":false,"style":"tidy"}'),
('one ordinary die', '{"squares":9,"jumps":[{"from":2,"to":6,"colour":"red","head":3}],
                       "dice":6,"dice_count":1,"diceSides":6}'),
-- Text in a BLOB. The first is as long as its first byte would announce in JSONB.
('blob like JSONB', CAST('[[-1]]' AS BLOB)),
('blob grid', CAST('[[-1,-1,-1],[-1,-1,-1],[-1,8,-1]]' AS BLOB)),
('blob object', CAST('{"squares":12,"jumps":{"2":9}}' AS BLOB)),
('blob from Windows', CAST(char(65279, 13, 10) || '{"size":7,"jumps":[]}' || char(13, 10) AS BLOB)),
('blob with a comment', CAST('// a' || char(10) || ' [[-1,-1],[-1,4]]' AS BLOB)),
-- JSONB, which the recording shell may be too old to make.
('JSONB grid', x'CB0D6B232D31232D315B232D311334'),
('JSONB object', x'CC1577737175617265731339576A756D70734C17321338'),
-- Keys that only look as if they spoke of the dice or the start.
('harmless look-alikes', '{"squares":9,"jumps":[],"indices":[1,2],"started_at":"noon"}'),
('game file', '{"name":"Class 4B","squares":36,"snakes":{"33":20},
                "snl":{"players":{"players":4,"again":6},"picture":{"labels":{"13":"Sing"}}}}');

-- Wherever a schema can keep a result. Errors and pictures may change, so they suit no index.
CREATE INDEX boards_by_form ON boards (snl_json(board));
CREATE INDEX boards_by_small_die ON boards (snl_min_moves(board, '{"die":2}'))
  WHERE snl_valid(board, '{"start":9}');

CREATE TABLE dealt (
  side INTEGER, snakes INTEGER, ladders INTEGER, seed INTEGER,
  board  TEXT    AS (snl_random(side, snakes, ladders, seed)) STORED,
  grid   TEXT    AS (snl_grid(snl_random(side, snakes, ladders, seed))) VIRTUAL UNIQUE,
  fewest INTEGER AS (snl_min_moves(board)) VIRTUAL,
  CHECK (snl_error(board) IS NULL AND board = snl_random(side, snakes, ladders, seed))
);
CREATE INDEX dealt_by_fewest ON dealt (fewest);
INSERT INTO dealt VALUES (2, 0, 0, 0), (4, 2, 2, 1), (6, 12, 0, -1), (6, 0, 12, 2), (10, 8, 8, 42),
                         (10, 16, 17, 9223372036854775807), (15, 20, 20, -9223372036854775808);

CREATE TABLE styled (
  side INTEGER, snakes INTEGER, ladders INTEGER, seed INTEGER, style TEXT,
  board TEXT AS (snl_random(side, snakes, ladders, seed, style)) STORED,
  CHECK (snl_judge(board, snl_min_moves(board)) = 'correct')
);
WITH recipes AS (VALUES (3, 1, 0, 0), (6, 3, 4, -1), (10, 8, 8, 449), (10, 12, 8, 2), (15, 25, 20, 7))
INSERT INTO styled SELECT r.*, value FROM recipes r, json_each('["plain","tidy","tricky"]');

CREATE TABLE parties (players);
INSERT INTO parties VALUES (1), (4), ('{"players":[0,3,2]}'), ('{"players":2,"again":[5,6]}'),
  ('{"players":2,"again":6,"third":"stop"}'), ('{"players":2,"again":6,"third":"cancel"}'),
  ('{"players":3,"again":6,"third":"restart","enter":[1,6]}'),
  ('{"players":2,"enter":6,"enter_on":2,"lose_turn":[5,7]}'), (0), ('{"players":2,"bump":true}');

CREATE TABLE answers (answer);
INSERT INTO answers VALUES (4), ('4'), (-1), ('[1,2,1,1]'), ('[1,2,1]'), ('[1,2,1,1,1]'),
  ('[1,2,1,2,1]'), ('[1,2,1,7]'), ('1 2 1 1'), (NULL);

CREATE TABLE files (text, squares);
INSERT INTO files VALUES
  ('const snakes = {98: 2}; const ladders = [(3, 40)];', NULL),
  ('from,to' || char(13, 10) || '2,15' || char(13, 10) || '17,13', 36),
  ('{"easy":{"numSquares":20,"portals":[[2,9]]},"hard":{"title":"Up","size":12,"jumps":[9,1]}}', NULL),
  ('[[-1,-1],[-1,4]]' || char(10) || '[[-1,0],[-1,-1]]', NULL),
  ('1 1' || char(10) || '4 60' || char(10) || '99 7', NULL),
  ('no board here', NULL);

CREATE VIEW lengths AS SELECT id, min_moves, mean_moves FROM boards, snl_stats(board);

CREATE TABLE variants (rules);
INSERT INTO variants VALUES ('{}'), ('{"start":0,"die":"2d3"}'), ('{"overshoot":"bounce"}'),
                            (CAST('{"die":[2,4],"overshoot":"win","chain":true}' AS BLOB));

CREATE TABLE refused (board);
INSERT INTO refused VALUES (NULL), (''), (7), (x'ff'), ('[[-1,0],[-1,-1]]'), ('[[-1,-1],[-1]]'),
  ('{"squares":9,"jumps":[[2,10]]}'), ('{"squares":9,"jumps":[],"rules":{"colour":1}}');

-- The release's own samples for snl_import, cut up as the head of their file describes.
CREATE TABLE texts (id INTEGER PRIMARY KEY, title, text, squares);
WITH RECURSIVE cut(sample, rest) AS (
  SELECT NULL, CAST(readfile('tests/sql/import_samples.txt') AS TEXT) || char(10) || '=== '
  UNION ALL
  SELECT substr(rest, 1, instr(rest, char(10) || '=== ')),
         substr(rest, instr(rest, char(10) || '=== ') + 5)
  FROM cut WHERE rest <> ''
), parts AS (
  SELECT substr(sample, 1, instr(sample, char(10)) - 1) AS title,
         substr(substr(sample, 1, instr(sample, char(10) || '==> ')),
                instr(sample, char(10)) + 1) AS text
  FROM cut LIMIT -1 OFFSET 2
)
INSERT INTO texts (title, text, squares)
SELECT title, text, iif(title GLOB '*[0-9])',
  CAST(substr(title, length(rtrim(title, '0123456789)')) + 1) AS INTEGER), NULL)
FROM parts;

-- A later release may read more, so only the rows with a board are kept, and a NULL name is not.
CREATE TABLE text_rows AS
SELECT id, number, name IS NOT NULL AS named
FROM texts t, snl_import(text, t.squares) WHERE board IS NOT NULL;
DELETE FROM texts WHERE id NOT IN (SELECT id FROM text_rows);
