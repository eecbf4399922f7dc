-- Grids and lists in several layouts, as text and as JSONB, which the system's SQLite may not write.
CREATE TABLE seeds(input);
INSERT INTO seeds VALUES
  (snl_random(9, 9, 9, 1)),
  (snl_grid(snl_random(12, 20, 20, 3))),
  (replace(snl_grid(snl_random(7, 6, 6, 4)), ',', ',' || char(10, 32, 32))),
  ('[[-1, 9, -1], [-1, -1, 2], [7, -1, -1]]'),
  (x'cb1b8b232d311339232d318b232d31232d3113328b1337232d31232d31'),
  ('{"grid": [[-1, 2], [-1, 3]], "die": "2d6"}'),
  (x'cc1b4767726964cb0c5b232d3113325b232d3113333764696537326436'),
  ('{"squares": 200, "jumps": [[3, 14], [50, 106], [199, 8]]}'),
  (x'cc29777371756172657333323030576a756d7073cb155b13332331347b233530333130366b333139391338'),
  ('{"size": 99, "snakes": {"16": 6, "47": 26, "9": 1}}'),
  (x'cc204773697a6523393967736e616b6573cc0f273136133627343723323617391331'),
  ('{"squares": 30, "ladders": [{"top": 9, "bottom": 2}, {"top": 21, "bottom": 13}]}'),
  (x'cc397773717561726573233330776c616464657273cb24cc0f37746f70133967626f74746f6d1332cc1137746f7023323167626f74746f6d233133');
