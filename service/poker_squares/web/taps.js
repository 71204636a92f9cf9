// The second tap of a pair was aimed at what the first one took away, and must not land on what came instead.

// Longer than a double tap, and shorter than reading something new and reaching for it.
const HOLD_MS = 400;

let timer = 0;

/** For whatever replaces the controls on the screen. Keys still work: they go to the focus, not to a spot. */
export function holdTaps() {
  const page = document.documentElement;
  page.classList.add("holding-taps");
  clearTimeout(timer);
  timer = setTimeout(() => page.classList.remove("holding-taps"), HOLD_MS);
}
