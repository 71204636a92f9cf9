import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { every } from "../../client/fresh";
import { icon } from "../../components/icons";
import type { Round } from "../../model/types";
import type { Context } from "../../shell/context";

const TICK_MS = 200;
const WARNING_SECONDS = 4;

/** The seconds left for a live game's card. A screen reader can read it at any time, and is told only of its end. */
export class Clock {
  #round?: Round;
  #endsAt = 0;
  #left = 0;
  #hasWarned = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly context: Context,
    private readonly secondsPerCard: number,
    private readonly isToPlace: () => boolean,
  ) {
    every(TICK_MS, context.signal, () => this.#tick());
  }

  follow(round: Round): void {
    const [{ turn, ends_at }, before] = [round, this.#round];
    if (ends_at && (turn !== before?.turn || ends_at !== before.ends_at)) {
      // The server's time is known only to about a second. So a second is taken off, unless this page has just seen
      // the clock start.
      const isJustSet = before && (before.paused || turn === (before.turn ?? -1) + 1);
      const left = Date.parse(ends_at) - this.context.api.now() - (isJustSet ? 0 : 1000);
      [this.#endsAt, this.#hasWarned] = [Date.now() + Math.min(left, this.secondsPerCard * 1000), false];
    }
    this.#round = round;
    this.#tick();
  }

  render(): TemplateResult {
    const { words } = this.context;
    const unit = html`<span class="unseen"> ${words.t("live-seconds-unit", { count: this.#left })}</span>`;
    const stopped = this.#round?.paused ? icon("pause") : nothing;
    const time = this.#round?.ends_at ? [words.number(this.#left), unit] : stopped;
    return html`<b class="clock ${this.#isUrgent ? "urgent" : ""}" role="timer">${time}</b>`;
  }

  get #isUrgent(): boolean {
    return Boolean(this.#round?.ends_at) && this.#left <= WARNING_SECONDS && this.isToPlace();
  }

  #tick(): void {
    const left = Math.max(0, Math.ceil((this.#endsAt - Date.now()) / 1000));
    if (left !== this.#left) this.host.requestUpdate();
    this.#left = left;
    // At a very quick pace the warning would talk over the card's name.
    if (!this.#isUrgent || this.#hasWarned || this.secondsPerCard < 2 * WARNING_SECONDS) return;
    this.#hasWarned = true;
    this.context.announce(this.context.words.t("live-said-seconds", { count: left }));
  }
}
