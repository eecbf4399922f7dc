// What the page says of a game's rules: on its picture, and beside its figures.
import type { Given } from "../sql/protocol";
import { listed } from "../parts/words";
import { type Game, jumpsOf, kindOf, lengthOf, LONGEST, type Turns } from "./game";

export const THIRD_ROLL = {
  stop: "is not moved, and ends the turn",
  cancel: "undoes the whole turn",
  restart: "sends you back to the start",
};

/**
 * Names a rule about turns that changes what a roll does, if there is one. Only snl_game, snl_seats
 * and snl_rounds know the rules about turns, so under such a rule the other functions would give
 * the wrong route and the wrong counts of moves.
 */
export function ruleThatChangesRolls({ enter, third }: Turns): string | undefined {
  return enter ? "the roll to begin" : third && "the rule for a third roll";
}

export const cannotHonour = (what: string, rule: string): string =>
  `${what} cannot be shown, because ${rule} changes what a roll does.`;

const any = (numbers: number[]): string => listed(numbers.map(String), "disjunction");

/**
 * Returns the caption with the rules about turns added, or undefined if they must be left out.
 * snl_svg itself states only the board's own rules below the picture. It states none if the user
 * has a caption and has labelled the start and the finish, since those may be in another language.
 */
function captionWithRules({ board, caption, labels, turns }: Game): string | undefined {
  const { again, third, enter, enter_on, lose_turn } = turns;
  const rules = [
    again && `A roll of ${any(again)} rolls again.`,
    third && `The third in one turn ${THIRD_ROLL[third]}.`,
    enter &&
      `Roll ${any(enter)} to begin${enter_on === undefined ? "" : `, on square ${enter_on}`}.`,
    lose_turn?.length && `Miss a turn on ${any(lose_turn)}.`,
  ];
  const whole = `${caption}\n${rules.filter(Boolean).join(" ")}`.trim();
  if (board.start in labels && board.squares in labels) {
    return caption.trim() || !whole ? caption : undefined;
  }
  return lengthOf(whole) <= LONGEST.caption ? whole : undefined;
}

/** The game as queries read it. `words` are options for snl_svg. */
export function asGiven(game: Game): Given {
  const { board, turns, title, labels, shade } = game;
  const caption = captionWithRules(game) ?? game.caption;
  const route = ruleThatChangesRolls(turns) ? false : game.route;
  return {
    board: JSON.stringify(board),
    turns: JSON.stringify(turns),
    words: JSON.stringify({ title, caption, labels, route, shade }),
  };
}

function idleStart({ board: { start, jumps }, turns }: Game): string | false {
  const to = jumps[start];
  return (
    to !== undefined &&
    turns.enter_on !== start &&
    `The ${kindOf(start, to)} on square ${start} does nothing at the start: a token must land there.` +
      (start === 1 ? " Under Rules, you can start on square 0." : "")
  );
}

function idlePenalties({ board, turns: { lose_turn = [] } }: Game): (string | false)[] {
  // Without `chain`, a token stays where a jump leaves it, even on the start of another.
  const ends = new Set(board.chain ? [] : jumpsOf(board).map(([, to]) => to));
  const passed = lose_turn.filter((square) => square in board.jumps && !ends.has(square));
  return [
    passed.length > 0 &&
      `Nobody misses a turn on ${any(passed)}: a snake or ladder takes them away first.`,
    lose_turn.includes(board.squares) &&
      !passed.includes(board.squares) &&
      `Nobody misses a turn on ${board.squares}: it is the finish.`,
  ];
}

/** Gives a warning for each part of a valid game that does not do what it seems to. */
export function surprisesIn(game: Game): string[] {
  return [
    idleStart(game),
    ...idlePenalties(game),
    captionWithRules(game) === undefined &&
      (game.caption.trim()
        ? "The picture has no room below it to state the rules about turns."
        : "You have named the start and the finish, so write the rules below the board too."),
  ].filter((sentence) => sentence !== false);
}
