// Failures in a volunteer's words. The server's own suit a developer, and are never shown.

import { ApiError } from "poker-squares-sdk";
import { BadInput, hasCode } from "../client/errors";

/** What is typed in one field cannot be used. A form shows the message beside that field. */
export class FieldProblem extends BadInput {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

const UNCLEAR =
  "The server is not answering. If you were saving something, check whether it was saved before you try again.";
const LOCKED = "The operator’s token has changed. Enter the new one, and try again.";
const REASONS: Record<string, string> = {
  challenge_closed: "Its results have become final meanwhile, so its times can no longer change.",
  challenge_not_started: "This live game has not started.",
  challenge_started: "Play has begun, so this can no longer be done.",
  forbidden: LOCKED,
  invalid_request:
    "The server refused this. Someone else may have changed it: reload the page, and try again.",
  no_seats: "Nobody has a seat, so the game cannot start.",
  not_found: "This is not there any more. Someone may have deleted it.",
  rate_limited: "That was asked too often. Wait a minute, and try again.",
  table_retired: "This table has been retired. Choose another, or bring it back under Tables.",
  unauthenticated: LOCKED,
  unavailable: UNCLEAR,
  unreachable: UNCLEAR,
};

export const isLockedOut = (error: unknown): boolean => hasCode(error, "unauthenticated", "forbidden");

/** For `.catch()` on making something. If its id was taken by a try that got no answer, it has been made. */
export function unlessMadeByRetry(error: unknown): void {
  if (!(error instanceof ApiError && error.repeated && error.code.endsWith("_exists"))) throw error;
}

export function explain(error: unknown): string {
  if (error instanceof BadInput) return error.message;
  return (error instanceof ApiError && REASONS[error.code]) || "Something went wrong. Try again.";
}

/** For `.catch()`: a refusal with this `code` goes beside `field`. */
export const beside =
  (field: string, code: string, text?: string) =>
  (error: unknown): never => {
    const isIt = error instanceof ApiError && error.code === code;
    throw isIt ? new FieldProblem(field, text ?? explain(error)) : error;
  };
