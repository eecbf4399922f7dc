-- Each key of a brief, for new boards and for some of the seeded boards.
CREATE TABLE seeds AS
WITH boards(header) AS (VALUES ('A0'), ('D1'), ('E1'), ('F2'), ('R7'), ('k3'), ('m4'), ('z9')),
briefs(text) AS (VALUES
  ('{}'),
  ('{"rows":5,"columns":6,"snakes":3,"ladders":2,"mean_rounds":12.5,"seed":12345678901}'),
  ('{"free":[2,3,5],"players":3,"mean_turns":20}'),
  ('{"rules":{"die":"2d3","start":0,"overshoot":"bounce","chain":true},"mean_rounds":9}'),
  ('{"players":{"players":[0,2],"again":1,"third":"cancel","enter":[1,2],"lose_turn":[3]}}'),
  -- {"players":2} in JSONB.
  (x'ac77706c61796572731332'))
SELECT header || text AS input FROM boards, briefs;
