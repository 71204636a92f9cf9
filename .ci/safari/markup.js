// Finds the elements and attributes that markup uses.

import { isMissing } from "./support.js";

/** Gives `{line, feature}` for each one that is too new. It takes a page, or the text of a Lit template. */
export function* newMarkup(page) {
  for (const { 1: tag, 2: rest, index } of page.matchAll(/<([a-z][\w-]*)([^>]*)>/g)) {
    const element = `html.elements.${tag}`;
    const names = rest.replace(/"[^"]*"/g, "").match(/[\w-]+/g) ?? [];
    const features = [
      element,
      ...names.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`]),
    ];
    const line = page.slice(0, index).split("\n").length;
    for (const feature of features.filter(isMissing)) yield { line, feature };
  }
}
