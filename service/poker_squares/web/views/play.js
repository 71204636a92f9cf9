// The game on the table. Cards are placed over HTTP; the socket brings what other tabs and devices do.

import { fill, h } from "../dom.js";
import { action, report } from "../errors.js";
import { announce, notify } from "../feedback.js";
import { currentGame } from "../games.js";
import { link, redraw } from "../navigation.js";
import { createGrid } from "../parts/grid.js";
import { HINT_LEGEND, heatMarks } from "../parts/hints.js";
import { openNewGame } from "../parts/new-game.js";
import { openResult, playAgain } from "../parts/result.js";
import { openScores, tally } from "../parts/rules.js";
import { signedOutView } from "../parts/sign-in.js";
import { createStatus } from "../parts/status.js";
import { createTableButton } from "../parts/table-button.js";
import * as session from "../session.js";
import { load, onChangeInOtherTab, save } from "../storage.js";
import { capitalise, cardName, count, lineName, modeName, squareName, verdict } from "../words.js";

// Long enough to watch the last lines score before the result covers them.
const RESULT_DELAY_MS = 900;
// Refusals that only mean that another tab got there first.
const OVERTAKEN = ["wrong_turn", "square_taken", "game_over"];

export async function playView(context) {
  const { api } = context;
  if (session.needsAsking()) return signedOutView(api);
  try {
    await session.ensurePlayer(api);
  } catch (error) {
    if (error.code === "guests_disabled") return signedOutView(api);
    throw error;
  }
  const [game] = await Promise.all([currentGame(api), session.refreshPlayer(api)]);
  return gameView(context, game);
}

function gameView(context, game) {
  const { api, tables, signal } = context;
  // The square of a card that is on its way to the server. It is drawn at once, so that play never feels slow.
  let pending = null;
  let hint = null;

  const grid = createGrid(place);
  const status = createStatus();
  const tableButton = createTableButton(context, (latest) => accept(latest));
  const showResult = action(() => openResult(context, game));
  const buttons = {
    table: tableButton.element,
    scores: h("button", { onclick: () => openScores(tables, game.table) }, "Scores"),
    hints: h("button", { onclick: toggleHints }, "Hints"),
    newGame: h("button", { "aria-label": "New game", onclick: () => openNewGame(api, game) }, "New"),
    result: h("button", { onclick: showResult }, "Result"),
    replay: h("a.button", { href: link("replay", game.id) }, "Replay"),
    again: h(
      "button.primary",
      { onclick: playAgain(api, game) },
      game.challenge_id ? "New game" : "Play again",
    ),
  };
  const toolbar = h("div.toolbar", Object.values(buttons));
  const reference = h("div.reference");

  const wantsHints = () => game.mode === "practice" && game.status === "active" && load("hints") === true;
  const position = () => `${game.table}:${game.turn}`;

  function draw() {
    const table = tables[game.table];
    const isActive = game.status === "active";
    const cards = game.grid.map((row) => [...row]);
    if (pending) cards[pending.row][pending.col] = game.next_card;
    const isHinting = wantsHints() && !pending && hint?.position === position();

    grid.show({ grid: cards, lines: game.lines, marks: isHinting ? heatMarks(hint, table) : [] });
    status.show({
      ...caption(game),
      title: `${modeName(game)} game`,
      card: pending ? null : game.next_card,
      score: game.score,
      table,
    });
    tableButton.show(game);
    fill(reference, tally(tables, game));
    buttons.hints.ariaPressed = String(wantsHints());
    buttons.hints.hidden = !isActive || game.mode !== "practice";
    buttons.scores.hidden = buttons.newGame.hidden = !isActive;
    buttons.result.hidden = game.status !== "finished";
    buttons.replay.hidden = game.status !== "abandoned";
    buttons.again.hidden = isActive;
  }

  /** A placement comes as an answer and on the socket, in either order. Only a snapshot may go back. */
  function accept(latest, { placement, scored, type } = {}) {
    const before = game;
    if (before.status !== "active" && latest.status === "active") return;
    if (latest.turn < before.turn && type !== "snapshot") return;
    game = latest;
    if (game.turn !== before.turn || game.status !== "active") pending = null;
    draw();
    if (game.turn !== before.turn) announce(narrate(game, placement, scored));
    if (game.turn !== before.turn || game.table !== before.table) fetchHint();
    if (before.status === "active" && game.status === "finished") setTimeout(showResult, RESULT_DELAY_MS);
  }

  async function place(row, col) {
    if (game.status !== "active" || pending) return;
    if (game.grid[row][col]) return announce("That square is taken.");
    const mine = (pending = { row, col });
    draw();
    grid.slideIn(row, col, status.slot);
    try {
      const answer = await api.place(game, row, col);
      accept(answer.game, answer);
    } catch (error) {
      if (pending === mine) pending = null;
      draw();
      recover(error);
    }
  }

  function recover(error) {
    if (OVERTAKEN.includes(error.code)) return api.game(game.id).then(accept, recover);
    if (error.code !== "not_found") return report(error);
    notify("That game is no longer on the server.");
    redraw();
  }

  function toggleHints() {
    save("hints", !wantsHints());
    if (wantsHints()) notify(HINT_LEGEND);
    draw();
    fetchHint();
  }

  async function fetchHint() {
    if (!wantsHints()) return;
    const asked = position();
    try {
      const answer = await api.hint(game.id);
      if (asked !== position() || answer.card !== game.next_card) return;
      hint = { ...answer, position: asked };
      draw();
    } catch (error) {
      recover(error);
    }
  }

  draw();
  fetchHint();
  if (game.status === "active") {
    announce(narrate(game));
    api.watchGame(game.id, (message) => accept(message.game, message), recover);
  }
  onChangeInOtherTab("game", () => load("game") && load("game").id !== game.id && redraw(), signal);
  addEventListener("keydown", grid.catchArrows, { signal });
  return h("div.play", status.element, grid.element, toolbar, reference);
}

function caption(game) {
  if (game.status === "finished")
    return { headline: verdict(game) ?? "Finished", detail: "All 25 cards are down" };
  if (game.status !== "active")
    return { headline: capitalise(game.status), detail: `After ${count(game.turn, "card")}` };
  return {
    headline: `${count(game.cards_left, "card")} left`,
    detail: game.turn === 0 ? "Tap a square to place it" : capitalise(cardName(game.next_card)),
  };
}

function narrate(game, placement, scored = []) {
  return [
    placement && `${capitalise(cardName(placement.card))} on ${squareName(placement)}.`,
    ...scored.map((line) => `${lineName(line)}.`),
    scored.length > 0 && `Total ${game.score}.`,
    game.next_card ? `Next card: ${cardName(game.next_card)}. ${game.cards_left} left.` : "The game is over.",
  ]
    .filter(Boolean)
    .join(" ");
}
