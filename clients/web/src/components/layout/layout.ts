// The pieces that pages are laid out with.

import { html, nothing, type TemplateResult } from "lit";
import { fan } from "../card/card";

export function panel(heading: unknown, ...content: unknown[]): TemplateResult {
  return html`<section class="panel">${[html`<h2>${heading}</h2>`, content]}</section>`;
}

/** A whole view that says one thing and offers ways on. */
export function message(heading: unknown, text: unknown, ...waysOn: unknown[]): TemplateResult {
  return html`<div class="page message">
    ${fan()}
    <h1>${heading}</h1>
    <p class="muted">${text}</p>
    ${waysOn}
  </div>`;
}

/** A name over a smaller note, for a row or a large button. */
export function titled(title: unknown, note: unknown): TemplateResult {
  return html`<span class="grow"><b>${title}</b> <span class="small muted">${note}</span></span>`;
}

export interface Choice {
  id: string;
  name: string;
  href: string;
}

/** A row of links, of which one is the current choice. Their ids let the focus stay when one is followed. */
export function choices(label: string, options: Choice[], chosen?: string): TemplateResult {
  const option = ({ id, name, href }: Choice) =>
    html`<a id="choice-${label}-${id}" href=${href} aria-current=${id === chosen ? "true" : nothing}
      >${name}</a
    >`;
  return html`<nav class="choices" aria-label=${label}>${options.map(option)}</nav>`;
}

/** Joins notes with dots, and leaves out any that does not apply. */
export const dotted = (...notes: (string | false | null | undefined)[]): string =>
  notes.filter(Boolean).join(" · ");
