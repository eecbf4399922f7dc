-- Gives every function and table each kind of argument list that some of them take.
CREATE TABLE seeds AS
WITH RECURSIVE
choices(choice) AS (
  SELECT 1 UNION ALL SELECT choice + 1 FROM choices
  LIMIT (SELECT count(*) FROM (SELECT name FROM pragma_function_list UNION ALL
                               SELECT name FROM pragma_module_list) WHERE name GLOB 'snl_*')),
boards(grid, list) AS (VALUES (
  '[[-1,-1,-1],[-1,9,-1],[-1,-1,1]]', '{"size":14,"snakes":[[11,4]],"ladders":{"3":9},"x":1}')),
calls(text) AS (
  SELECT '#2|' || grid FROM boards UNION ALL
  SELECT '~3.5|@' || list || '|{"die":[1,2],"overshoot":"win","chain":true}|#0' FROM boards UNION ALL
  SELECT '4|' || list || '|[2,6,3]|@{"start":0,"overshoot":"bounce"}' FROM boards UNION ALL
  SELECT '|' || grid || '|#2|{"die":"2d2"}' FROM boards UNION ALL
  SELECT '#1|' || list || '|{"players":[1,5],"again":6,"third":"cancel","enter":[1,6],'
         || '"enter_on":2,"lose_turn":[7]}' FROM boards UNION ALL
  -- {"size":9,"jumps":[[2,8]]} in JSONB.
  SELECT '#1|@' || x'cc134773697a651339576a756d70735b4b13321338' UNION ALL
  VALUES ('#1|const snakes = {16: 6}; ladders = [(3, 12)]|#20'),
         ('#1|from,to' || char(10) || '3 -> 12' || char(10) || '16;6|20'),
         ('|{"rows":4,"free":[7],"mean_rounds":14}'),
         ('|#5|#2|3|~7|tidy'),
         ('|#6|#5|#4|#-1|tricky'))
SELECT char(choice, 1 + choice % 9) || text AS input FROM choices, calls;
