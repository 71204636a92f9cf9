// A page of a board, kept live: its entries, the player's own row, the way to other pages and the spread.

import { nextChange, readAttempt, readStanding } from "../challenges.js";
import { h, icon } from "../dom.js";
import { report } from "../errors.js";
import { keepFresh } from "../fresh.js";
import { link } from "../navigation.js";
import { knowTables } from "../server.js";
import * as session from "../session.js";
import { count, timeName } from "../words.js";
import { distributionChart } from "./distribution-chart.js";
import { playerName } from "./player-name.js";

/** @import { Api, Attempt, BoardPage, Context, Entry, Leaderboard } from "../types.js" */

const ROWS = 25;
const AROUND_ME = "me";
const [CHALLENGE, SERIES] = ["challenge:", "series:"];

/**
 * @param {Context} context
 * @param {string} id An alias such as `american:today` moves on at midnight.
 * @param {string | undefined} from From the URL: the number of the first row, or `me`.
 * @param {(page: BoardPage) => void} show
 */
export async function followBoard(context, id, from, show) {
  const { api } = context;
  const onChange = await keepFresh(context, {
    read: () => readPage(api, id, from),
    show,
    due: ({ attempt, board, status }) => {
      if (attempt) return nextChange(attempt.challenge);
      const time = { upcoming: board.starts_at, open: board.ends_at, finishing: board.final_at }[status];
      return time ? Date.parse(time) : Infinity;
    },
  });
  api.watchLeaderboard(id, { limit: ROWS, onChange, onError: report });
}

/**
 * @param {Api} api
 * @param {string} id
 * @param {string} [from]
 * @returns {Promise<BoardPage>}
 */
async function readPage(api, id, from = "") {
  const rows =
    from === AROUND_ME
      ? { around: session.player()?.id }
      : { offset: /^[1-9]\d*$/.test(from) ? Number(from) - 1 : 0 };
  const [board, own, distribution, attempt, series] = await Promise.all([
    api.getLeaderboard(id, { limit: ROWS, ...rows }),
    readStanding(api, id),
    api.getDistribution(id),
    id.startsWith(CHALLENGE)
      ? api.getChallenge(id.slice(CHALLENGE.length)).then((challenge) => readAttempt(api, challenge))
      : null,
    id.startsWith(SERIES) ? api.getSeries(id.slice(SERIES.length)) : null,
  ]);
  await knowTables(api, board);
  // Whatever this device makes of the time, the server says that an alias is the current period.
  const isAlias = board.id.toLowerCase() !== id.toLowerCase();
  const status = attempt?.challenge.status ?? (isAlias ? "open" : statusAt(api.now(), board));
  return { board, status, own, distribution, series, attempt: attempt && { ...attempt, standing: own } };
}

/**
 * @param {number} now
 * @param {Leaderboard} board
 */
function statusAt(now, { starts_at, ends_at, final_at }) {
  if (!starts_at || !ends_at || !final_at) return "open";
  if (now < Date.parse(starts_at)) return "upcoming";
  if (now < Date.parse(ends_at)) return "open";
  return now < Date.parse(final_at) ? "finishing" : "closed";
}

/**
 * @param {BoardPage} page
 * @param {string[]} route The parts of the link to the board's first page.
 * @param {unknown[]} heading
 */
export function entriesPanel(page, route, ...heading) {
  const { board, own, attempt } = page;
  const isSealed = attempt?.challenge.deal.seed === null && !canCompare(attempt);
  const isListed = board.entries.some((entry) => entry.player.id === own?.player.id);
  const entries = [...board.entries];
  if (own && !isListed) entries.splice(own.rank < entries[0]?.rank ? 0 : entries.length, 0, own);
  return h(
    "section.panel",
    heading,
    h(
      "ol.rows.entries",
      entries.map((entry) => entryRow(entry, entry.player.id === own?.player.id, isSealed)),
    ),
    board.total === 0 ? h("p.empty.muted", whyEmpty(page)) : pager(board, route, Boolean(own) && !isListed),
    attempt &&
      isSealed &&
      h(
        "p.small.muted",
        `Replays open ${timeName(attempt.challenge.reveals_at)}, when the deal is revealed.`,
      ),
  );
}

/**
 * In a player's own challenge, whoever has finished can see the others' grids.
 * @param {Attempt} attempt
 */
export const canCompare = ({ challenge, game }) =>
  challenge.id.startsWith("friends-") && (game?.status === "finished" || challenge.deal.seed !== null);

/** @param {BoardPage} page */
export function spreadPanel({ distribution, own }) {
  if (distribution.total === 0) return null;
  return h("section.panel", h("h2", "How the scores spread"), distributionChart(distribution, own?.score));
}

/** @param {BoardPage} page */
function whyEmpty({ status, attempt, series }) {
  if (status === "upcoming") return "This board has not opened yet.";
  if (status === "finishing")
    return "Nobody is on this board. Only a game that is under way can still count.";
  if (status !== "open") return "This board closed with nobody on it.";
  const href = attempt ? link("challenge", attempt.challenge.id) : series ? link("daily") : link();
  const canPlay = (attempt?.game?.status ?? "active") === "active";
  const invitation = href === location.hash ? "Be the first." : h("a", { href }, "Be the first.");
  return ["Nobody is on this board yet. ", canPlay && invitation];
}

/**
 * @param {Leaderboard} board
 * @param {string[]} route
 * @param {boolean} isOwnElsewhere
 */
function pager({ offset, total, entries }, route, isOwnElsewhere) {
  const end = offset + entries.length;
  /** @type {(name: string, ...from: (string | number)[]) => Element} */
  const button = (name, ...from) =>
    h("a.button", { id: `page-${name.split(" ")[0]}`, href: link(...route, ...from) }, name);
  if (entries.length === total) return h("p.small.muted", count(total, "player"));
  return [
    h(
      "p.small.muted",
      entries.length > 0 && `${(offset + 1).toLocaleString("en")} to ${end.toLocaleString("en")} of `,
      count(total, "player"),
    ),
    h(
      "nav.buttons",
      { "aria-label": "Pages" },
      offset > 0 && button("Top"),
      offset > ROWS && button("Higher", Math.max(Math.min(offset, total) - ROWS, 0) + 1),
      end < total && button("Lower", end + 1),
      isOwnElsewhere && button("Around me", AROUND_ME),
    ),
  ];
}

/**
 * @param {Entry} entry
 * @param {boolean} isOwn
 * @param {boolean} isSealed
 */
export function entryRow({ rank, player, score, game_id, played }, isOwn, isSealed) {
  const canReplay = isOwn || !isSealed;
  return h(
    isOwn ? "li.own" : "li",
    h(
      canReplay ? "a.row" : "div.row",
      { id: `entry-${player.id}`, href: canReplay && link("replay", game_id) },
      h("span.place", { "data-rank": rank }, h("span.unseen", "Rank "), rank),
      playerName(player),
      isOwn && h("span.badge", "You"),
      played && h("span.small.muted.played", count(played, "deal")),
      h("b.points", score, h("span.unseen", canReplay ? " points. Replay" : " points")),
      icon(canReplay ? "forward" : "lock"),
    ),
  );
}
