import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { fact } from "../../components/figures/figures";
import { panel } from "../../components/layout/layout";
import { playerName } from "../../components/player-name";
import type { Player } from "../../model/types";
import { action, typedIn } from "../../shell/action";
import type { SiteContext } from "../../shell/context";
import { View } from "../../shell/view";
import { rename } from "../parts/rename";
import { signInButton } from "../parts/sign-in-button";
import { otherPlayers, signedOutMessage } from "../sign-in/ways-in";
import { devices } from "./devices";
import { GameList } from "./game-list";
import { HostedList } from "./hosted-list";
import { SkillPanels } from "./skill-panels";

const FIGURES = ["best", "average", "finished", "won"] as const;

/** The player: their name, skill, record, games and devices. */
@customElement("poker-you")
export class YouView extends View<SiteContext> {
  #player: Player | null = null;
  readonly #active = new GameList(this, this.context, "active");
  readonly #finished = new GameList(this, this.context, "finished");
  readonly #hosted = new HostedList(this, this.context);
  readonly #skill = new SkillPanels(this, this.context);

  async load(): Promise<void> {
    const { api, session, server } = this.context;
    if (!session.token) return;
    const lists = [this.#active, this.#hosted, this.#finished, this.#skill];
    [this.#player] = await Promise.all([session.refresh(api), ...lists.map((list) => list.load())]);
    await server.readTablesOf(api, ...Object.keys(this.#player?.stats ?? {}).map((table) => ({ table })));
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { words } = context;
    const { t } = words;
    const player = this.#player;
    if (!player) return signedOutMessage(context);
    const signIn = !player.verified && !player.banned && signInButton(context);
    return html`
      <div class="page broad">
        <h1>${playerName(words, player)}</h1>
        <div class="columns">
          <div class="stack">
            ${
              player.banned
                ? panel(
                    html`<span class="problem">${t("you-banned")}</span>`,
                    html`<p>${t("you-banned-about")}</p>`,
                  )
                : nothing
            }
            ${signIn ? panel(t("you-guest"), html`<p class="small muted">${t("you-guest-about")}</p>`, signIn) : nothing}
            ${player.banned ? nothing : panel(t("you-name-heading"), this.#renderNameForm(player))}
            ${this.#skill.render()} ${panel(t("you-record"), this.#renderRecord(player))}
          </div>
          <div class="stack">
            ${this.#active.render(t("you-in-progress"))} ${this.#hosted.render()}
            ${this.#finished.render(t("you-finished"))} ${otherPlayers(context)} ${devices(context, player)}
          </div>
        </div>
      </div>
    `;
  }

  #renderNameForm(player: Player): TemplateResult {
    const { context } = this;
    const { words } = context;
    const save = action(context, async (event) => {
      await rename(context, typedIn(event, "name"));
      context.notify(words.t("name-saved"));
      this.#player = context.session.player;
      this.requestUpdate();
    });
    return html`<form class="field" @submit=${save}>
      <input
        name="name"
        required
        dir="auto"
        autocomplete="nickname"
        aria-label=${words.t("name")}
        .value=${words.player(player)}
      />
      <button>${words.t("name-save")}</button>
    </form>`;
  }

  #renderRecord({ streak, stats }: Player): TemplateResult {
    const { words, server } = this.context;
    const { t } = words;
    const row = (figure: (typeof FIGURES)[number]) => html`
      <tr>
        <th scope="row">${t("you-figure", { figure })}</th>
        ${Object.values(stats).map(
          ({ [figure]: value }) =>
            html`<td>${value === null ? "–" : words.number(value, { maximumFractionDigits: 1 })}</td>`,
        )}
      </tr>
    `;
    return html`
      <div class="facts">
        ${fact(t("you-streak"), t("day-count", { count: streak.current }))}
        ${fact(t("you-longest-streak"), t("day-count", { count: streak.longest }))}
      </div>
      <div class="scrolling" tabindex=${Object.keys(stats).length > 3 ? 0 : nothing}>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">${t("you-ranked-games")}</th>
              ${Object.keys(stats).map((id) => html`<th scope="col">${words.table(server.table(id))}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${FIGURES.map(row)}
          </tbody>
        </table>
      </div>
    `;
  }
}
