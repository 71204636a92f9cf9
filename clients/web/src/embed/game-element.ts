import { html, nothing, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { PokerSquaresGameElement } from "poker-squares-sdk/embed";
import { nullOn } from "../client/errors";
import { redrawWhen } from "../client/fresh";
import { readAttempt } from "../client/reading";
import { icon } from "../components/icons";
import { dailyDate } from "../model/calendar";
import type { Route } from "../model/routes";
import type { Game } from "../model/types";
import type { Context, Navigation } from "../shell/context";
import { loaded } from "../shell/view";
import { openHowToPlay } from "../views/parts/rules";
import { shareLink } from "../views/parts/share";
import type { Tabletop } from "../views/play/next-game";
import { PlayView } from "../views/play/play";
import { ReplayView, ReviewView } from "../views/replay/replay";
import { BadAttribute, checkedSeed, notFoundIn, tidied } from "./attributes";
import { Embedded } from "./embedded";
import { reader } from "./reader";
import { ChallengeStart, dealStart } from "./start";

const INNER_VIEWS = new Map([
  ["replay", ReplayView],
  ["review", ReviewView],
]);

const onThePage = new Set<GameElement>();

/** The game, for any site. Nothing is made or stored until the reader presses Play. */
@customElement("poker-squares-game")
export class GameElement extends Embedded implements PokerSquaresGameElement {
  @property() challenge?: string | null;
  @property() seed?: string | null;
  @property() replay?: string | null;
  @property() table?: string | null;
  /** A framework writes this as an attribute if it draws the element before this script has loaded. */
  @property() signInCode?: string | null;
  protected readonly settings = ["challenge", "seed", "replay", "table"];
  /** The game that the reader has started or come back to. */
  #tabletop?: Tabletop;
  /** A replay or a review that they have opened from it. */
  #inner: string[] = [];

  protected readonly navigation: Navigation = {
    href: (...route) => shareLink(this.client, ...route),
    go: (...route) => void this.openHere(route.map(String)),
    replace: (...route) => void this.openHere(route.map(String)),
    redraw: () => this.redraw(),
  };

  protected readonly play: Context["play"] = (game, dealt) => {
    [this.#tabletop, this.#inner] = [{ game, isSeeded: dealt?.isSeeded }, []];
    this.redraw();
  };

  protected get siteRoute(): Route {
    return this.challenge
      ? ["challenge", this.challenge.trim()]
      : this.replay
        ? ["replay", this.replay.trim()]
        : [];
  }

  protected override onConnect(signal: AbortSignal): void {
    super.onConnect(signal);
    onThePage.add(this);
    signal.addEventListener("abort", () => {
      onThePage.delete(this);
      // A game that is only being moved in the page is back by then.
      queueMicrotask(() => {
        const [other] = onThePage;
        if (other) other.#giveCode();
      });
    });
    this.#giveCode();
    const onFinish = (event: Event) => this.#announceFinish((event as CustomEvent<Game>).detail);
    this.frame.addEventListener("game-finish", onFinish, { signal });
    for (const client of reader.clients) {
      this.listenTo(client, signal);
      client.outbox.outcomes.on(({ game }) => {
        if (game?.status === "finished" && game.id === this.#tabletop?.game.id) this.#announceFinish(game);
      }, signal);
    }
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("signInCode") && this.isConnected) this.#giveCode();
    super.willUpdate(changed);
  }

  protected override restart(): void {
    [this.#tabletop, this.#inner] = [undefined, []];
    super.restart();
  }

  protected openHere(route: string[]): boolean {
    if (!INNER_VIEWS.has(route[0] ?? "")) return false;
    this.#inner = route;
    this.redraw();
    return true;
  }

  protected override renderHeader(): unknown {
    if (this.#inner.length === 0 && !(this.replay && this.#tabletop)) return nothing;
    const goBack = () => {
      if (this.#inner.length === 0) this.#tabletop = undefined;
      this.#inner = [];
      this.redraw();
    };
    return html`<button class="quiet go-back" @click=${goBack}>
      ${icon("back")}${this.words.t("back")}
    </button>`;
  }

  protected override renderFooter(): unknown {
    const { words, sheets } = this;
    return html`<button class="quiet" @click=${() => openHowToPlay({ words, sheets })}>
      ${icon("question")}${words.t("how-to-play")}
    </button>`;
  }

  protected async loadContent(context: Context): Promise<unknown> {
    const [challenge, replay, table] = (["challenge", "replay", "table"] as const).map((name) =>
      tidied(this, name, this[name]),
    );
    const seed = checkedSeed(this, this.seed);
    const given = Object.entries({ challenge, seed, replay }).filter(([, value]) => value);
    if (given.length > 1) throw new BadAttribute("conflict", given.map(([name]) => name).join(", "));

    const [innerName = "", ...parts] = this.#inner;
    const InnerView = INNER_VIEWS.get(innerName);
    if (InnerView) return loaded(new InnerView(context), ...parts);
    if (this.#tabletop) await this.#refreshTabletop(context, this.#tabletop);
    if (this.#tabletop) return this.#loadGame(context, this.#tabletop, challenge);
    if (replay) return loaded(new ReplayView(context), replay);
    return challenge
      ? this.#loadChallenge(context, challenge)
      : this.#loadDeal(context, seed, table?.toLowerCase());
  }

  async #refreshTabletop({ api, client, session }: Context, tabletop: Tabletop): Promise<void> {
    const { id, player_id } = tabletop.game;
    await client.outbox.settled(id);
    const game = player_id === session.player?.id ? await api.getGame(id).catch(nullOn("not_found")) : null;
    if (this.#tabletop === tabletop) this.#tabletop = game ? { ...tabletop, game } : undefined;
  }

  async #loadChallenge(context: Context, id: string): Promise<unknown> {
    const { api, session } = context;
    const read = (wanted: string) => api.getChallenge(wanted).then((found) => readAttempt(context, found));
    // An attempt that was begun before midnight still counts for an hour after it.
    const wantsYesterday = session.token && /^daily-.*-today$/i.test(id);
    const [today, yesterday] = await Promise.all([
      read(id).catch(notFoundIn("challenge", id)),
      wantsYesterday ? read(id.replace(/today$/i, "yesterday")).catch(nullOn("not_found")) : null,
    ]);
    const isUnderWay = yesterday?.game?.status === "active" && yesterday.challenge.status === "finishing";
    const { game } = isUnderWay ? yesterday : today;
    if (!game || game.mode === "live") return loaded(new ChallengeStart(context, today), id);
    return this.#loadGame(context, { game }, id);
  }

  async #loadDeal(context: Context, seed: string | null, chosen?: string): Promise<unknown> {
    const { api, server, session } = context;
    const table = server.tablesInUse.find(({ id }) => id === (chosen ?? "american"));
    if (!table) throw new BadAttribute("not-found", "table", chosen);
    const isWanted = (game: Game) =>
      game.table === table.id &&
      (seed ? game.mode === "practice" && game.deal.seed === seed.normalize() : game.mode === "ranked");
    const game = session.token && (await api.listMyGames({ status: "active" })).games.find(isWanted);
    return game
      ? this.#loadGame(context, { game, isSeeded: seed !== null })
      : dealStart(context, table, seed);
  }

  async #loadGame(context: Context, tabletop: Tabletop, challenge?: string | null): Promise<unknown> {
    context.signal.throwIfAborted();
    this.#tabletop = tabletop;
    const { id, challenge_id } = tabletop.game;
    // A page that is left open moves on to the new daily, once the reader is done with the old one.
    if (challenge && challenge !== challenge_id && dailyDate(challenge_id)) {
      const { api } = context;
      const hasMovedOn = async () =>
        !this.sheets.isOpen &&
        (await api.getChallenge(challenge)).id !== challenge_id &&
        (await api.getGame(id)).status !== "active";
      redrawWhen({ ...context, redraw: () => this.restart() }, hasMovedOn);
    }
    return loaded(new PlayView(context, tabletop));
  }

  /** The reader is a member while any game on the page has a code, so one code is enough for them all. */
  #giveCode(): void {
    reader.setCode(
      [this, ...onThePage]
        .filter((game) => game.isConnected)
        .map(({ signInCode }) => signInCode?.trim())
        .find(Boolean) ?? null,
    );
  }

  #announceFinish(game: Game): void {
    this.dispatchEvent(
      new CustomEvent("poker-squares-finished", { detail: game, bubbles: true, composed: true }),
    );
  }
}
