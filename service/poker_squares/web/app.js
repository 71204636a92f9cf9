// Draws the view that the URL names.
//
// A view is `async (context, ...routeParts) => element`. Its context holds the `tables` by id, a `signal` that
// aborts when the player leaves, and an `api` whose requests and sockets end with that signal.

import { PokerSquares } from "./api.js";
import { fill, h } from "./dom.js";
import { explain, report } from "./errors.js";
import { clearNotices, showConnection } from "./feedback.js";
import { currentRoute, link, redraw } from "./navigation.js";
import { message } from "./parts/message.js";
import { openHowToPlay } from "./parts/rules.js";
import * as session from "./session.js";
import { boardsView } from "./views/boards.js";
import { dailyView } from "./views/daily.js";
import { playView } from "./views/play.js";
import { replayView, reviewView } from "./views/replay.js";
import { youView } from "./views/you.js";

const VIEWS = new Map([
  ["play", playView],
  ["daily", dailyView],
  ["boards", boardsView],
  ["you", youView],
  ["replay", replayView],
  ["review", reviewView],
]);

const main = document.querySelector("main");
let visit, tables;

async function draw() {
  const isFirst = !visit;
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const api = new PokerSquares({
    baseUrl: document.baseURI,
    token: session.token,
    signal,
    onConnection: showConnection,
  });
  const [name = "play", ...parts] = currentRoute();
  const focusedId = main.contains(document.activeElement) && document.activeElement.id;

  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  for (const tab of document.querySelectorAll("[data-tab]"))
    tab.ariaCurrent = tab.dataset.tab === name ? "page" : null;
  main.ariaBusy = "true";

  let view;
  try {
    tables ??= Object.fromEntries((await api.tables()).map((table) => [table.id, table]));
    view = await (VIEWS.get(name) ?? unknownView)({ api, signal, tables }, ...parts);
  } catch (error) {
    if (signal.aborted) return;
    if (error.name !== "ApiError" || (error.code === "unauthenticated" && session.token())) report(error);
    view = message(
      "That did not work",
      explain(error),
      h("button.primary", { onclick: redraw }, "Try again"),
    );
  }
  if (signal.aborted) return;

  fill(main, view);
  main.ariaBusy = null;
  document.title =
    name === "play" ? "Poker Squares" : `${main.querySelector("h1").textContent} · Poker Squares`;
  scrollTo(0, 0);
  // A filter that redraws its own page keeps the focus; otherwise a screen reader starts at the new view.
  if (!isFirst) ((focusedId && document.getElementById(focusedId)) || main).focus({ preventScroll: true });
}

function unknownView() {
  return message(
    "No such page",
    "The link may have been cut short.",
    h("a.button.primary", { href: link() }, "Play"),
  );
}

document.getElementById("help").addEventListener("click", openHowToPlay);
addEventListener("hashchange", ({ oldURL, newURL }) => {
  // A redraw names no URLs, and keeps the notice that explains it.
  if (oldURL !== newURL) clearNotices();
  draw();
});
session.onPlayerSwitch(draw);
draw();
