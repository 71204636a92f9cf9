import { h } from "../dom.js";

/** A bar from 0 to the table's winning mark, notched at each grade. The numbers are always given beside it. */
export function createMeter() {
  const bar = h("span.bar");
  const element = h("div.meter", { "aria-hidden": "true" }, bar);

  function show(score, table) {
    const share = (points) => `${Math.min(100, (100 * points) / table.win_at)}%`;
    bar.style.width = share(score);
    for (const notch of element.querySelectorAll(".notch")) notch.remove();
    for (const grade of table.grades) element.appendChild(h("span.notch")).style.left = share(grade.at);
  }

  return { element, show };
}
