import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Client } from "../client/client";
import { hasCode, isAbort } from "../client/errors";
import { chooseLanguage, loadLanguage } from "../i18n/languages";
import type { Route } from "../model/routes";
import { followColorScheme } from "../shell/colors";
import type { Context } from "../shell/context";
import { explain, isExpected } from "../shell/explain";
import { PlayerShell } from "../shell/player-shell";
import { followSize, widthClasses } from "../shell/size";
import { shareLink } from "../views/parts/share";
import { BadAttribute, refuseMisspelt } from "./attributes";
import styles from "./embed.css?inline";
import stylesUrl from "./embed.css?url";
import { applyPalette } from "./palette";
import { CannotStart, reader } from "./reader";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

/** What both embedded elements have: a shadow root, the page's language and theme, and words for what goes wrong. */
export abstract class Embedded extends PlayerShell {
  /** `light` or `dark`. By default, the reader's choice. */
  @property() theme?: string | null;
  /** Adds a link to the full site. The pages for frames set this. */
  @property({ type: Boolean, attribute: "site-link" }) siteLink = false;
  @state() private hasLanguage = false;
  protected readonly isEmbedded = true;
  readonly #palette = Object.assign(document.createElement("span"), { className: "palette" });
  #prefersDark = false;
  #hasFailed = false;
  #retries = 0;
  #hadFocus = false;
  /** The control that had the focus before a sheet took it. */
  #opener?: HTMLElement;

  /** The attributes that say what the element shows. A change to one starts it afresh. */
  protected abstract readonly settings: string[];

  /** Returns the element's view. The server is known by now, and any member is signed in. */
  protected abstract loadContent(context: Context): Promise<unknown>;

  /** The page of the full site that has the same thing. */
  protected abstract get siteRoute(): Route;

  /** Opens `route` inside the element, if it can. Any other link opens the full site in a new tab. */
  protected abstract openHere(route: string[]): boolean;

  protected get client(): Client {
    return reader.client;
  }

  protected get frame(): HTMLElement {
    return this.renderRoot as HTMLElement;
  }

  protected override get isLanguageKnown(): boolean {
    return this.hasLanguage;
  }

  protected override createRenderRoot(): HTMLElement {
    const shadow = this.attachShadow({ mode: "open" });
    const frame = Object.assign(document.createElement("div"), { className: "frame" });
    frame.append(this.#palette, Object.assign(document.createElement("span"), { className: "one-em" }));
    if ("adoptedStyleSheets" in Document.prototype) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
      shadow.adoptedStyleSheets = [sheet];
    } else {
      // Safari has no such sheets before 16.4, and the page's policy may refuse a `<style>`.
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
      link.href = new URL(stylesUrl, this.client.root).href;
      link.addEventListener("load", () => this.#paint());
      shadow.append(link);
    }
    shadow.append(frame);
    return frame;
  }

  protected override onConnect(signal: AbortSignal): void {
    super.onConnect(signal);
    const { frame } = this;
    // An ample element has room for the table of scores beside the grid.
    followSize(frame, frame, (size) => ({ ...widthClasses(size), ample: size.width >= 45 }), signal);
    followColorScheme((isDark) => {
      this.#prefersDark = isDark;
      this.#paint();
    }, signal);
    // No event tells of a change to a CSS property, but it starts a transition on the `.palette` element.
    this.#palette.addEventListener("transitionend", () => this.#paint(), { signal });
    // There are no transitions while the element is hidden, so it is also painted when it gets a size.
    const sizeWatch = new ResizeObserver(() => this.#paint());
    sizeWatch.observe(frame);
    signal.addEventListener("abort", () => sizeWatch.disconnect());
    frame.addEventListener("click", (event) => this.#onClick(event), { signal });

    const languageWatch = new MutationObserver(() => this.#language !== this.words.language && this.redraw());
    languageWatch.observe(document, { subtree: true, attributeFilter: ["lang"] });
    languageWatch.observe(this, { attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => languageWatch.disconnect());
    reader.changed.on(() => this.restart(), signal);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) return;
    if (changed.has("theme")) this.#paint();
    if (this.settings.some((name) => changed.has(name))) this.restart();
    else if (changed.has("theme") && this.#hasFailed) this.redraw();
  }

  /** Forgets where the reader had got to, and shows what the attributes ask for. */
  protected restart(): void {
    this.redraw();
  }

  protected override render(): TemplateResult {
    const { words, client } = this;
    const site = client.server.service?.name;
    const link =
      this.siteLink && site
        ? html`<a class="button quiet" href=${shareLink(client, ...this.siteRoute)}
            >${words.t("embed-open-site", { site })}</a
          >`
        : nothing;
    return html`
      <div class="content ${this.sheets.isOpen ? "covered" : ""}">
        ${this.renderHeader()}
        <div
          class="views"
          tabindex="-1"
          aria-busy=${this.isLoading ? "true" : nothing}
          @keydown=${this.enterGrid}
        >
          ${this.renderView()}
        </div>
        <div class="footer">
          ${this.hasLanguage && !this.#hasFailed ? this.renderFooter() : nothing}${link}
        </div>
      </div>
      ${this.renderOverlays(true)}
    `;
  }

  protected renderHeader(): unknown {
    return nothing;
  }

  protected renderFooter(): unknown {
    return nothing;
  }

  protected async loadView(signal: AbortSignal): Promise<unknown> {
    this.#hadFocus = this.#focused !== null;
    // A framework may set the properties just after it adds the element.
    await Promise.resolve();
    const arriving = reader.arrive();
    const [words] = await Promise.all([
      loadLanguage(this.#language, this.client.root),
      Promise.allSettled([arriving]),
    ]);
    if (signal.aborted) return nothing;
    [this.words, this.hasLanguage, this.#hasFailed] = [words, true, false];
    this.frame.lang = words.language;
    const { token } = this.client.session;
    try {
      refuseMisspelt(this, [...this.settings, "theme", "signincode"]);
      if (!["light", "dark", "auto", ""].includes(this.#theme))
        throw new BadAttribute("value", "theme", this.#theme);
      await arriving;
      const content = await this.loadContent(this.contextFor(signal, { id: "embed", lengths: {} }));
      this.#retries = 0;
      return content;
    } catch (error) {
      if (signal.aborted) return nothing;
      if (hasCode(error, "unauthenticated") && token) {
        this.report(error, token);
        return this.renderLoading();
      }
      this.#hasFailed = true;
      return this.#renderFailure(error, signal);
    }
  }

  protected onArrival(): void {
    // The focus moves only if the reader was using the element, and has not gone elsewhere since.
    if (this.#hadFocus && (this.#focused || document.activeElement === document.body))
      this.views.focus({ preventScroll: true });
  }

  protected override onSheet(isOpen: boolean): void {
    super.onSheet(isOpen);
    const focused = this.#focused;
    if (!focused) return;
    if (isOpen && !focused.closest("dialog")) this.#opener = focused;
    void this.updateComplete.then(() => {
      if (this.sheets.isOpen) void this.sheets.focus();
      else (this.#opener?.isConnected ? this.#opener : this.views).focus({ preventScroll: true });
    });
  }

  protected askToSignIn(): void {
    this.feedback.notify(this.words.t("challenge-who-can-enter", { way: "publisher" }));
  }

  get #focused(): HTMLElement | null {
    return this.shadowRoot?.activeElement as HTMLElement | null;
  }

  get #theme(): string {
    return (this.theme ?? "").trim().toLowerCase();
  }

  get #language(): string {
    return chooseLanguage(this.closest("[lang]")?.getAttribute("lang"), document.documentElement.lang);
  }

  #paint(): void {
    applyPalette(
      this,
      this.frame,
      this.#palette,
      this.#theme === "dark" || (this.#theme !== "light" && this.#prefersDark),
    );
  }

  #onClick(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link) return;
    const start = shareLink(this.client);
    const route = link.href.startsWith(start)
      ? link.href.slice(start.length).split("/").map(decodeURIComponent)
      : [];
    const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !link.closest(".footer");
    if (isPlain && this.openHere(route)) return event.preventDefault();
    Object.assign(link, { target: "_blank", rel: "noopener" });
  }

  #renderFailure(error: unknown, signal: AbortSignal): TemplateResult {
    const { t } = this.words;
    let [heading, text] = [t("failed"), explain(this.words, error)];
    if (error instanceof BadAttribute) {
      const { problem, attribute, value } = error;
      [heading, text] = [t("embed-bad-setup"), t("embed-bad-attribute", { problem, attribute, value })];
    } else if (error instanceof CannotStart) {
      const { reason } = error;
      [heading, text] = [
        t("embed-cannot-start", { reason }),
        t("embed-cannot-start-about", { reason, origin }),
      ];
    } else if (!isExpected(error) && !isAbort(error)) reportError(error);

    if (isExpected(error) || (error instanceof CannotStart && error.reason !== "sign-in")) {
      const timer = setTimeout(
        this.redraw,
        Math.min(FIRST_RETRY_MS * 2 ** this.#retries++, LONGEST_RETRY_MS),
      );
      signal.addEventListener("abort", () => clearTimeout(timer));
    }
    return html`<div class="failure">
      <p><b>${heading}</b></p>
      <p class="muted">${text}</p>
    </div>`;
  }
}
