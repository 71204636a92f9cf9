// The strip beside the grid: the card in hand, a few words, and the running total.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Words } from "../../i18n/words";
import type { Table } from "../../model/types";
import { card, cardBack } from "../card/card";
import { meter } from "../figures/figures";
import { steady } from "../steady";

/** A tap this soon after a card turns over was made before the card could be read. */
export const READING_MS = 300;

const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

interface Status {
  title: string;
  headline: string;
  detail: string;
  /** What `detail` can be during this game, besides a card's name. */
  otherDetails: string[];
  nextCard: string | null;
  score: number;
  table: Table;
}

/** Its height stays the same through a game, however its words wrap, so the grid never moves under a finger. */
export function status(words: Words, state: Status): TemplateResult {
  const { t } = words;
  const { nextCard, score, table } = state;
  const label = nextCard ? t("next-card", { card: words.card(nextCard) }) : t("next-card-none");
  const headlines = [1, 25].map((count) => t("cards-left", { count }));
  const details = [...state.otherDetails, ...DECK.map((code) => words.card(code))];
  // A new element for each card and each score starts its animation afresh.
  return html`
    <div class="status" translate="no">
      <div class="next-card" role="img" aria-label=${label}>
        ${keyed(nextCard, nextCard ? card(nextCard) : cardBack())}
      </div>
      <div class="words">
        <h1 class="eyebrow">${state.title}</h1>
        <p class="headline">${steady(state.headline, headlines)}</p>
        <p class="small muted">${steady(state.detail, details)}</p>
      </div>
      <p class="score">
        <span class="unseen">${t("score")} </span>
        ${keyed(score, html`<b class=${score > 0 ? "raised" : ""}>${words.number(score)}</b>`)}
        <span class="small muted">${t("out-of", { total: table.win_at })}</span>
      </p>
      ${meter(score, table)}
    </div>
  `;
}
