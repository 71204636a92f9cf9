// The player's other devices, their data, and the ways to leave this one.

import { html, nothing, type TemplateResult } from "lit";
import { downloadPlayerData } from "../../client/download";
import { hasCode, nullOn } from "../../client/errors";
import { panel } from "../../components/layout/layout";
import type { Player } from "../../model/types";
import { action } from "../../shell/action";
import type { SiteContext } from "../../shell/context";
import { invitation } from "../parts/invitation";
import { tokenForm } from "../sign-in/ways-in";

export function devices(context: SiteContext, player: Player): TemplateResult {
  const { api, client, session, accounts, sheets, notify, redraw, href } = context;
  const { t } = context.words;
  // A tab that was asleep may not have heard that someone else now plays in this browser.
  const hasChangedHands = () => session.player?.id !== player.id;

  async function addDevice() {
    const { url } = await api.createDeviceLink({ next: href("you") });
    sheets.open(t("devices-add"), () => [
      html`<p class="muted">${t("devices-add-about")}</p>`,
      invitation(context, url),
    ]);
  }

  async function signOutOthers() {
    if (
      !(await sheets.confirm(t("devices-others-question"), t("devices-others-warning"), t("devices-others")))
    )
      return;
    if (hasChangedHands()) return redraw();
    await api.revokeOtherTokens();
    notify(t("devices-others-done"));
  }

  async function erase() {
    if (!(await sheets.confirm(t("delete-question"), t("delete-warning"), t("delete-verb")))) return;
    if (hasChangedHands()) return redraw();
    const exists = () => api.with({ token: null }).getPlayer(player.id).catch(nullOn("not_found"));
    await api.deleteMe().catch(async (error: unknown) => {
      // The token is refused after a deletion whose answer was lost, but also after a signing out.
      if (!hasCode(error, "unauthenticated") || (await exists())) throw error;
    });
    notify(t("delete-done"));
    leave();
  }

  async function signOutMember() {
    const { token } = session;
    if (!token || hasChangedHands()) return redraw();
    // The browser forgets first, so that a member can walk away from it even while the server is out of reach.
    leave();
    await session.endOldToken(client.api, token);
  }

  async function signOutGuest() {
    if (!(await sheets.confirm(t("sign-out-question"), t("sign-out-guest-warning"), t("sign-out")))) return;
    if (hasChangedHands()) return redraw();
    // The server goes first, because only it can end the guest's cookie.
    await api.revokeToken().catch(nullOn("unauthenticated"));
    leave();
  }

  async function download() {
    if (hasChangedHands()) return redraw();
    await downloadPlayerData(api);
  }

  function leave() {
    accounts.signOut();
    // Asking for the cookie's guest removes the cookie if it was this player's.
    void accounts.cookies.readGuest();
    redraw();
  }

  return html`
    ${panel(
      t("devices"),
      html`<div class="buttons">
          <button @click=${action(context, addDevice)}>${t("devices-add")}</button>
          <button @click=${action(context, signOutOthers)}>${t("devices-others")}</button>
        </div>
        <p class="small muted">${t("token-about")}</p>`,
      tokenForm(context),
    )}
    <button class="quiet" @click=${action(context, download)}>${t("download-own-data")}</button>
    <button class="quiet" @click=${action(context, player.verified ? signOutMember : signOutGuest)}>
      ${t("sign-out")}
    </button>
    ${
      player.verified || player.banned
        ? nothing
        : html`<button class="quiet problem" @click=${action(context, erase)}>${t("delete-player")}</button>`
    }
  `;
}
