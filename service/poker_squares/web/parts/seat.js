// The player's own grid in a live game.

import { fill, h } from "../dom.js";
import { nullOn, report } from "../errors.js";
import { announce } from "../feedback.js";
import { load, save } from "../storage.js";
import { capitalise, cardName, count, squareName } from "../words.js";
import { createGrid } from "./grid.js";
import { createStatus, READING_MS } from "./status.js";

/** @import { Challenge, Context, Game, Placement } from "../types.js" */

/**
 * @param {Context} context
 * @param {Challenge} challenge
 * @param {Game} game
 */
export function createSeat({ api, tables, signal }, challenge, game) {
  // Kept through a reload: how many cards the player knows about, and the square of their last tap.
  const kept = load("seat")?.id === challenge.id ? load("seat") : { id: challenge.id, told: game.turn };
  /** @type {{ row: number, col: number } | null} */
  let pending = null;
  /** @type {Placement[]} */
  let missed = [];
  let readableAt = 0;

  const live = api.follow(game, { onChange: accept, onError: report });
  const grid = createGrid(place);
  const status = createStatus();
  const note = h("p.small.problem.missed", { role: "status" });

  function draw() {
    const cards = game.grid.map((row) => [...row]);
    if (pending) cards[pending.row][pending.col] = game.next_card;
    const card = pending ? null : game.next_card;
    grid.element.classList.toggle("waiting", Date.now() < readableAt);
    const marks = missed.map(({ row, col }) => ({ row, col, kind: "slip", said: "placed for you" }));
    grid.show({ grid: cards, lines: game.lines, marks: /** @type {never[]} */ (marks) });
    status.show({
      title: "Live game",
      headline: game.status === "abandoned" ? "You left" : `${count(game.cards_left, "card")} left`,
      detail: card ? capitalise(cardName(card)) : "Waiting for the others",
      card,
      score: game.score,
      table: tables[game.table],
    });
    save("seat", { ...kept, isPlaying: game.status === "active" });
  }

  /** @type {(latest: Game, change: { before: Game }) => void} */
  function accept(latest, { before }) {
    game = latest;
    if (game.turn !== before.turn) pending = null;
    if (game.next_card && game.next_card !== before.next_card) {
      readableAt = Date.now() + READING_MS;
      setTimeout(() => signal.aborted || draw(), READING_MS + 1);
      announce(`${capitalise(cardName(game.next_card))}. ${game.cards_left} left.`);
    }
    tellOfMissed().catch(report);
    draw();
  }

  async function tellOfMissed() {
    const { told, tap } = kept;
    const isOwn = tap?.turn === told && game.grid[tap.row][tap.col] === tap.card;
    if (game.turn <= told + Number(isOwn)) return void (kept.told = game.turn);
    const { placements } = await api.listPlacements(game.id);
    // A card on any but the first empty square was placed from another of the player's devices.
    const squares = placements.map(({ row, col }) => 5 * row + col);
    /** @param {Placement} placement */
    const isOnFirstEmpty = ({ turn }) =>
      squares.slice(0, turn).filter((each) => each < squares[turn]).length === squares[turn];
    missed = placements.slice(told + Number(isOwn), game.turn).filter(isOnFirstEmpty);
    kept.told = Math.max(kept.told, game.turn);
    const which =
      missed.length === 1
        ? `the ${cardName(missed[0].card)} went on ${squareName(missed[0])}`
        : `${count(missed.length, "card")} were placed for you`;
    fill(note, missed.length > 0 && `Time ran out, so ${which}.`);
    draw();
  }

  /** @type {(row: number, col: number) => Promise<void>} */
  async function place(row, col) {
    if (game.grid[row][col]) return announce("That square is taken.");
    if (pending || !game.next_card || Date.now() < readableAt)
      return announce("Not placed. Wait for the next card.");
    const mine = (pending = { row, col });
    [kept.tap, missed] = [{ ...mine, turn: game.turn, card: game.next_card }, []];
    fill(note);
    draw();
    await live.place(row, col).catch(nullOn("overtaken", "turn_lost")).catch(report);
    if (pending === mine) pending = null;
    draw();
  }

  draw();
  tellOfMissed().catch(report);
  addEventListener("keydown", grid.catchArrows, { signal });
  return {
    status: status.element,
    grid: grid.element,
    note,
    isToPlace: () => Boolean(game.next_card) && !pending,
  };
}
