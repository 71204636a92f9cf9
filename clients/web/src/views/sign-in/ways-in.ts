// The ways to get a player: the operator's sign-in, a pasted token or link, a new guest, or one who was here before.

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { hasGuestGames } from "../../client/accounts";
import { nullOn } from "../../client/errors";
import type { KeptPlayer } from "../../client/storage";
import { LightElement } from "../../components/element";
import { message, panel } from "../../components/layout/layout";
import { playerName } from "../../components/player-name";
import { routeOfSharedLink } from "../../model/routes";
import { action, typedIn } from "../../shell/action";
import type { SiteContext } from "../../shell/context";
import { signInButton } from "../parts/sign-in-button";

export function signedOutMessage(context: SiteContext): TemplateResult {
  const { api, session, redraw } = context;
  const { t } = context.words;
  const button = signInButton(context);
  const way = button ? "button" : "link";
  const becomeGuest = action(context, () => session.becomeGuest(api).then(redraw));
  const heading = session.wasRefused
    ? t("signed-out")
    : session.guestsAreOff
      ? t("sign-in-to-play")
      : t("not-signed-in");
  return message(
    heading,
    session.guestsAreOff ? t("sign-in-no-guests", { way }) : t("sign-in-or-guest", { way }),
    button,
    session.guestsAreOff
      ? nothing
      : html`<button class=${button ? "" : "primary"} @click=${becomeGuest}>${t("play-as-guest")}</button>`,
    tokenForm(context),
    otherPlayers(context),
  );
}

export function otherPlayers(context: SiteContext): TemplateResult | typeof nothing {
  const { api, accounts, session, sheets, words, notify, redraw } = context;
  const { t } = words;

  async function switchTo({ token, player }: KeptPlayer) {
    const found = await api.with({ token }).getMe().catch(nullOn("unauthenticated"));
    const signsMemberOut = found && session.player?.verified;
    if (
      signsMemberOut &&
      !(await sheets.confirm(t("switch-out-question"), t("switch-out-warning"), t("sign-out")))
    )
      return;
    if (found) await accounts.changePlayer({ token, player: found });
    else accounts.forget(player);
    notify(found ? t("switch-done") : t("switch-gone"));
    redraw();
  }

  const row = (other: KeptPlayer) => {
    const cells = [
      html`<span class="grow">${playerName(words, other.player)}</span>`,
      html`<button @click=${action(context, () => switchTo(other))}>${t("switch")}</button>`,
    ];
    return html`<li class="row">${cells}</li>`;
  };
  if (accounts.others.length === 0) return nothing;
  return panel(
    t("switch-heading"),
    html`<ul class="rows">
      ${accounts.others.map(row)}
    </ul>`,
  );
}

export const tokenForm = (context: SiteContext): TemplateResult =>
  html`<poker-token-form .context=${context}></poker-token-form>`;

/** A box for a token, or for a sign-in link that could not be opened by a tap. */
@customElement("poker-token-form")
export class TokenForm extends LightElement {
  @property({ attribute: false }) context!: SiteContext;
  @state() private isRefused = false;

  protected override render(): TemplateResult {
    const { t } = this.context.words;
    return html`<form
      class="stack tight"
      @submit=${action(this.context, (event) => this.#use(typedIn(event, "token")))}
    >
      <div class="field">
        <input
          name="token"
          type="password"
          required
          autocomplete="off"
          aria-label=${t("token-label")}
          placeholder=${t("token-placeholder")}
        />
        <button>${t("token-use")}</button>
      </div>
      <p class="small problem" role="alert">${this.isRefused ? t("token-refused") : nothing}</p>
    </form>`;
  }

  async #use(pasted: string): Promise<void> {
    const { api, accounts, session, sheets, notify, redraw, go } = this.context;
    const { t } = this.context.words;
    const link = /#\/sign-in\/\S+/.exec(pasted)?.[0];
    if (link) return go(...routeOfSharedLink(link));

    // A paste brings along quotes, line breaks or the header's "Bearer".
    const token = pasted.replace(/^\W*Bearer\s/i, "").replace(/[\s"'“”‘’`]/g, "");
    const player = /^[!-~]{1,1000}$/.test(token)
      ? await api.with({ token }).getMe().catch(nullOn("unauthenticated", "forbidden"))
      : null;
    // A link's code alone looks much like a token.
    if (
      !player &&
      (await api.previewSignIn({ code: token }).catch(nullOn("link_invalid", "invalid_request", "too_large")))
    )
      return go("sign-in", token, "you");
    this.isRefused = !player;
    if (!player) return;

    const leavesGames = session.player?.id !== player.id && (await hasGuestGames(api, session.player));
    if (leavesGames && !(await sheets.confirm(t("switch-question"), t("switch-warning"), t("switch"))))
      return;
    await accounts.changePlayer({ token, player });
    notify(t("signed-in"));
    redraw();
  }
}
