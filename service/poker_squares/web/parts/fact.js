import { h } from "../dom.js";

/** One figure over its name, for a `.facts` row. */
export const fact = (name, value, href) =>
  h(href ? "a.fact" : "p.fact", { href }, h("b", value), " ", h("span", name));
