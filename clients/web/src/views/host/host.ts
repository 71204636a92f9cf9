import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { badInput, NoSuchPage } from "../../client/errors";
import { action, checkLength, typedIn } from "../../shell/action";
import { View } from "../../shell/view";
import { nameField, saveTypedName } from "../parts/name-field";

const LONGEST_TITLE = 100;
const PACES = { quick: 8, steady: 15, relaxed: 40 };

/** The form that makes a friend challenge or a live game, which the player then hosts. */
@customElement("poker-host")
export class HostView extends View {
  #isLive = false;
  #table?: string;

  async load(kind?: string, table?: string): Promise<void> {
    if (kind !== "live" && kind !== "challenge") throw new NoSuchPage();
    const { api, session } = this.context;
    const player = await session.refresh(api);
    [this.#isLive, this.#table] = [kind === "live", table?.toLowerCase() ?? player?.table];
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { words, server } = context;
    const { t } = words;
    const tables = server.tablesInUse.map(
      (table) =>
        html`<option value=${table.id} ?selected=${table.id === this.#table}>${words.table(table)}</option>`,
    );
    return html`<form class="page form" @submit=${action(context, (event) => this.#make(event))}>
      <h1>${this.#isLive ? t("live-game") : t("challenge-a-friend")}</h1>
      <p class="muted">${this.#isLive ? t("host-live-about") : t("host-challenge-about")}</p>
      ${nameField(context)}
      <label class="labelled">${t("host-title")}<input name="title" dir="auto" autocomplete="off" /></label>
      <label class="labelled"
        >${t("table-choose")}<select name="table">
          ${tables}
        </select></label
      >
      ${this.#isLive ? this.#renderPaces() : nothing}
      <button class="primary">${this.#isLive ? t("host-open-lobby") : t("host-make-challenge")}</button>
    </form>`;
  }

  #renderPaces(): TemplateResult {
    const { t } = this.context.words;
    const paces = Object.entries(PACES).map(
      ([pace, seconds]) =>
        html`<option value=${seconds} ?selected=${pace === "steady"}>
          ${t("host-pace", { pace, seconds })}
        </option>`,
    );
    return html`<label class="labelled"
      >${t("host-time-a-card")}<select name="pace">
        ${paces}
      </select></label
    >`;
  }

  async #make(event: Event): Promise<void> {
    const { api, words, replace } = this.context;
    const [title, table] = [typedIn(event, "title").trim(), typedIn(event, "table")];
    const live = this.#isLive ? { seconds_per_card: Number(typedIn(event, "pace")) } : undefined;
    checkLength(words, "name", title, LONGEST_TITLE);
    await saveTypedName(this.context, event);
    // With no title the name is stored in English, so that each player's page can put it into their language.
    const name = title || (live && "Live game");
    const { id } = await api.hostChallenge({ name, table, live }).catch(badInput(words.t("name-refused")));
    replace(live ? "live" : "challenge", id);
  }
}
