-- A table that takes only valid boards and keeps each one's fewest moves, indexed.
-- Load snl before writing to it. Any table or view boards(id, name, board) suits the reports.
-- A TEXT column stores a BLOB as it is, so a board may be JSONB.
CREATE TABLE IF NOT EXISTS boards (
  id    INTEGER PRIMARY KEY,
  name  TEXT,
  board TEXT NOT NULL CONSTRAINT board_is_valid CHECK (snl_valid(board)),
  -- -1 if the board cannot be finished. SQLite computes this before the CHECK, so without the CASE
  -- a bad row would abort an INSERT OR IGNORE.
  fewest_moves INTEGER
    GENERATED ALWAYS AS (CASE WHEN snl_valid(board) THEN snl_min_moves(board) END) STORED
);

CREATE INDEX IF NOT EXISTS boards_by_fewest_moves ON boards (fewest_moves);
