// Keeping a socket open, and polling whenever it does not work.
//
// Many networks pass requests and block sockets, so only a failed poll counts as a lost connection.

import { ApiError, badCertificate } from "./requests.js";

/** @typedef {import("./requests.js").Requests} Requests */
/**
 * @typedef {object} Watcher
 * @property {boolean} [hello] Begin each connection with the token.
 * @property {(message: any) => unknown} onMessage Hears all but heartbeats and errors.
 * @property {(message: any, isFirst: boolean) => boolean} [isLate] Whether a new socket's message may be older
 *   than what a poll has shown. If so it is skipped, and polling goes on.
 * @property {(error: ApiError) => void} [onError] Hears a refusal, which ends the watching.
 */

// The server sends a heartbeat after 20 s with nothing to say.
const HEARTBEAT_MS = 20_000;
// A live game can call a card every 3 s. This is also how long the first socket has before polling starts.
const POLL_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
// After this many failures, the wait is 4 s.
const MOST_FAILURES_IN_OUTAGE = 4;
const GAME_OVER = 1000;
// Reconnecting cannot mend these.
const REFUSALS = new Map([
  [4400, "invalid_request"],
  [4401, "unauthenticated"],
  [4403, "forbidden"],
  [4404, "not_found"],
]);

/**
 * @param {Requests} requests
 * @param {new (url: string) => WebSocket} Socket
 * @param {string} path
 * @param {Watcher & {onError: (error: ApiError) => void}} watcher
 * @param {() => () => void} startPolling Gives a function that stops the polling.
 */
export async function keepOpen(requests, Socket, path, { hello, onMessage, isLate, onError }, startPolling) {
  const url = requests.url(path);
  url.protocol = url.protocol.replace("http", "ws");
  let failures = 0;
  /** @type {(() => void) | undefined} */
  let stopPolling;
  const poll = () => (stopPolling ??= startPolling());
  const firstPoll = setTimeout(poll, POLL_MS);
  const rest = () => {
    clearTimeout(firstPoll);
    stopPolling?.();
    stopPolling = undefined;
  };
  while (!requests.signal.aborted) {
    let heard = 0;
    const { code, problem, cause } = await listen(requests, Socket, url, hello, (message) => {
      const isNews = message.type !== "heartbeat";
      if (isNews) heard++;
      if (!heard || (isNews && stopPolling && isLate?.(message, heard === 1))) return;
      failures = 0;
      rest();
      if (isNews) onMessage(message);
    });
    // The server says something before it closes normally, so a close with nothing before it is a proxy's.
    if ((code === GAME_OVER && heard) || requests.signal.aborted) break;
    const refusal = REFUSALS.get(code);
    const error = refusal
      ? new ApiError(problem ?? { code: refusal, detail: `The socket closed with ${code}.` })
      : badCertificate(url, cause);
    if (error) {
      rest();
      return onError(error);
    }
    poll();
    // While requests fail too, the server may be restarting, and its socket should be back soon after it is.
    if (!requests.isUp) failures = Math.min(failures, MOST_FAILURES_IN_OUTAGE);
    await requests.pause(failures++, 0, LONGEST_WAIT_MS);
  }
  rest();
}

/**
 * Hears one connection to its end.
 * @param {Requests} requests
 * @param {new (url: string) => WebSocket} Socket
 * @param {URL} url
 * @param {boolean | undefined} hello
 * @param {(message: {type: string}) => void} hear Hears all but errors.
 * @returns {Promise<{code: number, problem?: {code: string, detail: string}, cause?: unknown}>}
 */
async function listen(requests, Socket, url, hello, hear) {
  /** @type {WebSocket} */
  let socket;
  try {
    socket = new Socket(url.href);
  } catch (cause) {
    // A browser may throw for mixed content, or for a Content-Security-Policy.
    return { code: 0, cause };
  }
  return new Promise((resolve) => {
    /** @type {{code: string, detail: string} | undefined} */
    let problem;
    // Timers stand still while a device sleeps, so silence is measured on the wall clock.
    let deadAt = Date.now() + requests.timeout;
    const watchdog = setInterval(() => Date.now() > deadAt && hangUp(), 1000);
    const hangUp = () => end(0);
    /**
     * @param {number} code
     * @param {unknown} [cause]
     */
    const end = (code, cause) => {
      clearInterval(watchdog);
      requests.signal.removeEventListener("abort", hangUp);
      globalThis.removeEventListener?.("offline", hangUp);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.onerror = () => {}; // The `ws` package throws an error that nobody hears.
      socket.close();
      resolve({ code, problem, cause });
    };
    requests.signal.addEventListener("abort", hangUp);
    globalThis.addEventListener?.("offline", hangUp);
    socket.onopen = () => hello && socket.send(JSON.stringify({ type: "hello", token: requests.token() }));
    socket.onerror = (event) => end(0, /** @type {ErrorEvent} */ (event).error);
    socket.onclose = ({ code }) => end(code);
    socket.onmessage = ({ data }) => {
      deadAt = Date.now() + HEARTBEAT_MS + requests.timeout;
      const message = JSON.parse(data);
      if (message.type === "error") problem = message;
      else hear(message);
    };
  });
}

/**
 * @param {Requests} requests
 * @param {() => Promise<unknown>} poll
 * @param {(error: ApiError) => void} onError
 */
export async function keepPolling(requests, poll, onError) {
  let failures = 0;
  while (!requests.signal.aborted) {
    try {
      await poll();
      failures = 0;
    } catch (error) {
      if (requests.signal.aborted) break;
      if (!(error instanceof ApiError)) {
        // A listener's mistake is reported and ends nothing, just as when a socket's message led to it.
        setTimeout(() => {
          throw error;
        });
      } else if (mayPass(error)) failures++;
      else {
        onError(error);
        break;
      }
    }
    requests.setReached(poll, !failures);
    await requests.pause(failures, POLL_MS);
  }
  requests.setReached(poll, true);
}

/**
 * Whether this is a fault in the server or a proxy's error page. A socket would outlast both, so polling does.
 * @param {ApiError} error
 */
function mayPass({ code, status }) {
  return status >= (code === "unexpected_answer" ? 400 : 500);
}
