// The operator's console. It draws the view that the URL names, and nothing without the token.

import { PokerSquares } from "../../client/poker-squares.js";
import { fill, h } from "../dom.js";
import { clearNotices, showConnection } from "../feedback.js";
import { currentRoute, link, redraw } from "../navigation.js";
import { choices } from "../parts/choices.js";
import { message } from "../parts/message.js";
import { tables } from "../server.js";
import { holdTaps } from "../taps.js";
import { attemptView } from "./attempts.js";
import { challengesView, challengeView } from "./challenges.js";
import { eventsView } from "./events.js";
import { form } from "./forms.js";
import { playersView, playerView } from "./players.js";
import { seriesView } from "./series.js";
import { tablesView } from "./tables.js";
import { todayView } from "./today.js";

/** @import { Context } from "../types.js" */

/** @type {[route: string, section: string, view: (context: Context, ...parts: string[]) => Promise<Element>][]} */
const VIEWS = [
  ["today", "Today", todayView],
  ["challenges", "Challenges", challengesView],
  ["players", "Players", playersView],
  ["series", "Series", seriesView],
  ["tables", "Tables", tablesView],
  ["events", "Events", eventsView],
  ["challenge", "Challenges", challengeView],
  ["attempt", "Challenges", attemptView],
  ["player", "Players", playerView],
];
const SECTIONS = VIEWS.filter(([route, section]) => route === section.toLowerCase());
// The token lasts as long as the tab, so that a shared computer does not keep it.
const TOKEN_KEY = `poker-squares:${location.pathname}:token`;

const [main, sections, lock] = ["main", "#sections", "#lock"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);
const operator = new PokerSquares({
  baseUrl: new URL(".", document.baseURI),
  token: () => sessionStorage.getItem(TOKEN_KEY),
  onConnection: showConnection,
});
let visit = new AbortController();

async function draw() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [name = "today", ...parts] = currentRoute();
  const [, section, view] = VIEWS.find(([route]) => route === name) ?? VIEWS[0];
  const api = operator.with({ signal });
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  main.ariaBusy = "true";

  let page;
  try {
    // Some views read only what is public, so the token is tried for them all.
    const tried = sessionStorage.getItem(TOKEN_KEY) && api.listPlayers({ limit: 1 });
    const [list] = tried ? await Promise.all([api.listTables(), tried]) : [];
    for (const table of list?.tables ?? []) tables[table.id] = table;
    page = list ? await view({ api, signal, tables, place: {} }, ...parts) : gate();
  } catch (error) {
    page = failure(/** @type {Error & { code?: string }} */ (error));
  }
  if (signal.aborted) return;

  lock.hidden = !sessionStorage.getItem(TOKEN_KEY);
  const options = SECTIONS.map(([route, title]) => ({ id: title, name: title, href: link(route) }));
  fill(sections, !lock.hidden && choices("Sections", options, section));
  fill(main, page);
  main.ariaBusy = null;
  holdTaps();
  (main.getElementsByTagName("input").namedItem("token") ?? main).focus({ preventScroll: true });
}

/** @param {Error & { code?: string }} error */
function failure(error) {
  if (error.code !== "unauthenticated" && error.code !== "forbidden")
    return message("That did not work", error.message, h("button.primary", { onclick: redraw }, "Try again"));
  sessionStorage.removeItem(TOKEN_KEY);
  return gate(error.message.includes("no token yet") ? error.message : "That is not the operator’s token.");
}

/** @param {string} [problem] */
function gate(problem) {
  const unlock = form(
    [{ name: "token", label: "Operator’s token", type: "password", required: true }],
    "Unlock",
    ({ token }) => {
      sessionStorage.setItem(TOKEN_KEY, token.replace(/^\s*(POKER_SQUARES_ADMIN_TOKEN=|Bearer )/, "").trim());
      return draw();
    },
  );
  const about = "Enter the value of POKER_SQUARES_ADMIN_TOKEN. It is kept until this tab closes.";
  return message(
    "The operator’s console",
    about,
    unlock,
    problem && h("p.problem", { role: "alert" }, problem),
  );
}

lock.addEventListener("click", () => {
  sessionStorage.removeItem(TOKEN_KEY);
  draw();
});
addEventListener("hashchange", ({ oldURL, newURL }) => {
  if (oldURL !== newURL) {
    clearNotices();
    scrollTo(0, 0);
  }
  draw();
});
draw();
