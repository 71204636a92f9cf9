// A live game's buttons. All but the first are for the host, who has them both on a phone and on a projector.

import { html, nothing, type TemplateResult } from "lit";
import { nullOn } from "../../client/errors";
import { icon } from "../../components/icons";
import { playerName } from "../../components/player-name";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";
import { openShare, shareLink } from "../parts/share";
import { byName, type Room, type SeatInRound } from "./room";

export function shareButton(context: Context, { challenge }: Room): TemplateResult {
  const label = context.words.t("share-link");
  const share = () => openShare(context, label, shareLink(context.client, "live", challenge.id));
  return html`<button @click=${share}>${label}</button>`;
}

export function startButton(context: Context, { challenge, game, round }: Room): TemplateResult {
  const { api, words, sheets, notify } = context;
  const { t } = words;
  const start = action(context, async () => {
    const { length } = round.seats;
    if (length === 0) return notify(t("error", { code: "no_seats" }));
    const warning = game ? t("live-start-alone") : t("live-start-unseated", { count: length });
    if (
      (game && length > 1) ||
      (await sheets.confirm(t("live-start-question"), warning, t("live-start-verb")))
    )
      await api.closeChallenge(challenge.id);
  });
  return html`<button class=${round.seats.length > 0 ? "primary" : ""} @click=${start}>
    ${t("live-start")}
  </button>`;
}

export function cancelButton(context: Context, { challenge }: Room): TemplateResult {
  const { api, words, sheets } = context;
  const { t } = words;
  const cancel = action(context, async () => {
    if (
      await sheets.confirm(
        t("live-cancel-question"),
        t("live-cancel-warning"),
        t("live-cancel"),
        t("live-cancel-not"),
      )
    )
      await api.cancelChallenge(challenge.id).catch(nullOn("not_found"));
  });
  return html`<button @click=${cancel}>${t("live-cancel")}</button>`;
}

/** Where room is short, `isIcon` leaves the words to a screen reader. */
export function pauseButton(context: Context, { challenge, round }: Room, isIcon = false): TemplateResult {
  const { api, words } = context;
  const { paused } = round;
  const label = paused ? words.t("live-resume") : words.t("live-pause");
  const press = action(context, () =>
    paused ? api.resumeRound(challenge.id) : api.pauseRound(challenge.id),
  );
  return html`<button
    class="${paused ? "primary" : ""} ${isIcon ? "round" : ""}"
    aria-label=${isIcon ? label : nothing}
    @click=${press}
  >
    ${icon(paused ? "run" : "pause")}${isIcon ? nothing : label}
  </button>`;
}

export function removeButton(context: Context, room: Room): TemplateResult | typeof nothing {
  const { api, words, session, sheets, notify, redraw } = context;
  const { t } = words;
  const others = room.round.seats.filter(({ player }) => player.id !== session.player?.id);
  if (others.length === 0) return nothing;

  async function remove({ player }: SeatInRound) {
    const name = [words.player(player), room.tags.get(player.id)].filter(Boolean).join(" #");
    if (
      !(await sheets.confirm(
        t("live-remove-question", { name }),
        t("live-remove-warning"),
        t("live-remove-verb"),
      ))
    )
      return;
    await api.removeSeat(room.challenge.id, player.id);
    if (room.round.status === "closed") redraw(); // Its socket has closed, and will bring no news of this.
    notify(t("live-remove-done", { name }));
  }

  const choice = (seat: SeatInRound) =>
    html`<li>
      <button class="row" @click=${action(context, () => remove(seat))}>
        ${playerName(words, seat.player, room.tags.get(seat.player.id))}
      </button>
    </li>`;
  const list = () =>
    html`<ul class="rows">
      ${byName(context, others).map(choice)}
    </ul>`;
  return html`<button @click=${() => sheets.open(t("live-remove"), list)}>${t("live-remove")}</button>`;
}
