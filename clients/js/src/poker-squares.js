// A client for the Poker Squares API, for browsers and Node. This file names everything that is public.
// It imports each of the others itself, so a browser fetches them all in one round trip.

import { checkDeal, DealMemory } from "./deal.js";
import { LiveGame } from "./game.js";
import { ApiError, Requests } from "./requests.js";
import { Routes } from "./routes.js";
import { anySignal } from "./signals.js";
import { keepOpen, keepPolling } from "./sockets.js";

export { ApiError, checkDeal, LiveGame };

/**
 * @template {keyof import("../types/schema.js").components["schemas"]} Name
 * @typedef {import("../types/schema.js").components["schemas"][Name]} Schema A type of the contract, by its name.
 */
/** @typedef {Pick<Storage, "getItem" | "setItem">} Store */
/**
 * @typedef {object} Options
 * @property {string | URL} baseUrl The server, with any path prefix and without `/v1`.
 * @property {string | null | (() => string | null | undefined)} [token] By default, the one in `storage`.
 * @property {Store} [storage] Keeps a guest's token and what was seen of each deal. By default, memory.
 * @property {AbortSignal} [signal] Ends every request, retry and socket.
 * @property {number} [timeout] Milliseconds to wait for one answer: 10,000.
 * @property {number} [retryFor] Milliseconds after which a request is not tried again: 30,000.
 * @property {boolean} [waitWhenLimited] Wait out a `rate_limited` in place of throwing it.
 * @property {(up: boolean) => void} [onConnection] Hears when requests stop reaching the server, and reach it again.
 * @property {(new (url: string) => any) | null} [WebSocket] By default the global one. With none, it only polls.
 */

const TOKEN_KEY = "poker-squares-token";

export class PokerSquares extends Routes {
  #options;
  #requests;
  #deals;

  /** @param {Options} options */
  constructor(options) {
    const storage = options.storage ?? memoryStore();
    const { token = () => storage.getItem(TOKEN_KEY), WebSocket = globalThis.WebSocket } = options;
    const requests = new Requests({ ...options, token: typeof token === "function" ? token : () => token });
    super((route, fields) => requests.send(route, fields));
    this.#options = { ...options, storage, WebSocket };
    this.#requests = requests;
    this.#deals = new DealMemory(storage);
  }

  /**
   * This client with some options changed. A `signal` is added to the one that it has.
   * @param {Partial<Options>} changes
   */
  with(changes) {
    const signal = anySignal([this.#options.signal, changes.signal].filter((given) => !!given));
    const client = new PokerSquares({ ...this.#options, ...changes, signal });
    if (!changes.baseUrl) client.#requests.shareLinkOf(this.#requests);
    return client;
  }

  /** Aborts when this client's requests and sockets end. */
  get signal() {
    return this.#requests.signal;
  }

  /** The server's time in milliseconds, to about a second: a device's own clock may be far out. */
  now() {
    return this.#requests.now();
  }

  /**
   * Becomes a guest, unless there is a token. One that the server refuses is never replaced.
   * @param {Schema<"NewGuest">} [guest]
   */
  async ensurePlayer(guest) {
    if (this.#requests.token()) return;
    if (this.#options.token !== undefined) throw new TypeError("The `token` option gave no token.");
    const { token } = await this.createGuest(guest);
    // Another tab may have made a guest meanwhile, and both must end up as the same player.
    if (!this.#requests.token()) this.#options.storage.setItem(TOKEN_KEY, token);
  }

  /**
   * Signs in with a link's code. A guest keeps their games if the account has no player yet. Unless the `token`
   * option is set, the new token takes the old one's place in `storage`.
   * @param {string} code
   * @param {{idempotencyKey?: string}} [options]
   */
  async useLink(code, options) {
    const signedIn = await this.signIn({ code, ...options });
    if (this.#options.token === undefined) this.#options.storage.setItem(TOKEN_KEY, signedIn.token);
    return signedIn;
  }

  /**
   * Follows the player's newest unfinished game, or else a new one.
   * @param {import("./game.js").Listeners} [listeners]
   */
  async resume(listeners) {
    await this.ensurePlayer();
    const { games } = await this.listMyGames({ status: "active", limit: 1 });
    return this.follow(games[0] ?? (await this.startGame()), listeners);
  }

  /**
   * Keeps a game up to date until it is over, to play or to watch.
   * @param {Schema<"Game">} game
   * @param {import("./game.js").Listeners} [listeners]
   * @returns {LiveGame}
   */
  follow(game, listeners = {}) {
    return new LiveGame(this, game, listeners);
  }

  /**
   * Hears the top of a board at once and on every change.
   * @param {string} board
   * @param {{limit?: number, onChange: (board: Schema<"Leaderboard">) => void, onError?: (error: ApiError) => void}} listeners
   * @returns {() => void} Stops it.
   */
  watchLeaderboard(board, { limit = 10, onChange, onError }) {
    return this.watch(`/v1/leaderboards/${encodeURIComponent(board)}/socket?limit=${limit}`, {
      // The socket takes no token, and an operator's would make a poll show more than it does.
      ...latest("leaderboard", (client) => client.with({ token: null }).getLeaderboard(board, { limit }), onChange),
      onError,
    });
  }

  /**
   * Hears a live challenge's round at once and on every change, until it is closed.
   * @param {string} challengeId
   * @param {{onChange: (round: Schema<"Round">) => void, onError?: (error: ApiError) => void}} listeners
   * @returns {() => void} Stops it.
   */
  watchRound(challengeId, { onChange, onError }) {
    const stop = this.watch(`/v1/challenges/${encodeURIComponent(challengeId)}/socket`, {
      ...latest(
        "round",
        (client) => client.getRound(challengeId),
        (round) => {
          if (round.status === "closed") stop();
          onChange(round);
        },
        (round, polled) => (round.status === "closed" ? 1 : (round.turn ?? -1) - (polled.turn ?? -1)),
      ),
      onError,
    });
    return stop;
  }

  /**
   * Each event of the feed once and in order, for ever. Save its `cursor` to go on from there after a restart.
   * @param {{after?: string}} [options]
   */
  async *followEvents({ after } = {}) {
    const patient = this.with({ retryFor: Infinity });
    for (;;) {
      // One at a time, so that each has a cursor of its own.
      const { events, cursor } = await patient.listEvents({ after, limit: 1, wait: 25 });
      after = cursor;
      for (const event of events) yield { event, cursor };
    }
  }

  /**
   * Keeps any of the server's sockets open, and calls `poll` every second while the socket does not work.
   * Without a `poll`, it only checks that the server can be reached.
   * @param {string} path
   * @param {import("./sockets.js").Watcher & {poll?: (client: PokerSquares) => Promise<unknown>}} watcher
   * @returns {() => void} Stops it.
   */
  watch(path, { poll = (client) => client.getService(), onError = console.error, ...watcher }) {
    const stopping = new AbortController();
    const client = this.with({ signal: stopping.signal, retryFor: Infinity, waitWhenLimited: true });
    /** @param {ApiError} error */
    const refuse = (error) => {
      stopping.abort();
      onError(error);
    };
    const startPolling = () => {
      const polling = new AbortController();
      const poller = client.with({ signal: polling.signal });
      keepPolling(poller.#requests, () => poll(poller), refuse);
      return () => polling.abort();
    };
    const { WebSocket } = this.#options;
    if (WebSocket) keepOpen(client.#requests, WebSocket, path, { ...watcher, onError: refuse }, startPolling);
    else startPolling();
    return () => stopping.abort();
  }

  /**
   * Notes a game's commitment and next card for `checkDeal`. A followed game does this by itself.
   * @param {Schema<"Game">} game
   */
  witness(game) {
    this.#deals.note(game);
  }

  /**
   * Checks a game, as it is shown, against its seed and against all that this client has seen of it.
   * @param {Schema<"Game">} game
   * @param {Schema<"Placement">[]} [placements] Those of a replay, if one is shown.
   */
  checkDeal(game, placements) {
    return checkDeal(game, { placements, seen: this.#deals.recall(game.id) });
  }
}

/**
 * The parts of a watcher for something whose every message and read holds the whole of it.
 * @template News
 * @param {string} type The type of its messages, which is also the field that holds the news.
 * @param {(client: PokerSquares) => Promise<News>} read
 * @param {(news: News) => void} onChange
 * @param {(news: News, polled: News) => number} [compare] Above 0 if `news` is the later, and 0 if that is unknown.
 */
function latest(type, read, onChange, compare = () => 0) {
  let shown = "";
  /** @type {News | undefined} */
  let polled;
  /** @param {News} news */
  const show = (news) => {
    const before = shown;
    shown = JSON.stringify(news);
    if (shown !== before) onChange(news);
  };
  return {
    poll: async (/** @type {PokerSquares} */ client) => show((polled = await read(client))),
    onMessage(/** @type {any} */ message) {
      polled = undefined;
      if (message.type === type) show(message[type]);
    },
    // A socket begins with the server's last shared read, which can be a second older than a poll.
    isLate(/** @type {any} */ message, /** @type {boolean} */ isFirst) {
      if (!polled || message.type !== type) return false;
      const order = compare(message[type], polled);
      return order ? order < 0 : isFirst && JSON.stringify(message[type]) !== shown;
    },
  };
}

/** @returns {Store} */
function memoryStore() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}
