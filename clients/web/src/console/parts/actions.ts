// Doing something from the console: asking first, and saying afterwards that it is done.

import { html, type TemplateResult } from "lit";
import type { Route } from "../../model/routes";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";

export interface Question {
  /** It names what will be changed. */
  question: string;
  /** A sentence, or a template. */
  details: unknown;
}

/** Returns the verb that the operator pressed, or undefined if they pressed none. The first is the main one. */
export function choose(
  { sheets, signal }: PageContext,
  { question, details }: Question,
  verbs: string[],
  style: "primary" | "danger" = "primary",
): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(undefined);
    const sheet = sheets.open(question, ({ close }) => {
      const button = (verb: string, index: number) =>
        html`<button class=${index ? "" : style} @click=${() => (resolve(verb), close())}>${verb}</button>`;
      return html`${typeof details === "string" ? html`<p>${details}</p>` : details}
        <div class="buttons"><button @click=${close}>Cancel</button>${verbs.map(button).reverse()}</div>`;
    });
    sheet.signal.addEventListener("abort", () => resolve(undefined));
  });
}

/** Says that something is done, and draws the page again, or the page at `route` in its place. */
export function finish(
  { notify, redraw, replace, signal }: PageContext,
  done: string,
  ...route: Route
): void {
  // The operator may have gone to another page while it was being saved.
  if (signal.aborted) return notify(done);
  if (route.length > 0) {
    replace(...route);
    scrollTo(0, 0);
  } else redraw();
  notify(done);
}

interface ActionSpec {
  verb: string;
  /** What is said afterwards. */
  done: string;
  /** What is asked first. Something that is harmless and can be undone needs no question. */
  ask?: Question | (() => Question | Promise<Question>);
  /** Where to go afterwards, if this page will be gone. */
  next?: Route;
}

export function actionButton(context: PageContext, spec: ActionSpec, work: () => unknown): TemplateResult {
  const { verb, done, ask, next = [] } = spec;
  const press = action(context, async () => {
    const question = typeof ask === "function" ? await ask() : ask;
    if (question && !(await choose(context, question, [verb], "danger"))) return;
    try {
      await work();
    } catch (error) {
      // A refusal usually means that the page is out of date.
      if (!context.signal.aborted) context.redraw();
      throw error;
    }
    finish(context, done, ...next);
  });
  return html`<button @click=${press}>${verb}</button>`;
}
