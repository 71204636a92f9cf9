// The evidence that a player knew the cards, in plain words.

import { html, nothing, type TemplateResult } from "lit";
import type { Schema } from "poker-squares-sdk";
import { dotted } from "../../components/layout/layout";
import { playerName } from "../../components/player-name";
import type { Player } from "../../model/types";
import type { PageContext } from "../../shell/context";
import { count, label, oddsName } from "../words";
import { row } from "./lists";

export type AnalysedAttempt = Schema<"Attempt">;

// Odds below this are no evidence, however small the field.
const NOTABLE = 20;

/** `field` is how many attempts the challenge has. Chance alone would mark one honest player in ten such fields. */
export function suspectBadge(
  { foresight, player }: AnalysedAttempt,
  field: number,
): TemplateResult | typeof nothing {
  const odds = Math.max(foresight ?? 0, (player.foresight ?? 0) / 10);
  return odds >= Math.max(10 * field, NOTABLE) ? html`<span class="badge suspect">Suspect</span>` : nothing;
}

export function attemptRow(
  { words, href }: PageContext,
  attempt: AnalysedAttempt,
  field: number,
): TemplateResult {
  const { game_id, player, status, turn, score, foresight, erased_on_network: erased } = attempt;
  const note = dotted(
    status === "finished" ? `Scored ${score}` : `${label(status)} after ${count(turn, "card")}`,
    foresight === null ? "not yet analysed" : foresight >= NOTABLE && `odds of ${oddsName(foresight)} to 1`,
    erased > 0 && `${count(erased, "erased attempt")} on its network`,
    attempt.void && "void",
    player.banned && "banned",
  );
  return row(href("attempt", game_id), playerName(words, player), note, suspectBadge(attempt, field));
}

export function aboutAttempt(odds: number | null, field: number): string {
  if (odds === null) return "This attempt is analysed soon after it ends, or its challenge does.";
  if (odds < NOTABLE) return "Its placements show no sign that the player knew the cards to come.";
  const byChance = Math.max(field / odds, 1e-6).toLocaleString("en", { maximumSignificantDigits: 1 });
  return (
    `Its placements waited for the cards that came, with odds of ${oddsName(odds)} to 1. An honest player does that ` +
    `at most once in so many attempts. In this field of ${field.toLocaleString("en")}, chance would put at most ` +
    `${byChance} honest players here, on average. All had the same cards, so luck can lift several at once.`
  );
}

export function aboutPlayer({ foresight }: Player): string {
  if (typeof foresight !== "number") return "None of this player’s attempts has been analysed.";
  if (foresight < NOTABLE) return "This player’s last ten attempts show no sign of knowing the cards.";
  const odds = `Over this player’s last ten attempts the odds are ${oddsName(foresight)} to 1.`;
  if (foresight < 200) return odds;
  const chance = `at most 1 in ${oddsName(foresight / 100)}`;
  return `${odds} An honest player who makes 100 attempts ever gets that high with a chance of ${chance}.`;
}
