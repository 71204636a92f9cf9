export class PokerSquares extends Routes {
    /** @param {Options} options */
    constructor(options: Options);
    /**
     * This client with some options changed. A `signal` is added to the one that it has.
     * @param {Partial<Options>} changes
     */
    with(changes: Partial<Options>): PokerSquares;
    /** Aborts when this client's requests and sockets end. */
    get signal(): AbortSignal;
    /** The server's time in milliseconds, to about a second: a device's own clock may be far out. */
    now(): number;
    /**
     * Becomes a guest, unless there is a token. One that the server refuses is never replaced.
     * @param {Schema<"NewGuest">} [guest]
     */
    ensurePlayer(guest?: Schema<"NewGuest">): Promise<void>;
    /**
     * Signs in with a link's code. A guest keeps their games if the account has no player yet. Unless the `token`
     * option is set, the new token takes the old one's place in `storage`.
     * @param {string} code
     * @param {{idempotencyKey?: string}} [options]
     */
    useLink(code: string, options?: {
        idempotencyKey?: string;
    }): Promise<{
        player: import("../types/schema.js").components["schemas"]["Player"];
        token: string;
        adopted: boolean;
    }>;
    /**
     * Follows the player's newest unfinished game, or else a new one.
     * @param {import("./game.js").Listeners} [listeners]
     */
    resume(listeners?: import("./game.js").Listeners): Promise<LiveGame>;
    /**
     * Keeps a game up to date until it is over, to play or to watch.
     * @param {Schema<"Game">} game
     * @param {import("./game.js").Listeners} [listeners]
     * @returns {LiveGame}
     */
    follow(game: Schema<"Game">, listeners?: import("./game.js").Listeners): LiveGame;
    /**
     * Hears the top of a board at once and on every change.
     * @param {string} board
     * @param {{limit?: number, onChange: (board: Schema<"Leaderboard">) => void, onError?: (error: ApiError) => void}} listeners
     * @returns {() => void} Stops it.
     */
    watchLeaderboard(board: string, { limit, onChange, onError }: {
        limit?: number;
        onChange: (board: Schema<"Leaderboard">) => void;
        onError?: (error: ApiError) => void;
    }): () => void;
    /**
     * Hears a live challenge's round at once and on every change, until it is closed.
     * @param {string} challengeId
     * @param {{onChange: (round: Schema<"Round">) => void, onError?: (error: ApiError) => void}} listeners
     * @returns {() => void} Stops it.
     */
    watchRound(challengeId: string, { onChange, onError }: {
        onChange: (round: Schema<"Round">) => void;
        onError?: (error: ApiError) => void;
    }): () => void;
    /**
     * Each event of the feed once and in order, for ever. Save its `cursor` to go on from there after a restart.
     * @param {{after?: string}} [options]
     */
    followEvents({ after }?: {
        after?: string;
    }): AsyncGenerator<{
        event: {
            type: "entry";
            id: string;
            at: string;
            player: import("../types/schema.js").components["schemas"]["Entrant"];
            game_id: string;
            score: number;
            boards: import("../types/schema.js").components["schemas"]["Ranking"][];
        } | {
            type: "challenge_opened";
            id: string;
            at: string;
            challenge: import("../types/schema.js").components["schemas"]["Challenge"];
        } | {
            type: "challenge_closed";
            id: string;
            at: string;
            challenge: import("../types/schema.js").components["schemas"]["Challenge"];
            entries: import("../types/schema.js").components["schemas"]["Entry"][];
        } | {
            type: "foresight";
            id: string;
            at: string;
            player: import("../types/schema.js").components["schemas"]["Entrant"];
            foresight: number;
        };
        cursor: string;
    }, void, unknown>;
    /**
     * Keeps any of the server's sockets open, and calls `poll` every second while the socket does not work.
     * Without a `poll`, it only checks that the server can be reached.
     * @param {string} path
     * @param {import("./sockets.js").Watcher & {poll?: (client: PokerSquares) => Promise<unknown>}} watcher
     * @returns {() => void} Stops it.
     */
    watch(path: string, { poll, onError, ...watcher }: import("./sockets.js").Watcher & {
        poll?: (client: PokerSquares) => Promise<unknown>;
    }): () => void;
    /**
     * Notes a game's commitment and next card for `checkDeal`. A followed game does this by itself.
     * @param {Schema<"Game">} game
     */
    witness(game: Schema<"Game">): void;
    /**
     * Checks a game, as it is shown, against its seed and against all that this client has seen of it.
     * @param {Schema<"Game">} game
     * @param {Schema<"Placement">[]} [placements] Those of a replay, if one is shown.
     */
    checkDeal(game: Schema<"Game">, placements?: Schema<"Placement">[]): import("./deal.js").DealCheck;
    #private;
}
/**
 * A type of the contract, by its name.
 */
export type Schema<Name extends keyof import("../types/schema.js").components["schemas"]> = import("../types/schema.js").components["schemas"][Name];
export type Store = Pick<Storage, "getItem" | "setItem">;
export type Options = {
    /**
     * The server, with any path prefix and without `/v1`.
     */
    baseUrl: string | URL;
    /**
     * By default, the one in `storage`.
     */
    token?: string | (() => string | null | undefined) | null | undefined;
    /**
     * Keeps a guest's token and what was seen of each deal. By default, memory.
     */
    storage?: Store | undefined;
    /**
     * Ends every request, retry and socket.
     */
    signal?: AbortSignal | undefined;
    /**
     * Milliseconds to wait for one answer: 10,000.
     */
    timeout?: number | undefined;
    /**
     * Milliseconds after which a request is not tried again: 30,000.
     */
    retryFor?: number | undefined;
    /**
     * Wait out a `rate_limited` in place of throwing it.
     */
    waitWhenLimited?: boolean | undefined;
    /**
     * Hears when requests stop reaching the server, and reach it again.
     */
    onConnection?: ((up: boolean) => void) | undefined;
    /**
     * By default the global one. With none, it only polls.
     */
    WebSocket?: (new (url: string) => any) | null | undefined;
};
import { ApiError } from "./requests.js";
import { checkDeal } from "./deal.js";
import { LiveGame } from "./game.js";
import { Routes } from "./routes.js";
export { ApiError, checkDeal, LiveGame };
