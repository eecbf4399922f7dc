-- The picture of the recipe "Design a board and print it".
CREATE TEMP VIEW picture AS SELECT snl_svg(snl_design(
  '{"columns":6, "rows":12, "players":4, "mean_turns":60, "free":[15,28,46,57]}'), NULL,
  json_object('route', false,
    'labels', json_object('15', 'Quiz', '28', 'Quiz', '46', 'Quiz', '57', 'Quiz'))) AS svg;
