import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { message } from "../../components/layout/layout";
import { View } from "../../shell/view";

/** Why a sign-in through the OpenID provider failed. The server sends the browser here. */
@customElement("poker-sign-in-failure")
export class SignInFailureView extends View {
  #reason = "";
  #query = "";

  /** `query` is that of the sign-in that failed, in base64url. The server checks it again when it is used. */
  load(reason = "", query = ""): Promise<void> {
    this.#reason = reason;
    if (/^([\w-]{4})*([\w-]{2,3})?$/.test(query))
      this.#query = atob(query.replaceAll("-", "+").replaceAll("_", "/"));
    return Promise.resolve();
  }

  protected override render(): TemplateResult {
    const { client, words, href } = this.context;
    const { t } = words;
    const reason = this.#reason;
    const again = new URL(`sign-in?${this.#query}`, client.root).href;
    return message(
      t("provider-failure", { reason }),
      `${t("provider-failure-about", { reason })} ${t("provider-games-safe")}`,
      reason === "off" ? nothing : html`<a class="button primary" href=${again}>${t("provider-again")}</a>`,
      html`<a class="button" href=${href()}>${t("back-to-game")}</a>`,
    );
  }
}
