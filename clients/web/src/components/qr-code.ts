import { html, type TemplateResult } from "lit";
import { encode } from "uqr";

// Readers need this many light modules around the code.
const QUIET_ZONE = 4;

export function qrCode(url: string, label: string): TemplateResult {
  const { size, data } = encode(url, { border: QUIET_ZONE, boostEcc: true });
  const dark = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${dark.join("")} />
  </svg>`;
}
