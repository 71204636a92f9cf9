import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { nullOn } from "../../client/errors";
import { keepFresh } from "../../client/fresh";
import type { BoardPage } from "../../client/reading";
import { icon } from "../../components/icons";
import { choices, panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { boardAfter, periodOf } from "../../model/calendar";
import { isSkillBoard, skillBoard } from "../../model/skill";
import { periodOfLeague } from "../../model/series";
import { isShipped } from "../../model/tables";
import type { Series, SeriesChallenge } from "../../model/types";
import { View } from "../../shell/view";
import { entriesPanel, followBoard, spreadPanel } from "../parts/board-page";
import { boardName, whatCounts } from "../parts/board-words";
import { PagedList } from "../parts/paged-list";
import { dealsPanel, followDeals, whatIsOpen, whenFinal } from "../parts/series";
import { type OwnBoard, ownBoardRow, readOwnBoards } from "./own-boards";

const OWN_BOARDS_AT_FIRST = 4;

/** The present board of each kind, on a table. Only a shipped table has the first two. */
const KINDS = {
  daily: (table: string) => `challenge:daily-${table}-today`,
  leagues: (table: string) => `series:daily-${table}-this-month`,
  day: (table: string) => `${table}:today`,
  week: (table: string) => `${table}:this-week`,
  month: (table: string) => `${table}:this-month`,
  all: (table: string) => table,
  skill: skillBoard,
};
type Kind = keyof typeof KINDS;

/** The leaderboards: those that the player is on, a choice of table and period, and a way to earlier ones. */
@customElement("poker-boards")
export class BoardsView extends View {
  @state() private page!: BoardPage;
  @state() private ownBoards: OwnBoard[] = [];
  @state() private deals: SeriesChallenge[] = [];
  @state() private hasEarlier = true;
  #id = "";
  #isPaged = false;
  readonly #leagues = new PagedList(this, this.context, "leagues", async (page) => {
    const { api, server } = this.context;
    const { series, total } = await api.listSeries(page);
    await server.readTablesOf(api, ...series);
    return { items: series, total };
  });

  async load(requested?: string, from?: string): Promise<void> {
    const { context } = this;
    if (!requested)
      await keepFresh(context, {
        read: () => readOwnBoards(context),
        show: (boards) => (this.ownBoards = boards),
      });
    this.#id =
      requested ?? this.ownBoards[0]?.route ?? KINDS.day(context.session.player?.table ?? "american");
    this.#isPaged = from !== undefined;
    const seriesId = /^series:(.+)/i.exec(this.#id)?.[1];
    await Promise.all([
      followBoard(context, this.#id, from, (page) => this.#show(page)),
      seriesId && this.#leagues.load(),
      seriesId && followDeals(context, seriesId, (deals) => (this.deals = deals)),
    ]);
  }

  protected override render(): TemplateResult {
    const { context, page } = this;
    const { words, server, href } = context;
    const { t } = words;
    const { table } = page.board;
    const kind = kindOf(page);
    const hasKind = (each: Kind, tableId: string) =>
      isShipped(tableId) || (each !== "daily" && each !== "leagues");
    const onTable = (other: string) => {
      if (!kind || !hasKind(kind, other)) return KINDS.day(other);
      // An operator's series is on one table only. Any other board has a twin for the same dates.
      return page.series && !periodOfLeague(page.series.id)
        ? KINDS.leagues(other)
        : this.#id.toLowerCase().replace(table, other);
    };
    const tables = server.tablesInUse.map((each) => ({
      id: each.id,
      name: words.table(each),
      href: href("boards", onTable(each.id)),
    }));
    const kinds = (Object.keys(KINDS) as Kind[])
      .filter((id) => id === "leagues" || hasKind(id, table))
      .map((id) => ({
        id,
        name: t("board-kind", { kind: id }),
        href: href("boards", KINDS[id](hasKind(id, table) ? table : "american")),
      }));
    const entries = entriesPanel(context, page, {
      route: ["boards", this.#id],
      heading: this.#renderHeading(),
      isPaged: this.#isPaged,
    });
    return html`
      <div class="page broad">
        <div class="spread">
          <h1>${t("tab-boards")}</h1>
          ${choices(t("table"), tables, table)}
        </div>
        <div class="columns boards">
          <div class="stack">
            ${this.#renderOwnBoards()} ${choices(t("board-period"), kinds, kind)} ${this.#renderLeagues()}
          </div>
          ${entries}
          <div class="stack">
            ${dealsPanel(context, this.deals, () => this.requestUpdate())} ${spreadPanel(context, page)}
          </div>
        </div>
      </div>
    `;
  }

  #renderOwnBoards(): unknown {
    const { context, ownBoards } = this;
    const { t } = context.words;
    if (ownBoards.length === 0) return nothing;
    const shown = ownBoards.slice(0, context.visit.lengths.own ?? OWN_BOARDS_AT_FIRST);
    const showAll = () => {
      context.visit.lengths.own = Infinity;
      this.requestUpdate();
    };
    return panel(
      t("board-yours"),
      html`<ul class="rows">
        ${shown.map((board) => ownBoardRow(context, board, board.route === this.#id))}
      </ul>`,
      shown.length < ownBoards.length
        ? html`<button class="quiet" @click=${showAll}>${t("show-more")}</button>`
        : nothing,
    );
  }

  #renderLeagues(): unknown {
    const { words, server, href } = this.context;
    if (this.#leagues.items.length === 0) return nothing;
    const row = (series: Series) => html`
      <li>
        <a
          class="row"
          href=${href("boards", series.leaderboard)}
          aria-current=${series.id === this.page.series?.id ? "true" : nothing}
        >
          <span class="grow">${userText(words.series(series, server.table(series.table)))}</span>
          ${icon("forward")}
        </a>
      </li>
    `;
    return html`<div class="panel">${this.#leagues.render(row)}</div>`;
  }

  #renderHeading(): TemplateResult {
    const { context } = this;
    const { words, href } = context;
    const { board, status, attempt, series } = this.page;
    const subject = { ...board, challenge: attempt?.challenge, series };
    const name = userText(boardName(context, subject));
    const title = html`<div class="title">
      <h2>${attempt ? html`<a href=${href("challenge", attempt.challenge.id)}>${name}</a>` : name}</h2>
      <p class="small muted">${whatCounts(words, subject)}</p>
      ${isSkillBoard(board) ? html`<p class="small muted">${words.t("skill-board-how")}</p>` : nothing}
      ${series ? html`<p class="small muted">${whenFinal(words, series, board)}</p>` : nothing}
    </div>`;
    if (series) return html`${title} ${whatIsOpen(context, this.deals)}`;
    const period = periodOf(board.id);
    if (!period) return title;
    const step = (by: number, label: string, exists: boolean) =>
      html`<a
        id="period${by}"
        class="button round ${exists ? "" : "absent"}"
        href=${href("boards", boardAfter(board.id, period, by))}
        aria-label=${label}
        >${icon(by < 0 ? "back" : "forward")}</a
      >`;
    return html`<div class="period">
      ${step(-1, words.t("board-earlier"), this.hasEarlier)} ${title}
      ${step(1, words.t("board-later"), status !== "open" && status !== "upcoming")}
    </div>`;
  }

  #show(page: BoardPage): void {
    const { api, report } = this.context;
    const isAnother = page.board.id !== (this.page as BoardPage | undefined)?.board.id;
    const period = periodOf(page.board.id);
    this.page = page;
    // Dailies go back only to the installation's first day.
    if (isAnother && period && page.attempt)
      api
        .getDistribution(boardAfter(page.board.id, period, -1))
        .catch(nullOn("not_found"))
        .then((found) => (this.hasEarlier = found !== null), report);
  }
}

function kindOf({ board, attempt, series }: BoardPage): Kind | undefined {
  const period = periodOf(board.id);
  if (isSkillBoard(board)) return "skill";
  if (series) return "leagues";
  if (attempt) return period ? "daily" : undefined;
  return period?.kind ?? "all";
}
