import { html, nothing, type ReactiveControllerHost } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { createRef, ref } from "lit/directives/ref.js";
import "../components/sheet/sheet";
import type { Sheet } from "../components/sheet/sheet";
import type { Words } from "../i18n/words";

export interface OpenSheet {
  /** Aborts when the sheet closes, so that closing it can call off what its buttons have started. */
  signal: AbortSignal;
  close: () => void;
}

/** A shell's one sheet. Opening another closes it. */
export class Sheets {
  #open: (OpenSheet & { heading: string; content: unknown }) | null = null;
  readonly #element = createRef<Sheet>();

  constructor(
    private readonly host: ReactiveControllerHost & { words: Words },
    private readonly onChange: (isOpen: boolean) => void,
  ) {}

  get isOpen(): boolean {
    return this.#open !== null;
  }

  open(heading: string, content: (sheet: OpenSheet) => unknown): OpenSheet {
    this.close();
    const closing = new AbortController();
    const sheet: OpenSheet = {
      signal: closing.signal,
      close: () => {
        if (closing.signal.aborted) return;
        this.#element.value?.close();
        this.#open = null;
        closing.abort();
        this.#changed();
      },
    };
    this.#open = { ...sheet, heading, content: content(sheet) };
    this.#changed();
    return sheet;
  }

  close(): void {
    this.#open?.close();
  }

  async focus(): Promise<void> {
    await this.#element.value?.updateComplete;
    this.#element.value?.focus();
  }

  /** Asks before something that cannot be undone. Returns whether the player pressed `verb`, and not `cancelLabel`. */
  confirm(
    question: string,
    consequence: string,
    verb: string,
    cancelLabel = this.host.words.t("cancel"),
  ): Promise<boolean> {
    return new Promise((resolve) => {
      const agree = () => {
        resolve(true);
        sheet.close();
      };
      const sheet = this.open(
        question,
        ({ close }) => html`
          <p class="muted">${consequence}</p>
          <div class="buttons">
            <button @click=${close}>${cancelLabel}</button>
            <button class="danger" @click=${agree}>${verb}</button>
          </div>
        `,
      );
      sheet.signal.addEventListener("abort", () => resolve(false));
    });
  }

  render(isContained: boolean, notices: unknown): unknown {
    const sheet = this.#open;
    if (!sheet) return nothing;
    return keyed(
      sheet,
      html`<poker-sheet
        ${ref(this.#element)}
        .words=${this.host.words}
        .heading=${sheet.heading}
        .content=${sheet.content}
        .notices=${notices}
        ?contained=${isContained}
        @sheet-dismiss=${sheet.close}
      ></poker-sheet>`,
    );
  }

  #changed(): void {
    this.host.requestUpdate();
    this.onChange(this.isOpen);
  }
}
