import type { ReactiveControllerHost } from "lit";

/** A timer whose end draws its element again. */
export class Delay {
  #timer?: number;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly milliseconds: number,
  ) {}

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  start(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.stop(), this.milliseconds);
    this.host.requestUpdate();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.host.requestUpdate();
  }
}
