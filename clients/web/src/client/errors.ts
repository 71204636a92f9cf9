// Telling one failure from another. `shell/explain.ts` puts them into words.

import { ApiError } from "poker-squares-sdk";

/** What the player typed cannot be used. The message is written for them, in their language. */
export class BadInput extends Error {}

/** There is no player, and none may be made without asking. */
export class SignInNeeded extends Error {}

/** The address names no page. */
export class NoSuchPage extends Error {}

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

/** Whether the work was called off, as it is when the player leaves a view. */
export const isAbort = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "AbortError";

/** For `.catch()`: the named refusals become null, and any other failure is thrown on. */
export const nullOn =
  (...codes: string[]) =>
  (error: unknown): null => {
    if (hasCode(error, ...codes)) return null;
    throw error;
  };

/** For `.catch()`: the server's refusal of what was typed becomes a `BadInput` with this `text`. */
export const badInput =
  (text: string) =>
  (error: unknown): never => {
    throw hasCode(error, "invalid_request") ? new BadInput(text) : error;
  };
