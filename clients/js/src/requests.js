// Sending a request, and sending it again when that is safe.

/**
 * @typedef {object} Route
 * @property {string} method
 * @property {string} path
 * @property {string[]} [query] The fields that go in the URL, on a route whose others go in the body.
 * @property {boolean} [body]
 * @property {boolean} [keyed] It takes an `Idempotency-Key`.
 * @property {boolean} [once] A repeat could do harm, so there is none.
 * @property {boolean} [anonymous] It takes no token.
 */

// The outcome of these is unknown. 502 and 504 come from a proxy whose server is restarting.
const UNAVAILABLE = [502, 503, 504];
const REDIRECTS = [301, 302, 303, 307, 308];

/** A refusal, or a server out of reach. Branch on `code`: the wording of `message` can change. */
export class ApiError extends Error {
  /** @param {{code: string, detail: string, status?: number, retryAfter?: number, cause?: unknown}} problem */
  constructor({ code, detail, status = 0, retryAfter = 0, cause }) {
    super(detail, { cause });
    this.name = "ApiError";
    this.code = code;
    /** The HTTP status, or 0 if there was none. */
    this.status = status;
    /** In seconds. */
    this.retryAfter = retryAfter;
    /** An earlier try had no clear answer, and may have taken effect. */
    this.repeated = false;
  }
}

export class Requests {
  #options;
  #link = { outages: new Set(), clockOffset: 0 };

  /** @param {Omit<import("./poker-squares.js").Options, "token"> & {token: () => string | null | undefined}} options */
  constructor({ signal = new AbortController().signal, timeout = 10_000, retryFor = 30_000, ...options }) {
    this.#options = { ...options, retryFor };
    this.signal = signal;
    this.timeout = timeout;
    this.token = () => options.token()?.trim() || undefined;
  }

  /** @param {Requests} other */
  shareLinkOf(other) {
    this.#link = other.#link;
  }

  now() {
    return Date.now() + this.#link.clockOffset;
  }

  /** @param {string} path */
  url(path) {
    const base = new URL(this.#options.baseUrl, globalThis.location?.href);
    if (!base.protocol.startsWith("http"))
      throw new TypeError(`${base} must start with http:// or https://.`);
    return new URL(base.origin + base.pathname.replace(/\/+$/, "") + path);
  }

  /** The connection is up while no request is being retried. */
  get isUp() {
    return this.#link.outages.size === 0;
  }

  /**
   * @param {object} caller
   * @param {boolean} reached
   */
  setReached(caller, reached) {
    const { outages } = this.#link;
    const wasUp = this.isUp;
    if (reached) outages.delete(caller);
    else outages.add(caller);
    if (wasUp !== this.isUp) this.#options.onConnection?.(!wasUp);
  }

  /**
   * Waits longer after each failure. The jitter keeps a restarted server from meeting all its clients at once.
   * @param {number} failures
   * @param {number} [atLeast] In milliseconds.
   * @param {number} [longest] The milliseconds at which the waits stop growing.
   * @returns {Promise<void>}
   */
  pause(failures, atLeast = 0, longest = 4000) {
    const backoff = Math.min(250 * 2 ** failures, longest) * (0.75 + Math.random() / 2);
    return new Promise((resolve) => {
      // A browser that is back online need wait no longer than the server asked.
      const hurry = () => void setTimeout(wake, atLeast);
      const wake = () => {
        clearTimeout(timer);
        globalThis.removeEventListener?.("online", hurry);
        this.signal.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, this.signal.aborted ? 0 : Math.max(backoff, atLeast));
      this.signal.addEventListener("abort", wake);
      globalThis.addEventListener?.("online", hurry);
    });
  }

  /**
   * @param {Route} route
   * @param {Record<string, any>} [fields]
   * @returns {Promise<any>}
   */
  async send(route, fields = {}) {
    const request = this.#build(route, fields);
    const giveUpAt = Date.now() + this.#options.retryFor;
    let repeated = false;
    try {
      for (let failures = 0; ; failures++) {
        this.signal.throwIfAborted();
        const { error, answer } = await this.#try(request);
        this.signal.throwIfAborted();
        if (!error) return answer;
        error.repeated = repeated;
        const unclear = error.code === "unreachable" || UNAVAILABLE.includes(error.status);
        const limited = error.status === 429 && this.#options.waitWhenLimited;
        if (!limited && (!unclear || route.once || Date.now() >= giveUpAt)) throw error;
        repeated ||= unclear;
        this.setReached(request, !unclear);
        await this.pause(failures, error.retryAfter * 1000);
      }
    } finally {
      this.setReached(request, true);
    }
  }

  /**
   * @param {Route} route
   * @param {Record<string, any>} fields
   */
  #build(route, { idempotencyKey, ...fields }) {
    // A URL would drop such a part, and so name another route.
    if (/\/\.{0,2}(\/|$)/.test(route.path))
      throw new ApiError({ code: "invalid_request", detail: `An id is missing from ${route.path}.` });
    const url = this.url(route.path);
    for (const name of route.body ? (route.query ?? []) : Object.keys(fields)) {
      if ((fields[name] ?? null) !== null) url.searchParams.set(name, fields[name]);
      delete fields[name];
    }
    const headers = new Headers();
    const token = !route.anonymous && this.token();
    if (token && !/^[ -~]+$/.test(token))
      throw new ApiError({
        code: "unauthenticated",
        detail: "That token has a character that no token has.",
      });
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (route.body) headers.set("Content-Type", "application/json");
    // crypto.randomUUID is missing on plain HTTP, as on a home network.
    if (route.keyed)
      headers.set("Idempotency-Key", idempotencyKey ?? crypto.getRandomValues(new Uint32Array(4)).join("-"));
    const body = route.body ? JSON.stringify(fields) : undefined;
    // Following a redirect can drop the token, or turn a POST into a GET. The answer would then be to another
    // request, and an `unauthenticated` would make a page throw away a good token.
    /** @type {RequestRedirect} */
    const redirect = token || route.method !== "GET" ? "manual" : "follow";
    return { url, method: route.method, headers, body, redirect };
  }

  /**
   * @param {RequestInit & {url: URL}} request
   * @returns {Promise<{error?: ApiError, answer?: unknown}>}
   */
  async #try({ url, ...init }) {
    const ending = new AbortController();
    const end = () => ending.abort();
    // A route with `wait` holds its answer for that many seconds.
    const timer = setTimeout(end, this.timeout + Number(url.searchParams.get("wait")) * 1000);
    this.signal.addEventListener("abort", end);
    try {
      const sentAt = Date.now();
      // The answers themselves forbid caching. With `cache: "no-store"`, Chromium would repeat every preflight.
      const response = await fetch(url, { ...init, signal: ending.signal });
      const { ok, status, headers } = response;
      const answer = await read(response);
      if (response.type === "opaqueredirect" || REDIRECTS.includes(status))
        return { error: redirected(url, response) };
      this.#setClock(Date.parse(headers.get("Date") ?? ""), sentAt);
      if (ok) return { answer };
      const { code = UNAVAILABLE.includes(status) ? "unavailable" : "unexpected_answer" } = answer ?? {};
      const detail = answer?.detail ?? `The server answered ${status}.`;
      const retryAfter = Number(headers.get("Retry-After")) || 0;
      return { error: new ApiError({ code, detail, status, retryAfter }) };
    } catch (cause) {
      const detail = `No answer from ${url.origin}.`;
      const untrusted = badCertificate(url, /** @type {Error} */ (cause).cause);
      return { error: untrusted ?? new ApiError({ code: "unreachable", detail, cause }) };
    } finally {
      clearTimeout(timer);
      this.signal.removeEventListener("abort", end);
    }
  }

  /**
   * An answer was dated at some moment between the sending and now, which after a long poll is a wide span.
   * So the clock moves only as far as it must to fit that span.
   * @param {number} date
   * @param {number} sentAt
   */
  #setClock(date, sentAt) {
    if (!date) return;
    this.#link.clockOffset = Math.max(date - Date.now(), Math.min(this.#link.clockOffset, date - sentAt));
  }
}

/**
 * The error to report if a connection failed for its certificate. Node gives that reason, and a browser does not.
 * @param {URL} url
 * @param {any} cause
 */
export function badCertificate(url, cause) {
  if (!/CERT|LEAF_SIGNATURE/.test(cause?.code)) return undefined;
  const advice = "If it is from your own authority, name that one's file in NODE_EXTRA_CA_CERTS.";
  const detail = `The certificate of ${url.host} is not trusted: ${cause.message}. ${advice}`;
  return new ApiError({ code: "bad_certificate", detail, cause });
}

/**
 * @param {URL} url
 * @param {Response} response A browser hides its status and headers.
 */
function redirected(url, { status, headers }) {
  const target = headers.get("Location") ?? "another address";
  const detail = `${url.origin} redirects to ${target}. Set baseUrl to the server's own address.`;
  return new ApiError({ code: "unexpected_answer", detail, status });
}

/** @param {Response} response */
async function read(response) {
  const type = response.headers.get("Content-Type") ?? "";
  if (response.status === 204) return undefined;
  if (type.includes("json")) return response.json();
  if (response.ok && type.includes("html"))
    throw new Error("A web page answered, such as a network's sign-in.");
  return type.startsWith("text/") ? response.text() : new Uint8Array(await response.arrayBuffer());
}
