import type { Client } from "../client/client";
import { hasCode, isAbort, SignInNeeded } from "../client/errors";
import { arrowStep } from "../components/grid/grid";
import type { Context, Navigation, Visit } from "./context";
import { explain, isExpected } from "./explain";
import { Shell } from "./shell";

/** A shell for a player, which the site and the embeds both are. */
export abstract class PlayerShell extends Shell {
  protected abstract get client(): Client;
  protected abstract readonly navigation: Navigation;
  protected abstract readonly isEmbedded: boolean;
  protected abstract readonly play: Context["play"];

  /** Leads a visitor who has no player to where they can get one. */
  protected abstract askToSignIn(): void;

  /** Acts on the server's refusal of the player's token. */
  protected onTokenRefused(): void {
    this.client.session.setTokenAside();
    this.feedback.notify(this.words.t("error", { code: "unauthenticated" }));
    this.redraw();
  }

  /** Shows what the client has to say, until `signal` aborts. */
  protected listenTo({ connection, outbox, session, storage }: Client, signal: AbortSignal): void {
    const { feedback } = this;
    connection.on(feedback.showConnection, signal);
    storage.onChangeInOtherTab("token", this.redraw, signal);
    session.signedIn.on(() => {
      if (!storage.isSaved("token")) feedback.notify(this.words.t("not-saving"));
    }, signal);
    outbox.outcomes.on(({ unsent, game }) => {
      const { t } = this.words;
      const card = this.words.card(unsent.card);
      if (!game) feedback.notify(t("unsent-refused", { card }));
      else if (game.status === "finished") feedback.notify(t("unsent-finished", { score: game.score }));
      else feedback.notify(t("unsent-placed", { card }));
    }, signal);
  }

  protected contextFor(signal: AbortSignal, visit: Visit): Context {
    const { client, feedback } = this;
    const token = client.session.token;
    return {
      ...this.navigation,
      api: client.api.with({ signal }),
      signal,
      words: this.words,
      server: client.server,
      visit,
      sheets: this.sheets,
      notify: feedback.notify,
      announce: feedback.announce,
      report: (error) => this.report(error, token),
      client,
      session: client.session,
      storage: client.storage,
      isEmbedded: this.isEmbedded,
      play: this.play,
    };
  }

  /** `token` is the one that the player had when the failed work began. */
  protected report(error: unknown, token: string | null): void {
    if (isAbort(error)) return;
    if (error instanceof SignInNeeded) return this.askToSignIn();
    if (!isExpected(error)) reportError(error);
    const present = this.client.session.token;
    if (!hasCode(error, "unauthenticated") || !present) this.feedback.notify(explain(this.words, error));
    // The refusal may have been of a token that has since been replaced, and says nothing about the new one.
    else if (present !== token) this.redraw();
    else this.onTokenRefused();
  }

  /** With no control in focus, an arrow key enters the grid. */
  protected readonly enterGrid = (event: KeyboardEvent): void => {
    const grid = this.views.querySelector<HTMLElement>("poker-grid[playable]");
    if (!grid || !arrowStep(event) || (event.target !== this.views && event.target !== document.body)) return;
    event.preventDefault();
    grid.focus();
  };
}
