// Generated from the OpenAPI document by `make clients`. Do not edit.

/** @typedef {import("../types/schema.js").components["schemas"]} Schemas */
/** @typedef {import("../types/schema.js").operations} Operations */
/**
 * @template {keyof Operations} Id
 * @typedef {NonNullable<Operations[Id]["parameters"]["query"]>} Query
 */
/**
 * @template {keyof Operations} Id
 * @typedef {NonNullable<Operations[Id]["requestBody"]>["content"]["application/json"]} Body
 */
/**
 * @template Format, Json
 * @typedef {Format extends "json" ? Json : Format extends "csv" ? string : Uint8Array} Formatted
 */

const part = encodeURIComponent;

export class Routes {
  #send;

  /** @param {(route: import("./requests.js").Route, fields?: object) => Promise<any>} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Become a guest.
   * @param {Body<"create_guest">} [fields]
   * @returns {Promise<Schemas["SignedIn"]>}
   */
  createGuest(fields) {
    return this.#send({ method: "POST", path: `/v1/players`, body: true, anonymous: true }, fields);
  }

  /**
   * Read your player.
   * @returns {Promise<Schemas["Player"]>}
   */
  getMe() {
    return this.#send({ method: "GET", path: `/v1/me` });
  }

  /**
   * Change your name or table.
   * @param {Body<"update_me">} [fields]
   * @returns {Promise<Schemas["Player"]>}
   */
  updateMe(fields) {
    return this.#send({ method: "PATCH", path: `/v1/me`, body: true }, fields);
  }

  /**
   * Erase yourself.
   * @returns {Promise<void>}
   */
  deleteMe() {
    return this.#send({ method: "DELETE", path: `/v1/me` });
  }

  /**
   * Get a token for another device.
   * @returns {Promise<Schemas["Token"]>}
   */
  createToken() {
    return this.#send({ method: "POST", path: `/v1/me/tokens`, once: true });
  }

  /**
   * Sign out everywhere else.
   * @returns {Promise<void>}
   */
  revokeOtherTokens() {
    return this.#send({ method: "DELETE", path: `/v1/me/tokens` });
  }

  /**
   * Sign out on this device.
   * @returns {Promise<void>}
   */
  revokeToken() {
    return this.#send({ method: "DELETE", path: `/v1/me/tokens/current` });
  }

  /**
   * Read a player.
   * @param {string} playerId
   * @returns {Promise<Schemas["Player"]>}
   */
  getPlayer(playerId) {
    return this.#send({ method: "GET", path: `/v1/players/${part(playerId)}` });
  }

  /**
   * Read your latest games, with their luck and mistakes.
   * @param {Query<"get_progress">} [fields]
   * @returns {Promise<Schemas["Progress"]>}
   */
  getProgress(fields) {
    return this.#send({ method: "GET", path: `/v1/me/progress` }, fields);
  }

  /**
   * Download all that is stored about you.
   * @returns {Promise<Schemas["PlayerExport"]>}
   */
  exportMe() {
    return this.#send({ method: "GET", path: `/v1/me/export` });
  }

  /**
   * Read what a front end needs to know first.
   * @returns {Promise<Schemas["Service"]>}
   */
  getService() {
    return this.#send({ method: "GET", path: `/v1/service`, anonymous: true });
  }

  /**
   * Make a sign-in link for one of your own accounts.
   * @param {Body<"create_account_link">} fields
   * @returns {Promise<Schemas["SignInLink"]>}
   */
  createAccountLink(fields) {
    return this.#send({ method: "POST", path: `/v1/admin/sign-in-links`, body: true }, fields);
  }

  /**
   * Make a sign-in link for your next device.
   * @param {Body<"create_device_link">} [fields]
   * @returns {Promise<Schemas["SignInLink"]>}
   */
  createDeviceLink(fields) {
    return this.#send({ method: "POST", path: `/v1/me/sign-in-links`, body: true }, fields);
  }

  /**
   * Use a sign-in link's code.
   * @param {Body<"sign_in"> & {idempotencyKey?: string}} fields
   * @returns {Promise<Schemas["SignIn"]>}
   */
  signIn(fields) {
    return this.#send({ method: "POST", path: `/v1/sign-ins`, body: true, keyed: true }, fields);
  }

  /**
   * See whom a sign-in link would sign in.
   * @param {Body<"preview_sign_in">} fields
   * @returns {Promise<Schemas["SignInPreview"]>}
   */
  previewSignIn(fields) {
    return this.#send({ method: "POST", path: `/v1/sign-ins/preview`, body: true, anonymous: true }, fields);
  }

  /**
   * Start a game.
   * @param {Body<"start_game"> & {idempotencyKey?: string}} [fields]
   * @returns {Promise<Schemas["Game"]>}
   */
  startGame(fields) {
    return this.#send({ method: "POST", path: `/v1/games`, body: true, keyed: true }, fields);
  }

  /**
   * Place the next card.
   * @param {string} gameId
   * @param {Body<"place_card">} fields
   * @returns {Promise<Schemas["PlacementResult"]>}
   */
  placeCard(gameId, fields) {
    return this.#send({ method: "POST", path: `/v1/games/${part(gameId)}/placements`, body: true }, fields);
  }

  /**
   * Read a game's replay.
   * @param {string} gameId
   * @returns {Promise<Schemas["PlacementList"]>}
   */
  listPlacements(gameId) {
    return this.#send({ method: "GET", path: `/v1/games/${part(gameId)}/placements` });
  }

  /**
   * Read a game.
   * @param {string} gameId
   * @returns {Promise<Schemas["Game"]>}
   */
  getGame(gameId) {
    return this.#send({ method: "GET", path: `/v1/games/${part(gameId)}` });
  }

  /**
   * List your games.
   * @param {Query<"list_my_games">} [fields]
   * @returns {Promise<Schemas["GameList"]>}
   */
  listMyGames(fields) {
    return this.#send({ method: "GET", path: `/v1/me/games` }, fields);
  }

  /**
   * Choose a table.
   * @param {string} gameId
   * @param {Body<"change_table">} fields
   * @returns {Promise<Schemas["TableChange"]>}
   */
  changeTable(gameId, fields) {
    return this.#send({ method: "PUT", path: `/v1/games/${part(gameId)}/table`, body: true }, fields);
  }

  /**
   * Give up a game.
   * @param {string} gameId
   * @param {Body<"abandon_game">} [fields]
   * @returns {Promise<Schemas["Game"]>}
   */
  abandonGame(gameId, fields) {
    return this.#send({ method: "POST", path: `/v1/games/${part(gameId)}/abandon`, body: true }, fields);
  }

  /**
   * Ask where the card should go.
   * @param {string} gameId
   * @returns {Promise<Schemas["Hint"]>}
   */
  getHint(gameId) {
    return this.#send({ method: "GET", path: `/v1/games/${part(gameId)}/hint` });
  }

  /**
   * Review a finished game.
   * @param {string} gameId
   * @returns {Promise<Schemas["Review"]>}
   */
  getReview(gameId) {
    return this.#send({ method: "GET", path: `/v1/games/${part(gameId)}/review` });
  }

  /**
   * List the scoring tables.
   * @param {Query<"list_tables">} [fields]
   * @returns {Promise<Schemas["TableList"]>}
   */
  listTables(fields) {
    return this.#send({ method: "GET", path: `/v1/tables`, anonymous: true }, fields);
  }

  /**
   * Read a scoring table.
   * @param {string} tableId
   * @returns {Promise<Schemas["Table"]>}
   */
  getTable(tableId) {
    return this.#send({ method: "GET", path: `/v1/tables/${part(tableId)}`, anonymous: true });
  }

  /**
   * Create a scoring table.
   * @param {Body<"create_table">} fields
   * @returns {Promise<Schemas["Table"]>}
   */
  createTable(fields) {
    return this.#send({ method: "POST", path: `/v1/admin/tables`, body: true, once: true }, fields);
  }

  /**
   * Rename or retire one of your tables.
   * @param {string} tableId
   * @param {Body<"update_table">} [fields]
   * @returns {Promise<Schemas["Table"]>}
   */
  updateTable(tableId, fields) {
    return this.#send({ method: "PATCH", path: `/v1/admin/tables/${part(tableId)}`, body: true }, fields);
  }

  /**
   * Read a board.
   * @template {string} [Format="json"]
   * @param {string} board
   * @param {Query<"get_leaderboard"> & {format?: Format}} [fields]
   * @returns {Promise<Formatted<Format, Schemas["Leaderboard"]>>}
   */
  getLeaderboard(board, fields) {
    return this.#send({ method: "GET", path: `/v1/leaderboards/${part(board)}` }, fields);
  }

  /**
   * Read a player's rank.
   * @param {string} board
   * @param {string} playerId
   * @returns {Promise<Schemas["Standing"]>}
   */
  getStanding(board, playerId) {
    return this.#send({ method: "GET", path: `/v1/leaderboards/${part(board)}/players/${part(playerId)}` });
  }

  /**
   * Read how a board's scores spread.
   * @param {string} board
   * @returns {Promise<Schemas["Distribution"]>}
   */
  getDistribution(board) {
    return this.#send({ method: "GET", path: `/v1/leaderboards/${part(board)}/distribution`, anonymous: true });
  }

  /**
   * List challenges.
   * @param {Query<"list_challenges">} [fields]
   * @returns {Promise<Schemas["ChallengeList"]>}
   */
  listChallenges(fields) {
    return this.#send({ method: "GET", path: `/v1/challenges` }, fields);
  }

  /**
   * Challenge your friends.
   * @param {Body<"host_challenge"> & {idempotencyKey?: string}} [fields]
   * @returns {Promise<Schemas["Challenge"]>}
   */
  hostChallenge(fields) {
    return this.#send({ method: "POST", path: `/v1/challenges`, body: true, keyed: true }, fields);
  }

  /**
   * Read a challenge.
   * @param {string} challengeId
   * @returns {Promise<Schemas["Challenge"]>}
   */
  getChallenge(challengeId) {
    return this.#send({ method: "GET", path: `/v1/challenges/${part(challengeId)}` });
  }

  /**
   * Cancel a live game before its start.
   * @param {string} challengeId
   * @returns {Promise<void>}
   */
  cancelChallenge(challengeId) {
    return this.#send({ method: "DELETE", path: `/v1/challenges/${part(challengeId)}` });
  }

  /**
   * Start or resume your attempt.
   * @param {string} challengeId
   * @returns {Promise<Schemas["Game"]>}
   */
  enterChallenge(challengeId) {
    return this.#send({ method: "POST", path: `/v1/challenges/${part(challengeId)}/games` });
  }

  /**
   * List your challenges.
   * @param {Query<"list_my_challenges">} [fields]
   * @returns {Promise<Schemas["ChallengeList"]>}
   */
  listMyChallenges(fields) {
    return this.#send({ method: "GET", path: `/v1/me/challenges` }, fields);
  }

  /**
   * Take no more attempts, or start a live game.
   * @param {string} challengeId
   * @returns {Promise<Schemas["Challenge"]>}
   */
  closeChallenge(challengeId) {
    return this.#send({ method: "POST", path: `/v1/challenges/${part(challengeId)}/close` });
  }

  /**
   * Read a live challenge's round.
   * @param {string} challengeId
   * @returns {Promise<Schemas["Round"]>}
   */
  getRound(challengeId) {
    return this.#send({ method: "GET", path: `/v1/challenges/${part(challengeId)}/round`, anonymous: true });
  }

  /**
   * Find a live challenge by its code.
   * @param {string} code
   * @returns {Promise<Schemas["Challenge"]>}
   */
  findJoinCode(code) {
    return this.#send({ method: "GET", path: `/v1/join-codes/${part(code)}` });
  }

  /**
   * Pause a live game.
   * @param {string} challengeId
   * @returns {Promise<Schemas["Round"]>}
   */
  pauseRound(challengeId) {
    return this.#send({ method: "POST", path: `/v1/challenges/${part(challengeId)}/pause` });
  }

  /**
   * Resume a live game, with a full clock.
   * @param {string} challengeId
   * @returns {Promise<Schemas["Round"]>}
   */
  resumeRound(challengeId) {
    return this.#send({ method: "POST", path: `/v1/challenges/${part(challengeId)}/resume` });
  }

  /**
   * Remove a seat, or give up your own.
   * @param {string} challengeId
   * @param {string} playerId
   * @returns {Promise<void>}
   */
  removeSeat(challengeId, playerId) {
    return this.#send({ method: "DELETE", path: `/v1/challenges/${part(challengeId)}/seats/${part(playerId)}` });
  }

  /**
   * Play a closed live game again, with a new deal.
   * @param {string} challengeId
   * @returns {Promise<Schemas["Challenge"]>}
   */
  rematchChallenge(challengeId) {
    return this.#send({ method: "POST", path: `/v1/challenges/${part(challengeId)}/rematch` });
  }

  /**
   * List series.
   * @param {Query<"list_series">} [fields]
   * @returns {Promise<Schemas["SeriesList"]>}
   */
  listSeries(fields) {
    return this.#send({ method: "GET", path: `/v1/series` }, fields);
  }

  /**
   * Read a series.
   * @param {string} seriesId
   * @returns {Promise<Schemas["Series"]>}
   */
  getSeries(seriesId) {
    return this.#send({ method: "GET", path: `/v1/series/${part(seriesId)}` });
  }

  /**
   * List a series' challenges.
   * @param {string} seriesId
   * @param {Query<"list_series_challenges">} [fields]
   * @returns {Promise<Schemas["SeriesChallengeList"]>}
   */
  listSeriesChallenges(seriesId, fields) {
    return this.#send({ method: "GET", path: `/v1/series/${part(seriesId)}/challenges` }, fields);
  }

  /**
   * List a player's results in a series.
   * @param {string} seriesId
   * @param {string} playerId
   * @param {Query<"list_series_results">} [fields]
   * @returns {Promise<Schemas["SeriesResultList"]>}
   */
  listSeriesResults(seriesId, playerId, fields) {
    return this.#send({ method: "GET", path: `/v1/series/${part(seriesId)}/players/${part(playerId)}` }, fields);
  }

  /**
   * Create a series.
   * @param {Body<"create_series">} fields
   * @returns {Promise<Schemas["Series"]>}
   */
  createSeries(fields) {
    return this.#send({ method: "POST", path: `/v1/admin/series`, body: true, once: true }, fields);
  }

  /**
   * Change a series.
   * @param {string} seriesId
   * @param {Body<"update_series">} [fields]
   * @returns {Promise<Schemas["Series"]>}
   */
  updateSeries(seriesId, fields) {
    return this.#send({ method: "PATCH", path: `/v1/admin/series/${part(seriesId)}`, body: true }, fields);
  }

  /**
   * Delete a series.
   * @param {string} seriesId
   * @returns {Promise<void>}
   */
  deleteSeries(seriesId) {
    return this.#send({ method: "DELETE", path: `/v1/admin/series/${part(seriesId)}` });
  }

  /**
   * Get a token for one of your own accounts.
   * @param {Body<"sign_in_player">} fields
   * @returns {Promise<Schemas["SignedIn"]>}
   */
  signInPlayer(fields) {
    return this.#send({ method: "POST", path: `/v1/admin/players`, body: true, once: true }, fields);
  }

  /**
   * List or export players.
   * @template {string} [Format="json"]
   * @param {Query<"list_players"> & {format?: Format}} [fields]
   * @returns {Promise<Formatted<Format, Schemas["PlayerList"]>>}
   */
  listPlayers(fields) {
    return this.#send({ method: "GET", path: `/v1/admin/players` }, fields);
  }

  /**
   * Rename, ban or unban a player.
   * @param {string} playerId
   * @param {Body<"moderate_player">} [fields]
   * @returns {Promise<Schemas["Player"]>}
   */
  moderatePlayer(playerId, fields) {
    return this.#send({ method: "PATCH", path: `/v1/admin/players/${part(playerId)}`, body: true }, fields);
  }

  /**
   * Erase a player.
   * @param {string} playerId
   * @returns {Promise<void>}
   */
  erasePlayer(playerId) {
    return this.#send({ method: "DELETE", path: `/v1/admin/players/${part(playerId)}` });
  }

  /**
   * Sign a player out everywhere.
   * @param {string} playerId
   * @returns {Promise<void>}
   */
  signOutPlayer(playerId) {
    return this.#send({ method: "DELETE", path: `/v1/admin/players/${part(playerId)}/tokens` });
  }

  /**
   * List a player's games.
   * @param {string} playerId
   * @param {Query<"list_player_games">} [fields]
   * @returns {Promise<Schemas["GameList"]>}
   */
  listPlayerGames(playerId, fields) {
    return this.#send({ method: "GET", path: `/v1/admin/players/${part(playerId)}/games` }, fields);
  }

  /**
   * List a player's challenges.
   * @param {string} playerId
   * @param {Query<"list_player_challenges">} [fields]
   * @returns {Promise<Schemas["ChallengeList"]>}
   */
  listPlayerChallenges(playerId, fields) {
    return this.#send({ method: "GET", path: `/v1/admin/players/${part(playerId)}/challenges` }, fields);
  }

  /**
   * List or export a challenge's attempts.
   * @template {string} [Format="json"]
   * @param {string} challengeId
   * @param {Query<"list_attempts"> & {format?: Format}} [fields]
   * @returns {Promise<Formatted<Format, Schemas["AttemptList"]>>}
   */
  listAttempts(challengeId, fields) {
    return this.#send({ method: "GET", path: `/v1/admin/challenges/${part(challengeId)}/attempts` }, fields);
  }

  /**
   * Read the evidence about an attempt.
   * @param {string} gameId
   * @returns {Promise<Schemas["Attempt"]>}
   */
  getAttempt(gameId) {
    return this.#send({ method: "GET", path: `/v1/admin/games/${part(gameId)}` });
  }

  /**
   * Void an attempt, or undo that.
   * @param {string} gameId
   * @param {Body<"void_attempt">} fields
   * @returns {Promise<Schemas["Attempt"]>}
   */
  voidAttempt(gameId, fields) {
    return this.#send({ method: "PATCH", path: `/v1/admin/games/${part(gameId)}`, body: true }, fields);
  }

  /**
   * Download all that is stored about a player.
   * @param {string} playerId
   * @returns {Promise<Schemas["PlayerExport"]>}
   */
  exportPlayer(playerId) {
    return this.#send({ method: "GET", path: `/v1/admin/players/${part(playerId)}/export` });
  }

  /**
   * Count players and games by day, week or month.
   * @param {Query<"list_activity">} [fields]
   * @returns {Promise<Schemas["Activity"]>}
   */
  listActivity(fields) {
    return this.#send({ method: "GET", path: `/v1/admin/activity` }, fields);
  }

  /**
   * Read the service's health.
   * @returns {Promise<Schemas["Status"]>}
   */
  getStatus() {
    return this.#send({ method: "GET", path: `/v1/admin/status` });
  }

  /**
   * Follow the feed of events.
   * @param {Query<"list_events">} [fields]
   * @returns {Promise<Schemas["EventList"]>}
   */
  listEvents(fields) {
    return this.#send({ method: "GET", path: `/v1/admin/events` }, fields);
  }

  /**
   * Create a challenge.
   * @param {Body<"create_challenge">} fields
   * @returns {Promise<Schemas["Challenge"]>}
   */
  createChallenge(fields) {
    return this.#send({ method: "POST", path: `/v1/admin/challenges`, body: true, once: true }, fields);
  }

  /**
   * Change a challenge.
   * @param {string} challengeId
   * @param {Body<"update_challenge">} [fields]
   * @returns {Promise<Schemas["Challenge"]>}
   */
  updateChallenge(challengeId, fields) {
    return this.#send({ method: "PATCH", path: `/v1/admin/challenges/${part(challengeId)}`, body: true }, fields);
  }

  /**
   * Delete a challenge at which nobody has an attempt.
   * @param {string} challengeId
   * @returns {Promise<void>}
   */
  deleteChallenge(challengeId) {
    return this.#send({ method: "DELETE", path: `/v1/admin/challenges/${part(challengeId)}` });
  }

  /**
   * Check that the process lives.
   * @returns {Promise<Schemas["Health"]>}
   */
  checkHealth() {
    return this.#send({ method: "GET", path: `/healthz`, once: true, anonymous: true });
  }

  /**
   * Check that the node can serve.
   * @returns {Promise<Schemas["Health"]>}
   */
  checkReadiness() {
    return this.#send({ method: "GET", path: `/readyz`, once: true, anonymous: true });
  }

  /**
   * Read the metrics.
   * @returns {Promise<string>}
   */
  getMetrics() {
    return this.#send({ method: "GET", path: `/metrics`, once: true });
  }
}
