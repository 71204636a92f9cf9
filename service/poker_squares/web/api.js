// A client for the Poker Squares API. It imports nothing and touches no page, so it can be copied as it is.
//
//   let token;
//   const api = new PokerSquares({ baseUrl: "http://127.0.0.1:8000/", token: () => token });
//   ({ token } = await api.createGuest());
//   const game = await api.startGame();
//   await api.place(game, 0, 0);

const ANSWER_TIMEOUT_MS = 10_000;
// The server sends a heartbeat after 20 s of silence, so two missed ones mean a dead socket.
const SILENCE_MS = 45_000;
// The outcome of these is unknown. 502 and 504 come from a proxy whose server is restarting.
const UNAVAILABLE = [502, 503, 504];
// Reconnecting cannot mend these: a bad hello, a bad token, not allowed, not found.
const REFUSED = [4400, 4401, 4403, 4404];

/** A refusal. `code` is stable, `message` is fit to show, and `retryAfter` is in seconds. */
export class ApiError extends Error {
  constructor({ code, detail }, retryAfter = 0) {
    super(detail);
    this.name = "ApiError";
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

export class PokerSquares {
  #options;
  #outages = new Set();
  #clockOffset = 0;

  /**
   * `baseUrl` ends in a slash. `token()` is asked before every request. Requests are retried, and sockets
   * reopened, until `signal` aborts; `onConnection(up)` hears when that starts and stops.
   */
  constructor({
    baseUrl,
    token = () => null,
    signal = new AbortController().signal,
    onConnection = () => {},
  }) {
    this.#options = { baseUrl, token, signal, onConnection };
  }

  tables = async () => (await this.#request("GET", "tables", { token: null })).tables;

  createGuest = (name) => this.#request("POST", "players", { body: { name }, token: null });
  player = (id) => this.#request("GET", path`players/${id}`, { token: null });
  me = (token) => this.#request("GET", "me", { token });
  updateMe = (changes) => this.#request("PATCH", "me", { body: changes });
  deleteMe = () => this.#request("DELETE", "me");
  createToken = () => this.#request("POST", "me/tokens");
  revokeOtherTokens = () => this.#request("DELETE", "me/tokens");
  myGames = (query) => this.#request("GET", "me/games", { query });

  // The key makes a retry return the game that the first try may have started.
  startGame = (body) => this.#request("POST", "games", { body, headers: { "Idempotency-Key": randomKey() } });
  game = (id) => this.#request("GET", path`games/${id}`);
  // Naming the turn makes a retry harmless, and stops a stale tab from placing a card that it has not seen.
  place = ({ id, turn }, row, col) =>
    this.#request("POST", path`games/${id}/placements`, { body: { turn, row, col } });
  placements = async (id) => (await this.#request("GET", path`games/${id}/placements`)).placements;
  changeTable = (id, table) => this.#request("PUT", path`games/${id}/table`, { body: { table } });
  abandon = (id) => this.#request("POST", path`games/${id}/abandon`);
  hint = (id) => this.#request("GET", path`games/${id}/hint`);
  review = (id) => this.#request("GET", path`games/${id}/review`);

  challenges = (query) => this.#request("GET", "challenges", { query });
  challenge = (id) => this.#request("GET", path`challenges/${id}`);
  enterChallenge = (id) => this.#request("POST", path`challenges/${id}/games`);

  leaderboard = (board, query) => this.#request("GET", path`leaderboards/${board}`, { query, token: null });
  distribution = (board) => this.#request("GET", path`leaderboards/${board}/distribution`, { token: null });
  /** The player's entry with the board's `total`, or null if they are not on the board. */
  async entry(board, playerId) {
    const { entries, total } = await this.leaderboard(board, { players: playerId });
    return entries.length ? { ...entries[0], total } : null;
  }

  /** Hears every `snapshot` and `placed` message until the game is over. Returns a function that stops it. */
  watchGame(id, onMessage, onRefusal) {
    const hello = () => ({ type: "hello", token: this.#options.token() ?? undefined });
    const isLast = ({ game }) => game.status !== "active";
    return this.#watch(path`games/${id}/socket`, {
      types: ["snapshot", "placed"],
      hello,
      isLast,
      onMessage,
      onRefusal,
    });
  }

  /** Hears the top of a board at once and on every change. Returns a function that stops it. */
  watchLeaderboard(board, limit, onBoard, onRefusal) {
    const onMessage = ({ leaderboard }) => onBoard(leaderboard);
    return this.#watch(path`leaderboards/${board}/socket?limit=${limit}`, {
      types: ["leaderboard"],
      onMessage,
      onRefusal,
    });
  }

  /** The server's time in milliseconds, to about a second: a device's own clock may be far out. */
  now = () => Date.now() + this.#clockOffset;

  async #request(method, route, { body, query = {}, headers = {}, token = this.#options.token() } = {}) {
    const { baseUrl, signal } = this.#options;
    const url = new URL(`v1/${route}`, baseUrl);
    url.search = new URLSearchParams(query);
    if (token) headers.Authorization = `Bearer ${token}`;
    if (body) headers["Content-Type"] = "application/json";
    const init = { method, headers, body: body && JSON.stringify(body), cache: "no-store" };

    for (let failures = 0; ; failures++) {
      signal.throwIfAborted();
      const answer = await send(url, init);
      signal.throwIfAborted();
      const reached = answer !== null && !UNAVAILABLE.includes(answer.status);
      const retryAfter = Number(answer?.headers.get("Retry-After")) || 0;
      this.#setReached(url, reached);
      if (reached) {
        this.#clockOffset = Date.parse(answer.headers.get("Date")) - Date.now() || 0;
        if (answer.status < 400) return answer.json;
        throw new ApiError(answer.json ?? { detail: `The server answered ${answer.status}.` }, retryAfter);
      }
      await new Promise((resolve) => setTimeout(resolve, Math.max(retryAfter * 1000, backoff(failures))));
    }
  }

  #watch(route, { types, hello, isLast, onMessage, onRefusal }) {
    const { baseUrl, signal } = this.#options;
    const url = new URL(`v1/${route}`, baseUrl);
    let socket, timer, problem;
    let failures = 0;

    const hangUp = () => {
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    };
    const retry = () => {
      hangUp();
      this.#setReached(url, false);
      timer = setTimeout(connect, backoff(failures++));
    };
    const stop = () => {
      hangUp();
      globalThis.removeEventListener?.("offline", retry);
      this.#setReached(url, true);
    };
    const connect = () => {
      socket = new WebSocket(url.href.replace(/^http/, "ws"));
      timer = setTimeout(retry, ANSWER_TIMEOUT_MS);
      socket.onopen = () => hello && socket.send(JSON.stringify(hello()));
      socket.onmessage = ({ data }) => {
        clearTimeout(timer);
        timer = setTimeout(retry, SILENCE_MS);
        const message = JSON.parse(data);
        if (message.type === "error") problem = message;
        if (!types.includes(message.type)) return;
        failures = 0;
        this.#setReached(url, true);
        if (isLast?.(message)) stop();
        onMessage(message);
      };
      socket.onclose = ({ code, reason }) => {
        if (!REFUSED.includes(code)) return retry();
        stop();
        onRefusal?.(new ApiError(problem ?? { detail: reason }));
      };
    };

    signal.throwIfAborted();
    connect();
    globalThis.addEventListener?.("offline", retry);
    signal.addEventListener("abort", stop);
    return stop;
  }

  #setReached(url, reached) {
    if (reached) this.#outages.delete(url);
    else this.#outages.add(url);
    if (!this.#options.signal.aborted) this.#options.onConnection(this.#outages.size === 0);
  }
}

/** The whole answer, or null if none came. */
async function send(url, init) {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    const { status, headers } = response;
    const hasJson = status !== 204 && headers.get("Content-Type")?.includes("json");
    return { status, headers, json: hasJson ? await response.json() : null };
  } catch {
    return null;
  }
}

function path(parts, ...values) {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

// The jitter keeps a restarted server from meeting all its clients at once.
function backoff(failures) {
  return Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}

// crypto.randomUUID is missing on plain HTTP, as on a home network.
function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
