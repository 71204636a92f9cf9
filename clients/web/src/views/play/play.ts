import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { LiveGame } from "poker-squares-sdk";
import { hasCode, isAbort } from "../../client/errors";
import { keepFresh } from "../../client/fresh";
import { Delay } from "../../components/delay";
import "../../components/grid/grid";
import type { Grid, Mark } from "../../components/grid/grid";
import { READING_MS, status } from "../../components/status/status";
import { nextChange } from "../../model/challenges";
import { cardAt, isSameSquare, withCards } from "../../model/grid";
import type { Challenge, Game, Line, Placement, Square } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";
import { View } from "../../shell/view";
import { openScores, tally } from "../parts/rules";
import { Hints } from "./hints";
import { caption, narration, UNSENT_AFTER_MS } from "./narration";
import { chooseNewGame } from "./new-game";
import { backToWaiting, playAgainButton, type Tabletop } from "./next-game";
import { countsUntil, gameNote } from "./note";
import { openResult } from "./result";
import { TableChoice } from "./table-choice";

// This is long enough to watch the last lines score before the result covers them.
const RESULT_DELAY_MS = 900;
const WAIT_SHOWN_MS = 700;

interface Change {
  before: Game;
  lost: boolean;
  placement?: Placement;
  scored?: Line[];
}

/**
 * The game on the table. Cards are placed over HTTP, and the socket brings what other tabs and devices do.
 *
 * @fires game-finish - The last card is down. `detail` is the finished game.
 */
@customElement("poker-play")
export class PlayView extends View {
  @state() private game: Game;
  @state() private challenge?: Challenge;
  /** A card on its way to the server. It is drawn at once, so that play never feels slow. */
  @state() private pending: (Square & { card: string }) | null = null;
  /** The square of a tap that came before the card could be read. */
  @state() private early?: Square;
  @query("poker-grid") private grid!: Grid;
  @query(".next-card") private nextCard!: Element;
  readonly #live: LiveGame;
  readonly #hints: Hints;
  readonly #tableChoice: TableChoice;
  readonly #reading = new Delay(this, READING_MS);
  readonly #showingWait = new Delay(this, WAIT_SHOWN_MS);
  readonly #sending = new Delay(this, UNSENT_AFTER_MS);

  constructor(
    context: Context,
    private readonly tabletop: Tabletop,
  ) {
    super(context);
    this.game = tabletop.game;
    this.#live = context.api.follow(this.game, {
      onChange: (game, change) => this.#accept(game, change),
      onError: this.#recover,
    });
    this.#hints = new Hints(this, context, this.#live, this.#recover);
    this.#tableChoice = new TableChoice(this, context, this.#live);
  }

  async load(): Promise<void> {
    const { context, game } = this;
    const { api, server, session, announce, words, report } = context;
    await server.readTablesOf(api, game, session.player ?? game);
    this.#hints.fetch();
    if (game.status === "active") announce(narration(words, game));
    const challengeId = game.challenge_id;
    if (!challengeId) return;
    // The grid does not wait for the challenge's name.
    const show = (challenge: Challenge) => this.#showChallenge(challenge);
    keepFresh(context, { read: () => api.getChallenge(challengeId), show, due: nextChange }).catch(report);
  }

  protected override render(): TemplateResult {
    const { context, game, pending } = this;
    const { words, server } = context;
    const isUnsent = pending !== null && !this.#sending.isRunning;
    const marks: Mark[] = pending ? [] : this.#hints.marks;
    if (isUnsent) marks.push({ ...pending, kind: "unsent", said: words.t("unsent") });
    if (this.early && this.#showingWait.isRunning)
      marks.unshift({ ...this.early, kind: "early", text: words.t("square-wait") });
    const offersWaiting = game.mode === "practice" || game.status !== "active";
    return html`
      <div class="play">
        ${status(words, {
          ...caption(words, game, isUnsent),
          title: words.gameTitle(game),
          nextCard: pending ? null : game.next_card,
          score: game.score,
          table: server.table(game.table),
        })}
        <poker-grid
          playable
          .words=${words}
          .cards=${withCards(game.grid, pending ? [pending] : [])}
          .lines=${game.lines}
          .marks=${marks}
          ?waiting=${pending !== null || this.#reading.isRunning}
          @square-pick=${({ detail }: CustomEvent<Square>) => this.#pick(detail)}
        ></poker-grid>
        <div class="stack tight controls">
          ${gameNote(context, game, this.challenge, this.#hints.areOn)}
          <div class="toolbar">
            ${game.status === "active" ? this.#buttonsInPlay() : this.#buttonsAfterPlay()}
          </div>
          ${offersWaiting ? backToWaiting(context, this.tabletop) : nothing}
        </div>
        <div class="reference">${tally(context, game)}</div>
      </div>
    `;
  }

  #buttonsInPlay(): unknown[] {
    const { context, game } = this;
    const { t } = context.words;
    return [
      this.#tableChoice.render(),
      html`<button @click=${() => openScores(context, context.server.table(game.table))}>
        ${t("scores")}
      </button>`,
      game.mode === "practice"
        ? html`<button aria-pressed=${this.#hints.areOn} @click=${() => this.#hints.toggle()}>
            ${t("hints")}
          </button>`
        : nothing,
      // An embed has nothing to offer in place of its challenge.
      context.isEmbedded && game.challenge_id ? nothing : this.#newGameButton(),
    ];
  }

  #buttonsAfterPlay(): unknown[] {
    const { context, game, tabletop } = this;
    const { t } = context.words;
    return [
      this.#tableChoice.render(),
      game.status === "finished"
        ? html`<button @click=${action(context, () => this.#openResult())}>${t("result")}</button>`
        : html`<a class="button" href=${context.href("replay", game.id)}>${t("replay")}</a>`,
      // After a practice game, "Play again" is more practice.
      game.mode === "practice" && !context.isEmbedded ? this.#newGameButton() : nothing,
      playAgainButton(context, { ...tabletop, game }),
    ];
  }

  #newGameButton(): TemplateResult {
    const { context } = this;
    const { t } = context.words;
    const cardsDown = () => this.game.turn + (this.pending ? 1 : 0);
    const choose = action(context, () => chooseNewGame(context, this.tabletop, this.#live, cardsDown));
    return html`<button aria-label=${t("new-game")} @click=${choose}>${t("new-game-short")}</button>`;
  }

  #pick(square: Square): void {
    const { game, pending } = this;
    const { words, announce } = this.context;
    if (!game.next_card || (pending && isSameSquare(pending, square))) return;
    if (cardAt(game.grid, square)) return announce(words.t("square-taken"));
    if (pending || this.#reading.isRunning) {
      this.early = square;
      this.#showingWait.start();
      return announce(words.t("square-too-early"));
    }
    void this.#place({ ...square, card: game.next_card });
  }

  async #place(placed: Square & { card: string }): Promise<void> {
    const { outbox } = this.context.client;
    const { id: gameId, player_id: playerId, turn } = this.game;
    this.pending = placed;
    this.#showingWait.stop();
    this.#sending.start();
    this.performUpdate();
    this.grid.slideIn(placed, this.nextCard);
    outbox.hold({
      ...placed,
      playerId,
      gameId,
      turn,
      table: turn === 0 ? this.#tableChoice.onItsWay : undefined,
    });
    try {
      // The first card fixes the table, so a choice that was made before it must arrive before it.
      await this.#tableChoice.settled();
      if (this.pending === placed) await this.#live.place(placed.row, placed.col);
    } catch (error) {
      // The player has left the view, and the card goes on without it.
      if (isAbort(error)) return outbox.sendAll();
      if (this.pending === placed) this.pending = null;
      // By the time that one of these is thrown, the game is up to date and `accept` has told the player.
      if (!hasCode(error, "overtaken", "turn_lost")) this.#recover(error);
    }
    outbox.release(gameId, turn);
  }

  #accept(game: Game, { before, lost, placement, scored }: Change): void {
    const { words, notify, announce, report, signal, sheets } = this.context;
    const hasMoved = lost || game.turn !== before.turn || game.status !== before.status;
    this.game = game;
    if (lost) notify(words.t("moves-lost", { count: game.turn }));
    else if (hasMoved && this.pending && cardAt(game.grid, this.pending) !== before.next_card)
      notify(words.t("overtaken"));
    if (hasMoved) {
      this.pending = null;
      this.#reading.start();
      announce(narration(words, game, placement, scored));
    }
    if (hasMoved || game.table !== before.table) this.#hints.fetch();
    if (before.status !== "active" || game.status !== "finished") return;
    this.dispatchEvent(new CustomEvent("game-finish", { detail: game, bubbles: true }));
    // A sheet that the player has opened meanwhile stays. The toolbar has a button for the result.
    setTimeout(() => signal.aborted || sheets.isOpen || this.#openResult().catch(report), RESULT_DELAY_MS);
  }

  #showChallenge(challenge: Challenge): void {
    const hasChanged = this.challenge && this.challenge.status !== challenge.status;
    if (hasChanged && this.game.status === "active")
      this.context.notify(countsUntil(this.context.words, challenge));
    this.challenge = challenge;
  }

  #openResult(): Promise<void> {
    return openResult(this.context, { ...this.tabletop, game: this.game });
  }

  readonly #recover = (error: unknown): void => {
    const { words, notify, redraw, report } = this.context;
    if (!hasCode(error, "not_found")) return report(error);
    notify(words.t("game-gone"));
    redraw();
  };
}
