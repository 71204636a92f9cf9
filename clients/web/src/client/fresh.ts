// Keeps what a page shows true while it is left open.
//
// A timer set for midnight would be late by however long the device slept, so a tick looks at the clock instead.

import type { Api } from "../model/types";

const TICK_MS = 1000;
// Some changes cannot be foreseen, such as a new cup or a rank lost far below the top of a board.
const OLDEST_MS = 30_000;
// A busy board changes every second, and a page is many requests. So each change in a run waits longer, up to this.
const LONGEST_PAUSE_MS = 10_000;

interface FreshContext {
  api: Api;
  signal: AbortSignal;
  report: (error: unknown) => void;
}

interface Subject<Data> {
  read: () => Promise<Data>;
  /** Hears only data that differs from the last. */
  show: (data: Data) => void;
  /** Returns when the server's clock will outdate that data. */
  due?: (data: Data) => number;
}

/**
 * Reads and shows something now, and again whenever it may have changed, until `signal` aborts.
 * Returns a function for a socket to call when it hears of a change.
 */
export async function keepFresh<Data>(
  { api, signal, report }: FreshContext,
  { read, show, due = () => Infinity }: Subject<Data>,
): Promise<() => void> {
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
  every(TICK_MS, signal, tick);
  return () => {
    hasChanged = true;
  };
}

/** Draws the whole view again once `hasHappened` says so. `expectedAt` is by the server's clock. */
export function redrawWhen(
  context: FreshContext & { redraw: () => void },
  hasHappened: () => Promise<boolean>,
  expectedAt = Infinity,
): void {
  const show = (has: boolean) => has && context.redraw();
  keepFresh(context, { read: hasHappened, show, due: () => expectedAt }).catch(context.report);
}

/** Calls `work` at an interval until `signal` aborts. */
export function every(milliseconds: number, signal: AbortSignal, work: () => void): void {
  if (signal.aborted) return;
  const timer = setInterval(work, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
