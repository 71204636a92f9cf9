import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PokerSquares } from "poker-squares-sdk";
import { hasCode, isAbort } from "../client/errors";
import { Server } from "../client/server";
import { choices, message } from "../components/layout/layout";
import { routeOf } from "../model/routes";
import { HashHistory } from "../shell/history";
import { Shell } from "../shell/shell";
import { brand, followWindow } from "../shell/window";
import type { ConsolePage } from "./context";
import { attemptPage } from "./pages/attempts";
import { challengePage, challengesPage } from "./pages/challenges";
import { eventsPage } from "./pages/events";
import { playerPage, playersPage } from "./pages/players";
import { seriesPage } from "./pages/series";
import { tablesPage } from "./pages/tables";
import { todayPage } from "./pages/today";
import { form } from "./parts/form";
import { label } from "./words";

const SECTIONS = ["today", "challenges", "players", "series", "tables", "events"];
/** Each page by the first part of its route, with the section that it is in. */
const PAGES = new Map<string, [section: string, page: ConsolePage]>([
  ["today", ["today", todayPage]],
  ["challenges", ["challenges", challengesPage]],
  ["challenge", ["challenges", challengePage]],
  ["attempt", ["challenges", attemptPage]],
  ["players", ["players", playersPage]],
  ["player", ["players", playerPage]],
  ["series", ["series", seriesPage]],
  ["tables", ["tables", tablesPage]],
  ["events", ["events", eventsPage]],
]);
// The token lasts as long as the tab, so that a shared computer does not keep it.
const TOKEN_KEY = `poker-squares:${location.pathname}:token`;

/** The operator's console. It draws the page that the address names, and nothing without the token. */
@customElement("poker-console")
export class Console extends Shell {
  /** Undefined while the console is locked. */
  @state() private section?: string;
  readonly #api = new PokerSquares({
    baseUrl: new URL(".", location.href),
    token: () => sessionStorage.getItem(TOKEN_KEY),
    onConnection: this.feedback.showConnection,
  });
  readonly #history = new HashHistory({
    sheets: this.sheets,
    redraw: this.redraw,
    onNavigate: () => {
      this.feedback.clearNotice();
      scrollTo(0, 0);
      this.redraw();
    },
  });

  protected get frame(): HTMLElement {
    return document.documentElement;
  }

  protected override render(): TemplateResult {
    const sections = SECTIONS.map((id) => ({ id, name: label(id), href: this.#history.navigation.href(id) }));
    return html`
      <header class="masthead">
        ${brand("Console")}
        ${this.section ? html`<button class="quiet" @click=${() => this.#setToken(null)}>Lock</button>` : nothing}
      </header>
      ${this.section ? html`<div class="sections">${choices("Sections", sections, this.section)}</div>` : nothing}
      <main class="views" tabindex="-1" aria-busy=${this.isLoading ? "true" : nothing}>${this.view}</main>
      ${this.renderOverlays()}
    `;
  }

  protected override onConnect(signal: AbortSignal): void {
    super.onConnect(signal);
    followWindow(signal);
    this.#history.listen(signal);
  }

  protected override onSheet(isOpen: boolean): void {
    super.onSheet(isOpen);
    if (isOpen) this.#history.addSheetEntry();
  }

  protected async loadView(signal: AbortSignal): Promise<unknown> {
    if (!sessionStorage.getItem(TOKEN_KEY)) return this.#gate();
    const [name = "", ...parts] = routeOf(location.hash);
    const [section, page] = PAGES.get(name) ?? ["today", todayPage];
    const { words, sheets, feedback } = this;
    const [api, server] = [this.#api.with({ signal }), new Server()];
    const { notify, announce } = feedback;
    const report = (error: unknown) => isAbort(error) || notify((error as Error).message);
    const context = {
      ...this.#history.navigation,
      api,
      signal,
      words,
      server,
      sheets,
      notify,
      announce,
      report,
    };
    try {
      // Some pages read only what is public, so the token is tried for them all.
      await Promise.all([server.read(api), api.listPlayers({ limit: 1 })]);
      this.section = section;
      return await page({ ...context, visit: this.#history.currentVisit() }, ...parts);
    } catch (error) {
      return signal.aborted ? nothing : this.#failure(error as Error);
    }
  }

  protected onArrival(): void {
    (this.views.querySelector<HTMLElement>("[name=token]") ?? this.views).focus({ preventScroll: true });
  }

  #failure(error: Error): TemplateResult {
    if (!hasCode(error, "unauthenticated", "forbidden"))
      return message(
        "That did not work",
        error.message,
        html`<button class="primary" @click=${this.redraw}>Try again</button>`,
      );
    sessionStorage.removeItem(TOKEN_KEY);
    return this.#gate(
      error.message.includes("no token yet") ? error.message : "That is not the operator’s token.",
    );
  }

  #gate(problem?: string): TemplateResult {
    this.section = undefined;
    return message(
      "The operator’s console",
      "Enter the value of POKER_SQUARES_ADMIN_TOKEN. It is kept until this tab closes.",
      form<{ token: string }>({
        fields: [{ name: "token", label: "Operator’s token", type: "password", required: true }],
        verb: "Unlock",
        submit: ({ token }) =>
          this.#setToken(token.replace(/^\s*(POKER_SQUARES_ADMIN_TOKEN=|Bearer )/, "").trim()),
      }),
      problem && html`<p class="problem" role="alert">${problem}</p>`,
    );
  }

  #setToken(token: string | null): void {
    if (token) sessionStorage.setItem(TOKEN_KEY, token);
    else sessionStorage.removeItem(TOKEN_KEY);
    this.redraw();
  }
}
