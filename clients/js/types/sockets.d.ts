/**
 * @param {Requests} requests
 * @param {new (url: string) => WebSocket} Socket
 * @param {string} path
 * @param {Watcher} watcher
 */
export function keepOpen(requests: Requests, Socket: new (url: string) => WebSocket, path: string, { hello, onMessage, onError }: Watcher): Promise<void>;
/**
 * @param {Requests} requests
 * @param {() => Promise<unknown>} poll
 * @param {(error: ApiError) => void} [onError]
 */
export function keepPolling(requests: Requests, poll: () => Promise<unknown>, onError?: (error: ApiError) => void): Promise<void>;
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
     * Hears a refusal, which ends the watching.
     */
    onError?: ((error: ApiError) => void) | undefined;
};
import { ApiError } from "./requests.js";
