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
   * Read a player.
   * @param {string} playerId
   * @returns {Promise<Schemas["Player"]>}
   */
  getPlayer(playerId) {
    return this.#send({ method: "GET", path: `/v1/players/${part(playerId)}` });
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
   * @returns {Promise<Schemas["Game"]>}
   */
  abandonGame(gameId) {
    return this.#send({ method: "POST", path: `/v1/games/${part(gameId)}/abandon` });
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
   * @returns {Promise<Schemas["TableList"]>}
   */
  listTables() {
    return this.#send({ method: "GET", path: `/v1/tables`, anonymous: true });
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
   * Read a challenge.
   * @param {string} challengeId
   * @returns {Promise<Schemas["Challenge"]>}
   */
  getChallenge(challengeId) {
    return this.#send({ method: "GET", path: `/v1/challenges/${part(challengeId)}` });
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
   * Sign in one of your own accounts.
   * @param {Body<"sign_in_player">} fields
   * @returns {Promise<Schemas["SignedIn"]>}
   */
  signInPlayer(fields) {
    return this.#send({ method: "POST", path: `/v1/admin/players`, body: true, once: true }, fields);
  }

  /**
   * List players.
   * @param {Query<"list_players">} [fields]
   * @returns {Promise<Schemas["PlayerList"]>}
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
   * Create a challenge.
   * @param {Body<"create_challenge">} fields
   * @returns {Promise<Schemas["Challenge"]>}
   */
  createChallenge(fields) {
    return this.#send({ method: "POST", path: `/v1/admin/challenges`, body: true, once: true }, fields);
  }

  /**
   * Rename a challenge or move its times.
   * @param {string} challengeId
   * @param {Body<"update_challenge">} [fields]
   * @returns {Promise<Schemas["Challenge"]>}
   */
  updateChallenge(challengeId, fields) {
    return this.#send({ method: "PATCH", path: `/v1/admin/challenges/${part(challengeId)}`, body: true }, fields);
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
