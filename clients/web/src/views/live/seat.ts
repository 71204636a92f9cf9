import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { LiveGame } from "poker-squares-sdk";
import { nullOn } from "../../client/errors";
import type { Stored } from "../../client/storage";
import { Delay } from "../../components/delay";
import "../../components/grid/grid";
import type { Mark } from "../../components/grid/grid";
import { READING_MS, status } from "../../components/status/status";
import { steady } from "../../components/steady";
import { cardAt, withCards } from "../../model/grid";
import type { Game, Placement, Square } from "../../model/types";
import type { Context } from "../../shell/context";
import { UNSENT_AFTER_MS } from "../play/narration";

/** The player's own grid in a live game. */
export class Seat {
  readonly #live: LiveGame;
  readonly #kept: Stored["seat"];
  readonly #reading: Delay;
  readonly #sending: Delay;
  #pending: (Square & { card: string }) | null = null;
  /** The cards that were placed for the player since their last tap, because time ran out. */
  #missed: Placement[] = [];

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly context: Context,
    challengeId: string,
    game: Game,
  ) {
    const kept = context.storage.load("seat");
    this.#kept = kept?.id === challengeId ? kept : { id: challengeId, told: game.turn };
    this.#reading = new Delay(host, READING_MS);
    this.#sending = new Delay(host, UNSENT_AFTER_MS);
    this.#live = context.api.follow(game, {
      onChange: (latest, { before }) => this.#accept(latest, before),
      onError: context.report,
    });
    this.#findMissed().catch(context.report);
  }

  get isToPlace(): boolean {
    return Boolean(this.#live.game.next_card) && !this.#pending;
  }

  render(): TemplateResult {
    const { words, server } = this.context;
    const { t } = words;
    const [{ game }, pending] = [this.#live, this.#pending];
    const nextCard = pending ? null : game.next_card;
    const isUnsent = pending !== null && !this.#sending.isRunning;
    const marks: Mark[] = this.#missed.map(({ row, col }) => ({
      row,
      col,
      kind: "slip",
      said: t("live-placed-for-you"),
    }));
    if (isUnsent) marks.push({ ...pending, kind: "unsent", said: t("unsent") });
    return html`
      ${status(words, {
        title: t("live-game"),
        headline: game.status === "abandoned" ? t("live-left") : t("cards-left", { count: game.cards_left }),
        detail: nextCard
          ? words.capitalise(words.card(nextCard))
          : isUnsent
            ? t("unsent")
            : t("live-waiting"),
        otherDetails: [t("unsent"), t("live-waiting")],
        nextCard,
        score: game.score,
        table: server.table(game.table),
      })}
      <poker-grid
        playable
        .words=${words}
        .cards=${withCards(game.grid, pending ? [pending] : [])}
        .lines=${game.lines}
        .marks=${marks}
        ?waiting=${this.#reading.isRunning}
        @square-pick=${({ detail }: CustomEvent<Square>) => void this.#place(detail)}
      ></poker-grid>
    `;
  }

  renderMissed(): TemplateResult {
    const { words } = this.context;
    const one = (card: string, square: Square) =>
      words.t("live-missed-one", { card: words.card(card), square: words.square(square) });
    const [first, second] = this.#missed;
    const many = words.t("live-missed-many", { count: this.#missed.length });
    const text = second ? many : first ? one(first.card, first) : "";
    const longest = ["QD", "KH", "JS"].map((card) => one(card, { row: 4, col: 4 }));
    return html`<p class="small problem missed" role="status">${steady(text, longest)}</p>`;
  }

  #accept(game: Game, before: Game): void {
    const { words, announce, report } = this.context;
    if (game.turn !== before.turn) this.#pending = null;
    if (game.next_card && game.next_card !== before.next_card) {
      this.#reading.start();
      announce(
        words.capitalise(
          words.t("live-said-card", { card: words.card(game.next_card), count: game.cards_left }),
        ),
      );
    }
    this.#findMissed().catch(report);
  }

  async #findMissed(): Promise<void> {
    const { game } = this.#live;
    const { told, tap } = this.#kept;
    const known = told + Number(tap?.turn === told && cardAt(game.grid, tap) === tap.card);
    if (game.turn > known) {
      this.#changed();
      const { placements } = await this.context.api.listPlacements(game.id);
      // A missed card goes on the first empty square. Any other was placed from another of the player's devices.
      const squares = placements.map(({ row, col }) => 5 * row + col);
      const isOnFirstEmpty = ({ turn, row, col }: Placement) =>
        squares.slice(0, turn).filter((each) => each < 5 * row + col).length === 5 * row + col;
      this.#missed = placements.slice(known, game.turn).filter(isOnFirstEmpty);
    }
    this.#kept.told = game.turn > known ? Math.max(this.#kept.told, game.turn) : game.turn;
    this.#changed();
  }

  async #place(square: Square): Promise<void> {
    const { words, announce, report } = this.context;
    const { game } = this.#live;
    if (cardAt(game.grid, square)) return announce(words.t("square-taken"));
    if (this.#pending || !game.next_card || this.#reading.isRunning)
      return announce(words.t("square-too-early"));
    const placed = (this.#pending = { ...square, card: game.next_card });
    [this.#kept.tap, this.#missed] = [{ ...placed, turn: game.turn }, []];
    this.#sending.start();
    this.#changed();
    await this.#live.place(square.row, square.col).catch(nullOn("overtaken", "turn_lost")).catch(report);
    if (this.#pending === placed) this.#pending = null;
    this.host.requestUpdate();
  }

  #changed(): void {
    this.context.storage.save("seat", { ...this.#kept, isPlaying: this.#live.game.status === "active" });
    this.host.requestUpdate();
  }
}
