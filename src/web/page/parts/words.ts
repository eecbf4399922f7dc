// Figures and lists as people read them.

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
export function percent(fraction: number): string {
  if (fraction === 0 || fraction === 1) {
    return `${100 * fraction}%`;
  }
  return fraction < 0.001 ? "<0.1%" : fraction > 0.999 ? ">99.9%" : `${number(100 * fraction, 1)}%`;
}

export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const sizeOf = ({ squares, jumps }: { squares: number; jumps: object }): string =>
  `${counted(squares, "square")}, ${counted(Object.keys(jumps).length, "jump")}`;

export const listed = (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
