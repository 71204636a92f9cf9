// The second tap of a pair was aimed at what the first one took away, and must not land on what came instead.

// This is longer than a double tap, and shorter than reading something new and reaching for it.
const HOLD_MS = 400;

const timers = new WeakMap<Element, number>();

/** Ignores taps in `frame` for a moment. Keys still work, because they go to the focus and not to a spot. */
export function holdTaps(frame: Element): void {
  frame.classList.add("holding-taps");
  clearTimeout(timers.get(frame));
  timers.set(
    frame,
    setTimeout(() => frame.classList.remove("holding-taps"), HOLD_MS),
  );
}
