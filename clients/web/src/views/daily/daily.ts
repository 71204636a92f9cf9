import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { NoSuchPage } from "../../client/errors";
import { keepFresh } from "../../client/fresh";
import "../../components/board/board";
import { icon } from "../../components/icons";
import { choices, panel } from "../../components/layout/layout";
import { dailyDate } from "../../model/calendar";
import { nextChange } from "../../model/challenges";
import { periodOfLeague } from "../../model/series";
import { isShipped, SHIPPED_TABLES } from "../../model/tables";
import type { Entry } from "../../model/types";
import { View } from "../../shell/view";
import { challengeCard, challengeRow } from "../parts/challenge";
import { practiceForm, practiceGame } from "../parts/deals";
import { friendButtons } from "../parts/friends";
import { PagedList } from "../parts/paged-list";
import { seriesPanel } from "../parts/series";
import "./countdown";
import {
  type Agenda,
  type League,
  listAttempts,
  type ListedAttempt,
  readAgenda,
  tableToShow,
} from "./reading";

/** Today's daily, the operator's challenges, and practice on a seed or a past deal. */
@customElement("poker-daily")
export class DailyView extends View {
  @state() private agenda!: Agenda;
  readonly #past = new PagedList(this, this.context, "past deals", (page) =>
    listAttempts(this.context, { status: "closed", order: "closed", ...page }),
  );

  async load(typed?: string): Promise<void> {
    const { context } = this;
    const table = typed?.toLowerCase() ?? (await tableToShow(context));
    if (!isShipped(table)) throw new NoSuchPage();
    const onChange = await keepFresh(context, {
      read: () => Promise.all([readAgenda(context, table), this.#past.readFirst()]),
      show: ([agenda, past]) => {
        this.agenda = agenda;
        this.#past.showFirst(past);
      },
      due: ([{ today, others }, past]) =>
        nextChange(...[today, ...others, ...past.items].map(({ challenge }) => challenge)),
    });
    // Each finish changes the board's total, and may change the player's rank.
    if (context.session.player)
      context.api.watchLeaderboard(`challenge:daily-${table}-today`, {
        limit: 1,
        onChange,
        onError: context.report,
      });
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { api, words, server, href } = context;
    const { t } = words;
    const { today, others, leagues, running } = this.agenda;
    const { table } = today.challenge;
    const tables = SHIPPED_TABLES.map((id) => ({
      id,
      name: words.table(server.table(id)),
      href: href("daily", id),
    }));
    const underWay = others.filter(({ game }) => game?.status === "active");
    // The other table's daily has a tab of its own.
    const rest = others.filter((each) => !underWay.includes(each) && (each.game || !dailyDate(each.id)));
    const upcoming = rest.filter(({ challenge }) => challenge.status === "upcoming");
    const open = rest.filter((each) => !upcoming.includes(each));
    const practise = async (seed: string) =>
      context.play(await practiceGame(context, api, { seed, table }), { isSeeded: Boolean(seed) });
    return html`
      <div class="page broad">
        <div class="spread">
          <h1>${t("tab-daily")}</h1>
          ${choices(t("table"), tables, table)}
        </div>
        <div class="columns">
          <div class="stack">
            ${this.#renderList(t("daily-to-finish"), underWay)} ${this.#renderToday()}
            ${this.#renderList(t("daily-challenges"), open)}
            ${this.#renderList(t("daily-upcoming"), upcoming)}
            ${seriesPanel(context, t("series-running"), running)}
            ${leagues.map((league) => this.#renderLeague(league))}
          </div>
          <div class="stack">
            ${panel(t("daily-friends"), friendButtons(context, table))}
            ${panel(t("practice-with-hints"), practiceForm(context, practise))}
            ${panel(
              t("daily-past"),
              this.#past.items.length > 0
                ? this.#past.render((attempt) => challengeRow(context, attempt))
                : html`<p class="small muted">${t("daily-past-none")}</p>`,
            )}
          </div>
        </div>
      </div>
    `;
  }

  #renderToday(): TemplateResult {
    const { context } = this;
    const { t, rich } = context.words;
    const { today, streak } = this.agenda;
    const clock = html`<poker-countdown
      .context=${context}
      .until=${today.challenge.closes_at}
    ></poker-countdown>`;
    const days = streak?.current
      ? t("streak", { count: streak.current })
      : streak?.longest
        ? t("streak-ended", { count: streak.longest })
        : t("streak-none");
    return challengeCard(context, today, {
      extra: html`<a class="button" href=${context.href("challenge", today.challenge.id)}>${t("board")}</a>`,
      footer: html`<p class="streak">${icon("flame")}${days}</p>
        <p>${rich("daily-next", { clock })}</p>`,
    });
  }

  #renderList(heading: string, attempts: ListedAttempt[]): unknown {
    if (attempts.length === 0) return nothing;
    const rows = repeat(
      attempts,
      ({ id }) => id,
      (attempt) => challengeRow(this.context, attempt),
    );
    return panel(
      heading,
      html`<ul class="rows">
        ${rows}
      </ul>`,
    );
  }

  #renderLeague({ series, top, own }: League): TemplateResult {
    const { words, server, href } = this.context;
    const linkOf = ({ player }: Entry) => href("results", series.id, player.id);
    const period = periodOfLeague(series.id)?.kind ?? "month";
    return panel(
      html`<a href=${href("boards", series.leaderboard)}
        >${words.series(series, server.table(series.table))}</a
      >`,
      html`<p class="small muted">${words.t("league-about", { period })}</p>
        <poker-board .words=${words} .entries=${top} .own=${own} .linkOf=${linkOf}></poker-board>`,
    );
  }
}
