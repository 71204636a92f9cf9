// Which game is on the table in this browser. Every tab shows the same one.

import type { Client } from "../client/client";
import { nullOn } from "../client/errors";
import type { Api, Game } from "../model/types";
import type { Dealt } from "../shell/context";
import type { Tabletop } from "../views/play/next-game";

const SEEDED_GAMES_KEPT = 20;
// An older attempt is most likely at a daily that has closed. It is still listed under Daily and You.
const ATTEMPT_OFFERED_FOR_MS = 25 * 3600_000;

/** Returns the game that was left on the table, else the newest unfinished one, else a new one. */
export async function readTabletop(client: Client, api: Api): Promise<Tabletop> {
  const { session, storage, outbox } = client;
  const isNewcomer = !session.token;
  await session.ensurePlayer(api);
  const kept = storage.load("game");
  await outbox.settled(kept?.id);
  const [left, active] = isNewcomer
    ? []
    : await Promise.all([
        kept && api.getGame(kept.id).catch(nullOn("not_found")),
        api.listMyGames({ status: "active" }),
        session.refresh(api),
      ]);
  const game = left ?? active?.games[0] ?? (await api.startGame());
  if (!left) putOnTable(client, game);
  const { commitment = game.deal.commitment, replaces } = left && kept ? kept : {};
  api.witness({ ...game, deal: { ...game.deal, commitment } });

  const isWaiting = ({ id, mode, turn, created_at }: Game) =>
    mode === "ranked"
      ? game.mode !== "ranked" && turn > 0 && id !== replaces
      : mode === "challenge" &&
        game.mode === "practice" &&
        api.now() - Date.parse(created_at) < ATTEMPT_OFFERED_FOR_MS;
  return {
    game,
    isSeeded: storage.load("seeded")?.includes(game.id),
    waiting: active?.games.find(isWaiting),
  };
}

export function putOnTable({ storage }: Client, game: Game, { isSeeded, replaces }: Dealt = {}): void {
  if (isSeeded)
    storage.save("seeded", [game.id, ...(storage.load("seeded") ?? [])].slice(0, SEEDED_GAMES_KEPT));
  // The commitment is kept as it was first seen, because one sent along with the seed would prove nothing.
  if (storage.load("game")?.id !== game.id)
    storage.save("game", { id: game.id, commitment: game.deal.commitment, replaces });
}
