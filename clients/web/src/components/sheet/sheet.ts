import { html, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import type { Words } from "../../i18n/words";
import { LightElement } from "../element";
import { icon } from "../icons";

/**
 * A dialog that rises from the bottom of a phone. It opens when it is first drawn.
 *
 * @fires sheet-dismiss - The player pressed Escape, its Close button, or outside it. Its owner should remove it.
 */
@customElement("poker-sheet")
export class Sheet extends LightElement {
  @property({ attribute: false }) words!: Words;
  @property() heading = "";
  @property({ attribute: false }) content: unknown;
  /** A modal sheet covers the page and hides it from screen readers, so the page's notices are drawn inside it. */
  @property({ attribute: false }) notices: unknown;
  /** Covers only its container, and takes no focus. An embed must not block the page that it is on. */
  @property({ type: Boolean }) contained = false;
  @query("dialog") private dialog?: HTMLDialogElement;

  /** Call this before removing the element, so that the focus goes back to where it was. */
  close(): void {
    if (!this.contained) this.dialog?.close();
  }

  override focus(): void {
    this.querySelector<HTMLElement>(".sheet > .stack")?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return html`
      <dialog
        class="sheet"
        aria-label=${this.heading}
        ?open=${this.contained}
        @close=${this.#dismiss}
        @click=${(event: Event) => event.target === this.dialog && !this.contained && this.#dismiss()}
        @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.contained && this.#dismiss()}
      >
        <div class="stack" tabindex="-1">
          <div class="spread heading">
            <h2>${this.heading}</h2>
            <button class="quiet round" aria-label=${this.words.t("close")} @click=${this.#dismiss}>
              ${icon("close")}
            </button>
          </div>
          ${this.content}
        </div>
        ${this.notices}
      </dialog>
    `;
  }

  protected override firstUpdated(): void {
    if (this.contained || !this.isConnected) return;
    this.dialog?.showModal();
    this.focus();
  }

  readonly #dismiss = (): void => {
    this.dispatchEvent(new Event("sheet-dismiss"));
  };
}

declare global {
  interface HTMLElementTagNameMap {
    "poker-sheet": Sheet;
  }
}
