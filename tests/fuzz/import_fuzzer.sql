-- The importer's samples, and a little JSONB and UTF-16.
CREATE TABLE seeds AS
WITH RECURSIVE cut(input, rest) AS (
  SELECT NULL, CAST(readfile('tests/sql/import_samples.txt') AS TEXT)
  UNION ALL
  SELECT substr(rest, 1, instr(rest, char(10) || '==> ')),
         substr(rest, instr(rest, char(10) || '=== ') + 5)
  FROM cut WHERE instr(rest, char(10) || '=== ')
)
SELECT substr(input, instr(input, char(10)) + 1) AS input FROM cut WHERE input IS NOT NULL
UNION ALL VALUES (x'CC134773697A651339576A756D70735B4B13321338'), (x'FFFE3200200039003900');
