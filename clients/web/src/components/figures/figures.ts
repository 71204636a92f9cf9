// Numbers on show.

import { html, type TemplateResult } from "lit";
import { percentOfWin } from "../../model/tables";
import type { Table } from "../../model/types";

/** One figure over its name, for a `.facts` row. */
export function fact(name: string, value: unknown, href?: string): TemplateResult {
  const content = html`<b>${value}</b> <span>${name}</span>`;
  return href ? html`<a class="fact" href=${href}>${content}</a>` : html`<p class="fact">${content}</p>`;
}

/** A bar up to the table's winning mark, with a notch at each grade. */
export function meter(score: number, table: Table): TemplateResult {
  // The Content-Security-Policy refuses a `style` attribute, which Lit's `styleMap` would write. The property works.
  const notch = (at: number) =>
    html`<span class="notch" .style=${`left: ${percentOfWin(at, table)}%`}></span>`;
  return html`<div class="meter" aria-hidden="true">
    <span class="bar" .style=${`width: ${percentOfWin(score, table)}%`}></span>
    ${table.grades.map(({ at }) => notch(at))}
  </div>`;
}
