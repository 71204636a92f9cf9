// The dates in ids, such as `daily-english-2030-06-12` and `american:2030-W24`.
//
// They are dates of the operator's calendar, so they are worked on in UTC and never moved into the player's zone.

export const DAY_MS = 86_400_000;
const DATED = /(\d{4})-(?:W(\d\d)|(\d\d)(?:-(\d\d))?)$/;
// A cup's own id may end in a date too, so the start of the id has to be looked at.
const PERIODIC = /^(challenge:daily-.+-|(?!challenge:|series:)[^:]+:)\d{4}-/;

export interface Period {
  kind: "day" | "week" | "month";
  first: Date;
}

/** Returns a daily's date, or null for any other challenge. */
export const dailyDate = (challengeId: string | null): string | null =>
  /^daily-.*(\d{4}-\d\d-\d\d)$/.exec(challengeId ?? "")?.[1] ?? null;

/** Returns the day, week or month of a board, or null if it has none. */
export function periodOf(boardId: string): Period | null {
  return PERIODIC.test(boardId) ? periodNamed(boardId) : null;
}

/** Returns the period whose name, such as `2030-W24`, ends `text`. */
export function periodNamed(text: string): Period | null {
  const found = DATED.exec(text);
  if (!found) return null;
  const [year = 0, week, month = 0, day] = found.slice(1).map(Number);
  // The first week of a year is the one with 4 January in it.
  if (week)
    return { kind: "week", first: daysAfter(mondayOf(new Date(Date.UTC(year, 0, 4))), 7 * (week - 1)) };
  return { kind: day ? "day" : "month", first: new Date(Date.UTC(year, month - 1, day || 1)) };
}

/** Returns the id of the same board, `steps` periods later. */
export function boardAfter(boardId: string, { kind, first }: Period, steps: number): string {
  const name = {
    day: () => isoDate(daysAfter(first, steps)),
    week: () => isoWeek(daysAfter(first, 7 * steps)),
    month: () => isoDate(new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + steps))).slice(0, 7),
  }[kind]();
  return boardId.replace(DATED, name);
}

export const daysAfter = (date: Date, days: number): Date => new Date(date.getTime() + days * DAY_MS);

function isoWeek(monday: Date): string {
  // A week belongs to the year of its Thursday.
  const thursday = daysAfter(monday, 3);
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

const mondayOf = (date: Date) => daysAfter(date, -((date.getUTCDay() + 6) % 7));
const isoDate = (date: Date) => date.toISOString().slice(0, 10);
