import { html, svg, type TemplateResult } from "lit";

const ICONS = {
  grid: svg`<rect x="4" y="3.5" width="6.5" height="7" rx="1.5"/><rect x="13.5" y="3.5" width="6.5" height="7" rx="1.5"/><rect x="4" y="13.5" width="6.5" height="7" rx="1.5"/><rect x="13.5" y="13.5" width="6.5" height="7" rx="1.5"/>`,
  calendar: svg`<rect x="4" y="5" width="16" height="15.5" rx="2.5"/><path d="M4 10h16M8.5 3v4M15.5 3v4M9.5 15l2 2 3.5-3.5"/>`,
  podium: svg`<path d="M9 20V5h6v15M9 11H3v9h18v-6h-6"/>`,
  person: svg`<circle cx="12" cy="8" r="4"/><path d="M4.5 20.5c1-4 4-5.5 7.5-5.5s6.5 1.5 7.5 5.5"/>`,
  question: svg`<circle cx="12" cy="12" r="9"/><path d="M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.7v.1"/>`,
  about: svg`<circle cx="12" cy="12" r="9"/><path d="M12 11v5.5M12 7.6v.1"/>`,
  globe: svg`<circle cx="12" cy="12" r="9"/><ellipse cx="12" cy="12" rx="4" ry="9"/><path d="M3 12h18"/>`,
  swap: svg`<path d="M5 8h14l-3.5-3.5M19 16H5l3.5 3.5"/>`,
  close: svg`<path d="M6 6l12 12M18 6L6 18"/>`,
  check: svg`<path d="M5 12.5l4.5 4.5L19 7.5"/>`,
  lock: svg`<rect x="5" y="10.5" width="14" height="10" rx="2"/><path d="M8 10.5V8a4 4 0 0 1 8 0v2.5"/>`,
  flame: svg`<path d="M12 3c.5 4 6.5 6 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2.3-4.8.4 1.3 1 2 1.9 2.3C9.3 8.5 10 5.5 12 3z"/>`,
  back: svg`<path d="M14.5 6l-6 6 6 6"/>`,
  forward: svg`<path d="M9.5 6l6 6-6 6"/>`,
  run: svg`<path d="M8 5.5v13L18.5 12z" fill="currentColor"/>`,
  pause: svg`<path d="M8 6h1.5v12H8zM14.5 6H16v12h-1.5z" fill="currentColor"/>`,
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${ICONS[name]}</svg>`;
