import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PokerSquares } from "poker-squares-sdk";
import { hasCode } from "../client/errors";
import { every } from "../client/fresh";
import { Server } from "../client/server";
import { choices, message } from "../components/layout/layout";
import { routeOf } from "../model/routes";
import { HashHistory } from "../shell/history";
import { Shell } from "../shell/shell";
import { brand, followWindow } from "../shell/window";
import type { ConsolePage } from "./context";
import { explain, FieldProblem, isLockedOut } from "./errors";
import { attemptPage } from "./pages/attempt";
import { networkPage } from "./pages/attempts";
import { challengePage } from "./pages/challenge";
import { challengesPage } from "./pages/challenges";
import { editCupPage, newCupPage } from "./pages/cup-form";
import { eventsPage } from "./pages/events";
import { playerPage } from "./pages/player";
import { playersPage } from "./pages/players";
import { seriesListPage, standingsPage } from "./pages/series";
import { editSeriesPage, newSeriesPage } from "./pages/series-form";
import { newTablePage, tablesPage } from "./pages/tables";
import { todayPage } from "./pages/today";
import { form } from "./parts/form";
import { tabStorage } from "./storage";
import { CONSOLE_WORDS, label } from "./words";

const SECTIONS = ["today", "challenges", "players", "series", "tables", "events"];
/** Each page by the first part of its route, with the section that it is in. */
const PAGES = new Map<string, [section: string, page: ConsolePage]>([
  ["today", ["today", todayPage]],
  ["challenges", ["challenges", challengesPage]],
  ["challenge", ["challenges", challengePage]],
  ["new-cup", ["challenges", newCupPage]],
  ["edit-cup", ["challenges", editCupPage]],
  ["network", ["challenges", networkPage]],
  ["attempt", ["challenges", attemptPage]],
  ["players", ["players", playersPage]],
  ["player", ["players", playerPage]],
  ["series", ["series", seriesListPage]],
  ["standings", ["series", standingsPage]],
  ["new-series", ["series", newSeriesPage]],
  ["edit-series", ["series", editSeriesPage]],
  ["tables", ["tables", tablesPage]],
  ["new-table", ["tables", newTablePage]],
  ["events", ["events", eventsPage]],
]);
const BASE_URL = new URL(".", location.href);
const RETRY_MS = 5000;
const NOT_THE_TOKEN = "That is not the operator’s token. Check that all of it was pasted.";

/** The operator's console. It draws the page that the address names, and nothing without the token. */
@customElement("poker-console")
export class Console extends Shell {
  /** Undefined while the console is locked. */
  @state() private section?: string;
  readonly #api = new PokerSquares({
    baseUrl: BASE_URL,
    token: () => tabStorage.get("token"),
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

  constructor() {
    super();
    this.words = CONSOLE_WORDS;
  }

  protected get frame(): HTMLElement {
    return document.documentElement;
  }

  protected override render(): TemplateResult {
    const sections = SECTIONS.map((id) => ({ id, name: label(id), href: this.#history.navigation.href(id) }));
    return html`
      <header class="masthead">
        ${brand("Console")}
        ${this.section ? html`<button class="quiet" @click=${this.#lock}>Lock</button>` : nothing}
      </header>
      ${this.section ? html`<div class="sections" @click=${this.#onTab}>${choices("Sections", sections, this.section)}</div>` : nothing}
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
    if (!tabStorage.get("token")) return this.#gate();
    const [name = "", ...parts] = routeOf(location.hash);
    const [section, page] = PAGES.get(name) ?? ["today", todayPage];
    const { words, sheets, feedback } = this;
    // Requests outlive the page, so that leaving it does not hide whether a change was saved.
    const [api, server] = [this.#api, new Server()];
    const { notify, announce } = feedback;
    const report = this.#report;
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
      return signal.aborted ? nothing : this.#failure(error, signal);
    }
  }

  protected onArrival(): void {
    (this.views.querySelector<HTMLElement>("[name=token]") ?? this.views).focus({ preventScroll: true });
  }

  readonly #report = (error: unknown): void => {
    // The page's next drawing finds that the token is refused, and asks for the new one.
    if (isLockedOut(error)) this.redraw();
    this.feedback.notify(explain(error));
  };

  #failure(error: unknown, signal: AbortSignal): TemplateResult {
    if (hasCode(error, "unreachable", "unavailable")) every(RETRY_MS, signal, this.redraw);
    if (!isLockedOut(error))
      return message(
        "That did not work",
        explain(error),
        html`<button class="primary" @click=${this.redraw}>Try again</button>`,
      );
    // The token has been changed. Unsent forms are kept for whoever enters the new one.
    tabStorage.set("token", null);
    return this.#gate();
  }

  #gate(): TemplateResult {
    this.section = undefined;
    const hint = "Whoever runs the server has it, as the setting POKER_SQUARES_ADMIN_TOKEN.";
    return message(
      "The operator’s console",
      "The token is kept until this tab closes.",
      form(
        { report: this.#report },
        {
          initial: { token: "" },
          fields: [{ name: "token", label: "Operator’s token", type: "password", required: true, hint }],
          verb: "Unlock",
          layout: "one",
          submit: ({ token }) =>
            this.#unlock(token.replace(/^(POKER_SQUARES_ADMIN_TOKEN=|Bearer )/, "").trim()),
        },
      ),
    );
  }

  async #unlock(token: string): Promise<void> {
    // A header can hold nothing else, so the request would fail before it was sent.
    if (!/^[!-~]+$/.test(token)) throw new FieldProblem("token", NOT_THE_TOKEN);
    await new PokerSquares({ baseUrl: BASE_URL, token }).listPlayers({ limit: 1 }).catch((error: Error) => {
      if (!isLockedOut(error)) throw error;
      const isUnset = error.message.includes("no token yet");
      throw new FieldProblem(
        "token",
        isUnset ? "This server has no such token yet. Ask for one to be set." : NOT_THE_TOKEN,
      );
    });
    tabStorage.set("token", token);
    this.redraw();
  }

  /** A link to the present address would do nothing, but a press on the open tab asks for what is new. */
  readonly #onTab = ({ target }: Event): void => {
    if ((target as HTMLAnchorElement).hash === location.hash) this.redraw();
  };

  readonly #lock = async (): Promise<void> => {
    const hasDrafts = tabStorage.names().some((name) => name.startsWith("draft:"));
    const loss = "What you typed in a form and did not save will be lost.";
    if (hasDrafts && !(await this.sheets.confirm("Lock the console?", loss, "Lock"))) return;
    for (const name of tabStorage.names()) tabStorage.set(name, null);
    this.redraw();
  };
}
