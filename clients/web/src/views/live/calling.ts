// A live game while its cards are being called: for a seat, for someone who watches, and on a projector.

import { html, nothing, type TemplateResult } from "lit";
import { card, cardBack } from "../../components/card/card";
import { panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { qrCode } from "../../components/qr-code";
import type { Context } from "../../shell/context";
import { isHost } from "../parts/hosted";
import { shareLink } from "../parts/share";
import type { Clock } from "./clock";
import { pauseButton, removeButton, shareButton } from "./controls";
import { projector, projectorLink } from "./projector";
import { byName, type Room, wasRemoved } from "./room";
import type { Seat } from "./seat";
import { MOST_PROJECTED, ROWS, seatList } from "./seat-list";

export function atSeat(context: Context, room: Room, clock: Clock, seat: Seat): TemplateResult {
  const hosts = isHost(context, room.challenge);
  const { paused } = room.round;
  return html`
    <div class="play">
      ${seat.render(paused)}
      <div class="strip noted" translate="no">
        ${clock.render()} ${seat.renderNote(paused)}
        ${hosts ? pauseButton(context, room, true) : placedSoFar(context, room)}
      </div>
    </div>
    <div class="page">
      ${scores(context, room)}
      <div class="buttons">
        ${shareButton(context, room)} ${hosts ? removeButton(context, room) : nothing}
      </div>
    </div>
  `;
}

export function watching(context: Context, room: Room, clock: Clock): TemplateResult {
  const { words } = context;
  const { t } = words;
  const why = wasRemoved(context, room)
    ? t("live-removed")
    : room.game
      ? t("live-seat-given-up")
      : t("live-late");
  const controls = [pauseButton, removeButton, projectorLink];
  return html`<div class="page broad">
    <h1>${userText(words.challenge(room.challenge))}</h1>
    ${
      isHost(context, room.challenge)
        ? html`<div class="buttons">${controls.map((each) => each(context, room))}</div>`
        : panel(t("live-watching"), html`<p>${why}</p>`)
    }
    <div class="columns">
      <div class="panel">${calledCard(context, room, clock)}</div>
      ${scores(context, room)}
    </div>
  </div>`;
}

export function projectedCalling(context: Context, room: Room, clock: Clock): TemplateResult {
  const { t } = context.words;
  const { challenge, round } = room;
  const awaited = byName(context, round.seats).filter(({ placed }) => !placed);
  const main =
    round.seats.length <= MOST_PROJECTED
      ? scores(context, room)
      : [
          panel(
            t("live-leaders"),
            seatList(context, room, round.seats.slice(0, ROWS), { shows: "progress" }),
          ),
          panel(
            t("live-still-to-place"),
            seatList(context, room, awaited, { shows: "names", most: MOST_PROJECTED - ROWS }),
          ),
        ];
  const latecomers = html`<div class="latecomers">
    ${qrCode(shareLink(context.client, "live", challenge.id), t("qr-code"))}
    <p class="small muted">${t("live-scan-to-watch")}</p>
  </div>`;
  return projector(context, room, {
    controls: isHost(context, challenge)
      ? [removeButton(context, room), pauseButton(context, room)]
      : nothing,
    side: [calledCard(context, room, clock), latecomers],
    main,
  });
}

function calledCard(context: Context, room: Room, clock: Clock): TemplateResult {
  const { words } = context;
  const { card: code, turn, paused } = room.round;
  const label = code
    ? words.t("live-called", { number: (turn ?? 0) + 1, card: words.card(code) })
    : words.t("next-card-none");
  return html`
    <div class="called" role="img" aria-label=${label} translate="no">
      ${code ? card(code) : cardBack()}
      <p>${label}</p>
    </div>
    <div class="strip" translate="no">
      ${clock.render()}
      <b role="status">${paused ? words.t("live-paused") : nothing}</b>
      ${placedSoFar(context, room)}
    </div>
  `;
}

function placedSoFar({ words }: Context, { round: { seats } }: Room): TemplateResult {
  const count = seats.filter(({ placed }) => placed).length;
  return html`<span class="small muted so-far"
    >${words.t("live-placed", { count, total: seats.length })}</span
  >`;
}

function scores(context: Context, room: Room): TemplateResult {
  return panel(
    context.words.t("live-scores"),
    seatList(context, room, room.round.seats, { shows: "progress" }),
  );
}
