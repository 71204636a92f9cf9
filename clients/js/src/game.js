// One game, kept in order while its answers and messages come late, twice or not at all.
//
// News that carries on from the game shown is believed. Anything else is either late or a sign that the server
// lost turns in a failover, and only a read that began after the game shown had arrived can tell which.

import { ApiError } from "./requests.js";

/** @typedef {import("../types/schema.js").components["schemas"]} Schemas */
/** @typedef {Schemas["Game"]} Game */
/**
 * @typedef {object} Change
 * @property {Game} before
 * @property {boolean} lost The server lost something that was shown, and the game has gone back.
 * @property {Schemas["Placement"]} [placement] The card that made this change, where that is known.
 * @property {Schemas["Line"][]} [scored] The lines that it filled.
 */
/**
 * @typedef {object} Listeners
 * @property {(game: Game, change: Change) => void} [onChange] Hears each change once, in order.
 * @property {(error: ApiError) => void} [onError] Hears why the game can no longer be followed.
 * @property {boolean} [watch] False opens no socket, for a game that nothing else will change.
 */
/** @typedef {{game: Game, placement?: Schemas["Placement"], scored?: Schemas["Line"][]}} News */

const OUT_OF_STEP = ["wrong_turn", "square_taken", "game_over", "card_not_called"];

export class LiveGame {
  #api;
  #game;
  #listeners;
  #closing = new AbortController();
  #losses = 0;
  #doubts = 0;
  /** @type {(() => void) | undefined} */
  #stopWatching;
  /** @type {(() => void) | undefined} */
  #wake;
  /** @type {ApiError | undefined} */
  #refusal;

  /**
   * @param {import("./poker-squares.js").PokerSquares} api
   * @param {Game} game
   * @param {Listeners} listeners
   */
  constructor(api, game, listeners) {
    this.#api = api.with({ signal: this.#closing.signal });
    this.#game = game;
    this.#listeners = listeners;
    api.witness(game);
    this.#watchAfresh();
  }

  /** The game as it should be shown. */
  get game() {
    return this.#game;
  }

  /**
   * Places the next card of `shown`, by default `game`. If the game has moved on elsewhere this throws
   * `overtaken`, and if the server has lost turns, `turn_lost`. Either way the card was not placed, and `game`
   * is up to date by then.
   * @param {number} row
   * @param {number} col
   * @param {{shown?: Game, signal?: AbortSignal}} [options]
   */
  async place(row, col, { shown = this.#game, signal } = {}) {
    const api = this.#api.with({ signal });
    try {
      return await this.#ask(api.placeCard(shown.id, { turn: shown.turn, row, col }));
    } catch (cause) {
      if (!(cause instanceof ApiError && OUT_OF_STEP.includes(cause.code))) throw cause;
      throw explained(cause, shown, await this.#read(api));
    }
  }

  /**
   * @param {string} table
   * @param {{signal?: AbortSignal}} [options]
   */
  changeTable(table, { signal } = {}) {
    return this.#ask(this.#api.with({ signal }).changeTable(this.#game.id, { table }));
  }

  /**
   * Gives up the game at the turn of `shown`, by default `game`. If the server has it at another turn, this
   * throws `overtaken` or `turn_lost` as `place` does, and the game goes on.
   * @param {{shown?: Game, signal?: AbortSignal}} [options]
   */
  async abandon({ shown = this.#game, signal } = {}) {
    const api = this.#api.with({ signal });
    try {
      await this.#ask(api.abandonGame(shown.id, { turn: shown.turn }).then((game) => ({ game })));
    } catch (cause) {
      if (!(cause instanceof ApiError && cause.code === "wrong_turn")) throw cause;
      throw explained(cause, shown, await this.#read(api));
    }
    return this.#game;
  }

  /** The game whenever it has a card to place, until it is over. */
  async *turns() {
    while (this.#game.status === "active") {
      if (this.#game.next_card) yield this.#game;
      else await this.#nextChange();
    }
  }

  /** Reads the game again, as for a seed that is revealed after its end. */
  refresh() {
    return this.#read(this.#api);
  }

  checkDeal() {
    return this.#api.checkDeal(this.#game);
  }

  /** Ends the socket and any request. A game that is over needs no closing. */
  close() {
    this.#closing.abort();
  }

  /**
   * @template {News} Answer
   * @param {Promise<Answer>} request
   */
  async #ask(request) {
    const [shown, losses] = [this.#game, this.#losses];
    const answer = await request;
    if (this.#isLatest(answer.game, shown, losses)) this.#show(answer);
    else if (losses !== this.#losses || !carriesOn(answer.game, this.#game)) await this.refresh();
    return answer;
  }

  /** @param {import("./poker-squares.js").PokerSquares} api */
  async #read(api) {
    for (;;) {
      const [shown, losses] = [this.#game, this.#losses];
      const game = await api.getGame(shown.id);
      if (this.#isLatest(game, shown, losses)) {
        this.#show({ game });
        return this.#game;
      }
    }
  }

  /**
   * @param {Game} answer
   * @param {Game} shown As it was when the request began.
   * @param {number} losses Likewise.
   */
  #isLatest(answer, shown, losses) {
    return shown === this.#game || (losses === this.#losses && carriesOn(this.#game, answer));
  }

  /** @returns {Promise<void>} */
  #nextChange() {
    const { signal } = this.#api;
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal.reason);
      if (this.#refusal) return reject(this.#refusal);
      signal.throwIfAborted();
      signal.addEventListener("abort", abort);
      this.#wake = () => resolve(signal.removeEventListener("abort", abort));
    });
  }

  /** @param {ApiError} error */
  #refuse(error) {
    this.#refusal = error;
    this.#wake?.();
    (this.#listeners.onError ?? console.error)(error);
  }

  #watchAfresh() {
    this.#stopWatching?.();
    if (this.#game.status !== "active" || this.#listeners.watch === false) return;
    this.#stopWatching = this.#api.watch(`/v1/games/${encodeURIComponent(this.#game.id)}/socket`, {
      hello: true,
      onMessage: (message) => ["snapshot", "placed"].includes(message.type) && this.#hear(message),
      poll: (api) => this.#read(api),
      onError: (error) => this.#refuse(error),
    });
  }

  /** @param {News & {type: string}} message */
  #hear(message) {
    if (carriesOn(this.#game, message.game)) this.#show(message);
    else if (message.type === "snapshot" || !carriesOn(message.game, this.#game)) this.#doubt();
  }

  /** One read at a time, and one more for all the doubts that came up meanwhile. */
  async #doubt() {
    if (this.#doubts++) return;
    try {
      for (let settled = 0; settled < this.#doubts;) {
        settled = this.#doubts;
        await this.#read(this.#api.with({ retryFor: Infinity, waitWhenLimited: true }));
      }
    } catch (error) {
      if (error instanceof ApiError) this.#refuse(error);
      else if (!this.#api.signal.aborted) throw error;
    } finally {
      this.#doubts = 0;
    }
  }

  /** @param {News} news */
  #show({ game, placement, scored }) {
    const before = this.#game;
    if (JSON.stringify(game) === JSON.stringify(before)) return;
    const lost = wentBack(before, game);
    this.#game = game;
    this.#api.witness(game);
    this.#wake?.();
    if (lost) this.#losses++;
    // After a loss, the old socket may still deliver the turns that were lost.
    if (lost || game.status !== "active") this.#watchAfresh();
    const isCause = placement?.turn === game.turn - 1 && game.turn !== before.turn;
    this.#listeners.onChange?.(game, { before, lost, ...(isCause && { placement, scored }) });
  }
}

/**
 * The error for a move that was chosen from `shown` and refused, now that `game` has been read afresh.
 * @param {ApiError} cause
 * @param {Game} shown
 * @param {Game} game
 */
function explained(cause, shown, game) {
  const { status } = cause;
  if (wentBack(shown, game))
    return new ApiError({ code: "turn_lost", detail: "The server lost the last cards.", status, cause });
  if (game.turn > shown.turn || game.status !== shown.status)
    return new ApiError({ code: "overtaken", detail: "The game has moved on elsewhere.", status, cause });
  return cause;
}

/**
 * Whether `later` is `earlier`, or can only have come after it.
 * @param {Game} earlier
 * @param {Game} later
 */
function carriesOn(earlier, later) {
  const cards = later.grid.flat();
  if (!earlier.grid.flat().every((card, square) => card === null || card === cards[square])) return false;
  if (earlier.status !== "active")
    return (
      later.status === earlier.status &&
      later.turn === earlier.turn &&
      (!earlier.deal.seed || !!later.deal.seed)
    );
  if (later.turn > earlier.turn || later.status !== "active") return true;
  // Nothing in a game tells which of two tables was chosen last. A live seat's card is null until it is called.
  return later.table === earlier.table && (!earlier.next_card || !!later.next_card);
}

/**
 * @param {Game} before
 * @param {Game} game
 */
function wentBack(before, game) {
  return !carriesOn({ ...before, table: game.table }, game);
}
