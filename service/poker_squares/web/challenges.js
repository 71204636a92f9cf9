// A challenge and the player's attempt at it: reading them, and saying where they stand.

import { nullOn } from "./errors.js";
import { periodName } from "./periods.js";
import { knowTables } from "./server.js";
import * as session from "./session.js";
import { count, dailyDate, dayName, label, timeName } from "./words.js";

/** @import { Api, Attempt, Challenge, Entry, Series, Standing } from "./types.js" */

/**
 * @param {Api} api
 * @param {Challenge} challenge
 * @returns {Promise<Attempt>}
 */
export async function readAttempt(api, challenge) {
  await knowTables(api, challenge);
  const game = challenge.game_id ? await api.getGame(challenge.game_id).catch(nullOn("not_found")) : null;
  return { challenge, game };
}

/**
 * The player's entry, or null if they are not on the board.
 * @param {Api} api
 * @param {string} board
 * @returns {Promise<Standing | null>}
 */
export async function readStanding(api, board) {
  const player = session.player();
  if (!player) return null;
  const { entries, total } = await api.getLeaderboard(board, { players: player.id });
  return entries.length ? { ...entries[0], total } : null;
}

/**
 * The top of a board, and after it the player's entry if that is further down.
 * @param {Entry[]} top
 * @param {Standing | null} own
 */
export const withOwn = (top, own) =>
  !own || top.some(({ player }) => player.id === own.player.id) ? top : [...top, own];

/**
 * Whether the player must sign in before they can enter.
 * @param {Challenge} challenge
 */
export function needsSignIn({ verified_only }) {
  const player = session.player();
  return player ? verified_only && !player.verified : verified_only || session.guestsAreOff();
}

/**
 * When the first of these will next open, close, become final or be revealed.
 * @param {Challenge[]} challenges
 */
export function nextChange(...challenges) {
  const times = challenges.map(({ status, opens_at, closes_at, final_at, reveals_at, deal, live }) => {
    if (live && status === "finishing") return Infinity; // Only its last card ends it.
    const time = { upcoming: opens_at, open: closes_at, finishing: final_at }[status];
    return time || deal.seed === null ? Date.parse(time ?? reveals_at) : Infinity;
  });
  return Math.min(...times);
}

/** @param {Challenge} challenge */
export function challengeName({ id, name }) {
  const date = dailyDate(id);
  return date ? dayName(date) : name;
}

/** @param {Challenge} challenge */
export function deadline({ status, opens_at, closes_at, final_at, reveals_at, deal, live }) {
  if (status === "upcoming") return `Opens ${timeName(opens_at)}`;
  if (live && status !== "closed")
    return status === "open" ? `Starts by ${timeName(closes_at)}` : "Being played now";
  if (status === "open") return `Open until ${timeName(closes_at)}`;
  if (status === "finishing") return `Attempts under way count until ${timeName(final_at)}`;
  return deal.seed === null
    ? `Closed, and sealed until ${timeName(reveals_at)}`
    : `Closed ${timeName(final_at)}`;
}

/** @param {Attempt} attempt */
export function progress({ challenge, game, standing }) {
  if (!game) return null;
  if (game.status === "active") {
    const left = `${count(game.cards_left, "card")} left to place`;
    return challenge.status === "closed" ? `${left}, too late to count` : left;
  }
  if (game.status !== "finished") return "You gave up this attempt";
  if (!game.counted) return `You scored ${game.score}, which did not count`;
  const rank = standing ? `, ranked #${standing.rank} of ${standing.total.toLocaleString("en")}` : "";
  return `You scored ${game.score}${rank}`;
}

/** @param {Series} series */
export function seriesName({ id, name, table }) {
  const month = /^daily-.*(\d{4}-\d\d)$/.exec(id)?.[1];
  return month ? `${label(table)} league, ${periodName({ kind: "month", first: new Date(month) })}` : name;
}
