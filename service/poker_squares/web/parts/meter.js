import { h } from "../dom.js";

/** A bar up to the table's winning mark, from 0 or else from its lowest score, notched at each grade. */
export function createMeter() {
  const bar = h("span.bar");
  const element = h("div.meter", { "aria-hidden": "true" }, bar);

  function show(score, table) {
    const low =
      table.win_at > 0 ? 0 : Math.min(table.win_at - 1, 10 * Math.min(...Object.values(table.points)));
    const share = (points) => `${Math.max(0, Math.min(100, (100 * (points - low)) / (table.win_at - low)))}%`;
    bar.style.width = share(score);
    for (const notch of element.querySelectorAll(".notch")) notch.remove();
    for (const grade of table.grades) element.appendChild(h("span.notch")).style.left = share(grade.at);
  }

  return { element, show };
}
