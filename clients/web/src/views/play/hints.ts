import type { ReactiveControllerHost } from "lit";
import { ApiError, type LiveGame } from "poker-squares-sdk";
import { hasCode, isAbort } from "../../client/errors";
import type { Mark } from "../../components/grid/grid";
import { hintMarks } from "../../components/grid/hints";
import type { Hint } from "../../model/types";
import type { Context } from "../../shell/context";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** The computer's advice in a practice game. */
export class Hints {
  #hint?: Hint & { position: string };
  #retry?: number;
  #failures = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly context: Context,
    private readonly live: LiveGame,
    private readonly onError: (error: unknown) => void,
  ) {
    context.storage.onChangeInOtherTab("hints", () => this.#onToggle(), context.signal);
  }

  get areOn(): boolean {
    const { mode, status } = this.live.game;
    return mode === "practice" && status === "active" && this.context.storage.load("hints") !== false;
  }

  get marks(): Mark[] {
    const { words, server } = this.context;
    if (!this.areOn || this.#hint?.position !== this.#position) return [];
    return hintMarks(words, this.#hint, server.table(this.live.game.table));
  }

  toggle(): void {
    this.context.storage.save("hints", !this.areOn);
    this.#onToggle();
  }

  #onToggle(): void {
    this.host.requestUpdate();
    this.fetch();
  }

  /** Fetches the hint for the card in hand, and goes on trying until it has one. */
  fetch(): void {
    clearTimeout(this.#retry);
    if (!this.areOn) return;
    const position = this.#position;
    this.context.api.getHint(this.live.game.id).then(
      (hint) => {
        if (position !== this.#position || hint.card !== this.live.game.next_card) return;
        [this.#hint, this.#failures] = [{ ...hint, position }, 0];
        this.host.requestUpdate();
      },
      (error: unknown) => position === this.#position && this.#tryAgain(error),
    );
  }

  get #position(): string {
    return `${this.live.game.table}:${this.live.game.turn}`;
  }

  #tryAgain(error: unknown): void {
    if (isAbort(error) || hasCode(error, "game_over")) return;
    if (!(error instanceof ApiError) || hasCode(error, "not_found", "unauthenticated", "banned"))
      return this.onError(error);
    // The player is told once for a run of failures.
    const { words, notify } = this.context;
    if (this.#failures === 0)
      notify(
        hasCode(error, "computer_not_ready") ? words.t("error", { code: error.code }) : words.t("hint-late"),
      );
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.fetch(), Math.max(wait, error.retryAfter * 1000));
  }
}
