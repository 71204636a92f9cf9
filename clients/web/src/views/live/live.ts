import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { NoSuchPage } from "../../client/errors";
import { readAttempt } from "../../client/reading";
import { card, cardBack } from "../../components/card/card";
import { panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Attempt, Round } from "../../model/types";
import { View } from "../../shell/view";
import { Clock } from "./clock";
import { lobby } from "./lobby";
import { podium, type Podium, readPodium } from "./podium";
import { Seat } from "./seat";
import { seatList } from "./seat-list";

/** A live game: its lobby, the calling of its cards, and its podium. With `screen` in its route, for a projector. */
@customElement("poker-live")
export class LiveView extends View {
  @state() private round!: Round;
  #attempt!: Attempt;
  #isProjector = false;
  #seat?: Seat;
  #clock?: Clock;
  #podium?: Podium;

  async load(id?: string, audience?: string): Promise<void> {
    if (!id) throw new NoSuchPage();
    const { context } = this;
    const { api, storage, redraw, report } = context;
    // The seat counts as unused until it is found, so that one that has gone does not call the player back for ever.
    const kept = storage.load("seat");
    if (kept?.id === id) storage.save("seat", { ...kept, isPlaying: false });
    const [attempt, round] = await Promise.all([
      api.getChallenge(id).then((challenge) => readAttempt(context, challenge)),
      api.getRound(id),
    ]);
    const { challenge, game } = attempt;
    [this.#attempt, this.#isProjector] = [attempt, audience === "screen"];

    if (round.status === "closed") {
      this.#podium = await readPodium(context, challenge);
      return;
    }
    if (round.status === "finishing") {
      if (game && !this.#isProjector) this.#seat = new Seat(this, context, challenge.id, game);
      const isToPlace = () => this.#seat?.isToPlace ?? false;
      this.#clock = new Clock(this, context, challenge.live?.seconds_per_card ?? 0, isToPlace);
    } else if (game?.status === "active")
      storage.save("seat", { id: challenge.id, told: 0, isPlaying: true });

    this.#show(round);
    const onChange = (latest: Round) => (latest.status === round.status ? this.#show(latest) : redraw());
    api.watchRound(id, { onChange, onError: report });
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const look = this.#isProjector ? "screen" : "";
    if (this.#seat) return this.#renderSeat(this.#seat);
    const content = this.#podium
      ? podium(context, this.#attempt.challenge, this.#podium)
      : this.#clock
        ? this.#renderCaller()
        : lobby(context, this.#attempt, this.round, this.#isProjector);
    return html`<div class="page broad ${look}">${content}</div>`;
  }

  #renderSeat(seat: Seat): TemplateResult {
    return html`
      <div class="play">${seat.render()} ${this.#renderStrip(seat.renderMissed())}</div>
      <div class="page">${this.#renderScores()}</div>
    `;
  }

  #renderCaller(): TemplateResult {
    const { words } = this.context;
    const { card: code, turn } = this.round;
    const label = code
      ? words.t("live-called", { number: (turn ?? 0) + 1, card: words.card(code) })
      : words.t("next-card-none");
    return html`<div class="columns">
      <section class="panel">
        <h1>${userText(words.challenge(this.#attempt.challenge))}</h1>
        <div class="called" role="img" aria-label=${label} translate="no">
          ${code ? card(code) : cardBack()}
          <p>${label}</p>
        </div>
        ${this.#renderStrip(nothing)}
      </section>
      ${this.#renderScores()}
    </div>`;
  }

  #renderStrip(note: unknown): TemplateResult {
    const { seats } = this.round;
    const placed = seats.filter((seat) => seat.placed).length;
    return html`<div class="strip" translate="no">
      ${this.#clock?.render()} ${note}
      <span class="small muted"
        >${this.context.words.t("live-placed", { count: placed, total: seats.length })}</span
      >
    </div>`;
  }

  #renderScores(): TemplateResult {
    return panel(this.context.words.t("live-scores"), seatList(this.context, this.round, true));
  }

  #show(round: Round): void {
    this.round = round;
    this.#clock?.follow(round);
  }
}
