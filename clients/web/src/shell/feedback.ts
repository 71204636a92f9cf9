import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Words } from "../i18n/words";

/** What a shell says outside any one view: a notice, an announcement, and whether the server can be reached. */
export class Feedback {
  #notice: { text: string } | null = null;
  #timer?: number;
  #announcement = "";
  #isConnected = true;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Shows `text` for about as long as it takes to read. */
  readonly notify = (text: string): void => {
    this.clearNotice();
    this.#notice = { text };
    this.#timer = setTimeout(() => this.clearNotice(), 2500 + 45 * text.length);
  };

  readonly announce = (text: string): void => {
    this.#announcement = text;
    this.host.requestUpdate();
  };

  readonly showConnection = (isUp: boolean): void => {
    this.#isConnected = isUp;
    this.host.requestUpdate();
  };

  clearNotice(): void {
    clearTimeout(this.#timer);
    this.#notice = null;
    this.host.requestUpdate();
  }

  // A screen reader speaks only what changes inside a region that was there before, so these are always drawn.

  renderConnection(words: Words): TemplateResult {
    const banner = this.#isConnected ? nothing : html`<p class="banner">${words.t("connection-lost")}</p>`;
    return html`<div id="connection" role="status">${banner}</div>`;
  }

  renderNotices(isShownHere: boolean): TemplateResult {
    const notice = isShownHere && this.#notice;
    return html`<div class="notices" role="status">
      ${notice ? keyed(notice, html`<p class="notice">${notice.text}</p>`) : nothing}
    </div>`;
  }

  renderAnnouncer(): TemplateResult {
    return html`<div id="announcer" class="unseen" role="status" translate="no">${this.#announcement}</div>`;
  }
}
