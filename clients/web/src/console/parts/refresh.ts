import { keepFresh } from "../../client/fresh";
import type { PageContext } from "../../shell/context";

// The server may get there a little after the moment, so the page goes on looking for this long.
const PATIENCE_MS = 5000;

/**
 * Draws the page again once `read` gives something other than `shown`, which is expected at `expectedAt`.
 * It waits while a button is busy, since that would close its question.
 */
export function redrawOnChange<Data>(
  context: PageContext,
  shown: Data,
  read: () => Promise<Data>,
  expectedAt = Infinity,
): void {
  keepFresh(context, {
    read: async () =>
      JSON.stringify(await read()) !== JSON.stringify(shown) && !document.querySelector("button[aria-busy]"),
    show: (hasChanged) => hasChanged && !context.signal.aborted && context.redraw(),
    due: () => (context.api.now() < expectedAt + PATIENCE_MS ? expectedAt : Infinity),
  }).catch(context.report);
}
