import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Words } from "../../i18n/words";
import { cardAt, squaresOf, withCards } from "../../model/grid";
import type { Line, Placement } from "../../model/types";
import { card } from "../card/card";
import { LightElement } from "../element";
import "../grid/grid";
import type { Mark } from "../grid/grid";
import { icon } from "../icons";
import { steady } from "../steady";

const STEP_MS = 700;

/** What a review says and marks once a number of cards are down. */
export interface Comment {
  note: string;
  marks: Mark[];
}

/**
 * A game's grid after any number of its cards, with the controls to move through them.
 *
 * @fires step-change - The player, or the running replay, has moved to another step. `detail` is that step.
 */
@customElement("poker-stepper")
export class Stepper extends LightElement {
  @property({ attribute: false }) words!: Words;
  @property({ attribute: false }) placements: Placement[] = [];
  /** The full lines of the whole game. Each shows once its cards are down. */
  @property({ attribute: false }) lines: Line[] = [];
  /** One for each step from 0, if the game is being reviewed. */
  @property({ attribute: false }) comments: Comment[] = [];
  /** How many cards are down. Anything past the end shows them all. */
  @property({ type: Number }) step = Infinity;
  @state() private timer?: number;

  /** Stops a running replay, and shows `step`. */
  seek(step: number): void {
    this.#pause();
    this.#moveTo(step);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  get #shownStep(): number {
    return Math.min(this.step, this.placements.length);
  }

  protected override render(): TemplateResult {
    const { words, placements, comments } = this;
    const { t } = words;
    const step = this.#shownStep;
    const cards = withCards(null, placements.slice(0, step));
    const lines = this.lines.filter((line) => squaresOf(line).every((square) => cardAt(cards, square)));
    const last = placements[step - 1];
    const marks = [...(comments[step]?.marks ?? [])];
    if (last) marks.push({ ...last, kind: "last", said: t("square-just-placed") });

    const headlines = [t("replay-start"), ...placements.map((placement) => dealtCard(words, placement))];
    const squares = ["", ...placements.map((placement) => words.capitalise(words.square(placement)))];
    const notes = comments.length > 0 ? comments.map(({ note }) => note) : squares;
    const isRunning = this.timer !== undefined;
    return html`
      <div class="stepper">
        <div class="spread caption" translate="no">
          <p class="grow" role="status">
            <b>${steady(headlines[step] ?? "", headlines)}</b>
            <span class="small muted">${steady(notes[step] ?? "", notes)}</span>
          </p>
          <p class="score">
            <span class="unseen">${t("score")} </span>
            <b>${words.number(lines.reduce((sum, { points }) => sum + points, 0))}</b>
          </p>
        </div>
        <poker-grid .words=${words} .cards=${cards} .lines=${lines} .marks=${marks}></poker-grid>
        <div class="transport">
          <button
            class="primary round"
            aria-label=${isRunning ? t("replay-pause") : t("replay-run")}
            @click=${() => (isRunning ? this.#pause() : this.#run())}
          >
            ${icon(isRunning ? "pause" : "run")}
          </button>
          <button class="round" aria-label=${t("replay-previous")} @click=${() => this.seek(step - 1)}>
            ${icon("back")}
          </button>
          <input
            type="range"
            min="0"
            max=${placements.length}
            .value=${live(String(step))}
            aria-label=${t("replay-slider")}
            aria-valuetext=${t("card-count", { count: step })}
            @input=${(event: Event) => this.seek((event.target as HTMLInputElement).valueAsNumber)}
          />
          <button class="round" aria-label=${t("replay-next")} @click=${() => this.seek(step + 1)}>
            ${icon("forward")}
          </button>
        </div>
      </div>
    `;
  }

  #moveTo(step: number): void {
    this.step = Math.min(Math.max(step, 0), this.placements.length);
    if (this.step === this.placements.length) this.#pause();
    this.dispatchEvent(new CustomEvent("step-change", { detail: this.step }));
  }

  #run(): void {
    if (this.#shownStep === this.placements.length) this.#moveTo(0);
    this.timer = setInterval(() => this.#moveTo(this.#shownStep + 1), STEP_MS);
  }

  #pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

/** Returns a placement's number and card, such as "Card 7: queen of hearts". */
export const dealtCard = (words: Words, { turn, card: code }: { turn: number; card: string }): string =>
  words.t("replay-card", { number: turn + 1, card: words.card(code) });

/** The cards in the order dealt, each a way to that step. */
export function dealtCards(
  words: Words,
  placements: Placement[],
  step: number,
  onStep: (step: number) => void,
): TemplateResult {
  const item = (placement: Placement) => html`
    <li class=${placement.turn < step ? "" : "to-come"}>
      <button
        aria-label=${dealtCard(words, placement)}
        aria-current=${placement.turn + 1 === step ? "step" : "false"}
        @click=${() => onStep(placement.turn + 1)}
      >
        ${card(placement.card)}
      </button>
    </li>
  `;
  return html`<ol class="dealt">
    ${placements.map(item)}
  </ol>`;
}

declare global {
  interface HTMLElementTagNameMap {
    "poker-stepper": Stepper;
  }
}
