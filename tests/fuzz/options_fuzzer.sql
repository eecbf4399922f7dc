-- Each option, on a few of the seeded games.
CREATE TABLE seeds AS
WITH games(header) AS (VALUES ('D1'), ('E1'), ('F2'), ('R7'), ('k3'), ('z9')),
arguments(text) AS (VALUES
  ('{"route":[1,2,1,1,2,2,2,1,1,1,1,2],"title":"Tom & <b>Ann"}'),
  ('{"route":false,"caption":"Roll a six.\n蛇梯棋。 נחשים וסולמות"}'),
  ('{"labels":{"1":"Miss a go","2":"Donaudampfschifffahrt \ud83c\udfb2"}}'),
  ('{"shade":{"0":null,"1":-2.5e-7,"2":1234.5}}'),
  -- {"title":"a\n","shade":{"1":.5,"2":0x1F}} in JSONB.
  (x'cc1e577469746c6538615c6e577368616465cc0c1731262e3517324430783146'))
SELECT header || text AS input FROM games, arguments;
