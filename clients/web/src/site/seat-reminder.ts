import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Client } from "../client/client";
import { icon } from "../components/icons";
import type { Words } from "../i18n/words";
import type { Round } from "../model/types";
import type { Navigation } from "../shell/context";
import type { Sheets } from "../shell/sheets";

/** Leads a player who has a seat at a live game back to it from every other screen, and calls them at the start. */
export class SeatReminder {
  /** The live game that the bar leads to, while it is shown. */
  #id: string | null = null;
  #hasStarted = false;

  constructor(
    private readonly host: ReactiveControllerHost & { words: Words },
    private readonly client: Client,
    private readonly sheets: Sheets,
    private readonly href: Navigation["href"],
  ) {}

  /** Shows or hides the bar for the view of `route`, which has loaded and is about to be drawn. `signal` aborts when it is left. */
  follow([page, id, audience]: string[], signal: AbortSignal): void {
    const { api, session, storage } = this.client;
    const seat = session.token ? storage.load("seat") : null;
    const isThere = page?.toLowerCase() === "live" && id?.toLowerCase() === seat?.id;
    this.#show(isThere && audience !== "screen" ? null : (seat?.id ?? null), seat?.isPlaying ?? false);
    if (!this.#id) return;
    const seatId = this.#id;
    // Only the round is watched. Following the seat's own game would have the room wait for a player who is away.
    api.with({ signal }).watchRound(seatId, {
      onChange: (round) => this.#hear(seatId, round, isThere),
      onError: () => this.#forget(seatId),
    });
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#id) return nothing;
    const { t } = this.host.words;
    return html`<aside class="reminder ${this.#hasStarted ? "urgent" : ""}" aria-label=${t("live-game")}>
      <a href=${this.href("live", this.#id)}>
        <span role="status">${this.#hasStarted ? t("reminder-started") : t("reminder-waiting")}</span>
        <b>${t("live-to-seat")}${icon("forward")}</b>
      </a>
    </aside>`;
  }

  #hear(id: string, { status, seats }: Round, isProjector: boolean): void {
    const { session, storage } = this.client;
    if (status === "closed") return this.#forget(id);
    // A seat that is missing has been removed, or was taken too lately to be in this round.
    const isSeated = seats.some(({ player }) => player.id === session.player?.id);
    this.#show(isSeated ? id : null, status === "finishing");
    const kept = storage.load("seat");
    if (!isSeated || status !== "finishing" || kept?.id !== id || kept.isPlaying) return;
    storage.save("seat", { ...kept, isPlaying: true });
    // On a projector the bar must do, since a sheet would hide the first card from the whole room.
    if (!isProjector) this.#call(id);
  }

  #call(id: string): void {
    const { t } = this.host.words;
    this.sheets.open(
      t("reminder-started"),
      () => html`<a class="button primary" href=${this.href("live", id)}>${t("live-to-seat")}</a>`,
    );
  }

  #forget(id: string): void {
    const { storage } = this.client;
    if (storage.load("seat")?.id === id) storage.save("seat", null);
    this.#show(null, false);
  }

  #show(id: string | null, hasStarted: boolean): void {
    [this.#id, this.#hasStarted] = [id, hasStarted];
    this.host.requestUpdate();
  }
}
