import { h } from "../dom.js";
import { fan } from "./card.js";

/** A whole view that says one thing and offers a way on. */
export function message(title, text, ...waysOn) {
  return h("div.page.message", fan(), h("h1", title), h("p.muted", text), waysOn);
}
