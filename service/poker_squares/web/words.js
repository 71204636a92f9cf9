// The game's things, as a player reads or hears them.

const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const LONGEST_NAME = 32;

export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** `two_pair` as "Two pair". It suits ids that this client has never seen, too. */
export const label = (id) => capitalise(id.replaceAll("_", " "));

export const handName = (hand) => (hand === "high_card" ? "No hand" : label(hand));
export const cardName = (code) => `${RANKS[code[0]] ?? code[0]} of ${SUITS[code[1]]}`;
export const squareName = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const signed = (n) => (n < 0 ? `−${-n}` : n > 0 ? `+${n}` : "0");
export const lineName = (line) =>
  `${label(line.kind)} ${line.index + 1}: ${handName(line.hand)}, ${count(line.points, "point")}`;

export const dailyDate = (challengeId) => challengeId?.match(/^daily-.*(\d{4}-\d\d-\d\d)$/)?.[1] ?? null;

export const modeName = (game) => (dailyDate(game.challenge_id) ? "Daily" : label(game.mode));

export const verdict = (game) => (game.won ? "Won" : game.grade && label(game.grade));

/** A daily's date is the operator's, so it is not moved into the player's time zone. */
export function dayName(date) {
  const part = (options) => new Date(date).toLocaleDateString(undefined, { ...options, timeZone: "UTC" });
  return `${part({ weekday: "long" })} ${part({ day: "numeric", month: "long", year: "numeric" }).replaceAll(" ", "\u00a0")}`;
}

export function timeName(time) {
  return new Date(time).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function countdown(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
