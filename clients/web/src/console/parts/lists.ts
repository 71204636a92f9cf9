// The console's lists, and its buttons that ask first.

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../components/icons";
import { titled } from "../../components/layout/layout";
import type { Route } from "../../model/routes";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";

export const PAGE_SIZE = 25;

/** Returns the query for the page that starts at `offset`, which is a part of the route. */
export const pageAt = (offset?: string) => ({ offset: Number(offset) || 0, limit: PAGE_SIZE });

export const row = (href: string, title: unknown, note: unknown, badge?: unknown): TemplateResult =>
  html`<li><a class="row" href=${href}>${titled(title, note)} ${badge} ${icon("forward")}</a></li>`;

export const rows = (items: unknown[], none: string): TemplateResult =>
  items.length > 0
    ? html`<ul class="rows">
        ${items}
      </ul>`
    : html`<p class="small muted">${none}</p>`;

export function pager(
  { href }: PageContext,
  { offset, total }: { offset: number; total: number },
  ...route: Route
): TemplateResult {
  const link = (name: string, to: number) => html`<a class="button" href=${href(...route, to)}>${name}</a>`;
  return html`<div class="buttons">
    ${offset > 0 ? link("Previous", Math.max(0, offset - PAGE_SIZE)) : nothing}
    ${offset + PAGE_SIZE < total ? link("Next", offset + PAGE_SIZE) : nothing}
  </div>`;
}

/** A panel that is closed until its title is pressed. */
export const folded = (title: string, content: unknown): TemplateResult =>
  html`<details class="panel">
    <summary>${title}</summary>
    ${content}
  </details>`;

/** A button that asks first, and draws the page again afterwards. */
export function asking(
  context: PageContext,
  { verb, question, consequence }: { verb: string; question: string; consequence: string },
  work: () => Promise<unknown>,
): TemplateResult {
  const press = action(context, async () => {
    if (!(await context.sheets.confirm(question, consequence, verb))) return;
    await work();
    context.redraw();
    context.notify("Done.");
  });
  return html`<button @click=${press}>${verb}</button>`;
}
