// Which game is on the table in this browser. Every tab shows the same one.

import type { Client } from "../client/client";
import { nullOn } from "../client/errors";
import type { Api, Game } from "../model/types";
import type { Dealt } from "../shell/context";
import type { Tabletop } from "../views/play/next-game";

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
  const { commitment = game.deal.commitment, isSeeded, replaces } = left && kept ? kept : {};
  api.witness({ ...game, deal: { ...game.deal, commitment } });

  const waiting =
    game.mode === "ranked"
      ? undefined
      : active?.games.find(({ id, mode, turn }) => mode === "ranked" && turn > 0 && id !== replaces);
  return { game, isSeeded, waiting };
}

export function putOnTable({ storage }: Client, game: Game, dealt?: Dealt): void {
  const kept = storage.load("game");
  // The commitment is kept as it was first seen, because one sent along with the seed would prove nothing.
  if (kept?.id !== game.id) storage.save("game", { id: game.id, commitment: game.deal.commitment, ...dealt });
}
