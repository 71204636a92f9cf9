// The leaderboards: a choice of table and period, and a way to earlier ones.

import { challengeName } from "../challenges.js";
import { h, icon, refill } from "../dom.js";
import { nullOn, report } from "../errors.js";
import { link } from "../navigation.js";
import { entriesPanel, followBoard, spreadPanel } from "../parts/board.js";
import { choices } from "../parts/choices.js";
import { boardAfter, periodName, periodOf } from "../periods.js";
import * as session from "../session.js";

const ranked = (when) => `Each player’s best ranked game ${when}.`;
const KINDS = [
  {
    id: "daily",
    name: "Daily deal",
    board: (table) => `challenge:daily-${table}-today`,
    about: "One attempt each, at the same 25 cards.",
  },
  { id: "day", name: "Day", board: (table) => `${table}:today`, about: ranked("of the day") },
  { id: "week", name: "Week", board: (table) => `${table}:this-week`, about: ranked("of the week") },
  { id: "month", name: "Month", board: (table) => `${table}:this-month`, about: ranked("of the month") },
  { id: "all", name: "All time", board: (table) => table, about: ranked("ever") },
];

export async function boardsView(context, requested, from) {
  const { api, tables } = context;
  const route = requested ?? `${session.player()?.table ?? Object.keys(tables)[0]}:today`;
  const element = h("div.page");

  await followBoard(context, route, from, (page) => {
    const { board } = page;
    const kind = kindOf(page);
    const tableChoices = Object.values(tables).map(({ id, name }) => ({
      id,
      name,
      href: link("boards", kind ? route.replace(board.table, id) : `${id}:today`),
    }));
    const kindChoices = KINDS.map((option) => ({
      ...option,
      href: link("boards", option.board(board.table)),
    }));
    refill(
      element,
      h("div.spread", h("h1", "Boards"), choices("Table", tableChoices, board.table)),
      h(
        "div.columns",
        h("div.stack.pinned", choices("Period", kindChoices, kind?.id), spreadPanel(page)),
        entriesPanel(page, ["boards", route], heading(api, page, kind)),
      ),
    );
  });
  return element;
}

function kindOf({ board, attempt }) {
  const period = periodOf(board.id);
  const id = period ? (attempt ? "daily" : period.kind) : board.id === board.table && "all";
  return KINDS.find((kind) => kind.id === id);
}

function heading(api, { board, status, attempt }, kind) {
  const period = periodOf(board.id);
  const name = attempt
    ? h("a", { href: link("challenge", attempt.challenge.id) }, h("bdi", challengeName(attempt.challenge)))
    : period
      ? periodName(period)
      : kind
        ? "Best games of all time"
        : board.id;
  const title = h("div.grow", h("h2", name), h("p.small.muted", (attempt ? KINDS[0] : kind)?.about));
  if (!period) return title;

  const step = (label, symbol, id) =>
    h("a.button.round", { id: label, href: link("boards", id), "aria-label": label }, icon(symbol));
  const earlierId = boardAfter(board.id, period, -1);
  const earlier = step("Earlier", "back", earlierId);
  const later = step("Later", "forward", boardAfter(board.id, period, 1));
  later.classList.toggle("absent", status === "open" || status === "upcoming");
  // Dailies go back only to the installation's first day.
  if (attempt) {
    api
      .getDistribution(earlierId)
      .catch(nullOn("not_found"))
      .then((found) => earlier.classList.toggle("absent", !found), report);
  }
  return h("div.spread.period", earlier, title, later);
}
