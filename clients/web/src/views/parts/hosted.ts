// What a challenge that a player hosts has, whether it is live or not.

import { html, nothing, type TemplateResult } from "lit";
import { downloadResults, type ExportFormat } from "../../client/download";
import { nullOn } from "../../client/errors";
import { panel } from "../../components/layout/layout";
import type { Challenge, Player } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";

export const isHost = ({ session }: Context, { host_id }: Challenge): boolean =>
  host_id !== null && host_id === session.player?.id;

/** Returns the challenge's host, or null if it is the operator's or its host is gone or banned. */
export async function readHost({ api }: Context, { host_id }: Challenge): Promise<Player | null> {
  return host_id ? api.getPlayer(host_id).catch(nullOn("not_found")) : null;
}

export function downloadButton(context: Context, challenge: Challenge): TemplateResult {
  const { api, words, sheets } = context;
  const { t } = words;
  // A browser replaces whatever a file's name cannot have.
  const name = `${words.challenge(challenge)} ${new Date(challenge.closes_at).toLocaleDateString("sv")}`;
  const choice = (format: ExportFormat) =>
    html`<button @click=${action(context, () => downloadResults(api, challenge.id, format, name))}>
      ${t("download-format", { format })}
    </button>`;
  const open = () => sheets.open(t("download-results"), () => [choice("xlsx"), choice("csv")]);
  return html`<button @click=${open}>${t("download-results")}</button>`;
}

/** What the host of a friend challenge that is not live can do with it. */
export function hostsPanel(context: Context, challenge: Challenge): TemplateResult {
  const { api, words, sheets, redraw } = context;
  const { t } = words;
  const close = action(context, async () => {
    if (
      !(await sheets.confirm(
        t("challenge-close-question"),
        t("challenge-close-warning"),
        t("challenge-close"),
      ))
    )
      return;
    await api.closeChallenge(challenge.id);
    redraw();
  });
  return panel(
    t("challenge-yours"),
    html`<div class="buttons">
      ${challenge.status === "open" ? html`<button @click=${close}>${t("challenge-close")}</button>` : nothing}
      ${downloadButton(context, challenge)}
    </div>`,
  );
}
