import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { nullOn } from "../../client/errors";
import { keepFresh } from "../../client/fresh";
import type { Challenge } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";
import { isHost } from "../parts/hosted";
import { ownSeat, type Room, wasRemoved } from "./room";

// The round's socket has closed, so a rematch is polled for: often while the room is likely to be there still.
const [LOOK_EVERY_MS, ROOM_STAYS_MS] = [1500, 30 * 60_000];

/** A finished live game's rematch. When one is made, every screen that took part goes to it by itself. */
export class Rematch {
  #next?: Challenge | null;

  /** `audience` is `["screen"]` on a projector, so that the rematch opens as a projector too. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly context: Context,
    private readonly room: Room,
    private readonly audience: string[],
  ) {}

  async load(): Promise<void> {
    const { api } = this.context;
    const until = Date.now() + ROOM_STAYS_MS;
    await keepFresh(this.context, {
      read: async () => {
        const { rematch_id } = await api.getChallenge(this.room.challenge.id);
        return rematch_id ? api.getChallenge(rematch_id).catch(nullOn("not_found")) : null;
      },
      show: (next) => this.#show(next),
      due: () => (Date.now() < until ? api.now() + LOOK_EVERY_MS : Infinity),
    });
  }

  render(): unknown {
    const { t } = this.context.words;
    if (this.#next || this.#canMake || wasRemoved(this.context, this.room)) return this.renderButton();
    return html`<p class="muted">${this.#hadSeat ? t("rematch-will-take-you") : t("rematch-will-show")}</p>`;
  }

  renderButton(): TemplateResult | typeof nothing {
    const { t } = this.context.words;
    const next = this.#next;
    if (!next && !this.#canMake) return nothing;
    const label = !next ? t("rematch") : next.status === "open" ? t("rematch-join") : t("rematch-see");
    return html`<button class="primary" @click=${action(this.context, () => this.#go())}>${label}</button>`;
  }

  get #hadSeat(): boolean {
    return ownSeat(this.context, this.room) !== undefined;
  }

  get #canMake(): boolean {
    const { challenge, round } = this.room;
    const hostPlayed = round.seats.some(({ player }) => player.id === challenge.host_id);
    return isHost(this.context, challenge) || (this.#hadSeat && hostPlayed);
  }

  #show(next: Challenge | null): void {
    const isNews = this.#next !== undefined && next?.status === "open" && next.id !== this.#next?.id;
    this.#next = next;
    this.host.requestUpdate();
    const tookPart = this.#hadSeat || this.audience.length > 0 || isHost(this.context, this.room.challenge);
    if (isNews && tookPart) this.#go().catch(this.context.report);
  }

  async #go(): Promise<void> {
    const { api, go } = this.context;
    // Asking for the rematch is also what gives a player who had a seat their new one.
    const { id } =
      this.#next && !this.#hadSeat ? this.#next : await api.rematchChallenge(this.room.challenge.id);
    go("live", id, ...this.audience);
  }
}
