// The seconds left for a live game's card. A screen reader can read it at any time, and is told only of its end.

import { fill, h } from "../dom.js";
import { announce } from "../feedback.js";

/** @import { Context, Round } from "../types.js" */

const TICK_MS = 200;
const WARNING_SECONDS = 4;

/**
 * @param {Context} context
 * @param {number} seconds For each card.
 * @param {() => boolean} isToPlace
 */
export function createClock({ api, signal }, seconds, isToPlace) {
  const element = h("b.clock", { role: "timer" });
  /** @type {number | null | undefined} */
  let turn;
  let [endsAt, hasWarned] = [0, false];

  function tick() {
    const left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
    const isUrgent = left <= WARNING_SECONDS && isToPlace();
    fill(element, typeof turn === "number" && [left, h("span.unseen", " seconds left")]);
    element.classList.toggle("urgent", isUrgent);
    if (!isUrgent || hasWarned || seconds < 2 * WARNING_SECONDS) return;
    hasWarned = true;
    announce(`${left} seconds left.`);
  }

  /** @param {Round} round */
  function show(round) {
    if (round.turn !== turn && round.ends_at) {
      // The server's time is known only to a second or two, so a card that was seen to be called starts the clock.
      const isJustCalled = turn !== undefined && round.turn === (turn ?? -1) + 1;
      const left = Math.min(
        Date.parse(round.ends_at) - api.now() - (isJustCalled ? 0 : 1000),
        seconds * 1000,
      );
      [endsAt, hasWarned] = [Date.now() + left, false];
    }
    turn = round.turn;
    tick();
  }

  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, show };
}
