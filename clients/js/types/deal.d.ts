/**
 * @param {Schemas["Game"]} game
 * @param {{placements?: Schemas["Placement"][], seen?: Seen}} [evidence]
 * @returns {DealCheck}
 */
export function checkDeal(game: Schemas["Game"], { placements, seen }?: {
    placements?: Schemas["Placement"][];
    seen?: Seen;
}): DealCheck;
/** What was seen of the latest games. It is read afresh each time, since tabs share the storage. */
export class DealMemory {
    /** @param {import("./poker-squares.js").Store} storage */
    constructor(storage: import("./poker-squares.js").Store);
    /** @param {string} gameId */
    recall(gameId: string): Seen | undefined;
    /** @param {Schemas["Game"]} game */
    note(game: Schemas["Game"]): void;
    #private;
}
export type Schemas = import("../types/schema.js").components["schemas"];
/**
 * What a client saw of a deal while it was played.
 */
export type Seen = {
    /**
     * As first seen: one sent along with the seed would prove nothing.
     */
    commitment: string;
    /**
     * How many cards were down by then, or null if the game was over.
     */
    since: number | null;
    /**
     * Each card shown as the next, as `<turn>:<card>`.
     */
    cards: string[];
};
export type DealCheck = {
    /**
     * `verified`: the cards
     * were fixed by turn `since`. `consistent`: they fit the seed, but no commitment was seen during play.
     */
    status: "verified" | "consistent" | "sealed" | "failed" | "unknown_algorithm";
    /**
     * What changed, or does not fit.
     */
    fault: "commitment" | "seed" | "cards" | null;
    /**
     * The one that was checked against.
     */
    commitment: string;
    since: number | null;
    /**
     * The 25 that the seed deals, if it is known.
     */
    cards: string[];
};
