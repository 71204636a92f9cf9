// Checking what the publisher wrote on an element.

import { hasCode } from "../client/errors";
import { LONGEST_SEED } from "../model/limits";
import { resembles } from "./spelling";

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

type Typed = string | number | null | undefined;

/** Returns a property's value without the spaces around it, or null if it has none. */
function trimmed(element: Element, name: string, typed: Typed): string | null {
  const value = String(typed ?? "").trim();
  // Vue clears a property by making it empty. An empty attribute is more likely a template's mistake.
  if (!value && element.getAttribute(name)?.trim() === "") throw new BadAttribute("value", name);
  return value || null;
}

/** The same for an id or a number, which also loses the curly quotes that an editor puts around it. */
export function tidied(element: Element, name: string, typed: Typed): string | null {
  return trimmed(element, name, typed)?.replace(/^["'“”„‘’″]+|["'“”„‘’″]+$/g, "") ?? null;
}

/** Returns the `seed` property, trimmed. Its length is counted as the server does, with accents joined to letters. */
export function checkedSeed(element: Element, typed: Typed): string | null {
  const seed = trimmed(element, "seed", typed);
  if (seed && [...seed.normalize()].length > LONGEST_SEED) throw new BadAttribute("value", "seed", seed);
  return seed;
}

/** For `.catch()`: the server's refusal of the `id` that was given in an attribute becomes a `BadAttribute`. */
export const notFoundIn =
  (attribute: string, id: string) =>
  (error: unknown): never => {
    throw hasCode(error, "not_found", "invalid_request")
      ? new BadAttribute("not-found", attribute, id)
      : error;
  };

/** Throws for an attribute that looks like a misspelling of one of `known`. Any other may be the page's own. */
export function refuseMisspelt(element: Element, known: string[]): void {
  for (const name of element.getAttributeNames()) {
    if (!known.includes(name) && resembles(name, known)) throw new BadAttribute("unknown", name);
  }
}
