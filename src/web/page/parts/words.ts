// Figures and messages as people read them.

const HUGE = 1e9;

export function number(value: number | null, decimals = 0): string {
  if (value === null) {
    return "—";
  }
  return Math.abs(value) >= HUGE
    ? value.toExponential(2)
    : value.toLocaleString("en", {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      });
}

export const signed = (value: number, decimals = 0): string =>
  value.toLocaleString("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: "exceptZero",
  });

/** Rounding must not turn "almost never" into never, or "almost always" into always. */
export function percent(share: number): string {
  if (share === 0 || share === 1) {
    return `${100 * share}%`;
  }
  return share < 0.001 ? "<0.1%" : share > 0.999 ? ">99.9%" : `${number(100 * share, 1)}%`;
}

export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const sizeOf = ({ squares, jumps }: { squares: number; jumps: object }): string =>
  `${counted(squares, "square")}, ${counted(Object.keys(jumps).length, "jump")}`;

export const listed = (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const PLACES: Record<string, string> = {
  start: "the start",
  labels: "the label",
  again: "rolling again",
  enter: "the roll to begin",
  enter_on: "the square to begin on",
  lose_turn: "missing a turn",
  route: "the rolls that are drawn",
  shade: "the shade",
};

/** A message of snl's, for one who typed no JSON: its place is put in words, or left out. */
export function plain(message: string): string {
  const sentence = message
    .replace(/^snl_\w+: /, "")
    .replace(/^(?:\w+ )?\$\.(\w+)(?:\.(\d+))?\S*: /, (_, key: string, square?: string) =>
      PLACES[key] ? `${PLACES[key]}${square ? ` on ${square}` : ""}: ` : "",
    )
    .replace(/, which "chain" would follow.*/, " that a token would follow for ever")
    .replace(/ is not a die; .*/, " is not a number of faces; use 1 or more")
    .replace(/\[([\d,]+)\]/, (_, list: string) => list.replaceAll(",", ", "));
  return `${capitalised(sentence)}.`;
}
