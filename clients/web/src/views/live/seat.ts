import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { LiveGame } from "poker-squares-sdk";
import { isAbort, nullOn } from "../../client/errors";
import type { Tap } from "../../client/storage";
import { Delay } from "../../components/delay";
import "../../components/grid/grid";
import type { Mark } from "../../components/grid/grid";
import { READING_MS, status } from "../../components/status/status";
import { steady } from "../../components/steady";
import { cardAt, withCards } from "../../model/grid";
import type { Api, Game, Placement, Square } from "../../model/types";
import type { Context } from "../../shell/context";
import { UNSENT_AFTER_MS } from "../play/narration";
import type { SeatInRound } from "./room";

/** Returns the cards that were placed for a seat, because its time ran out. */
export async function readMissed(api: Api, game: Game): Promise<Placement[]> {
  const { placements, missed } = await api.listPlacements(game.id);
  return placements.filter(({ turn }) => missed.includes(turn));
}

/** The player's own grid in a live game. */
export class Seat {
  readonly #live: LiveGame;
  readonly #reading: Delay;
  readonly #sending: Delay;
  /** The player's choice of square, until the server has answered it. */
  #tap: Tap | null = null;
  #missed: Placement[] = [];
  #missedInRound = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly context: Context,
    game: Game,
    onError: (error: unknown) => void,
  ) {
    this.#reading = new Delay(host, READING_MS);
    this.#sending = new Delay(host, UNSENT_AFTER_MS);
    this.#live = context.api.follow(game, {
      onChange: (latest, { before }) => this.#accept(latest, before),
      onError,
    });
    this.#announceCard(game);
    // A tap that a reload cut short is sent again, if its card is still the one to place.
    const { id, tap } = context.storage.load("seat") ?? {};
    if (id === game.challenge_id && tap?.turn === game.turn && tap.card === game.next_card)
      void this.#send(tap);
  }

  get game(): Game {
    return this.#live.game;
  }

  get isToPlace(): boolean {
    return Boolean(this.game.next_card) && !this.#tap;
  }

  /** Finds which cards were placed for the player, whenever the round says that there are more. */
  follow(seat?: SeatInRound): void {
    if (!seat || seat.missed <= this.#missedInRound) return;
    this.#missedInRound = seat.missed;
    readMissed(this.context.api, this.game).then((missed) => {
      if (missed.length > this.#missed.length) this.#missed = missed;
      this.host.requestUpdate();
    }, this.context.report);
  }

  render(isPaused: boolean): TemplateResult {
    const { words, server } = this.context;
    const { t } = words;
    const [game, tap] = [this.game, this.#tap];
    const isUnsent = tap !== null && !this.#sending.isRunning;
    const marks: Mark[] = this.#missed.map(({ row, col }) => ({
      row,
      col,
      kind: "slip",
      said: t("live-placed-for-you"),
    }));
    if (isUnsent) marks.push({ ...tap, kind: "unsent", said: t("unsent") });
    const card = game.next_card && words.capitalise(words.card(game.next_card));
    return html`
      ${status(words, {
        title: isPaused ? t("live-paused") : t("live-game"),
        headline: t("cards-left", { count: game.cards_left }),
        detail: isUnsent ? t("unsent") : (card ?? t("live-waiting")),
        otherDetails: [t("unsent"), t("live-waiting")],
        nextCard: tap ? null : game.next_card,
        score: game.score,
        table: server.table(game.table),
      })}
      <poker-grid
        playable
        .words=${words}
        .cards=${withCards(game.grid, tap ? [tap] : [])}
        .lines=${game.lines}
        .marks=${marks}
        ?waiting=${this.#reading.isRunning}
        @square-pick=${({ detail }: CustomEvent<Square>) => this.#place(detail)}
      ></poker-grid>
    `;
  }

  /** Says that the game is paused, or else what has been placed for the player since they last placed a card. */
  renderNote(isPaused: boolean): TemplateResult {
    const { words } = this.context;
    const { t } = words;
    const one = (card: string, square: Square) =>
      t("live-missed-one", { card: words.card(card), square: words.square(square) });
    const inARow = this.#missed.filter(({ turn }, n, all) => turn + all.length - n === this.game.turn);
    const [first, second] = this.#tap ? [] : inARow;
    const missed = second
      ? t("live-missed-many", { count: inARow.length })
      : first
        ? one(first.card, first)
        : "";
    const paused = this.game.next_card ? t("live-paused-to-place") : t("live-paused-by-host");
    const longest = [...["QD", "KH"].map((card) => one(card, { row: 4, col: 4 })), t("live-paused-to-place")];
    return html`<p class="small missed ${isPaused ? "" : "problem"}" role="status">
      ${steady(isPaused ? paused : missed, longest)}
    </p>`;
  }

  #accept(game: Game, before: Game): void {
    if (game.turn !== before.turn) this.#keep(null);
    if (game.next_card && game.next_card !== before.next_card) {
      this.#reading.start();
      this.#announceCard(game);
    }
    this.host.requestUpdate();
  }

  #announceCard({ next_card: card, cards_left: count }: Game): void {
    const { words, announce } = this.context;
    if (card) announce(words.capitalise(words.t("live-said-card", { card: words.card(card), count })));
  }

  #place(square: Square): void {
    const { words, announce } = this.context;
    const { grid, next_card: card, turn } = this.game;
    if (cardAt(grid, square)) announce(words.t("square-taken"));
    else if (this.#tap || !card || this.#reading.isRunning) announce(words.t("square-too-early"));
    else void this.#send({ ...square, card, turn });
  }

  async #send(tap: Tap): Promise<void> {
    this.#keep(tap);
    this.#sending.start();
    try {
      await this.#live.place(tap.row, tap.col).catch(nullOn("overtaken", "turn_lost"));
    } catch (error) {
      if (isAbort(error)) return; // The player has left this view, and the tap waits for their return.
      this.context.report(error);
    }
    if (this.#tap === tap) this.#keep(null);
  }

  #keep(tap: Tap | null): void {
    const { storage } = this.context;
    const kept = storage.load("seat");
    if (kept?.id === this.game.challenge_id) storage.save("seat", { ...kept, tap: tap ?? undefined });
    this.#tap = tap;
    this.host.requestUpdate();
  }
}
