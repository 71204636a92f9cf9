// A live game before its first card.

import { html, nothing, type TemplateResult } from "lit";
import { panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import { qrCode } from "../../components/qr-code";
import { action, typedIn } from "../../shell/action";
import type { Context } from "../../shell/context";
import { isKeptOut, whoCanEnter } from "../parts/challenge";
import { isHost } from "../parts/hosted";
import { nameField, saveTypedName } from "../parts/name-field";
import { rename } from "../parts/rename";
import { shareLink } from "../parts/share";
import { signInButton } from "../parts/sign-in-button";
import { cancelButton, removeButton, shareButton, startButton } from "./controls";
import { projector, projectorLink } from "./projector";
import { byName, ownSeat, type Room, wasRemoved } from "./room";
import { MOST_PROJECTED, seatList } from "./seat-list";

export function lobby(context: Context, room: Room): TemplateResult {
  const { words } = context;
  const { t } = words;
  const { challenge } = room;
  const hosts = isHost(context, challenge);
  const seat = challenge.status === "open" ? seatPanel(context, room) : nothing;
  return html`<div class="page broad">
    <h1>${userText(words.challenge(challenge))}</h1>
    ${challenge.description ? html`<p class="muted description" dir="auto">${challenge.description}</p>` : nothing}
    <p class="muted">${about(context, room)}</p>
    ${
      hosts
        ? html`<div class="spread">
            <p>${t("live-you-start", { count: room.round.seats.length })}</p>
            ${startButton(context, room)}
          </div>`
        : nothing
    }
    <div class="columns">
      <div class="stack">
        ${hosts ? nothing : seat}
        ${panel(
          t("live-join"),
          waysIn(context, room),
          html`<div class="buttons">${shareButton(context, room)} ${projectorLink(context, room)}</div>`,
        )}
        ${hosts ? seat : nothing}
      </div>
      <div class="stack">
        ${seats(context, room)}
        ${hosts ? html`<div class="buttons">${removeButton(context, room)} ${cancelButton(context, room)}</div>` : nothing}
      </div>
    </div>
  </div>`;
}

export function projectedLobby(context: Context, room: Room): TemplateResult {
  const controls = [cancelButton, removeButton, startButton];
  return projector(context, room, {
    note: about(context, room),
    controls: isHost(context, room.challenge) ? controls.map((each) => each(context, room)) : nothing,
    side: waysIn(context, room),
    main: seats(context, room, MOST_PROJECTED),
  });
}

function about({ words, server }: Context, { challenge, host }: Room): unknown[] {
  const { t, rich } = words;
  const count = challenge.live?.seconds_per_card ?? 0;
  return [
    host ? [rich("hosted-by", { name: userText(words.player(host)) }), " "] : nothing,
    t("live-about", { ...words.aboutTable(server.table(challenge.table)), count }),
    // A player's game starts when its host says, and the day that its lobby lasts would only mislead.
    challenge.host_id ? nothing : ` ${t("sentence", { text: words.deadline(challenge) })}`,
  ];
}

/** The code and the address to type it at, beside the QR code. */
function waysIn({ words: { t }, client }: Context, { challenge }: Room): TemplateResult {
  const code = challenge.join_code;
  const address = shareLink(client, "join").replace(/^https?:\/\//, "");
  const typed = html`<div class="typed">
    <p class="muted">${t("live-go-to")}</p>
    <p class="address" translate="no">
      ${address.split(/(?=\/go\/)/).map((part) => html`<span>${part}</span>`)}
    </p>
    <p class="muted">${t("live-type-code")}</p>
    <p class="code" translate="no">${code?.slice(0, 3)} ${code?.slice(3)}</p>
  </div>`;
  return html`<div class="ways-in">
    ${code ? typed : nothing} ${qrCode(shareLink(client, "live", challenge.id), t("qr-code"))}
  </div>`;
}

function seats(context: Context, room: Room, most?: number): TemplateResult {
  const { seats } = room.round;
  return panel(
    context.words.t("live-seats-taken", { count: seats.length }),
    seatList(context, room, byName(context, seats), { shows: "names", most }),
  );
}

function seatPanel(context: Context, room: Room): TemplateResult {
  const { api, words, session, redraw } = context;
  const { t } = words;
  const { challenge, game } = room;
  if (game?.status === "active") return ownSeatPanel(context, room);
  if (game)
    return html`<p class="panel">
      ${wasRemoved(context, room) ? t("live-removed") : t("live-seat-given-up")}
    </p>`;
  if (isKeptOut(context, challenge) || (!session.player && session.guestsAreOff))
    return html`<div class="panel">
      <p>${whoCanEnter(context)}</p>
      ${signInButton(context)}
    </div>`;

  const hosts = isHost(context, challenge);
  const sit = action(context, async (event) => {
    await saveTypedName(context, event);
    await api.enterChallenge(challenge.id);
    redraw();
  });
  return html`<form class="panel" @submit=${sit}>
    ${hosts ? html`<p>${t("live-host-plays")}</p>` : nothing} ${nameField(context)}
    <button class=${hosts ? "" : "primary"}>${t("live-take-seat")}</button>
  </form>`;
}

function ownSeatPanel(context: Context, room: Room): TemplateResult {
  const { api, words, session, notify, redraw } = context;
  const { t, rich } = words;
  const player = ownSeat(context, room)?.player ?? session.player;
  const tag = player ? room.tags.get(player.id) : undefined;
  const save = action(context, async (event) => {
    await rename(context, typedIn(event, "name"));
    notify(t("name-saved"));
  });
  const leave = action(context, async () => {
    await api.removeSeat(room.challenge.id, player?.id ?? "");
    redraw();
  });
  return html`<section class="panel">
    <h2>${t("live-seated")}</h2>
    <p class="problem" role="status">
      ${player && tag ? rich("live-namesake", { name: playerName(words, player, tag) }) : nothing}
    </p>
    <form class="field" @submit=${save}>${nameField(context)}<button>${t("name-save")}</button></form>
    <button class="quiet" @click=${leave}>${t("live-leave")}</button>
  </section>`;
}
