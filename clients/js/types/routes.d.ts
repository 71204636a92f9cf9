export class Routes {
    /** @param {(route: import("./requests.js").Route, fields?: object) => Promise<any>} send */
    constructor(send: (route: import("./requests.js").Route, fields?: object) => Promise<any>);
    /**
     * Become a guest.
     * @param {Body<"create_guest">} [fields]
     * @returns {Promise<Schemas["SignedIn"]>}
     */
    createGuest(fields?: Body<"create_guest">): Promise<Schemas["SignedIn"]>;
    /**
     * Read your player.
     * @returns {Promise<Schemas["Player"]>}
     */
    getMe(): Promise<Schemas["Player"]>;
    /**
     * Change your name or table.
     * @param {Body<"update_me">} [fields]
     * @returns {Promise<Schemas["Player"]>}
     */
    updateMe(fields?: Body<"update_me">): Promise<Schemas["Player"]>;
    /**
     * Erase yourself.
     * @returns {Promise<void>}
     */
    deleteMe(): Promise<void>;
    /**
     * Get a token for another device.
     * @returns {Promise<Schemas["Token"]>}
     */
    createToken(): Promise<Schemas["Token"]>;
    /**
     * Sign out everywhere else.
     * @returns {Promise<void>}
     */
    revokeOtherTokens(): Promise<void>;
    /**
     * Read a player.
     * @param {string} playerId
     * @returns {Promise<Schemas["Player"]>}
     */
    getPlayer(playerId: string): Promise<Schemas["Player"]>;
    /**
     * Start a game.
     * @param {Body<"start_game"> & {idempotencyKey?: string}} [fields]
     * @returns {Promise<Schemas["Game"]>}
     */
    startGame(fields?: Body<"start_game"> & {
        idempotencyKey?: string;
    }): Promise<Schemas["Game"]>;
    /**
     * Place the next card.
     * @param {string} gameId
     * @param {Body<"place_card">} fields
     * @returns {Promise<Schemas["PlacementResult"]>}
     */
    placeCard(gameId: string, fields: Body<"place_card">): Promise<Schemas["PlacementResult"]>;
    /**
     * Read a game's replay.
     * @param {string} gameId
     * @returns {Promise<Schemas["PlacementList"]>}
     */
    listPlacements(gameId: string): Promise<Schemas["PlacementList"]>;
    /**
     * Read a game.
     * @param {string} gameId
     * @returns {Promise<Schemas["Game"]>}
     */
    getGame(gameId: string): Promise<Schemas["Game"]>;
    /**
     * List your games.
     * @param {Query<"list_my_games">} [fields]
     * @returns {Promise<Schemas["GameList"]>}
     */
    listMyGames(fields?: Query<"list_my_games">): Promise<Schemas["GameList"]>;
    /**
     * Choose a table.
     * @param {string} gameId
     * @param {Body<"change_table">} fields
     * @returns {Promise<Schemas["TableChange"]>}
     */
    changeTable(gameId: string, fields: Body<"change_table">): Promise<Schemas["TableChange"]>;
    /**
     * Give up a game.
     * @param {string} gameId
     * @returns {Promise<Schemas["Game"]>}
     */
    abandonGame(gameId: string): Promise<Schemas["Game"]>;
    /**
     * Ask where the card should go.
     * @param {string} gameId
     * @returns {Promise<Schemas["Hint"]>}
     */
    getHint(gameId: string): Promise<Schemas["Hint"]>;
    /**
     * Review a finished game.
     * @param {string} gameId
     * @returns {Promise<Schemas["Review"]>}
     */
    getReview(gameId: string): Promise<Schemas["Review"]>;
    /**
     * List the scoring tables.
     * @returns {Promise<Schemas["TableList"]>}
     */
    listTables(): Promise<Schemas["TableList"]>;
    /**
     * Read a scoring table.
     * @param {string} tableId
     * @returns {Promise<Schemas["Table"]>}
     */
    getTable(tableId: string): Promise<Schemas["Table"]>;
    /**
     * Read a board.
     * @template {string} [Format="json"]
     * @param {string} board
     * @param {Query<"get_leaderboard"> & {format?: Format}} [fields]
     * @returns {Promise<Formatted<Format, Schemas["Leaderboard"]>>}
     */
    getLeaderboard<Format extends string = "json">(board: string, fields?: Query<"get_leaderboard"> & {
        format?: Format;
    }): Promise<Formatted<Format, Schemas["Leaderboard"]>>;
    /**
     * Read a player's rank.
     * @param {string} board
     * @param {string} playerId
     * @returns {Promise<Schemas["Standing"]>}
     */
    getStanding(board: string, playerId: string): Promise<Schemas["Standing"]>;
    /**
     * Read how a board's scores spread.
     * @param {string} board
     * @returns {Promise<Schemas["Distribution"]>}
     */
    getDistribution(board: string): Promise<Schemas["Distribution"]>;
    /**
     * List challenges.
     * @param {Query<"list_challenges">} [fields]
     * @returns {Promise<Schemas["ChallengeList"]>}
     */
    listChallenges(fields?: Query<"list_challenges">): Promise<Schemas["ChallengeList"]>;
    /**
     * Read a challenge.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Challenge"]>}
     */
    getChallenge(challengeId: string): Promise<Schemas["Challenge"]>;
    /**
     * Start or resume your attempt.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Game"]>}
     */
    enterChallenge(challengeId: string): Promise<Schemas["Game"]>;
    /**
     * Sign in one of your own accounts.
     * @param {Body<"sign_in_player">} fields
     * @returns {Promise<Schemas["SignedIn"]>}
     */
    signInPlayer(fields: Body<"sign_in_player">): Promise<Schemas["SignedIn"]>;
    /**
     * List players.
     * @param {Query<"list_players">} [fields]
     * @returns {Promise<Schemas["PlayerList"]>}
     */
    listPlayers(fields?: Query<"list_players">): Promise<Schemas["PlayerList"]>;
    /**
     * Rename, ban or unban a player.
     * @param {string} playerId
     * @param {Body<"moderate_player">} [fields]
     * @returns {Promise<Schemas["Player"]>}
     */
    moderatePlayer(playerId: string, fields?: Body<"moderate_player">): Promise<Schemas["Player"]>;
    /**
     * Erase a player.
     * @param {string} playerId
     * @returns {Promise<void>}
     */
    erasePlayer(playerId: string): Promise<void>;
    /**
     * Create a challenge.
     * @param {Body<"create_challenge">} fields
     * @returns {Promise<Schemas["Challenge"]>}
     */
    createChallenge(fields: Body<"create_challenge">): Promise<Schemas["Challenge"]>;
    /**
     * Rename a challenge or move its times.
     * @param {string} challengeId
     * @param {Body<"update_challenge">} [fields]
     * @returns {Promise<Schemas["Challenge"]>}
     */
    updateChallenge(challengeId: string, fields?: Body<"update_challenge">): Promise<Schemas["Challenge"]>;
    /**
     * Check that the process lives.
     * @returns {Promise<Schemas["Health"]>}
     */
    checkHealth(): Promise<Schemas["Health"]>;
    /**
     * Check that the node can serve.
     * @returns {Promise<Schemas["Health"]>}
     */
    checkReadiness(): Promise<Schemas["Health"]>;
    /**
     * Read the metrics.
     * @returns {Promise<string>}
     */
    getMetrics(): Promise<string>;
    #private;
}
export type Schemas = import("../types/schema.js").components["schemas"];
export type Operations = import("../types/schema.js").operations;
export type Query<Id extends keyof Operations> = NonNullable<Operations[Id]["parameters"]["query"]>;
export type Body<Id extends keyof Operations> = NonNullable<Operations[Id]["requestBody"]>["content"]["application/json"];
export type Formatted<Format, Json> = Format extends "json" ? Json : Format extends "csv" ? string : Uint8Array;
