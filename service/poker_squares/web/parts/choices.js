import { h } from "../dom.js";

/** A row of links, `{id, name, href}`, of which one is the current choice. */
export function choices(name, options, chosen) {
  const option = ({ id, name: text, href }) =>
    h("a", { id: `${name}-${id}`, href, "aria-current": id === chosen && "true" }, text);
  return h("nav.choices", { "aria-label": name }, options.map(option));
}
