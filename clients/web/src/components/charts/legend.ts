import { html, type TemplateResult } from "lit";

/** The colours that a chart tells its series apart by. legend.css has them. */
export type Shade = "strong" | "gold" | "faint";

export function legend(names: Partial<Record<Shade, string>>): TemplateResult {
  return html`<p class="legend small muted" aria-hidden="true">
    ${Object.entries(names).map(([shade, name]) => html`<span><i class=${shade}></i>${name}</span>`)}
  </p>`;
}
