// The pieces of the console's pages: lists, terms and headings.

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../components/icons";
import { titled } from "../../components/layout/layout";
import type { Route } from "../../model/routes";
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

export type Terms = [term: string, value: unknown][];

/** Draws names with their values. One that has no value is left out. */
export const terms = (items: Terms): TemplateResult =>
  html`<dl class="terms">
    ${items
      .filter(([, value]) => value || value === 0)
      .map(
        ([term, value]) =>
          html`<div>
            <dt>${term}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
  </dl>`;

/** A page's heading, with one link beside it. */
export const headingWith = (title: unknown, link: string, href: string): TemplateResult =>
  html`<div class="spread">
    <h1>${title}</h1>
    <a class="button primary" href=${href}>${link}</a>
  </div>`;

/** A page that is one form. Each of `notes` is a sentence above it. */
export const formPage = (
  title: string,
  fields: unknown,
  ...notes: (string | false | null)[]
): TemplateResult =>
  html`<div class="page broad">
    <h1>${title}</h1>
    ${notes.filter(Boolean).map((note) => html`<p class="small muted">${note}</p>`)}
    <div class="panel">${fields}</div>
  </div>`;
