import type { Attempt, Player, Round } from "../../model/types";
import type { Context } from "../../shell/context";

export type SeatInRound = Round["seats"][number];

/** All that is known of a live game, for the parts of its view. */
export interface Room extends Attempt {
  round: Round;
  host: Player | null;
  /** By player id, for those who share a name. */
  tags: Map<string, string>;
}

export const ownSeat = ({ session }: Context, { round }: Room): SeatInRound | undefined =>
  round.seats.find(({ player }) => player.id === session.player?.id);

/** Whether the host has removed the player. A seat that its own player gave up stays in the round. */
export const wasRemoved = (context: Context, room: Room): boolean =>
  room.game !== null && room.game.status !== "active" && !ownSeat(context, room);

export const byName = ({ words }: Context, seats: SeatInRound[]): SeatInRound[] =>
  [...seats].sort((one, other) =>
    one.player.name.localeCompare(other.player.name, words.locale, { numeric: true }),
  );
