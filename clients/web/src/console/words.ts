// The console is in English, and shows the server's own words, which are written for an operator.

/** Returns a number with its noun, such as "1 card" or "1,200 cards". */
export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** Returns an id as a name, such as "Two pair" for `two_pair`. */
export const label = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");

export const oddsName = (odds: number): string =>
  odds >= 1e12 ? "over a trillion" : odds.toLocaleString("en", { maximumSignificantDigits: 2 });
