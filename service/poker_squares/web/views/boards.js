// A live leaderboard, with the player's own row and the spread of scores.

import { fill, h, icon } from "../dom.js";
import { report } from "../errors.js";
import { link } from "../navigation.js";
import { choices } from "../parts/choices.js";
import { distributionChart } from "../parts/distribution-chart.js";
import { playerName } from "../parts/player-name.js";
import * as session from "../session.js";
import { count, dailyDate, dayName, timeName } from "../words.js";

const [FIRST_ROWS, MOST_ROWS] = [25, 100];
// The socket speaks only when the top of the board changes, but the player's rank can move below it.
const STANDING_REFRESH_MS = 30_000;

const PERIODS = [
  { id: "daily", name: "Daily", board: (table) => `challenge:daily-${table}-today` },
  { id: "today", name: "Today", board: (table) => `${table}:today`, title: "Best games today" },
  { id: "week", name: "Week", board: (table) => `${table}:this-week`, title: "Best games this week" },
  { id: "month", name: "Month", board: (table) => `${table}:this-month`, title: "Best games this month" },
  { id: "all", name: "All time", board: (table) => table, title: "Best games of all time" },
];

export async function boardsView({ api, tables, signal }, requested) {
  const player = session.player();
  const route = requested ?? `${player?.table ?? Object.keys(tables)[0]}:today`;
  const challenge = route.startsWith("challenge:")
    ? await api.challenge(route.slice("challenge:".length))
    : null;
  const id = challenge?.leaderboard ?? route;
  let board = await api.leaderboard(id, { limit: FIRST_ROWS });
  let own = null;
  let limit = FIRST_ROWS;

  const isTodaysDaily = Boolean(dailyDate(challenge?.id)) && challenge.status === "open";
  const period = isTodaysDaily ? PERIODS[0] : PERIODS.find((option) => option.board(board.table) === route);
  const isSealed = challenge !== null && challenge.deal.seed === null;
  const [list, total, spread] = [h("ol.rows.entries"), h("p.small.muted"), h("section.panel")];
  const empty = h(
    "p.empty.muted",
    "Nobody is on this board yet. ",
    h("a", { href: challenge ? link("daily", board.table) : link() }, "Be the first."),
  );
  const more = h("button.quiet", { onclick: showMore }, `Show the top ${MOST_ROWS}`);

  function drawEntries() {
    const isListed = board.entries.some((entry) => entry.player.id === player?.id);
    const entries = own && !isListed ? [...board.entries, own] : board.entries;
    const focused = list.contains(document.activeElement) && document.activeElement.id;
    fill(
      list,
      entries.map((entry) => entryRow(entry, { isOwn: entry.player.id === player?.id, isSealed })),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    fill(total, count(board.total, "player"));
    empty.hidden = board.total > 0;
    more.hidden = limit === MOST_ROWS || board.total <= limit;
  }

  async function refreshStanding() {
    const [entry, distribution] = await Promise.all([
      player && api.entry(id, player.id),
      api.distribution(id),
    ]);
    own = entry;
    drawEntries();
    spread.hidden = distribution.total === 0;
    if (!spread.hidden)
      fill(spread, h("h2", "How the scores spread"), distributionChart(distribution, own?.score));
  }

  function watch() {
    const onBoard = (latest) => {
      if (JSON.stringify(latest) === JSON.stringify(board)) return;
      board = latest;
      drawEntries();
      refreshStanding().catch(report);
    };
    return api.watchLeaderboard(id, limit, onBoard, report);
  }

  function showMore() {
    stopWatching();
    limit = MOST_ROWS;
    stopWatching = watch();
  }

  await refreshStanding();
  let stopWatching = watch();
  const timer = setInterval(() => document.hidden || refreshStanding().catch(report), STANDING_REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  const tableChoices = Object.values(tables).map((table) => ({
    ...table,
    href: link("boards", (period ?? PERIODS[1]).board(table.id)),
  }));
  const periodChoices = PERIODS.map((option) => ({
    ...option,
    href: link("boards", option.board(board.table)),
  }));
  return h(
    "div.page",
    h("div.spread", h("h1", "Boards"), choices("Table", tableChoices, board.table)),
    h(
      "div.columns",
      h("div.stack.pinned", choices("Period", periodChoices, period?.id), spread),
      h(
        "section.panel",
        h(
          "div.spread",
          h("h2", h("bdi", challenge ? challengeTitle(challenge) : (period?.title ?? board.id))),
          total,
        ),
        list,
        empty,
        more,
        isSealed &&
          h("p.small.muted", `Replays open ${timeName(challenge.reveals_at)}, when the deal is revealed.`),
      ),
    ),
  );
}

const challengeTitle = ({ id, name }) => (dailyDate(id) ? dayName(dailyDate(id)) : name);

function entryRow({ rank, player, score, game_id }, { isOwn, isSealed }) {
  const canReplay = isOwn || !isSealed;
  return h(
    isOwn ? "li.own" : "li",
    h(
      canReplay ? "a.row" : "div.row",
      { id: `entry-${player.id}`, href: canReplay && link("replay", game_id) },
      h("span.place", { "data-rank": rank }, h("span.unseen", "Rank "), rank),
      playerName(player),
      isOwn && h("span.badge", "You"),
      h("b.points", score, h("span.unseen", canReplay ? " points. Replay" : " points")),
      icon(canReplay ? "forward" : "lock"),
    ),
  );
}
