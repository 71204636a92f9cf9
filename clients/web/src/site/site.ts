import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Accounts } from "../client/accounts";
import { Client } from "../client/client";
import { hasCode, isAbort, NoSuchPage, SignInNeeded } from "../client/errors";
import { message } from "../components/layout/layout";
import { chooseLanguage, loadLanguage } from "../i18n/languages";
import { routeOfSharedLink } from "../model/routes";
import type { Context, SiteContext, Visit } from "../shell/context";
import { explain, isExpected } from "../shell/explain";
import { HashHistory } from "../shell/history";
import { PlayerShell } from "../shell/player-shell";
import { loaded } from "../shell/view";
import { brand, followWindow } from "../shell/window";
import { signInButton } from "../views/parts/sign-in-button";
import type { Tabletop } from "../views/play/next-game";
import { PlayView } from "../views/play/play";
import { signedInNotice } from "../views/sign-in/sign-in";
import { signedOutMessage } from "../views/sign-in/ways-in";
import { masthead } from "./masthead";
import { PAGES, type Tab } from "./routes";
import { SeatReminder } from "./seat-reminder";
import { putOnTable, readTabletop } from "./tabletop";

/** The whole site. It draws the view that the address names. */
@customElement("poker-site")
export class Site extends PlayerShell {
  @state() private tab?: Tab;
  @state() private hasLanguage = false;
  // Installations under different paths of one host share an origin, and must not share a player.
  protected readonly client = new Client(new URL(".", location.href), `poker-squares:${location.pathname}:`);
  protected readonly isEmbedded = false;
  readonly #accounts = new Accounts(this.client);
  readonly #history: HashHistory = new HashHistory({
    onNavigate: () => {
      this.feedback.clearNotice();
      this.redraw();
    },
    redraw: this.redraw,
    sheets: this.sheets,
  });
  protected readonly navigation = this.#history.navigation;
  readonly #reminder = new SeatReminder(this, this.client, this.sheets, this.navigation.href);
  /** The server writes the operator's name for the site into the page's title. */
  readonly #siteName = document.title;
  #resumed?: Promise<void>;
  /** The history entry of the view that is on the screen, and of the one being loaded. */
  #shown?: Visit;
  #loading?: Visit;
  #hasArrived = false;
  #focusedId = "";

  protected readonly play: Context["play"] = (game, dealt) => {
    if (game.mode === "live") return this.navigation.go("live", game.challenge_id ?? "");
    putOnTable(this.client, game, dealt);
    this.navigation.go();
  };

  protected get frame(): HTMLElement {
    return document.documentElement;
  }

  protected override get isLanguageKnown(): boolean {
    return this.hasLanguage;
  }

  protected override render(): TemplateResult {
    const { words, sheets, client } = this;
    const { session, server, storage } = client;
    // A message that asks for a sign-in has a button of its own.
    const needsSignIn = session.guestsAreOff && !session.token && this.tab !== "play" && this.tab !== "you";
    return html`
      ${
        this.hasLanguage
          ? masthead({
              words,
              sheets,
              siteName: this.#siteName,
              service: server.service,
              tab: this.tab,
              signIn: needsSignIn ? signInButton({ words, server, storage, isEmbedded: false }) : null,
              onLanguage: (language) => void this.#changeLanguage(language),
            })
          : html`<header class="masthead">${brand(this.#siteName)}</header>`
      }
      ${this.hasLanguage ? this.#reminder.render() : nothing}
      <main class="views" tabindex="-1" aria-busy=${this.isLoading ? "true" : nothing}>
        ${this.renderView()}
      </main>
      ${this.renderOverlays()}
    `;
  }

  protected override onConnect(signal: AbortSignal): void {
    super.onConnect(signal);
    const { storage } = this.client;
    followWindow(signal);
    this.#history.listen(signal);
    this.listenTo(this.client, signal);
    addEventListener("keydown", this.enterGrid, { signal });
    storage.onChangeInOtherTab("language", this.redraw, signal);
    addEventListener("online", () => this.#language !== this.words.language && this.redraw(), { signal });

    const [page] = routeOfSharedLink(location.hash);
    const seat = storage.load("seat");
    // A player who opens the site afresh while their live game is under way is taken back to their seat.
    if (!page && seat?.isPlaying) history.replaceState(null, "", this.navigation.href("live", seat.id));
    this.#resumed = this.#resume(page === "sign-in", signal);
  }

  protected override onSheet(isOpen: boolean): void {
    super.onSheet(isOpen);
    if (isOpen) this.#history.addSheetEntry();
  }

  protected async loadView(signal: AbortSignal): Promise<unknown> {
    const route = routeOfSharedLink(location.hash);
    const view = await this.#loadPage(route, signal);
    if (!signal.aborted) this.#reminder.follow(route, signal);
    return view;
  }

  async #loadPage([typedName = "play", ...parts]: string[], signal: AbortSignal): Promise<unknown> {
    const { client } = this;
    const name = typedName.toLowerCase();
    const page = PAGES.get(name);
    this.tab = name === "play" ? name : page?.tab;
    if (this.#shown) this.#shown.scroll = scrollY;
    this.#shown = undefined;
    const visit = (this.#loading = this.#history.currentVisit());
    this.#focusedId = document.activeElement?.closest(".views [id]:focus")?.id ?? "";

    const api = client.api.with({ signal });
    const contextNow = (): SiteContext => ({ ...this.contextFor(signal, visit), accounts: this.#accounts });
    let token = client.session.token;
    // Most visits start at the game, so it is fetched beside the rest and not a round trip after it.
    const ready = Promise.all([this.#loadLanguage(), client.server.service ?? client.server.read(api)]);
    const tabletop = this.#resumed?.then(() => {
      token = client.session.token;
      return name === "play" ? readTabletop(client, api) : undefined;
    });
    try {
      await Promise.allSettled([ready, tabletop]);
      const [onTable] = await Promise.all([tabletop, ready]);
      if (onTable) return await this.#loadGame(contextNow(), onTable);
      if (!page) throw new NoSuchPage();
      return await loaded(new page.view(contextNow()), ...parts);
    } catch (error) {
      return signal.aborted ? nothing : this.#failure(contextNow(), error, token);
    }
  }

  protected onArrival(): void {
    const isFirst = !this.#hasArrived;
    const heading =
      this.tab === "play" ? "" : this.views.querySelector("h1")?.textContent.replace(/\s+/g, " ").trim();
    document.title = heading ? `${heading} · ${this.#siteName}` : this.#siteName;
    [this.#shown, this.#hasArrived] = [this.#loading, true];

    // A view marks where it should open if that is not its top, as on a later page of a board.
    const start =
      this.#shown?.scroll === undefined ? this.views.querySelector<HTMLElement>("[data-start]") : null;
    // With very large text, the card in hand and the grid fit on a phone only without the masthead.
    const top = start ?? document.querySelector(".cramped:has(.play) :is(.reminder, .play)");
    if (top) top.scrollIntoView();
    else scrollTo(0, this.#shown?.scroll ?? 0);
    // A choice that redraws its own page keeps the focus. Otherwise a screen reader starts at the new view.
    const focus = start ?? document.getElementById(this.#focusedId) ?? this.views;
    const isElsewhere = this.sheets.isOpen || document.activeElement?.closest(".tools");
    if (!isFirst && !isElsewhere) focus.focus({ preventScroll: true });
  }

  protected askToSignIn(): void {
    this.navigation.go("you");
  }

  protected override onTokenRefused(): void {
    // A guest's token ends as a link signs them in, which may be before this page has the link's answer.
    if (this.#accounts.unansweredUse()) return void this.#finishSigningIn().then(this.redraw);
    if (this.client.session.player?.verified) this.#accounts.cookies.askWhoSignsInNext();
    super.onTokenRefused();
  }

  async #resume(isOpeningLink: boolean, signal: AbortSignal): Promise<void> {
    await this.#accounts.resume(isOpeningLink, signal);
    if (!isOpeningLink && this.#accounts.unansweredUse()) await this.#finishSigningIn();
    void this.client.outbox.sendAll();
  }

  async #finishSigningIn(): Promise<void> {
    const outcome = await this.#accounts.finishLink().catch((error: unknown) => this.report(error, null));
    await this.#loadLanguage();
    if (outcome) this.feedback.notify(signedInNotice(this.words, outcome, false));
  }

  get #language(): string {
    return chooseLanguage(this.client.storage.load("language"));
  }

  async #loadLanguage(): Promise<void> {
    const language = this.#language;
    const words = await loadLanguage(language, this.client.root);
    if (language !== this.#language) return;
    [this.words, this.hasLanguage] = [words, true];
    document.documentElement.lang = words.language;
  }

  async #changeLanguage(language: string): Promise<void> {
    this.client.storage.save("language", language);
    this.sheets.close();
    const words = await loadLanguage(language, this.client.root);
    if (words.language === language) this.redraw();
    else this.feedback.notify(this.words.t("error", { code: "unreachable" }));
  }

  async #loadGame(context: SiteContext, tabletop: Tabletop): Promise<unknown> {
    const { storage, signal } = context;
    const onChange = () =>
      (storage.load("game")?.id ?? tabletop.game.id) !== tabletop.game.id && this.redraw();
    storage.onChangeInOtherTab("game", onChange, signal);
    return loaded(new PlayView(context, tabletop));
  }

  #failure(context: SiteContext, error: unknown, token: string | null): unknown {
    const { t } = this.words;
    if (error instanceof SignInNeeded) return signedOutMessage(context);
    if (error instanceof NoSuchPage || hasCode(error, "not_found", "invalid_request"))
      return message(
        t("no-page"),
        t("no-page-about"),
        html`<a class="button primary" href="#/">${t("play")}</a>`,
      );
    if (hasCode(error, "unauthenticated") && context.session.token) {
      this.report(error, token);
      return this.renderLoading();
    }
    if (!isExpected(error) && !isAbort(error)) reportError(error);
    const again = html`<button class="primary" @click=${this.redraw}>${t("try-again")}</button>`;
    return message(t("failed"), explain(this.words, error), again);
  }
}
