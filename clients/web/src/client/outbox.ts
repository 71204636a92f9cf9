import type { Api, Game } from "../model/types";
import { Emitter } from "./emitter";
import { isAbort } from "./errors";
import type { Session } from "./session";
import type { BrowserStorage, UnsentCard } from "./storage";

/** Keeps each placed card until the server has answered, so that leaving the game or the page cannot lose it. */
export class Outbox {
  /** Emits what became of a card that was sent from here. `game` is null if the server refused it. */
  readonly outcomes = new Emitter<{ unsent: UnsentCard; game: Game | null }>();
  readonly #sending = new Map<string, { done: Promise<void>; stop: AbortController }>();

  constructor(
    private readonly api: Api,
    private readonly storage: BrowserStorage,
    private readonly session: Session,
  ) {}

  /** Notes a card that the game's view is about to send. */
  hold(unsent: UnsentCard): void {
    this.storage.save("unsent", [...this.#allBut(unsent.gameId), unsent]);
  }

  /** Forgets a game's card, because it has been answered or the game is being given up. */
  release(gameId: string, turn?: number): void {
    // The socket can bring a card's answer before its request does, and the next card may be held by then.
    const held = this.storage.load("unsent")?.find((each) => each.gameId === gameId);
    if (turn !== undefined && held && held.turn !== turn) return;
    const left = this.#allBut(gameId);
    this.storage.save("unsent", left.length > 0 ? left : null);
    this.#sending.get(gameId)?.stop.abort();
    this.#sending.delete(gameId);
  }

  /** Sends the player's held cards, for as long as that takes. A card that did arrive is harmless to send again. */
  async sendAll(): Promise<void> {
    for (const unsent of this.storage.load("unsent") ?? []) {
      if (unsent.playerId !== this.session.player?.id || this.#sending.has(unsent.gameId)) continue;
      const stop = new AbortController();
      this.#sending.set(unsent.gameId, { done: this.#send(unsent, stop.signal), stop });
    }
    await Promise.all([...this.#sending.values()].map(({ done }) => done));
  }

  /** Waits until a game has no card on its way from here, so that a read of it has that card. */
  async settled(gameId: string | null | undefined): Promise<void> {
    await this.#sending.get(gameId ?? "")?.done;
  }

  async #send(unsent: UnsentCard, signal: AbortSignal): Promise<void> {
    const { gameId, turn, row, col, table } = unsent;
    const api = this.api.with({ signal, token: this.session.token, waitWhenLimited: true });
    let game: Game | null = null;
    try {
      if (table) await api.changeTable(gameId, { table });
      ({ game } = await api.placeCard(gameId, { turn, row, col }));
    } catch (error) {
      if (isAbort(error)) return;
    }
    this.#sending.delete(gameId);
    this.release(gameId, turn);
    this.outcomes.emit({ unsent, game });
  }

  #allBut(gameId: string): UnsentCard[] {
    return (this.storage.load("unsent") ?? []).filter((each) => each.gameId !== gameId);
  }
}
