import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Words } from "../../i18n/words";
import { cardAt, FIVE, isSameSquare, squaresOf } from "../../model/grid";
import type { Cards, Line, Square } from "../../model/types";
import { card } from "../card/card";
import { LightElement } from "../element";
import { measured } from "../measured";

/** A look for one square, such as a hint. `text` shows while it is empty, and `said` is added to its label. */
export interface Mark extends Square {
  kind: string;
  text?: string;
  said?: string;
}

const ARROWS: Record<string, Square> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** Returns the step that a key asks for, if it is an arrow. With Alt or Command, an arrow is the browser's. */
export const arrowStep = ({ key, altKey, metaKey }: KeyboardEvent): Square | undefined =>
  altKey || metaKey ? undefined : ARROWS[key];

/**
 * The 5x5 grid, with each line's hand at the end of its row or under its column.
 *
 * @fires square-pick - A square of a playable grid was pressed. `detail` is the `Square`.
 */
@customElement("poker-grid")
export class Grid extends LightElement {
  @property({ attribute: false }) words!: Words;
  @property({ attribute: false }) cards: Cards = [];
  @property({ attribute: false }) lines: Line[] = [];
  /** The first mark on a square is the one that shows. */
  @property({ attribute: false }) marks: Mark[] = [];
  /** Makes the squares buttons. */
  @property({ type: Boolean }) playable = false;
  /** Shows that a press would come too early. */
  @property({ type: Boolean }) waiting = false;
  /** The grid is one tab stop, and the arrow keys move within it. */
  @state() private tabStop: Square = { row: 0, col: 0 };

  override focus(): void {
    this.#square(this.tabStop)?.focus();
  }

  /** Slides the card on `square` in from where `origin` is on the screen. */
  slideIn(square: Square, origin: Element): void {
    this.performUpdate();
    const moved = this.#square(square)?.querySelector(".card");
    if (!moved) return;
    const [from, to] = [origin.getBoundingClientRect(), moved.getBoundingClientRect()];
    const start = `translate(${from.left - to.left}px, ${from.top - to.top}px) scale(${from.width / to.width})`;
    const frames = { transform: [start, "none"], transformOrigin: ["0 0", "0 0"], zIndex: [2, 2] };
    animate(moved, frames, { duration: 200 });
  }

  protected override render(): TemplateResult {
    const cellRole = this.playable ? "gridcell" : "cell";
    const lineEnd = (kind: Line["kind"], index: number) =>
      html`<div class="line" role=${cellRole}>${this.#renderResult(kind, index)}</div>`;
    const row = (index: number) => html`
      <div role="row">
        ${FIVE.map((col) => html`<div role=${cellRole}>${this.#renderSquare({ row: index, col })}</div>`)}
        ${lineEnd("row", index)}
      </div>
    `;
    return html`
      <div class="felt ${this.waiting ? "waiting" : ""}" translate="no" ${measured()}>
        <div class="grid" role=${this.playable ? "grid" : "table"} aria-label=${this.words.t("grid-label")}>
          ${FIVE.map(row)}
          <div role="row">${FIVE.map((index) => lineEnd("column", index))}</div>
        </div>
      </div>
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get("lines");
    if (!before) return;
    for (const line of this.lines) {
      const isNew = !before.some(({ kind, index }) => kind === line.kind && index === line.index);
      if (isNew && line.points > 0) this.#celebrate(line);
    }
  }

  #renderSquare(square: Square): TemplateResult {
    const { words } = this;
    const code = cardAt(this.cards, square);
    const mark = this.marks.find((each) => isSameSquare(each, square));
    const content = [code ? words.card(code) : words.t("square-empty"), mark?.said]
      .filter(Boolean)
      .join(", ");
    const label = words.capitalise(words.t("square-label", { square: words.square(square), content }));
    const face = code ? card(code) : mark?.text;
    if (!this.playable)
      return html`<div class="square" role="img" aria-label=${label} data-mark=${mark?.kind ?? nothing}>
        ${face}
      </div>`;
    return html`<button
      class="square"
      type="button"
      tabindex=${isSameSquare(square, this.tabStop) ? 0 : -1}
      aria-label=${label}
      aria-disabled=${code !== null}
      data-mark=${mark?.kind ?? nothing}
      @click=${() => this.dispatchEvent(new CustomEvent("square-pick", { detail: square }))}
      @focus=${() => (this.tabStop = square)}
      @keydown=${(event: KeyboardEvent) => this.#moveFocus(square, event)}
    >
      ${face}
    </button>`;
  }

  #renderResult(kind: Line["kind"], index: number): TemplateResult | typeof nothing {
    const line = this.lines.find((each) => each.kind === kind && each.index === index);
    if (!line) return nothing;
    return html`<span
      class="result"
      role="img"
      aria-label=${this.words.line(line)}
      data-line="${kind}-${index}"
      ?data-scores=${line.points > 0}
    >
      <b>${this.words.number(line.points)}</b>
      <span>${this.words.t("hand-short", { hand: line.hand })}</span>
    </span>`;
  }

  #moveFocus({ row, col }: Square, event: KeyboardEvent): void {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    this.#square({ row: (row + step.row + 5) % 5, col: (col + step.col + 5) % 5 })?.focus();
  }

  #celebrate(line: Line): void {
    const lifted = { transform: "translateY(-7%) scale(1.06)", boxShadow: "0 0 0 3px #f5cd6b", offset: 0.4 };
    squaresOf(line).forEach((square, n) => {
      animate(this.#square(square), [lifted], { duration: 480, delay: 120 + n * 55, easing: "ease-in-out" });
    });
    const popping = { opacity: [0, 1, 1], transform: ["scale(.4)", "scale(1.25)", "none"] };
    animate(this.querySelector(`[data-line="${line.kind}-${line.index}"]`), popping, {
      duration: 520,
      delay: 300,
    });
  }

  #square({ row, col }: Square): HTMLElement | undefined {
    return this.querySelectorAll<HTMLElement>(".square")[5 * row + col];
  }
}

/** Runs an animation, unless the player has asked for reduced motion. */
function animate(
  element: Element | null | undefined,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element?.animate(frames, { easing: "cubic-bezier(.2, .8, .3, 1)", fill: "backwards", ...options });
}

declare global {
  interface HTMLElementTagNameMap {
    "poker-grid": Grid;
  }
}
