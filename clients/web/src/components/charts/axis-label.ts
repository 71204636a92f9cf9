import { html, type TemplateResult } from "lit";

/**
 * A label at `share` of the way along a chart's `.axis`. Labels are HTML and not part of the drawing, so that they
 * grow with the reader's text size. One near an end is moved inwards, so that it stays inside the chart.
 */
export function axisLabel(text: string, share: number): TemplateResult {
  const shift = share < 0.1 ? share * 5 : share > 0.9 ? 1 - (1 - share) * 5 : 0.5;
  return html`<span .style=${`left: ${100 * share}%; transform: translateX(${-100 * shift}%)`}
    >${text}</span
  >`;
}
