import { given } from "../game/store";
import { figures } from "../sql/connections";
import { type Query, useQuery } from "../sql/query";

/** A query about how the game plays. It is not run again when only the words change. */
export function useFigures<Row>(sql: string): Query<Row> {
  const { board, turns } = given.value;
  return useQuery<Row>(figures, sql, { board, turns });
}
