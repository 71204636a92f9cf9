// Checking what the publisher wrote on an element.

/** An attribute that cannot be used. `problem` picks the words that say why. */
export class BadAttribute extends Error {
  constructor(
    readonly problem: "value" | "missing" | "unknown" | "conflict" | "not-found",
    readonly attribute: string,
    readonly value = "",
  ) {
    super(`${attribute}: ${problem}`);
  }
}

/** Returns an attribute's value without the spaces and curly quotes that an editor adds, or null if it is absent. */
export function tidied(attribute: string, typed: string | number | null | undefined): string | null {
  if (typed === null || typed === undefined) return null;
  const value = String(typed).replace(/^[\s"'“”„‘’″]+|[\s"'“”„‘’″]+$/g, "");
  if (!value) throw new BadAttribute("value", attribute);
  return value;
}

/** Throws for an attribute that looks like a misspelling of one of `known`. Any other may be the page's own. */
export function refuseMisspelt(element: Element, known: string[]): void {
  for (const name of element.getAttributeNames()) {
    if (known.includes(name) || name === "tabindex") continue;
    if (known.some((each) => each.startsWith(name.slice(0, 3)))) throw new BadAttribute("unknown", name);
  }
}
