// Which game is on the table in this browser, and the ways to put another there.

import { nullOn } from "./errors.js";
import { go, link } from "./navigation.js";
import * as session from "./session.js";
import { load, save } from "./storage.js";

/** The game that was left on the table, else the newest unfinished one, else a new one. */
export async function currentGame(api) {
  const kept = load("game");
  const game =
    (kept && (await api.game(kept.id).catch(nullOn("not_found")))) ??
    (await api.myGames({ status: "active", limit: 1 })).games[0] ??
    (await api.startGame());
  keep(game);
  return game;
}

/** The commitment as this browser first saw it: one sent along with the seed would prove nothing. */
export function firstCommitment(game) {
  const kept = load("game");
  return kept?.id === game.id ? kept.commitment : game.deal.commitment;
}

export function play(game) {
  keep(game);
  go(link());
}

/** A ranked game with no card down is as good as new, and using it adds no start to the player's record. */
export async function rankedGame(api) {
  await session.ensurePlayer(api);
  const [{ games }, { table }] = await Promise.all([
    api.myGames({ status: "active" }),
    session.refreshPlayer(api),
  ]);
  return (
    games.find((game) => game.mode === "ranked" && game.turn === 0 && game.table === table) ?? api.startGame()
  );
}

export async function practiceGame(api, { seed, table } = {}) {
  await session.ensurePlayer(api);
  return api.startGame(seed ? { seed, table } : { practice: true, table });
}

export async function challengeGame(api, challenge) {
  await session.ensurePlayer(api);
  return api.enterChallenge(challenge.id);
}

function keep(game) {
  save("game", { id: game.id, commitment: firstCommitment(game) });
}
