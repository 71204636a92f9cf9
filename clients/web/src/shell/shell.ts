import { html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { cardBack } from "../components/card/card";
import { drawn, LightElement } from "../components/element";
import { allowBrowserTranslation } from "../i18n/browser-translation";
import { ENGLISH } from "../i18n/english";
import type { Words } from "../i18n/words";
import { Feedback } from "./feedback";
import { keepFocus } from "./focus";
import { Sheets } from "./sheets";
import { holdTaps } from "./taps";

/** What surrounds a view, on the site, in the console and in an embed: it swaps views, and has sheets and notices. */
export abstract class Shell extends LightElement {
  @state() words: Words = ENGLISH;
  @state() protected isLoading = true;
  @state() protected view: unknown;
  @query(".views") protected views!: HTMLElement;
  protected readonly feedback = new Feedback(this);
  protected readonly sheets: Sheets = new Sheets(this, (isOpen) => this.onSheet(isOpen));
  #elementLifetime?: AbortController;
  #viewLifetime?: AbortController;

  /** The element whose classes and custom properties the styles go by. */
  protected abstract get frame(): HTMLElement;

  /** Returns the view for the present route, or one that says why there is none. `signal` aborts when it is left. */
  protected abstract loadView(signal: AbortSignal): Promise<unknown>;

  /** Sets the scroll and the focus for a view that has just been drawn. */
  protected abstract onArrival(): void;

  /** Starts the listeners that last until the element is removed, which is when `signal` aborts. */
  protected onConnect(signal: AbortSignal): void {
    keepFocus(this.frame, signal);
    allowBrowserTranslation(this.frame, signal);
  }

  protected onSheet(isOpen: boolean): void {
    if (isOpen || !this.isLoading) holdTaps(this.frame);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#elementLifetime = new AbortController();
    this.onConnect(this.#elementLifetime.signal);
    this.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#elementLifetime?.abort();
    this.leaveView();
  }

  protected readonly redraw = (): void => {
    if (this.isConnected) void this.#draw();
  };

  /** Ends the view's requests and sockets. It stays on the screen. */
  protected leaveView(): void {
    this.#viewLifetime?.abort();
  }

  protected renderView(): unknown {
    return this.view ?? this.renderLoading();
  }

  protected renderLoading(): TemplateResult {
    return html`<p class="loading">
      ${cardBack()}${this.isLanguageKnown ? this.words.t("loading") : nothing}
    </p>`;
  }

  /** Whether `words` is the reader's language yet. Until then the shell shows no text. */
  protected get isLanguageKnown(): boolean {
    return true;
  }

  /** Draws the connection's state, the notice, the screen reader's announcement and any open sheet. */
  protected renderOverlays(sheetIsContained = false): TemplateResult {
    const { feedback, sheets, words } = this;
    const isCovered = sheets.isOpen && !sheetIsContained;
    return html`
      ${feedback.renderConnection(words)} ${feedback.renderNotices(!isCovered)} ${feedback.renderAnnouncer()}
      ${sheets.render(sheetIsContained, isCovered ? feedback.renderNotices(true) : nothing)}
    `;
  }

  async #draw(): Promise<void> {
    this.leaveView();
    const { signal } = (this.#viewLifetime = new AbortController());
    this.isLoading = true;
    this.sheets.close();
    const view = await this.loadView(signal);
    if (signal.aborted) return;
    if (this.view) holdTaps(this.frame);
    // With the key, nothing that was typed or opened in one view is carried into the next.
    this.view = keyed(signal, html`<div class="view">${view}</div>`);
    this.isLoading = false;
    await this.updateComplete;
    await drawn(this.renderRoot);
    if (!signal.aborted) this.onArrival();
  }
}
