// The console is in English, and its words are those of a club's volunteer.

import { ENGLISH_SOURCE } from "../i18n/english";
import { Words } from "../i18n/words";
import { dailyDate, DAY_MS } from "../model/calendar";
import type { Challenge } from "../model/types";

/** An operator may be in another zone than the server or the players, so every time says which it is in. */
class ConsoleWords extends Words {
  override time(moment: string | number): string {
    const format = new Intl.DateTimeFormat(this.locale, { timeZoneName: "short" });
    const zone = format.formatToParts(new Date(moment)).find(({ type }) => type === "timeZoneName");
    return `${super.time(moment)} ${zone?.value}`;
  }

  /** Both tables' dailies stand side by side here, so a daily's name has its table. */
  override challenge(challenge: Challenge): string {
    const date = dailyDate(challenge.id);
    return date ? `Daily ${label(challenge.table)}, ${this.day(date)}` : challenge.name;
  }
}

export const CONSOLE_WORDS = new ConsoleWords("en", [ENGLISH_SOURCE]);

/** Returns a number with its noun, such as "1 card" or "1,200 cards". */
export const count = (number: number, noun: string, plural = `${noun}s`): string =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

/** Returns an id as a name, such as "Two pair" for `two_pair`. */
export const label = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");

export const quoted = (name: string): string => `“${name}”`;

export const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (number: number): string =>
  number.toLocaleString("en") +
  (ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(number)] ?? "th");

const UNITS = [
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** Returns a length of time in the largest unit that suits it, such as "3 days". */
export function duration(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => milliseconds >= 2 * each) ?? ["second", 1000];
  return count(Math.round(milliseconds / size), unit);
}

/** Returns a zone such as `America/New_York` as "New York time". */
export const zoneName = (zone: string): string =>
  zone.includes("/") ? `${zone.replace(/.*\//, "").replaceAll("_", " ")} time` : zone;

export const oddsName = (odds: number): string =>
  odds >= 1e12 ? "over a trillion" : odds.toLocaleString("en", { maximumSignificantDigits: 2 });
