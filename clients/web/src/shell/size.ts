// Classes that say how much room there is, counted in the reader's text size.
//
// Media queries would not do: an embed goes by its container, and Safari has container queries only from 16.

/** A size in ems. */
export interface Size {
  width: number;
  height: number;
}

/** Returns the classes that every shell has. */
export const widthClasses = ({ width }: Size): Record<string, boolean> => ({
  // A phone with its text much enlarged. Nothing can be expected to fit on one line.
  cramped: width < 17.25,
  narrow: width < 22,
  roomy: width >= 35,
  wide: width >= 56,
});

/** Keeps the classes that `classesFor` gives on `frame`, as `area` or the text size changes. */
export function followSize(
  frame: HTMLElement,
  area: Element,
  classesFor: (size: Size) => Record<string, boolean>,
  signal: AbortSignal,
): void {
  // No event tells of a change in text size, but this element's width follows it.
  const em = frame.querySelector(".one-em");
  if (!em) throw new Error("A shell must draw an element of the class `one-em`.");
  const update = () => {
    const unit = parseFloat(getComputedStyle(em).fontSize);
    if (area.clientWidth === 0) return;
    frame.style.setProperty("--rem", `${unit}px`);
    const classes = classesFor({ width: area.clientWidth / unit, height: area.clientHeight / unit });
    for (const [name, isOn] of Object.entries(classes)) frame.classList.toggle(name, isOn);
  };
  const observer = new ResizeObserver(update);
  observer.observe(area);
  observer.observe(em);
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}
