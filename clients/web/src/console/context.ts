import type { PageContext } from "../shell/context";

/** A page of the console. It reads what it needs, and returns what to draw. `parts` are the rest of its route. */
export type ConsolePage = (context: PageContext, ...parts: string[]) => Promise<unknown>;
