import { LightElement } from "../components/element";
import type { Context, PageContext } from "./context";

/** One screen. It loads before it is shown, so the screen before it stays until there is something to draw. */
export abstract class View<C extends PageContext = Context> extends LightElement {
  constructor(protected readonly context: C) {
    super();
  }

  /** Reads what the first drawing needs, and starts whatever keeps it true. `parts` are the rest of the route. */
  abstract load(...parts: string[]): Promise<void>;
}

type Loadable = Pick<View, "load">;

export type ViewClass<C extends PageContext> = new (context: C) => Loadable;

/** Returns `view` once it has loaded. */
export async function loaded(view: Loadable, ...parts: string[]): Promise<Loadable> {
  await view.load(...parts);
  return view;
}
