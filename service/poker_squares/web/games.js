// Which game is on the table in this browser, and the ways to put another there.

import { badInput, nullOn } from "./errors.js";
import { go, link } from "./navigation.js";
import * as session from "./session.js";
import { load, save } from "./storage.js";

/** The game that was left on the table, else the newest unfinished one, else a new one. */
export async function currentGame(api) {
  const isNewcomer = !session.token();
  await session.ensurePlayer(api);
  const [found] = isNewcomer ? [] : await Promise.all([gameLeft(api), session.refreshPlayer(api)]);
  const game = found ?? (await api.startGame());
  keep(game);
  api.witness({ ...game, deal: { ...game.deal, commitment: firstCommitment(game) } });
  return game;
}

async function gameLeft(api) {
  const kept = load("game");
  return (
    (kept && (await api.getGame(kept.id).catch(nullOn("not_found")))) ??
    (await api.listMyGames({ status: "active", limit: 1 })).games[0]
  );
}

/** The commitment as this browser first saw it: one sent along with the seed would prove nothing. */
function firstCommitment(game) {
  const kept = load("game");
  return kept?.id === game.id ? kept.commitment : game.deal.commitment;
}

export function play(game) {
  if (game.mode === "live") return go(link("live", game.challenge_id));
  keep(game);
  go(link());
}

/** A ranked game with no card down is as good as new, and using it adds no start to the player's record. */
export async function rankedGame(api) {
  await session.ensurePlayer(api);
  const [{ games }, { table }] = await Promise.all([
    api.listMyGames({ status: "active" }),
    session.refreshPlayer(api),
  ]);
  return (
    games.find((game) => game.mode === "ranked" && game.turn === 0 && game.table === table) ?? api.startGame()
  );
}

export async function practiceGame(api, { seed, table } = {}) {
  await session.ensurePlayer(api);
  return api
    .startGame(seed ? { seed, table } : { practice: true, table })
    .catch(badInput("That cannot be a seed. Try a word or a number."));
}

export async function challengeGame(api, challenge) {
  await session.ensurePlayer(api);
  return api.enterChallenge(challenge.id);
}

function keep(game) {
  save("game", { id: game.id, commitment: firstCommitment(game) });
}
