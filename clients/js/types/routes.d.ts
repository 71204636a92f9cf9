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
     * Sign out on this device.
     * @returns {Promise<void>}
     */
    revokeToken(): Promise<void>;
    /**
     * Read a player.
     * @param {string} playerId
     * @returns {Promise<Schemas["Player"]>}
     */
    getPlayer(playerId: string): Promise<Schemas["Player"]>;
    /**
     * Read your latest games, with their luck and mistakes.
     * @param {Query<"get_progress">} [fields]
     * @returns {Promise<Schemas["Progress"]>}
     */
    getProgress(fields?: Query<"get_progress">): Promise<Schemas["Progress"]>;
    /**
     * Download all that is stored about you.
     * @returns {Promise<Schemas["PlayerExport"]>}
     */
    exportMe(): Promise<Schemas["PlayerExport"]>;
    /**
     * Read what a front end needs to know first.
     * @returns {Promise<Schemas["Service"]>}
     */
    getService(): Promise<Schemas["Service"]>;
    /**
     * Make a sign-in link for one of your own accounts.
     * @param {Body<"create_account_link">} fields
     * @returns {Promise<Schemas["SignInLink"]>}
     */
    createAccountLink(fields: Body<"create_account_link">): Promise<Schemas["SignInLink"]>;
    /**
     * Make a sign-in link for your next device.
     * @param {Body<"create_device_link">} [fields]
     * @returns {Promise<Schemas["SignInLink"]>}
     */
    createDeviceLink(fields?: Body<"create_device_link">): Promise<Schemas["SignInLink"]>;
    /**
     * Use a sign-in link's code.
     * @param {Body<"sign_in"> & {idempotencyKey?: string}} fields
     * @returns {Promise<Schemas["SignIn"]>}
     */
    signIn(fields: Body<"sign_in"> & {
        idempotencyKey?: string;
    }): Promise<Schemas["SignIn"]>;
    /**
     * See whom a sign-in link would sign in.
     * @param {Body<"preview_sign_in">} fields
     * @returns {Promise<Schemas["SignInPreview"]>}
     */
    previewSignIn(fields: Body<"preview_sign_in">): Promise<Schemas["SignInPreview"]>;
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
     * @param {Body<"abandon_game">} [fields]
     * @returns {Promise<Schemas["Game"]>}
     */
    abandonGame(gameId: string, fields?: Body<"abandon_game">): Promise<Schemas["Game"]>;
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
     * @param {Query<"list_tables">} [fields]
     * @returns {Promise<Schemas["TableList"]>}
     */
    listTables(fields?: Query<"list_tables">): Promise<Schemas["TableList"]>;
    /**
     * Read a scoring table.
     * @param {string} tableId
     * @returns {Promise<Schemas["Table"]>}
     */
    getTable(tableId: string): Promise<Schemas["Table"]>;
    /**
     * Create a scoring table.
     * @param {Body<"create_table">} fields
     * @returns {Promise<Schemas["Table"]>}
     */
    createTable(fields: Body<"create_table">): Promise<Schemas["Table"]>;
    /**
     * Rename or retire one of your tables.
     * @param {string} tableId
     * @param {Body<"update_table">} [fields]
     * @returns {Promise<Schemas["Table"]>}
     */
    updateTable(tableId: string, fields?: Body<"update_table">): Promise<Schemas["Table"]>;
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
     * Challenge your friends.
     * @param {Body<"host_challenge"> & {idempotencyKey?: string}} [fields]
     * @returns {Promise<Schemas["Challenge"]>}
     */
    hostChallenge(fields?: Body<"host_challenge"> & {
        idempotencyKey?: string;
    }): Promise<Schemas["Challenge"]>;
    /**
     * Read a challenge.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Challenge"]>}
     */
    getChallenge(challengeId: string): Promise<Schemas["Challenge"]>;
    /**
     * Cancel a live game before its start.
     * @param {string} challengeId
     * @returns {Promise<void>}
     */
    cancelChallenge(challengeId: string): Promise<void>;
    /**
     * Start or resume your attempt.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Game"]>}
     */
    enterChallenge(challengeId: string): Promise<Schemas["Game"]>;
    /**
     * List your challenges.
     * @param {Query<"list_my_challenges">} [fields]
     * @returns {Promise<Schemas["ChallengeList"]>}
     */
    listMyChallenges(fields?: Query<"list_my_challenges">): Promise<Schemas["ChallengeList"]>;
    /**
     * Take no more attempts, or start a live game.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Challenge"]>}
     */
    closeChallenge(challengeId: string): Promise<Schemas["Challenge"]>;
    /**
     * Read a live challenge's round.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Round"]>}
     */
    getRound(challengeId: string): Promise<Schemas["Round"]>;
    /**
     * Find a live challenge by its code.
     * @param {string} code
     * @returns {Promise<Schemas["Challenge"]>}
     */
    findJoinCode(code: string): Promise<Schemas["Challenge"]>;
    /**
     * Pause a live game.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Round"]>}
     */
    pauseRound(challengeId: string): Promise<Schemas["Round"]>;
    /**
     * Resume a live game, with a full clock.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Round"]>}
     */
    resumeRound(challengeId: string): Promise<Schemas["Round"]>;
    /**
     * Remove a seat, or give up your own.
     * @param {string} challengeId
     * @param {string} playerId
     * @returns {Promise<void>}
     */
    removeSeat(challengeId: string, playerId: string): Promise<void>;
    /**
     * Play a closed live game again, with a new deal.
     * @param {string} challengeId
     * @returns {Promise<Schemas["Challenge"]>}
     */
    rematchChallenge(challengeId: string): Promise<Schemas["Challenge"]>;
    /**
     * List series.
     * @param {Query<"list_series">} [fields]
     * @returns {Promise<Schemas["SeriesList"]>}
     */
    listSeries(fields?: Query<"list_series">): Promise<Schemas["SeriesList"]>;
    /**
     * Read a series.
     * @param {string} seriesId
     * @returns {Promise<Schemas["Series"]>}
     */
    getSeries(seriesId: string): Promise<Schemas["Series"]>;
    /**
     * List a series' challenges.
     * @param {string} seriesId
     * @param {Query<"list_series_challenges">} [fields]
     * @returns {Promise<Schemas["SeriesChallengeList"]>}
     */
    listSeriesChallenges(seriesId: string, fields?: Query<"list_series_challenges">): Promise<Schemas["SeriesChallengeList"]>;
    /**
     * List a player's results in a series.
     * @param {string} seriesId
     * @param {string} playerId
     * @param {Query<"list_series_results">} [fields]
     * @returns {Promise<Schemas["SeriesResultList"]>}
     */
    listSeriesResults(seriesId: string, playerId: string, fields?: Query<"list_series_results">): Promise<Schemas["SeriesResultList"]>;
    /**
     * Create a series.
     * @param {Body<"create_series">} fields
     * @returns {Promise<Schemas["Series"]>}
     */
    createSeries(fields: Body<"create_series">): Promise<Schemas["Series"]>;
    /**
     * Change a series.
     * @param {string} seriesId
     * @param {Body<"update_series">} [fields]
     * @returns {Promise<Schemas["Series"]>}
     */
    updateSeries(seriesId: string, fields?: Body<"update_series">): Promise<Schemas["Series"]>;
    /**
     * Delete a series.
     * @param {string} seriesId
     * @returns {Promise<void>}
     */
    deleteSeries(seriesId: string): Promise<void>;
    /**
     * Get a token for one of your own accounts.
     * @param {Body<"sign_in_player">} fields
     * @returns {Promise<Schemas["SignedIn"]>}
     */
    signInPlayer(fields: Body<"sign_in_player">): Promise<Schemas["SignedIn"]>;
    /**
     * List or export players.
     * @template {string} [Format="json"]
     * @param {Query<"list_players"> & {format?: Format}} [fields]
     * @returns {Promise<Formatted<Format, Schemas["PlayerList"]>>}
     */
    listPlayers<Format extends string = "json">(fields?: Query<"list_players"> & {
        format?: Format;
    }): Promise<Formatted<Format, Schemas["PlayerList"]>>;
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
     * Sign a player out everywhere.
     * @param {string} playerId
     * @returns {Promise<void>}
     */
    signOutPlayer(playerId: string): Promise<void>;
    /**
     * List a player's games.
     * @param {string} playerId
     * @param {Query<"list_player_games">} [fields]
     * @returns {Promise<Schemas["GameList"]>}
     */
    listPlayerGames(playerId: string, fields?: Query<"list_player_games">): Promise<Schemas["GameList"]>;
    /**
     * List a player's challenges.
     * @param {string} playerId
     * @param {Query<"list_player_challenges">} [fields]
     * @returns {Promise<Schemas["ChallengeList"]>}
     */
    listPlayerChallenges(playerId: string, fields?: Query<"list_player_challenges">): Promise<Schemas["ChallengeList"]>;
    /**
     * List or export a challenge's attempts.
     * @template {string} [Format="json"]
     * @param {string} challengeId
     * @param {Query<"list_attempts"> & {format?: Format}} [fields]
     * @returns {Promise<Formatted<Format, Schemas["AttemptList"]>>}
     */
    listAttempts<Format extends string = "json">(challengeId: string, fields?: Query<"list_attempts"> & {
        format?: Format;
    }): Promise<Formatted<Format, Schemas["AttemptList"]>>;
    /**
     * Read the evidence about an attempt.
     * @param {string} gameId
     * @returns {Promise<Schemas["Attempt"]>}
     */
    getAttempt(gameId: string): Promise<Schemas["Attempt"]>;
    /**
     * Void an attempt, or undo that.
     * @param {string} gameId
     * @param {Body<"void_attempt">} fields
     * @returns {Promise<Schemas["Attempt"]>}
     */
    voidAttempt(gameId: string, fields: Body<"void_attempt">): Promise<Schemas["Attempt"]>;
    /**
     * Download all that is stored about a player.
     * @param {string} playerId
     * @returns {Promise<Schemas["PlayerExport"]>}
     */
    exportPlayer(playerId: string): Promise<Schemas["PlayerExport"]>;
    /**
     * Count players and games by day, week or month.
     * @param {Query<"list_activity">} [fields]
     * @returns {Promise<Schemas["Activity"]>}
     */
    listActivity(fields?: Query<"list_activity">): Promise<Schemas["Activity"]>;
    /**
     * Read the service's health.
     * @returns {Promise<Schemas["Status"]>}
     */
    getStatus(): Promise<Schemas["Status"]>;
    /**
     * Follow the feed of events.
     * @param {Query<"list_events">} [fields]
     * @returns {Promise<Schemas["EventList"]>}
     */
    listEvents(fields?: Query<"list_events">): Promise<Schemas["EventList"]>;
    /**
     * Create a challenge.
     * @param {Body<"create_challenge">} fields
     * @returns {Promise<Schemas["Challenge"]>}
     */
    createChallenge(fields: Body<"create_challenge">): Promise<Schemas["Challenge"]>;
    /**
     * Change a challenge.
     * @param {string} challengeId
     * @param {Body<"update_challenge">} [fields]
     * @returns {Promise<Schemas["Challenge"]>}
     */
    updateChallenge(challengeId: string, fields?: Body<"update_challenge">): Promise<Schemas["Challenge"]>;
    /**
     * Delete a challenge at which nobody has an attempt.
     * @param {string} challengeId
     * @returns {Promise<void>}
     */
    deleteChallenge(challengeId: string): Promise<void>;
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
