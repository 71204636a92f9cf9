import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { nullOn } from "../../client/errors";
import { action, typedIn } from "../../shell/action";
import { View } from "../../shell/view";

/** The place to type a live game's code. */
@customElement("poker-join")
export class JoinView extends View {
  @state() private isWrong = false;

  load(): Promise<void> {
    return Promise.resolve();
  }

  protected override render(): TemplateResult {
    const { t } = this.context.words;
    return html`<form class="page form" @submit=${action(this.context, (event) => this.#find(event))}>
      <h1>${t("join-heading")}</h1>
      <label class="labelled">
        ${t("join-code")}
        <input
          class="code"
          name="code"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          aria-invalid=${this.isWrong}
          aria-describedby="join-problem"
          @input=${() => (this.isWrong = false)}
        />
      </label>
      <button class="primary">${t("join-verb")}</button>
      <p id="join-problem" class="problem" role="status">${this.isWrong ? t("join-wrong") : ""}</p>
    </form>`;
  }

  async #find(event: Event): Promise<void> {
    const { api, go } = this.context;
    const code = typedIn(event, "code").replace(/[^\p{L}\p{N}]/gu, "");
    const found = code ? await api.findJoinCode(code).catch(nullOn("not_found")) : null;
    if (found) go("live", found.id);
    else this.isWrong = true;
  }
}
