// What the library's check of a deal found, and what that proves, in a player's words.

import { html, nothing, type TemplateResult } from "lit";
import type { Words } from "../../i18n/words";
import type { Api, Game, Placement } from "../../model/types";
import { icon, type IconName } from "../icons";

interface CheckedDeal {
  check: ReturnType<Api["checkDeal"]>;
  deal: Game["deal"];
  placements: Placement[];
  /** When a challenge's seed becomes public. */
  revealsAt?: string;
}

export function dealCheck(words: Words, checked: CheckedDeal): TemplateResult {
  const { t } = words;
  const { check, deal, placements } = checked;
  const [symbol, summary, meaning] = finding(words, checked);
  const value = (name: string, text: string | null) =>
    text === null
      ? nothing
      : html`<dt>${name}</dt>
          <dd><code translate="no">${text}</code></dd>`;
  const dealt = deal.seed === null ? null : placements.map(({ card }) => card).join(" ");
  return html`
    <details class="deal" data-state=${check.status} ?open=${check.status === "failed"}>
      <summary>${icon(symbol)}${summary}</summary>
      <p>${meaning}</p>
      <dl>
        ${value(t("seed"), deal.seed)} ${value(t("deal-commitment"), check.commitment)}
        ${value(t("deal-cards"), dealt)}
      </dl>
      ${
        deal.seed === null || check.status === "unknown_algorithm"
          ? nothing
          : html`<p>${t("deal-shell")}</p>
              <pre translate="no">${commands(deal.seed)}</pre>`
      }
    </details>
  `;
}

function finding(words: Words, { check, deal, revealsAt }: CheckedDeal): [IconName, string, string] {
  const { t } = words;
  const cardsDown = check.since ?? 0;
  switch (check.status) {
    case "sealed": {
      const until = revealsAt ? t("deal-sealed-until", { time: words.time(revealsAt) }) : t("deal-sealed");
      return ["lock", until, t("deal-sealed-meaning")];
    }
    case "verified":
      return [
        "check",
        t("deal-verified", { move: cardsDown + 1 }),
        t("deal-verified-meaning", { count: cardsDown }),
      ];
    case "consistent":
      return ["question", t("deal-consistent"), t("deal-consistent-meaning")];
    case "failed":
      return ["close", t("deal-failed"), t("deal-failed-meaning", { fault: check.fault ?? "cards" })];
    case "unknown_algorithm":
      return ["question", t("deal-unchecked"), t("deal-unchecked-meaning", { algorithm: deal.algorithm })];
  }
}

function commands(seed: string): string {
  // A practice seed is another player's text, so it is quoted before it goes anywhere near a shell.
  return `seed='${seed.replaceAll("'", "'\\''")}'
printf %s "$seed" | sha256sum
for card in {2,3,4,5,6,7,8,9,T,J,Q,K,A}{C,D,H,S}; do
  echo "$(printf %s "$seed:$card" | sha256sum) $card"
done | sort | head -25 | awk '{print $3}' | xargs`;
}
