import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { LightElement } from "../../components/element";
import type { PageContext } from "../../shell/context";

/** The hours, minutes and seconds until a moment, by the server's clock. */
@customElement("poker-countdown")
export class Countdown extends LightElement {
  @property({ attribute: false }) context!: PageContext;
  @property() until = "";
  #timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setInterval(() => this.requestUpdate(), 1000);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override render(): TemplateResult {
    const seconds = Math.max(0, Math.ceil((Date.parse(this.until) - this.context.api.now()) / 1000));
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const text = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    return html`<b role="timer" translate="no">${text}</b>`;
  }
}
