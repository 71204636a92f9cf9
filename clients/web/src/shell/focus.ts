// A browser drops the focus when its element is moved or removed, which sends a keyboard back to the top of the page.

const CONTROLS = "a[href], button:enabled, input:enabled, summary";

/** Keeps the focus on a control in `frame` that is moved, and passes it to the next action if that is removed. */
export function keepFocus(frame: HTMLElement, signal: AbortSignal): void {
  let focused: HTMLElement | null = null;
  frame.addEventListener("focusin", ({ target }) => (focused = target as HTMLElement), { signal });
  // A press on plain text moves the focus nowhere, on purpose.
  addEventListener("pointerdown", () => (focused = null), { signal, capture: true, passive: true });

  const observer = new MutationObserver((records) => {
    const lost = focused;
    if (!lost || document.activeElement !== document.body) return;
    const parent = records.find(({ removedNodes }) => [...removedNodes].some((node) => node.contains(lost)))
      ?.target as Element | undefined;
    // The shell itself moves the focus when it swaps the whole view.
    if (!parent || parent.matches(".views")) return;
    (lost.isConnected ? lost : nextAction(parent))?.focus({ preventScroll: true });
  });
  observer.observe(frame, { subtree: true, childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Returns the main button near `place`, or else the last control near it. */
function nextAction(place: Element | null): HTMLElement | undefined {
  if (!place) return undefined;
  const controls = [...place.querySelectorAll<HTMLElement>(CONTROLS)];
  return (
    controls.find((each) => each.matches(".primary")) ?? controls.at(-1) ?? nextAction(place.parentElement)
  );
}
