import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { hasGuestGames, type LinkOutcome } from "../../client/accounts";
import { nullOn } from "../../client/errors";
import { message } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Words } from "../../i18n/words";
import { routeOf } from "../../model/routes";
import type { Player } from "../../model/types";
import { action } from "../../shell/action";
import type { SiteContext } from "../../shell/context";
import { View } from "../../shell/view";
import { signInButton } from "../parts/sign-in-button";

/** A sign-in link. Only a press uses it, since mail scanners and link previews open links too. */
@customElement("poker-sign-in")
export class SignInView extends View<SiteContext> {
  /** The link, and the name of whom it signs in. Null if it no longer works. */
  @state() private link: { code: string; name: string | null } | null = null;
  /** Once it is sent, a choice cannot be taken back. */
  @state() private isSent = false;
  #destination: string[] = [];
  #leaving: Player | null = null;
  #hasGames = false;

  async load(code = "", ...next: string[]): Promise<void> {
    const { api, session, storage, accounts } = this.context;
    this.#destination = next.length > 0 ? next : routeOf(storage.load("signing-in-from") ?? "");
    const [unused, leaving, hasGames] = await Promise.all([
      api.previewSignIn({ code }).catch(nullOn("link_invalid", "invalid_request")),
      session.refresh(api).catch(nullOn("unauthenticated")),
      hasGuestGames(api, session.player),
    ]);
    const preview = unused ?? accounts.unansweredUse(code);
    [this.link, this.#leaving, this.#hasGames] = [preview && { code, name: preview.name }, leaving, hasGames];
  }

  protected override render(): TemplateResult {
    const { context, link, isSent } = this;
    const { words, href, replace } = context;
    const { t, rich } = words;
    if (!link) {
      const button = signInButton(context);
      const back = html`<a class="button" href=${href(...this.#destination)}>${t("back-to-game")}</a>`;
      return message(t("link-dead"), t("link-dead-about", { way: button ? "button" : "link" }), button, back);
    }
    const leaving = this.#leaving;
    const consequence = leaving?.verified ? "member" : this.#hasGames ? "games" : "empty";
    const use = (bringsGuest: boolean) => action(context, () => this.#use({ ...link, bringsGuest }));
    return message(
      link.name === null ? t("link-question-new") : rich("link-question", { name: userText(link.name) }),
      leaving
        ? [
            rich("link-playing-as", { name: userText(words.player(leaving)) }),
            " ",
            t("link-consequence", { consequence }),
          ]
        : t("link-only-if-yours"),
      html`<button class="primary" ?disabled=${isSent} @click=${use(true)}>${t("link-continue")}</button>`,
      this.#hasGames
        ? html`<button ?disabled=${isSent} @click=${use(false)}>${t("link-not-my-games")}</button>`
        : nothing,
      html`<button ?disabled=${isSent} @click=${() => replace(...this.#destination)}>
        ${t("link-not-now")}
      </button>`,
    );
  }

  async #use(use: { code: string; name: string | null; bringsGuest: boolean }): Promise<void> {
    const { accounts, storage, words, signal, notify, replace, redraw } = this.context;
    this.isSent = true;
    const outcome = await accounts.useLink(use).finally(() => (this.isSent = false));
    if (!outcome) {
      this.link = null;
      return signal.aborted ? notify(words.t("link-dead")) : undefined;
    }
    storage.save("signing-in-from", null);
    // A player who has moved on meanwhile stays where they are.
    if (signal.aborted) redraw();
    else replace(...this.#destination);
    notify(signedInNotice(words, outcome, this.#hasGames));
  }
}

export function signedInNotice(words: Words, { player, guest }: LinkOutcome, hadGames: boolean): string {
  const welcome = words.t("signed-in-as", { name: words.player(player) });
  if (guest === "kept") return `${welcome} ${words.t("signed-in-guest-kept")}`;
  return guest === "adopted" && hadGames ? `${welcome} ${words.t("signed-in-games-came")}` : welcome;
}
