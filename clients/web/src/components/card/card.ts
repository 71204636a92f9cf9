// A playing card. It is decoration to a screen reader: whatever holds one says its name.

import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";

const SUITS: Record<string, SVGTemplateResult> = {
  S: svg`<path d="M50 1C40 19 7 39 7 61c0 13 10 21 21 21 8 0 14-4 18-10-1 12-5 20-12 26h32c-7-6-11-14-12-26 4 6 10 10 18 10 11 0 21-8 21-21C93 39 60 19 50 1z"/>`,
  H: svg`<path d="M50 96C38 76 4 56 4 31 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 25 0 25-34 45-46 65z"/>`,
  D: svg`<path d="M50 0Q68 27 90 50 68 73 50 100 32 73 10 50 32 27 50 0z"/>`,
  C: svg`<circle cx="50" cy="23" r="21"/><circle cx="22" cy="60" r="21"/><circle cx="78" cy="60" r="21"/><path d="M44 40h12l6 12v12l-8-2c0 16 4 28 13 36H33c9-8 13-20 13-36l-8 2V52z"/>`,
};

/** Draws the card with a code such as `QH`. A browser's translation would make a word of its "A". */
export function card(code: string): TemplateResult {
  const [rank, suit] = [code.charAt(0), code.charAt(1)];
  const face = [
    html`<span class="rank">${rank === "T" ? "10" : rank}</span>`,
    html`<svg class="suit" viewBox="0 0 100 100">${SUITS[suit]}</svg>`,
  ];
  return html`<span class="card" data-suit=${suit} translate="no" aria-hidden="true">${face}</span>`;
}

export const cardBack = (): TemplateResult => html`<span class="card back" aria-hidden="true"></span>`;

/** Draws cards in a row, from their codes with spaces between. */
export const hand = (codes: string): TemplateResult =>
  html`<span class="hand">${codes.split(" ").map(card)}</span>`;

/** Three cards as an ornament. */
export const fan = (): TemplateResult => html`<div class="fan">${["QC", "KD", "AS"].map(card)}</div>`;
