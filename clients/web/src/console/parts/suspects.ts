// Which attempts look as if their players knew the cards, and which of those still need a decision.

import { html, nothing, type TemplateResult } from "lit";
import type { Schema } from "poker-squares-sdk";
import { dotted } from "../../components/layout/layout";
import { playerName } from "../../components/player-name";
import { LARGEST_PAGE } from "../../model/limits";
import type { Api } from "../../model/types";
import type { PageContext } from "../../shell/context";
import { deviceStorage } from "../storage";
import { count } from "../words";
import { row } from "./lists";

export type AnalysedAttempt = Schema<"Attempt">;

/** Odds below this are no evidence, however few have played. */
export const NOTABLE = 20;
const FIRST_LOOK = 10;
const MOST_REMEMBERED = 1000;

/**
 * Returns the odds that the player knew the cards. Theirs over ten attempts have had ten chances to be high, and
 * are held only against an attempt that shows some sign itself, so that one cheated game does not mark the rest.
 */
export function oddsOf({ foresight, player }: AnalysedAttempt): number {
  const own = foresight ?? 0;
  return own < NOTABLE ? own : Math.max(own, (player.foresight ?? 0) / 10);
}

/** `field` is how many attempts the challenge has. Chance alone would mark one honest player in ten such fields. */
export const isSuspect = (attempt: AnalysedAttempt, field: number): boolean =>
  oddsOf(attempt) >= Math.max(10 * field, NOTABLE);

// The service stores no verdict of "looks fine", so this browser remembers it.
const accepted = () => JSON.parse(deviceStorage.get("accepted") ?? "[]") as string[];

export const isAccepted = ({ game_id }: AnalysedAttempt): boolean => accepted().includes(game_id);

export function setAccepted({ game_id }: AnalysedAttempt, isNow: boolean): void {
  const others = accepted().filter((id) => id !== game_id);
  deviceStorage.set(
    "accepted",
    JSON.stringify([...others, ...(isNow ? [game_id] : [])].slice(-MOST_REMEMBERED)),
  );
}

const needsDecision = (attempt: AnalysedAttempt, field: number): boolean =>
  isSuspect(attempt, field) && !attempt.void && !attempt.player.banned && !isAccepted(attempt);

/** Returns how many attempts a challenge has, and the suspect ones that need a decision. */
export async function readSuspects(api: Api, id: string): Promise<[number, AnalysedAttempt[]]> {
  const read = (limit: number) => api.listAttempts(id, { order: "foresight", limit });
  let page = await read(FIRST_LOOK);
  const last = page.attempts[FIRST_LOOK - 1];
  if (last && isSuspect(last, page.total)) page = await read(LARGEST_PAGE);
  return [page.total, page.attempts.filter((each) => needsDecision(each, page.total))];
}

export const SUSPECT_BADGE = html`<span class="badge suspect">Suspect</span>`;

export const outcomeOf = ({
  status,
  score,
  turn,
}: {
  status: string;
  score: number;
  turn: number;
}): string =>
  status === "finished"
    ? `Scored ${score}`
    : `${status === "active" ? "Unfinished" : "Given up"} after ${count(turn, "card")}`;

export function attemptRow(
  { words, href }: PageContext,
  attempt: AnalysedAttempt,
  field: number,
  when = `started ${words.time(attempt.created_at)}`,
): TemplateResult {
  const { game_id, player, erased_on_network: erased } = attempt;
  const note = dotted(
    outcomeOf(attempt),
    when,
    erased > 0 && `${count(erased, "erased attempt")} on its network`,
    attempt.void && "void",
    player.banned && "banned",
  );
  const badge = needsDecision(attempt, field) ? SUSPECT_BADGE : nothing;
  return row(href("attempt", game_id), playerName(words, player), note, badge);
}
