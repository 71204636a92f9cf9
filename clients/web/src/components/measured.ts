import { ref } from "lit/directives/ref.js";

const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    // An element that is hidden or removed reports no width. It keeps its size for when it is back.
    if (!(target instanceof HTMLElement) || contentRect.width === 0) continue;
    target.style.setProperty("--width", `${contentRect.width}px`);
    target.style.setProperty("--height", `${contentRect.height}px`);
  }
});

function observe(element: Element | undefined): void {
  if (element) observer.observe(element);
}

/**
 * A directive that keeps `--width` and `--height` on an element at the size of its content box, which must not
 * depend on them. Container query units would do this in CSS alone, but Safari has them only from 16.
 */
export const measured = () => ref(observe);
