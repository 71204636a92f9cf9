/**
 * @param {Requests} requests
 * @param {new (url: string) => WebSocket} Socket
 * @param {string} path
 * @param {Watcher & {onError: (error: ApiError) => void}} watcher
 * @param {() => () => void} startPolling Gives a function that stops the polling.
 */
export function keepOpen(requests: Requests, Socket: new (url: string) => WebSocket, path: string, { hello, onMessage, isLate, onError }: Watcher & {
    onError: (error: ApiError) => void;
}, startPolling: () => () => void): Promise<void>;
/**
 * @param {Requests} requests
 * @param {() => Promise<unknown>} poll
 * @param {(error: ApiError) => void} onError
 */
export function keepPolling(requests: Requests, poll: () => Promise<unknown>, onError: (error: ApiError) => void): Promise<void>;
export type Requests = import("./requests.js").Requests;
export type Watcher = {
    /**
     * Begin each connection with the token.
     */
    hello?: boolean | undefined;
    /**
     * Hears all but heartbeats and errors.
     */
    onMessage: (message: any) => unknown;
    /**
     * Whether a new socket's message may be older
     * than what a poll has shown. If so it is skipped, and polling goes on.
     */
    isLate?: ((message: any, isFirst: boolean) => boolean) | undefined;
    /**
     * Hears a refusal, which ends the watching.
     */
    onError?: ((error: ApiError) => void) | undefined;
};
import { ApiError } from "./requests.js";
