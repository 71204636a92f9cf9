import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { LiveGame } from "poker-squares-sdk";
import { icon } from "../../components/icons";
import type { Table } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";

/** The button that swaps American and English scoring. With more tables than those, it opens a list. */
export class TableChoice {
  #change?: { table: string; done: Promise<unknown> };

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly context: Context,
    private readonly live: LiveGame,
  ) {
    context.storage.onChangeInOtherTab("player", () => host.requestUpdate(), context.signal);
  }

  /** The id of a table that has been chosen, while the server has not answered. */
  get onItsWay(): string | undefined {
    return this.#change?.table;
  }

  /** Waits for that answer. A refusal is reported where the button was pressed, and is not thrown here. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.#change?.done]);
  }

  render(): TemplateResult | typeof nothing {
    const { words, server, session, isEmbedded } = this.context;
    if (isEmbedded) return nothing;
    const table = server.table(this.live.game.table);
    const next = server.findTable(session.player?.table ?? "") ?? table;
    const [name, coming] = [words.aboutTable(table), words.t("table-next", words.aboutTable(next))];
    const label = [words.t("table-scoring", name), next !== table && coming].filter(Boolean).join(" ");
    return html`<button
      class="table-button"
      aria-label=${label}
      @click=${action(this.context, () => this.#press())}
    >
      ${icon("swap")}
      <span>${name.table} ${next === table ? nothing : html`<small>${coming}</small>`}</span>
    </button>`;
  }

  async #press(): Promise<void> {
    const { words, server, session, sheets } = this.context;
    const { game } = this.live;
    const canChangeNow = game.status === "active" && game.turn === 0 && game.mode !== "challenge";
    const present = canChangeNow ? game.table : session.player?.table;
    const tables = server.tablesInUse;
    const other = tables.find(({ id }) => id !== present);
    if (tables.length === 2 && other) return this.#choose(other);
    sheets.open(words.t("table-choose"), ({ close }) =>
      tables.map((table) => {
        const choose = action(this.context, () => {
          close();
          return this.#choose(table);
        });
        return html`<button aria-pressed=${table.id === present} @click=${choose}>
          ${words.table(table)}
        </button>`;
      }),
    );
  }

  async #choose(table: Table): Promise<void> {
    const change = (this.#change = { table: table.id, done: this.#send(table) });
    try {
      await change.done;
    } finally {
      if (this.#change === change) this.#change = undefined;
      this.host.requestUpdate();
    }
  }

  async #send(table: Table): Promise<void> {
    const { api, session, words, notify } = this.context;
    const name = words.aboutTable(table);
    if (this.live.game.mode === "challenge") {
      session.remember(await api.updateMe({ table: table.id }));
      return notify(`${words.t("table-kept-by-challenge")} ${words.t("table-applies-next", name)}`);
    }
    const { applies, game } = await this.live.changeTable(table.id);
    if (session.player) session.remember({ ...session.player, table: table.id });
    if (applies === "now") notify(words.t("table-applies-now", name));
    else notify(table.id === game.table ? words.t("table-stays", name) : words.t("table-applies-next", name));
  }
}
