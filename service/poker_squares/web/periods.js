// The day, ISO week or month that ends a board's id, as in `american:2030-W24`. Its dates are the operator's, so
// they are worked on in UTC and never moved into the player's time zone.

import { dayName } from "./words.js";

const DAY_MS = 86_400_000;
const DATED = /(\d{4})-(?:W(\d\d)|(\d\d)(?:-(\d\d))?)$/;
// A cup's own id may end in a date too.
const PERIODIC = /^(challenge:daily-.+-|(?!challenge:|series:)[^:]+:)\d{4}-/;

/** @typedef {{ kind: "day" | "week" | "month", first: Date }} Period */

/**
 * @param {string} boardId
 * @returns {Period | null}
 */
export function periodOf(boardId) {
  const found = PERIODIC.test(boardId) && DATED.exec(boardId);
  if (!found) return null;
  const [year, week, month, day] = found.slice(1).map(Number);
  // The first week is the one with 4 January in it.
  if (week)
    return { kind: "week", first: daysAfter(mondayOf(new Date(Date.UTC(year, 0, 4))), 7 * (week - 1)) };
  return { kind: day ? "day" : "month", first: new Date(Date.UTC(year, month - 1, day || 1)) };
}

/**
 * The id of the same board, that many periods later.
 * @param {string} boardId
 * @param {Period} period
 * @param {number} steps
 */
export function boardAfter(boardId, { kind, first }, steps) {
  const name = {
    day: () => isoDate(daysAfter(first, steps)),
    week: () => isoWeek(daysAfter(first, 7 * steps)),
    month: () => isoDate(new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + steps))).slice(0, 7),
  }[kind]();
  return boardId.replace(DATED, name);
}

/** @param {Period} period */
export function periodName({ kind, first }) {
  if (kind === "day") return dayName(isoDate(first));
  const format = new Intl.DateTimeFormat(undefined, {
    ...(kind === "week" && { day: "numeric" }),
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  return kind === "week" ? format.formatRange(first, daysAfter(first, 6)) : format.format(first);
}

/**
 * A week belongs to the year of its Thursday.
 * @param {Date} monday
 */
function isoWeek(monday) {
  const thursday = daysAfter(monday, 3);
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** @type {(date: Date, days: number) => Date} */
const daysAfter = (date, days) => new Date(date.getTime() + days * DAY_MS);

/** @param {Date} date */
const mondayOf = (date) => daysAfter(date, -((date.getUTCDay() + 6) % 7));

/** @param {Date} date */
const isoDate = (date) => date.toISOString().slice(0, 10);
