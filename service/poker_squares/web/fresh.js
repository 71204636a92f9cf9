// Keeps what a page shows true while it is left open.
//
// A timer set for midnight would be late by however long the device slept, so a tick looks at the clock.

import { report } from "./errors.js";
import { redraw } from "./navigation.js";

/** @import { Context } from "./types.js" */

const TICK_MS = 1000;
// For what no time foretells, such as a new cup or a rank lost far below the top of a board.
const OLDEST_MS = 30_000;
// A busy board changes every second, and a page is many requests. So each change in a run waits longer, up to this.
const LONGEST_PAUSE_MS = 10_000;

/**
 * Reads and shows something now, and again whenever it may have changed.
 * @template Data
 * @param {Pick<Context, "api" | "signal">} context
 * @param {object} subject
 * @param {() => Promise<Data>} subject.read
 * @param {(data: Data) => unknown} subject.show Hears only what differs from the last.
 * @param {(data: Data) => number} [subject.due] When the server's clock will outdate that data.
 * @returns {Promise<() => void>} Says that it has changed.
 */
export async function keepFresh({ api, signal }, { read, show, due = () => Infinity }) {
  let shown = "";
  let [readAt, dueAt, pause] = [0, Infinity, 0];
  let [isReading, hasChanged] = [false, false];

  async function refresh() {
    [isReading, hasChanged, dueAt] = [true, false, Infinity];
    try {
      const data = await read();
      const before = shown;
      [shown, dueAt] = [JSON.stringify(data), due(data)];
      if (shown !== before) show(data);
    } finally {
      [isReading, readAt] = [false, Date.now()];
    }
  }

  function tick() {
    if (isReading || document.hidden) return;
    if (api.now() < dueAt && Math.abs(Date.now() - readAt) < (hasChanged ? pause : OLDEST_MS)) return;
    pause = hasChanged ? Math.min(pause + TICK_MS, LONGEST_PAUSE_MS) : 0;
    refresh().catch(report);
  }

  await refresh();
  everySecond(signal, tick);
  return () => {
    hasChanged = true;
  };
}

/**
 * Draws the whole view again once `hasHappened` says so.
 * @param {Context} context
 * @param {() => Promise<boolean>} hasHappened
 * @param {number} [expectedAt] By the server's clock.
 */
export function redrawWhen(context, hasHappened, expectedAt = Infinity) {
  keepFresh(context, { read: hasHappened, show: (has) => has && redraw(), due: () => expectedAt }).catch(
    report,
  );
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} work
 */
export function everySecond(signal, work) {
  if (signal.aborted) return;
  const timer = setInterval(work, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
