// For a shell that has the whole window, as the site and the console do.

import { html, type TemplateResult } from "lit";
import { followColorScheme } from "./colors";
import { followSize, type Size, widthClasses } from "./size";

export const brand = (name: string): TemplateResult =>
  html`<a class="brand" href="#/"
    ><img src="static/icon.svg" alt="" /><span translate="no">${name}</span></a
  >`;

/** Keeps the document's classes and theme right for the window. The page must have a `.window` that fills it. */
export function followWindow(signal: AbortSignal): void {
  const frame = document.documentElement;
  followColorScheme((isDark) => frame.classList.toggle("dark", isDark), signal);
  followSize(frame, document.querySelector(".window") ?? frame, windowClasses, signal);
}

function windowClasses(size: Size): Record<string, boolean> {
  const { width, height } = size;
  const classes = widthClasses(size);
  const beside = width >= 35 && width > height;
  return {
    ...classes,
    // The grid stands beside the card and the buttons, and not between them.
    beside,
    tall: height >= 47.5 && !beside,
    large: beside && width >= 56 && height >= 38.75,
    // A bar along the bottom would be out of reach on a desk, and would take too much of a small window.
    "top-tabs": beside || width >= 45 || height < 24 || Boolean(classes.cramped),
  };
}
