// A live game before its first card.

import { html, nothing, type TemplateResult } from "lit";
import { nullOn } from "../../client/errors";
import { panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { qrCode } from "../../components/qr-code";
import type { Attempt, Round } from "../../model/types";
import { action, typedIn } from "../../shell/action";
import type { Context } from "../../shell/context";
import { isKeptOut, whoCanEnter } from "../parts/challenge";
import { invitation } from "../parts/invitation";
import { rename } from "../parts/rename";
import { shareLink } from "../parts/share";
import { signInButton } from "../parts/sign-in-button";
import { seatList } from "./seat-list";

export function lobby(
  context: Context,
  attempt: Attempt,
  round: Round,
  isProjector: boolean,
): TemplateResult {
  const { api, words, server, session, sheets, href } = context;
  const { t } = words;
  const { challenge, game } = attempt;
  const url = shareLink(context.client, "live", challenge.id);
  const about = t("live-about", {
    ...words.aboutTable(server.table(challenge.table)),
    count: challenge.live?.seconds_per_card ?? 0,
  });

  async function start() {
    const warning = game ? t("live-start-alone") : t("live-start-unseated");
    const isReady = game && round.seats.length > 1;
    if (isReady || (await sheets.confirm(t("live-start-question"), warning, t("live-start-verb"))))
      await api.closeChallenge(challenge.id);
  }

  return html`
    <h1>${userText(words.challenge(challenge))}</h1>
    ${challenge.description ? html`<p class="muted description" dir="auto">${challenge.description}</p>` : nothing}
    <p class="muted">${about} ${t("sentence", { text: words.deadline(challenge) })}</p>
    <div class="columns">
      <div class="stack">
        ${!isProjector && challenge.status === "open" ? seatPanel(context, attempt) : nothing}
        ${
          challenge.host_id && challenge.host_id === session.player?.id
            ? html`<button class=${game ? "primary" : ""} @click=${action(context, start)}>
                ${t("live-start")}
              </button>`
            : nothing
        }
        ${panel(
          t("live-join"),
          isProjector
            ? [qrCode(url, t("qr-code")), html`<p class="address" translate="no">${url}</p>`]
            : invitation(context, url),
        )}
      </div>
      <div class="stack">
        ${panel(t("live-seats-taken", { count: round.seats.length }), seatList(context, round, false))}
        ${
          isProjector
            ? nothing
            : html`<a class="button quiet" href=${href("live", challenge.id, "screen")}
                >${t("live-projector")}</a
              >`
        }
      </div>
    </div>
  `;
}

function seatPanel(context: Context, { challenge, game }: Attempt): TemplateResult {
  const { api, words, session, redraw } = context;
  const { t } = words;
  if (game)
    return html`<p class="panel">
      ${game.status === "active" ? t("live-seated") : t("live-seat-given-up")}
    </p>`;
  if (isKeptOut(context, challenge) || (!session.player && session.guestsAreOff))
    return html`<div class="panel">
      <p>${whoCanEnter(context)}</p>
      ${signInButton(context)}
    </div>`;

  const sit = action(context, async (event) => {
    const name = typedIn(event, "name");
    if (name.trim()) await rename(context, name).catch(nullOn("name_locked"));
    await session.ensurePlayer(api);
    await api.enterChallenge(challenge.id);
    redraw();
  });
  return html`<form class="field" @submit=${sit}>
    <input
      name="name"
      dir="auto"
      autocomplete="nickname"
      aria-label=${t("live-your-name")}
      placeholder=${t("live-your-name")}
      value=${session.player ? words.player(session.player) : ""}
    />
    <button class="primary">${t("live-take-seat")}</button>
  </form>`;
}
