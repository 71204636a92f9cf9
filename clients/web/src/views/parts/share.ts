// Text to take elsewhere: a result, a link or a seed.

import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { dailyDate } from "../../model/calendar";
import { pathOf, type Route } from "../../model/routes";
import type { Challenge, Game, Line, Standing } from "../../model/types";
import type { Context } from "../../shell/context";

/** Returns the address of a page for someone else. A chat shows a preview of this form, and none of one with `#`. */
export const shareLink = ({ root }: { root: URL }, ...route: Route): string =>
  new URL(`go/${pathOf(route)}`, root).href;

/** Shares a finished game. The text names no card or hand, so it spoils nothing for one who has yet to play. */
export function shareResult(
  context: Context,
  game: Game,
  challenge?: Challenge | null,
  standing?: Standing | null,
): void {
  const { words, server, session } = context;
  const { t } = words;
  const table = server.table(game.table);
  const date = dailyDate(game.challenge_id);
  const streak = date && game.counted && challenge?.status !== "closed" && session.player?.streak.current;
  const tile = ({ points }: Line) => (points <= 0 ? "⬜" : points >= (table.points.flush ?? 0) ? "🟩" : "🟨");
  const tiles = (kind: string) => ({
    tiles: game.lines
      .filter((line) => line.kind === kind)
      .map(tile)
      .join(""),
  });
  const lines = [
    [
      t("share-title", {
        site: server.service?.name ?? "",
        mode: date ? "daily" : game.mode,
        name: date ?? (challenge ? words.challenge(challenge) : ""),
      }).trim(),
    ],
    [t("share-score", { count: game.score, ...words.aboutTable(table) }), words.verdict(game)],
    [
      standing && t("share-rank", { rank: standing.rank, total: standing.total }),
      streak && t("streak", { count: streak }),
    ],
    [t("share-rows", tiles("row"))],
    [t("share-columns", tiles("column"))],
    [
      game.challenge_id
        ? shareLink(context.client, "challenge", game.challenge_id)
        : shareLink(context.client, "replay", game.id),
    ],
  ];
  const text = lines.map((parts) => parts.filter(Boolean).join(" · ")).filter(Boolean);
  openShare(context, t("share-result"), text.join("\n"));
}

export function openShare(context: Context, heading: string, text: string, note?: string): void {
  context.sheets.open(heading, () => [
    note ? html`<p class="muted">${note}</p>` : nothing,
    copyBox(context, text),
  ]);
}

export function copyBox({ words: { t }, notify }: Context, text: string): TemplateResult {
  const box = createRef<HTMLTextAreaElement>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      notify(t("share-copied"));
    } catch {
      // There is no clipboard API on plain HTTP, and a frame may be denied it.
      box.value?.select();
      notify(t("share-selected"));
    }
  }

  // Closing the system's share dialog rejects, and is no failure. A frame may not be allowed to open it at all.
  const send = () => navigator.share({ text }).catch(() => undefined);
  const canSend = "canShare" in navigator && navigator.canShare({ text });
  return html`
    <textarea
      ${ref(box)}
      readonly
      translate="no"
      rows=${text.split("\n").length + 2}
      aria-label=${t("share-text")}
      .value=${text}
    ></textarea>
    <div class="buttons">
      <button class="primary" @click=${copy}>${t("share-copy")}</button>
      ${canSend ? html`<button @click=${send}>${t("share-send")}</button>` : nothing}
    </div>
  `;
}
