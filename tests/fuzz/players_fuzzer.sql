-- Each form of `players`, on a few of the seeded games.
CREATE TABLE seeds AS
WITH games(header) AS (VALUES ('D1'), ('E1'), ('F2'), ('R7'), ('k3'), ('z9')),
arguments(text) AS (VALUES
  ('3'),
  ('{"players":2,"again":2}'),
  ('{"players":[0,2,1],"again":[1,2],"third":"restart","enter":2}'),
  ('{"players":4,"again":[1],"third":"cancel","enter":[1,2],"enter_on":0,"lose_turn":[2,3]}'),
  -- {"players":2} in JSONB.
  (x'ac77706c61796572731332'))
SELECT header || text AS input FROM games, arguments;
