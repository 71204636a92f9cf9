import { h, icon } from "../dom.js";

/** `bdi` keeps a right-to-left name from reordering the text around it. */
export function playerName({ name, verified }) {
  return h(
    "span.name",
    h("bdi", name),
    verified && h("span.verified", { role: "img", "aria-label": "verified" }, icon("check")),
  );
}
