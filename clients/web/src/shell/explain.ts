// A failure, as something that a player can act on. The server's own words suit developers, and are never shown.

import { ApiError } from "poker-squares-sdk";
import { BadInput } from "../client/errors";
import type { Words } from "../i18n/words";

/** Whether a failure is one that a working page can have. Any other is a fault in this code. */
export const isExpected = (error: unknown): boolean => error instanceof ApiError || error instanceof BadInput;

export function explain(words: Words, error: unknown): string {
  if (error instanceof BadInput) return error.message;
  if (!(error instanceof ApiError)) return words.t("error", { code: "unknown" });
  if (error.status === 429) return words.t("error-rate-limited", { when: words.after(error.retryAfter) });
  return words.t("error", { code: error.code });
}
