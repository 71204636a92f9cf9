/**
 * The error to report if a connection failed for its certificate. Node gives that reason, and a browser does not.
 * @param {URL} url
 * @param {any} cause
 */
export function badCertificate(url: URL, cause: any): ApiError | undefined;
/** A refusal, or a server out of reach. Branch on `code`: the wording of `message` can change. */
export class ApiError extends Error {
    /** @param {{code: string, detail: string, status?: number, retryAfter?: number, cause?: unknown}} problem */
    constructor({ code, detail, status, retryAfter, cause }: {
        code: string;
        detail: string;
        status?: number;
        retryAfter?: number;
        cause?: unknown;
    });
    code: string;
    /** The HTTP status, or 0 if there was none. */
    status: number;
    /** In seconds. */
    retryAfter: number;
    /** An earlier try had no clear answer, and may have taken effect. */
    repeated: boolean;
}
export class Requests {
    /** @param {Omit<import("./poker-squares.js").Options, "token"> & {token: () => string | null | undefined}} options */
    constructor({ signal, timeout, retryFor, ...options }: Omit<import("./poker-squares.js").Options, "token"> & {
        token: () => string | null | undefined;
    });
    signal: AbortSignal;
    timeout: number;
    token: () => string | undefined;
    /** @param {Requests} other */
    shareLinkOf(other: Requests): void;
    now(): number;
    /** @param {string} path */
    url(path: string): URL;
    /** The connection is up while no request is being retried. */
    get isUp(): boolean;
    /**
     * @param {object} caller
     * @param {boolean} reached
     */
    setReached(caller: object, reached: boolean): void;
    /**
     * Waits longer after each failure. The jitter keeps a restarted server from meeting all its clients at once.
     * @param {number} failures
     * @param {number} [atLeast] In milliseconds.
     * @param {number} [longest] The milliseconds at which the waits stop growing.
     * @returns {Promise<void>}
     */
    pause(failures: number, atLeast?: number, longest?: number): Promise<void>;
    /**
     * @param {Route} route
     * @param {Record<string, any>} [fields]
     * @returns {Promise<any>}
     */
    send(route: Route, fields?: Record<string, any>): Promise<any>;
    #private;
}
export type Route = {
    method: string;
    path: string;
    /**
     * The fields that go in the URL, on a route whose others go in the body.
     */
    query?: string[] | undefined;
    body?: boolean | undefined;
    /**
     * It takes an `Idempotency-Key`.
     */
    keyed?: boolean | undefined;
    /**
     * A repeat could do harm, so there is none.
     */
    once?: boolean | undefined;
    /**
     * It takes no token.
     */
    anonymous?: boolean | undefined;
};
