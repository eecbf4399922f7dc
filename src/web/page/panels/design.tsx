// The Design tab, which asks snl for a board of a chosen length.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { whole } from "../game/changes";
import { fromTheStart, inMinutes, madeAnew, tuned } from "../game/design";
import { type Board, type Game, jumpInWords, jumpsOf, kindOf, playersIn } from "../game/game";
import { editSlowly, game, given } from "../game/store";
import { Answer } from "../parts/answer";
import { Form } from "../parts/controls";
import { Card } from "../parts/layout";
import { capitalised, counted } from "../parts/words";
import { figures } from "../sql/connections";
import { useQuery } from "../sql/query";
import { lastTuning, movedJumps, tab } from "../view";

const [MINUTES, SECONDS] = ["Minutes", "Seconds a turn"];
const FIRST = { [MINUTES]: "10", [SECONDS]: "15" };

/** Reads a number whose fraction may follow a point or a comma. Any other text gives 0. */
function decimal(text: string): number {
  const digits = text.normalize("NFKC").trim();
  return /^\d*([.,]\d\d?)?$|^\d*\.\d+$/.test(digits) ? Number(digits.replace(",", ".")) : 0;
}

function positive(text: string, unit: string): number {
  if (!decimal(text)) {
    throw new Error(text.trim() ? `“${text}” is not a number of ${unit}` : `type the ${unit}`);
  }
  return decimal(text);
}

const ifGiven = <Value,>(text: string, read: (text: string) => Value): Value | undefined =>
  text.trim() ? read(text) : undefined;

/** The jumps of `board` that `other` lacks, the snakes first. */
const jumpsOnlyIn = (board: Board, other: Board): [number, number][] =>
  jumpsOf(board)
    .filter(([from, to]) => other.jumps[from] !== to)
    .sort((a, b) => kindOf(...b).localeCompare(kindOf(...a)));

function PresentLength({ turnSeconds }: { turnSeconds: number }): VNode {
  const { turns } = game.value;
  const query = useQuery<{ mean_turns: number | null; finish_probability: number | null }>(
    figures,
    "SELECT mean_turns, finish_probability FROM current_game, snl_game(board, turns)",
    { board: given.value.board, turns: JSON.stringify(fromTheStart(turns)) },
  );
  return (
    <Answer query={query}>
      {([row]) => (
        <p>
          {row!.finish_probability === 1 && row!.mean_turns !== null
            ? `A game for ${counted(playersIn(turns), "player")} now lasts ${inMinutes(row!.mean_turns, turnSeconds)} on average.`
            : "A game may now go on for ever, or is too long to work out."}
        </p>
      )}
    </Answer>
  );
}

function Moved(): VNode {
  const moved = movedJumps.value;
  return (
    <div role="status">
      {moved?.length === 0 && <p>Nothing had to move.</p>}
      {moved?.map(({ old, now }) => (
        <p>
          {capitalised(jumpInWords(...old))} now goes from {now[0]} to {now[1]}.
        </p>
      ))}
    </div>
  );
}

export function Design(): VNode {
  const [typed, setTyped] = useState(FIRST);
  const { squares, columns } = game.value.board;
  const turnSeconds = () => positive(typed[SECONDS]!, "seconds");

  async function tune(before: Game): Promise<Game> {
    const minutes = positive(typed[MINUTES]!, "minutes");
    const after = await tuned(before, { minutes, turnSeconds: turnSeconds() });
    const gone = jumpsOnlyIn(before.board, after.board);
    lastTuning.value = {
      of: JSON.stringify([after.board, after.turns]),
      moved: jumpsOnlyIn(after.board, before.board).map((now, i) => ({ old: gone[i]!, now })),
    };
    return after;
  }
  const make = (before: Game, [rows, across, snakes, ladders, minutes]: string[]) =>
    madeAnew(
      before,
      {
        rows: whole(rows!),
        columns: whole(across!),
        snakes: ifGiven(snakes!, whole),
        ladders: ifGiven(ladders!, whole),
      },
      {
        minutes: ifGiven(minutes!, (text) => positive(text, "minutes")),
        turnSeconds: turnSeconds(),
      },
    );
  function note({ name, value }: HTMLInputElement): void {
    setTyped({ ...typed, [name]: value });
    lastTuning.value = undefined;
  }

  const shownSeconds = decimal(typed[SECONDS]!);
  const minutes = typed[MINUTES]!.trim().slice(0, 6) || "so many";
  return (
    <>
      <Card title="Make this board shorter or longer">
        {tab.value === "Design" && shownSeconds > 0 && <PresentLength turnSeconds={shownSeconds} />}
        <div onInput={(event) => note(event.target as HTMLInputElement)}>
          <Form
            action={`Make it last ${minutes} minute${minutes === "1" ? "" : "s"}`}
            fields={FIRST}
            act={() => editSlowly(tune)}
          />
        </div>
        <Moved />
        <p class="aside">
          This moves as few snakes and ladders as it can, and keeps them off the labelled squares.
          The number of players is under Rules.
        </p>
      </Card>
      <Card title="Make a new board">
        <Form
          action="Make one for me"
          fields={{
            Rows: String(Math.ceil(squares / columns)),
            Columns: String(columns),
            Snakes: "",
            Ladders: "",
            "Minutes to play": "",
          }}
          act={(values) => editSlowly((before) => make(before, values))}
        />
        <p class="aside">
          Leave a box empty to let snl choose. This replaces every snake and ladder, and keeps the
          game's rules, players and words. Press it again for another board, or Undo to go back.
        </p>
      </Card>
    </>
  );
}
