import { html, type TemplateResult } from "lit";

// The widest text is not always the one with the most letters, so room is kept for several.
const LONGEST_KEPT = 4;

/** Shows `text` in room enough for any of `others`, so that what is below stays still when it changes. */
export function steady(text: string, others: string[]): TemplateResult {
  const longest = [...others].sort((one, other) => other.length - one.length).slice(0, LONGEST_KEPT);
  const room = longest.map((each) => html`<span data-room=${each} aria-hidden="true"></span>`);
  return html`<span class="steady"><span>${text}</span>${room}</span>`;
}
